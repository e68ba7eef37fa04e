//! Measuring an .ods workbook before it is opened. A few bytes can repeat a cell a billion times, and
//! the library writes each one out.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

const MAX_BYTES: u64 = 32 << 20;
/// What the library keeps for each cell's value and formula, apart from their text.
const CELL_BYTES: u64 = 64;

/// Empty rows and columns take no room until something follows them.
#[derive(Default)]
struct Extent {
    rows: u64,
    columns: u64,
}

pub fn fits(content: impl BufRead) -> quick_xml::Result<bool> {
    let mut reader = Reader::from_reader(content);
    let mut buffer = Vec::new();
    // These track the current sheet: how far reading has come, and how far its filled cells reach.
    let mut reached = Extent::default();
    let mut used = Extent::default();
    let mut repeats = Extent { rows: 1, columns: 1 };
    let mut bytes = 0;
    while bytes + used.rows * used.columns * CELL_BYTES <= MAX_BYTES {
        buffer.clear();
        let text_bytes = match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    bytes += used.rows * used.columns * CELL_BYTES;
                    reached = Extent::default();
                    used = Extent::default();
                    0
                }
                "table:table-row" => {
                    repeats = Extent { rows: count(&tag, "table:number-rows-repeated"), columns: 1 };
                    reached = Extent { rows: reached.rows + repeats.rows, columns: 0 };
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats.columns = count(&tag, "table:number-columns-repeated");
                    reached.columns += repeats.columns;
                    if has_value(&tag) { tag.len() as u64 } else { 0 }
                }
                "text:s" => count(&tag, "text:c"),
                _ => 0,
            },
            Event::Text(text) => text.trim().len() as u64,
            Event::GeneralRef(_) => 1,
            Event::Eof => return Ok(true),
            _ => 0,
        };
        if text_bytes > 0 {
            used.rows = reached.rows.min(MAX_BYTES);
            used.columns = used.columns.max(reached.columns).min(MAX_BYTES);
            bytes += text_bytes.saturating_mul(repeats.rows * repeats.columns).min(MAX_BYTES + 1);
        }
    }
    Ok(false)
}

/// Reads a repeat count, capped so that no sum or product in `fits` can overflow.
fn count(tag: &BytesStart, attribute: &str) -> u64 {
    let attribute = tag.try_get_attribute(attribute).ok().flatten();
    attribute.and_then(|attribute| attribute.value.parse().ok()).unwrap_or(1).min(MAX_BYTES)
}

fn has_value(cell: &BytesStart) -> bool {
    let mut keys = cell.attributes().flatten().map(|attribute| attribute.key);
    keys.any(|key| key.as_ref().starts_with("office:") || key.as_ref() == "table:formula")
}
