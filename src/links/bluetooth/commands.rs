//! What the radio does when told to search, pair or forget.

use bluer::Address;
use mindcade_core::controls::{Control, Source};
use mindcade_core::devices;
use mindcade_core::devices::{Device, DeviceCommand, DeviceKind, DeviceState, SEARCH};
use mindcade_core::text::{Text, literal, text};
use tokio::time::Instant;

use super::device_info::DeviceInfo;
use super::error::{BluetoothError, local};
use super::gatt::{CONNECT_LOCK, Gatt};
use super::radio::Radio;
use super::search::Search;
use super::{module, pairing};
use crate::links::commands::{Reply, Request};
use crate::links::device_store::KnownDevice;
use crate::platform::clock;

impl Radio {
    /// Carries out a command, whose own failure goes in its reply. An error means that the radio has failed.
    pub async fn handle_request(
        &mut self,
        Request { command, reply }: Request,
    ) -> Result<(), BluetoothError> {
        let was_pairing = !self.pairing.is_empty();
        let outcome = match command {
            DeviceCommand::Search(mode) => self.search(mode, None).await.map(|()| None),
            DeviceCommand::StopSearching => self.close_search().await.map(|()| None),
            DeviceCommand::Pair(id) => self.pair_listed(&id).await,
            DeviceCommand::Forget(id) => self.forget(&id).await.map(Some),
            DeviceCommand::PairAgain(id) => self.pair_again(&id).await.map(|()| None),
            _ => {
                reply.done();
                return Ok(());
            }
        };
        if !was_pairing && !self.pairing.is_empty() {
            self.pairing_reply = Some(reply);
            return self.refresh().await;
        }
        self.publish_result(Some(reply), outcome).await
    }

    /// The list is brought up to date first, so that whoever reads the result sees its effect.
    async fn publish_result(
        &mut self,
        reply: Option<Reply>,
        outcome: Result<Option<Text>, BluetoothError>,
    ) -> Result<(), BluetoothError> {
        let looked = self.refresh().await;
        match (outcome.transpose(), reply) {
            (Some(outcome), reply) => self.links.publish_result(reply, outcome.map_err(|error| error.text())),
            (None, Some(reply)) => reply.done(),
            (None, None) => {}
        }
        looked
    }

    fn listed(&self, id: &str) -> Result<(Address, Device), BluetoothError> {
        id.parse()
            .ok()
            .and_then(|address| Some((address, self.describe(address)?)))
            .ok_or(BluetoothError::Gone)
    }

    fn is_classic(&self, address: Address) -> bool {
        self.infos.get(&address).is_some_and(DeviceInfo::is_classic)
    }

    async fn search(
        &mut self,
        kind: devices::SearchMode,
        wanted: Option<Address>,
    ) -> Result<(), BluetoothError> {
        if self.links.activity().is_in_play {
            return Err(BluetoothError::InPlay);
        }
        let search = match self.search.take() {
            Some(search) => search,
            None => Search::open(&self.adapter, kind).await?,
        };
        let search = self.search.insert(search);
        search.kind = kind;
        search.closes_at = Instant::now() + SEARCH;
        search.wanted = wanted;
        self.phones.refused.clear();
        Ok(())
    }

    pub async fn close_search(&mut self) -> Result<(), BluetoothError> {
        self.pairing = Default::default();
        self.pairing_reply = None;
        self.chosen.send_replace(None);
        match self.search.take() {
            Some(search) => search.close(&self.adapter).await,
            None => Ok(()),
        }
    }

    /// Closes the search when its time is up, and pairs whatever it was opened to wait for.
    pub async fn update_search(&mut self) -> Result<(), BluetoothError> {
        let Some(search) = &mut self.search else { return Ok(()) };
        let is_pairing = !self.pairing.is_empty();
        if self.links.activity().is_in_play || Instant::now() >= search.closes_at && !is_pairing {
            return self.close_search().await;
        }
        if is_pairing {
            return Ok(());
        }
        search.start_scanning(&self.adapter).await?;
        let wanted = search.wanted;
        let takes_any = search.kind == devices::SearchMode::Welcome;
        let found = self.list().into_iter().filter(|device| device.state == DeviceState::Found);
        let mut found = found.filter_map(|device| Some((device.id.parse().ok()?, device)));
        if let Some((address, device)) = found.find(|(address, _)| takes_any || wanted == Some(*address)) {
            self.start_pairing(address, device)?;
        }
        Ok(())
    }

    /// Returns the result, unless pairing has only begun.
    async fn pair_listed(&mut self, id: &str) -> Result<Option<Text>, BluetoothError> {
        let (address, device) = self.listed(id)?;
        match device.state {
            DeviceState::Asking => self.phones.accept(address, &device.name).await,
            DeviceState::Connected => {}
            _ if self.search.is_none() => return Err(BluetoothError::NoWindow),
            _ if !self.pairing.is_empty() => return Err(BluetoothError::Busy),
            _ => return self.start_pairing(address, device).map(|()| None),
        }
        Ok(Some(text("device-ready").with("name", literal(&device.name))))
    }

