//! What the radio does when told to search, pair or forget.

use bluer::Address;
use tokio::time::Instant;

use super::gatt::{DIALLING, Gatt};
use super::radio::Radio;
use super::sighting::Sighting;
use super::trouble::{Trouble, local};
use super::window::Window;
use super::{module, pairing};
use crate::clock;
use crate::devices::{self, Device, Kind, Order, SEARCH, State};
use crate::links::memory::Acquaintance;
use crate::panel::{Gesture, Source};

impl Radio {
    /// An order that fails gets a verdict. An error is for a radio that has itself failed.
    pub async fn obey(&mut self, order: Order) -> Result<(), Trouble> {
        let outcome = match order {
            Order::Search(kind) => self.search(kind, None).await.map(|()| None),
            Order::StopSearching => self.close_window().await.map(|()| None),
            Order::Pair(id) => self.listed(&id).and_then(|(address, device)| self.pair(address, device)),
            Order::Forget(id) => self.forget(&id).await.map(Some),
            Order::PairAgain(id) => self.pair_again(&id).await.map(|()| None),
            _ => return Ok(()),
        };
        self.conclude(outcome).await
    }

    /// The list is brought up to date first, so that whoever reads the verdict sees its effect.
    async fn conclude(&mut self, outcome: Result<Option<String>, Trouble>) -> Result<(), Trouble> {
        let looked = self.look().await;
        if let Some(outcome) = outcome.transpose() {
            self.links.conclude(outcome.map_err(|trouble| trouble.to_string()));
        }
        looked
    }

    fn listed(&self, id: &str) -> Result<(Address, Device), Trouble> {
        id.parse().ok().and_then(|address| Some((address, self.describe(address)?))).ok_or(Trouble::Gone)
    }

    fn is_classic(&self, address: Address) -> bool {
        self.sightings.get(&address).is_some_and(Sighting::is_classic)
    }

    async fn search(&mut self, kind: devices::Window, wanted: Option<Address>) -> Result<(), Trouble> {
        if self.links.context().is_in_play {
            return Err(Trouble::InPlay);
        }
        let window = match self.window.take() {
            Some(window) => window,
            None => Window::open(&self.adapter, kind).await?,
        };
        let window = self.window.insert(window);
        (window.kind, window.closes_at, window.wanted) = (kind, Instant::now() + SEARCH, wanted);
        self.phones.refused.clear();
        Ok(())
    }

    pub async fn close_window(&mut self) -> Result<(), Trouble> {
        self.pairing = Default::default();
        self.chosen.send_replace(None);
        match self.window.take() {
            Some(window) => window.close(&self.adapter).await,
            None => Ok(()),
        }
    }

    /// Closes the window when it is due, and pairs whatever it was opened to wait for.
    pub async fn mind_window(&mut self) -> Result<(), Trouble> {
        let Some(window) = &mut self.window else { return Ok(()) };
        let is_pairing = !self.pairing.is_empty();
        if self.links.context().is_in_play || Instant::now() >= window.closes_at && !is_pairing {
            return self.close_window().await;
        }
        if is_pairing {
            return Ok(());
        }
        window.start_scanning(&self.adapter).await?;
        let (wanted, takes_any) = (window.wanted, window.kind == devices::Window::Welcome);
        let found = self.list().into_iter().filter(|device| device.state == State::Found);
        let mut found = found.filter_map(|device| Some((device.id.parse().ok()?, device)));
        if let Some((address, device)) = found.find(|(address, _)| takes_any || wanted == Some(*address)) {
            self.pair(address, device)?;
        }
        Ok(())
    }

    /// Returns the verdict, if there is one already.
    fn pair(&mut self, address: Address, device: Device) -> Result<Option<String>, Trouble> {
        match device.state {
            State::Asking => self.phones.accept(address, &device.name),
            State::Connected => {}
            _ if self.window.is_none() => return Err(Trouble::NoWindow),
            _ if !self.pairing.is_empty() => return Err(Trouble::Busy),
            _ => return self.start_pairing(address, device).map(|()| None),
        }
        Ok(Some(format!("{} is ready.", device.name)))
    }

