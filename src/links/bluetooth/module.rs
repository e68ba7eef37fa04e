//! An HM-10 serial module, as in the original BrainStation's remote. It is called, and never calls.

use std::time::Duration;

use bluer::{Address, Uuid};
use mindcade_core::controls::{Control, Source};

use super::error::BluetoothError;
use super::gatt::{CONNECT_LOCK, Gatt};
use crate::links::{Links, uart};
use crate::platform::clock;

pub const SERVICE: Uuid = btleplug::api::bleuuid::uuid_from_u16(0xffe0);
const DATA: Uuid = btleplug::api::bleuuid::uuid_from_u16(0xffe1);
const CALL_AGAIN_AFTER: Duration = Duration::from_secs(2);

pub async fn open(adapter: &str, address: Address) -> Result<Gatt, BluetoothError> {
    let mut gatt = Gatt::connect(adapter, address).await?;
    gatt.subscribe(DATA).await?;
    Ok(gatt)
}

/// Reads the module for ever, starting with the connection that paired it, if there is one.
pub async fn keep(links: Links, adapter: String, address: Address, mut first: Option<Gatt>) {
    loop {
        let gatt = match first.take() {
            Some(gatt) => Ok(gatt),
            None => {
                // Calling would starve a search of the radio.
                let _ = links.devices().wait_for(|devices| devices.search.is_none()).await;
                let _turn = CONNECT_LOCK.lock().await;
                open(&adapter, address).await
            }
        };
        if let Ok(mut gatt) = gatt {
            let id = address.to_string();
            let mut decoder = uart::Decoder::default();
            while let Some(notification) = gatt.next().await {
                for control in decoder.decode(&notification.value) {
                    links.send_control(clock::now(), &id, Source::Module, control);
                }
            }
            links.send_control(clock::now(), &id, Source::Module, Control::Gone);
        }
        tokio::time::sleep(CALL_AGAIN_AFTER).await;
    }
}
