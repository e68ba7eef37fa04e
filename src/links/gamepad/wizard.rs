//! Press-to-assign: a gamepad is asked for each key in turn.

use std::collections::BTreeSet;
use std::time::Duration;

use evdev::AbsoluteAxisCode as Axis;
use mindcade_core::controls::{Button, Key, Pad};
use mindcade_core::devices::Assigning;
use mindcade_core::time::Moment;

use super::capabilities::Signal;
use super::layout::Layout;

/// The pad being taught cannot say stop, so a wizard left alone ends by itself.
const PATIENCE: Duration = Duration::from_secs(15);

const QUESTIONS: [(Key, &str); 9] = [
    (Key::Plain(Button::Up), "D-pad up"),
    (Key::Plain(Button::Right), "D-pad right"),
    (Key::Plain(Button::Down), "D-pad down"),
    (Key::Plain(Button::Left), "D-pad left"),
    (Key::Face(Pad::Blue), "bottom button"),
    (Key::Face(Pad::Red), "right button"),
    (Key::Face(Pad::Yellow), "left button"),
    (Key::Face(Pad::Green), "top button"),
    (Key::Plain(Button::Menu), "Start"),
];

pub struct MappingWizard {
    layout: Layout,
    /// A trigger at rest is at one end of its axis, and returning there is no answer.
    resting: BTreeSet<Signal>,
    /// Some buttons send two signals, so the next question waits until this is let go.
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
        Assigning { name: name.into(), step, steps: QUESTIONS.len(), wanted: QUESTIONS[step].1.into() }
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
