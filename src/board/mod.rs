//! The real parts, a file and a thread each. This module knows no game.
//!
//! A driver is written against the narrowest bus trait that will do, so that tests can put a model
//! of the chip behind it. [`Hardware`] is where the real buses come from.

mod buttons;
mod buzzer;
mod debounce;
mod digits;
mod error;
mod gpio;
mod hardware;
mod keyboard;
mod lcd;
mod leds;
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
mod two_wires;
pub mod vchiq;
pub mod wiring;

use std::io::{self, PipeReader};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use buttons::{Edge, Lines};
pub use buzzer::Oscillator;
pub use error::PartError;
pub use hardware::{Hardware, Linux};
pub use lcd::MAX_BUS_HZ as MAX_LCD_BUS_HZ;
pub use leds::LedLines;
use linux_embedded_hal::Delay;
use mindcade_core::console::{Display, Input, SoundEvent};
use mindcade_core::controls::{Control, Origin};
use mindcade_core::scene::Scene;
use mindcade_core::time::Moment;
pub use system::{Bus, PiModel, System};
#[cfg(feature = "internals")]
pub use tv::{Enlarger, Video};
pub use two_wires::TwoWires;
pub use wiring::{PinMode, ProbePin};

use self::output::{Direct, DirectOutput, Mailbox, Output};
use self::two_wires::{I2C_STEP, SoftI2c};
use crate::config::Config;
use crate::config::board::{BuzzerKind, Enabled};
use crate::platform::health::Health;
use crate::platform::realtime;
use crate::platform::realtime::Priority;

pub const PARTS: [&str; 11] =
    ["buttons", "pixels", "leds", "oled", "lcd", "digits", "buzzer", "tv", "remote", "keyboard", "speaker"];

/// What every part's thread opens its device from.
type Shared<H> = Arc<(H, Config)>;

/// What the board tells the console.
#[derive(Debug, PartialEq)]
pub enum BoardEvent {
    Control(Moment, Origin, Control),
    /// The centre light, dark until then, appeared on this display at this moment.
    CentreShown(Display, Moment),
    /// An OLED or a TV has come or gone.
    Screen(bool),
    /// The character LCD has come or gone.
    Lcd(bool),
    /// A buzzer that can sound a letter has come or gone.
    Buzzer(bool),
    SoundCard(bool),
}

impl BoardEvent {
    /// The console's input, and its moment if that is not now.
    pub fn into_input(self) -> (Option<Moment>, Input) {
        match self {
            Self::Control(at, origin, control) => (Some(at), Input::Control(origin, control)),
            Self::CentreShown(display, at) => (Some(at), Input::CentreShown(display)),
            Self::Screen(true) => (None, Input::ScreenAdded),
            Self::Screen(false) => (None, Input::ScreenRemoved),
            Self::Lcd(is_there) => (None, Input::Lcd(is_there)),
            Self::Buzzer(is_there) => (None, Input::Sound(SoundEvent::Buzzer(is_there))),
            Self::SoundCard(is_there) => (None, Input::Sound(SoundEvent::Card(is_there))),
        }
    }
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
    lights: Vec<Arc<dyn Direct>>,
    all: Vec<Arc<Mailbox>>,
}

