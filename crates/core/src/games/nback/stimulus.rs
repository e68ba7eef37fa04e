//! What a trial shows, and where the next one comes from.

use super::pairs::{KINDS, Pairs};
use crate::controls::Pad;
use crate::games::colour_stream::{Colours, UnevenColours};
use crate::option_enum;
use crate::text::text;

/// Consonants that sound unlike each other, each with the note that a buzzer has for it. The notes
/// are a fourth apart, so that no two are an octave apart.
pub const LETTERS: [(char, u16); KINDS] =
    [('C', 262), ('H', 349), ('K', 466), ('L', 622), ('Q', 831), ('R', 1109), ('S', 1480), ('T', 1976)];

option_enum! {
    pub enum Letters {
        Spoken = ("spoken", text("dual-spoken"), text("dual-spoken-hint")),
        Shown = ("shown", text("dual-shown"), text("dual-shown-hint")),
    }
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Stimulus {
    Colour { colour: Pad },
    Pair { place: usize, letter: char },
}

pub enum StimulusSource {
    Colours(Colours),
    /// Colours for two who play at different levels.
    UnevenColours(UnevenColours),
    Pairs(Pairs),
}

impl StimulusSource {
    /// The next stimulus, and whether it is a match for each button.
    pub fn deal(&mut self, is_scored: bool) -> (Stimulus, [bool; 2]) {
        match self {
            Self::Colours(colours) => {
                let (colour, is_hit) = colours.deal();
                (Stimulus::Colour { colour }, [is_hit; 2])
            }
            Self::UnevenColours(colours) => {
                let (colour, hits) = colours.deal();
                (Stimulus::Colour { colour }, hits)
            }
            Self::Pairs(pairs) => {
                let ([place, letter], hits) = pairs.deal(is_scored);
                (Stimulus::Pair { place, letter: LETTERS[letter].0 }, hits)
            }
        }
    }

    /// The last stimulus, or with an `age` of 1 the one before, will not be scored after all.
    pub fn take_back(&mut self, age: usize) {
        if let Self::Pairs(pairs) = self {
            pairs.take_back(age);
        }
    }
}
