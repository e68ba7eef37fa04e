//! Who is holding what. A key keeps the meaning that it had when it went down, until it is let go.

use crate::controls::{Button, Key, Origin, Pad};
use crate::games::ControlScheme;

#[derive(Default)]
pub struct HeldKeys(Vec<HeldKey>);

#[derive(PartialEq)]
struct HeldKey {
    origin: Origin,
    key: Key,
    button: Button,
}

/// The button that a key is just now, if any.
pub fn meaning(key: Key, scheme: ControlScheme) -> Option<Button> {
    match (key, scheme) {
        (Key::Plain(button), _) => Some(button),
        (Key::Lean(_), ControlScheme::Sticks) => None,
        (Key::Lean(pad), _) | (Key::Face(pad), ControlScheme::Pads) => Some(pad.button()),
        (Key::Face(Pad::Blue | Pad::Yellow), _) => Some(Button::A),
        (Key::Face(Pad::Red | Pad::Green), _) => Some(Button::B),
    }
}

impl HeldKeys {
    pub fn press(&mut self, origin: Origin, key: Key, button: Button) {
        let held = HeldKey { origin, key, button };
        if !self.0.contains(&held) {
            self.0.push(held);
        }
    }

    /// Returns the button that the key stood for, if it was down.
    pub fn release(&mut self, origin: Origin, key: Key) -> Option<Button> {
        let position = self.0.iter().position(|held| held.origin == origin && held.key == key)?;
        Some(self.0.swap_remove(position).button)
    }

    pub fn any_key_of(&self, origin: Origin) -> Option<Key> {
        self.0.iter().find(|held| held.origin == origin).map(|held| held.key)
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.0.iter().any(|held| held.button == button)
    }
}
