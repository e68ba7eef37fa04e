//! Press-to-assign: a gamepad is asked for each key in turn.

use std::collections::BTreeSet;
use std::time::Duration;

use evdev::AbsoluteAxisCode as Axis;
use mindcade_core::controls::{Button, Key, Pad};
use mindcade_core::devices::Assigning;
use mindcade_core::text::{Text, text};
use mindcade_core::time::Moment;

use super::capabilities::Signal;
use super::layout::Layout;

/// The pad being taught cannot say stop, so a wizard left alone ends by itself.
const PATIENCE: Duration = Duration::from_secs(15);

static QUESTIONS: [(Key, Text); 9] = [
    (Key::Plain(Button::Up), text("assign-up")),
    (Key::Plain(Button::Right), text("assign-right")),
    (Key::Plain(Button::Down), text("assign-down")),
    (Key::Plain(Button::Left), text("assign-left")),
    (Key::Face(Pad::Blue), text("assign-bottom-button")),
    (Key::Face(Pad::Red), text("assign-right-button")),
    (Key::Face(Pad::Yellow), text("assign-left-button")),
    (Key::Face(Pad::Green), text("assign-top-button")),
    (Key::Plain(Button::Menu), text("assign-start")),
];

pub struct MappingWizard {
    layout: Layout,
    /// The axis signals that were on at the start. A trigger at rest is at one end of its axis, and returning
    /// there is no answer.
    resting: BTreeSet<Signal>,
    /// The latest answer, while it is held. Some buttons send two signals, so the next question waits until
    /// this is let go.
    held: Option<Signal>,
    ends_at: Moment,
}

impl MappingWizard {
    pub fn new(now: Moment, on: &BTreeSet<Signal>) -> Self {
        let resting = on.iter().copied().filter(|signal| !matches!(signal, Signal::Key(_))).collect();
        Self { layout: Layout::default(), resting, held: None, ends_at: now + PATIENCE }
    }

    pub fn is_abandoned(&self, now: Moment) -> bool {
        now >= self.ends_at
    }

    pub fn question(&self, name: &str) -> Assigning {
        let step = self.layout.0.len().min(QUESTIONS.len() - 1);
        Assigning { name: name.into(), step, steps: QUESTIONS.len(), wanted: QUESTIONS[step].1.clone() }
    }

    /// Returns the layout once the last answer has been let go.
    pub fn handle_signal(&mut self, at: Moment, signal: Signal, is_on: bool) -> Option<Layout> {
        let question = QUESTIONS.get(self.layout.0.len());
        let is_fresh = self.layout.key(signal).is_none() && !self.resting.contains(&signal);
        match question {
            Some(&(key, _)) if is_on && is_fresh && self.held.is_none() => {
                self.layout.0.push((signal, key));
                self.held = Some(signal);
                self.ends_at = at + PATIENCE;
            }
            _ if !is_on && self.held == Some(signal) => self.held = None,
            _ => {}
        }
        (question.is_none() && self.held.is_none()).then(|| {
            self.layout.add_cross([Signal::High(Axis::ABS_X.0), Signal::High(Axis::ABS_Y.0)], Key::Lean);
            std::mem::take(&mut self.layout)
        })
    }
}
