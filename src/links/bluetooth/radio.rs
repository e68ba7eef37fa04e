//! One spell of working with one adapter. BlueZ's signals only say when to look: what is listed
//! always comes from asking afresh, so a missed signal costs seconds and never a device.

use std::collections::BTreeMap;
use std::time::Duration;

use bluer::agent::AgentHandle;
use bluer::{Adapter, Address, DeviceEvent, DeviceProperty, Session, SessionEvent};
use futures_util::stream::{BoxStream, SelectAll};
use futures_util::{StreamExt, future};
use tokio::sync::{broadcast, mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep_until};

use super::gatt::Gatt;
use super::pairing::AgentPolicy;
use super::phones::Phones;
use super::sighting::Sighting;
use super::trouble::{Trouble, local};
use super::window::Window;
use super::{Tenure, adapter, module};
use crate::clock;
use crate::devices::{self, Device, Kind, Order, State};
use crate::links::{Links, next_order};
use crate::panel::{Gesture, Reach, Source};

const LOOK_EVERY: Duration = Duration::from_secs(5);
const LOOK_WHILE_SEARCHING: Duration = Duration::from_millis(500);
/// Signals come in bursts, which one look can answer.
const LOOK_AFTER_SIGNAL: Duration = Duration::from_millis(30);

/// Longer than any pad takes from its link to its first report.
const MUTE_FOR: Duration = Duration::from_secs(14);

pub struct Radio {
    pub links: Links,
    pub tenure: Tenure,
    pub adapter: Adapter,
    pub window: Option<Window>,
    pub phones: Phones,
    /// The device that the agent will vouch for.
    pub chosen: watch::Sender<Option<Address>>,
    rejections: mpsc::Receiver<Address>,
    pub pairing: JoinSet<(Device, Result<Option<Gatt>, Trouble>)>,
    pub sightings: BTreeMap<Address, Sighting>,
    /// In the order in which they were first seen, so that a list does not shift under a finger.
    order_seen: Vec<Address>,
    pub readers: BTreeMap<Address, AbortHandle>,
    tasks: JoinSet<()>,
    adapters: BoxStream<'static, SessionEvent>,
    watched: Vec<Address>,
    signals: SelectAll<BoxStream<'static, DeviceEvent>>,
    mute_since: BTreeMap<Address, Instant>,
    next_look: Instant,
    _agent: AgentHandle,
}

impl Radio {
    pub async fn open(
        links: &Links,
        tenure: Tenure,
        wanted: Option<&str>,
        is_asked: bool,
    ) -> Result<Self, Trouble> {
        if tenure == Tenure::Forbidden {
            return Err(Trouble::Forbidden);
        }
        let session = local(Session::new()).await?;
        let adapters = local(session.events()).await?.boxed();
        let adapter = adapter::choose(&session, wanted).await?;
        match local(adapter.is_powered()).await? {
            true => {}
            false if is_asked || tenure == Tenure::Owner => adapter::switch_on(&adapter).await?,
            false => return Err(Trouble::SwitchedOff),
        }
        let chosen = watch::Sender::default();
        let (sender, rejections) = mpsc::channel(1);
        let policy = AgentPolicy { chosen: chosen.subscribe(), rejections: sender };
        let agent = local(session.register_agent(policy.agent(tenure == Tenure::Owner))).await?;
        if tenure == Tenure::Owner {
            // After the agent, whose arrival makes BlueZ pairable.
            local(adapter.set_pairable(false)).await?;
            local(adapter.set_discoverable(false)).await?;
        }
        links.0.adapter.send_replace(Some((adapter.name().into(), local(adapter.address()).await?)));
        links.0.health.working("bluetooth", format_args!("using {}", adapter.name()));
        Ok(Self {
            links: links.clone(),
            tenure,
            adapter,
            window: None,
            phones: Phones::new(links.clone()),
            chosen,
            rejections,
            pairing: JoinSet::new(),
            sightings: BTreeMap::new(),
            order_seen: Vec::new(),
            readers: BTreeMap::new(),
            tasks: JoinSet::new(),
            adapters,
            watched: Vec::new(),
            signals: SelectAll::new(),
            mute_since: BTreeMap::new(),
            next_look: Instant::now(),
            _agent: agent,
        })
    }

