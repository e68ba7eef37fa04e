//! Which games a daily session has, and how it went against the player's usual.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::games::measures::{median, usual_score};
use crate::games::playlist::{Part, Programme};
use crate::games::{
    GameEnd, GameSetup, LuaEntry, Options, Registry, RememberedOptions, ScoreRow, ScoreTable, outcome, quick,
};
use crate::records::{Name, Profile};
use crate::text::{Text, literal, text};
use crate::time::Moment;

/// No game begins after this much play. With the last one and the screens between, that makes about ten minutes.
const PLAY_TIME: Duration = Duration::from_secs(510);
/// A session ends after this many rounds of its order, for a player whose every game is over in seconds.
const MAX_ROUNDS: usize = 2;

/// Each game, the option that sets its mode, and the modes that may be played: the first, unless the
/// player has played another more.
const GAMES: [(&str, &str, &[&str]); 4] = [
    ("nback", "mode", &["solo", "dual", "jaeggi"]),
    ("span", "direction", &["forward", "backward"]),
    ("simon", "mode", &["standard"]),
    ("memory-blink", "mode", &["G1111", "G1011", "G0111", "G0011"]),
];
/// The order of play, as rows of the scoreboard, over and over. N-back is the first, and comes most often.
const ORDER: [usize; 8] = [0, 3, 1, 3, 0, 3, 2, 3];
/// The order where the memo has no quick games, as in a stored replay. Each of [`GAMES`] then has a row.
const ORDER_WITHOUT_QUICK_GAMES: [usize; 6] = [0, 1, 0, 2, 0, 3];

/// The options that a player needs in order to play at all, and that a session therefore takes from the menus.
const AIDS: [&str; 1] = ["letters"];

/// One of the games, as this player plays it. A memo lists those of [`GAMES`], and then the quick games.
#[derive(Serialize, Deserialize)]
pub struct DailyGame {
    mode: String,
    usual: Option<f64>,
    best: i64,
    /// The player's memo for this game.
    memo: Option<Value>,
    /// Those of the [`AIDS`] that have been chosen for this game.
    #[serde(default)]
    aids: Options,
}

#[derive(Serialize)]
struct Measures<'a> {
    games: Vec<GameMeasures<'a>>,
}

#[derive(Serialize)]
struct GameMeasures<'a> {
    game: &'static str,
    mode: &'a str,
    scores: &'a [i64],
    usual: Option<f64>,
}

pub struct DailySession {
    registry: Registry,
    entries: Vec<DailyGame>,
    /// The games of each row of the scoreboard, by their places in `entries`. They take the row's turns in order.
    rows: [Vec<usize>; 4],
    order: &'static [usize],
    /// Today's scores in each of the entries.
    scores: Vec<Vec<i64>>,
    played: Duration,
}

impl DailyGame {
    pub fn all_for(profile: &Profile, remembered: RememberedOptions) -> Vec<Self> {
        let entry = |game, mode: &str, memo, aids| {
            let tally = profile.tally(game, mode);
            Self {
                mode: mode.into(),
                usual: tally.and_then(usual_score),
                best: tally.map_or(0, |tally| tally.best),
                memo,
                aids,
            }
        };
        let memory_games = GAMES.map(|(game, _, modes)| {
            let plays = |mode: &&&str| profile.tally(game, mode).map_or(0, |tally| tally.plays);
            let mode = modes.iter().rev().max_by_key(plays).copied().unwrap_or_default();
            let aids = remembered(game).iter().filter(|(key, _)| AIDS.contains(key)).collect();
            entry(game, mode, profile.memos.get(game).cloned(), aids)
        });
        let levels = quick::memo(&[profile]);
        let quick_games = quick::SOURCES.map(|(name, _)| {
            entry(quick::NAME, name, Some(json!([{ name: levels[0][name] }])), Options::default())
        });
        memory_games.into_iter().chain(quick_games).collect()
    }
}

/// The name of the game at a place in a memo, and the key of the option that sets its mode.
fn game_at(place: usize) -> (&'static str, &'static str) {
    GAMES.get(place).map_or((quick::NAME, quick::GAME), |&(game, key, _)| (game, key))
}

impl DailySession {
    /// Each session has n-back, two of the other memory games and a few quick games, drawn by its seed.
    pub fn new(setup: &GameSetup) -> Self {
        let entries = setup.memo.as_ref().and_then(|memo| Vec::deserialize(memo).ok());
        let of_newcomer = || DailyGame::all_for(&Profile::new(Name::guest()), &|_| Options::default());
        let entries = entries.filter(|entries| entries.len() >= GAMES.len()).unwrap_or_else(of_newcomer);
        let mut random = fastrand::Rng::with_seed(!setup.seed);
        let mut shuffled = |places: Range<usize>| {
            let mut places: Vec<_> = places.collect();
            random.shuffle(&mut places);
            places
        };
        let (others, quick_games) = (shuffled(1..GAMES.len()), shuffled(GAMES.len()..entries.len()));
        let (rows, order) = if quick_games.is_empty() || setup.games.find(quick::NAME).is_err() {
            ([0, 1, 2, 3].map(|place| vec![place]), &ORDER_WITHOUT_QUICK_GAMES[..])
        } else {
            ([vec![0], vec![others[0]], vec![others[1]], quick_games], &ORDER[..])
        };
        Self {
            registry: setup.games,
            scores: vec![Vec::new(); entries.len()],
            entries,
            rows,
            order,
            played: Duration::ZERO,
        }
    }

