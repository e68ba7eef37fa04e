//! Recordings, as the tools that people use really save them.

mod ascii;
mod cells;
mod columns;
pub mod edf;
mod error;
mod grid;
mod table;
#[cfg(test)]
mod tests;

use std::io::{Cursor, Read};

pub use self::error::{CellKind, EdfPart, OtherKind, RecordingError};
use self::table::Table;
use super::{Montage, Sample};

pub const MAX_HOURS: usize = 12;
/// How a file of each other kind begins.
const OTHER_KINDS: [(&[u8], OtherKind); 11] = [
    (b"\x1f\x8b", OtherKind::Gzip),
    (b"XDF:", OtherKind::Xdf),
    (b"Brain Vision", OtherKind::BrainVision),
    (b"BrainVision", OtherKind::BrainVision),
    (b"MATLAB", OtherKind::Matlab),
    (b"\0\0\0\x64\0\0\0\x1f", OtherKind::Fif),
    (b"\xd0\xcf\x11\xe0", OtherKind::Excel),
    (b"SQLite format", OtherKind::Database),
    (b"%PDF", OtherKind::Pdf),
    (b"\x89PNG", OtherKind::Picture),
    (b"{\"accuracy\"", OtherKind::Model),
];

/// Yields samples at the even rate of its montage, reading as it goes. `None` is a sample that is missing.
pub struct Recording<'a> {
    montage: Montage,
    rows: Rows<'a>,
    /// The next sample, and how many missing ones come before it.
    next: Option<Placed>,
    marker: u32,
}

enum Rows<'a> {
    Table(Box<Table<'a>>),
    Edf(edf::Reader<'a>),
}

struct Placed {
    gap: usize,
    sample: Option<Sample>,
    marker: u32,
}

impl<'a> Recording<'a> {
    pub fn open(mut source: impl Read + 'a) -> Result<Self, RecordingError> {
        let mut start = Vec::new();
        source.by_ref().take(16).read_to_end(&mut start)?;
        if start.starts_with(b"PK\x03\x04") {
            return Err(RecordingError::Zip);
        }
        if let Some(&(_, kind)) = OTHER_KINDS.iter().find(|(signature, _)| start.starts_with(signature)) {
            return Err(RecordingError::OtherKind(kind));
        }
        let is_edf = edf::begins(&start);
        let source = Box::new(Cursor::new(start).chain(source));
        let (montage, rows) = if is_edf {
            edf::Reader::open(source).map(|(montage, reader)| (montage, Rows::Edf(reader)))?
        } else {
            Table::open(source).map(|(montage, table)| (montage, Rows::Table(table.into())))?
        };
        Ok(Self { montage, rows, next: None, marker: 0 })
    }

    pub fn montage(&self) -> &Montage {
        &self.montage
    }

    /// The marker that a table has beside the sample that was last given, missing or not, or zero.
    pub fn marker(&self) -> u32 {
        self.marker
    }
}

impl Iterator for Recording<'_> {
    type Item = Result<Option<Sample>, RecordingError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.marker = 0;
        let read = match (self.next.take(), &mut self.rows) {
            (Some(waiting), _) => Ok(Some(waiting)),
            (None, Rows::Table(table)) => table.read(),
            (None, Rows::Edf(reader)) => reader.read(),
        };
        Some(read.transpose()?.map(|placed| {
            if placed.gap == 0 {
                self.marker = placed.marker;
                return placed.sample;
            }
            self.next = Some(Placed { gap: placed.gap - 1, ..placed });
            None
        }))
    }
}
