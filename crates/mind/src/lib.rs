//! What the EEG pipeline reports and the console shows. They share only this, so that neither has to
//! know the other.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    Neutral,
    Attention,
    /// The signal is unusable.
    Lost(LossCause),
}

/// Why a headset's signal cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    /// The signal may be good, but there is no model to read it with.
    Uncalibrated,
    /// An electrode is flat or loose.
    BadFit,
    /// Muscles are drowning the signal.
    Noise,
    /// The headset is connected, and has stopped sending.
    Silence,
    Disconnected,
    /// A script has said so, and gave no cause.
    Unknown,
}

impl Mind {
    pub fn is_uncalibrated(self) -> bool {
        self == Self::Lost(LossCause::Uncalibrated)
    }

    /// The state while the signal is missing, which earns nothing.
    pub fn without_attention(self) -> Self {
        if self == Self::Attention { Self::Neutral } else { self }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Neutral => "neutral",
            Self::Attention => "attention",
            Self::Lost(_) => "lost",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Electrode {
    pub name: ElectrodeName,
    pub contact: Contact,
}

/// What a player calls an electrode: its place on the head if that is known, and otherwise its label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ElectrodeName {
    LeftEar,
    LeftForehead,
    RightForehead,
    RightEar,
    Forehead,
    Label(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Contact {
    Good,
    Fair,
    Bad(ContactProblem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ContactProblem {
    Flat,
    Loose,
    Noisy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CalibrationProgress {
    /// The current block, from 0.
    pub block: usize,
    pub blocks: usize,
    pub is_attention: bool,
    pub seconds_left: u8,
    /// Whether the headset is learning from this block, and will say when it is over.
    pub is_taught: bool,
}

impl CalibrationProgress {
    /// Whether this is the one short rest that refits a model.
    pub fn is_rest(&self) -> bool {
        self.blocks == 1
    }
}

impl Contact {
    pub fn problem(self) -> Option<ContactProblem> {
        if let Self::Bad(problem) = self { Some(problem) } else { None }
    }
}

impl ContactProblem {
    pub fn loss_cause(self) -> LossCause {
        match self {
            Self::Flat | Self::Loose => LossCause::BadFit,
            Self::Noisy => LossCause::Noise,
        }
    }
}
