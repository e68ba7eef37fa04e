//! A player's name: any script, tidied once, and equal regardless of case or normal form.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// Cheap to clone, since every leaderboard holds a copy.
#[derive(Clone, Debug)]
pub struct Name {
    text: Arc<str>,
    key: Arc<str>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty; give at least one character")]
    Empty,
    #[error("a name holds at most {} characters; shorten it", Name::MAX_CHARS)]
    TooLong,
    #[error("a name cannot contain the control character {0:?}; remove it")]
    Control(char),
    #[error("the name Guest is kept for play without saving; choose another")]
    Reserved,
}

impl Name {
    pub const MAX_CHARS: usize = 48;

    pub fn guest() -> Self {
        Self::trusted("Guest")
    }

    pub fn is_guest(&self) -> bool {
        self.key() == "guest"
    }

    /// For names that were checked before they were stored, perhaps by another release's rules.
    pub fn trusted(text: &str) -> Self {
        let key: String = text.nfd().default_case_fold().nfd().collect();
        Self { text: text.into(), key: key.into() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Two names are the same player exactly when their keys are equal. Keys are decomposed, which
    /// sorts `Émile` among the other Es.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        // Pasted text brings byte-order marks, zero-width spaces and direction marks with it.
        let invisible = |letter: &char| matches!(letter, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}');
        let visible: String = typed.chars().filter(|letter| !invisible(letter)).nfc().collect();
        let is_control = |letter: &char| {
            letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        if let Some(letter) = visible.trim().chars().find(is_control) {
            return Err(NameError::Control(letter));
        }
        let name = Self::trusted(&visible.split_whitespace().collect::<Vec<_>>().join(" "));
        match name.text.chars().count() {
            0 => Err(NameError::Empty),
            length if length > Self::MAX_CHARS => Err(NameError::TooLong),
            _ if name.is_guest() => Err(NameError::Reserved),
            _ => Ok(name),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Name {}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap()
    }

    #[test]
    fn case_and_normal_form_make_no_difference() {
        assert_eq!(name("Zoë"), name("ZOE\u{308}"));
        assert_eq!(name("Strauß"), name("STRAUSS"));
        assert_ne!(name("Zoë"), name("Zoe"));
    }

    #[test]
    fn stray_spaces_are_tidied() {
        assert_eq!(name("\u{feff} Mary\u{a0} O'Neil-Smith, Jr.\r\n").as_str(), "Mary O'Neil-Smith, Jr.");
    }

    #[test]
    fn unusable_names_are_refused() {
        for (typed, error) in [
            (" \u{200b}", NameError::Empty),
            (&"x".repeat(49), NameError::TooLong),
            ("a\x1b[2J", NameError::Control('\x1b')),
            ("a\nb", NameError::Control('\n')),
            ("gUEST", NameError::Reserved),
        ] {
            assert_eq!(typed.parse::<Name>().unwrap_err(), error);
        }
    }
}
