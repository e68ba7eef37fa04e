//! From samples to one [`Window`] every hop: the covariance of each band over the last clean second.
//!
//! A blink or a lost packet spoils a hop, not a window. The spoilt hop is left out and an earlier
//! one takes its place, so that neither can stop a game or be taken for a change of mind.

use std::array::from_fn;
use std::collections::VecDeque;

use mindcade_mind::Contact;
use nalgebra::{Matrix4, Vector4};

use super::filters::{BANDS, Filters};
use super::quality::{Levels, overall_contact};
use super::{CHANNELS, HOP, Sample};

const HOPS_IN_WINDOW: usize = 4;
const FEWEST_HOPS: usize = 2;
/// How far back a window may reach for clean hops.
const HOPS_KEPT: usize = 8;
/// The filters ring for this long after they start.
const HOPS_TO_SETTLE: u64 = 2;
/// One of a Muse's packets. Up to this many are bridged by holding the last value.
const MOST_MISSING: usize = 12;
/// A blink swings further than this many microvolts, and than this multiple of the channel's habit.
const JOLT: (f64, f64) = (80.0, 2.5);
/// No amplifier reaches this; it keeps nonsense in a file from overflowing.
const MOST_MICROVOLTS: f64 = 1e6;

pub type Covariances = [Matrix4<f64>; BANDS.len()];

#[derive(Clone)]
pub struct Window {
    pub contacts: [Contact; CHANNELS],
    /// `None` if too little of it was clean.
    pub covariances: Option<Covariances>,
    /// The most in any hop that was used, as RMS microvolts.
    pub muscle: [f64; CHANNELS],
    /// No sample came in its last hop.
    pub is_silent: bool,
}

struct Hop {
    covariances: Covariances,
    levels: [Levels; CHANNELS],
    is_jolted: [bool; CHANNELS],
    is_whole: bool,
}

#[derive(Default)]
pub struct Analyser {
    channels: [Channel; CHANNELS],
    sums: Covariances,
    samples: usize,
    missing: usize,
    hops: VecDeque<Hop>,
    whole_hops: u64,
}

#[derive(Default)]
struct Channel {
    filters: Filters,
    /// Subtracted, so that an offset does not reach the filters as a step.
    offset: Option<f64>,
    last: f64,
    clean: f64,
    raw_span: Span,
    clean_span: Span,
    hum_power: f64,
    muscle_power: f64,
    /// Follows the median of its swings.
    habit: Option<f64>,
    was_jolted: bool,
}

#[derive(Default)]
struct Span(Option<(f64, f64)>);

impl Span {
    fn include(&mut self, value: f64) {
        self.0 = Some(self.0.map_or((value, value), |(least, most)| (least.min(value), most.max(value))));
    }

    fn take(&mut self) -> f64 {
        self.0.take().map_or(0.0, |(least, most)| most - least)
    }
}

impl Analyser {
    /// `None` is a sample that never came.
    pub fn push(&mut self, sample: Option<Sample>) -> Option<Window> {
        let bands: [_; CHANNELS] =
            from_fn(|channel| self.channels[channel].run(sample.map(|sample| sample[channel])));
        for (band, sum) in self.sums.iter_mut().enumerate() {
            let across = Vector4::from_fn(|channel, _| bands[channel][band]);
            *sum += across * across.transpose();
        }
        self.missing += usize::from(sample.is_none());
        self.samples += 1;
        (self.samples == HOP).then(|| self.finish_hop())
    }

    /// The newest sample, without drift or hum.
    pub fn clean(&self) -> Sample {
        self.channels.each_ref().map(|channel| channel.clean as f32)
    }

    fn finish_hop(&mut self) -> Window {
        let is_whole = self.missing <= MOST_MISSING;
        let is_silent = self.missing == HOP;
        let judged = self.channels.each_mut().map(|channel| channel.finish_hop(is_silent));
        self.whole_hops = if is_silent { 0 } else { self.whole_hops + 1 };
        self.hops.truncate(HOPS_KEPT - 1);
        self.hops.push_front(Hop {
            covariances: std::mem::take(&mut self.sums).map(|sum| sum / HOP as f64),
            levels: judged.map(|(levels, _)| levels),
            is_jolted: judged.map(|(_, is_jolted)| is_jolted),
            is_whole: is_whole && self.whole_hops > HOPS_TO_SETTLE,
        });
        self.samples = 0;
        self.missing = 0;
        self.window(is_silent)
    }

    fn window(&self, is_silent: bool) -> Window {
        let whole = || self.hops.iter().filter(|hop| hop.is_whole);
        let contacts: [_; CHANNELS] = from_fn(|channel| {
            overall_contact(whole().take(HOPS_IN_WINDOW).map(move |hop| hop.levels[channel].contact()))
        });
        let is_spoilt = |hop: &Hop, channel: usize| {
            hop.is_jolted[channel] || hop.levels[channel].contact().problem().is_some()
        };
        let is_clean = |hop: &&Hop| {
            (0..CHANNELS).all(|channel| contacts[channel].problem().is_some() || !is_spoilt(hop, channel))
        };
        let used = whole().filter(is_clean).take(HOPS_IN_WINDOW);
        let count = used.clone().count();
        let mean =
            |band: usize| used.clone().map(|hop| hop.covariances[band]).sum::<Matrix4<f64>>() / count as f64;
        Window {
            contacts,
            covariances: (count >= FEWEST_HOPS).then(|| from_fn(mean)),
            muscle: from_fn(|channel| used.clone().map(|hop| hop.levels[channel].muscle).fold(0.0, f64::max)),
            is_silent,
        }
    }
}

impl Channel {
    fn run(&mut self, value: Option<f32>) -> [f64; BANDS.len()] {
        if let Some(value) = value.filter(|value| value.is_finite()) {
            let value = f64::from(value).clamp(-MOST_MICROVOLTS, MOST_MICROVOLTS);
            self.last = value - *self.offset.get_or_insert(value - self.last);
        }
        let filtered = self.filters.run(self.last);
        self.clean = filtered.clean;
        self.raw_span.include(self.last);
        self.clean_span.include(filtered.clean);
        self.hum_power += filtered.hum.powi(2);
        self.muscle_power += filtered.muscle.powi(2);
        filtered.bands
    }

    /// Also returns whether it was jolted, in this hop or the last, which is still ringing.
    fn finish_hop(&mut self, is_silent: bool) -> (Levels, bool) {
        const HABIT_STEP: f64 = 1.02;
        let rms = |power: &mut f64| (std::mem::take(power) / HOP as f64).sqrt();
        let levels = Levels {
            raw_range: self.raw_span.take(),
            hum: rms(&mut self.hum_power),
            muscle: rms(&mut self.muscle_power),
        };
        let swing = self.clean_span.take();
        let least_habit = JOLT.0 / JOLT.1;
        let habit = self.habit.get_or_insert(least_habit);
        let is_jolted = swing > JOLT.1 * *habit;
        if levels.contact().problem().is_none() {
            *habit =
                (if swing > *habit { *habit * HABIT_STEP } else { *habit / HABIT_STEP }).max(least_habit);
        }
        self.offset.take_if(|_| is_silent);
        (levels, std::mem::replace(&mut self.was_jolted, is_jolted) || is_jolted)
    }
}

impl Window {
    /// The channels that have a fault.
    pub fn bad_channels(&self) -> impl Iterator<Item = usize> {
        (0..CHANNELS).filter(|&channel| self.contacts[channel].problem().is_some())
    }
}
