//! The rows of an .xlsx or .ods workbook, as a spreadsheet shows them.

mod grid;
mod number_format;
mod ods;
mod picker;
mod xlsx;

use std::io::{BufReader, Cursor};

use mindcade_core::text::Text;
use zip::ZipArchive;

use self::grid::WorkbookError;
use self::picker::SheetPicker;
pub use self::picker::Sheets;

/// Only an .ods has this part.
const ODS_CONTENT: &str = "content.xml";
/// LibreOffice puts this in its place when a workbook has a password.
const ODS_ENCRYPTED_CONTENT: &str = "encrypted-package";

/// Reads the chosen sheet, or else the first with headings, or else the first with anything on it.
pub fn read(bytes: &[u8], chosen: Option<&str>) -> Result<Sheets, Text> {
    let mut picker = SheetPicker::new(chosen);
    offer_sheets(bytes, &mut picker).map_err(WorkbookError::text)?;
    picker.finish()
}

fn offer_sheets(bytes: &[u8], picker: &mut SheetPicker) -> Result<(), WorkbookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    if archive.index_for_name(ODS_ENCRYPTED_CONTENT).is_some() {
        return Err(WorkbookError::Encrypted);
    }
    match archive.index_for_name(ODS_CONTENT) {
        Some(index) => ods::offer_sheets(BufReader::new(archive.by_index(index)?), picker),
        None => xlsx::offer_sheets(bytes, picker),
    }
}
