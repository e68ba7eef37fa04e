//! One round of "watch, then repeat", which Simon and MemoryBlink are both built from.

pub mod view;

use std::time::Duration;

use self::view::{Prompt, RoundView};
use crate::controls::Pad;
use crate::games::Phase;
use crate::games::measures::SequenceTrial;
use crate::marker::Marker;
use crate::stage::{Hertz, Melody, Note, Stage, Voice};
use crate::time::{Moment, millis};

/// The 1978 toy's raspberry.
pub const BUZZ: Melody = Melody(Voice::Buzz, &[(42, BUZZ_MS)]);
pub const BUZZ_LENGTH: Duration = millis(BUZZ_MS as u64);
const BUZZ_MS: u16 = 1200;

/// After a pause, the player has this long to look back at the pads.
const RESUME_LEAD: Duration = millis(1000);
/// A press lights its pad for one flash, but never so long that quick presses blur together.
const MAX_ECHO: Duration = millis(250);

/// The 1978 toy's notes, which are in harmony in any order.
fn pitch(pad: Pad) -> Hertz {
    Hertz(match pad {
        Pad::Green => 415,
        Pad::Red => 310,
        Pad::Yellow => 252,
        Pad::Blue => 209,
    })
}

pub fn random_pad(random: &mut fastrand::Rng) -> Pad {
    Pad::ALL[usize::from(random.u8(..4))]
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub flash: Duration,
    pub gap: Duration,
    /// The time allowed for each press.
    pub timeout: Option<Duration>,
}

/// One pad, lit for a while.
#[derive(Clone, Copy)]
pub struct Flash {
    pub pad: Pad,
    pub start: Moment,
    pub length: Duration,
}

impl Flash {
    /// While the flash lasts, sounds its note and returns its pad and its shade.
    pub fn show(self, stage: &mut Stage, voice: Voice) -> Option<(Pad, u8)> {
        let shade = stage.flash(self.start, self.length)?;
        stage.note = Note::new(pitch(self.pad), voice, self.start);
        Some((self.pad, shade))
    }
}

pub struct Round {
    sequence: Vec<Pad>,
    backward: bool,
    pace: Pace,
    first_flash: Moment,
    /// When the wait for the next press began, once the player is answering.
    waiting_since: Option<Moment>,
    entered: usize,
    /// The presses that counted.
    presses: Vec<(Pad, Moment)>,
    /// Whether a right press during the last flash begins the answer.
    accepts_early: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PressResult {
    Right,
    Complete,
    Wrong,
}

impl Round {
    pub fn new(sequence: Vec<Pad>, pace: Pace, first_flash: Moment) -> Self {
        Self {
            sequence,
            backward: false,
            pace,
            first_flash,
            waiting_since: None,
            entered: 0,
            presses: Vec::new(),
            accepts_early: false,
        }
    }

    pub fn entered_backward(self, backward: bool) -> Self {
        Self { backward, ..self }
    }

    /// Lets the answer begin during the last flash, for flashes so long that a quick player would not wait.
    pub fn accepting_early_answers(self) -> Self {
        Self { accepts_early: true, ..self }
    }

    pub fn sequence(&self) -> &[Pad] {
        &self.sequence
    }

    pub fn is_complete(&self) -> bool {
        self.entered == self.sequence.len()
    }

    /// The pad that is to be pressed next.
    pub fn due(&self) -> Option<Pad> {
        let step =
            if self.backward { self.sequence.len().checked_sub(self.entered + 1)? } else { self.entered };
        self.sequence.get(step).copied()
    }

    pub fn is_answering(&self) -> bool {
        self.waiting_since.is_some()
    }

    pub fn has_begun(&self, at: Moment) -> bool {
        at >= self.first_flash
    }

    pub fn phase(&self) -> Phase {
        if self.is_answering() { Phase::Answering } else { Phase::Showing }
    }

