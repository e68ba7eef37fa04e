//! Where attention comes from, and the record of it.

use serde::{Deserialize, Serialize};

use super::earned::EarnedAttention;
use super::steps::STEPS_PER_SECOND;
use crate::controls::{LossCause, Mind, Reading};
use crate::time::Moment;

/// Practice is off for this long, and then on for as long.
const PRACTICE_STEPS: u32 = 5 * STEPS_PER_SECOND;
/// Two hours. Room for all of it is made at the start, so that a step never allocates.
const LONGEST_TIMELINE: usize = 7200;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Headset,
    /// A headset while there is one, and otherwise the stream.
    HeadsetOrEarned,
    Earned,
    Practice,
}

/// Each that a game has drawn on, in any of its sittings.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sources {
    practice: bool,
    simulated: bool,
    live: bool,
    earned: bool,
}

pub struct MindLink {
    source: Source,
    pub sources: Sources,
    stream: Option<EarnedAttention>,
    reading: Option<Reading>,
    lost_since: Option<Moment>,
    /// The player has chosen to go on; a lost headset stops nothing until it has come back.
    goes_without: bool,
    attentive_steps: u32,
    /// Attentive steps in each second.
    seconds: Vec<u8>,
}

impl MindLink {
    /// `stream` is for the sources that earn attention, and `earlier` for a run that is taken up again.
    pub fn new(source: Source, stream: Option<EarnedAttention>, earlier: Sources) -> Self {
        let practice = earlier.practice || source == Source::Practice;
        Self {
            source,
            sources: Sources { practice, earned: earlier.earned || stream.is_some(), ..earlier },
            stream,
            reading: None,
            lost_since: None,
            goes_without: false,
            attentive_steps: 0,
            seconds: Vec::with_capacity(LONGEST_TIMELINE),
        }
    }

    pub fn restart(&mut self, at: Moment, stream: Option<EarnedAttention>) {
        let reading = self.reading;
        *self =
            Self { goes_without: self.goes_without, ..Self::new(self.source, stream, Sources::default()) };
        if let Some(reading) = reading {
            self.handle_reading(at, reading, true);
        }
    }

    /// Between games a reading is kept for the next, and does not change the last one's mode.
    pub fn handle_reading(&mut self, at: Moment, reading: Reading, is_playing: bool) {
        if matches!(self.source, Source::Practice | Source::Earned) {
            return;
        }
        self.reading = Some(reading);
        if matches!(reading.mind, Mind::Lost(_)) {
            self.lost_since.get_or_insert(at);
        } else {
            self.lost_since = None;
            self.goes_without = false;
            self.sources.live |= is_playing && reading.is_live;
            self.sources.simulated |= is_playing && !reading.is_live;
        }
    }

    pub fn go_without(&mut self) {
        self.goes_without = true;
    }

    /// Since when the game has been waiting for the headset, and why.
    pub fn lost(&self) -> Option<(Moment, LossCause)> {
        let Mind::Lost(why) = self.reading?.mind else { return None };
        Some((self.lost_since.filter(|_| !self.goes_without)?, why))
    }

    pub fn is_attentive(&self, step: u32) -> bool {
        self.reading.is_some_and(|reading| reading.mind == Mind::Attention)
            || self.source == Source::Practice && step / PRACTICE_STEPS % 2 == 1
            || self.stream().is_some_and(EarnedAttention::is_attentive)
    }

    /// The stream, unless a headset is standing in for it.
    pub fn stream(&self) -> Option<&EarnedAttention> {
        self.stream.as_ref().filter(|_| !self.has_headset())
    }

    pub fn stream_mut(&mut self) -> Option<&mut EarnedAttention> {
        let has_headset = self.has_headset();
        self.stream.as_mut().filter(|_| !has_headset)
    }

    fn has_headset(&self) -> bool {
        self.reading.is_some() && self.lost_since.is_none()
    }

    /// For the gauge, in percent: the headset's strength, or in practice a charge and its draining.
    pub fn gauge(&self, step: u32) -> Option<u32> {
        let cycle = (self.source == Source::Practice)
            .then(|| 100 - (step % (2 * PRACTICE_STEPS)).abs_diff(PRACTICE_STEPS) * 100 / PRACTICE_STEPS);
        let strength =
            self.reading.filter(|_| self.has_headset()).map(|reading| reading.strength.min(100).into());
        cycle.or(strength).or(self.stream().map(EarnedAttention::gauge))
    }

    pub fn count_step(&mut self, step: u32) {
        let is_attentive = self.is_attentive(step);
        let second = (step / STEPS_PER_SECOND) as usize;
        self.seconds.resize((second + 1).min(LONGEST_TIMELINE), 0);
        if let Some(count) = self.seconds.get_mut(second) {
            *count += u8::from(is_attentive);
        }
        self.attentive_steps += u32::from(is_attentive);
    }

    pub fn share(&self, steps: u32) -> f64 {
        f64::from(self.attentive_steps) / f64::from(steps.max(1))
    }

    /// The percentage of each second that was attentive.
    pub fn timeline(&self, steps: u32) -> Vec<u32> {
        let length = |second: u32| steps.saturating_sub(second * STEPS_PER_SECOND).clamp(1, STEPS_PER_SECOND);
        (0..).zip(&self.seconds).map(|(second, &count)| 100 * u32::from(count) / length(second)).collect()
    }

    /// One simulated reading is enough to keep a score off the live table.
    pub fn mode(&self) -> &'static str {
        let Sources { practice, simulated, live, earned } = self.sources;
        let modes = [(practice, "practice"), (simulated, "simulated"), (live, "live"), (earned, "earned")];
        modes.into_iter().find(|&(applies, _)| applies).map_or("none", |(_, mode)| mode)
    }
}
