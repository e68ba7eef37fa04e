//! A player, and how to refer to one.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{MemoEdit, Name};

/// A player's number in the database. The first is 1, so 0 is nobody's.
pub type Row = i64;

/// What the store knows a player by. A rename keeps it, and nobody else is ever given it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerId {
    /// The database that gave this id. Restoring another console's backup brings another database.
    pub database: u64,
    pub row: Row,
}

/// Refers to a player by id. The name serves only where there is no id that the database knows:
/// for a guest, for somebody who has just been added, and after a restore from another console.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRef {
    pub id: Option<PlayerId>,
    pub name: Name,
}

impl PlayerRef {
    pub fn guest() -> Self {
        Name::guest().into()
    }

    pub fn is_guest(&self) -> bool {
        self.name.is_guest()
    }

    /// The player's row. It is 0 for a guest, and for a player whom the store has yet to take.
    pub fn row(&self) -> Row {
        self.id.map_or(0, |id| id.row)
    }

    /// The player's row, if the id is of this database.
    pub fn row_in(&self, database: u64) -> Option<i64> {
        self.id.filter(|id| id.database == database).map(|id| id.row)
    }
}

impl From<Name> for PlayerRef {
    fn from(name: Name) -> Self {
        Self { id: None, name }
    }
}

/// A player, with just enough of their history for the menus.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// The player's id, or `None` until the store has taken the player.
    pub id: Option<PlayerId>,
    pub name: Name,
    /// Whether the player has a group or a school's id.
    pub is_pupil: bool,
    /// The player's tallies by game, then by mode.
    pub tallies: BTreeMap<String, BTreeMap<String, Tally>>,
    /// Whatever each game carries from one sitting to the next.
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
    /// The number of recent scores kept: as many as the OLED has room to chart.
    pub const MAX_RECENT_RESULTS: usize = 20;

    fn count(&mut self, outcome: &Outcome) {
        self.best = if self.plays == 0 { outcome.score } else { self.best.max(outcome.score) };
        self.wins += i64::from(outcome.won);
        self.plays += 1;
        self.recent.drain(..self.recent.len().saturating_sub(Self::MAX_RECENT_RESULTS - 1));
        self.recent.push(outcome.score);
    }
}

impl Profile {
    /// A memo that must be this player's alone. A guest has none, since the last guest may have been anybody.
    pub fn personal_memo(&self, game: &str) -> Option<&Value> {
        if self.name.is_guest() { None } else { self.memos.get(game) }
    }

    pub fn new(name: Name) -> Self {
        Self { id: None, name, is_pupil: false, tallies: BTreeMap::new(), memos: BTreeMap::new() }
    }

    pub fn reference(&self) -> PlayerRef {
        PlayerRef { id: self.id, name: self.name.clone() }
    }

    /// The player's row. It is 0 for a guest, and for a player whom the store has yet to take.
    pub fn row(&self) -> Row {
        self.id.map_or(0, |id| id.row)
    }

    pub fn count(&mut self, game: &str, mode: &str, outcome: &Outcome) {
        self.tally_mut(game, mode).count(outcome);
        if let Some(memo) = &outcome.memo {
            self.edit_memo(game, memo);
        }
    }

    pub fn edit_memo(&mut self, game: &str, edit: &MemoEdit) {
        self.memos.insert(game.to_owned(), edit.applied_to(self.memos.get(game)));
    }

    pub fn tally(&self, game: &str, mode: &str) -> Option<&Tally> {
        self.tallies.get(game)?.get(mode)
    }

    /// The modes in which the player has a result.
    pub fn modes(&self, game: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.tallies.get(game).into_iter().flat_map(|modes| modes.keys().map(String::as_str))
    }

    pub fn tally_mut(&mut self, game: &str, mode: &str) -> &mut Tally {
        self.tallies.entry(game.to_owned()).or_default().entry(mode.to_owned()).or_default()
    }
}

/// How a game went for one player, in the game's own terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub score: i64,
    pub won: bool,
    pub measures: Value,
    pub memo: Option<MemoEdit>,
}
