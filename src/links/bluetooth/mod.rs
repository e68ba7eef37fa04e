//! Bluetooth through BlueZ: bluer for the adapter, pairing and phones, btleplug for BLE devices.
//!
//! Whatever goes wrong with the adapter or its daemon, the remedy is the same: drop the whole
//! [`Radio`], and open a new one.

mod adapter;
mod gatt;
mod module;
mod orders;
mod pairing;
mod phones;
mod radio;
mod sighting;
mod trouble;
mod window;

use std::time::Duration;

use tokio::sync::broadcast;

pub use gatt::{DIALLING, Gatt};
pub use trouble::Trouble;

use self::radio::Radio;
use super::{Links, next_order};
use crate::devices::{self, Order};

const REOPEN_AFTER: Duration = Duration::from_millis(300);
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// How far the adapter is ours.
#[derive(Clone, Copy, PartialEq)]
pub enum Tenure {
    /// Keeps it switched on, and refuses every pairing that was not asked for here.
    Owner,
    /// Shares it with a desktop: does nothing until asked, and leaves its settings as they were.
    Guest,
    /// As a guest, for one command: remembered devices are not called.
    Visitor,
    Forbidden,
}

pub async fn run(
    links: Links,
    mut orders: broadcast::Receiver<Order>,
    tenure: Tenure,
    adapter: Option<String>,
) {
    let is_needed =
        || tenure == Tenure::Owner || tenure == Tenure::Guest && !links.0.memory.recall().devices.is_empty();
    let (mut first, mut pause) = (None, Duration::ZERO);
    loop {
        tokio::select! {
            order = next_order(&mut orders) => first = Some(order),
            () = tokio::time::sleep(pause), if is_needed() || pause == REOPEN_AFTER => {}
        }
        let is_asked = matches!(first, Some(Order::Search(_) | Order::PairAgain(_)));
        let (trouble, was_working) = match Radio::open(&links, tenure, adapter.as_deref(), is_asked).await {
            Ok(radio) => (radio.serve(first.take(), &mut orders).await, true),
            Err(trouble) => (Some(trouble), false),
        };
        pause = if was_working { REOPEN_AFTER } else { RETRY_AFTER };
        links.list(|lists| lists.radio = radio::unreachable(&links));
        links.publish(|devices| {
            devices.window = None;
            devices.radio = trouble
                .as_ref()
                .map_or(devices::Radio::Idle, |why| devices::Radio::Unavailable(why.to_string()));
        });
        let Some(trouble) = trouble else { continue };
        if matches!(
            first.take(),
            Some(Order::Search(_) | Order::Pair(_) | Order::Forget(_) | Order::PairAgain(_))
        ) {
            links.conclude(Err(trouble.to_string()));
        }
        // Nobody has to have Bluetooth, and a command reports its own trouble.
        let is_expected = matches!(
            trouble,
            Trouble::Forbidden | Trouble::NoAdapter | Trouble::NoService | Trouble::SwitchedOff
        );
        if is_expected || tenure == Tenure::Visitor {
            links.0.health.working("bluetooth", trouble)
        } else {
            links.0.health.failing("bluetooth", trouble)
        }
    }
}
