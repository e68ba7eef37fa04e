//! Controllers, phones and headsets as plain values. The links publish [`Devices`] and take
//! [`DeviceCommand`]s; the console's menu, the browser and the command line are three views of the same.

use std::time::Duration;

use mindcade_mind::{CalibrationProgress, Electrode, ElectrodeName};
use serde::{Deserialize, Serialize};

use crate::text::Text;

/// How long a search that somebody asked for lasts.
pub const SEARCH: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Devices {
    pub radio: RadioState,
    /// The search that is open. Nothing can pair while there is none.
    pub search: Option<SearchMode>,
    pub list: Vec<Device>,
    pub assigning: Option<Assigning>,
    /// The headset in use.
    pub headset: Option<Headset>,
    /// The latest result that has words, whoever asked for it.
    pub result: Option<CommandResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RadioState {
    /// Nobody has needed the radio yet, or it is starting.
    #[default]
    Idle,
    Ready,
    /// The radio cannot be used; the text has the cause and the remedy.
    Unavailable(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SearchMode {
    /// Somebody chooses from what is found.
    Attended,
    /// The first gamepad found is paired, and nothing else is.
    Welcome,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Device {
    /// The device's id, which is its Bluetooth address where it has one.
    pub id: String,
    pub name: String,
    pub kind: DeviceKind,
    pub state: DeviceState,
    /// The charge, in percent.
    pub battery: Option<u8>,
    /// Whether the device is wireless. One on a cable cannot be forgotten.
    pub bluetooth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum DeviceKind {
    Gamepad,
    Phone,
    Module,
    Headset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum DeviceState {
    /// The device was seen in a search, and is not paired.
    Found,
    Pairing,
    /// A phone that wants to be accepted.
    Asking,
    Connected,
    /// The device is paired, but switched off or out of reach.
    Away,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Headset {
    pub id: String,
    pub name: String,
    /// Whether data is flowing.
    pub is_streaming: bool,
    /// Why no data is flowing, with the remedy.
    pub problem: Option<Text>,
    pub electrodes: Vec<Electrode>,
    /// The battery's charge. It, `loss` and `accuracy` are in percent.
    pub battery: Option<u8>,
    pub loss: u8,
    /// The accuracy of the wearer's model, if they have one.
    pub accuracy: Option<u8>,
    pub calibration: Option<CalibrationState>,
    /// Whether the EEG is being recorded. It is `None` if it cannot be: for a guest, or with no raw EEG.
    pub recording: Option<bool>,
    /// Whether enough electrodes touch for a calibration.
    pub can_calibrate: bool,
    /// Whether the wearer has a stored model, which calibrating would replace.
    pub has_model: bool,
    /// Whether the wearer has a model that a short rest would fit to today.
    pub can_recentre: bool,
    /// The electrodes that the wearer's model does without.
    pub left_out: Vec<ElectrodeName>,
    /// Whether the headset's readings are offered to other programs.
    pub is_shared: bool,
}

/// How a calibration stands. A variant with a number has the model's accuracy, in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CalibrationState {
    Running(CalibrationProgress),
    Done(u8),
    /// The model is little better than guessing, and is not used unless the player says so.
    NearChance(u8),
    Recentred,
    Failed(Text),
}

/// A gamepad is being taught its buttons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Assigning {
    pub name: String,
    pub step: usize,
    pub steps: usize,
    pub wanted: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CommandResult {
    /// This number rises with each result, so that the same words twice are two results.
    pub number: u64,
    /// The id of the command that this answers. A result that nobody asked for has none.
    pub command: Option<u64>,
    pub ok: bool,
    pub words: Text,
}

/// A request to the links. A variant with a string takes a device's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DeviceCommand {
    /// Somebody is looking at the list, so it is worth starting the radio.
    Look,
    Search(SearchMode),
    StopSearching,
    /// Pairs a device that was found, or accepts a phone that is asking.
    Pair(String),
    /// Forgets a device, or turns away a phone that is asking.
    Forget(String),
    /// Forgets a device, then pairs it as soon as it is found.
    PairAgain(String),
    Assign(String),
    StopAssigning,
    /// Makes this the headset in use, to which the commands below apply.
    Use(String),
    /// Calibrates for a wearer who has no stored model.
    Calibrate,
    /// Calibrates over the model of the player with this row, who has agreed to it and must be the wearer.
    Recalibrate(i64),
    Recentre,
    /// Ends a calibration, or dismisses its outcome.
    StopCalibrating,
    KeepCalibration,
    Record(bool),
}

impl Devices {
    pub fn find(&self, id: &str) -> Option<&Device> {
        self.list.iter().find(|device| device.id == id)
    }

    pub fn known(&self) -> impl Iterator<Item = &Device> {
        self.list.iter().filter(|device| device.is_known())
    }

    pub fn in_state(&self, state: DeviceState) -> impl Iterator<Item = &Device> {
        self.list.iter().filter(move |device| device.state == state)
    }

    pub fn calibration_block(&self) -> Option<usize> {
        match &self.headset.as_ref()?.calibration {
            Some(CalibrationState::Running(progress)) => Some(progress.block),
            _ => None,
        }
    }

    /// The devices as shown to somebody who may know that a headset is on, recording or shared, and nothing
    /// of its wearer.
    pub fn without_readings(self) -> Self {
        let headset =
            self.headset.map(|Headset { id, name, is_streaming, problem, recording, is_shared, .. }| {
                Headset { id, name, is_streaming, problem, recording, is_shared, ..Headset::default() }
            });
        Self { headset, result: None, ..self }
    }

    /// The number that any later result will exceed.
    pub fn result_count(&self) -> u64 {
        self.result.as_ref().map_or(0, |result| result.number)
    }

    pub fn result_after(&self, result_count: u64) -> Option<&CommandResult> {
        self.result.as_ref().filter(|result| result.number > result_count)
    }
}

impl Device {
    pub fn is_known(&self) -> bool {
        matches!(self.state, DeviceState::Connected | DeviceState::Away)
    }
}

impl DeviceKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gamepad => "gamepad",
            Self::Phone => "phone",
            Self::Module => "module",
            Self::Headset => "headset",
        }
    }

    /// A name fit to show. Anyone in radio range chooses their own, so it is cut short and loses
    /// whatever could steer a terminal or reverse a line.
    pub fn label(self, given: Option<&str>, id: &str) -> String {
        const MAX_NAME_CHARS: usize = 40;
        let steers = |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let letters = given.unwrap_or_default().chars().filter(|&c| !c.is_control() && !steers(c));
        match letters.take(MAX_NAME_CHARS).collect::<String>().trim() {
            "" => format!("Unnamed {} {}", self.name(), id.get(id.len().saturating_sub(5)..).unwrap_or(id)),
            name => name.into(),
        }
    }
}

impl DeviceState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::Pairing => "pairing",
            Self::Asking => "asking",
            Self::Connected => "connected",
            Self::Away => "away",
        }
    }
}
