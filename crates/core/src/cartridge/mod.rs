//! A BrainStation cartridge: its text format, and the picture that its tape describes. No I/O.

mod format;
mod picture;
mod prose;
mod sketch;

use std::collections::BTreeMap;
use std::time::Duration;

pub use format::{DEFAULT_SPRITES, glyph};
pub use picture::{COLUMNS, Glyph, grid};
pub use prose::warnings;

use crate::brain::{CELLS, Program};

/// What a new cartridge starts as.
pub const TEMPLATE: &str = include_str!("../../../../cartridges/template.cart");
/// The limit on a cartridge's size, which is sixty times the longest known program.
pub const MAX_BYTES: usize = 256 * 1024;
/// The buttons whose presses cells 0 to 5 count.
pub const BUTTONS: [&str; 6] = ["left", "up", "right", "down", "a", "b"];
pub const GAME_OVER_CELL: usize = 6;

#[derive(Clone, Debug)]
pub struct Cartridge {
    pub title: Option<String>,
    pub about: String,
    pub frame: Duration,
    pub sprites: [Glyph; 8],
    pub score_cell: Option<usize>,
    pub tone_cell: Option<usize>,
    pub lights_cell: Option<usize>,
    names: BTreeMap<usize, String>,
    pub program: Program,
    /// The line on which the program begins, counting from 1.
    pub program_line: u32,
}

impl Cartridge {
    /// The name of each cell, which is empty where nobody has said what the cell is for.
    pub fn cell_names(&self) -> Vec<String> {
        let special = [(self.score_cell, "score"), (self.tone_cell, "tone"), (self.lights_cell, "lights")];
        let name = |cell: usize| {
            let fixed = BUTTONS.into_iter().chain(["game over", "objects"]).nth(cell);
            let chosen = special.iter().find(|(number, _)| *number == Some(cell)).map(|&(_, name)| name);
            let given = self.names.get(&cell).map(String::as_str).or(chosen).or(fixed).map(String::from);
            given.or_else(|| picture::cell_name(cell)).unwrap_or_default()
        };
        (0..CELLS).map(name).collect()
    }
}
