//! One spell of working with one adapter. BlueZ's signals only say when to look: what is listed
//! always comes from asking afresh, so a missed signal costs seconds and never a device.

use std::collections::BTreeMap;
use std::time::Duration;

use bluer::agent::AgentHandle;
use bluer::{Adapter, Address, DeviceEvent, DeviceProperty, Session, SessionEvent};
use futures_util::stream::{BoxStream, SelectAll};
use futures_util::{StreamExt, future};
use mindcade_core::controls::{Control, Reach, Source};
use mindcade_core::devices;
use mindcade_core::devices::{Device, DeviceKind, DeviceState};
use tokio::sync::{mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep_until};

use super::device_info::DeviceInfo;
use super::error::{BluetoothError, local};
use super::gatt::Gatt;
use super::pairing::AgentPolicy;
use super::phones::Phones;
use super::search::Search;
use super::{AdapterPolicy, adapter, module};
use crate::links::Links;
use crate::links::commands::{Commands, Reply, Request};
use crate::platform::clock;

const REFRESH_EVERY: Duration = Duration::from_secs(5);
const REFRESH_WHILE_SEARCHING: Duration = Duration::from_millis(500);
/// Signals come in bursts, which one look can answer.
const REFRESH_AFTER_SIGNAL: Duration = Duration::from_millis(30);

/// A pad that is connected without input for this long is hung up on. No pad takes so long from its link to
/// its first report.
const MUTE_FOR: Duration = Duration::from_secs(14);

pub struct Radio {
    pub links: Links,
    pub policy: AdapterPolicy,
    pub adapter: Adapter,
    pub search: Option<Search>,
    pub phones: Phones,
    /// The device that the agent will vouch for.
    pub chosen: watch::Sender<Option<Address>>,
    rejections: mpsc::Receiver<Address>,
    pub pairing: JoinSet<(Device, Result<Option<Gatt>, BluetoothError>)>,
    /// The reply to the command that began that pairing, if one did.
    pub pairing_reply: Option<Reply>,
    pub infos: BTreeMap<Address, DeviceInfo>,
    /// The devices in the order in which they were first seen, so that a list does not shift under a finger.
    order_seen: Vec<Address>,
    pub readers: BTreeMap<Address, AbortHandle>,
    tasks: JoinSet<()>,
    adapters: BoxStream<'static, SessionEvent>,
    watched: Vec<Address>,
    signals: SelectAll<BoxStream<'static, DeviceEvent>>,
    mute_since: BTreeMap<Address, Instant>,
    next_refresh: Instant,
    _agent: AgentHandle,
}

impl Radio {
    pub async fn open(
        links: &Links,
        policy: AdapterPolicy,
        wanted: Option<&str>,
        is_asked: bool,
    ) -> Result<Self, BluetoothError> {
        if policy == AdapterPolicy::Forbidden {
            return Err(BluetoothError::Forbidden);
        }
        let session = local(Session::new()).await?;
        let adapters = local(session.events()).await?.boxed();
        let adapter = adapter::choose(&session, wanted).await?;
        match local(adapter.is_powered()).await? {
            true => {}
            false if is_asked || policy == AdapterPolicy::Owner => adapter::switch_on(&adapter).await?,
            false => return Err(BluetoothError::SwitchedOff),
        }
        let chosen = watch::Sender::default();
        let (sender, rejections) = mpsc::channel(1);
        let agent_policy = AgentPolicy { chosen: chosen.subscribe(), rejections: sender };
        let agent = local(session.register_agent(agent_policy.agent(policy == AdapterPolicy::Owner))).await?;
        if policy == AdapterPolicy::Owner {
            // This comes after registering the agent, whose arrival makes BlueZ pairable.
            local(adapter.set_pairable(false)).await?;
            local(adapter.set_discoverable(false)).await?;
        }
        links.set_adapter((adapter.name().into(), local(adapter.address()).await?));
        links.health().working("bluetooth", format_args!("using {}", adapter.name()));
        Ok(Self {
            links: links.clone(),
            policy,
            adapter,
            search: None,
            phones: Phones::new(links.clone()),
            chosen,
            rejections,
            pairing: JoinSet::new(),
            pairing_reply: None,
            infos: BTreeMap::new(),
            order_seen: Vec::new(),
            readers: BTreeMap::new(),
            tasks: JoinSet::new(),
            adapters,
            watched: Vec::new(),
            signals: SelectAll::new(),
            mute_since: BTreeMap::new(),
            next_refresh: Instant::now(),
            _agent: agent,
        })
    }

