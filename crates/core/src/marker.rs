//! What is marked beside the EEG, in recordings and over LSL. A number keeps its meaning for good.

use std::fmt;

use crate::controls::{Button, LossCause, Mind, Pad};

const MINDS: [Mind; 3] = [Mind::Neutral, Mind::Attention, Mind::Lost(LossCause::Unknown)];
const BUTTONS: [Button; 7] =
    [Button::Up, Button::Right, Button::Left, Button::Down, Button::A, Button::B, Button::Menu];
const FIRST_MIND: u8 = 50;
const FIRST_PRESS: u8 = 61;
const FIRST_TAP: u8 = 70;
const FIRST_COLOUR: u8 = 101;
const FIRST_PLACE: u8 = 110;
const PLACES: u8 = 10;

/// An event's number. From 11 to 49 it is a game's own, and says that play starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker(pub u8);

impl Marker {
    pub const RELAXING: Self = Self(1);
    pub const COUNTING: Self = Self(2);
    pub const CALIBRATED: Self = Self(3);
    pub const STOPPED: Self = Self(10);

    pub fn mind(mind: Mind) -> Self {
        Self(FIRST_MIND + MINDS.iter().take_while(|known| known.name() != mind.name()).count() as u8)
    }

    pub fn press(button: Button) -> Self {
        Self(FIRST_PRESS + BUTTONS.iter().take_while(|&&known| known != button).count() as u8)
    }

    pub fn tap(place: usize) -> Self {
        Self(FIRST_TAP + place.min(usize::from(PLACES - 1)) as u8)
    }

    pub fn colour(pad: Pad) -> Self {
        Self(FIRST_COLOUR + pad as u8)
    }

    pub fn place(place: usize) -> Self {
        Self(FIRST_PLACE + place.min(usize::from(PLACES - 1)) as u8)
    }
}

/// A marker's name has slashes, by which MNE groups events. A game's own is only a number here: see
/// `Registry::marker_name`.
impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let among = |first: u8, count: usize| {
            self.0.checked_sub(first).map(usize::from).filter(|&place| place < count)
        };
        let name = match *self {
            Self::RELAXING => Some("calibration/relax".into()),
            Self::COUNTING => Some("calibration/count".into()),
            Self::CALIBRATED => Some("calibration/end".into()),
            Self::STOPPED => Some("stop".into()),
            _ => None,
        };
        let name = name
            .or(among(FIRST_MIND, MINDS.len()).map(|place| format!("state/{}", MINDS[place].name())))
            .or(among(FIRST_PRESS, BUTTONS.len()).map(|place| format!("press/{}", BUTTONS[place].name())))
            .or(among(FIRST_TAP, PLACES.into()).map(|place| format!("press/place{place}")))
            .or(among(FIRST_COLOUR, Pad::ALL.len())
                .map(|place| format!("stimulus/{}", Pad::ALL[place].name())))
            .or(among(FIRST_PLACE, PLACES.into()).map(|place| format!("stimulus/place{place}")));
        f.write_str(&name.unwrap_or_else(|| self.0.to_string()))
    }
}
