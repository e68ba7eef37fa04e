//! Which of a gamepad's signals is which key, for the families that are known.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};
use serde::{Deserialize, Serialize};

use crate::panel::{Button, Key, Pad};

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
pub struct Traits {
    pub vendor: u16,
    pub product: u16,
    pub keys: Vec<u16>,
    pub axes: Vec<AxisRange>,
}

#[derive(Clone, Copy)]
pub struct AxisRange {
    pub code: u16,
    pub least: i32,
    pub most: i32,
}

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
const MICROSOFT: u16 = 0x045e;
const EIGHTBITDO: u16 = 0x2dc8;
/// The Xbox One S pad's first Bluetooth firmware, which 8BitDo pads imitate in their X mode.
const EARLY_XBOX: u16 = 0x02e0;

/// Raw codes, because evdev's names for them (north, west) are wrong for half of these pads.
struct Family {
    /// Bottom, right, left, top.
    face: [u16; 4],
    /// Left, right.
    shoulders: [u16; 2],
    /// Select, Start.
    middle: [u16; 2],
}

const STANDARD: Family =
    Family { face: [0x130, 0x131, 0x134, 0x133], shoulders: [0x136, 0x137], middle: [0x13a, 0x13b] };
const XBOX: Family = Family { face: [0x130, 0x131, 0x133, 0x134], ..STANDARD };
const D_INPUT: Family = Family { face: [0x131, 0x130, 0x134, 0x133], ..STANDARD };
const IN_A_ROW: Family =
    Family { face: [0x130, 0x131, 0x132, 0x133], shoulders: [0x134, 0x135], middle: [0x136, 0x137] };

impl Traits {
    /// A pad's motion sensors and touchpad are nodes of their own, and have neither key.
    pub fn is_gamepad(&self) -> bool {
        self.has_key(KeyCode::BTN_SOUTH) || self.has_key(KeyCode::BTN_TRIGGER)
    }

    pub fn has_axis(&self, axis: Axis) -> bool {
        self.axes.iter().any(|range| range.code == axis.0)
    }

    /// Pads with no driver of their own put the right stick where the others put the left trigger.
    /// On an unknown one it could be a throttle, which would turn the player for ever.
    pub fn turning_axis(&self) -> Option<Axis> {
        self.family()?;
        let plain_hid = (self.has_axis(Axis::ABS_Z) && self.has_axis(Axis::ABS_RZ)).then_some(Axis::ABS_Z);
        self.has_axis(Axis::ABS_RX).then_some(Axis::ABS_RX).or(plain_hid)
    }

    fn has_key(&self, key: KeyCode) -> bool {
        self.keys.contains(&key.0)
    }

    fn family(&self) -> Option<Family> {
        // Without a driver, a pad's buttons are numbered in a row, and so include this one.
        let is_plain_hid = self.has_key(KeyCode::BTN_C);
        match self.vendor {
            _ if !self.has_key(KeyCode::BTN_SOUTH) => None,
            MICROSOFT if is_plain_hid && self.product == EARLY_XBOX => Some(IN_A_ROW),
            MICROSOFT => Some(XBOX),
            EIGHTBITDO if is_plain_hid => Some(D_INPUT),
            _ if is_plain_hid => None,
            SONY | NINTENDO => Some(STANDARD),
            // Every pad that xpad drives has triggers that are only axes.
            _ if !self.has_key(KeyCode::BTN_TL2) && self.has_axis(Axis::ABS_RX) => Some(XBOX),
            _ => None,
        }
    }
}

impl Layout {
    /// `None` for a pad that has to be taught.
    pub fn of(traits: &Traits) -> Option<Self> {
        let Family { face, shoulders, middle } = traits.family()?;
        let plain = |button| Key::Plain(button);
        let keys = (face.into_iter().zip([Pad::Blue, Pad::Red, Pad::Yellow, Pad::Green].map(Key::Face)))
            .chain(shoulders.into_iter().zip([Button::B, Button::A].map(plain)))
            .chain(middle.map(|code| (code, plain(Button::Menu))))
            .chain(
                (KeyCode::BTN_DPAD_UP.0..)
                    .zip([Button::Up, Button::Down, Button::Left, Button::Right].map(plain)),
            );
        let mut layout = Self(keys.map(|(code, key)| (Signal::Key(code), key)).collect());
        layout.add_cross(Axis::ABS_HAT0X, Axis::ABS_HAT0Y, |pad| Key::Plain(pad.button()));
        layout.add_cross(Axis::ABS_X, Axis::ABS_Y, Key::Lean);
        let trigger = match traits.turning_axis() {
            _ if traits.vendor == NINTENDO => Signal::Key(KeyCode::BTN_TR2.0),
            Some(Axis::ABS_RX) => Signal::High(Axis::ABS_RZ.0),
            _ => Signal::High(Axis::ABS_GAS.0),
        };
        layout.0.push((trigger, plain(Button::A)));
        Some(layout)
    }

    /// The first meaning given to a signal is the one that counts.
    pub fn key(&self, signal: Signal) -> Option<Key> {
        self.0.iter().find(|(known, _)| *known == signal).map(|&(_, key)| key)
    }

    pub fn add_cross(&mut self, Axis(x): Axis, Axis(y): Axis, key: impl Fn(Pad) -> Key) {
        let ends = [Signal::Low(y), Signal::High(x), Signal::Low(x), Signal::High(y)];
        self.0.extend(ends.into_iter().zip(Pad::ALL.map(key)));
    }
}
