//! Everything that a game was told in one sitting. It prints as the `sim` script that plays it again.

use std::fmt;
use std::time::Duration;

use crate::controls::{GameInput, Reading, Remote, Sticks};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The script's `start` line, which names nobody.
    start: String,
    entries: Vec<ReplayEntry>,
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
    pub fn new(start: String) -> Self {
        Self { start, entries: Vec::with_capacity(Self::MAX_ENTRIES) }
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
                GameInput::Press(button) => say(&format_args!("down {}", button.name())),
                GameInput::Release(button) => say(&format_args!("up {}", button.name())),
                GameInput::Sticks(Sticks { forward, rightward, turn }) => {
                    say(&format_args!("sticks {forward} {rightward} {turn}"))
                }
                GameInput::Choose(index) => say(&format_args!("choose {index}")),
                GameInput::Turn(degrees) => say(&format_args!("turn {degrees}")),
                GameInput::Remote(Remote::Restart) => say(&"remote restart"),
                GameInput::Remote(Remote::End) => say(&"remote end"),
                GameInput::Mind(Reading { mind, strength, is_live, bands, is_artefact, .. }) => {
                    let state = if mind.is_uncalibrated() { "uncalibrated" } else { mind.name() };
                    let live = if is_live { " live" } else { "" };
                    let artefact = if is_artefact { " artefact" } else { "" };
                    let bands =
                        bands.map(|[a, b, c, d]| format!(" bands={a},{b},{c},{d}")).unwrap_or_default();
                    say(&format_args!("mind {state} {strength}{live}{artefact}{bands}"))
                }
                GameInput::CentreLit => say(&"lit"),
                GameInput::Interrupted => say(&"interrupted"),
                GameInput::Resume(extra) => {
                    // The game's own entries come after Resume and Leave.
                    let moves = std::iter::repeat_n("tap down", extra.map_or(0, |extra| extra + 2));
                    ["tap menu"].into_iter().chain(moves).chain(["down a"]).try_for_each(|line| say(&line))
                }
                GameInput::Start | GameInput::Deadline | GameInput::SeatsHeld(_) | GameInput::Debug(_) => {
                    Ok(())
                }
            }?;
        }
        Ok(())
    }
}
