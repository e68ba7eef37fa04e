//! One gamepad that is plugged in or connected: it plays, or is being taught.

use evdev::EventSummary;
use mindcade_core::controls::{Control, Reach, Source, Sticks};
use mindcade_core::text::{literal, text};
use mindcade_core::time::Moment;

use super::capabilities::{Capabilities, Signal};
use super::layout::Layout;
use super::signals::Signals;
use super::wizard::MappingWizard;
use crate::links::Links;
use crate::platform::clock;

pub struct Identity {
    pub id: String,
    pub name: String,
    /// The vendor, product and serial number. Unlike the id, these are the same in any USB port.
    pub model: String,
    pub reach: Reach,
}

/// One connected pad. Dropping it tells the console that the pad has gone.
pub struct Gamepad {
    pub identity: Identity,
    links: Links,
    signals: Signals,
    layout: Option<Layout>,
    sticks: Sticks,
    wizard: Option<MappingWizard>,
}

impl Gamepad {
    /// `resting` is each axis and its value now.
    pub fn new(
        identity: Identity,
        capabilities: &Capabilities,
        resting: &[(u16, i32)],
        links: Links,
    ) -> Self {
        let taught = links.device_store().get().layouts.get(&identity.model).cloned();
        let mut signals = Signals::new(capabilities);
        // Until its first report, a Bluetooth pad's sticks read as zero, which is a corner.
        let has_reported = resting.iter().any(|&(_, value)| value != 0);
        if has_reported {
            for &(code, value) in resting {
                signals.handle_axis(code, value);
            }
        }
        let layout = taught.or_else(|| Layout::of(capabilities));
        Self { identity, links, signals, layout, sticks: Sticks::default(), wizard: None }
    }

    pub fn handle_event(&mut self, at: Moment, event: EventSummary) {
        let changes = match event {
            EventSummary::Key(_, key, value) => self.signals.handle_key(key.0, value),
            EventSummary::AbsoluteAxis(_, axis, value) => self.signals.handle_axis(axis.0, value),
            EventSummary::Synchronization(..) => {
                self.report_sticks(at);
                return;
            }
            _ => return,
        };
        for (signal, is_on) in changes {
            self.handle_signal(at, signal, is_on);
        }
    }

    /// One pad is taught at a time, and none during play. Returns whether the wizard began.
    pub fn begin_wizard(&mut self, now: Moment) -> bool {
        if self.links.activity().is_in_play || self.links.devices().borrow().assigning.is_some() {
            return false;
        }
        let held = self.signals.on().iter().filter_map(|&signal| self.layout.as_ref()?.key(signal));
        for key in held {
            self.send_control(now, Control::Up(key));
        }
        self.set_wizard(Some(MappingWizard::new(now, self.signals.on())));
        true
    }

    pub fn end_wizard(&mut self) {
        if self.wizard.is_some() {
            self.set_wizard(None);
        }
    }

    pub fn advance(&mut self, now: Moment) {
        if self.links.activity().is_in_play
            || self.wizard.as_ref().is_some_and(|wizard| wizard.is_abandoned(now))
        {
            self.end_wizard();
        }
    }

    fn handle_signal(&mut self, at: Moment, signal: Signal, is_on: bool) {
        match (self.wizard.take(), &self.layout) {
            (Some(mut wizard), _) => {
                let learnt = wizard.handle_signal(at, signal, is_on);
                self.set_wizard(learnt.is_none().then_some(wizard));
                if let Some(layout) = learnt {
                    self.learn(layout);
                }
            }
            (None, Some(layout)) => {
                let control = if is_on { Control::Down } else { Control::Up };
                if let Some(key) = layout.key(signal) {
                    self.send_control(at, control(key));
                }
            }
            (None, None) if is_on && matches!(signal, Signal::Key(_)) => _ = self.begin_wizard(at),
            (None, None) => {}
        }
    }

    fn learn(&mut self, layout: Layout) {
        self.links
            .device_store()
            .update(|stored| drop(stored.layouts.insert(self.identity.model.clone(), layout.clone())));
        self.layout = Some(layout);
        self.links.publish_result(
            None,
            Ok(text("gamepad-knows-buttons").with("name", literal(&self.identity.name))),
        );
    }

    fn set_wizard(&mut self, wizard: Option<MappingWizard>) {
        self.links.publish(|devices| {
            devices.assigning = wizard.as_ref().map(|wizard| wizard.question(&self.identity.name))
        });
        self.wizard = wizard;
    }

    fn report_sticks(&mut self, at: Moment) {
        let layout = if self.wizard.is_none() { self.layout.as_ref() } else { None };
        let sticks = layout.map(|layout| self.signals.sticks(layout)).unwrap_or_default();
        if std::mem::replace(&mut self.sticks, sticks) != sticks {
            self.send_control(at, Control::Sticks(sticks));
        }
    }

    fn send_control(&self, at: Moment, control: Control) {
        self.links.send_control(at, &self.identity.id, Source::Gamepad(self.identity.reach), control);
    }
}

impl Drop for Gamepad {
    fn drop(&mut self) {
        self.end_wizard();
        self.send_control(clock::now(), Control::Gone);
    }
}
