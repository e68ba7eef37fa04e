//! Gives a controller's keys their meaning of the moment, and remembers it until they are let go.

use super::Console;
use crate::controls::{Button, Controller, Gesture, Input, Key, Pad, Sticks};
use crate::games::ControlScheme;
use crate::time::Moment;

#[derive(Default)]
pub struct Controllers {
    held: Vec<(Controller, Key, Button)>,
    /// Whose sticks are off centre.
    steering: Option<Controller>,
}

fn meaning(key: Key, scheme: ControlScheme) -> Option<Button> {
    match (key, scheme) {
        (Key::Plain(button), _) => Some(button),
        (Key::Lean(_), ControlScheme::Sticks) => None,
        (Key::Lean(pad), _) | (Key::Face(pad), ControlScheme::Pads) => Some(pad.button()),
        (Key::Face(Pad::Blue | Pad::Yellow), _) => Some(Button::A),
        (Key::Face(Pad::Red | Pad::Green), _) => Some(Button::B),
    }
}

impl Console {
    pub(super) fn handle_gesture(&mut self, at: Moment, controller: Controller, gesture: Gesture) {
        match gesture {
            Gesture::Down(key) => self.handle_key(at, controller, key),
            Gesture::Up(key) => self.release(at, |held| held == (controller, key)),
            Gesture::Sticks(sticks) => {
                self.controllers.steering = (sticks != Sticks::default()).then_some(controller);
                self.handle_input(at, Input::Sticks(sticks));
                self.controllers.steering.into_iter().for_each(|controller| self.enlist(controller));
            }
            Gesture::Remote(remote) => {
                self.last_press = self.now;
                self.session
                    .iter_mut()
                    .for_each(|session| session.handle_remote(at, remote, &mut self.ledger));
            }
            Gesture::Gone => {
                self.release(at, |(holder, _)| holder == controller);
                if self.controllers.steering.take_if(|steering| *steering == controller).is_some() {
                    self.handle_input(at, Input::Sticks(Sticks::default()));
                }
                let now = self.now;
                if self.session.as_mut().is_some_and(|session| session.handle_gone(now, controller)) {
                    self.last_press = now;
                }
            }
        }
    }

    fn handle_key(&mut self, at: Moment, controller: Controller, key: Key) {
        // Its release may have been garbled on the way.
        self.release(at, |held| held == (controller, key));
        let scheme = self.session.as_ref().map_or(ControlScheme::Buttons, |session| session.scheme(at));
        let button = meaning(key, scheme).and_then(|button| match &mut self.session {
            Some(session) => session.seat_button(controller, button),
            None => Some(button),
        });
        if let Some(button) = button {
            self.controllers.held.push((controller, key, button));
            self.handle_input(at, Input::Down(button, controller.source));
            self.enlist(controller);
        }
    }

    /// A button that two keys hold stays down until both have let go.
    fn release(&mut self, at: Moment, lets_go: impl Fn((Controller, Key)) -> bool) {
        while let Some(place) =
            self.controllers.held.iter().position(|&(holder, key, _)| lets_go((holder, key)))
        {
            let (.., button) = self.controllers.held.swap_remove(place);
            if self.controllers.held.iter().all(|&(.., other)| other != button) {
                self.handle_input(at, Input::Up(button));
            }
        }
    }

    fn enlist(&mut self, controller: Controller) {
        self.session.iter_mut().for_each(|session| session.enlist(controller));
    }
}