    fn parts_played(&self) -> usize {
        self.scores.iter().map(Vec::len).sum()
    }

    /// The row's game that has been played least.
    fn next_game(&self) -> usize {
        let row = &self.rows[self.order[self.parts_played() % self.order.len()]];
        row.iter().copied().min_by_key(|&place| self.scores[place].len()).unwrap_or(0)
    }

    fn part(&self, place: usize) -> Option<Part> {
        let (game, key) = game_at(place);
        let DailyGame { mode, best, memo, aids, .. } = &self.entries[place];
        let plain = [(key, mode.as_str())];
        let aided: Vec<_> = aids.iter().chain(plain).collect();
        // A mode that has no use for an aid refuses it.
        let part =
            Part::new(self.registry, game, &aided).or_else(|| Part::new(self.registry, game, &plain))?;
        Some(Part { memo: memo.clone(), best: *best, ..part })
    }

    fn title(&self, place: usize) -> Text {
        self.registry.find(game_at(place).0).map(|game| game.about.title.clone()).unwrap_or_default()
    }

    /// The row's games that have been played today, or all of them until one has.
    fn shown_games(&self, row: usize) -> impl Iterator<Item = usize> {
        let is_played = |&place: &usize| !self.scores[place].is_empty();
        let has_begun = self.rows[row].iter().any(is_played);
        self.rows[row].iter().copied().filter(move |place| !has_begun || is_played(place))
    }

    fn todays_score(&self, row: usize) -> Option<f64> {
        median(self.shown_games(row).flat_map(|place| &self.scores[place]).map(|&score| score as f64))
    }

    /// A row has a usual score only if each of its games has, so that like is compared with like.
    fn usual(&self, row: usize) -> Option<f64> {
        median(self.shown_games(row).map(|place| self.entries[place].usual).collect::<Option<Vec<_>>>()?)
    }

    /// Returns 1 or -1 if today's score is up or down on the usual by more than a tenth, or else 0.
    fn change(&self, row: usize) -> Option<i32> {
        let usual = self.usual(row)?;
        let gain = self.todays_score(row)? - usual;
        Some(if gain.abs() > usual.abs() / 10.0 { gain.signum() as i32 } else { 0 })
    }
}

impl Programme for DailySession {
    fn files_parts(&self) -> bool {
        true
    }

    fn next_part(&self) -> Option<Part> {
        if self.played < PLAY_TIME && self.parts_played() < MAX_ROUNDS * self.order.len() {
            self.part(self.next_game())
        } else {
            None
        }
    }

    fn record(&mut self, ending: &GameEnd) -> Text {
        let place = self.next_game();
        let Some(outcome) = ending.outcomes.first() else { return Text::EMPTY };
        let entry = &mut self.entries[place];
        entry.best = entry.best.max(outcome.score);
        if let Some(edit) = &outcome.memo {
            entry.memo = Some(edit.applied_to(entry.memo.as_ref()));
        }
        self.scores[place].push(outcome.score);
        self.played += ending.at - ending.started;
        let quick_game = quick::find(&self.entries[place].mode).filter(|_| place >= GAMES.len());
        let title = quick_game.map_or_else(|| self.title(place), LuaEntry::translated_title);
        text("labelled").with("label", title).with("value", outcome.score)
    }

    fn board(&self) -> (ScoreTable, (usize, usize)) {
        let figure = |score: f64| Text::decimal(&score.to_string());
        let rows = (0..self.rows.len()).map(|row| {
            let usual = self.usual(row).map(|usual| text("today-usual").with("score", figure(usual)));
            ScoreRow {
                player: None,
                label: self.title(self.rows[row][0]),
                remark: usual.unwrap_or_default(),
                value: self.todays_score(row).map_or(literal("-"), figure),
                has_star: self.change(row) == Some(1),
            }
        });
        (ScoreTable(rows.collect()), (self.played.as_secs() as usize, PLAY_TIME.as_secs() as usize))
    }

    fn score(&self) -> i64 {
        self.parts_played() as i64
    }

    fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        let changes: Vec<_> = (0..self.rows.len()).filter_map(|row| self.change(row)).collect();
        let verdict = match changes.iter().sum::<i32>() {
            _ if changes.is_empty() => "today-first",
            1.. => "today-above",
            0 => "today-as-usual",
            _ => "today-below",
        };
        let games = (0..self.rows.len()).flat_map(|row| self.shown_games(row)).map(|place| {
            let DailyGame { mode, usual, .. } = &self.entries[place];
            GameMeasures { game: game_at(place).0, mode, scores: &self.scores[place], usual: *usual }
        });
        let measures = Measures { games: games.collect() };
        GameEnd {
            started,
            at,
            headline: text("today-done"),
            detail: text(verdict),
            outcomes: vec![outcome(self.score(), true, measures)],
            ..GameEnd::default()
        }
    }

    fn restart(&mut self) {
        self.scores.fill(Vec::new());
        self.played = Duration::ZERO;
    }
}
