//! How much of the classroom's thread a station has used lately.

use std::time::Duration;

use mindcade_core::time::Moment;

/// Work counts for half after this long, so a station that has turned light soon gets its turns again.
const HALF_LIFE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Load {
    /// The time that had been used by the end of the last turn.
    used: Duration,
    pub last_turn: Moment,
}

impl Load {
    pub fn at(&self, now: Moment) -> Duration {
        self.used.mul_f64(0.5_f64.powf((now - self.last_turn).div_duration_f64(HALF_LIFE)))
    }

    pub fn add(&mut self, cost: Duration, now: Moment) {
        self.used = self.at(now) + cost;
        self.last_turn = now;
    }
}
