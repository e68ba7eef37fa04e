//! Which games a daily session has, and how it went against the player's usual.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::measures::{median, usual_score};
use crate::games::playlist::{Part, Programme};
use crate::games::{GameEnd, GameSetup, Options, Registry, RememberedOptions, ScoreRow, ScoreTable, outcome};
use crate::records::{Name, Profile};
use crate::text::{Text, literal, text};
use crate::time::Moment;

/// No game begins after this much play. With the last one and the screens between, that makes about ten minutes.
const PLAY_TIME: Duration = Duration::from_secs(510);
/// A session ends after this many games, for a player whose every game is over in seconds.
const MAX_PARTS: usize = 12;

/// Each game, the option that sets its mode, and the modes that may be played: the first, unless the
/// player has played another more.
const GAMES: [(&str, &str, &[&str]); 4] = [
    ("nback", "mode", &["solo", "dual", "jaeggi"]),
    ("span", "direction", &["forward", "backward"]),
    ("simon", "mode", &["standard"]),
    ("memory-blink", "mode", &["G1111", "G1011", "G0111", "G0011"]),
];
/// The order of play, as indices in [`GAMES`], over and over. Only n-back has a level that moves, so it comes
/// most often.
const ORDER: [usize; 6] = [0, 1, 0, 2, 0, 3];

/// The options that a player needs in order to play at all, and that a session therefore takes from the menus.
const AIDS: [&str; 1] = ["letters"];

/// One of the games, as this player plays it.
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
    entries: [DailyGame; GAMES.len()],
    /// Today's scores in each game.
    scores: [Vec<i64>; GAMES.len()],
    played: Duration,
}

impl DailyGame {
    pub fn all_for(profile: &Profile, remembered: RememberedOptions) -> [Self; GAMES.len()] {
        GAMES.map(|(game, _, modes)| {
            let plays = |mode: &&&str| profile.tally(game, mode).map_or(0, |tally| tally.plays);
            let mode = modes.iter().rev().max_by_key(plays).copied().unwrap_or_default();
            let tally = profile.tally(game, mode);
            Self {
                mode: mode.into(),
                usual: tally.and_then(usual_score),
                best: tally.map_or(0, |tally| tally.best),
                memo: profile.memos.get(game).cloned(),
                aids: remembered(game).iter().filter(|(key, _)| AIDS.contains(key)).collect(),
            }
        })
    }
}

impl DailySession {
    pub fn new(setup: &GameSetup) -> Self {
        let entries = setup.memo.as_ref().and_then(|memo| Deserialize::deserialize(memo).ok());
        let of_newcomer = || DailyGame::all_for(&Profile::new(Name::guest()), &|_| Options::default());
        Self {
            registry: setup.games,
            entries: entries.unwrap_or_else(of_newcomer),
            scores: Default::default(),
            played: Duration::ZERO,
        }
    }

    fn parts_played(&self) -> usize {
        self.scores.iter().map(Vec::len).sum()
    }

    fn next_game(&self) -> usize {
        ORDER[self.parts_played() % ORDER.len()]
    }

    fn part(&self, place: usize) -> Option<Part> {
        let (game, key, _) = GAMES[place];
        let DailyGame { mode, best, memo, aids, .. } = &self.entries[place];
        let plain = [(key, mode.as_str())];
        let aided: Vec<_> = aids.iter().chain(plain).collect();
        // A mode that has no use for an aid refuses it.
        let part =
            Part::new(self.registry, game, &aided).or_else(|| Part::new(self.registry, game, &plain))?;
        Some(Part { memo: memo.clone(), best: *best, ..part })
    }

    fn title(&self, place: usize) -> Text {
        self.part(place).map(|part| part.game_type.about.title.clone()).unwrap_or_default()
    }

    fn todays_score(&self, place: usize) -> Option<f64> {
        median(self.scores[place].iter().map(|&score| score as f64))
    }

    /// Returns 1 or -1 if today's score is up or down on the usual by more than a tenth, or else 0.
    fn change(&self, place: usize) -> Option<i32> {
        let usual = self.entries[place].usual?;
        let gain = self.todays_score(place)? - usual;
        Some(if gain.abs() > usual.abs() / 10.0 { gain.signum() as i32 } else { 0 })
    }
}

impl Programme for DailySession {
    fn files_parts(&self) -> bool {
        true
    }

    fn next_part(&self) -> Option<Part> {
        if self.played < PLAY_TIME && self.parts_played() < MAX_PARTS {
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
        text("labelled").with("label", self.title(place)).with("value", outcome.score)
    }

    fn board(&self) -> (ScoreTable, (usize, usize)) {
        let figure = |score: f64| Text::decimal(&score.to_string());
        let rows = (0..GAMES.len()).map(|place| {
            let usual =
                self.entries[place].usual.map(|usual| text("today-usual").with("score", figure(usual)));
            ScoreRow {
                player: None,
                label: self.title(place),
                remark: usual.unwrap_or_default(),
                value: self.todays_score(place).map_or(literal("-"), figure),
                has_star: self.change(place) == Some(1),
            }
        });
        (ScoreTable(rows.collect()), (self.played.as_secs() as usize, PLAY_TIME.as_secs() as usize))
    }

    fn score(&self) -> i64 {
        self.parts_played() as i64
    }

    fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        let changes: Vec<_> = (0..GAMES.len()).filter_map(|place| self.change(place)).collect();
        let verdict = match changes.iter().sum::<i32>() {
            _ if changes.is_empty() => "today-first",
            1.. => "today-above",
            0 => "today-as-usual",
            _ => "today-below",
        };
        let games = GAMES.iter().zip(&self.entries).zip(&self.scores).map(|(((game, ..), entry), scores)| {
            GameMeasures { game, mode: &entry.mode, scores, usual: entry.usual }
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
        self.scores = Default::default();
        self.played = Duration::ZERO;
    }
}
