//! Choosing one of a workbook's sheets as they go by, so that the others are not kept.

use mindcade_core::text::{Text, literal, text};

use crate::class_list::layout;
use crate::class_list::row::Row;

const MAX_SHEETS: usize = 100;

#[derive(Default)]
pub struct Sheets {
    /// All the sheets that the workbook shows.
    pub names: Vec<String>,
    /// The sheet that `rows` are from.
    pub picked: Option<String>,
    pub rows: Vec<Row>,
}

pub struct SheetPicker<'a> {
    chosen: Option<&'a str>,
    sheets: Sheets,
    /// Whether no later sheet could be a better pick.
    is_settled: bool,
}

impl<'a> SheetPicker<'a> {
    pub fn new(chosen: Option<&'a str>) -> Self {
        Self { chosen, sheets: Sheets::default(), is_settled: false }
    }

    /// Notes a sheet that the workbook shows, and says whether its rows should be offered.
    pub fn wants(&mut self, name: &str) -> bool {
        if self.sheets.names.len() == MAX_SHEETS {
            return false;
        }
        self.sheets.names.push(name.into());
        !self.is_settled && self.chosen.is_none_or(|chosen| chosen == name)
    }

    pub fn offer(&mut self, name: &str, rows: Vec<Row>) {
        self.is_settled = self.chosen.is_some() || layout::heading_row(&rows).is_some();
        if self.is_settled || self.sheets.picked.is_none() && !rows.is_empty() {
            self.sheets.picked = Some(name.into());
            self.sheets.rows = rows;
        }
    }

    pub fn finish(self) -> Result<Sheets, Text> {
        match self.chosen {
            Some(chosen) if !self.is_settled => Err(text("class-list-sheet")
                .with("name", literal(format_args!("{chosen:?}")))
                .with("sheets", literal(format_args!("{:?}", self.sheets.names)))),
            _ => Ok(self.sheets),
        }
    }
}
