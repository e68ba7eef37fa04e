//! What BlueZ knows of one device, and what kind that makes it.

use std::collections::HashSet;

use bluer::{Adapter, Address, Uuid, UuidExt};
use mindcade_core::devices::DeviceKind;

use super::module;

#[derive(Default)]
pub struct DeviceInfo {
    pub name: Option<String>,
    pub is_paired: bool,
    pub is_trusted: bool,
    pub is_connected: bool,
    /// Whether the running search has seen it.
    pub is_near: bool,
    pub battery: Option<u8>,
    class: Option<u32>,
    appearance: Option<u16>,
    services: HashSet<Uuid>,
}

const MUSE: u16 = 0xfe8d;
const HID_OVER_GATT: u16 = 0x1812;

impl DeviceInfo {
    pub async fn of(adapter: &Adapter, address: Address) -> bluer::Result<Self> {
        let device = adapter.device(address)?;
        let (name, is_paired, is_trusted, is_connected, strength, class, appearance, services) = tokio::try_join!(
            device.name(),
            device.is_paired(),
            device.is_trusted(),
            device.is_connected(),
            device.rssi(),
            device.class(),
            device.appearance(),
            device.uuids(),
        )?;
        let battery = if is_connected { device.battery_percentage().await.ok().flatten() } else { None };
        let is_near = strength.is_some();
        let services = services.unwrap_or_default();
        Ok(Self { name, is_paired, is_trusted, is_connected, is_near, battery, class, appearance, services })
    }

    /// The kind of device, or `None` for the televisions and earphones that fill any search.
    pub fn kind(&self) -> Option<DeviceKind> {
        const GENERIC_HID: u16 = 0x03c0;
        let is_vague_hid = self.services.contains(&Uuid::from_u16(HID_OVER_GATT))
            && self.appearance.is_none_or(|appearance| appearance == GENERIC_HID);
        let is_called = |start| self.name.as_ref().is_some_and(|name| name.starts_with(start));
        // A MindWave also has an LE side, which does not speak ThinkGear.
        if self.services.contains(&Uuid::from_u16(MUSE))
            || is_called(if self.is_classic() { "MindWave" } else { "Muse" })
        {
            Some(DeviceKind::Headset)
        } else if self.says_it_is_a_gamepad() || is_vague_hid {
            Some(DeviceKind::Gamepad)
        } else {
            self.services.contains(&module::SERVICE).then_some(DeviceKind::Module)
        }
    }

    pub fn is_classic(&self) -> bool {
        self.class.is_some()
    }

    /// Whether its Classic class or its LE appearance is that of a joystick or a gamepad.
    pub fn says_it_is_a_gamepad(&self) -> bool {
        const PERIPHERAL: u32 = 5;
        let by_class = |class: u32| class >> 8 & 0x1f == PERIPHERAL && matches!(class >> 2 & 0xf, 1 | 2);
        self.class.is_some_and(by_class) || matches!(self.appearance, Some(0x03c3 | 0x03c4))
    }
}
