//! Bluetooth through BlueZ: bluer for the adapter, pairing and phones, btleplug for BLE devices.
//!
//! Whatever goes wrong with the adapter or its daemon, the remedy is the same: drop the whole
//! [`Radio`], and open a new one.

mod adapter;
mod commands;
mod device_info;
mod error;
mod gatt;
mod module;
mod pairing;
mod phones;
mod radio;
mod search;

use std::time::Duration;

pub use error::BluetoothError;
pub use gatt::{CONNECT_LOCK, Gatt};
use mindcade_core::devices;
use mindcade_core::devices::DeviceCommand;

use self::radio::Radio;
use super::Links;
use super::commands::{Commands, Request};

const REOPEN_AFTER: Duration = Duration::from_millis(300);
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// How far the adapter is ours.
#[derive(Clone, Copy, PartialEq)]
pub enum AdapterPolicy {
    /// The console keeps the adapter switched on, and refuses every pairing that was not asked for here.
    Owner,
    /// The console shares the adapter with a desktop: it does nothing until asked, and leaves the settings as
    /// they were.
    Guest,
    /// One command uses the adapter as a guest would, but calls no remembered devices.
    Visitor,
    Forbidden,
}

pub async fn run(links: Links, mut commands: Commands, policy: AdapterPolicy, adapter: Option<String>) {
    let is_needed = || {
        policy == AdapterPolicy::Owner
            || policy == AdapterPolicy::Guest && !links.device_store().get().devices.is_empty()
    };
    let mut first = None;
    let mut pause = Duration::ZERO;
    loop {
        tokio::select! {
            request = commands.next() => first = Some(request),
            () = tokio::time::sleep(pause), if is_needed() || pause == REOPEN_AFTER => {}
        }
        let is_asked = matches!(
            first,
            Some(Request { command: DeviceCommand::Search(_) | DeviceCommand::PairAgain(_), .. })
        );
        let (error, was_working) = match Radio::open(&links, policy, adapter.as_deref(), is_asked).await {
            Ok(radio) => (radio.serve(&mut first, &mut commands).await, true),
            Err(error) => (Some(error), false),
        };
        pause = if was_working { REOPEN_AFTER } else { RETRY_AFTER };
        links.list(|lists| lists.radio = radio::unreachable(&links));
        links.publish(|devices| {
            devices.search = None;
            devices.radio = error
                .as_ref()
                .map_or(devices::RadioState::Idle, |why| devices::RadioState::Unavailable(why.text()));
        });
        let Some(error) = error else { continue };
        match first.take() {
            // These two come by themselves as a page opens and closes, so no screen shows their failure.
            Some(Request { command: DeviceCommand::Look | DeviceCommand::StopSearching, reply }) => {
                reply.send(Err(error.text()))
            }
            Some(Request { reply, .. }) => links.publish_result(Some(reply), Err(error.text())),
            None => {}
        }
        // Nobody has to have Bluetooth, and a command reports its own problem.
        let is_expected = matches!(
            error,
            BluetoothError::Forbidden
                | BluetoothError::NoAdapter
                | BluetoothError::NoService
                | BluetoothError::SwitchedOff
        );
        if is_expected || policy == AdapterPolicy::Visitor {
            links.health().working("bluetooth", error)
        } else {
            links.health().failing("bluetooth", error.text())
        }
    }
}
