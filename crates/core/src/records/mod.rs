//! What is remembered, as plain values. The console sends [`Change`]s and the store answers with
//! [`StoreEvent`]s; neither knows the other.

mod history;
mod memo;
mod options;
mod pin;
mod player_index;
mod preferences;
mod profile;
mod replay;

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
pub use history::{History, PastRound};
pub use memo::{MemoEdit, MemoEntries};
pub use options::Options;
pub use pin::{Pin, PinError, PinLock, PinTries};
pub use player_index::PlayerIndex;
pub use preferences::{Preference, Preferences};
pub use profile::{Outcome, PlayerId, PlayerRef, Profile, Row, Tally};
pub use replay::{Replay, ReplayEntry};

use crate::controls::Source;
pub use crate::name::{Name, NameError};

/// One finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    /// The number that identifies this game in [`StoreEvent::Saved`].
    pub ticket: u64,
    pub game: &'static str,
    pub mode: String,
    /// Every option that the game was started with, the defaults included.
    pub options: Options,
    /// The time in play, without pauses.
    pub duration: Duration,
    pub rows: Vec<PlayerResult>,
    /// The game's replay, or `None` if the sitting outgrew it.
    pub replay: Option<Replay>,
}

/// One player's part in a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerResult {
    pub player: PlayerRef,
    pub source: &'static str,
    /// Whether any of the player's presses came by radio.
    pub is_wireless: bool,
    pub outcome: Outcome,
}

impl PlayerResult {
    /// Whether a script had a hand in the game. Such a result is kept, but counts towards nothing.
    pub fn is_scripted(&self) -> bool {
        self.source == Source::Script.name()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    AddPlayer(Name),
    RenamePlayer {
        player: PlayerRef,
        to: Name,
    },
    RemovePlayer(PlayerRef),
    Finish(FinishedGame),
    /// Changes a player's memo, with no result.
    Remember {
        player: PlayerRef,
        game: &'static str,
        memo: MemoEdit,
    },
    Prefer(Preference),
    /// Sets the PIN, which is given sealed.
    SetPin(String),
    /// Asks for a history, and changes nothing. It takes its turn so that [`StoreEvent::History`] has every
    /// result sent before it.
    ReadHistory(PlayerRef),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoreEvent {
    /// Every player, as the store now has them. Any number of consoles may share it.
    Players(Arc<PlayerIndex>),
    Preferences(Preferences),
    PinLock(PinLock),
    History(Arc<History>),
    /// The date in the console's time zone, whenever it changes.
    Today(Option<NaiveDate>),
    /// The game with this ticket is committed, as the results with these ids.
    Saved {
        ticket: u64,
        results: Vec<i64>,
    },
    /// The game with this ticket will never be saved, because its player was deleted meanwhile.
    Dropped(u64),
    /// Why changes are not reaching the disk, or `None` once they are again.
    Problem(Option<StoreProblem>),
    /// This many backups still hold a player who has just been deleted.
    StillInBackups(usize),
    /// A damaged database was set aside.
    Recovered(RecoverySource),
    /// The database is empty, and a daily backup has what an earlier one held.
    ScoresInBackup,
}

/// What took a damaged database's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecoverySource {
    /// The database was rebuilt from its own rows, with new indexes.
    Rebuilt,
    Copy,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreProblem {
    DiskFull,
    ReadOnly,
    TooNew,
    Other,
}
