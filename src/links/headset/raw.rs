//! What becomes of a headset's samples before they are classified: each gets its time, and may be recorded
//! and shared.

use std::sync::Arc;

use mindcade_core::marker::Marker;
use mindcade_core::time::Moment;
use mindcade_eeg::{HeadsetEvent, Montage, Placed, Reception, SignalKind, Stamp};

use super::recorder::Recorder;
use super::source::HeadsetSource;
use crate::links::Links;
use crate::links::sharing::Shared;
use crate::platform::clock;

pub struct RawSignal {
    links: Links,
    signal_kind: SignalKind,
    is_numbered: bool,
    montage: Arc<Montage>,
    reception: Reception,
    /// The recording in progress, with the id of its player.
    recorder: Option<(i64, Recorder)>,
    /// The samples' total lateness in seconds, and the number of samples in that total.
    lateness: (f64, usize),
}

impl RawSignal {
    pub fn new(links: Links, source: &HeadsetSource) -> Self {
        let (signal_kind, is_numbered, montage) =
            (source.signal_kind(), source.is_numbered(), Montage::muse());
        Self {
            links,
            signal_kind,
            is_numbered,
            reception: Reception::new(signal_kind.rate(&montage), is_numbered),
            montage: montage.into(),
            recorder: None,
            lateness: (0.0, 0),
        }
    }

    /// Takes the events that have just arrived, if any, and returns those that are now ready for the classifier.
    /// `stamps` has one for each sample or score, or is empty.
    pub fn receive(
        &mut self,
        now: Moment,
        events: Vec<HeadsetEvent>,
        stamps: Vec<Stamp>,
    ) -> Vec<HeadsetEvent> {
        let now = clock::in_seconds(now);
        let mut stamps = stamps.into_iter();
        let mut ready = Vec::new();
        for event in events {
            if let HeadsetEvent::Montage(montage) = &event {
                self.change_montage(montage);
            }
            let stamp = if event.is_signal() { stamps.next() } else { None };
            ready.extend(self.reception.handle_event(now, event, stamp));
        }
        let placed: Vec<_> = std::iter::from_fn(|| self.reception.poll_prompt(now)).collect();
        self.share(&placed);
        for Placed { gap, event, time, arrived } in placed {
            self.lateness = (self.lateness.0 + arrived - time, self.lateness.1 + 1);
            if gap > 0 {
                ready.push(HeadsetEvent::Missing(gap));
            }
            ready.push(event);
        }
        while let Some(placed) = self.reception.poll_settled(now) {
            self.write(placed);
        }
        ready
    }

    /// When [`Self::receive`] will have more to do, though nothing has arrived.
    pub fn poll_deadline(&self) -> Option<Moment> {
        self.reception.poll_deadline().map(clock::from_seconds)
    }

    /// When the signal counts as missing, unless more has come.
    pub fn overdue_at(&self) -> Option<Moment> {
        self.reception.overdue_at().map(clock::from_seconds)
    }

    /// The percentage of the last few seconds that never came.
    pub fn loss(&self) -> u8 {
        self.reception.loss()
    }

    pub fn handle_disconnect(&mut self) {
        self.flush();
        self.reception.handle_disconnect();
    }

    /// Starts a recording for this player, or stops recording if given `None`.
    pub fn record(&mut self, player: Option<i64>) {
        if self.recorder.is_some() {
            self.flush();
        }
        let start = |player| {
            let (storage, health) = (self.links.storage().clone(), self.links.health().clone());
            (player, Recorder::start(storage, player, (*self.montage).clone(), health))
        };
        self.recorder = player.map(start);
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.as_ref().is_some_and(|(_, recorder)| !recorder.has_stopped())
    }

    pub fn mark(&mut self, at: Moment, marker: Marker) {
        if let Some((_, recorder)) = &mut self.recorder {
            recorder.mark(clock::in_seconds(at), marker);
        }
    }

    /// The seconds by which samples have been late on average, since this was last asked.
    pub fn take_lag(&mut self) -> f64 {
        let (seconds, count) = std::mem::take(&mut self.lateness);
        seconds / count.max(1) as f64
    }

    fn change_montage(&mut self, montage: &Montage) {
        if *montage == *self.montage {
            return;
        }
        // A file has one set of headings.
        let player = self.recorder.as_ref().map(|&(player, _)| player);
        self.record(None);
        self.montage = montage.clone().into();
        self.reception = Reception::new(self.signal_kind.rate(montage), self.is_numbered);
        self.record(player);
    }

    fn share(&self, placed: &[Placed]) {
        let sample = |one: &Placed| match &one.event {
            HeadsetEvent::Sample(sample) => Some((one.time, sample.clone())),
            _ => None,
        };
        if placed.iter().any(|one| matches!(one.event, HeadsetEvent::Sample(_))) {
            self.links
                .share(|| Shared::Samples(self.montage.clone(), placed.iter().filter_map(sample).collect()));
        }
    }

    fn flush(&mut self) {
        while let Some(placed) = self.reception.flush() {
            self.write(placed);
        }
    }

    fn write(&mut self, placed: Placed) {
        if let (Some((_, recorder)), HeadsetEvent::Sample(sample)) = (&mut self.recorder, placed.event) {
            recorder.add(placed.time, sample);
        }
    }
}

/// The samples that are being held back belong to the recording too.
impl Drop for RawSignal {
    fn drop(&mut self) {
        self.flush();
    }
}
