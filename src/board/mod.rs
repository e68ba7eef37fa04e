//! The real parts, a file and a thread each. This module knows no game.
//!
//! A driver is written against the narrowest bus trait that will do, so that tests can put a model
//! of the chip behind it. [`Hardware`] is where the real buses come from.

mod buttons;
mod buzzer;
mod debounce;
mod digits;
mod fault;
mod hardware;
mod keyboard;
mod machine;
mod oled;
mod output;
mod pixels;
mod speaker;
#[cfg(test)]
mod tests;
mod tv;
pub mod vchiq;

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use buttons::{Edge, Lines};
pub use buzzer::Oscillator;
pub use digits::TwoWires;
pub use fault::Fault;
pub use hardware::{Hardware, Linux};
pub use machine::{Bus, Machine, Model};

use self::output::{Mailbox, Output};
use crate::config::Config;
use crate::config::board::{BuzzerKind, Enabled};
use crate::health::Health;
use crate::panel::{Event, Scene};
use crate::realtime::{self, Urgency};

pub const PARTS: [&str; 8] = ["buttons", "pixels", "oled", "digits", "buzzer", "tv", "keyboard", "speaker"];

/// What the board tells the console.
pub enum News {
    Event(Event),
    /// A part that shows the OLED's picture has come or gone.
    Screen(bool),
}

/// What each part's thread is given.
#[derive(Clone)]
pub struct Link {
    pub health: Health,
    pub tell: Arc<dyn Fn(News) + Send + Sync>,
}

/// Where scenes are posted to the outputs.
#[derive(Clone, Default)]
pub struct Outputs {
    lights: Option<Arc<Mailbox>>,
    all: Vec<Arc<Mailbox>>,
}

impl Outputs {
    /// Never waits for a device. The lights are first in line.
    pub fn show(&self, scene: &Scene) {
        self.all.iter().for_each(|mailbox| mailbox.post(scene));
    }

    pub fn show_lights(&self, scene: &Scene) {
        self.lights.iter().for_each(|mailbox| mailbox.post(scene));
    }
}

/// Dropping it blanks and silences everything, and frees the devices.
pub struct Board {
    outputs: Outputs,
    threads: Vec<JoinHandle<()>>,
    /// Closing this wakes and stops the input threads.
    running: Option<io::PipeWriter>,
    link: Link,
}

impl Board {
    pub fn start<H: Hardware>(
        config: &Config,
        machine: &Machine,
        hardware: H,
        link: Link,
    ) -> io::Result<Self> {
        let (stop, running) = io::pipe()?;
        let mut board =
            Self { outputs: Outputs::default(), threads: Vec::new(), running: Some(running), link };
        let wired = |enabled: Enabled| machine.uses(enabled);
        let plugged = |enabled: Enabled| enabled.unwrap_or(machine.is_appliance());
        let shared = Arc::new((hardware, config.clone()));
        let tv_state = Arc::new(tv::State::default());

        if wired(config.pixels.enabled) {
            let (shared, tell) = (shared.clone(), board.link.tell.clone());
            board.add_output("pixels", Urgency::Lights, move || {
                let (hardware, Config { pixels, .. }) = &*shared;
                Ok(pixels::Pixels::new(hardware.spi(pixels::frame_bytes(pixels))?, pixels, tell.clone()))
            })?;
        }
        if wired(config.buzzer.enabled) {
            let shared = shared.clone();
            board.add_output("buzzer", Urgency::Sound, move || {
                let (hardware, Config { buzzer, .. }) = &*shared;
                Ok(match buzzer.kind {
                    BuzzerKind::Passive => buzzer::Buzzer::passive(hardware.pwm(buzzer.pin)?),
                    kind => {
                        buzzer::Buzzer::active(hardware.switch(buzzer.pin, kind == BuzzerKind::ActiveLow)?)
                    }
                })
            })?;
        }
        if wired(config.oled.enabled) {
            let shared = shared.clone();
            board.add_output("oled", Urgency::Ordinary, move || {
                oled::Oled::open(shared.0.i2c()?, &shared.1.oled)
            })?;
        }
        if wired(config.digits.enabled) {
            let shared = shared.clone();
            board.add_output("digits", Urgency::Ordinary, move || {
                Ok(digits::Tm1637::new(shared.0.two_wires(&shared.1.digits)?, &shared.1.digits))
            })?;
        }
        if plugged(config.tv.enabled) {
            let (machine, state) = (machine.clone(), tv_state.clone());
            board.add_output("tv", Urgency::Ordinary, move || tv::Tv::open(&machine, state.clone()))?;
        }
        if plugged(config.speaker.enabled) {
            let mut cards =
                speaker::Cards::new(machine.clone(), config.speaker.card.clone(), tv_state.clone());
            board.add_output("speaker", Urgency::Ordinary, move || cards.open_next())?;
        }
        if plugged(config.keyboard.enabled) {
            let (stop, link) = (stop.try_clone()?, board.link.clone());
            board.add_thread("keyboard", Urgency::Input, move || keyboard::run(&stop, &link, &tv_state))?;
        }
        if wired(config.buttons.enabled) {
            let link = board.link.clone();
            board.add_thread("buttons", Urgency::Input, move || {
                buttons::run(|| shared.0.buttons(&shared.1.buttons), &shared.1.buttons, &stop, &link);
            })?;
        }
        Ok(board)
    }

    pub fn outputs(&self) -> Outputs {
        self.outputs.clone()
    }

    fn add_output<O: Output>(
        &mut self,
        name: &'static str,
        urgency: Urgency,
        open: impl FnMut() -> Result<O, Fault> + Send + 'static,
    ) -> io::Result<()> {
        let (mailbox, link) = (Arc::new(Mailbox::new(O::differs)), self.link.clone());
        self.outputs.all.push(mailbox.clone());
        if urgency == Urgency::Lights {
            self.outputs.lights = Some(mailbox.clone());
        }
        self.add_thread(name, urgency, move || output::run(name, open, &mailbox, link))
    }

    fn add_thread(
        &mut self,
        name: &str,
        urgency: Urgency,
        work: impl FnOnce() + Send + 'static,
    ) -> io::Result<()> {
        self.threads.push(thread::Builder::new().name(name.into()).spawn(move || {
            realtime::adopt(urgency);
            work();
        })?);
        Ok(())
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.running = None;
        self.outputs.all.iter().for_each(|mailbox| mailbox.close());
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
        PARTS.into_iter().for_each(|part| self.link.health.forget(part));
    }
}
