//! Gamepads through evdev, on a cable or over Bluetooth alike.

mod capabilities;
#[cfg(test)]
mod database_check;
mod family;
mod layout;
mod pad;
mod signals;
#[cfg(test)]
mod tests;
mod wizard;

use std::fs;
use std::io::{self, PipeReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use layout::Layout;
use mindcade_core::controls::Reach;
use mindcade_core::devices::{Device, DeviceCommand, DeviceKind, DeviceState};
use mindcade_core::text::{literal, text};
use mindcade_core::time::Moment;
use tokio::sync::watch;

use self::capabilities::{AxisRange, Capabilities};
use self::pad::{Gamepad, Identity};
use super::Links;
use super::commands::{Request, Worker};
use crate::platform::input_nodes::Nodes;
use crate::platform::realtime::Priority;
use crate::platform::{clock, input_nodes, realtime};

const SCAN_EVERY: Duration = Duration::from_millis(400);
const BATTERY_EVERY: Duration = Duration::from_secs(30);

/// Each pad, and the node that it is read from.
type Plugged = Vec<(Device, PathBuf)>;

/// On a computer with other uses, gamepads are only read while the panel is open: a game being played
/// elsewhere must not wander through the menus.
pub async fn run(links: Links, is_always_wanted: bool) {
    let mut activity = links.watch_activity();
    while activity.wait_for(|activity| is_always_wanted || activity.is_watched).await.is_ok() {
        let (plugged, changes) = watch::channel(Plugged::new());
        let thread = io::pipe().and_then(|(stop, running)| {
            let links = links.clone();
            std::thread::Builder::new()
                .name("gamepads".into())
                .spawn(move || read(&stop, &links, &plugged))?;
            Ok(running)
        });
        let _running = thread.inspect_err(|error| {
            links.health().failing("gamepads", text("part-needs-restart").with("detail", literal(error)))
        });
        tokio::select! {
            () = list(&links, changes) => return,
            _ = activity.wait_for(|activity| !is_always_wanted && !activity.is_watched) => {}
        }
        links.list(|lists| lists.plugged.clear());
        links.health().forget("gamepads");
    }
}

/// Lists the pads and their batteries. This runs apart from the reading thread, because asking some pads for
/// their charge takes seconds.
async fn list(links: &Links, mut changes: watch::Receiver<Plugged>) {
    while tokio::time::timeout(BATTERY_EVERY, changes.changed()).await.is_ok_and(|changed| changed.is_ok())
        || changes.has_changed().is_ok()
    {
        let plugged = changes.borrow_and_update().clone();
        let charged = |(device, node): (Device, PathBuf)| Device { battery: battery(&node), ..device };
        let devices = tokio::task::spawn_blocking(move || plugged.into_iter().map(charged).collect()).await;
        links.list(|lists| lists.plugged = devices.unwrap_or_default());
    }
}

fn battery(node: &Path) -> Option<u8> {
    let supplies = Path::new("/sys/class/input").join(node.file_name()?).join("device/device/power_supply");
    let supply = fs::read_dir(supplies).ok()?.next()?.ok()?.path();
    let read = |file| fs::read_to_string(supply.join(file)).ok();
    // A Switch pad gives only a word.
    let levels = [("Critical", 5), ("Low", 25), ("Normal", 50), ("High", 75), ("Full", 100)];
    let level =
        || read("capacity_level").and_then(|word| levels.into_iter().find(|level| level.0 == word.trim()));
    read("capacity").and_then(|percent| percent.trim().parse().ok()).or_else(|| Some(level()?.1))
}

/// The gamepads' thread. It ends when `stop` is closed.
fn read(stop: &PipeReader, links: &Links, plugged: &watch::Sender<Plugged>) {
    realtime::set_priority(Priority::Input);
    let mut nodes = Nodes::new();
    let mut commands = links.take_commands(Worker::Gamepads);
    let mut next_scan = Moment::ZERO;
    while nodes.read(stop, next_scan - clock::now(), |(pad, _): &mut (Gamepad, _), at, event| {
        pad.handle_event(at, event)
    }) {
        let now = clock::now();
        while let Some(request) = commands.try_next() {
            handle_request(request, nodes.each().map(|(_, (pad, _))| pad), now);
        }
        if now >= next_scan {
            next_scan = now + SCAN_EVERY;
            let refusal = nodes.scan(|device, node| Some((adopt(device, node, links)?, node.to_owned())));
            for (_, (pad, _)) in nodes.each() {
                pad.advance(now);
            }
            let found: Plugged =
                nodes.each().map(|(_, (pad, node))| (describe(&pad.identity), node.clone())).collect();
            report_health(links, &found, refusal.is_some());
            plugged.send_if_modified(|old| std::mem::replace(old, found) != *old);
        }
    }
}

fn handle_request<'a>(
    Request { command, reply }: Request,
    mut pads: impl Iterator<Item = &'a mut Gamepad>,
    now: Moment,
) {
    let DeviceCommand::Assign(id) = command else {
        for pad in pads {
            pad.end_wizard();
        }
        reply.done();
        return;
    };
    match pads.find(|pad| pad.identity.id == id).map(|pad| pad.begin_wizard(now)) {
        Some(true) => reply.done(),
        Some(false) => reply.send(Err(text("gamepad-busy"))),
        None => reply.send(Err(text("gamepad-away"))),
    }
}

fn adopt(device: &evdev::Device, node: &Path, links: &Links) -> Option<Gamepad> {
    let axes: Vec<_> = device.get_absinfo().ok()?.collect();
    let range = |(axis, info): &(evdev::AbsoluteAxisCode, evdev::AbsInfo)| AxisRange {
        code: axis.0,
        min: info.minimum(),
        max: info.maximum(),
    };
    let capabilities = Capabilities {
        vendor: device.input_id().vendor(),
        product: device.input_id().product(),
        version: device.input_id().version(),
        keys: device.supported_keys()?.iter().map(|key| key.0).collect(),
        axes: axes.iter().map(range).collect(),
    };
    let serial = device.unique_name().unwrap_or_default().to_uppercase();
    let model = format!("{:04x}:{:04x}:{serial}", capabilities.vendor, capabilities.product);
    // Cheap USB pads all have one serial number, or none.
    let port = device.physical_path().filter(|port| !port.is_empty()).or(node.to_str())?;
    let id = if serial.parse::<bluer::Address>().is_ok() { serial } else { port.to_owned() };
    let identity = Identity {
        name: DeviceKind::Gamepad.label(device.name(), &id),
        id,
        model,
        reach: input_nodes::reach(device),
    };
    let resting: Vec<_> = axes.iter().map(|(axis, info)| (axis.0, info.value())).collect();
    capabilities.is_gamepad().then(|| Gamepad::new(identity, &capabilities, &resting, links.clone()))
}

fn describe(Identity { id, name, reach, .. }: &Identity) -> Device {
    let id = id.clone();
    let name = name.clone();
    let bluetooth = *reach == Reach::Wireless;
    Device { id, name, kind: DeviceKind::Gamepad, state: DeviceState::Connected, battery: None, bluetooth }
}

/// A desktop's user may open its gamepads but not its keyboard, so a refusal is no fault.
fn report_health(links: &Links, found: &Plugged, was_refused: bool) {
    let names: Vec<_> = found.iter().map(|(device, _)| device.name.as_str()).collect();
    let detail = match (names.is_empty(), was_refused) {
        (false, _) => names.join(", "),
        (true, false) => "none is connected".into(),
        (true, true) => "none that this user may read; if one is connected, join the input group".into(),
    };
    links.health().working("gamepads", detail);
}