    /// Returns why it stopped, or `None` if an adapter came or went, as all do when bluetoothd restarts.
    pub async fn serve(
        mut self,
        first: &mut Option<Request>,
        commands: &mut Commands,
    ) -> Option<BluetoothError> {
        let error = self.serve_until_error(first, commands).await.err();
        if self.search.is_some() {
            let reply = self.pairing_reply.take();
            let _ = self.close_search().await;
            let cause = error.clone().unwrap_or(BluetoothError::Other("it restarted".into()));
            self.links.publish_result(reply, Err(cause.text()));
        }
        for (address, _) in self.readers {
            self.links.send_control(clock::now(), &address.to_string(), Source::Module, Control::Gone);
        }
        error
    }

    async fn serve_until_error(
        &mut self,
        first: &mut Option<Request>,
        commands: &mut Commands,
    ) -> Result<(), BluetoothError> {
        let mut activity = self.links.watch_activity();
        self.refresh().await?;
        if let Some(request) = first.take() {
            self.handle_request(request).await?;
        }
        loop {
            let scan = self.search.as_mut().and_then(|search| search.scan.as_mut());
            tokio::select! {
                _ = self.adapters.next() => return Ok(()),
                request = commands.next() => self.handle_request(request).await?,
                Some(write) = self.phones.writes.recv() => {
                    if self.phones.handle_write(write) {
                        self.refresh_soon();
                    }
                }
                Some(address) = self.rejections.recv() => self.handle_rejection(address).await,
                Some(Ok((device, outcome))) = self.pairing.join_next() => self.finish_pairing(device, outcome).await?,
                Some(DeviceEvent::PropertyChanged(property)) = self.signals.next() => {
                    if matches!(property, DeviceProperty::Connected(_) | DeviceProperty::BatteryPercentage(_)) {
                        self.refresh_soon();
                    }
                }
                // Something else has stopped the scan; the next look starts it again.
                None = async { match scan { Some(scan) => scan.next().await, None => future::pending().await } } => {
                    if let Some(search) = &mut self.search { search.scan = None; }
                }
                _ = activity.changed() => self.refresh_soon(),
                () = sleep_until(self.next_refresh) => self.refresh().await?,
            }
        }
    }

    fn refresh_soon(&mut self) {
        self.next_refresh = self.next_refresh.min(Instant::now() + REFRESH_AFTER_SIGNAL);
    }

    pub async fn refresh(&mut self) -> Result<(), BluetoothError> {
        if !local(self.adapter.is_powered()).await? {
            return Err(BluetoothError::SwitchedOff);
        }
        let addresses = local(self.adapter.device_addresses()).await?;
        self.order_seen.retain(|address| addresses.contains(address));
        let before = std::mem::take(&mut self.infos);
        for address in addresses {
            // A device can be removed between being listed and being asked about.
            if let Ok(info) = local(DeviceInfo::of(&self.adapter, address)).await {
                if info.kind().is_some() && !self.order_seen.contains(&address) {
                    self.order_seen.push(address);
                }
                self.infos.insert(address, info);
            }
        }
        let is_connected = |address| self.infos.get(&address).is_some_and(|info| info.is_connected);
        self.phones.keep_only(is_connected);
        // BlueZ may keep a pad's evdev node after its link has gone.
        for (address, _) in
            before.iter().filter(|(address, was)| was.is_connected && !is_connected(**address))
        {
            self.links.send_control(
                clock::now(),
                &address.to_string(),
                Source::Gamepad(Reach::Wireless),
                Control::Gone,
            );
        }
        if self.policy == AdapterPolicy::Owner {
            self.reconnect_gamepads().await;
        }
        self.update_search().await?;
        let is_attended =
            self.search.as_ref().is_some_and(|search| search.kind == devices::SearchMode::Attended);
        if self.policy != AdapterPolicy::Visitor {
            self.phones.advertise(&self.adapter, is_attended).await;
            self.start_readers();
        }
        let list = self.list();
        self.watch(&list).await;
        self.links.list(|lists| lists.radio = list);
        self.links.publish(|devices| {
            devices.radio = devices::RadioState::Ready;
            devices.search = self.search.as_ref().map(|search| search.kind);
        });
        self.next_refresh =
            Instant::now() + if self.search.is_some() { REFRESH_WHILE_SEARCHING } else { REFRESH_EVERY };
        Ok(())
    }