    fn start_pairing(&mut self, address: Address, device: Device) -> Result<(), BluetoothError> {
        let remote = self.adapter.device(address)?;
        let adapter = self.adapter.name().to_owned();
        let kind = device.kind;
        self.chosen.send_replace(Some(address));
        // A Pi's radio pairs badly while it scans.
        if let Some(search) = &mut self.search {
            search.scan = None;
            search.wanted = None;
        }
        let is_classic = self.is_classic(address);
        let steps = async move {
            match kind {
                DeviceKind::Module => {
                    let _turn = CONNECT_LOCK.lock().await;
                    module::open(&adapter, address).await.map(Some)
                }
                DeviceKind::Headset if !is_classic => {
                    let _turn = CONNECT_LOCK.lock().await;
                    pairing::register(&remote).await.map(|()| None)
                }
                DeviceKind::Headset => pairing::bond(&remote).await.map(|()| None),
                _ => {
                    pairing::bond(&remote).await?;
                    pairing::connect(&remote).await.map(|()| None)
                }
            }
        };
        self.pairing.spawn(async move { (device, steps.await) });
        Ok(())
    }

    pub async fn finish_pairing(
        &mut self,
        device: Device,
        outcome: Result<Option<Gatt>, BluetoothError>,
    ) -> Result<(), BluetoothError> {
        let Device { id, name, kind, .. } = device;
        let address = self.chosen.send_replace(None);
        let reply = self.pairing_reply.take();
        let gatt = match outcome {
            Ok(gatt) => gatt,
            Err(error) => {
                // Half a pairing would be listed as known, and never work.
                if kind != DeviceKind::Module
                    && let Some(address) = address
                {
                    let _ = local(self.adapter.remove_device(address)).await;
                }
                return self.publish_result(reply, Err(error)).await;
            }
        };
        if kind != DeviceKind::Gamepad
            && let Some(address) = address
        {
            let is_classic = self.is_classic(address);
            let saving = self.links.device_store().update(|stored| {
                stored.headset = (kind == DeviceKind::Headset).then(|| id.clone()).or(stored.headset.take());
                stored.devices.retain(|device| device.id != id);
                stored.devices.push(KnownDevice { id, name: name.clone(), kind, is_classic });
            });
            let _ = saving.await;
            if gatt.is_some() {
                if let Some(reader) = self.readers.remove(&address) {
                    reader.abort();
                }
                self.start_reader(address, gatt);
            }
        }
        let id = if kind == DeviceKind::Headset { "headset-paired" } else { "device-ready" };
        // The result goes first here, or a search would be seen to end with nothing paired.
        self.refresh().await?;
        self.links.publish_result(reply, Ok(text(id).with("name", literal(name))));
        self.close_search().await?;
        self.refresh().await
    }

    /// Unless told not to, BlueZ reads the battery of whatever calls it. An iPhone answers by asking to
    /// pair, and loses its link when refused. Only BlueZ's own settings can stop that, so say so.
    pub async fn handle_rejection(&mut self, address: Address) {
        let is_attended =
            self.search.as_ref().is_some_and(|search| search.kind == devices::SearchMode::Attended);
        if !is_attended || !self.pairing.is_empty() {
            return;
        }
        let info = local(DeviceInfo::of(&self.adapter, address)).await.unwrap_or_default();
        if info.kind().is_none() && !info.is_classic() {
            self.links.publish_result(None, Err(BluetoothError::PhoneTriedToPair.text()));
        }
    }

    async fn forget(&mut self, id: &str) -> Result<Text, BluetoothError> {
        let (address, device) = self.listed(id)?;
        if let Some(reader) = self.readers.remove(&address) {
            reader.abort();
            self.links.send_control(clock::now(), id, Source::Module, Control::Gone);
        }
        let _ =
            self.links.device_store().update(|stored| stored.devices.retain(|device| device.id != id)).await;
        if device.kind == DeviceKind::Phone {
            self.phones.refused.insert(address);
            self.phones.keep_only(|other| other != address);
        }
        match pairing::remove(&self.adapter, address).await {
            Ok(()) | Err(BluetoothError::Gone) if device.state == DeviceState::Asking => {
                Ok(text("device-turned-away").with("name", literal(&device.name)))
            }
            Ok(()) | Err(BluetoothError::Gone) => {
                Ok(text("device-forgotten").with("name", literal(&device.name)))
            }
            Err(error) => Err(error),
        }
    }

    /// The search is opened first, so that nothing is forgotten when it cannot be paired again.
    async fn pair_again(&mut self, id: &str) -> Result<(), BluetoothError> {
        self.search(devices::SearchMode::Attended, Some(self.listed(id)?.0)).await?;
        self.forget(id).await.map(drop)
    }
}
