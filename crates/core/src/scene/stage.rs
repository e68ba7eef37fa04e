//! A scene being drawn. Each question about time also notes when its answer next changes, so an
//! animation schedules its own redraw and a still picture lets the daemon sleep.

use std::time::Duration;

use super::{Hertz, Melody, Palette, Scene};
use crate::time::{Moment, millis};

/// The player's choices that change how things are shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    pub palette: Palette,
    pub gentle: bool,
    pub has_screen: bool,
}

pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub appearance: Appearance,
    now: Moment,
    redraw_in: Option<Duration>,
}

/// Gentle flashing changes a light at most twice a second; photosensitivity guidance allows three.
const GENTLE_BEAT: Duration = millis(500);
/// A gentle flash takes three steps to rise and three to fall, which fits the shortest flash.
const FADE_STEP: Duration = millis(20);
const FADE_STEPS: u32 = 3;

impl<'a> Stage<'a> {
    pub fn new(scene: &'a mut Scene, appearance: Appearance, now: Moment) -> Self {
        Self { scene, appearance, now, redraw_in: None }
    }

    /// When the picture will next change by itself.
    pub fn redraw_at(&self) -> Option<Moment> {
        self.redraw_in.map(|wait| self.now + wait)
    }

    /// Draws something whose clock runs `lag` behind, as a game's does after a pause.
    pub fn lagging(&mut self, lag: Duration, draw: impl FnOnce(&mut Self)) {
        let now = self.now;
        self.now = now - lag;
        draw(self);
        self.now = now;
    }

    pub fn is_before(&mut self, moment: Moment) -> bool {
        if self.now < moment {
            let wait = moment - self.now;
            self.redraw_in = Some(self.redraw_in.map_or(wait, |sooner| sooner.min(wait)));
        }
        self.now < moment
    }

    pub fn is_during(&mut self, start: Moment, length: Duration) -> bool {
        !self.is_before(start) && self.is_before(start + length)
    }

    /// How many whole periods have passed since `start`.
    pub fn periods_since(&mut self, start: Moment, period: Duration) -> u64 {
        let period = period.as_micros().max(1) as u64;
        let beats = (self.now - start).as_micros() as u64 / period;
        self.is_before(start + Duration::from_micros((beats + 1) * period));
        beats
    }

    /// A beat for decoration, which gentle flashing slows.
    pub fn sparkle(&mut self, start: Moment, period: Duration) -> u64 {
        self.periods_since(start, if self.appearance.gentle { period.max(GENTLE_BEAT) } else { period })
    }

    /// The shade of a flash while it lasts. Any fade lies inside its length and above half shade.
    pub fn flash(&mut self, start: Moment, length: Duration) -> Option<u8> {
        if !self.is_during(start, length) {
            return None;
        }
        if !self.appearance.gentle {
            return Some(u8::MAX);
        }
        let inside = |&step: &u32| {
            self.is_during(start + FADE_STEP * step, length.saturating_sub(FADE_STEP * step * 2))
        };
        Some(135 + 40 * (1..=FADE_STEPS).filter(inside).count() as u8)
    }

    /// Sounds whichever note is due, and leaves the tone alone outside the melody.
    pub fn play(&mut self, melody: Melody, mut start: Moment) {
        for &(pitch, length) in melody.0 {
            let length = millis(length.into());
            if self.is_during(start, length) {
                self.scene.tone = Hertz(pitch);
                return;
            }
            start = start + length;
        }
    }
}
