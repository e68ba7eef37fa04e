//! A run through the dungeon as it stands at a staircase, which is what is kept of it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::dungeon::{Difficulty, FLOORS, Upgrades};
use super::link::SourcesUsed;

/// No run counts nearly this high. A memo comes from a file, and adding to its figures must not overflow.
const MAX_COUNT: u32 = 100_000_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// The floor that comes next.
    pub floor: u32,
    /// The player's health, in hundredths.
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
    /// The kills of each kind of enemy.
    pub kills: [u32; 7],
    pub shots: u32,
    pub hits: u32,
    pub steps: u32,
}

impl Run {
    /// Reads the run that is kept at this difficulty. A memo has one run for each difficulty.
    pub fn read(memo: Option<&Value>, difficulty: Difficulty) -> Option<Self> {
        let run = Self::deserialize(&memo?[difficulty.name]).ok()?;
        let Totals { points, kills, shots, hits, steps } = run.totals;
        let is_sane = kills.into_iter().chain([points, shots, hits, steps]).all(|count| count < MAX_COUNT);
        (is_sane && (1..=FLOORS).contains(&run.floor) && run.health > 0).then_some(run)
    }

    /// Returns the memo with this difficulty's run set or cleared, and the other difficulties' runs as they
    /// were.
    pub fn write(run: Option<&Self>, memo: Option<&Value>, difficulty: Difficulty) -> Value {
        let mut memo = memo.filter(|memo| memo.is_object()).cloned().unwrap_or(json!({}));
        memo[difficulty.name] = json!(run);
        memo
    }
}
