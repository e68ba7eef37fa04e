//! How a game ended.

use std::time::Duration;

use serde::Serialize;

use super::ScoreTable;
use crate::records::{Options, Outcome, Replay};
use crate::text::Text;
use crate::time::Moment;

#[derive(Clone, Default)]
pub struct GameEnd {
    pub started: Moment,
    pub at: Moment,
    pub headline: Text,
    pub detail: Text,
    /// Why the game was lost. The last screen gives this in place of the detail, unless it has better news.
    pub cause: Option<Text>,
    /// One outcome for each seat.
    pub outcomes: Vec<Outcome>,
    pub ranking: Ranking,
    /// What the last screen shows in place of the score.
    pub table: Option<ScoreTable>,
    /// How long after `at` the game keeps the screen and the B button.
    pub epilogue: Duration,
}

/// How well the players did, in terms that another game can compare. A party gives points by it.
#[derive(Clone, Default)]
pub enum Ranking {
    #[default]
    WonOrLost,
    /// The share of the answers that were right, whatever the level.
    Percent(u32),
    /// Each seat's place, from 1.
    Places(Vec<usize>),
}

pub struct FinishedPart {
    pub game: &'static str,
    pub mode: String,
    pub options: Options,
    pub ending: GameEnd,
    /// The script that plays this part alone, or `None` if the part outgrew it.
    pub replay: Option<Replay>,
    /// Whether the part is filed as a result of its own.
    pub is_filed: bool,
}

/// One seat's outcome, with no memo. This is where a game's own type of result becomes stored JSON.
pub fn outcome(score: i64, won: bool, measures: impl Serialize) -> Outcome {
    Outcome { score, won, measures: serde_json::to_value(measures).unwrap_or_default(), memo: None }
}

impl GameEnd {
    /// The first seat's score.
    pub fn score(&self) -> i64 {
        self.outcomes.first().map_or(0, |outcome| outcome.score)
    }

    pub fn percent(&self, seat: usize) -> u32 {
        match self.ranking {
            Ranking::Percent(percent) => percent,
            Ranking::WonOrLost | Ranking::Places(_) => 100 * u32::from(self.has_won(seat)),
        }
    }

    pub fn place(&self, seat: usize) -> usize {
        match &self.ranking {
            Ranking::Places(places) if seat < places.len() => places[seat],
            _ if self.has_won(seat) => 1,
            _ => self.outcomes.len(),
        }
    }

    fn has_won(&self, seat: usize) -> bool {
        self.outcomes.get(seat).is_some_and(|outcome| outcome.won)
    }
}
