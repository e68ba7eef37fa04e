//! When a link's next sample is overdue. A link that always delivers in bursts is given time for its next.

use std::collections::VecDeque;

use super::Placed;

/// A sample may be this many seconds later than is usual for its link.
const GRACE: f64 = 0.15;
/// A link is judged by this many of the latest seconds in which it delivered anything.
const SECONDS_KEPT: usize = 10;
/// This many of those seconds are passed over as the worst, since one stall can spoil two, and is no habit.
const SECONDS_EXCUSED: usize = 2;

pub struct Punctuality {
    period: f64,
    /// For each whole second on the clock, the longest that a sample took to arrive in it.
    delays: VecDeque<(i64, f64)>,
    /// When the last sample was taken, and when it arrived.
    last: Option<(f64, f64)>,
}

impl Punctuality {
    pub fn new(rate: usize) -> Self {
        Self { period: 1.0 / rate as f64, delays: VecDeque::new(), last: None }
    }

    pub fn note(&mut self, &Placed { time, arrived, .. }: &Placed) {
        self.last = Some((time, arrived));
        let (second, delay) = (arrived as i64, arrived - time);
        match self.delays.back_mut() {
            Some((latest, longest)) if *latest == second => *longest = longest.max(delay),
            _ => self.delays.push_back((second, delay)),
        }
        if self.delays.len() > SECONDS_KEPT {
            self.delays.pop_front();
        }
    }

    pub fn forget(&mut self) {
        self.delays.clear();
        self.last = None;
    }

    pub fn overdue_at(&self) -> Option<f64> {
        let (time, arrived) = self.last?;
        Some((time + self.usual_delay()).max(arrived) + self.period + GRACE)
    }

    fn usual_delay(&self) -> f64 {
        let mut delays = [0.0; SECONDS_KEPT];
        for (slot, &(_, delay)) in delays.iter_mut().zip(&self.delays) {
            *slot = delay;
        }
        delays.sort_by(|a, b| b.total_cmp(a));
        delays[SECONDS_EXCUSED]
    }
}
