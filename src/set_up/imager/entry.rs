//! A YAML or TOML file as a flat list of values, and what reading either has in common.

use std::ops::Range;

use mindcade_core::text::{Text, literal, text};

use crate::set_up::reading::{ParsedSettings, WIPED, WIPED_IN_QUOTES};
use crate::set_up::values::{Setting, is_word};

/// The most keys that are named: as many as fit the screen beside the rest of a message.
const MAX_NAMED_KEYS: usize = 2;
const MAX_NAME_LENGTH: usize = 18;

#[derive(Clone)]
pub struct ImagerValue {
    /// The keys that lead to the value. Lists add nothing to it.
    pub path: Vec<String>,
    /// The item of the outermost list that the value is in.
    pub item: usize,
    /// The value as text. It is empty for a null, and for a list or map with nothing in it.
    pub value: String,
    /// Where the value is in the text.
    pub place: Range<usize>,
}

impl ImagerValue {
    pub fn keys(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    /// Whether the value is true in YAML 1.1, which cloud-init reads.
    pub fn is_true(&self) -> bool {
        ["true", "yes", "on", "1"].contains(&self.value.to_lowercase().as_str())
    }

    pub fn is_off_or_empty(&self) -> bool {
        ["", "false", "no", "off"].contains(&self.value.to_lowercase().as_str())
    }

    pub fn set_as_password(&self, reading: &mut ParsedSettings) {
        if self.value == WIPED {
            reading.was_wiped = true;
        } else if !self.value.is_empty() {
            super::set(reading, Setting::WifiPassword, &self.value);
            reading.mark_secret(self.place.clone(), WIPED_IN_QUOTES);
        }
    }

    /// Has a user's password, or its hash, wiped.
    pub fn discard_password(&self, reading: &mut ParsedSettings) {
        if !["", WIPED].contains(&self.value.as_str()) {
            reading.mark_unused_secret(self.place.clone(), WIPED_IN_QUOTES);
        }
    }
}

/// Reports a file's unsupported keys in one line.
pub fn report_unsupported(keys: &[&str], reading: &mut ParsedSettings) {
    if keys.is_empty() {
        return;
    }
    let mut names = Vec::new();
    let mut has_more = false;
    for key in keys {
        if names.contains(key) {
            continue;
        }
        // In a file that is mistyped, a key can be any text.
        if names.len() < MAX_NAMED_KEYS && (1..=MAX_NAME_LENGTH).contains(&key.len()) && is_word(key, "-_") {
            names.push(key);
        } else {
            has_more = true;
        }
    }
    let what = match (names.join(", "), has_more) {
        (names, _) if names.is_empty() => text("imager-some-keys"),
        (names, true) => text("imager-more-keys").with("keys", literal(names)),
        (names, false) => literal(names),
    };
    reading.report(text("imager-unsupported").with("what", what));
}

/// Reports a file that cannot be parsed, of which nothing is applied.
pub fn report_unparsed(line: usize, cause: Text, reading: &mut ParsedSettings) {
    reading.report(text("imager-unparsed").with("line", literal(line)).with("cause", cause));
}
