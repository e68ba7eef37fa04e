//! The lights, the sound and the digits, as they are set for one moment.
//!
//! Each question about time also notes when its answer next changes, so an animation schedules its own
//! next frame and a still scene lets the daemon sleep.

mod digits;
mod lights;
mod music;
mod score;
mod sound;

use std::time::Duration;

pub use digits::Digits;
pub use lights::{Lights, Palette, Rgb};
pub use music::{Music, Tune, Volumes};
pub use score::{MusicNote, Part, Score};
pub use sound::{Hertz, Melody, Note, Patch, Voice};

use crate::marker::{Marker, TrialTag};
use crate::time::{Moment, millis};

/// The player's choices, and the console's parts, that change how things are shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    pub palette: Palette,
    pub gentle: bool,
    pub has_screen: bool,
    /// Whether somebody has pressed lately, so that decoration is worth moving.
    pub is_lively: bool,
    /// Whether the pads have plain LEDs, on which a dim shade is dark.
    pub has_plain_pads: bool,
    /// Whether the score lights are plain LEDs, on which all colours look alike.
    pub has_plain_score: bool,
}

pub struct Stage {
    pub lights: Lights,
    pub note: Note,
    /// There is no music unless a screen asks for some, so none can disturb a test of memory.
    pub music: Option<Music>,
    pub digits: Digits,
    /// What the player is being shown to remember, and when that began.
    pub stimulus: Option<(Marker, Moment)>,
    /// The trial that the stimulus belongs to.
    pub trial: TrialTag,
    pub appearance: Appearance,
    /// The score to beat, which the console sets for a game to show.
    pub high_score: i64,
    now: Moment,
    redraw_in: Option<Duration>,
}

/// Gentle flashing changes a light at most twice a second; photosensitivity guidance allows three.
pub const GENTLE_BEAT: Duration = millis(500);
/// A gentle flash takes three steps to rise and three to fall, which fits the shortest flash.
const FADE_STEP: Duration = millis(20);
const FADE_STEPS: u32 = 3;
/// A demonstration has ten frames a second.
const DEMO_FRAME: Duration = millis(100);

impl Stage {
    pub fn new(appearance: Appearance, now: Moment) -> Self {
        Self {
            lights: Lights::default(),
            note: Note::default(),
            music: None,
            digits: Digits::BLANK,
            stimulus: None,
            trial: TrialTag::default(),
            appearance,
            high_score: 0,
            now,
            redraw_in: None,
        }
    }

    /// When the picture will next change by itself.
    pub fn redraw_at(&self) -> Option<Moment> {
        self.redraw_in.map(|wait| self.now + wait)
    }

    /// Draws something whose clock runs `lag` behind, as a game's does after a pause. While that clock is held,
    /// its animations ask for no frames.
    pub fn lagging<T>(&mut self, lag: Duration, is_held: bool, draw: impl FnOnce(&mut Self) -> T) -> T {
        let Self { now, redraw_in, .. } = *self;
        self.now = now - lag;
        let drawn = draw(self);
        self.now = now;
        if is_held {
            self.redraw_in = redraw_in;
        }
        drawn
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

    /// How many frames a short animation has had since `start`, which stays at `frames` once it is over.
    pub fn frames_since(&mut self, start: Moment, frame: Duration, frames: u32) -> u32 {
        if self.is_before(start + frame * frames) { self.periods_since(start, frame) as u32 } else { frames }
    }

    /// The frame of a demonstration, which stands still while nobody is there.
    pub fn demo_frame(&mut self, start: Moment) -> u32 {
        let is_moving = self.appearance.has_screen && self.appearance.is_lively;
        if is_moving { self.periods_since(start, DEMO_FRAME) as u32 } else { 0 }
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
        for &(pitch, length) in melody.1 {
            let length = millis(length.into());
            if self.is_during(start, length) {
                self.note = Note::new(Hertz(pitch), melody.0, start);
                return;
            }
            start = start + length;
        }
    }
}
