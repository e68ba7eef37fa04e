//! What a playlist plays. It knows the games only as the registry does, by their names and their options.

use std::time::Duration;

use serde_json::Value;

use crate::games::{Catalog, Circumstances, GameEnd, GameType, MemoEdit, Options, Registry, ScoreTable};
use crate::text::{Text, text};
use crate::time::Moment;

/// What to play, and what to make of the results.
pub trait Programme: Send {
    /// Whether each part is also filed as a result of its own game.
    fn files_parts(&self) -> bool;

    /// Takes a change that a part has made to a player's memo, and returns whether it is also to be stored.
    fn remember(&mut self, _seat: usize, _edit: &MemoEdit) -> bool {
        self.files_parts()
    }

    /// Whether the programme is for players with a controller each, and has another form for those without.
    fn can_be_shared(&self) -> bool {
        false
    }

    /// Changes to that other form, until the next restart.
    fn share(&mut self) {}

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
    pub players: PartPlayers,
    pub memo: Option<Value>,
    /// The score to beat.
    pub best: i64,
    /// The score at which the part is stopped.
    pub goal: Option<i64>,
    /// What the scoreboard says of the part beforehand.
    pub caption: Text,
    /// Whether the scoreboard shows how the part is played, so that the part needs no screen of its own for that.
    pub is_introduced: bool,
    /// How long the scoreboard stays before the part begins by itself.
    pub begins_after: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PartPlayers {
    Everybody,
    Turn(usize),
    /// The first of these seats has A, and the second has B.
    Race([usize; 2]),
}

impl PartPlayers {
    /// The playlist's seats that play, in the order of the part's own.
    pub fn seats(self, count: usize) -> Vec<usize> {
        match self {
            Self::Everybody => (0..count).collect(),
            Self::Turn(seat) => vec![seat],
            Self::Race(seats) => seats.into(),
        }
    }
}

impl Part {
    /// Returns `None` if there is no such game, or it has no such options.
    pub fn new(games: Registry, game: &str, options: &[(&str, &str)]) -> Option<Self> {
        let game_type = games.find(game).ok()?;
        let options = game_type.complete(&options.iter().copied().collect(), &Catalog::default()).ok()?;
        let mode = game_type.mode_name(&game_type.mode(&options, Circumstances::default()));
        let caption = text("list").with("list", game_type.about.title.clone()).with("next", mode);
        Some(Self {
            game_type,
            options,
            players: PartPlayers::Everybody,
            memo: None,
            best: 0,
            goal: None,
            caption,
            is_introduced: false,
            begins_after: None,
        })
    }

    pub fn mode(&self) -> String {
        self.game_type.mode(&self.options, Circumstances { memo: self.memo.as_ref(), reading: None })
    }
}
