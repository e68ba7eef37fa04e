//! All that a cartridge can read and change, as plain values.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mindcade_core::arcade::{LuaCartridge, Shape, Sound, TileMap};
use mindcade_core::colour::Hue;
use mindcade_core::controls::{Button, Reading};
use mindcade_core::games::Trial;
use mindcade_core::stage::{Digits, Lights, Music, Rgb};
use mindcade_core::time::Moment;

use crate::controls::Controls;
use crate::onsets::Onsets;
use crate::saves::Kept;

/// A thirtieth of a second.
pub const FRAME: Duration = Duration::from_micros(33_333);
/// Each display reports when it lights the centre, so a cue lights it, too dimly to be a signal of its own.
const CUE_GLOW: Rgb = Rgb(24, 24, 24);
const CUE_GLOW_FRAMES: u32 = 8;
const MAX_OUTPUT_LINES: usize = 100;

pub struct World {
    pub cartridge: Arc<LuaCartridge>,
    pub mode: Option<String>,
    pub seats: Vec<Seat>,
    /// The colour of each seat's animal.
    pub seat_hues: Vec<Hue>,
    pub reading: Option<Reading>,
    /// How many updates have begun.
    pub updates: u32,
    pub now: Moment,
    pub maps: BTreeMap<String, Arc<TileMap>>,
    pub sketch: Sketch,
    pub lights: Lights,
    /// What the digits show in place of the score.
    pub digits: Option<Digits>,
    pub sound: Option<(Arc<Sound>, Moment)>,
    pub music: Option<Music>,
    pub onsets: Onsets,
    /// Whether the next update is the first after a pause, and whether this one is.
    pub will_resume: bool,
    pub has_resumed: bool,
    pub verdict: Option<Verdict>,
    /// The latest lines that were printed.
    pub output: VecDeque<String>,
    /// How many of those lines are new since [`Self::take_new_output`].
    new_lines: usize,
}

#[derive(Default)]
pub struct Seat {
    pub controls: Controls,
    pub cue: Option<Cue>,
    /// How long after the console this seat's display last showed the centre light.
    display_delay: Duration,
    pub score: i64,
    pub kept: Kept,
    /// The cartridge's own measures, in the order that it first gave them.
    pub figures: Vec<(String, f64)>,
    pub trials: Vec<Trial>,
}

/// What has been drawn so far in this frame.
#[derive(Default)]
pub struct Sketch {
    pub shapes: Vec<Shape>,
    pub camera: Camera,
    pub cost: u32,
}

#[derive(Clone, Copy)]
pub struct Cue {
    pub at: Moment,
    /// The number of the update that gave it.
    pub update: u32,
}

/// The place that is at the screen's top left, and how much everything is enlarged.
#[derive(Clone, Copy)]
pub struct Camera {
    pub left: f64,
    pub top: f64,
    pub zoom: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { left: 0.0, top: 0.0, zoom: 1.0 }
    }
}

/// How the cartridge has ended the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    ByScore,
    Winner(usize),
    NoWinner,
}

/// Only the machine's own thread takes these locks. They are there because Luau's callbacks must be `Send`.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl World {
    /// Each player gets a seat, with what is kept for them.
    pub fn new(cartridge: Arc<LuaCartridge>, mode: Option<String>, kept: Vec<Kept>) -> Self {
        Self {
            maps: cartridge.maps.clone(),
            cartridge,
            mode,
            seats: kept.into_iter().map(|kept| Seat { kept, ..Seat::default() }).collect(),
            seat_hues: Vec::new(),
            reading: None,
            updates: 0,
            now: Moment::ZERO,
            sketch: Sketch::default(),
            lights: Lights::default(),
            digits: None,
            sound: None,
            music: None,
            onsets: Onsets::default(),
            will_resume: false,
            has_resumed: false,
            verdict: None,
            output: VecDeque::new(),
            new_lines: 0,
        }
    }

    /// The world of a newcomer who has chosen nothing.
    pub fn with_defaults(cartridge: Arc<LuaCartridge>) -> Self {
        let mode = cartridge.header.modes.first().cloned();
        let kept = vec![Kept::default(); *cartridge.header.players.start()];
        Self::new(cartridge, mode, kept)
    }

    /// Whether there is nothing that a player or an author could notice.
    pub fn is_untouched(&self) -> bool {
        let is_quiet = self.lights == Lights::default()
            && self.digits.is_none()
            && self.sound.is_none()
            && self.music.is_none();
        is_quiet
            && self.verdict.is_none()
            && self.output.is_empty()
            && self.seats.iter().all(|seat| seat.score == 0)
    }

    /// The line may end in a terminal, so it keeps no code that would control one.
    pub fn print(&mut self, line: &str) {
        if self.output.len() == MAX_OUTPUT_LINES {
            self.output.pop_front();
        }
        self.output
            .push_back(line.replace(|letter: char| letter.is_control() && !"\t\n".contains(letter), " "));
        self.new_lines = self.output.len().min(self.new_lines + 1);
    }

    pub fn take_new_output(&mut self) -> impl Iterator<Item = String> {
        let old_lines = self.output.len() - std::mem::take(&mut self.new_lines);
        self.output.range(old_lines..).cloned()
    }

    /// With no seat, the cue is everybody's.
    pub fn give_cue(&mut self, only: Option<usize>) {
        for (_, seat) in
            self.seats.iter_mut().enumerate().filter(|&(place, _)| only.is_none_or(|only| only == place))
        {
            seat.cue = Some(Cue { at: self.now, update: self.updates });
        }
    }

    /// The centre light as it is shown.
    pub fn centre(&self) -> Rgb {
        let is_cued = self
            .seats
            .iter()
            .filter_map(|seat| seat.cue)
            .any(|cue| self.updates < cue.update + CUE_GLOW_FRAMES);
        if self.lights.centre == Rgb::OFF && is_cued { CUE_GLOW } else { self.lights.centre }
    }

    /// Several seats' cues can share one glow, so a display's delay holds until it reports another.
    pub fn note_centre_shown(&mut self, seat: usize, at: Moment) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.display_delay = self.onsets.delay_until(at).unwrap_or(seat.display_delay);
        }
    }

    /// Nobody's reaction can be timed across a pause, and no release was heard during it.
    pub fn resume(&mut self) {
        self.will_resume = true;
        for seat in &mut self.seats {
            seat.cue = None;
            seat.controls.release_all();
        }
    }

    pub fn tap(&mut self, seat: usize, button: Button, at: Moment) {
        self.press(seat, button, at);
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.controls.release(button);
        }
    }

    pub fn press(&mut self, seat: usize, button: Button, at: Moment) {
        let Some(seat) = self.seats.get_mut(seat) else { return };
        let seen = seat.cue.map(|cue| cue.at + seat.display_delay).filter(|&seen| seen <= at);
        seat.controls.press(button, seen.map(|seen| (at - seen).as_micros() as f64 / 1000.0));
    }
}
