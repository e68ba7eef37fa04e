//! The stimuli in time: a countdown, then one trial after another, and who pressed on which.
//!
//! There are two buttons. They are the players' in a duel, and the streams' in dual n-back.

use std::time::Duration;

use super::scorecard::{Scorecard, TrialRecord};
use super::stimulus::{LETTERS, Stimulus, StimulusSource};
use super::view::Light;
use crate::controls::Pad;
use crate::games::Phase;
use crate::marker::Marker;
use crate::stage::{Hertz, Note, Rgb, Stage, Voice};
use crate::time::{Moment, millis};

#[derive(Clone, Copy)]
pub struct Pace {
    lit: Duration,
    dark: Duration,
}

const COUNTDOWN_FLASH: Duration = millis(300);
const COUNTDOWN_BEAT: Duration = millis(600);
/// The countdown is three flashes, then enough darkness that the last is not mistaken for the first colour.
const COUNTDOWN: Duration = millis(2600);

/// A display later than this was recovering from a fault, and the player was watching something else.
const MAX_DISPLAY_DELAY: Duration = millis(400);

impl Pace {
    pub const NORMAL: Self = Self { lit: millis(1500), dark: millis(500) };
    pub const FAST: Self = Self { lit: millis(1000), dark: millis(400) };
    pub const SLOW: Self = Self { lit: millis(2250), dark: millis(750) };
    pub const DUAL: Self = Self { lit: millis(500), dark: millis(2500) };

    pub fn period(self) -> Duration {
        self.lit + self.dark
    }
}

struct Trial {
    number: usize,
    stimulus: Stimulus,
    hits: [bool; 2],
    /// `onset` is when the trial was due, which keeps the rhythm. `lit` is when the next to press really saw
    /// it.
    onset: Moment,
    lit: Option<Moment>,
    /// How long after seeing the stimulus each seat pressed.
    pressed: [Option<Duration>; 2],
    interrupted: bool,
    /// Whether the trial's letter was written out on the screen.
    is_letter_shown: bool,
    /// Whether each seat's answer is left out of their score.
    excused: [bool; 2],
}

impl Trial {
    fn appeared(&self) -> Moment {
        self.lit.unwrap_or(self.onset)
    }
}

/// A player's first press on a colour.
#[derive(Clone, Copy)]
pub struct Press {
    pub at: Moment,
    pub seat: usize,
    pub trial: usize,
    pub is_hit: bool,
    /// Whether the trial is a hit for the other button too.
    pub is_shared: bool,
}

/// How a game ends, which decides what becomes of the colours that a pause makes unfair.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    /// The game ends after this many scored colours. Colours that a pause excuses are made up, so that
    /// pausing earns nothing. At most as many again are excused, so that the round ends.
    Scored(usize),
    /// The game ends when somebody has won. Every press moves the rope, so only not pressing is excused.
    Open,
}

pub struct Trials {
    length: Length,
    /// The level, or the higher one if the players' levels differ.
    level: usize,
    pace: Pace,
    source: StimulusSource,
    countdown_start: Moment,
    /// The previous trial is kept open, because a press stamped just before a colour can arrive just after
    /// it.
    previous: Option<Trial>,
    current: Option<Trial>,
    /// The last trial for which the player would have to remember across a pause.
    excused_until: usize,
    /// How many trials of a round have been excused.
    excused: usize,
    /// How many more may be excused because a link was lost, which is no choice of the player's.
    spare: usize,
    cards: [Scorecard; 2],
}

impl Trials {
    pub fn new(level: usize, pace: Pace, length: Length, source: StimulusSource, now: Moment) -> Self {
        Self {
            length,
            level,
            pace,
            source,
            countdown_start: now,
            previous: None,
            current: None,
            excused_until: 0,
            excused: 0,
            spare: 0,
            cards: Default::default(),
        }
    }

    pub fn started(&self) -> Moment {
        self.countdown_start
    }

    /// How many colours have appeared.
    pub fn shown(&self) -> usize {
        self.current.as_ref().map_or(0, |trial| trial.number)
    }

    pub fn stimulus(&self) -> Option<Stimulus> {
        Some(self.current.as_ref()?.stimulus)
    }

    /// Whether each button was pressed rightly on the trial that is on, if it was pressed.
    pub fn verdicts(&self) -> [Option<bool>; 2] {
        let Some(trial) = &self.current else { return [None; 2] };
        [0, 1].map(|seat| trial.pressed[seat].map(|_| trial.hits[seat]))
    }

    pub fn is_letter_shown(&self) -> bool {
        self.current.as_ref().is_some_and(|trial| trial.is_letter_shown)
    }

    /// Writes out the latest trial's letter for as long as it is lit, unless it has already gone dark.
    pub fn show_letter(&mut self, at: Moment) {
        if let Some(trial) = &mut self.current {
            trial.is_letter_shown |= at < trial.onset + self.pace.lit;
        }
    }

    /// How many of the trials shown count towards a round.
    pub fn scored(&self) -> usize {
        self.shown() - self.excused
    }

    /// Whether the colour on show is one that does not count.
    pub fn is_warming_up(&self) -> bool {
        self.current.as_ref().is_some_and(|trial| trial.excused[0])
    }

    pub fn phase(&self) -> Phase {
        if self.current.is_some() { Phase::Playing } else { Phase::Countdown }
    }

    pub fn next_onset(&self) -> Moment {
        self.current
            .as_ref()
            .map_or(self.countdown_start + COUNTDOWN, |trial| trial.onset + self.pace.period())
    }

