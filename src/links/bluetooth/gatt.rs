//! A connection, through btleplug, to a BLE device that streams by notifications.

use std::time::Duration;

use bluer::{Address, Uuid};
use btleplug::api::{Central, Characteristic, Manager as _, Peripheral as _, ValueNotification, WriteType};
use btleplug::platform::{Adapter, Manager, Peripheral};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use tokio::sync::Mutex;

use super::error::{BluetoothError, local, within};

const CONNECTING: Duration = Duration::from_secs(12);
const WRITING: Duration = Duration::from_secs(5);
/// A silent link is asked this often whether it is still there.
const CHECK_EVERY: Duration = Duration::from_millis(500);

/// A radio can call only one LE device at a time.
pub static CONNECT_LOCK: Mutex<()> = Mutex::const_new(());

/// A connection to one device. Dropping it hangs up, which also abandons a call that is still ringing.
pub struct Gatt {
    peripheral: Peripheral,
    notifications: BoxStream<'static, ValueNotification>,
}

impl Gatt {
    pub async fn connect(adapter: &str, address: Address) -> Result<Self, BluetoothError> {
        let peripheral =
            local(find(adapters().await?, adapter, address)).await?.ok_or(BluetoothError::Gone)?;
        let gatt = Self { notifications: local(peripheral.notifications()).await?, peripheral };
        within(CONNECTING, gatt.peripheral.connect()).await?;
        within(CONNECTING, gatt.peripheral.discover_services()).await?;
        Ok(gatt)
    }

    pub async fn subscribe(&mut self, uuid: Uuid) -> Result<(), BluetoothError> {
        within(WRITING, self.peripheral.subscribe(&self.characteristic(uuid)?)).await
    }

    pub fn has(&self, uuid: Uuid) -> bool {
        self.characteristic(uuid).is_ok()
    }

    pub async fn write(&mut self, uuid: Uuid, bytes: &[u8]) -> Result<(), BluetoothError> {
        within(WRITING, self.peripheral.write(&self.characteristic(uuid)?, bytes, WriteType::WithoutResponse))
            .await
    }

    /// The next notification, or `None` once the link is down.
    pub async fn next(&mut self) -> Option<ValueNotification> {
        loop {
            match tokio::time::timeout(CHECK_EVERY, self.notifications.next()).await {
                Ok(notification) => return notification,
                Err(_) if local(self.peripheral.is_connected()).await == Ok(true) => {}
                Err(_) => return None,
            }
        }
    }

    fn characteristic(&self, uuid: Uuid) -> Result<Characteristic, BluetoothError> {
        self.peripheral
            .characteristics()
            .into_iter()
            .find(|found| found.uuid == uuid)
            .ok_or(BluetoothError::WrongKind)
    }
}

impl Drop for Gatt {
    fn drop(&mut self) {
        let peripheral = self.peripheral.clone();
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move { local(peripheral.disconnect()).await });
        }
    }
}

/// Lists the adapters, always through the same manager. A dropped manager keeps its D-Bus connection, and
/// with it its subscriptions, so that after each reconnection BlueZ would send every notification once more.
async fn adapters() -> Result<Vec<Adapter>, BluetoothError> {
    static MANAGER: Mutex<Option<Manager>> = Mutex::const_new(None);
    let mut kept = MANAGER.lock().await;
    let manager = match kept.take() {
        Some(manager) => manager,
        None => local(Manager::new()).await?,
    };
    let mut is_bus_there = false;
    let asked = async {
        let adapters = manager.adapters().await;
        // An error that names BlueZ came from D-Bus, so the bus itself is still there.
        is_bus_there = adapters.as_ref().err().is_none_or(|error| error.to_string().contains("bluez"));
        adapters
    };
    let adapters = local(asked).await;
    *kept = is_bus_there.then_some(manager);
    adapters
}

async fn find(among: Vec<Adapter>, adapter: &str, address: Address) -> btleplug::Result<Option<Peripheral>> {
    for candidate in among {
        if candidate.adapter_info().await?.split(' ').next() == Some(adapter) {
            let mut known = candidate.peripherals().await?.into_iter();
            return Ok(known.find(|peripheral| peripheral.address().into_inner() == address.0));
        }
    }
    Ok(None)
}
