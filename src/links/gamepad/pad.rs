//! One gamepad that is plugged in or connected: it plays, or is being taught.

use evdev::EventSummary;

use super::layout::{Layout, Signal, Traits};
use super::lesson::Lesson;
use super::signals::Signals;
use crate::clock;
use crate::links::Links;
use crate::panel::{Gesture, Moment, Reach, Source, Sticks};

pub struct Identity {
    pub id: String,
    pub name: String,
    /// Unlike the id, it is the same in any USB port.
    pub model: String,
    pub reach: Reach,
}

/// Tells the console that it has gone, when dropped.
pub struct Pad {
    pub identity: Identity,
    links: Links,
    signals: Signals,
    layout: Option<Layout>,
    sticks: Sticks,
    lesson: Option<Lesson>,
}

impl Pad {
    /// `resting` is each axis and its value now.
    pub fn new(identity: Identity, traits: &Traits, resting: &[(u16, i32)], links: Links) -> Self {
        let taught = links.0.memory.recall().layouts.get(&identity.model).cloned();
        let mut signals = Signals::new(traits);
        // Until its first report, a Bluetooth pad's sticks read as zero, which is a corner.
        let has_reported = resting.iter().any(|&(_, value)| value != 0);
        resting
            .iter()
            .filter(|_| has_reported)
            .for_each(|&(code, value)| drop(signals.handle_axis(code, value)));
        let layout = taught.or_else(|| Layout::of(traits));
        Self { identity, links, signals, layout, sticks: Sticks::default(), lesson: None }
    }

    pub fn handle_event(&mut self, at: Moment, event: EventSummary) {
        let changes = match event {
            EventSummary::Key(_, key, value) => self.signals.handle_key(key.0, value),
            EventSummary::AbsoluteAxis(_, axis, value) => self.signals.handle_axis(axis.0, value),
            EventSummary::Synchronization(..) => return self.report_sticks(at),
            _ => return,
        };
        changes.into_iter().for_each(|(signal, is_on)| self.handle_signal(at, signal, is_on));
    }

    /// One pad is taught at a time, and none during play.
    pub fn begin_lesson(&mut self, now: Moment) {
        if self.links.context().is_in_play || self.links.0.devices.borrow().assigning.is_some() {
            return;
        }
        let held = self.signals.on().iter().filter_map(|&signal| self.layout.as_ref()?.key(signal));
        held.for_each(|key| self.tell(now, Gesture::Up(key)));
        self.set_lesson(Some(Lesson::new(now, self.signals.on())));
    }

    pub fn end_lesson(&mut self) {
        if self.lesson.is_some() {
            self.set_lesson(None);
        }
    }

    pub fn advance(&mut self, now: Moment) {
        if self.links.context().is_in_play
            || self.lesson.as_ref().is_some_and(|lesson| lesson.is_abandoned(now))
        {
            self.end_lesson();
        }
    }

    fn handle_signal(&mut self, at: Moment, signal: Signal, is_on: bool) {
        match (self.lesson.take(), &self.layout) {
            (Some(mut lesson), _) => {
                let learnt = lesson.handle_signal(at, signal, is_on);
                self.set_lesson(learnt.is_none().then_some(lesson));
                learnt.into_iter().for_each(|layout| self.learn(layout));
            }
            (None, Some(layout)) => {
                let gesture = if is_on { Gesture::Down } else { Gesture::Up };
                layout.key(signal).into_iter().for_each(|key| self.tell(at, gesture(key)));
            }
            (None, None) if is_on && matches!(signal, Signal::Key(_)) => self.begin_lesson(at),
            (None, None) => {}
        }
    }

    fn learn(&mut self, layout: Layout) {
        self.links.0.memory.change(|remembered| {
            drop(remembered.layouts.insert(self.identity.model.clone(), layout.clone()))
        });
        self.layout = Some(layout);
        self.links.conclude(Ok(format!("{} knows its buttons.", self.identity.name)));
    }

    fn set_lesson(&mut self, lesson: Option<Lesson>) {
        self.links.publish(|devices| {
            devices.assigning = lesson.as_ref().map(|lesson| lesson.question(&self.identity.name))
        });
        self.lesson = lesson;
    }

    fn report_sticks(&mut self, at: Moment) {
        let layout = self.layout.as_ref().filter(|_| self.lesson.is_none());
        let sticks = layout.map(|layout| self.signals.sticks(layout)).unwrap_or_default();
        if std::mem::replace(&mut self.sticks, sticks) != sticks {
            self.tell(at, Gesture::Sticks(sticks));
        }
    }

    fn tell(&self, at: Moment, gesture: Gesture) {
        self.links.gesture(at, &self.identity.id, Source::Gamepad(self.identity.reach), gesture);
    }
}

impl Drop for Pad {
    fn drop(&mut self) {
        self.end_lesson();
        self.tell(clock::now(), Gesture::Gone);
    }
}
