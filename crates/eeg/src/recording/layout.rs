//! Finding where a table begins, and how its columns are laid out: by its headings, or by the shape of its rows.

use std::io::BufRead;

use super::columns::{Columns, Preamble, by_headings};
use super::{RecordingError, Selection, cells, shapes};

/// Titles, comments and rows of zeros may come before the headings.
const MAX_LINES_BEFORE_HEADER: u64 = 40;

pub fn find(source: &mut impl BufRead, selection: &Selection) -> Result<Columns, RecordingError> {
    let mut preamble = Preamble::default();
    // A title may look like headings that lack something, so the search goes on past it.
    let mut refusal = RecordingError::NoHeader;
    for (number, line) in (1..=MAX_LINES_BEFORE_HEADER).zip(source.lines()) {
        let line = line?;
        preamble.read(&line);
        for delimiter in [b'\t', b';', b','] {
            let pieces = cells::join_decimals(line.split(char::from(delimiter)).collect());
            let mut cells: Vec<_> = pieces.iter().map(|cell| cell.trim_matches([' ', '"', '\''])).collect();
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if cells.len() < 2 {
                continue;
            }
            if let Some(columns) = shapes::recognise(&cells, &preamble, selection)? {
                return Ok(Columns {
                    delimiter,
                    lines: number - 1,
                    first_row: format!("{line}\n"),
                    ..columns
                });
            }
            match by_headings(&cells, &preamble, selection) {
                Ok(columns) => return Ok(Columns { delimiter, lines: number, ..columns }),
                Err(RecordingError::NoHeader) => {}
                Err(error) => refusal = error,
            }
        }
    }
    Err(if preamble.is_openbci && matches!(refusal, RecordingError::NoHeader) {
        RecordingError::Empty
    } else {
        refusal
    })
}
