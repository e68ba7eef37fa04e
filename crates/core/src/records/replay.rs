//! Everything that a game was told in one sitting. It prints as the `sim` script that plays it again.

use std::fmt;
use std::time::Duration;

use serde_json::Value;

use super::Options;
use crate::controls::{GameInput, Reading, Remote, Sticks};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The script's `start` line, which names nobody.
    start: String,
    entries: Vec<ReplayEntry>,
    /// The replays of the latest game's parts, if they are not results of their own. These are not printed.
    pub parts: Vec<Replay>,
}

/// One input of a replay. Its times count from the sitting's start, without pauses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReplayEntry {
    /// How far the game had got.
    pub reached: Duration,
    /// How much earlier than `reached` the input was stamped.
    pub late: Duration,
    /// The input, or `None` for the end of the sitting, where only time has passed.
    pub input: Option<GameInput>,
}

impl Replay {
    /// This many entries hold twenty minutes of moving both sticks, or hours of buttons.
    const MAX_ENTRIES: usize = 40_000;

    /// Allocates room for the whole replay now, so that a press never allocates.
    pub fn new(game: &str, options: &Options, seed: u64, memo: Option<&Value>, has_screen: bool) -> Self {
        let pairs: String = options.iter().map(|(key, value)| pair(key, value)).collect();
        let memo = memo.map(|memo| pair("memo", &memo.to_string())).unwrap_or_default();
        let screen = if has_screen { "" } else { " screen=no" };
        Self {
            start: format!("start {game}{pairs} seed={seed}{memo}{screen}"),
            entries: Vec::with_capacity(Self::MAX_ENTRIES),
            parts: Vec::new(),
        }
    }

    /// How much memory a finished replay takes.
    pub fn bytes(&self) -> usize {
        self.start.len() + size_of_val(&self.entries[..]) + self.parts.iter().map(Self::bytes).sum::<usize>()
    }

    pub fn push(&mut self, entry: ReplayEntry) {
        // A game reads the sticks only as it steps, so of several in between only the last matters.
        let is_sticks = |entry: &ReplayEntry| matches!(entry.input, Some(GameInput::Sticks(_)));
        self.entries.pop_if(|last| is_sticks(last) && is_sticks(&entry) && last.reached == entry.reached);
        if self.is_whole() {
            self.entries.push(entry);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.entries.len() < Self::MAX_ENTRIES
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let milliseconds = |length: Duration| length.as_micros() as f64 / 1000.0;
        writeln!(
            f,
            "# Played on Mindcade {}. To play it again: mindcade sim <FILE",
            env!("CARGO_PKG_VERSION")
        )?;
        writeln!(f, "{}", self.start)?;
        let mut now = Duration::ZERO;
        let mut seat = String::new();
        for &ReplayEntry { reached, late, input } in &self.entries {
            if reached > now || input.is_none() {
                writeln!(f, "wait {}", milliseconds(reached.saturating_sub(now)))?;
                now = reached;
            }
            let Some(input) = input else { continue };
            let mut say = |line: &dyn fmt::Display| match late {
                Duration::ZERO => writeln!(f, "{line}"),
                _ => writeln!(f, "late {} {line}", milliseconds(late)),
            };
            match input {
                GameInput::Press(button) => say(&format_args!("down {}{seat}", button.name())),
                GameInput::Release(button) => say(&format_args!("up {}{seat}", button.name())),
                GameInput::Sticks(Sticks { forward, rightward, turn }) => {
                    say(&format_args!("sticks {forward} {rightward} {turn}{seat}"))
                }
                GameInput::Choose(index) => say(&format_args!("choose {index}{seat}")),
                GameInput::Seat(number) => {
                    seat = format!(" {}", number + 1);
                    Ok(())
                }
                GameInput::Turn(degrees) => say(&format_args!("turn {degrees}")),
                GameInput::Remote(Remote::Restart) => say(&"remote restart"),
                GameInput::Remote(Remote::End) => say(&"remote end"),
                GameInput::Mind(Reading {
                    mind, strength, is_live, bands, is_artefact, is_missing, ..
                }) => {
                    let state = if mind.is_uncalibrated() { "uncalibrated" } else { mind.name() };
                    let live = if is_live { " live" } else { "" };
                    let artefact = if is_artefact { " artefact" } else { "" };
                    let missing = if is_missing { " missing" } else { "" };
                    let bands =
                        bands.map(|[a, b, c, d]| format!(" bands={a},{b},{c},{d}")).unwrap_or_default();
                    say(&format_args!("mind {state} {strength}{live}{artefact}{missing}{bands}"))
                }
                GameInput::Hearing(can_hear) => say(&if can_hear { "hearing yes" } else { "hearing no" }),
                GameInput::CentreLit => say(&"lit"),
                GameInput::Shared => say(&"shared"),
                GameInput::Interrupted => say(&"interrupted"),
                GameInput::Resume(extra) => {
                    // The game's own entries come after Resume and Leave.
                    let moves = std::iter::repeat_n("tap down", extra.map_or(0, |extra| extra + 2));
                    ["tap menu"].into_iter().chain(moves).chain(["down a"]).try_for_each(|line| say(&line))
                }
                GameInput::Start
                | GameInput::Deadline
                | GameInput::Pause
                | GameInput::SeatsHeld(_)
                | GameInput::Debug(_) => Ok(()),
            }?;
        }
        Ok(())
    }
}

/// Writes one value of a `start` line, in the plainest form that reads back as the same text.
fn pair(key: &str, value: &str) -> String {
    let has_space = value.contains(char::is_whitespace);
    if value.starts_with('"') || value.contains(char::is_control) || has_space && value.contains('"') {
        format!(" {key}:={}", Value::from(value))
    } else if has_space {
        format!(" {key}=\"{value}\"")
    } else {
        format!(" {key}={value}")
    }
}
