//! What the links put in front of the menus: a phone asking to join, a gamepad being taught its
//! buttons, and the welcome for a first gamepad.

use std::time::Duration;

use super::context::Context;
use super::pages::{draw_choice, draw_progress, write_lines};
use super::state::State;
use crate::controls::Button;
use crate::devices::{Assigning, Device, DeviceCommand, DeviceState, Devices, RadioState, SearchMode};
use crate::scene::{Font, Pen, Sprite, Stage};
use crate::time::Moment;

/// The radio has this long after boot to come up for the welcome.
const WELCOME_WITHIN: Duration = Duration::from_secs(60);

#[derive(PartialEq)]
pub enum Prompt<'a> {
    Assigning(&'a Assigning),
    Phone(&'a Device),
    Welcome,
}

impl<'a> Prompt<'a> {
    pub fn of(devices: &'a Devices) -> Option<Self> {
        let phone = || devices.in_state(DeviceState::Asking).next().map(Self::Phone);
        let welcome = (devices.search == Some(SearchMode::Welcome)).then_some(Self::Welcome);
        devices.assigning.as_ref().map(Self::Assigning).or_else(phone).or(welcome)
    }
}

#[derive(Default)]
pub struct Prompts {
    /// The phone for which Accept is highlighted. It starts on No, so that a stray A lets nobody in.
    favoured: Option<String>,
    welcome_until: Option<Moment>,
}

impl Prompts {
    pub fn allow_welcome(&mut self, now: Moment) {
        self.welcome_until = Some(now + WELCOME_WITHIN);
    }

    /// Opens the window once, on a console that nobody has any way to operate yet.
    pub fn consider_welcome(&mut self, now: Moment, context: &mut Context) {
        if context.devices.radio == RadioState::Ready
            && context.preferences.is_loaded()
            && self.welcome_until.take().is_some_and(|limit| now < limit)
            && !context.was_ever_pressed()
            && context.devices.known().next().is_none()
        {
            context.command(DeviceCommand::Search(SearchMode::Welcome));
        }
    }

    /// Returns whether a prompt took the press.
    pub fn handle_press(&mut self, button: Button, context: &mut Context) -> bool {
        let command = match (Prompt::of(&context.devices), button) {
            (None, _) => return false,
            (Some(Prompt::Welcome), _) => DeviceCommand::StopSearching,
            (Some(Prompt::Assigning(_)), Button::B | Button::Menu) => DeviceCommand::StopAssigning,
            (Some(Prompt::Phone(phone)), Button::Left | Button::Right) => {
                self.favoured = (button == Button::Right).then(|| phone.id.clone());
                return true;
            }
            (Some(Prompt::Phone(phone)), Button::A | Button::B | Button::Menu) => {
                let is_accepted = self.favoured.take().as_ref() == Some(&phone.id) && button == Button::A;
                (if is_accepted { DeviceCommand::Pair } else { DeviceCommand::Forget })(phone.id.clone())
            }
            _ => return true,
        };
        context.command(command);
        true
    }

    /// Returns whether there was one to draw.
    pub fn draw(&self, stage: &mut Stage, state: &State) -> bool {
        let screen = &mut stage.scene.screen;
        match Prompt::of(&state.devices) {
            None => return false,
            Some(Prompt::Assigning(Assigning { name, step, steps, wanted })) => {
                screen.heading(name);
                screen.write("On this gamepad, press", Pen::new(Font::Body, 16).centred());
                screen.write(wanted, Pen::new(Font::Title, 28).centred());
                draw_progress(screen, 44, *step as u64, *steps as u64);
                screen.hints(&[(Sprite::KEY_B, "Stop, or just wait")]);
            }
            Some(Prompt::Phone(phone)) => {
                screen.heading("Let it play?");
                screen.write(&phone.name, Pen::new(Font::Body, 18).centred().may_shorten());
                screen.write("wants to be a controller", Pen::new(Font::Body, 30).centred());
                draw_choice(screen, ["No", "Accept"], self.favoured.as_ref() == Some(&phone.id));
            }
            Some(Prompt::Welcome) => {
                screen.heading("Welcome");
                let pairing = state.devices.in_state(DeviceState::Pairing).next();
                let text = pairing.map_or(
                    "To add a gamepad, hold its pairing button until its light flashes.".into(),
                    |pad| format!("Pairing {}", pad.name),
                );
                write_lines(screen, &text, 19);
                screen.hints(&[(Sprite::KEY_A, "Skip")]);
            }
        }
        true
    }
}
