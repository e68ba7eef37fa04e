//! The headsets that there are to choose from, and the transport of each.

use std::path::PathBuf;

use bluer::Address;

use super::{Ending, Outlet, cortex, mindwave, muse, replay};
use crate::config::{self, Config};
use crate::devices::{Device, Kind, State};
use crate::eeg::Style;
use crate::links::Links;
use crate::links::memory::{Acquaintance, Remembered};

#[derive(Clone)]
pub struct Choice {
    pub id: String,
    pub name: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Muse(Address),
    MindWave(Address),
    Serial(PathBuf),
    Cortex(config::Cortex),
    Replay(Vec<PathBuf>),
}

impl Choice {
    pub fn configured(Config { headset, cortex, .. }: &Config) -> Vec<Self> {
        let sources = [
            ("serial", "MindWave", headset.serial.clone().map(Source::Serial)),
            ("cortex", "Emotiv", cortex.credentials.is_some().then(|| Source::Cortex(cortex.clone()))),
            (
                "replay",
                "Recording",
                (!headset.replay.0.is_empty()).then(|| Source::Replay(headset.replay.0.clone())),
            ),
        ];
        sources
            .into_iter()
            .filter_map(|(id, name, source)| Some(Self { id: id.into(), name: name.into(), source: source? }))
            .collect()
    }

    /// The one last chosen, or else any.
    pub fn current(configured: &[Self], remembered: &Remembered) -> Option<Self> {
        let all =
            || configured.iter().cloned().chain(remembered.of_kind(Kind::Headset).filter_map(Self::paired));
        all().find(|choice| Some(&choice.id) == remembered.headset.as_ref()).or_else(|| all().next())
    }

    fn paired(Acquaintance { id, name, is_classic, .. }: &Acquaintance) -> Option<Self> {
        let source = (if *is_classic { Source::MindWave } else { Source::Muse })(id.parse().ok()?);
        Some(Self { id: id.clone(), name: name.clone(), source })
    }

    pub fn device(&self) -> Device {
        let (id, name) = (self.id.clone(), self.name.clone());
        Device {
            id,
            name,
            kind: Kind::Headset,
            state: State::Away,
            battery: None,
            bluetooth: self.is_bluetooth(),
        }
    }

    pub fn is_bluetooth(&self) -> bool {
        matches!(self.source, Source::Muse(_) | Source::MindWave(_))
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.source, Source::Replay(_))
    }

    pub fn style(&self) -> Style {
        match self.source {
            Source::Muse(_) | Source::Replay(_) => Style::Waves,
            Source::MindWave(_) | Source::Serial(_) => Style::Scores,
            Source::Cortex(_) => Style::Commands,
        }
    }

    pub(super) async fn stream(&self, links: &Links, outlet: Outlet) -> Ending {
        let Err(ending) = match &self.source {
            Source::Muse(address) => muse::stream(links, *address, &outlet).await,
            Source::MindWave(address) => mindwave::stream_radio(links, *address, &outlet).await,
            Source::Serial(device) => mindwave::stream_serial(device, &outlet).await,
            Source::Cortex(config) => cortex::stream(config, outlet).await,
            Source::Replay(files) => replay::stream(files, &outlet).await,
        };
        ending
    }
}
