//! MemoryBlink's four toggles, written `Gxxxx` with 1 for each toggle's first choice.

use std::fmt;

use crate::games::{Choice, OptionField};

/// Each toggle's label, and its two choices with a hint for each.
const TOGGLES: [(&str, [(&str, &str); 2]); 4] = [
    ("Sequence", [("Append", "Each level adds a step"), ("Refresh", "All new at each level")]),
    ("Order", [("Forward", "Enter it as shown"), ("Backward", "Enter the last step first")]),
    ("Tones", [("Sound", "Each pad has a note"), ("Quiet", "No sound at all")]),
    ("Colours", [("Diff", "Each pad has a colour"), ("Same", "One colour for all pads")]),
];

#[derive(Clone, Copy)]
pub struct Mode([bool; 4]);

impl Mode {
    pub const DEFAULT: Self = Self([true; 4]);

    pub fn parse(text: &str) -> Option<Self> {
        let bits: [u8; 4] = text.strip_prefix(['G', 'g'])?.as_bytes().try_into().ok()?;
        bits.iter().all(|bit| b"01".contains(bit)).then(|| Self(bits.map(|bit| bit == b'1')))
    }

    pub fn appends(self) -> bool {
        self.0[0]
    }

    pub fn is_backward(self) -> bool {
        !self.0[1]
    }

    pub fn is_quiet(self) -> bool {
        !self.0[2]
    }

    pub fn has_one_colour(self) -> bool {
        !self.0[3]
    }

    pub fn toggles(self) -> [bool; 4] {
        self.0
    }

    pub fn with(mut self, toggle: usize, first_choice: bool) -> Self {
        self.0[toggle] = first_choice;
        self
    }

    /// Four fields that all set `mode`, each leaving the other three toggles as they are.
    pub fn fields(self) -> Vec<OptionField> {
        let field = |(toggle, (label, choices)): (usize, (_, [(&str, &str); 2]))| {
            let choice = |(first, (label, hint))| Choice::new(self.with(toggle, first), label, hint);
            OptionField {
                key: "mode",
                label,
                choices: [true, false].into_iter().zip(choices).map(choice).collect(),
            }
        };
        TOGGLES.into_iter().enumerate().map(field).collect()
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("G")?;
        self.0.iter().try_for_each(|&first_choice| write!(f, "{}", u8::from(first_choice)))
    }
}