    fn start_pairing(&mut self, address: Address, device: Device) -> Result<(), Trouble> {
        let (remote, adapter, kind) =
            (self.adapter.device(address)?, self.adapter.name().to_owned(), device.kind);
        self.chosen.send_replace(Some(address));
        // A Pi's radio pairs badly while it scans.
        self.window.iter_mut().for_each(|window| (window.scan, window.wanted) = (None, None));
        let is_classic = self.is_classic(address);
        let steps = async move {
            match kind {
                Kind::Module => {
                    let _turn = DIALLING.lock().await;
                    module::open(&adapter, address).await.map(Some)
                }
                Kind::Headset if !is_classic => {
                    let _turn = DIALLING.lock().await;
                    pairing::register(&remote).await.map(|()| None)
                }
                Kind::Headset => pairing::bond(&remote).await.map(|()| None),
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
        outcome: Result<Option<Gatt>, Trouble>,
    ) -> Result<(), Trouble> {
        let (Device { id, name, kind, .. }, address) = (device, self.chosen.send_replace(None));
        let gatt = match outcome {
            Ok(gatt) => gatt,
            Err(trouble) => {
                // Half a pairing would be listed as known, and never work.
                if let Some(address) = address.filter(|_| kind != Kind::Module) {
                    let _ = local(self.adapter.remove_device(address)).await;
                }
                return self.conclude(Err(trouble)).await;
            }
        };
        if let Some(address) = address.filter(|_| kind != Kind::Gamepad) {
            let is_classic = self.is_classic(address);
            self.links.0.memory.change(|remembered| {
                remembered.headset =
                    (kind == Kind::Headset).then(|| id.clone()).or(remembered.headset.take());
                remembered.devices.retain(|device| device.id != id);
                remembered.devices.push(Acquaintance { id, name: name.clone(), kind, is_classic });
            });
            if gatt.is_some() {
                self.readers.remove(&address).inspect(|reader| reader.abort());
                self.start_reader(address, gatt);
            }
        }
        let next = if kind == Kind::Headset {
            "paired. Put it on, and choose it under Devices to check its fit"
        } else {
            "ready"
        };
        // The verdict goes first here, or a search would be seen to end with nothing paired.
        self.look().await?;
        self.links.conclude(Ok(format!("{name} is {next}.")));
        self.close_window().await?;
        self.look().await
    }

    /// Unless told not to, BlueZ reads the battery of whatever calls it. An iPhone answers by asking to
    /// pair, and loses its link when refused. Only BlueZ's own settings can stop that, so say so.
    pub async fn handle_rejection(&mut self, address: Address) {
        let is_attended = self.window.as_ref().is_some_and(|window| window.kind == devices::Window::Attended);
        if !is_attended || !self.pairing.is_empty() {
            return;
        }
        let sighting = local(Sighting::of(&self.adapter, address)).await.unwrap_or_default();
        if sighting.kind().is_none() && !sighting.is_classic() {
            self.links.conclude(Err(Trouble::PhoneTriedToPair.to_string()));
        }
    }

    async fn forget(&mut self, id: &str) -> Result<String, Trouble> {
        let (address, device) = self.listed(id)?;
        if let Some(reader) = self.readers.remove(&address) {
            reader.abort();
            self.links.gesture(clock::now(), id, Source::Module, Gesture::Gone);
        }
        self.links.0.memory.change(|remembered| remembered.devices.retain(|device| device.id != id));
        if device.kind == Kind::Phone {
            self.phones.refused.insert(address);
            self.phones.keep_only(|other| other != address);
        }
        match pairing::remove(&self.adapter, address).await {
            Ok(()) | Err(Trouble::Gone) if device.state == State::Asking => {
                Ok(format!("{} was turned away.", device.name))
            }
            Ok(()) | Err(Trouble::Gone) => Ok(format!("{} is forgotten.", device.name)),
            Err(trouble) => Err(trouble),
        }
    }

    /// The search is opened first, so that nothing is forgotten when it cannot be paired again.
    async fn pair_again(&mut self, id: &str) -> Result<(), Trouble> {
        self.search(devices::Window::Attended, Some(self.listed(id)?.0)).await?;
        self.forget(id).await.map(drop)
    }
}
