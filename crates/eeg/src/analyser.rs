//! From samples to one [`Hop`] every quarter of a second.

use std::array::from_fn;

use nalgebra::DMatrix;

use super::HOPS_A_SECOND;
use super::filters::{BANDS, Filters};
use super::montage::Montage;
use super::quality::Levels;

/// The filters ring for this long after they start.
const HOPS_TO_SETTLE: u64 = 2;
/// Up to this share of a hop, which is one of a Muse's packets, is bridged by holding the last value.
const MAX_MISSING_SHARE: f64 = 12.0 / 64.0;
/// A blink swings further than this many microvolts, and than this multiple of the channel's habit.
const JOLT: (f64, f64) = (80.0, 2.5);
/// No amplifier reaches this; it keeps nonsense in a file from overflowing.
const MAX_MICROVOLTS: f64 = 1e6;

pub type Covariances = [DMatrix<f64>; BANDS.len()];

#[derive(Clone)]
pub struct Hop {
    pub(crate) covariances: Covariances,
    pub(crate) levels: Vec<Levels>,
    is_jolted: Vec<bool>,
    pub(crate) is_whole: bool,
    /// Whether no sample came during the hop.
    pub(crate) is_silent: bool,
    /// Whether most of the hop's samples never came.
    pub(crate) is_missing: bool,
}

pub struct Analyser {
    channels: Vec<Channel>,
    rate: usize,
    /// For each band, what every channel gave at each instant of this hop.
    filtered: [Vec<f64>; BANDS.len()],
    missing: usize,
    /// How far the hop has come. It counts up to the rate, since a hop need not be a whole number of samples.
    phase: usize,
    whole_hops: u64,
}

struct Channel {
    filters: Filters,
    is_of_muse: bool,
    /// The offset that is subtracted from each value, so that it does not reach the filters as a step.
    offset: Option<f64>,
    last: f64,
    clean: f64,
    raw_span: Span,
    clean_span: Span,
    hum_power: f64,
    muscle_power: f64,
    /// The channel's usual swing, which follows the median of its swings.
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

impl Hop {
    pub(crate) fn is_spoilt(&self, channel: usize) -> bool {
        self.is_jolted[channel] || self.levels[channel].contact().problem().is_some()
    }
}

impl Analyser {
    pub fn new(montage: &Montage) -> Self {
        Self {
            channels: montage.channels().iter().map(|_| Channel::new(montage)).collect(),
            rate: montage.rate(),
            filtered: Default::default(),
            missing: 0,
            phase: 0,
            whole_hops: 0,
        }
    }

    /// Takes a sample, or `None` for one that never came. Returns the hop that it completes, if any.
    pub fn push(&mut self, sample: Option<&[f32]>) -> Option<Hop> {
        for (place, channel) in self.channels.iter_mut().enumerate() {
            let bands = channel.run(sample.and_then(|sample| sample.get(place).copied()));
            for (values, value) in self.filtered.iter_mut().zip(bands) {
                values.push(value);
            }
        }
        self.missing += usize::from(sample.is_none());
        self.phase = (self.phase + HOPS_A_SECOND) % self.rate;
        (self.phase < HOPS_A_SECOND).then(|| self.finish_hop())
    }

    /// The newest sample, without drift or hum.
    pub fn clean(&self) -> impl Iterator<Item = f32> {
        self.channels.iter().map(|channel| channel.clean as f32)
    }

    fn finish_hop(&mut self) -> Hop {
        let length = self.filtered[0].len() / self.channels.len();
        let missing = std::mem::take(&mut self.missing);
        let is_silent = missing == length;
        let covariances = from_fn(|band| {
            let values = DMatrix::from_column_slice(self.channels.len(), length, &self.filtered[band]);
            self.filtered[band].clear();
            &values * values.transpose() / length as f64
        });
        let (levels, is_jolted) =
            self.channels.iter_mut().map(|channel| channel.finish_hop(length, is_silent)).unzip();
        self.whole_hops = if is_silent { 0 } else { self.whole_hops + 1 };
        let is_whole =
            missing as f64 <= MAX_MISSING_SHARE * length as f64 && self.whole_hops > HOPS_TO_SETTLE;
        Hop { covariances, levels, is_jolted, is_whole, is_silent, is_missing: 2 * missing > length }
    }
}

impl Channel {
    fn new(montage: &Montage) -> Self {
        Self {
            filters: Filters::new(montage.rate()),
            is_of_muse: montage.is_of_muse(),
            offset: None,
            last: 0.0,
            clean: 0.0,
            raw_span: Span::default(),
            clean_span: Span::default(),
            hum_power: 0.0,
            muscle_power: 0.0,
            habit: None,
            was_jolted: false,
        }
    }

    fn run(&mut self, value: Option<f32>) -> [f64; BANDS.len()] {
        if let Some(value) = value.filter(|value| value.is_finite()) {
            let value = f64::from(value).clamp(-MAX_MICROVOLTS, MAX_MICROVOLTS);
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

    /// Returns the channel's levels, and whether it was jolted in this hop or in the last, which is still
    /// ringing.
    fn finish_hop(&mut self, length: usize, is_silent: bool) -> (Levels, bool) {
        const HABIT_STEP: f64 = 1.02;
        let rms = |power: &mut f64| (std::mem::take(power) / length as f64).sqrt();
        let hum = rms(&mut self.hum_power);
        let levels = Levels {
            raw_range: self.raw_span.take(),
            hum: self.is_of_muse.then_some(hum),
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
