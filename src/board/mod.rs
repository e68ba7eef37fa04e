//! The real parts, a file and a thread each. This module knows no game.
//!
//! A driver is written against the narrowest bus trait that will do, so that tests can put a model
//! of the chip behind it. [`Hardware`] is where the real buses come from.

mod buttons;
mod buzzer;
mod debounce;
mod digits;
mod error;
mod hardware;
mod keyboard;
mod oled;
mod output;
mod pixels;
mod remote;
mod speaker;
mod synthesiser;
mod system;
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
pub use error::PartError;
pub use hardware::{Hardware, Linux};
use mindcade_core::console::Display;
use mindcade_core::controls::{Control, Origin};
use mindcade_core::scene::Scene;
use mindcade_core::time::Moment;
pub use system::{Bus, PiModel, System};
#[cfg(feature = "internals")]
pub use tv::{Enlarger, Video};

use self::output::{Direct, DirectOutput, Mailbox, Output};
use crate::config::Config;
use crate::config::board::{BuzzerKind, Enabled};
use crate::platform::health::Health;
use crate::platform::realtime;
use crate::platform::realtime::Priority;

pub const PARTS: [&str; 9] =
    ["buttons", "pixels", "oled", "digits", "buzzer", "tv", "remote", "keyboard", "speaker"];

/// What the board tells the console.
#[derive(Debug, PartialEq)]
pub enum BoardEvent {
    Control(Moment, Origin, Control),
    /// The centre light, dark until then, appeared on this display at this moment.
    CentreShown(Display, Moment),
    /// An OLED or a TV has come or gone.
    Screen(bool),
    /// A part that can sound a letter has come or gone.
    Speaker(bool),
}

/// What each part's thread is given.
#[derive(Clone)]
pub struct PartContext {
    pub health: Health,
    pub send_event: Arc<dyn Fn(BoardEvent) + Send + Sync>,
}

/// Where scenes are posted to the outputs.
#[derive(Clone, Default)]
pub struct Outputs {
    lights: Option<Arc<dyn Direct>>,
    all: Vec<Arc<Mailbox>>,
}

impl Outputs {
    /// Shows a scene on every output. The lights come first, and are the only device that this may wait for.
    pub fn show(&self, scene: &Scene) {
        if let Some(lights) = &self.lights {
            lights.show(scene);
        }
        for mailbox in &self.all {
            mailbox.post(scene);
        }
    }
}

/// The running parts. Dropping the board blanks and silences everything, and frees the devices.
pub struct Board {
    outputs: Outputs,
    threads: Vec<JoinHandle<()>>,
    /// Closing this wakes and stops the input threads.
    running: Option<io::PipeWriter>,
    context: PartContext,
}

impl Board {
    pub fn start<H: Hardware>(
        config: &Config,
        system: &System,
        hardware: H,
        context: PartContext,
    ) -> io::Result<Self> {
        let (stop, running) = io::pipe()?;
        let mut board =
            Self { outputs: Outputs::default(), threads: Vec::new(), running: Some(running), context };
        let wired = |enabled: Enabled| system.uses(enabled);
        let plugged = |enabled: Enabled| enabled.unwrap_or(system.is_appliance());
        let shared = Arc::new((hardware, config.clone()));
        let tv_state = Arc::new(tv::State::default());

        if wired(config.pixels.enabled) {
            let shared = shared.clone();
            let send_event = board.context.send_event.clone();
            let open = move || {
                let (hardware, Config { pixels, .. }) = &*shared;
                Ok(pixels::Pixels::new(
                    hardware.spi(pixels::frame_bytes(pixels))?,
                    pixels,
                    send_event.clone(),
                ))
            };
            if pixels::frame_bytes(&config.pixels) <= pixels::MAX_DIRECT_BYTES {
                let lights = Arc::new(DirectOutput::new("pixels", open, board.context.clone()));
                let stop = stop.try_clone()?;
                board.outputs.lights = Some(lights.clone());
                board.add_thread("pixels", Priority::Lights, move || lights.run(&stop))?;
            } else {
                board.add_output("pixels", Priority::Lights, open)?;
            }
        }
        if wired(config.buzzer.enabled) {
            let shared = shared.clone();
            board.add_output("buzzer", Priority::Sound, move || {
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
            board.add_output("oled", Priority::Ordinary, move || {
                oled::Oled::open(shared.0.i2c()?, &shared.1.oled)
            })?;
        }
        if wired(config.digits.enabled) {
            let shared = shared.clone();
            board.add_output("digits", Priority::Ordinary, move || {
                Ok(digits::Tm1637::new(shared.0.two_wires(&shared.1.digits)?, &shared.1.digits))
            })?;
        }
        if plugged(config.tv.enabled) {
            let shared = shared.clone();
            let state = tv_state.clone();
            let send_event = board.context.send_event.clone();
            board.add_output("tv", Priority::Ordinary, move || {
                tv::Tv::open(|| shared.0.video(), state.clone(), send_event.clone())
            })?;
        }
        if plugged(config.speaker.enabled) {
            let choice = speaker::Choice {
                system: system.clone(),
                named: config.speaker.card.clone(),
                tv: tv_state.clone(),
            };
            board.add_output("speaker", Priority::Ordinary, move || speaker::Speaker::open(&choice))?;
        }
        if plugged(config.tv.enabled) && config.tv.remote {
            let (system, stop) = (system.clone(), stop.try_clone()?);
            let (context, tv_state) = (board.context.clone(), tv_state.clone());
            board.add_thread("remote", Priority::Input, move || {
                remote::run(&system, &stop, &context, &tv_state)
            })?;
        }
        if plugged(config.keyboard.enabled) {
            let stop = stop.try_clone()?;
            let context = board.context.clone();
            board
                .add_thread("keyboard", Priority::Input, move || keyboard::run(&stop, &context, &tv_state))?;
        }
        if wired(config.buttons.enabled) {
            let context = board.context.clone();
            board.add_thread("buttons", Priority::Input, move || {
                buttons::run(|| shared.0.buttons(&shared.1.buttons), &shared.1.buttons, &stop, &context);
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
        priority: Priority,
        open: impl FnMut() -> Result<O, PartError> + Send + 'static,
    ) -> io::Result<()> {
        let mailbox = Arc::new(Mailbox::new(O::differs));
        let context = self.context.clone();
        self.outputs.all.push(mailbox.clone());
        self.add_thread(name, priority, move || output::run(name, open, &mailbox, context))
    }

    fn add_thread(
        &mut self,
        name: &str,
        priority: Priority,
        work: impl FnOnce() + Send + 'static,
    ) -> io::Result<()> {
        self.threads.push(thread::Builder::new().name(name.into()).spawn(move || {
            realtime::set_priority(priority);
            work();
        })?);
        Ok(())
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.running = None;
        for mailbox in &self.outputs.all {
            mailbox.close();
        }
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
        for part in PARTS {
            self.context.health.forget(part);
        }
    }
}
