//! The boards whose files have no headings, and so can be told apart only by their shape.

use std::ops::Range;

use crate::Montage;

#[derive(Debug, PartialEq)]
pub struct Board {
    /// What a user calls the board, in a command or in the config.
    pub name: &'static str,
    /// The number of columns in BrainFlow's text.
    pub columns: usize,
    pub(super) eeg: Range<usize>,
    /// The rate that the board has unless it is set to another.
    pub(super) rate: usize,
}

/// BrainFlow's own descriptions of its boards give these. Of those with as many columns, the first is assumed.
pub static BOARDS: [Board; 21] = [
    Board::new("muse-2016", 7, 1..5, 256),
    Board::new("enophone", 7, 1..5, 250),
    Board::new("muse", 8, 1..5, 256),
    Board::new("brainbit-bled", 8, 1..5, 250),
    Board::new("explore-4", 8, 1..5, 250),
    Board::new("pieeg", 11, 1..9, 250),
    Board::new("muse-athena", 11, 1..5, 256),
    Board::new("crown", 12, 1..9, 256),
    Board::new("notion", 12, 1..9, 250),
    Board::new("explore-8", 12, 1..9, 250),
    Board::new("brainbit", 12, 1..5, 250),
    Board::new("knight", 13, 1..9, 125),
    Board::new("ganglion", 15, 1..5, 200),
    Board::new("unicorn", 19, 0..8, 250),
    Board::new("cyton", 24, 1..9, 250),
    Board::new("cyton-wifi", 24, 1..9, 1000),
    Board::new("daisy", 32, 1..17, 125),
    Board::new("daisy-wifi", 32, 1..17, 1000),
    Board::new("synthetic", 32, 1..17, 250),
    Board::new("freeeeg32", 35, 1..33, 512),
    Board::new("explore-32", 36, 1..33, 250),
];

impl Board {
    const fn new(name: &'static str, columns: usize, eeg: Range<usize>, rate: usize) -> Self {
        Self { name, columns, eeg, rate }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.name.eq_ignore_ascii_case(name))
    }

    pub fn with_columns(columns: usize) -> impl Iterator<Item = &'static Self> {
        BOARDS.iter().filter(move |board| board.columns == columns)
    }

    /// Only a Muse's electrodes have names, since stored models know the other boards' by number.
    pub(super) fn labels(&self) -> Vec<String> {
        if self.name.starts_with("muse") {
            Montage::muse().channels().into()
        } else {
            numbered(self.eeg.len())
        }
    }
}

pub(super) fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Ch{number}")).collect()
}
