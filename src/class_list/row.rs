//! The rows of a class list, whatever kind of file they came from.

use std::collections::BTreeSet;

pub const MAX_ROWS: usize = 5000;
/// A mark book may go on for hundreds more columns, but its names come first.
pub const MAX_COLUMNS: usize = 200;
/// No more columns than this are pointed out, so that a wide mark book leaves the notice readable.
pub const MAX_OTHER_COLUMNS: usize = 4;
/// This is well over the longest name, so that a cell which is cut short is still too long for one.
const MAX_CELL_CHARS: usize = 200;
const MAX_EXCERPT_CHARS: usize = 60;

/// In a spreadsheet, a cell that begins with one of these is a formula.
pub const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// A row that has something in it.
#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    /// The row's cells, trimmed, and ending with the last that is not empty.
    pub cells: Vec<String>,
    pub is_before_gap: bool,
    /// For each column, the neighbour that its cell is merged with. Only a workbook has any.
    merges: Vec<Option<Merge>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Merge {
    /// The cell repeats the text of the one above it.
    Above,
    /// The cell is empty, and the one to its left spans it.
    Left,
}

impl Row {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn set(&mut self, column: usize, text: &str) {
        let text = text.trim();
        if column < MAX_COLUMNS && !text.is_empty() {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = text.chars().take(MAX_CELL_CHARS).collect();
        }
    }

    /// Makes a cell part of a merged one, in place of whatever was hidden in it.
    pub fn cover(&mut self, column: usize, merge: Merge, text: &str) {
        self.merges.resize(self.merges.len().max(column + 1), None);
        self.merges[column] = Some(merge);
        if let Some(hidden) = self.cells.get_mut(column) {
            hidden.clear();
        }
        self.set(column, text);
        while self.cells.last().is_some_and(String::is_empty) {
            self.cells.pop();
        }
    }

    pub fn merge(&self, column: usize) -> Option<Merge> {
        self.merges.get(column).copied().flatten()
    }

    pub fn has_merges(&self) -> bool {
        !self.merges.is_empty()
    }

    pub fn merged_columns(&self, merge: Merge) -> impl Iterator<Item = usize> {
        (0..self.merges.len()).filter(move |&column| self.merges[column] == Some(merge))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_alone(&self) -> bool {
        self.filled().count() == 1
    }

    /// Whether the row is a comment, a rule or a fence. A lone `#` heads a column of numbers.
    pub fn is_remark(&self) -> bool {
        ["# ", "```", "---"].iter().any(|start| self.cell(0).starts_with(start))
    }

    pub fn excerpt(&self) -> String {
        excerpt(&self.filled().collect::<Vec<_>>().join(", "))
    }
}

/// The start of a text, fit to print on one line.
pub fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(MAX_EXCERPT_CHARS).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    shown.replace(char::is_control, " ")
}

pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(1)
}

/// Whether this holds of more than half of the rows that are not remarks.
pub fn mostly(rows: &[Row], holds: impl Fn(&Row) -> bool) -> bool {
    let rows = rows.iter().filter(|row| !row.is_remark());
    2 * rows.clone().filter(|row| holds(row)).count() > rows.count()
}

/// Whether most of a column's cells differ, as names do and classes do not.
pub fn is_varied(rows: &[Row], column: usize) -> bool {
    let cells = rows.iter().filter(|row| !row.is_remark()).map(|row| row.cell(column));
    2 * cells.clone().collect::<BTreeSet<_>>().len() > cells.count()
}

/// Whether a cell looks like a number, a date, a code or an email address.
pub fn is_data(cell: &str) -> bool {
    cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
}

/// Whether a letter is Chinese, Japanese or Korean, which are written with no spaces between words.
pub fn is_east_asian(letter: char) -> bool {
    ('\u{3040}'..='\u{d7af}').contains(&letter)
}

/// The cell without the apostrophe that keeps a spreadsheet from taking text for a formula.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
