//! Gathering a sheet's cells into rows, with merged cells filled in.

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::RangeInclusive;

use mindcade_core::text::{Text, literal, text};

use crate::class_list::row::{MAX_COLUMNS, MAX_ROWS, Merge, Row, excerpt};

/// A few bytes of a workbook can put one text in a million cells. This is twice what a text file may hold.
const MAX_TEXT_BYTES: usize = 8 << 20;

pub enum WorkbookError {
    /// The workbook is damaged, in the words of whichever library found it so.
    Broken(String),
    Encrypted,
    TooLarge,
}

impl<E: Error> From<E> for WorkbookError {
    fn from(error: E) -> Self {
        Self::Broken(error.to_string())
    }
}

impl WorkbookError {
    pub fn text(self) -> Text {
        match self {
            Self::Broken(detail) => text("class-list-broken").with("detail", literal(excerpt(&detail))),
            Self::Encrypted => text("class-list-xls"),
            Self::TooLarge => text("class-list-too-large"),
        }
    }
}

/// Cells that a sheet shows as one. Rows and columns count from 0.
pub struct MergedArea {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

/// A sheet so far. It stops one row past `MAX_ROWS`.
#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<usize, Row>,
    text_bytes: usize,
}

impl Grid {
    pub fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), WorkbookError> {
        if self.rows.len() <= MAX_ROWS && column < MAX_COLUMNS && !text.trim().is_empty() {
            let row = self.rows.entry(row).or_insert_with(|| Row::new(row.saturating_add(1)));
            row.set(column, text);
            self.text_bytes += row.cell(column).len();
        }
        self.check_size()
    }

    /// Gives an area's text to each row that it spans, unless the row is otherwise empty.
    pub fn merge(&mut self, area: &MergedArea) -> Result<(), WorkbookError> {
        let (top, left) = (*area.rows.start(), *area.columns.start());
        let text = self.rows.get(&top).map_or("", |row| row.cell(left)).to_owned();
        if text.is_empty() || area.rows.is_empty() {
            return Ok(());
        }
        let covered = left + 1..=(MAX_COLUMNS - 1).min(*area.columns.end());
        for (&place, row) in self.rows.range_mut(area.rows.clone()) {
            if place > top {
                row.cover(left, Merge::Above, &text);
                self.text_bytes += text.len();
            }
            for column in covered.clone() {
                row.cover(column, Merge::Left, "");
                // A covered cell counts as a byte, so that areas which overlap cannot go on for ever.
                self.text_bytes += 1;
            }
        }
        self.check_size()
    }

    pub fn into_rows(self) -> Vec<Row> {
        let mut rows: Vec<_> = self.rows.into_values().filter(|row| !row.cells.is_empty()).collect();
        for place in 1..rows.len() {
            rows[place - 1].is_before_gap = rows[place].line - rows[place - 1].line > 1;
        }
        rows
    }

    fn check_size(&self) -> Result<(), WorkbookError> {
        if self.text_bytes > MAX_TEXT_BYTES { Err(WorkbookError::TooLarge) } else { Ok(()) }
    }
}
