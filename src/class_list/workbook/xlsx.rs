//! Excel's workbooks.

use std::io::Cursor;

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};

use super::grid::{Grid, MergedArea, WorkbookError};
use super::number_format;
use super::picker::SheetPicker;
use crate::class_list::row::Row;

pub fn offer_sheets(bytes: &[u8], picker: &mut SheetPicker) -> Result<(), WorkbookError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    for sheet in workbook.sheets_metadata().to_vec() {
        let is_shown = sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
        if is_shown && picker.wants(&sheet.name) {
            picker.offer(&sheet.name, read_sheet(&mut workbook, &sheet.name)?);
        }
    }
    Ok(())
}

/// Reads cell by cell, since the library's range would be as large as its farthest cell is far.
fn read_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, WorkbookError> {
    let mut grid = Grid::default();
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id()? {
        let (row, column) = cell.get_position();
        let mut set = |text: &str| grid.set(row as usize, column as usize, text);
        match cell.get_value() {
            DataRef::SharedString(text) => set(text)?,
            DataRef::Float(_) | DataRef::Int(_) => {
                let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                let number = cell.get_value().as_string().unwrap_or_default();
                let shown = format.and_then(|format| number_format::apply(&format.format_code, &number));
                set(&shown.unwrap_or(number))?;
            }
            DataRef::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                set(&format!("{year}-{month:02}-{day:02}"))?;
            }
            DataRef::DateTimeIso(date) => set(date)?,
            value => set(&value.as_string().unwrap_or_default())?,
        }
    }
    drop(cells);
    for area in workbook.merge_cells_by_sheet_name(name)? {
        let rows = area.start.0 as usize..=area.end.0 as usize;
        grid.merge(&MergedArea { rows, columns: area.start.1 as usize..=area.end.1 as usize })?;
    }
    Ok(grid.into_rows())
}
