//! `mindcade bluetooth`: the Devices menu from a terminal, through the daemon if one is running.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use mindcade_core::devices::{
    Device, DeviceCommand, DeviceKind, DeviceState, Devices, RadioState, SEARCH, SearchMode,
};
use mindcade_core::text::Text;
use tokio::runtime::Runtime;

use super::data;
use crate::config::{Config, Paths};
use crate::daemon::{LinkStorage, control};
use crate::links::{self, AdapterPolicy, Links, Outcome, Workers};
use crate::platform::health::Health;
use crate::store::DataDir;

const ASK_EVERY: Duration = Duration::from_millis(100);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show the gamepads, modules and headsets that are ready to pair
    Scan {
        /// How long to search
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=SEARCH.as_secs()))]
        seconds: u64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Search for a device, then pair, trust and connect it
    Pair {
        /// Its address, or any part of its name [default: the first gamepad found]
        device: Option<String>,
    },
    /// List the known devices, and their batteries
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Forget a device, so that it can be paired afresh
    Forget {
        /// Its address, or any part of its name
        device: String,
    },
}

enum Backend {
    Daemon(DataDir),
    Own { links: Links, _workers: Workers, runtime: Runtime },
}

pub fn run(command: Command, paths: &Paths) -> Result<()> {
    let backend = Backend::open(paths)?;
    // If the radio cannot start, the list says why.
    let _ = backend.send(DeviceCommand::Look)?;
    let devices = backend.until(control::COMMAND_PATIENCE, |devices| {
        (devices.radio != RadioState::Idle).then(|| devices.clone())
    })?;
    let devices =
        devices.ok_or_else(|| anyhow!("Bluetooth does not answer; restart the bluetooth service"))?;
    let words = match command {
        Command::List { json } => {
            if let RadioState::Unavailable(why) = &devices.radio {
                log::warn!("{why}");
            }
            return print(devices.known(), json, "No devices yet. Pair one with: mindcade bluetooth pair");
        }
        Command::Scan { seconds, json } => {
            let found = backend
                .searching(Duration::from_secs(seconds), |_| None::<()>)
                .and_then(|_| backend.devices());
            backend.stop_searching()?;
            return print(
                found?.in_state(DeviceState::Found),
                json,
                "Nothing found. Hold the device's pairing button, and scan again.",
            );
        }
        Command::Pair { device } => {
            let paired = pair(&backend, device.as_deref());
            backend.stop_searching()?;
            paired?
        }
        Command::Forget { device } => {
            let known = devices.known().filter(|known| known.bluetooth);
            let missing = || match &devices.radio {
                RadioState::Unavailable(why) => anyhow!("{why}"),
                _ => anyhow!("no known device is called {device:?}; see mindcade bluetooth list"),
            };
            backend.run_command(DeviceCommand::Forget(only(known, &device)?.ok_or_else(missing)?))?
        }
    };
    super::data::say(words);
    Ok(())
}

fn pair(backend: &Backend, wanted: Option<&str>) -> Result<Text> {
    let is_free = |device: &&Device| matches!(device.state, DeviceState::Found | DeviceState::Asking);
    let choose = |devices: &Devices| match wanted {
        Some(wanted) => only(devices.list.iter().filter(is_free), wanted).transpose(),
        None => devices
            .list
            .iter()
            .filter(is_free)
            .find(|pad| pad.kind == DeviceKind::Gamepad)
            .map(|pad| Ok(pad.id.clone())),
    };
    if let Some(known) =
        backend.devices()?.known().find(|known| wanted.is_some_and(|id| id.eq_ignore_ascii_case(&known.id)))
    {
        bail!(
            "{} is already paired; to start afresh, run mindcade bluetooth forget {}",
            known.name,
            known.id
        );
    }
    let found = backend.searching(SEARCH, choose)?;
    let id = found.ok_or_else(|| {
        anyhow!("nothing like that was found; hold its pairing button, or forget it first if it is listed")
    })??;
    backend.run_command(DeviceCommand::Pair(id))
}

