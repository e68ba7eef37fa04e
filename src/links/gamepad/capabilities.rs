//! What a gamepad says of itself, and the signals that it can give.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};
use serde::{Deserialize, Serialize};

/// Something that is either on or off: a key, or one end of an axis. Each holds its evdev code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Signal {
    Key(u16),
    Low(u16),
    High(u16),
}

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
    pub min: i32,
    pub max: i32,
}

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
}

impl Signal {
    /// The other end of the same axis.
    pub fn opposite(self) -> Self {
        match self {
            Self::Low(code) => Self::High(code),
            Self::High(code) => Self::Low(code),
            Self::Key(_) => self,
        }
    }
}