    pub fn show_next(&mut self) {
        let number = self.shown() + 1;
        let onset = self.next_onset();
        let is_excused = number <= self.excused_until && self.try_excuse();
        let (stimulus, hits) = self.source.deal(!is_excused);
        self.close_previous();
        self.previous = self.current.replace(Trial {
            number,
            stimulus,
            hits,
            onset,
            lit: None,
            pressed: [None; 2],
            interrupted: false,
            is_letter_shown: false,
            excused: [is_excused; 2],
        });
    }

    /// Records a press. Returns `None` for a press before the first colour, or for a second press on the same
    /// one.
    pub fn handle_press(&mut self, at: Moment, seat: usize) -> Option<Press> {
        let trial = [&mut self.current, &mut self.previous]
            .into_iter()
            .flatten()
            .find(|trial| trial.appeared() <= at)?;
        trial.pressed[seat].is_none().then(|| {
            trial.pressed[seat] = Some(at - trial.appeared());
            if self.length == Length::Open {
                trial.excused[seat] = false;
            }
            Press {
                at,
                seat,
                trial: trial.number,
                is_hit: trial.hits[seat],
                is_shared: trial.hits == [true; 2],
            }
        })
    }

    pub fn handle_centre_lit(&mut self, at: Moment) {
        if let Some(trial) =
            self.current.as_mut().filter(|trial| (trial.onset..trial.onset + MAX_DISPLAY_DELAY).contains(&at))
        {
            trial.lit = Some(at);
        }
    }

    /// Excuses both open trials, since the player may have answered them unheard.
    pub fn handle_interrupted(&mut self) {
        let open = [&mut self.current, &mut self.previous];
        self.spare += open.len() + self.level;
        for (age, trial) in open.into_iter().enumerate() {
            let Some(trial) = trial else { continue };
            if self.length == Length::Open {
                trial.excused = trial.pressed.map(|pressed| pressed.is_none());
            } else if !trial.excused[0] {
                trial.excused = [true; 2];
                self.excused += 1;
                self.source.take_back(age);
            }
        }
    }

    /// Excuses the trials that a pause has made unfair. A press from before the pause stands.
    pub fn handle_resume(&mut self) {
        self.close_previous();
        let Some(mut trial) = self.current.take() else { return };
        trial.interrupted = true;
        self.excused_until = trial.number + self.level;
        if self.length == Length::Open {
            trial.excused = trial.pressed.map(|pressed| pressed.is_none());
        } else if trial.pressed == [None; 2] && !trial.excused[0] && self.try_excuse() {
            trial.excused = [true; 2];
            self.source.take_back(0);
        }
        self.current = Some(trial);
    }

    /// The game has ended before the colour on show had its time, so not pressing yet is no answer.
    pub fn cut_short(&mut self) {
        if let Some(trial) = &mut self.current {
            trial.excused = trial.pressed.map(|pressed| pressed.is_none());
        }
    }

    /// Closes the open trials and hands over each seat's card.
    pub fn finish(&mut self) -> [Scorecard; 2] {
        self.close_previous();
        self.previous = self.current.take();
        self.close_previous();
        std::mem::take(&mut self.cards)
    }

    /// Returns whether one more trial may be excused, and counts it if so.
    fn try_excuse(&mut self) -> bool {
        let Length::Scored(length) = self.length else { return true };
        let is_allowed = self.excused < length + self.spare;
        self.excused += usize::from(is_allowed);
        is_allowed
    }

    fn close_previous(&mut self) {
        let Some(trial) = self.previous.take() else { return };
        for (seat, card) in self.cards.iter_mut().enumerate() {
            let pressed = trial.pressed[seat];
            let reaction = if trial.interrupted { None } else { pressed };
            card.record(TrialRecord {
                stimulus: trial.stimulus,
                target: trial.hits[seat],
                pressed: pressed.is_some(),
                reaction_ms: reaction.map(TrialRecord::milliseconds),
                excused: trial.excused[seat],
                onset_ms: TrialRecord::milliseconds(trial.appeared() - self.countdown_start),
                is_letter_shown: trial.is_letter_shown,
            });
        }
    }

    /// Sets the centre light and any sound, and returns what the screens are to show.
    pub fn show(&self, stage: &mut Stage) -> Light {
        let palette = stage.appearance.palette;
        let Some(trial) = &self.current else {
            let beat = self.show_countdown(stage);
            if let Some((_, shade)) = beat {
                stage.lights.centre = palette.colour(Pad::Green).shaded(shade);
            }
            return Light::Countdown(beat.map(|(left, _)| left));
        };
        let Some(shade) = stage.flash(trial.onset, self.pace.lit) else { return Light::Dark };
        match trial.stimulus {
            Stimulus::Colour { colour } => {
                stage.lights.centre = palette.colour(colour).shaded(shade);
                stage.stimulus = Some((Marker::colour(colour), trial.onset));
                Light::Colour(colour, shade)
            }
            Stimulus::Pair { place, letter } => {
                let pitch =
                    LETTERS.into_iter().find(|&(known, _)| known == letter).map_or(0, |(_, pitch)| pitch);
                stage.note =
                    Note { letter: Some(letter), ..Note::new(Hertz(pitch), Voice::Organ, trial.onset) };
                stage.lights.centre = Rgb::WHITE.shaded(shade);
                stage.stimulus = Some((Marker::place(place), trial.onset));
                Light::Pair { place, letter, shade }
            }
        }
    }

    /// During a flash of the countdown, sounds it and returns its number, counting down, and its shade.
    fn show_countdown(&self, stage: &mut Stage) -> Option<(u32, u8)> {
        (0..3).find_map(|beat| {
            let began = self.countdown_start + COUNTDOWN_BEAT * beat;
            let shade = stage.flash(began, COUNTDOWN_FLASH)?;
            stage.note = Note::new(Hertz(660), Voice::Bell, began);
            Some((3 - beat, shade))
        })
    }
}
