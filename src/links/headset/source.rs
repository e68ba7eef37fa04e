//! The headsets that there are to choose from, and the transport of each.

use std::net::SocketAddr;
use std::path::PathBuf;

use bluer::Address;
use mindcade_core::devices::{Device, DeviceKind, DeviceState};
use mindcade_eeg::SignalKind;
use mindcade_eeg::recording::Selection;

use super::{DisconnectReason, TransportChannels, cortex, lsl, lsl_search, mindwave, muse, osc, replay};
use crate::config::{self, Config, LslChoice};
use crate::links::Links;
use crate::links::device_store::{KnownDevice, StoredDevices};

#[derive(Clone)]
pub struct HeadsetSource {
    pub id: String,
    pub name: String,
    transport: Transport,
}

#[derive(Clone)]
enum Transport {
    Muse(Address),
    MindWave(Address),
    Serial(PathBuf),
    Cortex(config::Cortex),
    Replay(Vec<PathBuf>, Selection),
    /// An LSL stream, with the start of its name unless any stream will do.
    Lsl(Option<String>),
    Osc(SocketAddr),
}

impl HeadsetSource {
    pub fn configured(Config { headset, cortex, .. }: &Config) -> Vec<Self> {
        let lsl = match &headset.lsl {
            LslChoice::Off => None,
            LslChoice::Any => Some(Transport::Lsl(None)),
            LslChoice::Named(name) => Some(Transport::Lsl(Some(name.clone()))),
        };
        let selection = Selection::new(&headset.replay_channels, headset.replay_board.map(|board| board.0));
        let sources = [
            ("serial", "MindWave", headset.serial.clone().map(Transport::Serial)),
            ("cortex", "Emotiv", cortex.credentials.is_some().then(|| Transport::Cortex(cortex.clone()))),
            (lsl_search::SOURCE_ID, "LSL stream", lsl),
            ("osc", "Mind Monitor", headset.osc.map(|address| Transport::Osc(address.0))),
            (
                "replay",
                "EEG file",
                (!headset.replay.0.is_empty())
                    .then(|| Transport::Replay(headset.replay.0.clone(), selection)),
            ),
        ];
        sources
            .into_iter()
            .filter_map(|(id, name, transport)| {
                Some(Self { id: id.into(), name: name.into(), transport: transport? })
            })
            .collect()
    }

    /// The headset that was last chosen, or else the first that there is.
    pub fn current(configured: &[Self], stored: &StoredDevices) -> Option<Self> {
        let all =
            || configured.iter().cloned().chain(stored.of_kind(DeviceKind::Headset).filter_map(Self::paired));
        all().find(|source| Some(&source.id) == stored.headset.as_ref()).or_else(|| all().next())
    }

    pub(super) fn paired(KnownDevice { id, name, is_classic, .. }: &KnownDevice) -> Option<Self> {
        let transport = (if *is_classic { Transport::MindWave } else { Transport::Muse })(id.parse().ok()?);
        Some(Self { id: id.clone(), name: name.clone(), transport })
    }

    pub fn device(&self) -> Device {
        let id = self.id.clone();
        let name = self.name.clone();
        Device {
            id,
            name,
            kind: DeviceKind::Headset,
            state: DeviceState::Away,
            battery: None,
            bluetooth: self.is_bluetooth(),
        }
    }

    pub fn is_bluetooth(&self) -> bool {
        matches!(self.transport, Transport::Muse(_) | Transport::MindWave(_))
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.transport, Transport::Replay(..))
    }

    /// Whether the transport says by itself which samples are missing.
    pub fn is_numbered(&self) -> bool {
        matches!(self.transport, Transport::Muse(_) | Transport::Replay(..))
    }

    pub fn signal_kind(&self) -> SignalKind {
        match self.transport {
            Transport::Muse(_) | Transport::Replay(..) | Transport::Lsl(_) | Transport::Osc(_) => {
                SignalKind::Waves
            }
            Transport::MindWave(_) | Transport::Serial(_) => SignalKind::Scores,
            Transport::Cortex(_) => SignalKind::Commands,
        }
    }

    pub(super) async fn stream(&self, links: &Links, channels: TransportChannels) -> DisconnectReason {
        let Err(ending) = match &self.transport {
            Transport::Muse(address) => muse::stream(links, *address, &channels).await,
            Transport::MindWave(address) => mindwave::stream_radio(links, *address, &channels).await,
            Transport::Serial(device) => mindwave::stream_serial(device, &channels).await,
            Transport::Cortex(config) => cortex::stream(config, channels).await,
            Transport::Lsl(name) => lsl::stream(links, name.as_deref(), &channels).await,
            Transport::Osc(address) => osc::stream(*address, &channels).await,
            Transport::Replay(files, selection) => replay::stream(files, selection, &channels).await,
        };
        ending
    }
}
