//! A player's name: any script, tidied once, and equal regardless of case or normal form.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::look::{Animal, Look};

/// A player's name. It is cheap to clone, since every leaderboard holds a copy.
#[derive(Clone, Debug)]
pub struct Name {
    text: Arc<str>,
    key: Arc<str>,
    sort_key: Arc<str>,
    /// Whatever shows a name shows its animal, so the look travels with it. It is no part of who the player is.
    look: Option<Look>,
}

/// Why a name is refused. `text/names.rs` has the words.
#[derive(Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Control(char),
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

    /// Makes a name without checking it, for one that was checked before it was stored, perhaps by another
    /// release's rules.
    pub fn trusted(text: &str) -> Self {
        let key: Arc<str> = text.nfd().default_case_fold().nfd().collect::<String>().into();
        let sort_key = if key.is_ascii() { key.clone() } else { without_latin_accents(&key).into() };
        Self { text: text.into(), key, sort_key, look: None }
    }

    /// The player's look, or else an animal that follows from the name.
    pub fn look(&self) -> Look {
        self.look.unwrap_or_else(|| Look { animal: Animal::hashed(&self.key), hat: None })
    }

    pub fn with_look(self, look: Option<Look>) -> Self {
        Self { look, ..self }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Two names are the same player exactly when their keys are equal.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The key with its Latin letters made plain, which sorts `Émile` among the Es and `Łucja` among the Ls.
    pub fn sort_key(&self) -> &str {
        &self.sort_key
    }

    /// The key without the characters that show nothing. A new name must differ from every other in this.
    pub fn visible_key(&self) -> String {
        let visible: String = self.key.chars().filter(|&letter| !is_invisible(letter)).nfd().collect();
        visible.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Makes the Latin letters of a decomposed text plain. Other scripts keep their marks, which may make another
/// letter.
fn without_latin_accents(key: &str) -> String {
    let mut plain = String::new();
    for letter in key.chars() {
        match letter {
            '\u{300}'..='\u{36f}' if plain.ends_with(|last: char| last.is_ascii()) => {}
            '\u{c0}'..='\u{2af}' => match deunicode::deunicode_char(letter) {
                Some(spelt) if spelt.chars().all(|own| own.is_ascii_alphabetic()) => {
                    plain.push_str(&spelt.to_ascii_lowercase());
                }
                _ => plain.push(letter),
            },
            _ => plain.push(letter),
        }
    }
    plain
}

/// Unicode's default-ignorable code points, and a few more that fonts draw as nothing.
fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0
            | 0xfff0..=0xfffc | 0x1bca0..=0x1bca3 | 0x1d159 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// The invisible characters that shape their neighbours: joiners, variation selectors and a flag's tags.
fn is_shaping(letter: char) -> bool {
    matches!(u32::from(letter), 0x180b..=0x180f | 0x200c..=0x200d | 0xfe00..=0xfe0f | 0xe0020..=0xe01ef)
}

/// Pasted text brings invisible characters with it. Persian, Indic scripts and emoji need some of them.
fn without_stray_invisibles(typed: &str) -> String {
    let mut kept = String::new();
    for letter in typed.chars() {
        let follows_other_script = kept.ends_with(|last: char| last > '\u{52f}' && !last.is_whitespace());
        if !is_invisible(letter) || is_shaping(letter) && follows_other_script {
            kept.push(letter);
        }
    }
    kept
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let is_control = |letter: &char| {
            letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let visible: String = without_stray_invisibles(typed).nfc().collect();
        let reordering = typed.chars().find(|letter| is_invisible(*letter) && is_control(letter));
        if let Some(letter) = reordering.or(visible.trim().chars().find(is_control)) {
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
        self.sort_key.cmp(&other.sort_key).then_with(|| self.key.cmp(&other.key))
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
    fn names_sort_without_case_or_latin_accents_and_only_equal_names_tie() {
        let sorted = "ada|Ægir|Ben|Eli|Emile|Émile|Eva|Léa|Leo|Łucja|Luke|Øystein|Pia|Zoe|Zoë|Вера|李明";
        let names: Vec<_> = sorted.split('|').map(name).collect();
        for pair in names.windows(2) {
            assert!(pair[0] < pair[1], "{pair:?}");
        }
        assert_eq!(name("Zoë").cmp(&name("ZOE\u{308}")), Ordering::Equal);
    }

    #[test]
    fn stray_spaces_are_tidied() {
        assert_eq!(name("\u{feff} Mary\u{a0} O'Neil-Smith, Jr.\r\n").as_str(), "Mary O'Neil-Smith, Jr.");
    }

    #[test]
    fn invisible_characters_make_no_new_name() {
        for invisible in "\u{ad}\u{34f}\u{200c}\u{200d}\u{2060}\u{2800}\u{3164}\u{fe0f}\u{e0041}".chars() {
            assert_eq!(invisible.to_string().parse::<Name>().unwrap_err(), NameError::Empty);
            assert_eq!(format!("Guest{invisible}").parse::<Name>().unwrap_err(), NameError::Reserved);
            assert_eq!(name(&format!("{invisible}A{invisible}da {invisible}")).as_str(), "Ada");
            assert_eq!(name(&format!("李{invisible}明")).visible_key(), name("李明").visible_key());
        }
    }

    #[test]
    fn joiners_stay_where_a_script_needs_them() {
        for typed in ["علی\u{200c}رضا", "👩\u{200d}🚀", "Zoë ❤\u{fe0f}", "葛\u{e0100}城"] {
            assert_eq!(name(typed).as_str(), typed);
        }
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
