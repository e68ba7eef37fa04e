//! The party of turns at the memory games: what is played, and what it is worth.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Mode;
use super::scorebook::Scorebook;
use crate::games::measures::usual_score;
use crate::games::playlist::{Part, PartPlayers, Programme};
use crate::games::seating::seat_name;
use crate::games::{GameEnd, GameSetup, Options, Registry, ScoreTable};
use crate::records::Profile;
use crate::text::{Text, text};
use crate::time::Moment;

/// What a turn is worth, whatever its level.
const TURN_POINTS: i64 = 100;
/// The knockout is at nobody's own level, so it is worth less.
const KNOCKOUT_POINTS: i64 = 50;
/// The game whose own memo has each player's level.
const ADAPTIVE_GAME: &str = "nback";

/// A game that grows until its player fails, and so can be played to a goal.
struct GoalGame {
    game: &'static str,
    /// The key and the value of the option that sets its mode.
    option: (&'static str, &'static str),
    /// The goal of somebody who has never played the game, and the highest goal that keeps a turn short.
    first_goal: i64,
    top_goal: i64,
}

const GOAL_GAMES: [GoalGame; 3] = [
    GoalGame { game: "simon", option: ("mode", "standard"), first_goal: 5, top_goal: 10 },
    GoalGame { game: "memory-blink", option: ("mode", "G1111"), first_goal: 5, top_goal: 12 },
    GoalGame { game: "span", option: ("direction", "forward"), first_goal: 4, top_goal: 8 },
];

/// One player's own levels.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Levels {
    /// `usual` and `best` have the player's score in each of the goal games.
    usual: [Option<f64>; 3],
    best: [i64; 3],
    adaptive_memo: Option<Value>,
    adaptive_best: i64,
}

#[derive(Clone, Copy)]
enum Round {
    /// A goal game, by its index in [`GOAL_GAMES`].
    Goal(usize),
    Adaptive,
}

pub struct PartyOfTurns {
    book: Scorebook,
    levels: Vec<Levels>,
    mode: Mode,
    games: Registry,
    random: fastrand::Rng,
    /// The rounds in which everybody has a turn. The knockout follows them, and settles a tie.
    rounds: Vec<Round>,
}

impl Levels {
    pub fn of(profile: &Profile) -> Self {
        let tallies =
            GOAL_GAMES.each_ref().map(|goal_game| profile.tally(goal_game.game, goal_game.option.1));
        Self {
            usual: tallies.map(|tally| usual_score(tally?)),
            best: tallies.map(|tally| tally.map_or(0, |tally| tally.best)),
            adaptive_memo: profile.memos.get(ADAPTIVE_GAME).cloned(),
            adaptive_best: profile.tally(ADAPTIVE_GAME, "solo").map_or(0, |tally| tally.best),
        }
    }

    /// Returns the player's goal in a goal game, which is one more than they usually reach.
    fn goal(&self, place: usize) -> i64 {
        let GoalGame { first_goal, top_goal, .. } = GOAL_GAMES[place];
        self.usual[place].map_or(first_goal, |usual| (usual + 1.0).clamp(2.0, top_goal as f64) as i64)
    }
}

impl PartyOfTurns {
    pub fn new(mode: Mode, setup: &GameSetup) -> Self {
        let mut levels = setup.memo.as_ref().and_then(|memo| Vec::deserialize(memo).ok()).unwrap_or_default();
        levels.resize(setup.players.len(), Levels::default());
        let mut party = Self {
            book: Scorebook::new(setup.players.clone()),
            levels,
            mode,
            games: setup.games,
            random: fastrand::Rng::with_seed(setup.seed),
            rounds: Vec::new(),
        };
        party.restart();
        party
    }

    fn turn(&self, round: Round, seat: usize) -> Option<Part> {
        let levels = &self.levels[seat];
        let (part, best, goal) = match round {
            Round::Goal(place) => {
                let GoalGame { game, option, .. } = GOAL_GAMES[place];
                (Part::new(self.games, game, &[option])?, levels.best[place], Some(levels.goal(place)))
            }
            Round::Adaptive => {
                let part = Part::new(self.games, ADAPTIVE_GAME, &[("mode", "solo")])?;
                (Part { memo: levels.adaptive_memo.clone(), ..part }, levels.adaptive_best, None)
            }
        };
        let caption = goal.map_or(text("party-turn"), |goal| text("party-turn-with-goal").with("goal", goal));
        let caption = caption
            .with("name", seat_name(&self.book.players, seat))
            .with("game", part.game_type.about.title.clone());
        Some(Part { players: PartPlayers::Turn(seat), best, goal, caption, ..part })
    }
}

impl Programme for PartyOfTurns {
    /// A turn that was stopped at its goal is no measure of its player.
    fn files_parts(&self) -> bool {
        false
    }

    fn next_part(&self) -> Option<Part> {
        let (count, played) = (self.book.players.len(), self.book.parts_played());
        match self.rounds.get(played / count) {
            Some(&round) => self.turn(round, played % count),
            None if self.book.tie_break.is_empty() => Part::new(
                self.games,
                "simon",
                &[("mode", "knockout"), (Options::PLAYERS, &count.to_string())],
            ),
            None => None,
        }
    }

    fn record(&mut self, ending: &GameEnd) -> Text {
        let Some(part) = self.next_part() else { return Text::EMPTY };
        let count = self.book.players.len();
        let PartPlayers::Turn(seat) = part.players else {
            self.book.tie_break = (0..count).map(|seat| ending.place(seat)).collect();
            self.book.record(&part, ending, |seat, _| {
                KNOCKOUT_POINTS * count.saturating_sub(ending.place(seat)) as i64 / (count as i64 - 1).max(1)
            });
            return ending.headline.clone();
        };
        self.book.record(&part, ending, |_, outcome| match part.goal {
            Some(goal) => TURN_POINTS * outcome.score.min(goal) / goal,
            None => TURN_POINTS * i64::from(ending.percent(0)) / 100,
        });
        match self.book.latest_points(seat) {
            Some(points) if points < TURN_POINTS || part.goal.is_none() => {
                text("party-points").with("count", points)
            }
            _ => ending.headline.clone(),
        }
    }

    fn board(&self) -> (ScoreTable, (usize, usize)) {
        (self.book.table(), (self.book.parts_played(), self.book.players.len() * self.rounds.len() + 1))
    }

    fn score(&self) -> i64 {
        self.book.points(0)
    }

    fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        self.book.ending(started, at)
    }

    fn restart(&mut self) {
        self.rounds = (0..GOAL_GAMES.len()).map(Round::Goal).collect();
        self.random.shuffle(&mut self.rounds);
        if self.mode == Mode::Short {
            self.rounds.truncate(1);
        }
        self.rounds.insert(1, Round::Adaptive);
        self.book = Scorebook::new(self.book.players.clone());
    }
}
