//! What a link delivers, put on the console's clock. This is the one place that decides when a sample was
//! taken and where samples are missing, whatever the transport. All times are in seconds.
//!
//! A game cannot wait long to learn whether late samples are still on their way, and a recording can. Each
//! signal therefore goes through two [`Timeline`]s, which differ in their patience.

mod loss;
mod punctuality;
mod source_clock;
#[cfg(test)]
mod tests;
mod timeline;

use self::loss::LossMeter;
use self::punctuality::Punctuality;
use self::source_clock::SourceClock;
pub use self::source_clock::Stamp;
pub use self::timeline::Placed;
use self::timeline::{Delivery, Patience, Timeline};
use crate::HeadsetEvent;
use crate::wire::thinkgear::TRACE_RATE;

/// A link's delay wanders by up to this much, so a shorter gap cannot be told from it.
const MAX_JITTER: f64 = 0.2;
/// The same limit for a source that stamps each sample evenly. It is less than one of a Muse's packets.
const MAX_STAMP_JITTER: f64 = 0.03;
/// A MindWave that sends this many samples between two scores is sending its whole trace. Some send none.
const MIN_TRACE_SAMPLES: usize = TRACE_RATE * 3 / 4;

pub struct Reception {
    is_numbered: bool,
    /// The samples, or the scores of a headset that judges its own signal.
    signal: Track,
    /// A MindWave's trace, which shows a gap sooner than its one score a second does.
    trace: Option<Track>,
    trace_samples_since_score: usize,
    source_clock: SourceClock,
    /// Whether a sample has come since the link was last made. The first may follow a gap of any length.
    is_flowing: bool,
}

struct Track {
    prompt: Timeline,
    settled: Timeline,
    punctuality: Punctuality,
    loss: LossMeter,
}

impl Reception {
    /// `rate` is the number of samples or scores a second. A link `is_numbered` if it says by itself which
    /// samples are missing, as a Muse's counters do.
    pub fn new(rate: usize, is_numbered: bool) -> Self {
        Self {
            is_numbered,
            signal: Track::new(rate),
            trace: None,
            trace_samples_since_score: 0,
            source_clock: SourceClock::new(rate),
            is_flowing: false,
        }
    }

    /// Takes an event that has just arrived. One that has no place on the timeline is given back.
    pub fn handle_event(
        &mut self,
        now: f64,
        event: HeadsetEvent,
        stamp: Option<Stamp>,
    ) -> Option<HeadsetEvent> {
        match event {
            HeadsetEvent::Missing(count) => self.signal.skip(count),
            // Programs that pass a headset on send these for the packets that they lost.
            HeadsetEvent::Sample(sample) if !sample.iter().any(|value| value.is_finite()) => {
                self.push(now, HeadsetEvent::Missing(1), stamp);
            }
            HeadsetEvent::Sample(_) => self.push(now, event, stamp),
            HeadsetEvent::Score { .. } => {
                self.trace_samples_since_score = 0;
                self.push(now, event, stamp);
            }
            HeadsetEvent::Trace(_) => {
                self.push_trace(now, event.clone());
                return Some(event);
            }
            HeadsetEvent::Garbled => {
                if let Some(trace) = &mut self.trace {
                    trace.skip(1);
                }
            }
            _ => return Some(event),
        }
        None
    }

    /// The link has dropped. Call [`Self::flush`] first.
    pub fn handle_disconnect(&mut self) {
        self.is_flowing = false;
        self.source_clock.forget();
        self.signal.restart_prompt();
        if let Some(trace) = &mut self.trace {
            trace.restart_prompt();
        }
    }

    /// The next sample or score for a game.
    pub fn poll_prompt(&mut self, now: f64) -> Option<Placed> {
        if let Some(trace) = &mut self.trace {
            while trace.poll_prompt(now).is_some() {}
        }
        self.signal.poll_prompt(now)
    }

    /// The next sample for a recording.
    pub fn poll_settled(&mut self, now: f64) -> Option<Placed> {
        if let Some(trace) = &mut self.trace {
            while trace.poll_settled(now, MAX_JITTER).is_some() {}
        }
        let tolerance = if self.source_clock.is_even() { MAX_STAMP_JITTER } else { MAX_JITTER };
        self.signal.poll_settled(now, tolerance)
    }

    /// As [`Self::poll_settled`], for a recording that cannot wait any longer.
    pub fn flush(&mut self) -> Option<Placed> {
        self.poll_settled(f64::INFINITY)
    }

    /// When samples that are being held back will be placed, if nothing more arrives.
    pub fn poll_deadline(&self) -> Option<f64> {
        let timelines = self.tracks().flat_map(|track| [&track.prompt, &track.settled]);
        timelines.filter_map(Timeline::settles_at).min_by(f64::total_cmp)
    }

    /// When the signal counts as missing, unless more of it has been placed by then.
    pub fn overdue_at(&self) -> Option<f64> {
        self.tracks().filter_map(|track| track.punctuality.overdue_at()).min_by(f64::total_cmp)
    }

    /// The percentage of the last few seconds that never came.
    pub fn loss(&self) -> u8 {
        self.trace.as_ref().unwrap_or(&self.signal).loss.percent()
    }

    fn tracks(&self) -> impl Iterator<Item = &Track> {
        std::iter::once(&self.signal).chain(&self.trace)
    }

    fn push(&mut self, now: f64, event: HeadsetEvent, stamp: Option<Stamp>) {
        let taken_by = stamp.map_or(now, |stamp| self.source_clock.convert(stamp, now));
        let is_numbered = self.is_numbered && self.is_flowing;
        self.signal.push(Delivery { event, arrived: now, taken_by, is_numbered });
        self.is_flowing = true;
    }

    fn push_trace(&mut self, now: f64, event: HeadsetEvent) {
        self.trace_samples_since_score += 1;
        if self.is_flowing && self.trace_samples_since_score >= MIN_TRACE_SAMPLES {
            self.trace.get_or_insert_with(|| Track::new(TRACE_RATE));
        }
        if let Some(trace) = &mut self.trace {
            trace.push(Delivery { event, arrived: now, taken_by: now, is_numbered: false });
        }
    }
}

impl Track {
    fn new(rate: usize) -> Self {
        Self {
            prompt: Timeline::new(rate, Patience::Prompt),
            settled: Timeline::new(rate, Patience::Settled),
            punctuality: Punctuality::new(rate),
            loss: LossMeter::new(rate),
        }
    }

    fn skip(&mut self, count: u32) {
        self.prompt.skip(count);
        self.settled.skip(count);
    }

    fn push(&mut self, delivery: Delivery) {
        self.prompt.push(delivery.clone());
        self.settled.push(delivery);
    }

    /// A game starts afresh with a new link. The settled timeline goes on, so that it counts the outage.
    fn restart_prompt(&mut self) {
        self.prompt.clear();
        self.punctuality.forget();
    }

    fn poll_prompt(&mut self, now: f64) -> Option<Placed> {
        let placed = self.prompt.poll(now, MAX_JITTER)?;
        if !placed.is_missing() {
            self.punctuality.note(&placed);
        }
        Some(placed)
    }

    fn poll_settled(&mut self, now: f64, tolerance: f64) -> Option<Placed> {
        let placed = self.settled.poll(now, tolerance)?;
        self.loss.note(&placed);
        Some(placed)
    }
}