    /// Returns why it stopped, or `None` if an adapter came or went, as all do when bluetoothd restarts.
    pub async fn serve(
        mut self,
        first: Option<Order>,
        orders: &mut broadcast::Receiver<Order>,
    ) -> Option<Trouble> {
        let trouble = self.serve_until_trouble(first, orders).await.err();
        if self.window.is_some() {
            let _ = self.close_window().await;
            self.links
                .conclude(Err(trouble.clone().unwrap_or(Trouble::Other("it restarted".into())).to_string()));
        }
        for (address, _) in self.readers {
            self.links.gesture(clock::now(), &address.to_string(), Source::Module, Gesture::Gone);
        }
        trouble
    }

    async fn serve_until_trouble(
        &mut self,
        first: Option<Order>,
        orders: &mut broadcast::Receiver<Order>,
    ) -> Result<(), Trouble> {
        let mut context = self.links.0.context.subscribe();
        self.look().await?;
        if let Some(order) = first {
            self.obey(order).await?;
        }
        loop {
            let scan = self.window.as_mut().and_then(|window| window.scan.as_mut());
            tokio::select! {
                _ = self.adapters.next() => return Ok(()),
                order = next_order(orders) => self.obey(order).await?,
                Some(write) = self.phones.writes.recv() => {
                    if self.phones.handle_write(write) {
                        self.look_soon();
                    }
                }
                Some(address) = self.rejections.recv() => self.handle_rejection(address).await,
                Some(Ok((device, outcome))) = self.pairing.join_next() => self.finish_pairing(device, outcome).await?,
                Some(DeviceEvent::PropertyChanged(property)) = self.signals.next() => {
                    if matches!(property, DeviceProperty::Connected(_) | DeviceProperty::BatteryPercentage(_)) {
                        self.look_soon();
                    }
                }
                // Something else has stopped the scan; the next look starts it again.
                None = async { match scan { Some(scan) => scan.next().await, None => future::pending().await } } => {
                    self.window.iter_mut().for_each(|window| window.scan = None);
                }
                _ = context.changed() => self.look_soon(),
                () = sleep_until(self.next_look) => self.look().await?,
            }
        }
    }

    fn look_soon(&mut self) {
        self.next_look = self.next_look.min(Instant::now() + LOOK_AFTER_SIGNAL);
    }

    pub async fn look(&mut self) -> Result<(), Trouble> {
        if !local(self.adapter.is_powered()).await? {
            return Err(Trouble::SwitchedOff);
        }
        let addresses = local(self.adapter.device_addresses()).await?;
        self.order_seen.retain(|address| addresses.contains(address));
        let before = std::mem::take(&mut self.sightings);
        for address in addresses {
            // A device can be removed between being listed and being asked about.
            if let Ok(sighting) = local(Sighting::of(&self.adapter, address)).await {
                if sighting.kind().is_some() && !self.order_seen.contains(&address) {
                    self.order_seen.push(address);
                }
                self.sightings.insert(address, sighting);
            }
        }
        let is_connected =
            |address| self.sightings.get(&address).is_some_and(|sighting| sighting.is_connected);
        self.phones.keep_only(is_connected);
        // BlueZ may keep a pad's evdev node after its link has gone.
        for (address, _) in
            before.iter().filter(|(address, was)| was.is_connected && !is_connected(**address))
        {
            self.links.gesture(
                clock::now(),
                &address.to_string(),
                Source::Gamepad(Reach::Wireless),
                Gesture::Gone,
            );
        }
        if self.tenure == Tenure::Owner {
            self.mend_gamepads().await;
        }
        self.mind_window().await?;
        let is_attended = self.window.as_ref().is_some_and(|window| window.kind == devices::Window::Attended);
        if self.tenure != Tenure::Visitor {
            self.phones.advertise(&self.adapter, is_attended).await;
            self.start_readers();
        }
        let list = self.list();
        self.watch(&list).await;
        self.links.list(|lists| lists.radio = list);
        self.links.publish(|devices| {
            (devices.radio, devices.window) =
                (devices::Radio::Ready, self.window.as_ref().map(|window| window.kind));
        });
        self.next_look =
            Instant::now() + if self.window.is_some() { LOOK_WHILE_SEARCHING } else { LOOK_EVERY };
        Ok(())
    }

