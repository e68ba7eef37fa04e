//! What a game's stored results say about a player, for charts and exports.

use std::fmt::Display;
use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::records::Tally;
use crate::text::{Text, text};

/// How to read a game's stored results. Each reader must take a result from any release.
pub struct ResultFormat {
    /// What is charted and exported of a result.
    pub measures: Vec<Measure>,
    /// What made a game easier or harder besides its options, which are exported anyway. Each has its column,
    /// and a JSON pointer into the measures. One that has an option's key says what came of that option.
    pub conditions: &'static [(&'static str, &'static str)],
    /// The keys of the game's [`Trial`]s.
    pub trial_columns: &'static [&'static str],
    /// Finds the trials in a result's measures.
    pub trials: fn(&Value) -> Vec<Trial>,
    /// The trial column that has each second's attention in percent, if the game follows attention. Only such
    /// a game's results get a timeline, and are uploaded for analysis.
    pub attention_column: Option<&'static str>,
    /// Finds the level and the reaction times in a result's measures, if the game is played at a level.
    pub level_round: Option<fn(&Value) -> Option<LevelRound>>,
}

impl ResultFormat {
    pub const SCORE_ONLY: Self = Self {
        measures: Vec::new(),
        conditions: &[],
        trial_columns: &[],
        trials: |measures| Vec::deserialize(&measures["trials"]).unwrap_or_default(),
        attention_column: None,
        level_round: None,
    };
}

/// What the calendar and a duel's handicap take from a result.
pub struct LevelRound {
    pub level: u32,
    pub reactions_ms: Vec<f64>,
}

/// A figure that is followed over time. Games that declare the same key share its chart and column.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Measure {
    /// The measure's column in exports.
    pub key: &'static str,
    pub title: Text,
    pub about: Text,
    /// Whether only a game with a headset has this figure.
    pub needs_headset: bool,
    pub scale: Scale,
    /// Finds the figure in a stored result, which may come from any release.
    #[serde(skip)]
    pub read: fn(&StoredResult) -> Option<f64>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Whole,
    Real,
    /// A fraction, from 0 to 1.
    Share,
    /// A time in milliseconds. Wireless buttons are slower, so their times are charted apart.
    ReactionTime,
}

pub struct StoredResult<'a> {
    pub mode: &'a str,
    pub score: i64,
    pub measures: &'a Value,
}

/// One step of a game, by the columns that the game declares.
pub type Trial = Map<String, Value>;

/// One sequence and its answer. Lists have spaces between their items, so that each fits one cell of a
/// spreadsheet, and times are from the start of the game.
#[derive(Clone, Serialize)]
pub struct SequenceTrial {
    pub length: usize,
    sequence: String,
    /// When the sequence's first step appeared.
    onset_ms: u128,
    /// When the sequence's last step had been shown.
    shown_ms: u128,
    response: String,
    response_ms: String,
    pub correct: bool,
}

impl SequenceTrial {
    pub const COLUMNS: &[&str] =
        &["length", "sequence", "shown_ms", "response", "response_ms", "correct", "onset_ms"];

    pub fn new<Step: Display>(
        sequence: impl Iterator<Item = Step>,
        showing: Range<Duration>,
        presses: impl Iterator<Item = (Step, Duration)>,
        correct: bool,
    ) -> Self {
        let sequence: Vec<_> = sequence.map(|step| step.to_string()).collect();
        let (response, times): (Vec<_>, Vec<_>) =
            presses.map(|(step, at)| (step.to_string(), at.as_millis().to_string())).unzip();
        Self {
            length: sequence.len(),
            sequence: sequence.join(" "),
            onset_ms: showing.start.as_millis(),
            shown_ms: showing.end.as_millis(),
            response: response.join(" "),
            response_ms: times.join(" "),
            correct,
        }
    }
}

/// The middle one of some figures, or the mean of the middle two.
pub fn median(figures: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    let lower = figures.get(figures.len().checked_sub(1)? / 2)?;
    Some((lower + figures.get(figures.len() / 2)?) / 2.0)
}

/// What a player scores as a rule: the median of their last ten.
pub fn usual_score(tally: &Tally) -> Option<f64> {
    median(tally.recent.iter().rev().take(10).map(|&score| score as f64))
}

/// The measure of the games whose score is the length of a sequence.
pub const fn memory_span(read: fn(&StoredResult) -> Option<f64>) -> Measure {
    Measure {
        key: "memory_span",
        title: text("measure-memory-span"),
        about: text("measure-memory-span-about"),
        needs_headset: false,
        scale: Scale::Whole,
        read,
    }
}
