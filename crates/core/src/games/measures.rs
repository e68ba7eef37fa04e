//! What a game's stored results say about a player, for charts and exports.

use serde::Serialize;
use serde_json::{Map, Value};

/// A figure that is followed over time. Games that declare the same key share its chart and column.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Measure {
    /// Its column in exports.
    pub key: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// What it takes to have one, beyond playing the game: as in " with a headset".
    pub condition: &'static str,
    pub scale: Scale,
    /// Finds it in a stored result, which may come from any release.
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

/// The measure of the games whose score is the length of a sequence.
pub const MEMORY_SPAN: Measure = Measure {
    key: "memory_span",
    title: "Memory span",
    about: "The longest sequence repeated.",
    condition: "",
    scale: Scale::Whole,
    read: |result| Some(result.score as f64),
};
