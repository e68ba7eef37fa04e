//! The rows of an .xlsx or .ods workbook.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{DataRef, DataType, Ods, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use mindcade_core::text::{Text, literal, text};
use zip::ZipArchive;

use super::ods_size;
use super::row::{MAX_ROWS, Row};

/// The library holds much of a workbook in memory, of which a Zero 2 W has little.
const MAX_UNZIPPED_BYTES: u64 = 16 << 20;
const MAX_SHEETS: usize = 100;
const ODS_CONTENT: &str = "content.xml";

pub enum Workbook<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Ods(Box<Ods<Cursor<&'a [u8]>>>),
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Text> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        // The sizes that a zip file declares may be false, so the parts are measured.
        let mut room = MAX_UNZIPPED_BYTES;
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(unreadable)?;
            room -= io::copy(&mut part.take(room), &mut io::sink()).map_err(unreadable)?;
            if room == 0 {
                return Err(too_large());
            }
        }
        let Ok(content) = archive.by_name(ODS_CONTENT) else {
            return Ok(Self::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?.into()));
        };
        if !ods_size::fits(BufReader::new(content)).map_err(unreadable)? {
            return Err(too_large());
        }
        Ok(Self::Ods(Ods::new(Cursor::new(bytes)).map_err(unreadable)?.into()))
    }

    pub fn visible_sheets(&self) -> Vec<String> {
        let sheets = match self {
            Self::Xlsx(workbook) => workbook.sheets_metadata(),
            Self::Ods(workbook) => workbook.sheets_metadata(),
        };
        let is_shown =
            |sheet: &&Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
        sheets.iter().filter(is_shown).take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect()
    }

    /// Reads a sheet's rows, and stops one row past `MAX_ROWS`.
    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, Text> {
        let mut rows = BTreeMap::new();
        let mut add = |row: usize, column: usize, text: &str| {
            if rows.len() <= MAX_ROWS && !text.trim().is_empty() {
                rows.entry(row).or_insert_with(|| Row::new(row + 1)).set(column, text);
            }
        };
        match self {
            // The sheet is read cell by cell, since a range would be as large as its farthest cell is far.
            Self::Xlsx(workbook) => {
                let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
                while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                    let (row, column) = cell.get_position();
                    match cell.get_value() {
                        DataRef::SharedString(text) => add(row as usize, column as usize, text),
                        DataRef::DateTime(date) => add(row as usize, column as usize, &date.to_string()),
                        value => add(row as usize, column as usize, &value.as_string().unwrap_or_default()),
                    }
                }
            }
            Self::Ods(workbook) => {
                let range = workbook.worksheet_range(sheet).map_err(unreadable)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    add(top as usize + row, left as usize + column, &value.to_string());
                }
            }
        }
        let mut rows: Vec<_> = rows.into_values().filter(|row| !row.cells.is_empty()).collect();
        for place in 1..rows.len() {
            rows[place - 1].is_before_gap = rows[place].line > rows[place - 1].line + 1;
        }
        Ok(rows)
    }
}

fn unreadable(error: impl Display) -> Text {
    text("class-list-broken").with("detail", literal(error))
}

fn too_large() -> Text {
    text("class-list-too-large")
}
