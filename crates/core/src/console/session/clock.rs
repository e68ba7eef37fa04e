//! A game's own clock, which stands still whenever its players could not be playing.

use std::time::Duration;

use crate::time::Moment;

pub struct GameClock {
    /// How far the game's clock is behind the console's: the length of every pause and wait so far.
    lag: Duration,
    now: Moment,
    is_held: bool,
}

impl GameClock {
    pub fn new(now: Moment) -> Self {
        Self { lag: Duration::ZERO, now, is_held: false }
    }

    pub fn lag(&self) -> Duration {
        self.lag
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// Whether the clock has reached its limit, and so will not move until that does.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn game_time(&self, console_time: Moment) -> Moment {
        console_time - self.lag
    }

    pub fn console_time(&self, game_time: Moment) -> Moment {
        game_time + self.lag
    }

    /// Runs on with the console's clock, but no further than `limit`, and never backwards.
    pub fn advance(&mut self, console_now: Moment, limit: Option<Moment>) {
        let unheld = self.game_time(console_now);
        self.now = limit.map_or(unheld, |limit| limit.min(unheld)).max(self.now);
        self.lag += unheld - self.now;
        self.is_held = limit.is_some_and(|limit| limit <= self.now);
    }

    /// Falls further behind the console's clock, by time in which the game could not be run.
    pub fn slip(&mut self, length: Duration) {
        self.lag += length;
    }

    /// Leaves out the time between these two moments of the console's clock.
    pub fn skip(&mut self, from: Moment, to: Moment) {
        self.lag += to - from;
        self.now = self.game_time(to);
    }
}
