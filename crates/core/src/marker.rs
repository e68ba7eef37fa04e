//! What is marked beside the EEG, in recordings and over LSL. A number keeps its meaning for good.

use std::fmt;

use crate::controls::{Button, LossCause, Mind, Pad};

const MINDS: [Mind; 3] = [Mind::Neutral, Mind::Attention, Mind::Lost(LossCause::Unknown)];
const BUTTONS: [Button; 7] =
    [Button::Up, Button::Right, Button::Left, Button::Down, Button::A, Button::B, Button::Menu];
const FIRST_MIND: u32 = 50;
const FIRST_PRESS: u32 = 61;
const FIRST_TAP: u32 = 70;
const FIRST_COLOUR: u32 = 101;
const FIRST_PLACE: u32 = 110;
const PLACES: u32 = 10;
const FIRST_TARGET: u32 = 120;
const TARGETS: [&str; 4] = ["nontarget", "target", "letter-nontarget", "letter-target"];
/// A trial's number, and a result's id, is added to a round number, so that it can be read off in a file.
const TRIAL_BASE: u32 = 1000;
const RESULT_BASE: u32 = 1_000_000;

/// An event's number. From 11 to 49 it is a game's own, and says that play starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker(pub u32);

/// What a game knows of the stimulus that it is showing, which is marked just after the stimulus itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrialTag {
    /// The trial's number in the export of the game's result, from 1, if the game stores such trials.
    pub number: Option<usize>,
    /// Whether the stimulus calls for a press, in a game where only some do.
    pub is_target: Option<bool>,
    /// The same for the letter that goes with a place in dual n-back.
    pub is_letter_target: Option<bool>,
}

impl TrialTag {
    pub fn numbered(number: usize) -> Self {
        Self { number: Some(number), ..Self::default() }
    }

    pub fn markers(self) -> impl Iterator<Item = Marker> {
        let target = self.is_target.map(|is_target| FIRST_TARGET + u32::from(is_target));
        let letter = self.is_letter_target.map(|is_target| FIRST_TARGET + 2 + u32::from(is_target));
        let trial = self.number.and_then(|number| TRIAL_BASE.checked_add(number.try_into().ok()?));
        [target, letter, trial.filter(|&code| code < RESULT_BASE)].into_iter().flatten().map(Marker)
    }
}

impl Marker {
    pub const RELAXING: Self = Self(1);
    pub const COUNTING: Self = Self(2);
    pub const CALIBRATED: Self = Self(3);
    pub const STOPPED: Self = Self(10);

    /// Says that the result with this id has been saved.
    pub fn result(id: i64) -> Option<Self> {
        RESULT_BASE.checked_add(id.try_into().ok()?).map(Self)
    }

    pub fn mind(mind: Mind) -> Self {
        Self(FIRST_MIND + MINDS.iter().take_while(|known| known.name() != mind.name()).count() as u32)
    }

    pub fn press(button: Button) -> Self {
        Self(FIRST_PRESS + BUTTONS.iter().take_while(|&&known| known != button).count() as u32)
    }

    pub fn tap(place: usize) -> Self {
        Self(FIRST_TAP + place.min(PLACES as usize - 1) as u32)
    }

    pub fn colour(pad: Pad) -> Self {
        Self(FIRST_COLOUR + pad as u32)
    }

    pub fn place(place: usize) -> Self {
        Self(FIRST_PLACE + place.min(PLACES as usize - 1) as u32)
    }
}

/// A marker's name has slashes, by which MNE groups events. A game's own is only a number here: see
/// `Registry::marker_name`.
impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let among = |first: u32, count: usize| {
            self.0.checked_sub(first).map(|place| place as usize).filter(|&place| place < count)
        };
        let name = match *self {
            Self::RELAXING => Some("calibration/relax".into()),
            Self::COUNTING => Some("calibration/count".into()),
            Self::CALIBRATED => Some("calibration/end".into()),
            Self::STOPPED => Some("stop".into()),
            Self(code @ RESULT_BASE..) => Some(format!("result/{}", code - RESULT_BASE)),
            Self(code @ TRIAL_BASE..) => Some(format!("trial/{}", code - TRIAL_BASE)),
            _ => None,
        };
        let name = name
            .or(among(FIRST_TARGET, TARGETS.len()).map(|place| TARGETS[place].into()))
            .or(among(FIRST_MIND, MINDS.len()).map(|place| format!("state/{}", MINDS[place].name())))
            .or(among(FIRST_PRESS, BUTTONS.len()).map(|place| format!("press/{}", BUTTONS[place].name())))
            .or(among(FIRST_TAP, PLACES as usize).map(|place| format!("press/place{place}")))
            .or(among(FIRST_COLOUR, Pad::ALL.len())
                .map(|place| format!("stimulus/{}", Pad::ALL[place].name())))
            .or(among(FIRST_PLACE, PLACES as usize).map(|place| format!("stimulus/place{place}")));
        f.write_str(&name.unwrap_or_else(|| self.0.to_string()))
    }
}
