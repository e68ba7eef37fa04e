//! The last few seconds of a headset, for the browser to plot.

use std::collections::VecDeque;

use mindcade_eeg::{BANDS, Classifier, Decision, ELECTRODES, HeadsetEvent};
use serde::Serialize;

/// Four seconds, at the 128 a second that every headset is thinned to.
const POINTS: usize = 512;

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scope {
    /// Each one's name, and whole microvolts.
    #[cfg_attr(test, ts(type = "Array<[string, number[]]>"))]
    traces: Vec<(&'static str, VecDeque<i16>)>,
    /// Each one's name, and RMS microvolts.
    bands: Vec<(&'static str, f32)>,
    state: &'static str,
    strength: u8,
}

#[derive(Default)]
pub struct Tracer {
    traces: Vec<(&'static str, VecDeque<i16>)>,
    count: usize,
}

impl Tracer {
    pub fn handle_event(&mut self, event: &HeadsetEvent, classifier: &Classifier) {
        match event {
            HeadsetEvent::Sample(_) => {
                self.add(2, ELECTRODES.map(|(_, place)| place).into_iter().zip(classifier.clean()))
            }
            &HeadsetEvent::Trace(value) => self.add(4, [("forehead", value)]),
            _ => {}
        }
    }

    pub fn scope(&self, decision: &Decision) -> Scope {
        let bands = BANDS.iter().map(|band| band.0).zip(decision.bands.into_iter().flatten()).collect();
        Scope { traces: self.traces.clone(), bands, state: decision.mind.name(), strength: decision.strength }
    }

    fn add(&mut self, one_in: usize, values: impl IntoIterator<Item = (&'static str, f32)>) {
        self.count = (self.count + 1) % one_in;
        for (place, (name, value)) in values.into_iter().enumerate().filter(|_| self.count == 0) {
            if place == self.traces.len() {
                self.traces.push((name, vec![0; POINTS].into()));
            }
            self.traces[place].1.pop_front();
            self.traces[place].1.push_back(value.round() as i16);
        }
    }
}
