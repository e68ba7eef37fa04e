//! A run through the dungeon as it stands at a staircase, which is what is kept of it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::dungeon::{Difficulty, FLOORS, Upgrades};
use super::link::SourcesUsed;

/// Far more than any run reaches. A memo comes from a file, and its figures are added to.
const MAX_COUNT: u32 = 100_000_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// The one that comes next.
    pub floor: u32,
    /// In hundredths.
    pub health: u32,
    #[serde(default)]
    pub followers: usize,
    #[serde(default)]
    pub upgrades: Upgrades,
    #[serde(default)]
    pub totals: Totals,
    #[serde(default)]
    pub sources: SourcesUsed,
}

/// What a game has come to so far.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub points: u32,
    /// By kind.
    pub kills: [u32; 7],
    pub shots: u32,
    pub hits: u32,
    pub steps: u32,
}

impl Run {
    /// A memo has one for each difficulty.
    pub fn read(memo: Option<&Value>, difficulty: Difficulty) -> Option<Self> {
        let run = Self::deserialize(&memo?[difficulty.name]).ok()?;
        let Totals { points, kills, shots, hits, steps } = run.totals;
        let is_sane = kills.into_iter().chain([points, shots, hits, steps]).all(|count| count < MAX_COUNT);
        (is_sane && (1..=FLOORS).contains(&run.floor) && run.health > 0).then_some(run)
    }

    /// The memo with this run in it, or with none, and the other difficulties' as they were.
    pub fn write(run: Option<&Self>, memo: Option<&Value>, difficulty: Difficulty) -> Value {
        let mut memo = memo.filter(|memo| memo.is_object()).cloned().unwrap_or(json!({}));
        memo[difficulty.name] = json!(run);
        memo
    }
}
