//! Splitting a text into rows, at whichever separator it uses.

use super::headings::is_heading;
use super::layout::HEADING_SEARCH_ROWS;
use super::row::{MAX_ROWS, Row};

/// This separator splits nothing, since a text with a NUL is refused.
const NO_SEPARATOR: u8 = 0;

/// A text as one separator splits it.
struct Split {
    rows: Vec<Row>,
    /// How many of the rows have the separator in them.
    separated: usize,
    has_wide_heading: bool,
    has_narrow_heading: bool,
}

/// Splits a text into rows, and stops one row past `MAX_ROWS`.
pub fn rows(text: &str) -> Vec<Row> {
    // A first line such as `sep=;` is Excel's own way to name the separator.
    let first_line = text.lines().next().unwrap_or_default();
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator @ 1..=127, ..] =
        first_line.trim_matches('"').as_bytes()
    {
        return split(&text[first_line.len()..], *separator).rows;
    }
    // On a tie the later separator wins, since commas also occur in names.
    let splits = b"|,;\t".iter().map(|&separator| split(text, separator));
    let best = splits.max_by_key(|split| (split.has_wide_heading, split.separated));
    // A separator in only a few rows, or missing from the heading, is part of the names.
    match best {
        Some(best) if best.has_wide_heading => best.rows,
        Some(best) if 2 * best.separated > best.rows.len() && !best.has_narrow_heading => best.rows,
        _ => split(text, NO_SEPARATOR).rows,
    }
}

fn split(text: &str, separator: u8) -> Split {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut split =
        Split { rows: Vec::new(), separated: 0, has_wide_heading: false, has_narrow_heading: false };
    let mut next_line = 0;
    for record in reader.into_records().flatten() {
        // A record's position is from before any empty lines.
        let (line, byte) = record.position().map_or((0, 0), |at| (at.line() as usize, at.byte() as usize));
        let line = line + text.as_bytes().iter().skip(byte).take_while(|&&byte| byte == b'\n').count();
        let mut row = Row::new(line);
        for (column, cell) in record.iter().enumerate() {
            row.set(column, cell);
        }
        if row.filled().all(|cell| cell.trim_matches([',', ';']).is_empty()) {
            continue;
        }
        if let Some(before) = split.rows.last_mut() {
            before.is_before_gap = line > next_line;
        }
        next_line = line + 1 + record.as_slice().matches('\n').count();
        split.separated += usize::from(record.len() > 1);
        if split.rows.len() < HEADING_SEARCH_ROWS && is_heading(&row) {
            split.has_wide_heading |= record.len() > 1;
            split.has_narrow_heading |= record.len() == 1;
        }
        split.rows.push(row);
        if split.rows.len() > MAX_ROWS {
            break;
        }
    }
    split
}
