//! Which electrodes a signal has, and how many samples a second.

use std::ops::RangeInclusive;

use mindcade_mind::ElectrodeName;
use serde::{Deserialize, Serialize};

use crate::label::{self, Label};

/// Each of a Muse's electrodes, and what a player calls it.
const MUSE: [(&str, ElectrodeName); 4] = [
    ("TP9", ElectrodeName::LeftEar),
    ("AF7", ElectrodeName::LeftForehead),
    ("AF8", ElectrodeName::RightForehead),
    ("TP10", ElectrodeName::RightEar),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Montage {
    channels: Vec<String>,
    rate: usize,
}

#[derive(Deserialize)]
struct Unchecked {
    channels: Vec<String>,
    rate: usize,
}

#[derive(Debug, PartialEq)]
pub enum MontageError {
    /// The number of channels is outside [`Montage::CHANNELS`].
    Channels(usize),
    /// The sample rate is outside [`Montage::RATES`].
    Rate(usize),
    /// A signal that stands in for another lacks the channel of this name.
    Lacks(String),
    /// A signal that stands in for another has the first rate, and needs the second.
    OtherRate(usize, usize),
}

/// An electrode as an error names it.
#[derive(Debug, PartialEq)]
pub struct LabelledElectrode {
    pub name: ElectrodeName,
    /// The label of its channel, where the name is a place on the head.
    pub label: Option<String>,
}

impl Montage {
    pub const CHANNELS: RangeInclusive<usize> = 2..=32;
    pub const RATES: RangeInclusive<usize> = 125..=1000;
    pub const MUSE_RATE: usize = 256;

    /// Names are cut down to what a CSV heading and an EDF label can hold. One that is blank or
    /// repeated becomes its number, or the next that no earlier channel has taken.
    pub fn new(names: &[impl AsRef<str>], rate: usize) -> Result<Self, MontageError> {
        if !Self::CHANNELS.contains(&names.len()) {
            return Err(MontageError::Channels(names.len()));
        }
        if !Self::RATES.contains(&rate) {
            return Err(MontageError::Rate(rate));
        }
        let mut channels: Vec<String> = Vec::new();
        for (mut number, name) in (1..).zip(names) {
            let mut name = label::plain(name.as_ref());
            while name.is_empty() || channels.iter().any(|other| other.eq_ignore_ascii_case(&name)) {
                name = format!("Ch{number}");
                number += 1;
            }
            channels.push(name);
        }
        Ok(Self { channels, rate })
    }

    pub fn muse() -> Self {
        Self { channels: MUSE.map(|(name, _)| name.into()).into(), rate: Self::MUSE_RATE }
    }

    pub fn channels(&self) -> &[String] {
        &self.channels
    }

    pub fn rate(&self) -> usize {
        self.rate
    }

    /// What a player calls the electrode.
    pub fn place(&self, channel: usize) -> ElectrodeName {
        if self.has_muse_channels() {
            MUSE[channel].1.clone()
        } else {
            ElectrodeName::Label(self.channels[channel].clone())
        }
    }

    pub fn describe(&self, channel: usize) -> LabelledElectrode {
        let label = self.has_muse_channels().then(|| self.channels[channel].clone());
        LabelledElectrode { name: self.place(channel), label }
    }

    pub fn has_muse_channels(&self) -> bool {
        self.channels.iter().eq(MUSE.iter().map(|(name, _)| name))
    }

    /// Whether every channel is one of a Muse's, though some may have been left out.
    pub fn is_of_muse(&self) -> bool {
        self.channels.iter().all(|channel| MUSE.iter().any(|(name, _)| name.eq_ignore_ascii_case(channel)))
    }

    /// Whether the two have the same electrodes in the same order, however each spells them.
    pub fn has_channels_of(&self, other: &Self) -> bool {
        let key = |name: &String| Label::parse(name).key;
        self.channels == other.channels || self.channels.iter().map(key).eq(other.channels.iter().map(key))
    }

    /// Where each of these channels is in a signal that is to stand in for this one.
    pub fn places_in(&self, other: &Self) -> Result<Vec<usize>, MontageError> {
        if 8 * self.rate.abs_diff(other.rate) > self.rate {
            return Err(MontageError::OtherRate(other.rate, self.rate));
        }
        let place = |name: &String| {
            label::position(&other.channels, name).ok_or_else(|| MontageError::Lacks(name.clone()))
        };
        self.channels.iter().map(place).collect()
    }
}

impl TryFrom<Unchecked> for Montage {
    type Error = &'static str;

    fn try_from(Unchecked { channels, rate }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(&channels, rate).map_err(|_| "the channels or the rate are out of range")
    }
}

/// How many microvolts a unit is, if it is one of voltage.
pub fn microvolts_in(unit: &str) -> Option<f64> {
    // A micro sign comes in several encodings, of which none is ASCII.
    let unit = unit.trim().to_ascii_lowercase().replace(|letter: char| !letter.is_ascii(), "u");
    match unit.trim_end_matches('s') {
        "nv" => Some(1e-3),
        "uv" | "uuv" | "microv" | "microvolt" => Some(1.0),
        "mv" | "millivolt" => Some(1e3),
        "v" | "volt" => Some(1e6),
        _ => None,
    }
}
