//! Where attention comes from, and the record of it.

use serde::{Deserialize, Serialize};

use super::attention_log::{AttentionLog, StreamTally};
use super::earned::EarnedAttention;
use super::steps::STEPS_PER_SECOND;
use crate::controls::{LossCause, Mind, Reading};
use crate::time::Moment;

/// In practice, attention is off for this long, and then on for as long.
const PRACTICE_STEPS: u32 = 5 * STEPS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
pub enum AttentionSource {
    Headset,
    /// A headset while there is one, and otherwise the stream.
    HeadsetOrEarned,
    Earned,
    Practice,
}

/// The sources of attention that a game has drawn on, in any of its sittings.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SourcesUsed {
    pub practice: bool,
    pub simulated: bool,
    pub live: bool,
    pub earned: bool,
}

impl AttentionSource {
    pub fn has_stream(self) -> bool {
        matches!(self, Self::Earned | Self::HeadsetOrEarned)
    }

    fn reads_headset(self) -> bool {
        matches!(self, Self::Headset | Self::HeadsetOrEarned)
    }
}

impl SourcesUsed {
    /// Returns these sources, and any that a sitting draws on from its start.
    pub fn starting(self, source: AttentionSource) -> Self {
        let practice = self.practice || source == AttentionSource::Practice;
        Self { practice, earned: self.earned || source.has_stream(), ..self }
    }

    pub fn note_reading(&mut self, source: AttentionSource, reading: Reading) {
        if source.reads_headset() && !matches!(reading.mind, Mind::Lost(_)) {
            self.live |= reading.is_live;
            self.simulated |= !reading.is_live;
        }
    }
}

pub struct MindLink {
    source: AttentionSource,
    pub sources: SourcesUsed,
    stream: Option<EarnedAttention>,
    reading: Option<Reading>,
    lost_since: Option<Moment>,
    /// The player has chosen to go on; a lost headset stops nothing until it has come back.
    goes_without: bool,
    /// The log, whose tally of the stream is that of the earlier sittings alone.
    log: AttentionLog,
}

impl MindLink {
    /// `stream` is for the sources that earn attention, and `earlier` and `log` for a run that is taken up
    /// again.
    pub fn new(
        source: AttentionSource,
        stream: Option<EarnedAttention>,
        earlier: SourcesUsed,
        mut log: AttentionLog,
    ) -> Self {
        log.make_room();
        Self {
            source,
            sources: earlier.starting(source),
            stream,
            reading: None,
            lost_since: None,
            goes_without: false,
            log,
        }
    }

    pub fn restart(&mut self, at: Moment, stream: Option<EarnedAttention>) {
        let reading = self.reading;
        *self = Self {
            goes_without: self.goes_without,
            ..Self::new(self.source, stream, SourcesUsed::default(), AttentionLog::default())
        };
        if let Some(reading) = reading {
            self.handle_reading(at, reading, true);
        }
    }

    /// Between games a reading is kept for the next, and does not change the last one's mode.
    pub fn handle_reading(&mut self, at: Moment, reading: Reading, is_playing: bool) {
        if !self.source.reads_headset() {
            return;
        }
        self.reading = Some(reading);
        if matches!(reading.mind, Mind::Lost(_)) {
            self.lost_since.get_or_insert(at);
        } else {
            self.lost_since = None;
            self.goes_without = false;
        }
        if is_playing {
            self.sources.note_reading(self.source, reading);
        }
    }

    pub fn go_without(&mut self) {
        self.goes_without = true;
    }

    /// Since when the game has been waiting for the headset, and why.
    pub fn lost(&self) -> Option<(Moment, LossCause)> {
        let Mind::Lost(why) = self.reading?.mind else { return None };
        if self.goes_without { None } else { Some((self.lost_since?, why)) }
    }

    pub fn is_attentive(&self, step: u32) -> bool {
        self.reading.is_some_and(|reading| reading.mind == Mind::Attention)
            || self.source == AttentionSource::Practice && step / PRACTICE_STEPS % 2 == 1
            || self.stream().is_some_and(EarnedAttention::is_attentive)
    }

    /// The stream, unless a headset is standing in for it.
    pub fn stream(&self) -> Option<&EarnedAttention> {
        if self.has_headset() { None } else { self.stream.as_ref() }
    }

    pub fn stream_mut(&mut self) -> Option<&mut EarnedAttention> {
        if self.has_headset() { None } else { self.stream.as_mut() }
    }

    fn has_headset(&self) -> bool {
        self.reading.is_some() && self.lost_since.is_none()
    }

    /// Returns the gauge, in percent: the headset's strength, the attention earned, or in practice a charge
    /// and its draining.
    pub fn gauge(&self, step: u32) -> Option<u32> {
        let cycle = (self.source == AttentionSource::Practice)
            .then(|| 100 - (step % (2 * PRACTICE_STEPS)).abs_diff(PRACTICE_STEPS) * 100 / PRACTICE_STEPS);
        let strength = if self.has_headset() {
            self.reading.map(|reading| reading.strength.min(100).into())
        } else {
            None
        };
        cycle.or(strength).or(self.stream().map(EarnedAttention::gauge))
    }

    pub fn count_step(&mut self, step: u32) {
        self.log.count_step(self.is_attentive(step));
    }

    /// The log of every sitting so far, this one included.
    pub fn log(&self) -> AttentionLog {
        // A stream that a headset stood in for throughout was never played.
        let played = self.stream.as_ref().filter(|stream| stream.has_begun() || !self.has_headset());
        let mut log = self.log.clone();
        log.stream =
            log.stream.into_iter().chain(played.map(EarnedAttention::tally)).reduce(StreamTally::plus);
        log
    }
}
