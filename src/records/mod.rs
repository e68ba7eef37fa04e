//! What is remembered, as plain values. The console sends [`Change`]s and the store answers with
//! [`StoreEvent`]s; neither knows the other.

mod name;
mod pin;
mod player_index;
mod replay;

use std::collections::BTreeMap;
use std::time::Duration;

pub use name::{Name, NameError};
pub use pin::{Pin, PinError, PinTries};
pub use player_index::PlayerIndex;
pub use replay::{GameInput, Replay, ReplayEntry};
use serde_json::Value;

/// A player, with just enough of their history for the menus.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// `None` until the store has taken the player.
    pub id: Option<i64>,
    pub name: Name,
    /// By game, then by mode.
    pub tallies: BTreeMap<String, BTreeMap<String, Tally>>,
    /// By game: whatever that game carries from one sitting to the next.
    pub memos: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub best: i64,
    pub wins: i64,
    pub plays: i64,
    /// The latest scores, oldest first.
    pub recent: Vec<i64>,
}

impl Tally {
    /// As many as the OLED has room to chart.
    pub const MOST_RECENT: usize = 20;

    pub fn count(&mut self, outcome: &Outcome) {
        self.best = if self.plays == 0 { outcome.score } else { self.best.max(outcome.score) };
        (self.wins, self.plays) = (self.wins + i64::from(outcome.won), self.plays + 1);
        self.recent.drain(..self.recent.len().saturating_sub(Self::MOST_RECENT - 1));
        self.recent.push(outcome.score);
    }
}

impl Profile {
    pub fn new(name: Name) -> Self {
        Self { id: None, name, tallies: BTreeMap::new(), memos: BTreeMap::new() }
    }

    pub fn tally(&self, game: &str, mode: &str) -> Option<&Tally> {
        self.tallies.get(game)?.get(mode)
    }

    /// Those in which they have a result.
    pub fn modes(&self, game: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.tallies.get(game).into_iter().flat_map(|modes| modes.keys().map(String::as_str))
    }

    pub fn tally_mut(&mut self, game: &str, mode: &str) -> &mut Tally {
        self.tallies.entry(game.to_owned()).or_default().entry(mode.to_owned()).or_default()
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    /// Comes back in [`StoreEvent::Saved`].
    pub ticket: u64,
    pub game: &'static str,
    pub mode: String,
    /// Time in play, without pauses.
    pub duration: Duration,
    pub rows: Vec<PlayerResult>,
    /// `None` if the sitting outgrew it.
    pub replay: Option<Replay>,
}

/// One player's part in a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerResult {
    /// Finds the player even if they were renamed from the command line in mid-game.
    pub player_id: Option<i64>,
    pub player: Name,
    pub source: &'static str,
    /// Whether any of their presses came by radio.
    pub is_wireless: bool,
    pub outcome: Outcome,
}

/// How a game went for one player, in the game's own terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub score: i64,
    pub won: bool,
    pub measures: Value,
    pub memo: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    AddPlayer(Name),
    RenamePlayer { from: Name, to: Name },
    RemovePlayer(Name),
    Finish(FinishedGame),
    Prefer { key: String, value: String },
}

impl Change {
    /// The preference that holds the name of whoever sat in a seat last.
    pub fn seat_key(seat: usize) -> String {
        format!("seat.{}", seat + 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoreEvent {
    /// Every player, as the store now has them.
    Players(PlayerIndex),
    Preferences(BTreeMap<String, String>),
    /// The game with this ticket is committed.
    Saved(u64),
    /// The game with this ticket will never be: its player was deleted meanwhile.
    Dropped(u64),
    /// Why changes are not reaching the disk, or `None` once they are again.
    Trouble(Option<StoreProblem>),
    /// This many backups still hold a player who has just been deleted.
    StillInBackups(usize),
    /// A damaged database was set aside.
    Recovered {
        from_copy: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreProblem {
    DiskFull,
    ReadOnly,
    TooNew,
    Other,
}
