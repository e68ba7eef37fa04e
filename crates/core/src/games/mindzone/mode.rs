//! What a game of MindZone is filed under: its map, and where its attention came from.

use std::borrow::Cow;

use super::dungeon::Difficulty;
use super::link::SourcesUsed;
use crate::games::OptionValue;
use crate::text::{Text, text};

/// An arena's mode is written as in `live`, and a dungeon's as in `dungeon-easy-live`.
#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    /// The dungeon's difficulty, or `None` for the arena.
    pub difficulty: Option<Difficulty>,
    pub power: Power,
}

/// What powered the gun.
#[derive(Clone, Copy, PartialEq)]
pub enum Power {
    Practice,
    Simulated,
    Live,
    Earned,
    Nothing,
}

impl Mode {
    /// One simulated reading is enough to keep a score off the live table.
    pub fn of(difficulty: Option<Difficulty>, sources: SourcesUsed) -> Self {
        let power = match sources {
            SourcesUsed { practice: true, .. } => Power::Practice,
            SourcesUsed { simulated: true, .. } => Power::Simulated,
            SourcesUsed { live: true, .. } => Power::Live,
            SourcesUsed { earned: true, .. } => Power::Earned,
            _ => Power::Nothing,
        };
        Self { difficulty, power }
    }

    pub fn has_headset(self) -> bool {
        matches!(self.power, Power::Live | Power::Simulated)
    }
}

impl OptionValue for Mode {
    fn key(&self) -> Cow<'static, str> {
        match self.difficulty {
            Some(difficulty) => format!("dungeon-{}-{}", difficulty.name, self.power.key()).into(),
            None => self.power.key(),
        }
    }

    fn parse(key: &str) -> Option<Self> {
        let Some(rest) = key.strip_prefix("dungeon-") else {
            return Some(Self { difficulty: None, power: Power::parse(key)? });
        };
        let (difficulty, power) = rest.split_once('-')?;
        Some(Self { difficulty: Some(Difficulty::named(difficulty)?), power: Power::parse(power)? })
    }

    fn label(&self) -> Text {
        match self.difficulty {
            Some(difficulty) => text("dungeon-mode")
                .with("difficulty", text(difficulty.label))
                .with("source", self.power.label()),
            None => self.power.label(),
        }
    }
}

impl OptionValue for Power {
    fn key(&self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::Practice => "practice",
            Self::Simulated => "simulated",
            Self::Live => "live",
            Self::Earned => "earned",
            Self::Nothing => "none",
        })
    }

    fn parse(key: &str) -> Option<Self> {
        [Self::Practice, Self::Simulated, Self::Live, Self::Earned, Self::Nothing]
            .into_iter()
            .find(|power| power.key() == key)
    }

    fn label(&self) -> Text {
        match self {
            Self::Practice => text("mindzone-practice"),
            Self::Simulated => text("mindzone-simulated"),
            Self::Live => text("mindzone-headset"),
            Self::Earned => text("mindzone-earned"),
            Self::Nothing => text("mindzone-no-headset"),
        }
    }
}
