//! What the links put in front of the menus: a phone asking to join, a gamepad being taught its
//! buttons, and the welcome for a first gamepad.

use std::time::Duration;

use super::context::Context;
use super::state::State;
use crate::access::Action;
use crate::controls::Button;
use crate::devices::{Assigning, Device, DeviceCommand, DeviceState, Devices, RadioState, SearchMode};
use crate::scene::View;
use crate::scene::view::{Icon, NoticeView, QuestionView};
use crate::text::{Hint, literal, text};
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

    /// Opens the pairing window once, on a console that nobody has any way to operate yet.
    pub fn consider_welcome(&mut self, now: Moment, context: &mut Context) {
        if context.devices.radio == RadioState::Ready
            && context.are_preferences_loaded
            && self.welcome_until.take().is_some_and(|limit| now < limit)
            && !context.preferences.was_ever_pressed
            && context.devices.known().next().is_none()
        {
            context.command(DeviceCommand::Search(SearchMode::Welcome));
        }
    }

    /// Returns whether a prompt took the press.
    pub fn handle_press(&mut self, button: Button, context: &mut Context) -> bool {
        let may_answer = context.allows(context.principal_of(context.origin()), Action::ManageDevices);
        let command = match (Prompt::of(&context.devices), button) {
            (None, _) => return false,
            // Anybody may wave a prompt away, since it covers the menus.
            (Some(Prompt::Phone(_)), Button::A | Button::Left | Button::Right) if !may_answer => return true,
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

    pub fn handle_choice(&mut self, prompt: &Prompt, answer: usize) -> Option<Button> {
        let Prompt::Phone(phone) = prompt else { return None };
        self.favoured = (answer == 1).then(|| phone.id.clone());
        Some(Button::A)
    }

    pub fn view(&self, state: &State) -> Option<View> {
        Some(match Prompt::of(&state.devices)? {
            Prompt::Assigning(assigning) => View::Assigning(assigning.clone()),
            Prompt::Phone(phone) => View::Question(QuestionView {
                icon: Icon::Phone,
                title: text("phone-question"),
                body: text("phone-question-body").with("name", literal(&phone.name)),
                answers: [text("phone-no"), text("phone-accept")],
                is_second: self.favoured.as_ref() == Some(&phone.id),
            }),
            Prompt::Welcome => {
                let pairing = state.devices.in_state(DeviceState::Pairing).next();
                let body = pairing.map_or(text("welcome-body"), |pad| {
                    text("welcome-pairing").with("name", literal(&pad.name))
                });
                let notice =
                    NoticeView::new(Icon::Gamepad, text("welcome"), body, &[Hint(Button::A, text("skip"))]);
                View::Notice(NoticeView { indent: 4, ..notice })
            }
        })
    }
}
