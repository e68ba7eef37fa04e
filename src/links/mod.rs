//! Controllers, phones and headsets: evdev, Bluetooth and Cortex. This module knows no game.
//!
//! Each worker hears every [`DeviceCommand`], acts on those that are its own, and writes its part of the one
//! [`Devices`] that everybody watches.

mod bluetooth;
mod device_store;
mod gamepad;
mod headset;
mod uart;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub use bluetooth::AdapterPolicy;
pub use headset::Scope;
use tokio::sync::{broadcast, watch};
use tokio::task::JoinSet;

use self::device_store::DeviceStore;
use crate::config::Config;
use crate::controls::{Controller, Event, Gesture, Input, Source};
use crate::devices::{
    CommandResult, Device, DeviceCommand, DeviceKind, DeviceState, Devices, Headset, RadioState,
};
use crate::platform::health::Health;
use crate::time::Moment;

/// Beyond this many waiting orders, the oldest are dropped.
const MOST_COMMANDS: usize = 32;

/// Cheap to clone. It outlives its workers, which are restarted when the config changes.
#[derive(Clone)]
pub struct Links(Arc<Shared>);

struct Shared {
    devices: watch::Sender<Devices>,
    lists: Mutex<Lists>,
    commands: broadcast::Sender<DeviceCommand>,
    context: watch::Sender<Context>,
    /// The name and address of the one in use.
    adapter: watch::Sender<Option<(String, bluer::Address)>>,
    scope: watch::Sender<Scope>,
    folder: PathBuf,
    device_store: DeviceStore,
    health: Health,
    tell: Box<dyn Fn(Event) + Send + Sync>,
}

/// What the links need to know of the console.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Context {
    pub is_in_play: bool,
    /// On a screen, or in a browser.
    pub is_watched: bool,
    /// By its place in the menu.
    pub game: Option<u8>,
    /// The player who has the headset on, unless that is a guest.
    pub wearer: Option<i64>,
}

/// A Bluetooth gamepad is in the first two.
#[derive(Default)]
struct Lists {
    radio: Vec<Device>,
    plugged: Vec<Device>,
    configured: Vec<Device>,
    headset: Option<Headset>,
}

/// The workers stop when this is dropped.
pub type Workers = JoinSet<()>;

impl Links {
    pub fn new(folder: &Path, health: Health, tell: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared {
            devices: watch::Sender::default(),
            lists: Mutex::default(),
            commands: broadcast::Sender::new(MOST_COMMANDS),
            context: watch::Sender::default(),
            adapter: watch::Sender::default(),
            scope: watch::Sender::default(),
            folder: folder.into(),
            device_store: DeviceStore::open(folder, health.clone()),
            health,
            tell: Box::new(tell),
        }))
    }

    /// An appliance has no other use for its radio or its gamepads.
    pub fn start(&self, config: &Config, is_appliance: bool) -> Workers {
        let policy = match config.bluetooth.enabled {
            Some(false) => AdapterPolicy::Forbidden,
            None if !is_appliance => AdapterPolicy::Guest,
            _ => AdapterPolicy::Owner,
        };
        let mut workers = self.start_radio(config, policy);
        workers.spawn(headset::run(self.clone(), self.0.commands.subscribe(), config.clone()));
        if config.gamepads.enabled != Some(false) {
            workers.spawn(gamepad::run(self.clone(), is_appliance || config.gamepads.enabled.is_some()));
        }
        workers
    }

    pub fn start_radio(&self, config: &Config, policy: AdapterPolicy) -> Workers {
        self.0.devices.send_modify(|devices| {
            *devices = Devices { result: devices.result.take(), ..Devices::default() }
        });
        self.list(|lists| *lists = Lists::default());
        self.0.adapter.send_replace(None);
        ["bluetooth", "gamepads", "headset"].into_iter().for_each(|part| self.0.health.forget(part));
        let mut workers = JoinSet::new();
        workers.spawn(bluetooth::run(
            self.clone(),
            self.0.commands.subscribe(),
            policy,
            config.bluetooth.adapter.clone(),
        ));
        workers
    }

    pub fn command(&self, command: DeviceCommand) {
        let _ = self.0.commands.send(command);
    }

    pub fn devices(&self) -> watch::Receiver<Devices> {
        self.0.devices.subscribe()
    }

    /// It is only worked out while somebody holds this.
    pub fn scope(&self) -> watch::Receiver<Scope> {
        self.0.scope.subscribe()
    }

    pub fn set_context(&self, context: Context) {
        self.0.context.send_if_modified(|old| std::mem::replace(old, context) != context);
    }

    fn context(&self) -> Context {
        *self.0.context.borrow()
    }

    fn publish(&self, change: impl FnOnce(&mut Devices)) {
        self.0.devices.send_if_modified(|devices| {
            let before = devices.clone();
            change(devices);
            *devices != before
        });
    }

    fn publish_result(&self, outcome: Result<String, String>) {
        let (ok, words) = (outcome.is_ok(), outcome.unwrap_or_else(|words| words));
        log::info!("devices: {words}");
        self.publish(|devices| {
            devices.result = Some(CommandResult { number: devices.result_count() + 1, ok, words })
        });
    }

    fn list(&self, change: impl FnOnce(&mut Lists)) {
        let mut lists = self.0.lists.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut lists);
        let mut merged = lists.radio.clone();
        for pad in &lists.plugged {
            match merged.iter_mut().find(|device| device.id == pad.id) {
                Some(device) if device.state == DeviceState::Pairing => {}
                Some(device) => {
                    (device.state, device.battery) = (DeviceState::Connected, device.battery.or(pad.battery))
                }
                None => merged.push(pad.clone()),
            }
        }
        merged.extend(lists.configured.iter().cloned());
        // A headset is connected when its data flows, whatever the radio says.
        for device in
            merged.iter_mut().filter(|device| device.kind == DeviceKind::Headset && device.is_known())
        {
            let streaming =
                lists.headset.as_ref().filter(|headset| headset.id == device.id && headset.is_streaming);
            (device.state, device.battery) = streaming
                .map_or((DeviceState::Away, None), |headset| (DeviceState::Connected, headset.battery));
        }
        self.publish(|devices| (devices.list, devices.headset) = (merged, lists.headset.clone()));
    }

    fn set_headset(&self, headset: Option<Headset>) {
        self.list(|lists| lists.headset = headset);
    }

    /// The adapter's name and address, once no search needs it.
    async fn idle_adapter(&self) -> Result<(String, bluer::Address), String> {
        let mut devices = self.devices();
        let settled =
            devices.wait_for(|devices| devices.search.is_none() && devices.radio != RadioState::Idle).await;
        match settled.map(|devices| devices.radio.clone()) {
            Ok(RadioState::Unavailable(why)) => Err(why),
            _ => self
                .0
                .adapter
                .borrow()
                .clone()
                .ok_or_else(|| bluetooth::BluetoothError::NoAdapter.to_string()),
        }
    }

    fn gesture(&self, at: Moment, id: &str, source: Source, gesture: Gesture) {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        (self.0.tell)(Event {
            at,
            input: Input::Controller(Controller { number: hasher.finish(), source }, gesture),
        });
    }
}

/// The next order, skipping any that were dropped.
async fn next_command(commands: &mut broadcast::Receiver<DeviceCommand>) -> DeviceCommand {
    loop {
        match commands.recv().await {
            Ok(command) => return command,
            Err(broadcast::error::RecvError::Lagged(_)) => {}
            Err(broadcast::error::RecvError::Closed) => std::future::pending().await,
        }
    }
}
