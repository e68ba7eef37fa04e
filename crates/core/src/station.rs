//! One console, and the one pump that carries out its effects. The daemon, `sim` and the tests
//! differ only in their [`Environment`].

use std::time::Duration;

use crate::console::{Console, Effect, Input};
use crate::scene::Scene;
use crate::time::{Moment, millis};

/// A game of action makes up this much lost time, which covers a hiccup. Beyond it, the game's clock slips.
const MAX_BEHIND: Duration = millis(100);
/// The shortest time that a [`Moment`] can tell.
const INSTANT: Duration = Duration::from_micros(1);

/// The outputs, store and links around a console.
pub trait Environment {
    /// Carries out an effect. It must not wait for a device or a disk where time is real.
    fn apply(&mut self, effect: Effect, scene: &Scene);

    /// An answer that is ready at once, as a simulation's are. Others come through [`Station::handle`].
    fn poll_input(&mut self) -> Option<Input> {
        None
    }

    /// Called when an input has had all its effects, and every answer to them has been handled.
    fn settled(&mut self, _now: Moment, _scene: &Scene) {}
}

/// An environment that does nothing, for a console that is only looked at.
impl Environment for () {
    fn apply(&mut self, _effect: Effect, _scene: &Scene) {}
}

pub struct Station<E> {
    console: Console,
    pub environment: E,
    now: Moment,
}

impl<E: Environment> Station<E> {
    /// Shows the console's first scene.
    pub fn new(console: Console, environment: E, now: Moment) -> Self {
        let mut station = Self { console, environment, now };
        station.pump();
        station
    }

    pub fn console(&self) -> &Console {
        &self.console
    }

    /// The latest moment of any input.
    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn handle(&mut self, at: Moment, input: Input) {
        self.now = self.now.max(at);
        self.console.handle(at, input);
        self.pump();
    }

    /// Moves a simulated clock to the next deadline, or to `limit` if that is sooner.
    pub fn step(&mut self, limit: Moment) {
        let next = self.console.poll_deadline().map_or(limit, |deadline| deadline.min(limit));
        self.handle(next, Input::Tick);
    }

    /// Handles an input on a real clock, where frames take time. It runs no frame that is overdue, but
    /// comes before it, so that only [`Self::tick_live`] decides how much of the processor a game gets.
    pub fn handle_live(&mut self, at: Moment, input: Input) {
        self.console.delay_frames_to(at - MAX_BEHIND);
        let at = self.console.next_frame().map_or(at, |due| at.min(due - INSTANT));
        self.handle(at, input);
    }

    /// Runs what is due on a real clock, but at most one frame. If more are due, the deadline stays in the past.
    pub fn tick_live(&mut self, now: Moment) {
        self.console.delay_frames_to(now - MAX_BEHIND);
        self.handle(self.console.next_frame().map_or(now, |due| due.min(now)), Input::Tick);
    }

    fn pump(&mut self) {
        loop {
            while let Some(effect) = self.console.poll_effect() {
                self.environment.apply(effect, self.console.scene());
            }
            match self.environment.poll_input() {
                Some(answer) => self.console.handle(self.now, answer),
                None => break,
            }
        }
        self.environment.settled(self.now, self.console.scene());
    }
}
