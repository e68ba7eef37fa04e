//! What a gamepad or a phone can do. Its keys have places, not meanings: the console gives them those.

use super::{Button, Pad, Source, Sticks};

/// One device, which keeps its number when it drops and comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Controller {
    pub number: u64,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Down(Key),
    Up(Key),
    Sticks(Sticks),
    Remote(Remote),
    /// It has been unplugged, or is out of reach.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// The D-pad, Start, and anything else that always means the same.
    Plain(Button),
    /// The face button in the same place as this pad: green is the top one.
    Face(Pad),
    /// The left stick, pushed well over towards this pad.
    Lean(Pad),
}

/// What BrainStation's own remote can do beyond its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remote {
    Restart,
    End,
}
