//! From evidence that wavers to a state that does not.

use mindcade_mind::{LossCause, Mind};

use super::model::Evidence;

/// Evidence is added up between -1 and 1, by this much a second when it is clear. A sum with limits
/// notices a change sooner than an average that is as steady.
const PACE: f64 = 1.9;
/// The most that one reading adds to the sum, so that it cannot change the state alone, even from a headset
/// that gives only one a second.
const MAX_STEP: f64 = 0.75;
/// Attention begins when the sum is above this, and ends when it is below its negative.
const HYSTERESIS: f64 = 0.2;
/// The evidence of a spoilt window, which can end attention, in time, but never begin it.
const SPOILT: f64 = -0.3;
/// The time constant of the strength that is shown, in seconds.
const MEMORY: f64 = 1.0;
/// Seconds of bad signal before a game is stopped, and of good signal before it goes on.
const LOST_AFTER: f64 = 1.0;
const FOUND_AFTER: f64 = 0.5;

pub struct Smoother {
    sum: f64,
    level: f64,
    is_attentive: bool,
    lost: Option<LossCause>,
    /// How long the signal's readability has disagreed with `lost`.
    disagreement: f64,
}

impl Default for Smoother {
    fn default() -> Self {
        Self { sum: -1.0, level: 0.0, is_attentive: false, lost: None, disagreement: 0.0 }
    }
}

impl Smoother {
    /// `cause` is reported if the headset turns out to be lost.
    pub fn update(&mut self, evidence: &Evidence, cause: LossCause, seconds: f64) -> Mind {
        let target = match evidence {
            Evidence::Leaning(leaning) => leaning.clamp(-1.0, 1.0),
            Evidence::Spoilt => SPOILT,
            Evidence::Unreadable => -1.0,
        };
        self.level += (target - self.level) * (1.0 - (-seconds / MEMORY).exp());
        self.sum = (self.sum + target * (PACE * seconds).min(MAX_STEP)).clamp(-1.0, 1.0);
        self.is_attentive = self.sum > if self.is_attentive { -HYSTERESIS } else { HYSTERESIS };

        let is_unreadable = matches!(evidence, Evidence::Unreadable);
        self.disagreement =
            if is_unreadable == self.lost.is_some() { 0.0 } else { self.disagreement + seconds };
        if is_unreadable && (self.lost.is_some() || self.disagreement >= LOST_AFTER) {
            self.lost = Some(cause);
            self.disagreement = 0.0;
        } else if !is_unreadable && self.disagreement >= FOUND_AFTER {
            self.lost = None;
            self.disagreement = 0.0;
        }
        match self.lost {
            Some(cause) => Mind::Lost(cause),
            None if self.is_attentive && !is_unreadable => Mind::Attention,
            None => Mind::Neutral,
        }
    }

    /// The strength of attention, in percent.
    pub fn strength(&self) -> u8 {
        (50.0 + 50.0 * self.level).round() as u8
    }
}
