//! A script's commands, their limits, and what can come of them.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::console::Shortfall;
use crate::console::launch::Launch;
use crate::controls::{Button, Pad};
use crate::records::Name;
use crate::stage::{Hertz, Rgb};
use crate::text::{Text, literal, text};
use crate::time::millis;

/// The pitches that people can hear.
const PITCHES: RangeInclusive<u16> = 20..=20_000;
/// Nothing but a game stops a tone, so a slip of the finger must not leave one sounding for long.
const MAX_TONE: Duration = Duration::from_secs(10);
/// A light that is wanted for longer than a day can be left on until it is switched off.
const MAX_LIGHT: Duration = Duration::from_secs(24 * 3600);
/// A message is a still picture, which would burn in if it stayed for days.
const MAX_MESSAGE: Duration = Duration::from_secs(3600);
/// About as much as the OLED has room for.
const MAX_MESSAGE_CHARS: usize = 100;

pub enum ScriptCommand {
    Start {
        launch: Box<Launch>,
        /// Whether the launch has a cartridge that is not installed.
        brings_cartridge: bool,
    },
    /// Starts a cartridge that is being written, in place of the one that was last started this way.
    Reload(Box<Launch>),
    /// Fetches what that cartridge has printed since this was last asked.
    FetchPrinted,
    Press(Button),
    /// With no length, the light stays on until a game starts. [`Rgb::OFF`] gives it back to the console.
    Light {
        name: LightName,
        colour: Rgb,
        length: Option<Duration>,
    },
    Tone {
        pitch: Hertz,
        length: Duration,
    },
    /// Shows the words until any press, or for this long.
    Say {
        words: String,
        length: Duration,
    },
}

/// One of the lights that a script can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LightName {
    Pad(Pad),
    Centre,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no light {0:?}; use green, red, yellow, blue or centre")]
pub struct UnknownLight(String);

/// The colour that scripts have given each light, which is [`Rgb::OFF`] for one that they have not lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScriptedLights(pub [Rgb; LightName::ALL.len()]);

/// What came of a command that was carried out.
#[derive(Clone, Debug, PartialEq)]
pub enum ScriptOutcome {
    Done,
    /// The game has started, and these players were new.
    AddedPlayers(Vec<Name>),
    /// Nobody hears the tone, because the sound is off.
    Muted,
    /// Nobody sees the message, unless a screen comes while it lasts.
    NoScreen,
    Printed(Vec<String>),
}

/// Why a command was refused. It has then changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.text())]
pub enum ScriptError {
    NotAllowed,
    GameUnderWay,
    Calibrating,
    PrivatePage,
    ClassPaused,
    /// The game is under a name that only its own device may play for.
    NameHeld,
    /// There is no such player, and the asker may not add one.
    UnknownPlayer(Name),
    Shortfall(Shortfall),
    BadPitch,
    /// The length is nothing, or more than this.
    BadLength(Duration),
    BadMessage,
}

impl ScriptCommand {
    pub(super) fn check_limits(&self) -> Result<(), ScriptError> {
        let check_length = |length: Duration, max| {
            if (millis(1)..=max).contains(&length) { Ok(()) } else { Err(ScriptError::BadLength(max)) }
        };
        match self {
            Self::Start { .. }
            | Self::Reload(_)
            | Self::FetchPrinted
            | Self::Press(_)
            | Self::Light { length: None, .. } => Ok(()),
            Self::Light { length: Some(length), .. } => check_length(*length, MAX_LIGHT),
            Self::Tone { pitch, .. } if !PITCHES.contains(&pitch.0) => Err(ScriptError::BadPitch),
            Self::Tone { length, .. } => check_length(*length, MAX_TONE),
            Self::Say { words, .. } if !is_fit_to_show(words) => Err(ScriptError::BadMessage),
            Self::Say { length, .. } => check_length(*length, MAX_MESSAGE),
        }
    }
}

fn is_fit_to_show(words: &str) -> bool {
    let has_control_codes = words.contains(|letter: char| letter.is_control() && !letter.is_whitespace());
    (1..=MAX_MESSAGE_CHARS).contains(&words.trim().chars().count()) && !has_control_codes
}

impl LightName {
    pub const ALL: [Self; 5] = [
        Self::Pad(Pad::Green),
        Self::Pad(Pad::Red),
        Self::Pad(Pad::Yellow),
        Self::Pad(Pad::Blue),
        Self::Centre,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pad(pad) => pad.name(),
            Self::Centre => "centre",
        }
    }

    /// The light's place in [`Self::ALL`].
    pub(super) fn index(self) -> usize {
        match self {
            Self::Pad(pad) => pad as usize,
            Self::Centre => Pad::ALL.len(),
        }
    }
}

impl FromStr for LightName {
    type Err = UnknownLight;

    fn from_str(name: &str) -> Result<Self, UnknownLight> {
        let wanted = if name.eq_ignore_ascii_case("center") { "centre" } else { name };
        let found = Self::ALL.into_iter().find(|light| light.name().eq_ignore_ascii_case(wanted));
        found.ok_or_else(|| UnknownLight(name.to_owned()))
    }
}

impl ScriptedLights {
    pub fn colour(&self, name: LightName) -> Rgb {
        self.0[name.index()]
    }
}

impl ScriptOutcome {
    /// What whoever sent the command would want to know, if anything.
    pub fn remark(&self) -> Option<Text> {
        match self {
            Self::Done => None,
            Self::AddedPlayers(names) => {
                let names: Vec<_> = names.iter().map(Name::as_str).collect();
                Some(text("script-added-players").with("names", literal(names.join(", "))))
            }
            Self::Muted => Some(text("script-muted")),
            Self::NoScreen => Some(text("script-no-screen")),
            Self::Printed(lines) => (!lines.is_empty()).then(|| literal(lines.join("\n"))),
        }
    }
}

impl ScriptError {
    pub fn text(&self) -> Text {
        match self {
            Self::NotAllowed => text("script-not-allowed"),
            Self::GameUnderWay => text("script-game-under-way"),
            Self::Calibrating => text("script-calibrating"),
            Self::PrivatePage => text("script-private-page"),
            Self::ClassPaused => text("script-class-paused"),
            Self::NameHeld => text("script-name-held"),
            Self::UnknownPlayer(name) => text("script-unknown-player").with("name", literal(name)),
            Self::Shortfall(shortfall) => shortfall.text(),
            Self::BadPitch => text("script-bad-pitch")
                .with("min", literal(PITCHES.start()))
                .with("max", literal(PITCHES.end())),
            Self::BadLength(max) => text("script-bad-length").with("seconds", literal(max.as_secs())),
            Self::BadMessage => text("script-bad-message").with("max", literal(MAX_MESSAGE_CHARS)),
        }
    }
}