    /// How one device would be listed, if at all.
    pub fn describe(&self, address: Address) -> Option<Device> {
        let id = address.to_string();
        let unseen = DeviceInfo::default();
        let info = self.infos.get(&address).unwrap_or(&unseen);
        let stored = self.links.device_store().get().find(&id).cloned();
        let is_asking = self.phones.asking == Some(address);
        let kind = stored
            .as_ref()
            .map(|device| device.kind)
            .or(is_asking.then_some(DeviceKind::Phone))
            .or(info.kind())?;
        let is_known = stored.is_some() || kind == DeviceKind::Gamepad && info.is_paired;
        let state = match self.search.as_ref().map(|search| search.kind) {
            _ if *self.chosen.borrow() == Some(address) => DeviceState::Pairing,
            _ if is_asking => DeviceState::Asking,
            _ if is_known && info.is_connected => DeviceState::Connected,
            _ if is_known => DeviceState::Away,
            Some(devices::SearchMode::Attended) if info.is_near => DeviceState::Found,
            Some(devices::SearchMode::Welcome) if info.is_near && info.says_it_is_a_gamepad() => {
                DeviceState::Found
            }
            _ => return None,
        };
        let name =
            kind.label(info.name.as_deref().or(stored.as_ref().map(|device| device.name.as_str())), &id);
        Some(Device { id, name, kind, state, battery: info.battery, bluetooth: true })
    }

    pub fn list(&self) -> Vec<Device> {
        let stored: Vec<Address> = self
            .links
            .device_store()
            .get()
            .devices
            .iter()
            .filter_map(|device| device.id.parse().ok())
            .collect();
        let others =
            stored.into_iter().chain(self.phones.asking).filter(|address| !self.order_seen.contains(address));
        self.order_seen.iter().copied().chain(others).filter_map(|address| self.describe(address)).collect()
    }

    async fn watch(&mut self, list: &[Device]) {
        let listed = list
            .iter()
            .filter(|device| device.state != DeviceState::Found)
            .filter_map(|device| device.id.parse().ok());
        let wanted: Vec<_> = listed.filter(|address| self.infos.contains_key(address)).collect();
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
    async fn reconnect_gamepads(&mut self) {
        let is_pad = |pad: &DeviceInfo| pad.is_paired && pad.kind() == Some(DeviceKind::Gamepad);
        let mut mute = BTreeMap::new();
        for (&address, pad) in self.infos.iter().filter(|(_, pad)| is_pad(pad)) {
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
            .device_store()
            .get()
            .of_kind(DeviceKind::Module)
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

/// The remembered devices, all listed as away, for when there is no radio.
pub fn unreachable(links: &Links) -> Vec<Device> {
    let stored = links.device_store().get().devices.clone().into_iter();
    let away = |device: crate::links::device_store::KnownDevice| Device {
        name: device.kind.label(Some(&device.name), &device.id),
        id: device.id,
        kind: device.kind,
        state: DeviceState::Away,
        battery: None,
        bluetooth: true,
    };
    stored.map(away).collect()
}
