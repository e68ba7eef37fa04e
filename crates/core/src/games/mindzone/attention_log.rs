//! The record of a game's attention, which a dungeon run carries from one sitting to the next.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::steps::STEPS_PER_SECOND;

/// The timeline holds two hours. Room for all of it is made at the start, so that a step never allocates.
const MAX_TIMELINE_SECONDS: usize = 7200;
/// A kept timeline has one of these for each second, so that a run's replay begins with a line of modest length.
/// There is one for every count of steps that a second can have.
const DIGITS: &[u8; STEPS_PER_SECOND as usize + 1] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AttentionLog {
    /// How many steps the log covers. A run that an earlier release kept has more than that.
    pub steps: u32,
    attentive_steps: u32,
    /// How many steps of each second were attentive.
    #[serde(serialize_with = "write_seconds", deserialize_with = "read_seconds")]
    seconds: Vec<u8>,
    pub stream: Option<StreamTally>,
}

/// How the stream of colours was played.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StreamTally {
    /// How many colours back the matches were, in the easiest sitting.
    pub back: usize,
    pub matches: u32,
    pub hits: u32,
    pub false_alarms: u32,
}

impl AttentionLog {
    pub fn make_room(&mut self) {
        self.seconds.reserve(MAX_TIMELINE_SECONDS.saturating_sub(self.seconds.len()));
    }

    /// Whether the log can be that of a run of this many steps.
    pub fn fits(&self, run_steps: u32) -> bool {
        let counted: u32 = self.seconds.iter().map(|&count| u32::from(count)).sum();
        counted <= self.attentive_steps && self.attentive_steps <= self.steps && self.steps <= run_steps
    }

    pub fn count_step(&mut self, is_attentive: bool) {
        let second = (self.steps / STEPS_PER_SECOND) as usize;
        self.seconds.resize((second + 1).min(MAX_TIMELINE_SECONDS), 0);
        if let Some(count) = self.seconds.get_mut(second) {
            *count = (*count + u8::from(is_attentive)).min(STEPS_PER_SECOND as u8);
        }
        self.steps += 1;
        self.attentive_steps += u32::from(is_attentive);
    }

    pub fn share(&self) -> f64 {
        f64::from(self.attentive_steps) / f64::from(self.steps.max(1))
    }

    /// The percentage of each second that was attentive.
    pub fn timeline(&self) -> Vec<u32> {
        let length =
            |second: u32| self.steps.saturating_sub(second * STEPS_PER_SECOND).clamp(1, STEPS_PER_SECOND);
        (0..).zip(&self.seconds).map(|(second, &count)| 100 * u32::from(count) / length(second)).collect()
    }
}

impl StreamTally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            back: self.back.min(other.back),
            matches: self.matches.saturating_add(other.matches),
            hits: self.hits.saturating_add(other.hits),
            false_alarms: self.false_alarms.saturating_add(other.false_alarms),
        }
    }
}

fn write_seconds<S: Serializer>(seconds: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    let digits: String = seconds.iter().map(|&count| char::from(DIGITS[usize::from(count)])).collect();
    serializer.serialize_str(&digits)
}

fn read_seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let count = |digit: u8| DIGITS.iter().position(|&known| known == digit).unwrap_or(0) as u8;
    Ok(String::deserialize(deserializer)?.bytes().take(MAX_TIMELINE_SECONDS).map(count).collect())
}