/// The id of the one device that the words fit.
fn only<'a>(devices: impl Iterator<Item = &'a Device>, wanted: &str) -> Result<Option<String>> {
    let wanted = wanted.trim().to_lowercase();
    ensure!(!wanted.is_empty(), "the device's name is empty; give its address or part of its name");
    let fitting: Vec<_> = devices
        .filter(|device| device.id.to_lowercase() == wanted || device.name.to_lowercase().contains(&wanted))
        .collect();
    let listed: Vec<_> = fitting.iter().map(|device| format!("{} ({})", device.name, device.id)).collect();
    ensure!(fitting.len() < 2, "that could be {}; give its address", listed.join(" or "));
    Ok(fitting.first().map(|device| device.id.clone()))
}

fn print<'a>(devices: impl Iterator<Item = &'a Device>, as_json: bool, if_none: &str) -> Result<()> {
    let devices: Vec<_> = devices.collect();
    if as_json {
        return data::print_json(&devices);
    }
    let mut out = io::stdout().lock();
    if devices.is_empty() {
        writeln!(out, "{if_none}")?;
    }
    for Device { id, name, kind, state, battery, bluetooth } in devices {
        let battery = battery.map(|percent| format!("{percent}%")).unwrap_or_default();
        writeln!(
            out,
            "{:17}  {:8} {:9} {battery:>4}  {name}",
            if *bluetooth { id } else { "-" },
            kind.name(),
            state.name()
        )?;
    }
    Ok(())
}

impl Backend {
    fn open(paths: &Paths) -> Result<Self> {
        let folder = DataDir::new(&paths.data);
        if control::is_running(&folder) {
            return Ok(Self::Daemon(folder));
        }
        let config = Config::load(paths.config.as_deref())?;
        let policy = if config.bluetooth.enabled == Some(false) {
            AdapterPolicy::Forbidden
        } else {
            AdapterPolicy::Visitor
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let links = Links::new(LinkStorage::direct(folder.path()), Health::default(), |_, _| ());
        let workers = runtime.block_on(async { links::start_radio(&links, &config, policy) });
        Ok(Self::Own { links, _workers: workers, runtime })
    }

    fn devices(&self) -> Result<Devices> {
        match self {
            Self::Daemon(folder) => control::devices(folder),
            Self::Own { links, .. } => Ok(links.devices().borrow().clone()),
        }
    }

    /// Waits for the command's own reply. An error means that there was none.
    fn send(&self, command: DeviceCommand) -> Result<Outcome> {
        match self {
            Self::Daemon(folder) => control::send_command(folder, command),
            Self::Own { links, runtime, .. } => Ok(runtime.block_on(links.send(command).wait())),
        }
    }

    /// Watches the devices until `found` gives a value, or returns `None` if the time runs out.
    fn until<T>(&self, limit: Duration, mut found: impl FnMut(&Devices) -> Option<T>) -> Result<Option<T>> {
        let end = Instant::now() + limit;
        while Instant::now() < end {
            match self {
                Self::Daemon(_) => std::thread::sleep(ASK_EVERY),
                Self::Own { runtime, .. } => runtime.block_on(async { tokio::time::sleep(ASK_EVERY).await }),
            }
            if let Some(found) = found(&self.devices()?) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn searching<T>(&self, limit: Duration, found: impl Fn(&Devices) -> Option<T>) -> Result<Option<T>> {
        let result_count = self.devices()?.result_count();
        self.run_command(DeviceCommand::Search(SearchMode::Attended))?;
        let outcome = self.until(limit, |devices| match devices.result_after(result_count) {
            Some(result) if !result.ok => Some(Err(anyhow!("{}", result.words))),
            _ => found(devices).map(Ok),
        });
        outcome?.transpose()
    }

    /// A radio that has failed has no search to stop.
    fn stop_searching(&self) -> Result<()> {
        self.send(DeviceCommand::StopSearching).map(drop)
    }

    fn run_command(&self, command: DeviceCommand) -> Result<Text> {
        self.send(command)?.map_err(|words| anyhow!(words))
    }
}
