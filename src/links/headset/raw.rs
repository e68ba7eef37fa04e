//! What becomes of a headset's samples apart from classifying: each gets its time, and may be recorded and shared.

use std::sync::Arc;

use mindcade_core::marker::Marker;
use mindcade_eeg::{HeadsetEvent, Montage};

use super::recorder::Recorder;
use super::sample_clock::SampleClock;
use crate::links::Links;
use crate::links::sharing::Shared;
use crate::platform::clock;

pub struct RawSignal {
    links: Links,
    montage: Arc<Montage>,
    clock: SampleClock,
    /// The recording in progress, with the id of its player.
    recorder: Option<(i64, Recorder)>,
    /// The samples' total lateness in seconds, and the number of samples in that total.
    lateness: (f64, usize),
}

impl RawSignal {
    pub fn new(links: Links) -> Self {
        Self {
            links,
            montage: Montage::muse().into(),
            clock: SampleClock::default(),
            recorder: None,
            lateness: (0.0, 0),
        }
    }

    /// Records and shares the samples. `times` has each sample's time, if the link knows it.
    pub fn handle_events(&mut self, events: &[HeadsetEvent], times: Option<Vec<f64>>) {
        let mut samples = Vec::new();
        for event in events {
            match event {
                HeadsetEvent::Montage(montage) if *montage != *self.montage => {
                    self.montage = montage.clone().into();
                    // A file has one set of headings.
                    let player = self.recorder.take().map(|(player, _)| player);
                    self.record(player);
                }
                HeadsetEvent::Sample(sample) => samples.push(Some(sample)),
                &HeadsetEvent::Missing(count) => samples.extend((0..count).map(|_| None)),
                _ => {}
            }
        }
        if samples.is_empty() {
            return;
        }
        let now = clock::now_in_seconds();
        let times = times.unwrap_or_else(|| self.clock.stamp(samples.len(), self.montage.rate(), now));
        self.lateness = (
            self.lateness.0 + times.iter().map(|time| now - time).sum::<f64>(),
            self.lateness.1 + times.len(),
        );
        let stamped =
            || times.iter().zip(&samples).filter_map(|(&time, &sample)| Some((time, sample?.clone())));
        if let Some((_, recorder)) = &mut self.recorder {
            for (time, sample) in stamped() {
                recorder.add(time, sample);
            }
        }
        self.links.share(|| Shared::Samples(self.montage.clone(), stamped().collect()));
    }

    pub fn handle_gap(&mut self) {
        self.clock = SampleClock::default();
    }

    /// Starts a recording for this player, or stops recording if given `None`.
    pub fn record(&mut self, player: Option<i64>) {
        let start = |player| {
            let (storage, health) = (self.links.storage().clone(), self.links.health().clone());
            (player, Recorder::start(storage, player, (*self.montage).clone(), health))
        };
        self.recorder = player.map(start);
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.as_ref().is_some_and(|(_, recorder)| !recorder.has_stopped())
    }

    pub fn mark(&mut self, time: f64, marker: Marker) {
        if let Some((_, recorder)) = &mut self.recorder {
            recorder.mark(time, marker);
        }
    }

    /// The seconds by which samples have been late on average, since this was last asked.
    pub fn take_lag(&mut self) -> f64 {
        let (seconds, count) = std::mem::take(&mut self.lateness);
        seconds / count.max(1) as f64
    }
}
