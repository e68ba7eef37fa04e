//! A threshold that follows the player, so that a session stays winnable.

use super::report::{quartile, spread};

/// The share of the time that the threshold aims to reward.
const WINNABLE: f64 = 0.6;
/// How fast the threshold moves, in spreads at each reading. A whole spread takes about half a minute.
const ADAPTING: f64 = 0.02;
/// The weight of each new reading in the smoothed level.
const SMOOTHING: f64 = 0.25;

/// The smoothed level and the threshold that it must pass. Every figure is from 0 to 100.
pub struct Feedback {
    baseline: f64,
    spread: f64,
    lowest: f64,
    pub threshold: f64,
    level: f64,
}

impl Feedback {
    /// Makes feedback for a trained state, whose middle is known. The opposite state never earns anything.
    pub fn of_state() -> Self {
        Self { baseline: 50.0, spread: 15.0, lowest: 20.0, threshold: 50.0, level: 50.0 }
    }

    pub fn of_baseline(readings: &[f64]) -> Self {
        let baseline = quartile(readings, 2);
        Self { baseline, spread: spread(readings), lowest: 0.0, threshold: baseline, level: baseline }
    }

    /// Takes a reading, and returns whether it is rewarded. The threshold rises only so far, so that doing
    /// very well shows.
    pub fn update(&mut self, value: f64) -> bool {
        self.level += SMOOTHING * (value - self.level);
        let is_rewarded = self.level > self.threshold;
        let step = ADAPTING * self.spread * (f64::from(is_rewarded) - WINNABLE);
        self.threshold = (self.threshold + step).min(self.baseline + self.spread).max(self.lowest);
        is_rewarded
    }

    pub fn is_above_baseline(&self) -> bool {
        self.level > self.baseline
    }
}
