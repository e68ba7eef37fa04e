//! The last few seconds of a headset, for the browser to plot.

use std::collections::VecDeque;

use mindcade_core::text::Text;
use mindcade_eeg::{Classifier, Decision, ElectrodeName, HeadsetEvent};
use serde::Serialize;

use crate::eeg_words::BAND_NAMES;

/// Every headset is thinned to this many points a second.
const RATE: usize = 128;
const POINTS: usize = 4 * RATE;
const MINDWAVE_RATE: usize = 512;
/// More would not fit a page, and would cost a phone too much to receive.
const MAX_TRACES: usize = 8;

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scope {
    /// Each electrode's name, and its trace in whole microvolts.
    #[cfg_attr(test, ts(type = "Array<[Text, number[]]>"))]
    traces: Vec<(Text, VecDeque<i16>)>,
    /// Each band's name, and its level in RMS microvolts.
    bands: Vec<(Text, f32)>,
    state: &'static str,
    /// Whether the state is `lost` only for want of a calibration.
    is_uncalibrated: bool,
    strength: u8,
    /// Whether the signal has just failed to come, so that the traces are old.
    is_missing: bool,
}

#[derive(Default)]
pub struct Tracer {
    traces: Vec<(Text, VecDeque<i16>)>,
    /// Grows by `RATE` with each sample. A point is plotted each time that it passes the headset's rate.
    phase: usize,
}

impl Tracer {
    pub fn handle_event(&mut self, event: &HeadsetEvent, classifier: &Classifier) {
        let montage = classifier.montage();
        match event {
            HeadsetEvent::Montage(_) => *self = Self::default(),
            HeadsetEvent::Sample(_) => {
                let values: Vec<_> = classifier.clean().take(MAX_TRACES).collect();
                self.add(montage.rate(), &values, |channel| montage.place(channel));
            }
            &HeadsetEvent::Trace(value) => self.add(MINDWAVE_RATE, &[value], |_| ElectrodeName::Forehead),
            _ => {}
        }
    }

    pub fn scope(&self, decision: &Decision) -> Scope {
        Scope {
            traces: self.traces.clone(),
            bands: BAND_NAMES.into_iter().zip(decision.bands.into_iter().flatten()).collect(),
            state: decision.mind.name(),
            is_uncalibrated: decision.mind.is_uncalibrated(),
            strength: decision.strength,
            is_missing: decision.is_missing,
        }
    }

    fn add(&mut self, rate: usize, values: &[f32], name: impl Fn(usize) -> ElectrodeName) {
        let known = self.traces.len();
        self.traces.extend(
            (known..values.len()).map(|channel| (Text::from(&name(channel)), vec![0; POINTS].into())),
        );
        self.phase += RATE;
        while self.phase >= rate {
            self.phase -= rate;
            for ((_, trace), value) in self.traces.iter_mut().zip(values) {
                trace.pop_front();
                trace.push_back(value.round() as i16);
            }
        }
    }
}
