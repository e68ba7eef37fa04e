//! Everything that can happen to the console from outside.

use std::str::FromStr;

use super::{Controller, Gesture};
use crate::time::Moment;

/// An input, stamped with the moment it happened rather than the moment it arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub at: Moment,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Down(Button, Source),
    Up(Button),
    Sticks(Sticks),
    Controller(Controller, Gesture),
    Mind(Reading),
    /// The centre light, dark until now, has really been written to its LEDs.
    CentreLit,
}

/// The pads double as a D-pad, and the players' buttons as A and B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Button {
    Up,
    Right,
    Left,
    Down,
    A,
    B,
    Menu,
}

impl Button {
    pub const ALL: [Self; 7] = [Self::Up, Self::Right, Self::Left, Self::Down, Self::A, Self::B, Self::Menu];

    pub fn pad(self) -> Option<Pad> {
        Pad::ALL.into_iter().find(|pad| pad.button() == self)
    }

    /// The name on the panel.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Up => ["green", "up"],
            Self::Right => ["red", "right"],
            Self::Left => ["yellow", "left"],
            Self::Down => ["blue", "down"],
            Self::A => ["p1", "a"],
            Self::B => ["p2", "b"],
            Self::Menu => ["menu", "menu"],
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no button {0:?}; use green, red, yellow, blue, p1, p2 or menu (or up, right, left, down, a, b)"
)]
pub struct UnknownButton(String);

impl FromStr for Button {
    type Err = UnknownButton;

    fn from_str(name: &str) -> Result<Self, UnknownButton> {
        Self::ALL
            .into_iter()
            .find(|button| button.names().iter().any(|known| known.eq_ignore_ascii_case(name)))
            .ok_or_else(|| UnknownButton(name.to_owned()))
    }
}

/// One of the four coloured, lit buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pad {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Pad {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    pub fn button(self) -> Button {
        match self {
            Self::Green => Button::Up,
            Self::Red => Button::Right,
            Self::Yellow => Button::Left,
            Self::Blue => Button::Down,
        }
    }

    pub fn name(self) -> &'static str {
        self.button().name()
    }
}

/// Where a press came from. Results keep it, because reaction times differ between sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Gpio,
    Keyboard(Reach),
    Gamepad(Reach),
    /// On another machine it counts as wireless, since it usually is.
    Browser(Reach),
    Phone,
    Module,
    Sim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Wired,
    Wireless,
}

impl Reach {
    pub fn wireless_if(is_wireless: bool) -> Self {
        if is_wireless { Self::Wireless } else { Self::Wired }
    }
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gpio => "gpio",
            Self::Keyboard(_) => "keyboard",
            Self::Gamepad(_) => "gamepad",
            Self::Browser(_) => "browser",
            Self::Phone => "phone",
            Self::Module => "module",
            Self::Sim => "sim",
        }
    }

    pub fn is_wireless(self) -> bool {
        match self {
            Self::Keyboard(reach) | Self::Gamepad(reach) | Self::Browser(reach) => reach == Reach::Wireless,
            Self::Phone | Self::Module => true,
            Self::Gpio | Self::Sim => false,
        }
    }
}

/// A gamepad's two sticks, each axis from -1 to 1. A positive turn is to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sticks {
    pub forward: f64,
    pub rightward: f64,
    pub turn: f64,
}

/// What a headset's classifier reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub mind: Mind,
    /// Of attention, in percent.
    pub strength: u8,
    /// From a head, rather than a recording or a script.
    pub is_live: bool,
    /// If no other has come by then, the headset counts as lost.
    pub stale_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mind {
    Neutral,
    Attention,
    /// With the reason, in a few words for the player.
    Lost(&'static str),
}

impl Mind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Neutral => "neutral",
            Self::Attention => "attention",
            Self::Lost(_) => "lost",
        }
    }
}
