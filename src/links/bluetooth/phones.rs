//! The Nordic UART service that phones write to, and which of them are let in.

use std::collections::{BTreeMap, BTreeSet};

use bluer::adv::{Advertisement, AdvertisementHandle};
use bluer::gatt::local::{
    Application, ApplicationHandle, Characteristic, CharacteristicNotify, CharacteristicNotifyMethod,
    CharacteristicWrite, CharacteristicWriteMethod, Service,
};
use bluer::{Adapter, Address, Uuid};
use futures_util::FutureExt;
use mindcade_core::controls::{Control, Source};
use mindcade_core::devices::DeviceKind;
use mindcade_core::time::Moment;
use tokio::sync::mpsc;

use super::error::{BluetoothError, local};
use crate::links::device_store::KnownDevice;
use crate::links::{Links, uart};
use crate::platform::clock;

const SERVICE: Uuid = Uuid::from_u128(0x6e400001_b5a3_f393_e0a9_e50e24dcca9e);
const FROM_PHONE: Uuid = Uuid::from_u128(0x6e400002_b5a3_f393_e0a9_e50e24dcca9e);
const TO_PHONE: Uuid = Uuid::from_u128(0x6e400003_b5a3_f393_e0a9_e50e24dcca9e);
/// Phones change their address, and each new one is another to remember.
const MAX_REMEMBERED: usize = 8;
/// Writes beyond this many in waiting are dropped.
const MAX_WRITES: usize = 256;

pub type Write = (Moment, Address, Vec<u8>);

pub struct Phones {
    links: Links,
    sender: mpsc::Sender<Write>,
    pub writes: mpsc::Receiver<Write>,
    /// The service and its advertisement. This is `Some(None)` if they are wanted but could not be started.
    beacon: Option<Option<(ApplicationHandle, AdvertisementHandle)>>,
    decoders: BTreeMap<Address, uart::Decoder>,
    pub asking: Option<Address>,
    /// The phones that are turned away until the next search.
    pub refused: BTreeSet<Address>,
}

impl Phones {
    pub fn new(links: Links) -> Self {
        let (sender, writes) = mpsc::channel(MAX_WRITES);
        Self {
            links,
            sender,
            writes,
            beacon: None,
            decoders: BTreeMap::new(),
            asking: None,
            refused: BTreeSet::new(),
        }
    }

    /// A console that has no phone shows itself only during a search.
    pub async fn advertise(&mut self, adapter: &Adapter, is_searching: bool) {
        let has_phone = self.links.device_store().get().of_kind(DeviceKind::Phone).next().is_some();
        if !(is_searching || has_phone || self.asking.is_some()) {
            self.beacon = None;
        } else if self.beacon.is_none() {
            let beacon = serve(adapter, self.sender.clone()).await;
            self.beacon = Some(beacon.inspect_err(|error| log::warn!("phones cannot join: {error}")).ok());
        }
    }

    /// Returns whether the list of devices has changed.
    pub fn handle_write(&mut self, (at, address, bytes): Write) -> bool {
        let id = address.to_string();
        let is_new = !self.decoders.contains_key(&address);
        let controls = self.decoders.entry(address).or_default().decode(&bytes);
        if self.links.device_store().get().find(&id).is_some_and(|device| device.kind == DeviceKind::Phone) {
            for control in controls {
                self.links.send_control(at, &id, Source::Phone, control);
            }
        } else if !controls.is_empty() && self.asking.is_none() && !self.refused.contains(&address) {
            self.asking = Some(address);
            return true;
        }
        is_new
    }

    pub async fn accept(&mut self, address: Address, name: &str) {
        self.asking = None;
        let saving = self.links.device_store().update(|stored| {
            if let Some(oldest) = stored.devices.iter().position(|device| device.kind == DeviceKind::Phone)
                && stored.of_kind(DeviceKind::Phone).count() >= MAX_REMEMBERED
            {
                stored.devices.remove(oldest);
            }
            stored.devices.push(KnownDevice {
                id: address.to_string(),
                name: name.into(),
                kind: DeviceKind::Phone,
                is_classic: false,
            });
        });
        let _ = saving.await;
    }

    pub fn keep_only(&mut self, is_connected: impl Fn(Address) -> bool) {
        self.asking.take_if(|address| !is_connected(*address));
        for (address, _) in self.decoders.extract_if(.., |&address, _| !is_connected(address)) {
            self.links.send_control(clock::now(), &address.to_string(), Source::Phone, Control::Gone);
        }
    }
}

impl Drop for Phones {
    fn drop(&mut self) {
        self.keep_only(|_| false);
    }
}

async fn serve(
    adapter: &Adapter,
    writes: mpsc::Sender<Write>,
) -> Result<(ApplicationHandle, AdvertisementHandle), BluetoothError> {
    let method = CharacteristicWriteMethod::Fun(Box::new(move |bytes, request| {
        let _ = writes.try_send((clock::now(), request.device_address, bytes));
        async { Ok(()) }.boxed()
    }));
    let write =
        CharacteristicWrite { write: true, write_without_response: true, method, ..Default::default() };
    // Nothing is sent back, but apps only offer their control pad once they have subscribed.
    let method = CharacteristicNotifyMethod::Fun(Box::new(|notifier| {
        tokio::spawn(async move { notifier.stopped().await });
        async {}.boxed()
    }));
    let notify = CharacteristicNotify { notify: true, method, ..Default::default() };
    let characteristics = vec![
        Characteristic { uuid: FROM_PHONE, write: Some(write), ..Default::default() },
        Characteristic { uuid: TO_PHONE, notify: Some(notify), ..Default::default() },
    ];
    let services = vec![Service { uuid: SERVICE, primary: true, characteristics, ..Default::default() }];
    let application =
        local(adapter.serve_gatt_application(Application { services, ..Default::default() })).await?;
    let advertisement = Advertisement {
        service_uuids: [SERVICE].into(),
        local_name: Some("Mindcade".into()),
        discoverable: Some(true),
        ..Default::default()
    };
    Ok((application, local(adapter.advertise(advertisement)).await?))
}
