//! What is played at a party, and what it is worth.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::measures::usual_score;
use crate::games::playlist::{Part, Programme};
use crate::games::seating::seat_name;
use crate::games::{GameEnd, GameSetup, Options, Registry, ScoreRow, ScoreTable, outcome};
use crate::option_enum;
use crate::records::{Name, Profile};
use crate::text::{Text, literal, text};
use crate::time::Moment;

/// What a turn is worth, whatever its level.
const TURN_POINTS: i64 = 100;
/// The knockout is at nobody's own level, so it is worth less.
const KNOCKOUT_POINTS: i64 = 50;
/// The game whose own memo has each player's level.
const ADAPTIVE_GAME: &str = "nback";

option_enum! {
    pub enum Length {
        Short = ("short", text("party-short"), text("party-short-hint")),
        Long = ("long", text("party-long"), text("party-long-hint")),
    }
}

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

pub struct Party {
    players: Vec<Name>,
    levels: Vec<Levels>,
    length: Length,
    games: Registry,
    random: fastrand::Rng,
    /// The rounds in which everybody has a turn. The knockout follows them.
    rounds: Vec<Round>,
    /// The turns that each player has taken.
    turns: Vec<Vec<Turn>>,
    /// Each player's place in the knockout, once it has been played.
    places: Vec<usize>,
}

#[derive(Serialize)]
struct Measures<'a> {
    players: usize,
    trials: Vec<TimedTurn<'a>>,
}

#[derive(Serialize)]
struct TimedTurn<'a> {
    #[serde(flatten)]
    turn: &'a Turn,
    /// When the turn began, from the start of the party and without pauses.
    onset_ms: u64,
}

#[derive(Serialize)]
struct Turn {
    part: &'static str,
    goal: Option<i64>,
    part_score: i64,
    points: i64,
    part_mode: String,
    /// The part's place among all the party's, from 1.
    part_number: usize,
    /// The level of a turn at the adaptive game.
    n: Option<u64>,
    #[serde(skip)]
    started: Moment,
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

impl Party {
    pub fn new(length: Length, setup: &GameSetup) -> Self {
        let mut levels = setup.memo.as_ref().and_then(|memo| Vec::deserialize(memo).ok()).unwrap_or_default();
        levels.resize(setup.players.len(), Levels::default());
        let mut party = Self {
            players: setup.players.clone(),
            levels,
            length,
            games: setup.games,
            random: fastrand::Rng::with_seed(setup.seed),
            rounds: Vec::new(),
            turns: Vec::new(),
            places: Vec::new(),
        };
        party.restart();
        party
    }

    fn turns_taken(&self) -> usize {
        self.turns.iter().map(Vec::len).sum()
    }

    fn points(&self, seat: usize) -> i64 {
        self.turns[seat].iter().map(|turn| turn.points).sum()
    }

    /// Whether this seat has scored, and nobody is ahead of it. The knockout settles a tie on points.
    fn is_leading(&self, seat: usize) -> bool {
        let rank = |seat: usize| (self.points(seat), Reverse(self.places.get(seat)));
        self.points(seat) > 0 && (0..self.players.len()).all(|other| rank(other) <= rank(seat))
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
            .with("name", seat_name(&self.players, seat))
            .with("game", part.game_type.about.title.clone());
        Some(Part { seat: Some(seat), best, goal, caption, ..part })
    }
}

impl Programme for Party {
    /// A turn that was stopped at its goal is no measure of its player.
    fn files_parts(&self) -> bool {
        false
    }

    fn next_part(&self) -> Option<Part> {
        let count = self.players.len();
        match self.rounds.get(self.turns_taken() / count) {
            Some(&round) => self.turn(round, self.turns_taken() % count),
            None if self.places.is_empty() => Part::new(
                self.games,
                "simon",
                &[("mode", "knockout"), (Options::PLAYERS, &count.to_string())],
            ),
            None => None,
        }
    }

    fn record(&mut self, ending: &GameEnd) -> Text {
        let Some(part) = self.next_part() else { return Text::EMPTY };
        let Part { game_type, seat, goal, .. } = part;
        let part_number = self.turns_taken() + 1;
        let last_place = self.players.len();
        let turns = self.turns.iter_mut().skip(seat.unwrap_or(0));
        for (seat_in_part, (turns, outcome)) in turns.zip(&ending.outcomes).enumerate() {
            let points = match (seat, goal) {
                (Some(_), Some(goal)) => TURN_POINTS * outcome.score.min(goal) / goal,
                (Some(_), None) => i64::from(ending.percent(seat_in_part)) * TURN_POINTS / 100,
                (None, _) => {
                    let place = ending.place(seat_in_part);
                    self.places.push(place);
                    KNOCKOUT_POINTS * last_place.saturating_sub(place) as i64 / (last_place as i64 - 1).max(1)
                }
            };
            turns.push(Turn {
                part: game_type.about.name,
                goal,
                part_score: outcome.score,
                points,
                part_mode: part.mode(),
                part_number,
                n: outcome.measures["level"].as_u64(),
                started: ending.started,
            });
        }
        match seat.and_then(|seat| self.turns[seat].last()) {
            Some(turn) if turn.points < TURN_POINTS || goal.is_none() => {
                text("party-points").with("count", turn.points)
            }
            _ => ending.headline.clone(),
        }
    }

    fn board(&self) -> (ScoreTable, (usize, usize)) {
        let count = self.players.len();
        let has_just_played =
            |seat: usize| !self.places.is_empty() || (seat + 1) % count == self.turns_taken() % count;
        let rows = self.players.iter().enumerate().map(|(seat, player)| {
            let latest = if has_just_played(seat) { self.turns[seat].last() } else { None };
            ScoreRow {
                player: Some(player.clone()),
                label: seat_name(&self.players, seat),
                remark: latest.map_or(Text::EMPTY, |turn| literal(format_args!("+{}", turn.points))),
                value: literal(self.points(seat)),
                has_star: self.is_leading(seat),
            }
        });
        (ScoreTable(rows.collect()), (self.turns_taken(), count * (self.rounds.len() + 1)))
    }

    fn score(&self) -> i64 {
        self.points(0)
    }

    fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        let seats = 0..self.players.len();
        let headline = match seats.clone().filter(|&seat| self.is_leading(seat)).collect::<Vec<_>>()[..] {
            [] => text("nobody-played"),
            [winner] => text("duel-winner").with("name", seat_name(&self.players, winner)),
            _ => text("group-shared-win"),
        };
        let outcomes = seats.map(|seat| {
            let turns = self.turns[seat].iter();
            let trials =
                turns.map(|turn| TimedTurn { turn, onset_ms: (turn.started - started).as_millis() as u64 });
            let measures = Measures { players: self.players.len(), trials: trials.collect() };
            outcome(self.points(seat), self.is_leading(seat), measures)
        });
        GameEnd { started, at, headline, outcomes: outcomes.collect(), ..GameEnd::default() }
    }

    fn restart(&mut self) {
        self.rounds = (0..GOAL_GAMES.len()).map(Round::Goal).collect();
        self.random.shuffle(&mut self.rounds);
        if self.length == Length::Short {
            self.rounds.truncate(1);
        }
        self.rounds.insert(1, Round::Adaptive);
        self.turns = self.players.iter().map(|_| Vec::new()).collect();
        self.places.clear();
    }
}