    /// How one device would be listed, if at all.
    pub fn describe(&self, address: Address) -> Option<Device> {
        let (id, unseen) = (address.to_string(), Sighting::default());
        let sighting = self.sightings.get(&address).unwrap_or(&unseen);
        let remembered = self.links.0.memory.recall().find(&id).cloned();
        let is_asking = self.phones.asking == Some(address);
        let kind = remembered
            .as_ref()
            .map(|device| device.kind)
            .or(is_asking.then_some(Kind::Phone))
            .or(sighting.kind())?;
        let is_known = remembered.is_some() || kind == Kind::Gamepad && sighting.is_paired;
        let state = match self.window.as_ref().map(|window| window.kind) {
            _ if *self.chosen.borrow() == Some(address) => State::Pairing,
            _ if is_asking => State::Asking,
            _ if is_known && sighting.is_connected => State::Connected,
            _ if is_known => State::Away,
            Some(devices::Window::Attended) if sighting.is_near => State::Found,
            Some(devices::Window::Welcome) if sighting.is_near && sighting.says_it_is_a_gamepad() => {
                State::Found
            }
            _ => return None,
        };
        let name = kind
            .label(sighting.name.as_deref().or(remembered.as_ref().map(|device| device.name.as_str())), &id);
        Some(Device { id, name, kind, state, battery: sighting.battery, bluetooth: true })
    }

    pub fn list(&self) -> Vec<Device> {
        let remembered: Vec<Address> =
            self.links.0.memory.recall().devices.iter().filter_map(|device| device.id.parse().ok()).collect();
        let others = remembered
            .into_iter()
            .chain(self.phones.asking)
            .filter(|address| !self.order_seen.contains(address));
        self.order_seen.iter().copied().chain(others).filter_map(|address| self.describe(address)).collect()
    }

    async fn watch(&mut self, list: &[Device]) {
        let listed = list
            .iter()
            .filter(|device| device.state != State::Found)
            .filter_map(|device| device.id.parse().ok());
        let wanted: Vec<_> = listed.filter(|address| self.sightings.contains_key(address)).collect();
        if wanted != self.watched || self.signals.len() != wanted.len() {
            self.signals.clear();
            for device in wanted.iter().filter_map(|&address| self.adapter.device(address).ok()) {
                self.signals.extend(local(device.events()).await.map(StreamExt::boxed));
            }
            self.watched = wanted;
        }
    }

    /// Pads call the console, and calling one back would collide with that. What is left to do is to
    /// mend the two ways in which a pad "never reconnects": it was paired by other means and not trusted,
    /// or its link came up while bluetoothd was not ready, and carries no input.
    async fn mend_gamepads(&mut self) {
        let is_pad = |pad: &Sighting| pad.is_paired && pad.kind() == Some(Kind::Gamepad);
        let mut mute = BTreeMap::new();
        for (&address, pad) in self.sightings.iter().filter(|(_, pad)| is_pad(pad)) {
            let Ok(device) = self.adapter.device(address) else { continue };
            if !pad.is_trusted {
                let _ = local(device.set_trusted(true)).await;
            }
            if pad.is_connected && self.pairing.is_empty() && !has_input_node(address) {
                let since = self.mute_since.get(&address).copied().unwrap_or_else(Instant::now);
                if since.elapsed() < MUTE_FOR {
                    mute.insert(address, since);
                } else {
                    log::info!(
                        "hanging up on {address}, which is connected but has no input, so that it calls again"
                    );
                    self.tasks.spawn(async move { drop(local(device.disconnect()).await) });
                }
            }
        }
        self.mute_since = mute;
    }

    fn start_readers(&mut self) {
        while self.tasks.try_join_next().is_some() {}
        let modules: Vec<Address> = self
            .links
            .0
            .memory
            .recall()
            .of_kind(Kind::Module)
            .filter_map(|device| device.id.parse().ok())
            .collect();
        for address in modules {
            if !self.readers.contains_key(&address) {
                self.start_reader(address, None);
            }
        }
    }

    pub fn start_reader(&mut self, address: Address, first: Option<Gatt>) {
        let reader = module::keep(self.links.clone(), self.adapter.name().into(), address, first);
        self.readers.insert(address, self.tasks.spawn(reader));
    }
}

fn has_input_node(address: Address) -> bool {
    let inputs = std::fs::read_dir("/sys/class/input").into_iter().flatten().flatten();
    let mut owners = inputs.filter_map(|input| std::fs::read_to_string(input.path().join("uniq")).ok());
    owners.any(|owner| owner.trim().parse().ok() == Some(address))
}

/// What can still be listed with no radio.
pub fn unreachable(links: &Links) -> Vec<Device> {
    let remembered = links.0.memory.recall().devices.clone().into_iter();
    let away = |device: crate::links::memory::Acquaintance| Device {
        name: device.kind.label(Some(&device.name), &device.id),
        id: device.id,
        kind: device.kind,
        state: State::Away,
        battery: None,
        bluetooth: true,
    };
    remembered.map(away).collect()
}
