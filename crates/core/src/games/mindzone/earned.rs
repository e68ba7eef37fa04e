//! Attention with no headset: an n-back stream, whose matches are claimed for some seconds of it.

use super::attention_log::StreamTally;
use super::steps::STEPS_PER_SECOND;
use crate::controls::Pad;
use crate::games::colour_stream::Colours;

/// The steps from one colour to the next. This is slower than n-back's own pace, since the player is busy.
const PERIOD: u32 = 150;
const LIT: u32 = 114;
const MAX_STEPS: u32 = 14 * STEPS_PER_SECOND;
const VERDICT_STEPS: u32 = 40;
/// The first few matches are pointed out, which is how the stream teaches itself.
const POINTED_OUT: u32 = 2;

pub struct EarnedAttention {
    pub level: usize,
    colours: Colours,
    steps: u32,
    /// The previous trial and the one on show. A claim is dated by its press, so it may be for either.
    trials: [Option<Trial>; 2],
    steps_left: u32,
    /// The trial after a false claim, which earns nothing, so that claiming everything does not pay.
    barred: Option<u32>,
    /// Whether the last claim was right, and its step.
    verdict: Option<(bool, u32)>,
    pub matches: u32,
    pub hits: u32,
    pub false_alarms: u32,
}

#[derive(Clone, Copy)]
struct Trial {
    number: u32,
    colour: Pad,
    is_match: bool,
    is_claimed: bool,
}

impl EarnedAttention {
    pub fn new(level: usize, random: fastrand::Rng) -> Self {
        Self {
            level,
            colours: Colours::new(level, random),
            steps: 0,
            trials: [None; 2],
            steps_left: 0,
            barred: None,
            verdict: None,
            matches: 0,
            hits: 0,
            false_alarms: 0,
        }
    }

    /// Returns the colour that appears in this step, if one does.
    pub fn step(&mut self) -> Option<Pad> {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps += 1;
        if self.steps % PERIOD != 1 {
            return None;
        }
        let (colour, is_match) = self.colours.deal();
        self.matches += u32::from(is_match);
        self.trials = [
            self.trials[1],
            Some(Trial { number: self.steps / PERIOD, colour, is_match, is_claimed: false }),
        ];
        Some(colour)
    }

    /// Claims the colour of this many steps ago. Returns whether that was right, unless it counts for nothing.
    pub fn claim(&mut self, steps_ago: u32) -> Option<bool> {
        let number = self.steps.checked_sub(steps_ago + 1)? / PERIOD;
        let trial =
            self.trials.iter_mut().flatten().find(|trial| trial.number == number && !trial.is_claimed)?;
        trial.is_claimed = true;
        if !trial.is_match {
            self.false_alarms += 1;
            self.steps_left = 0;
            self.barred = Some(number + 1);
        } else if self.barred == Some(number) {
            return None;
        } else {
            self.hits += 1;
            let seconds = if self.level == 1 { 5 } else { 7 };
            self.steps_left = (self.steps_left + seconds * STEPS_PER_SECOND).min(MAX_STEPS);
        }
        self.verdict = Some((trial.is_match, self.steps));
        Some(trial.is_match)
    }

    pub fn has_begun(&self) -> bool {
        self.steps > 0
    }

    pub fn tally(&self) -> StreamTally {
        StreamTally {
            back: self.level,
            matches: self.matches,
            hits: self.hits,
            false_alarms: self.false_alarms,
        }
    }

    pub fn is_attentive(&self) -> bool {
        self.steps_left > 0
    }

    /// Returns how much attention is left, in percent.
    pub fn gauge(&self) -> u32 {
        (100 * self.steps_left).div_ceil(MAX_STEPS)
    }

    pub fn colour(&self) -> Option<Pad> {
        let is_lit = (1..=LIT).contains(&(self.steps % PERIOD));
        if is_lit { self.trials[1].map(|trial| trial.colour) } else { None }
    }

    pub fn verdict(&self) -> Option<bool> {
        Some(self.verdict.filter(|&(_, step)| self.steps < step + VERDICT_STEPS)?.0)
    }

    pub fn is_pointing_out(&self) -> bool {
        self.matches <= POINTED_OUT && self.trials[1].is_some_and(|trial| trial.is_match && !trial.is_claimed)
    }
}
