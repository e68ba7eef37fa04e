//! Which of a gamepad's signals is which key.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};
use mindcade_core::controls::{Button, Key, Pad};
use serde::{Deserialize, Serialize};

use super::family::Family;

/// Something that is either on or off: a key, or one end of an axis. Each holds its evdev code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Signal {
    Key(u16),
    Low(u16),
    High(u16),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(pub Vec<(Signal, Key)>);

/// What a device says of itself.
#[derive(Default)]
pub struct Capabilities {
    pub vendor: u16,
    pub product: u16,
    pub version: u16,
    pub keys: Vec<u16>,
    pub axes: Vec<AxisRange>,
}

#[derive(Clone, Copy)]
pub struct AxisRange {
    pub code: u16,
    pub least: i32,
    pub most: i32,
}

/// Up, down, left and right. xpad has used the second set for wireless pads.
const DPAD_KEYS: [[u16; 4]; 2] = [[0x220, 0x221, 0x222, 0x223], [0x2c2, 0x2c3, 0x2c0, 0x2c1]];

impl Capabilities {
    /// A pad's motion sensors and touchpad are nodes of their own, and have none of these keys.
    pub fn is_gamepad(&self) -> bool {
        // A left Joy-Con has only arrows, which a remote control may have too, but not with a stick.
        let has_arrows_and_stick = self.has_key(KeyCode::BTN_DPAD_UP) && self.has_axis(Axis::ABS_X);
        self.has_key(KeyCode::BTN_SOUTH) || self.has_key(KeyCode::BTN_TRIGGER) || has_arrows_and_stick
    }

    pub fn has_key(&self, key: KeyCode) -> bool {
        self.keys.contains(&key.0)
    }

    pub fn has_axis(&self, axis: Axis) -> bool {
        self.axes.iter().any(|range| range.code == axis.0)
    }

    /// An unknown pad has none: its third axis could be a throttle, which would turn the player for ever.
    pub fn turning_axis(&self) -> Option<Axis> {
        Family::of(self)?.turning_axis(self)
    }
}

impl Signal {
    /// The other end of the same axis.
    fn opposite(self) -> Self {
        match self {
            Self::Low(code) => Self::High(code),
            Self::High(code) => Self::Low(code),
            Self::Key(_) => self,
        }
    }
}

impl Layout {
    /// `None` for a pad that has to be taught.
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

    /// Two axes, each given by one end.
    pub fn add_cross(&mut self, [right, down]: [Signal; 2], key: impl Fn(Pad) -> Key) {
        let ends = [down.opposite(), right, right.opposite(), down];
        self.0.extend(ends.into_iter().zip(Pad::ALL.map(key)));
    }

    fn add_keys(&mut self, codes: &[u16], keys: impl IntoIterator<Item = Key>) {
        self.0.extend(codes.iter().map(|&code| Signal::Key(code)).zip(keys));
    }
}
