//! The seven buttons, and their names.

use std::str::FromStr;

/// One of the seven buttons. The pads double as a D-pad, and the players' buttons as A and B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

    /// The button's name on the wired console.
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

    /// The id of the message that names the pad's colour.
    pub fn message(self) -> &'static str {
        ["pad-green", "pad-red", "pad-yellow", "pad-blue"][self as usize]
    }
}
