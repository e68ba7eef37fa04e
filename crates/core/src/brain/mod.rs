//! The Brain language, as Brainduino runs it. This module knows nothing else in the crate.
//! `docs/making-games/cartridges.md` describes the language, and where this machine is stricter.

mod machine;
#[cfg(any(test, feature = "naive"))]
pub mod naive;
mod program;
#[cfg(test)]
mod tests;

use std::fmt;

pub use machine::{CELLS, Fault, Machine};
pub use program::{OPERATORS, Program, Span, SyntaxError};

/// Both count from 1. A column is one character, even a tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
