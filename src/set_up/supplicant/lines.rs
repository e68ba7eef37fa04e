//! A config as keys and values, with what editors and typists do to it undone.

use std::ops::Range;

use crate::set_up::reading::{WIPED, lines_with_places};
use crate::set_up::values::{from_hex, is_raw_key, to_hex};

/// Editors that curl quotes do it in their own language's way, and may curl only one of a pair.
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// The key, which is empty if the line has no `=`.
    pub key: String,
    /// The value as wpa_supplicant is to get it, with no comment.
    pub value: String,
    /// Where the value is in the file.
    pub place: Range<usize>,
    /// Whether the whole line is a comment. wpa_passphrase leaves the password in one.
    pub is_comment: bool,
}

impl Line {
    pub fn unquoted(&self) -> &str {
        self.between_quotes().unwrap_or(&self.value)
    }

    pub fn between_quotes(&self) -> Option<&str> {
        self.value.strip_prefix('"')?.strip_suffix('"')
    }

    pub fn has_open_quote(&self) -> bool {
        self.value.starts_with(DOUBLE_QUOTES) && self.between_quotes().is_none()
    }

    pub fn holds_secret(&self) -> bool {
        is_secret(&self.key) && !["", WIPED].contains(&self.unquoted())
    }

    pub fn is_wiped(&self) -> bool {
        is_secret(&self.key) && self.unquoted() == WIPED
    }
}

/// The lines of this part of a file that are not blank.
pub fn split(content: &str, part: Range<usize>) -> Vec<Line> {
    let first_number = 1 + content[..part.start].matches('\n').count();
    let mut lines = Vec::new();
    for (number, (line, place)) in (first_number..).zip(lines_with_places(&content[part.clone()])) {
        let is_comment = line.trim_start().starts_with('#');
        let line = line.trim_start_matches(|letter: char| letter == '#' || letter.is_whitespace());
        let (key, rest) = match line.split_once('=') {
            Some((key, rest)) if !key.contains('#') => (tidy_key(key), rest.trim_start()),
            _ => (String::new(), line),
        };
        if line.is_empty() {
            continue;
        }
        let (value, mut length) = tidy_value(&key, rest);
        // A comment is wiped with a password if it touches it, repeats it, or quotes what may be an older one.
        let comment = &rest[length..];
        if comment.starts_with('#')
            || comment.contains(value.trim_matches('"'))
            || comment.contains(DOUBLE_QUOTES)
        {
            length = rest.len();
        }
        let start = part.start + place.end - rest.len();
        lines.push(Line { number, key, value, place: start..start + length, is_comment });
    }
    lines
}

fn is_secret(key: &str) -> bool {
    ["psk", "pin", "pin2", "mka_cak"].contains(&key)
        || key.ends_with("password")
        || key.ends_with("passwd")
        || key.starts_with("wep_key")
}

/// Editors give a line a capital. Only the keys that come from the standard have any of their own.
fn tidy_key(key: &str) -> String {
    let key = key.trim();
    if key.starts_with("dot11") { key.into() } else { key.to_ascii_lowercase() }
}

/// The value at the start of `rest`, and how many bytes it takes there.
fn tidy_value(key: &str, rest: &str) -> (String, usize) {
    // wpa_supplicant takes a P before quotes to mean that the text has escapes.
    let prefix = if rest.starts_with("P\"") { "P" } else { "" };
    if let Some((inside, length)) = quoted(&rest[prefix.len()..]) {
        // Imager does not escape a name, in which a quote and a # would begin a comment.
        let needs_hex = key == "ssid" && prefix.is_empty() && inside.contains('"');
        let value = if needs_hex { to_hex(inside.as_bytes()) } else { format!("{prefix}\"{inside}\"") };
        return (value, prefix.len() + length);
    }
    let bare = rest.split('#').next().unwrap_or_default().trim_end();
    // Imager 2 puts `hex:` before a name's digits, where wpa_supplicant has nothing.
    let digits = bare.strip_prefix("hex:").unwrap_or(bare);
    match key {
        "ssid" if from_hex(digits).is_some() => (digits.into(), bare.len()),
        "psk" if is_raw_key(bare) => (bare.into(), bare.len()),
        // The quotes have been left out, so a # inside a word is part of the text.
        "ssid" | "psk" if !bare.starts_with(DOUBLE_QUOTES) => {
            let text = rest.split(" #").next().unwrap_or_default().trim_end();
            (format!("\"{text}\""), text.len())
        }
        _ => (bare.into(), bare.len()),
    }
}

/// The text between the quotes that `rest` begins with, and how many bytes it takes with them. A quote
/// closes the text only if nothing but a comment follows it.
fn quoted(rest: &str) -> Option<(&str, usize)> {
    let opening = rest.chars().next()?;
    let quotes = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES[..]].into_iter().find(|set| set.contains(&opening))?;
    let closings = rest.match_indices(quotes).skip(1).map(|(at, quote)| (at, at + quote.len()));
    let mut closings =
        closings.filter(|&(_, end)| matches!(rest[end..].trim_start().chars().next(), None | Some('#')));
    // A # straight after a quote is more likely to be in a password than to begin a comment.
    let (at, end) = closings.clone().find(|&(_, end)| !rest[end..].starts_with('#')).or(closings.next())?;
    let inside = &rest[opening.len_utf8()..at];
    // French puts a space inside each quote.
    Some((if opening == '«' { inside.trim() } else { inside }, end))
}
