//! The comments at the top of a Lua cartridge, such as `-- title: Catch`.

use std::ops::RangeInclusive;

use super::mistake;
use crate::controls::MAX_SEATS;
use crate::text::{Text, literal, text};

const MAX_TITLE: usize = 40;
const MAX_ABOUT: usize = 80;
const MAX_MODES: usize = 8;
const MAX_MODE_LENGTH: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub title: Option<String>,
    pub about: String,
    pub players: RangeInclusive<usize>,
    pub modes: Vec<String>,
    /// The scores that earn bronze, silver and gold.
    pub medals: Option<[i64; 3]>,
    pub wants_headset: bool,
    pub wants_sticks: bool,
    pub wants_pads: bool,
    pub needs_screen: bool,
}

impl Header {
    pub const KEYS: [&str; 7] = ["title", "about", "players", "modes", "medals", "wants", "screen"];

    /// Each comment at the top that has the form `key: value`, as its line's number, its key and its value.
    pub fn entries(source: &str) -> impl Iterator<Item = (usize, String, &str)> {
        let lines = (1..).zip(source.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let comments = lines.map_while(|(number, line)| Some((number, line.strip_prefix("--")?)));
        comments.filter_map(|(number, comment)| {
            let (key, value) = comment.split_once(':')?;
            Some((number, key.trim().to_lowercase(), value.trim()))
        })
    }

    pub(super) fn parse(source: &str) -> Result<Self, Text> {
        let mut header = Self {
            title: None,
            about: String::new(),
            players: 1..=1,
            modes: Vec::new(),
            medals: None,
            wants_headset: false,
            wants_sticks: false,
            wants_pads: false,
            needs_screen: true,
        };
        for (line, key, value) in Self::entries(source) {
            header.set(&key, value).map_err(|problem| mistake(line, problem))?;
        }
        Ok(header)
    }

    /// A key that is not one of ours, such as `author`, is just a comment.
    fn set(&mut self, key: &str, value: &str) -> Result<(), Text> {
        let words = || value.split([',', ' ']).filter(|word| !word.is_empty()).map(str::to_lowercase);
        match key {
            "title" => self.title = Some(short_line(value, MAX_TITLE)?).filter(|title| !title.is_empty()),
            "about" => self.about = short_line(value, MAX_ABOUT)?,
            "players" => self.players = player_range(value).ok_or(text("lua-header-players"))?,
            "modes" => {
                self.modes = words().collect();
                let is_new =
                    |(place, mode): (usize, &String)| is_mode(mode) && !self.modes[..place].contains(mode);
                if self.modes.len() > MAX_MODES || !self.modes.iter().enumerate().all(is_new) {
                    return Err(text("lua-header-modes").with("most", literal(MAX_MODES)));
                }
            }
            "medals" => self.medals = Some(rising_scores(words()).ok_or(text("lua-header-medals"))?),
            "wants" => {
                for wish in words() {
                    match wish.as_str() {
                        "headset" | "attention" => self.wants_headset = true,
                        "sticks" => self.wants_sticks = true,
                        "pads" => self.wants_pads = true,
                        _ => return Err(text("lua-header-wants")),
                    }
                }
            }
            "screen" if value.eq_ignore_ascii_case("none") => self.needs_screen = false,
            "screen" => return Err(text("lua-header-screen")),
            _ => {}
        }
        Ok(())
    }
}

fn short_line(value: &str, max_length: usize) -> Result<String, Text> {
    if value.chars().count() > max_length {
        return Err(text("cartridge-words").with("most", literal(max_length)));
    }
    Ok(value.replace(char::is_control, " "))
}

fn rising_scores(words: impl Iterator<Item = String>) -> Option<[i64; 3]> {
    let scores: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    if scores.is_sorted_by(|lower, higher| lower < higher) { scores.try_into().ok() } else { None }
}

fn player_range(value: &str) -> Option<RangeInclusive<usize>> {
    let (fewest, most) = value.split_once(['-', '–']).unwrap_or((value, value));
    let (fewest, most) = (fewest.trim().parse().ok()?, most.trim().parse().ok()?);
    (1 <= fewest && fewest <= most && most <= MAX_SEATS).then_some(fewest..=most)
}

/// A mode begins with a letter, so that it is never taken for the number of players in a result's mode.
fn is_mode(word: &str) -> bool {
    word.len() <= MAX_MODE_LENGTH
        && word.starts_with(|letter: char| letter.is_ascii_lowercase())
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}
