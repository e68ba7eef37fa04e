//! What a playlist plays. It knows the games only as the registry does, by their names and their options.

use serde_json::Value;

use crate::games::{Catalog, Circumstances, GameEnd, GameType, Options, Registry, ScoreTable};
use crate::text::{Text, text};
use crate::time::Moment;

/// What to play, and what to make of the results.
pub trait Programme: Send {
    /// Whether each part is also filed as a result of its own game.
    fn files_parts(&self) -> bool;

    /// Returns `None` once the programme is over.
    fn next_part(&self) -> Option<Part>;

    /// Takes the ending of the part that [`Self::next_part`] gave. Returns the scoreboard's headline.
    fn record(&mut self, ending: &GameEnd) -> Text;

    /// Returns the scoreboard, and how far the programme has come: so many out of so many.
    fn board(&self) -> (ScoreTable, (usize, usize));

    fn score(&self) -> i64;

    fn ending(&self, started: Moment, at: Moment) -> GameEnd;

    /// Forgets the results, for another go.
    fn restart(&mut self);
}

pub struct Part {
    pub game_type: &'static GameType,
    pub options: Options,
    /// Whose turn it is, unless it is everybody's.
    pub seat: Option<usize>,
    pub memo: Option<Value>,
    /// The score to beat.
    pub best: i64,
    /// The score at which the part is stopped.
    pub goal: Option<i64>,
    /// What the scoreboard says of the part beforehand.
    pub caption: Text,
}

impl Part {
    /// Returns `None` if there is no such game, or it has no such options.
    pub fn new(games: Registry, game: &str, options: &[(&str, &str)]) -> Option<Self> {
        let game_type = games.find(game).ok()?;
        let options = game_type.complete(&options.iter().copied().collect(), &Catalog::default()).ok()?;
        let mode = game_type.mode_name(&game_type.mode(&options, Circumstances::default()));
        let caption = text("list").with("list", game_type.about.title.clone()).with("next", mode);
        Some(Self { game_type, options, seat: None, memo: None, best: 0, goal: None, caption })
    }

    pub fn mode(&self) -> String {
        self.game_type.mode(&self.options, Circumstances { memo: self.memo.as_ref(), reading: None })
    }
}
