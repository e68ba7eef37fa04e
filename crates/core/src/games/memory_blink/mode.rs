//! MemoryBlink's four toggles, written `Gxxxx` with 1 for each toggle's first choice.

use std::borrow::Cow;
use std::fmt;

use crate::games::{Choice, OptionField, OptionValue};
use crate::sprite::Sprite;
use crate::text::{Text, text};

/// The messages of each toggle's label, and of its two choices with a hint for each.
const TOGGLES: [(&str, [(&str, &str); 2]); 4] = [
    ("toggle-sequence", [("toggle-append", "toggle-append-hint"), ("toggle-refresh", "toggle-refresh-hint")]),
    (
        "toggle-order",
        [("toggle-forward", "toggle-forward-hint"), ("toggle-backward", "toggle-backward-hint")],
    ),
    ("toggle-tones", [("toggle-sound", "toggle-sound-hint"), ("toggle-quiet", "no-sound-hint")]),
    ("toggle-colours", [("toggle-diff", "toggle-diff-hint"), ("toggle-same", "toggle-same-hint")]),
];

const PICTURES: [[Sprite; 2]; 4] = [
    [Sprite::PLUS, Sprite::BOLT],
    [Sprite::FORWARD, Sprite::BACKWARD],
    [Sprite::NOTE, Sprite::MUTED],
    [Sprite::SHAPES, Sprite::SQUARES],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode([bool; 4]);

impl Mode {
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

    /// Returns four fields that all set `mode`, each leaving the other three toggles as they are.
    pub fn fields(self) -> Vec<OptionField> {
        let field = |(toggle, (label, choices)): (usize, (_, [(&'static str, &'static str); 2]))| {
            let choice =
                |(first, (label, hint))| Choice::new(self.with(toggle, first), text(label), text(hint));
            let choices = [true, false].into_iter().zip(choices).map(choice);
            OptionField {
                form: Some(text("memory-blink-mode-form")),
                ..OptionField::new("mode", text(label), choices).with_pictures(PICTURES[toggle])
            }
        };
        TOGGLES.into_iter().enumerate().map(field).collect()
    }
}

impl Default for Mode {
    fn default() -> Self {
        Self([true; 4])
    }
}

impl OptionValue for Mode {
    fn key(&self) -> Cow<'static, str> {
        self.to_string().into()
    }

    fn parse(text: &str) -> Option<Self> {
        let bits: [u8; 4] = text.strip_prefix(['G', 'g'])?.as_bytes().try_into().ok()?;
        bits.iter().all(|bit| b"01".contains(bit)).then(|| Self(bits.map(|bit| bit == b'1')))
    }

    /// Returns in words how the mode differs from the default mode.
    fn label(&self) -> Text {
        let changed = TOGGLES.into_iter().zip(self.0).filter(|&(_, is_first)| !is_first);
        let words = changed.map(|((_, [_, (second, _)]), _)| text(second));
        let words = words.reduce(|list, next| text("list").with("list", list).with("next", next));
        words.unwrap_or(text("memory-blink-standard"))
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("G")?;
        self.0.iter().try_for_each(|&first_choice| write!(f, "{}", u8::from(first_choice)))
    }
}
