//! The Brain language, as Brainduino runs it. Of the rest of the crate, it knows only `text`.
//! `docs/making-games/cartridges.md` describes the language, and where this machine is stricter.

mod machine;
#[cfg(any(test, feature = "naive"))]
pub mod naive;
mod program;
#[cfg(test)]
mod tests;

pub use machine::{CELLS, Fault, Machine};
pub use program::{OPERATORS, Program, Span, SyntaxError};

use crate::text::{Text, literal, text};

/// A place in a program's text. Lines and columns count from 1, and a column is one character, even a tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    pub fn text(self) -> Text {
        text("cartridge-place").with("line", literal(self.line)).with("column", literal(self.column))
    }

    /// Words for a problem at this position. Whoever shows them can get the parts back from the arguments
    /// `place` and `problem`.
    pub fn with_problem(self, problem: Text) -> Text {
        text("cartridge-mistake").with("place", self.text()).with("problem", problem)
    }
}