    /// Takes a press, and returns `None` if it came too early to count.
    pub fn handle_press(&mut self, at: Moment, pad: Pad) -> Option<(PressResult, Flash)> {
        let is_right = self.due() == Some(pad);
        if self.is_answering() {
            self.waiting_since = Some(at);
        } else if self.entered == 0 && !(self.accepts_early && is_right && at >= self.last_flash()) {
            // Whoever presses along with the flashes, or tries each pad, is not answering yet.
            if self.has_begun(at) {
                self.accepts_early = false;
            }
            return None;
        }
        self.presses.push((pad, at));
        let result = if is_right {
            self.entered += 1;
            if self.entered == self.sequence.len() { PressResult::Complete } else { PressResult::Right }
        } else {
            PressResult::Wrong
        };
        Some((result, self.echo(at, pad)))
    }

    /// Takes the step that a player adds once the sequence is complete, in a game that asks for one.
    pub fn add_step(&mut self, at: Moment, pad: Pad) -> Flash {
        self.presses.push((pad, at));
        self.echo(at, pad)
    }

    /// Interrupted playback starts again, and an answer gets its whole time-out back.
    pub fn handle_resume(&mut self, at: Moment) {
        match &mut self.waiting_since {
            Some(since) => *since = at,
            None => {
                self.first_flash = self.first_flash.max(at + RESUME_LEAD);
                self.entered = 0;
                self.presses.clear();
            }
        }
    }

    /// The player cannot know which of their presses arrived, so they are shown the sequence again.
    pub fn handle_interrupted(&mut self, at: Moment) {
        if !self.is_complete() {
            self.waiting_since = None;
        }
        self.handle_resume(at);
    }

    /// Returns whether the player ran out of time.
    pub fn handle_deadline(&mut self, now: Moment) -> bool {
        self.waiting_since.replace(now).is_some()
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        match self.waiting_since {
            Some(since) => Some(since + self.pace.timeout?),
            None => Some(self.shown()),
        }
    }

    /// The pad that playback is lighting, and its shade.
    pub fn show(&self, stage: &mut Stage, voice: Voice) -> Option<(Pad, u8)> {
        if self.is_answering() || stage.is_before(self.first_flash) {
            return None;
        }
        let step = stage.periods_since(self.first_flash, self.period());
        let start = self.first_flash + self.period() * step as u32;
        let pad = *self.sequence.get(step as usize)?;
        let lit = Flash { pad, start, length: self.pace.flash }.show(stage, voice)?;
        stage.stimulus = Some((Marker::colour(pad), start));
        Some(lit)
    }

    pub fn view(&self, stage: &mut Stage, lit: Option<(Pad, u8)>) -> RoundView {
        let time_left = self.waiting_since.zip(self.pace.timeout).map(|(since, timeout)| {
            RoundView::TIME_STEPS
                - stage.frames_since(since, timeout / RoundView::TIME_STEPS, RoundView::TIME_STEPS)
        });
        let prompt = match (self.is_answering(), self.backward) {
            (false, _) => Prompt::Watch,
            (true, false) => Prompt::YourTurn,
            (true, true) => Prompt::Backward,
        };
        RoundView { lit, length: self.sequence.len(), entered: self.entered, prompt, time_left }
    }

    /// Returns the round's record. `started` is when the game began.
    pub fn trial(&self, started: Moment) -> SequenceTrial {
        let presses = self.presses.iter().map(|&(pad, at)| (pad.name(), at - started));
        SequenceTrial::new(
            self.sequence.iter().map(|pad| pad.name()),
            (self.first_flash - started)..(self.shown() - started),
            presses,
            self.is_complete(),
        )
    }

    fn echo(&self, at: Moment, pad: Pad) -> Flash {
        Flash { pad, start: at, length: self.pace.flash.min(MAX_ECHO) }
    }

    /// When the last flash ends.
    fn shown(&self) -> Moment {
        self.last_flash() + self.pace.flash
    }

    fn last_flash(&self) -> Moment {
        self.first_flash + self.period() * self.sequence.len().saturating_sub(1) as u32
    }

    fn period(&self) -> Duration {
        self.pace.flash + self.pace.gap
    }
}
