//! When the centre light came on, so that a display's report of it says how late that display is.

use std::time::Duration;

use mindcade_core::time::{Moment, millis};

/// A display that is later than this was recovering from a fault, and the player watched another.
const MAX_DISPLAY_DELAY: Duration = millis(400);

#[derive(Default)]
pub struct Onsets {
    /// The latest onset, and the one before, which a display may not have got beyond.
    latest: [Option<Moment>; 2],
    is_lit: bool,
}

impl Onsets {
    /// Call this after each update.
    pub fn follow(&mut self, is_lit: bool, now: Moment) {
        if is_lit && !self.is_lit {
            self.latest = [Some(now), self.latest[0]];
        }
        self.is_lit = is_lit;
    }

    pub fn delay_until(&self, shown: Moment) -> Option<Duration> {
        let onset = self.latest.into_iter().flatten().find(|&onset| onset <= shown)?;
        Some(shown - onset).filter(|&delay| delay < MAX_DISPLAY_DELAY)
    }
}