impl Outputs {
    /// Shows a scene on every output. The lights come first, and are the only devices that this may wait for.
    pub fn show(&self, scene: &Scene) {
        for lights in &self.lights {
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
        let shared = Arc::new((hardware, config.clone()));
        board.start_lights(&shared, system, &stop)?;
        board.start_buzzer_and_displays(&shared, system)?;
        board.start_plugged_parts(&shared, system, &stop)?;
        if system.uses(config.buttons.enabled) {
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

    /// The plain LEDs come first, since they take microseconds to write, and NeoPixels a millisecond.
    fn start_lights<H: Hardware>(
        &mut self,
        shared: &Shared<H>,
        system: &System,
        stop: &PipeReader,
    ) -> io::Result<()> {
        let config = &shared.1;
        if system.uses(config.leds.enabled) && !config.leds.all().is_empty() {
            let shared = shared.clone();
            let send_event = self.context.send_event.clone();
            self.add_direct("leds", stop, move || {
                let (hardware, Config { leds, .. }) = &*shared;
                Ok(leds::Leds::new(hardware.leds(&leds.all())?, leds, send_event.clone()))
            })?;
        }
        if system.uses(config.pixels.enabled) {
            let shared = shared.clone();
            let send_event = self.context.send_event.clone();
            let open = move || {
                let (hardware, Config { pixels, .. }) = &*shared;
                Ok(pixels::Pixels::new(
                    hardware.spi(pixels::frame_bytes(pixels))?,
                    pixels,
                    send_event.clone(),
                ))
            };
            if pixels::frame_bytes(&config.pixels) <= pixels::MAX_DIRECT_BYTES {
                self.add_direct("pixels", stop, open)?;
            } else {
                self.add_output("pixels", Priority::Lights, open)?;
            }
        }
        Ok(())
    }

    fn start_buzzer_and_displays<H: Hardware>(
        &mut self,
        shared: &Shared<H>,
        system: &System,
    ) -> io::Result<()> {
        let config = &shared.1;
        if system.uses(config.buzzer.enabled) {
            let shared = shared.clone();
            self.add_output("buzzer", Priority::Sound, move || {
                let (hardware, Config { buzzer, .. }) = &*shared;
                Ok(match buzzer.kind {
                    BuzzerKind::Passive => buzzer::Buzzer::passive(hardware.pwm(buzzer.pin)?),
                    kind => {
                        buzzer::Buzzer::active(hardware.switch(buzzer.pin, kind == BuzzerKind::ActiveLow)?)
                    }
                })
            })?;
        }
        if system.uses(config.oled.enabled) {
            let shared = shared.clone();
            self.add_output("oled", Priority::Ordinary, move || {
                oled::Oled::open(shared.0.i2c()?, &shared.1.oled)
            })?;
        }
        if system.uses(config.digits.enabled) {
            let shared = shared.clone();
            self.add_output("digits", Priority::Ordinary, move || {
                let (hardware, Config { digits: config, .. }) = &*shared;
                Ok(digits::Tm1637::new(hardware.two_wires(config.clk, config.dio, digits::STEP)?, config))
            })?;
        }
        let Some(lcd) = config.lcd.clone().filter(|lcd| system.uses(lcd.enabled)) else { return Ok(()) };
        let shared = shared.clone();
        if lcd.is_on_header_bus() {
            let too_fast = system.i2c_hertz().filter(|&hertz| hertz > lcd::MAX_BUS_HZ);
            self.add_output("lcd", Priority::Ordinary, move || match too_fast {
                Some(hertz) => Err(PartError::LcdBusTooFast(hertz)),
                None => lcd::CharacterLcd::open(shared.0.i2c()?, &mut Delay, &lcd),
            })
        } else {
            self.add_output("lcd", Priority::Ordinary, move || {
                let bus = SoftI2c(shared.0.two_wires(lcd.scl, lcd.sda, I2C_STEP)?);
                lcd::CharacterLcd::open(bus, &mut Delay, &lcd)
            })
        }
    }

    fn start_plugged_parts<H: Hardware>(
        &mut self,
        shared: &Shared<H>,
        system: &System,
        stop: &PipeReader,
    ) -> io::Result<()> {
        let config = &shared.1;
        let plugged = |enabled: Enabled| enabled.unwrap_or(system.is_appliance());
        let tv_state = Arc::new(tv::State::default());
        if plugged(config.tv.enabled) {
            let shared = shared.clone();
            let state = tv_state.clone();
            let send_event = self.context.send_event.clone();
            self.add_output("tv", Priority::Ordinary, move || {
                tv::Tv::open(|| shared.0.video(), state.clone(), send_event.clone())
            })?;
        }
        if plugged(config.speaker.enabled) {
            let choice = speaker::Choice {
                system: system.clone(),
                named: config.speaker.card.clone(),
                tv: tv_state.clone(),
            };
            self.add_output("speaker", Priority::Ordinary, move || speaker::Speaker::open(&choice))?;
        }
        if plugged(config.tv.enabled) && config.tv.remote {
            let (system, stop) = (system.clone(), stop.try_clone()?);
            let (context, tv_state) = (self.context.clone(), tv_state.clone());
            self.add_thread("remote", Priority::Input, move || {
                remote::run(&system, &stop, &context, &tv_state)
            })?;
        }
        if plugged(config.keyboard.enabled) {
            let stop = stop.try_clone()?;
            let context = self.context.clone();
            self.add_thread("keyboard", Priority::Input, move || keyboard::run(&stop, &context, &tv_state))?;
        }
        Ok(())
    }

    fn add_direct<O: Output + Send + 'static>(
        &mut self,
        name: &'static str,
        stop: &PipeReader,
        open: impl FnMut() -> Result<O, PartError> + Send + 'static,
    ) -> io::Result<()> {
        let lights = Arc::new(DirectOutput::new(name, open, self.context.clone()));
        let stop = stop.try_clone()?;
        self.outputs.lights.push(lights.clone());
        self.add_thread(name, Priority::Lights, move || lights.run(&stop))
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
