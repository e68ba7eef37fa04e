//! A passive buzzer on hardware PWM, or an active one on a plain GPIO.

use std::io;
use std::time::Duration;

use mindcade_core::scene::Scene;
use mindcade_core::stage::Hertz;
use mindcade_core::text::text;

use super::output::Output;
use super::{BoardEvent, PartError};

/// A PWM channel as sysfs has it: the high time may never exceed the period, even for a moment,
/// and nothing else can be set until there is a period.
pub trait Oscillator {
    fn set_period(&mut self, period: Duration) -> io::Result<()>;
    fn set_high_time(&mut self, high: Duration) -> io::Result<()>;
    fn set_running(&mut self, running: bool) -> io::Result<()>;
}

pub struct Buzzer {
    /// Only a passive buzzer has more than one pitch.
    is_passive: bool,
    sound: Box<dyn FnMut(Hertz) -> io::Result<()>>,
}

impl Buzzer {
    pub fn passive(mut pwm: Box<dyn Oscillator>) -> Self {
        /// The period that is set during silence, when any will do.
        const REST: Duration = Duration::from_millis(1);
        let sound = move |Hertz(pitch)| {
            // A fresh channel refuses this, having no period yet; its high time is zero anyway.
            let _ = pwm.set_high_time(Duration::ZERO);
            let period = Duration::from_secs(1).checked_div(pitch.into());
            pwm.set_period(period.unwrap_or(REST))?;
            pwm.set_high_time(period.unwrap_or_default() / 2)?;
            pwm.set_running(period.is_some())
        };
        Self { is_passive: true, sound: Box::new(sound) }
    }

    pub fn active(mut switch: Box<dyn FnMut(bool) -> io::Result<()>>) -> Self {
        Self { is_passive: false, sound: Box::new(move |tone| switch(tone != Hertz::SILENCE)) }
    }
}

impl Output for Buzzer {
    fn differs(a: &Scene, b: &Scene) -> bool {
        a.note.pitch != b.note.pitch
    }

    fn presence(&self, is_there: bool) -> Option<BoardEvent> {
        self.is_passive.then_some(BoardEvent::Buzzer(is_there))
    }

    fn describe(&self) -> String {
        if self.is_passive { "passive, on PWM" } else { "active" }.into()
    }

    fn show(&mut self, scene: &Scene) -> Result<(), PartError> {
        (self.sound)(scene.note.pitch).map_err(|error| PartError::io(text("part-buzzer-pin"), &error))
    }

    /// Setting a note again would click, and a buzzer cannot answer.
    fn check(&mut self, _: &Scene) -> Result<(), PartError> {
        Ok(())
    }
}
