//! When the centre light last appeared on each display, so that a reaction is timed from the one that
//! its player was watching.

use super::input::Display;
use crate::controls::{Origin, Source};
use crate::time::{Moment, millis};

/// The longest that a colour waits for its press. An older onset is from a display that has since gone.
const CURRENT_FOR: std::time::Duration = millis(3000);

#[derive(Default)]
pub struct Onsets(Vec<(Display, Onset)>);

#[derive(Clone, Copy)]
pub struct Onset {
    pub lit: Moment,
    /// When a page timed its press after the light. That is still to come if the game has had to wait for the page.
    pub answered: Option<Moment>,
}

impl Onsets {
    pub fn note(&mut self, display: Display, lit: Moment, answered: Option<Moment>) {
        self.0.retain(|&(other, seen)| other != display && lit < seen.lit + CURRENT_FOR);
        let answered = answered.filter(|&answered| answered < lit + CURRENT_FOR);
        self.0.push((display, Onset { lit, answered }));
    }

    /// When the player at this origin saw the light. The wired buttons sit beside the LEDs, and a gamepad or
    /// a keyboard faces the TV.
    pub fn seen_by(&self, origin: Origin) -> Option<Onset> {
        let on = |wanted| self.0.iter().find(|&&(display, _)| display == wanted).map(|&(_, onset)| onset);
        match origin.source {
            Source::Gpio => on(Display::Leds).or(on(Display::Tv)),
            _ => on(Display::Browser(origin)).or(on(Display::Tv)).or(on(Display::Leds)),
        }
    }
}
