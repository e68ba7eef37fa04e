//! Which of a gamepad's signals is which key.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};
use mindcade_core::controls::{Button, Key, Pad};
use serde::{Deserialize, Serialize};

use super::capabilities::{Capabilities, Signal};
use super::family::Family;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(pub Vec<(Signal, Key)>);

/// The D-pad's key codes: up, down, left and right. xpad has used the second set for wireless pads.
const DPAD_KEYS: [[u16; 4]; 2] = [[0x220, 0x221, 0x222, 0x223], [0x2c2, 0x2c3, 0x2c0, 0x2c1]];

/// The axis that turns the player. An unknown pad has none: its third axis could be a throttle, which would
/// turn the player for ever.
pub fn turning_axis(capabilities: &Capabilities) -> Option<Axis> {
    Family::of(capabilities)?.turning_axis(capabilities)
}

impl Layout {
    /// The built-in layout of a known pad, or `None` for a pad that has to be taught.
    pub fn of(capabilities: &Capabilities) -> Option<Self> {
        let family = Family::of(capabilities)?;
        let mut layout = Self::default();
        layout.add_keys(&family.face, [Pad::Blue, Pad::Red, Pad::Yellow, Pad::Green].map(Key::Face));
        layout.add_keys(&family.shoulders, [Button::B, Button::A].map(Key::Plain));
        layout.add_keys(family.middle, std::iter::repeat(Key::Plain(Button::Menu)));
        layout.add_cross(family.stick, Key::Lean);
        // Some pads report their D-pad both as a hat and as keys, and each press must count once.
        if capabilities.has_axis(Axis::ABS_HAT0X) {
            let hat = [Signal::High(Axis::ABS_HAT0X.0), Signal::High(Axis::ABS_HAT0Y.0)];
            layout.add_cross(hat, |pad| Key::Plain(pad.button()));
        } else {
            for codes in &DPAD_KEYS {
                layout
                    .add_keys(codes, [Button::Up, Button::Down, Button::Left, Button::Right].map(Key::Plain));
            }
        }
        match family.trigger {
            Some(Signal::High(code)) if !capabilities.has_axis(Axis(code)) => {
                layout.add_keys(&[KeyCode::BTN_TR2.0], [Key::Plain(Button::A)]);
            }
            Some(signal) => layout.0.push((signal, Key::Plain(Button::A))),
            None => {}
        }
        Some(layout)
    }

    /// The first meaning given to a signal is the one that counts.
    pub fn key(&self, signal: Signal) -> Option<Key> {
        self.0.iter().find(|(known, _)| *known == signal).map(|&(_, key)| key)
    }

    /// The first signal that counts as this key.
    pub fn signal(&self, key: Key) -> Option<Signal> {
        self.0.iter().map(|&(signal, _)| signal).find(|&signal| self.key(signal) == Some(key))
    }

    /// Maps the four directions of two axes, which are given by their right and lower ends.
    pub fn add_cross(&mut self, [right, down]: [Signal; 2], key: impl Fn(Pad) -> Key) {
        let ends = [down.opposite(), right, right.opposite(), down];
        self.0.extend(ends.into_iter().zip(Pad::ALL.map(key)));
    }

    fn add_keys(&mut self, codes: &[u16], keys: impl IntoIterator<Item = Key>) {
        self.0.extend(codes.iter().map(|&code| Signal::Key(code)).zip(keys));
    }
}
