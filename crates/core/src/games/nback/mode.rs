//! The five ways to play n-back.

use crate::option_enum;
use crate::text::text;

option_enum! {
    pub enum Mode {
        Duel = ("duel", text("nback-duel"), text("nback-duel-hint")),
        Solo = ("solo", text("nback-solo"), text("nback-solo-hint")),
        Dual = ("dual", text("nback-dual"), text("nback-dual-hint")),
        Jaeggi = ("jaeggi", text("nback-jaeggi"), text("nback-jaeggi-hint")),
        Handicap = ("handicap", text("nback-handicap"), text("nback-handicap-hint")),
    }
}

/// The modes for one player, each of which has a level that follows them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoloMode {
    Colours,
    Dual,
    /// Dual, by the rules of Jaeggi and others, 2008.
    Jaeggi,
}

impl Mode {
    /// Returns the mode for one player, or `None` for a duel.
    pub fn for_one(self) -> Option<SoloMode> {
        match self {
            Self::Duel | Self::Handicap => None,
            Self::Solo => Some(SoloMode::Colours),
            Self::Dual => Some(SoloMode::Dual),
            Self::Jaeggi => Some(SoloMode::Jaeggi),
        }
    }

    pub fn has_two_streams(self) -> bool {
        matches!(self, Self::Dual | Self::Jaeggi)
    }
}

impl SoloMode {
    pub fn trials(self, level: usize) -> usize {
        if self == Self::Jaeggi { 20 + level } else { 20 + level * level }
    }

    pub fn is_good(self, percent: u32) -> bool {
        percent >= if self == Self::Jaeggi { 90 } else { 80 }
    }

    pub fn is_poor(self, percent: u32) -> bool {
        percent < if self == Self::Jaeggi { 75 } else { 50 }
    }
}
