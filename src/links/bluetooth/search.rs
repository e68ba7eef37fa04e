//! The pairing window: the only time that the adapter scans, or will make a bond.

use bluer::{Adapter, AdapterEvent, Address, DiscoveryFilter, DiscoveryTransport};
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use mindcade_core::devices;
use mindcade_core::devices::SEARCH;
use tokio::time::Instant;

use super::error::{BluetoothError, local};

pub struct Search {
    pub kind: devices::SearchMode,
    pub closes_at: Instant,
    /// The device to pair as soon as it is found.
    pub wanted: Option<Address>,
    /// The adapter scans for as long as this stream is kept.
    pub scan: Option<BoxStream<'static, AdapterEvent>>,
    was_pairable: bool,
}

impl Search {
    pub async fn open(adapter: &Adapter, kind: devices::SearchMode) -> Result<Self, BluetoothError> {
        let was_pairable = local(adapter.is_pairable()).await?;
        let mut search =
            Self { kind, closes_at: Instant::now() + SEARCH, wanted: None, scan: None, was_pairable };
        search.start_scanning(adapter).await?;
        local(adapter.set_pairable(true)).await?;
        Ok(search)
    }

    pub async fn start_scanning(&mut self, adapter: &Adapter) -> Result<(), BluetoothError> {
        if self.scan.is_none() {
            let filter =
                DiscoveryFilter { transport: DiscoveryTransport::Auto, ..DiscoveryFilter::default() };
            // This is refused while the last scan is still stopping, and then the same filter stands.
            let _ = adapter.set_discovery_filter(filter).await;
            self.scan = Some(local(adapter.discover_devices()).await?.boxed());
        }
        Ok(())
    }

    pub async fn close(self, adapter: &Adapter) -> Result<(), BluetoothError> {
        drop(self.scan);
        local(adapter.set_pairable(self.was_pairable)).await
    }
}
