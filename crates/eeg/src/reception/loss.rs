//! How much of the latest signal is missing.

use std::collections::VecDeque;

use super::Placed;

/// Loss is worked out over this many seconds, so that a dropout is on show for long enough to be read.
const WINDOW_SECONDS: usize = 10;

pub struct LossMeter {
    capacity: usize,
    /// Whether each of the latest samples is missing.
    window: VecDeque<bool>,
    missing: usize,
}

impl LossMeter {
    pub fn new(rate: usize) -> Self {
        Self { capacity: WINDOW_SECONDS * rate, window: VecDeque::new(), missing: 0 }
    }

    pub fn note(&mut self, placed: &Placed) {
        if placed.gap as usize >= self.capacity {
            // The headset was switched off or away, which says nothing about the link that it has now.
            self.window.clear();
            self.missing = 0;
        } else {
            for _ in 0..placed.gap {
                self.push(true);
            }
        }
        self.push(placed.is_missing());
    }

    /// The percentage is rounded up, so that it is 0 only if nothing is missing.
    pub fn percent(&self) -> u8 {
        (100 * self.missing).div_ceil(self.window.len().max(1)) as u8
    }

    fn push(&mut self, is_missing: bool) {
        if self.window.len() == self.capacity && self.window.pop_front() == Some(true) {
            self.missing -= 1;
        }
        self.window.push_back(is_missing);
        self.missing += usize::from(is_missing);
    }
}
