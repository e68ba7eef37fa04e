//! Recordings, as the tools that people use really save them.

mod ascii;
mod boards;
mod cells;
mod columns;
pub mod edf;
mod error;
mod grid;
mod layout;
mod overlap;
mod rate;
mod row;
mod selection;
mod shapes;
mod stamps;
mod table;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{Cursor, Read};

pub use self::boards::{BOARDS, Board};
pub use self::error::{CellKind, EdfPart, OtherKind, RecordingError};
pub use self::selection::{Channels, LeftOut, Selection};
use self::table::Table;
use super::{Analyser, Montage, Sample, amplitude};

pub const MAX_HOURS: usize = 12;
/// The size of a signal is judged by this many seconds from its start.
const JUDGED_SECONDS: usize = 10;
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
    contents: Contents,
    rows: Rows<'a>,
    /// The samples that have been read and not yet given, each with how many missing ones come before it.
    ahead: VecDeque<Placed>,
    /// What each value is multiplied by, which is 1 unless the file's own scale is known to be wrong.
    correction: f32,
    marker: u32,
}

/// What is read from a file, and what its user should be told about that.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    pub montage: Montage,
    pub left_out: LeftOut,
    /// The board that the file is taken to be from, where it does not say and none was named.
    pub assumed_board: Option<&'static Board>,
}

enum Rows<'a> {
    Table(Table<'a>),
    Edf(Box<edf::Reader<'a>>),
}

struct Placed {
    gap: usize,
    sample: Option<Sample>,
    marker: u32,
}

impl<'a> Recording<'a> {
    pub fn open(mut source: impl Read + 'a, selection: &Selection) -> Result<Self, RecordingError> {
        let mut start = Vec::new();
        source.by_ref().take(edf::HEADER_BLOCK as u64).read_to_end(&mut start)?;
        if start.is_empty() {
            return Err(RecordingError::Empty);
        }
        if start.starts_with(b"PK\x03\x04") {
            return Err(RecordingError::Zip);
        }
        if let Some(&(_, kind)) = OTHER_KINDS.iter().find(|(signature, _)| start.starts_with(signature)) {
            return Err(RecordingError::OtherKind(kind));
        }
        let is_edf = edf::begins(&start);
        let source = Box::new(Cursor::new(start).chain(source));
        let (contents, rows) = if is_edf {
            edf::Reader::open(source, selection)
                .map(|(contents, reader)| (contents, Rows::Edf(reader.into())))?
        } else {
            Table::open(source, selection).map(|(contents, table)| (contents, Rows::Table(table)))?
        };
        let mut recording = Self { contents, rows, ahead: VecDeque::new(), correction: 1.0, marker: 0 };
        if selection.channels != Channels::AsRecorded {
            recording.judge_size()?;
        }
        Ok(recording)
    }

    pub fn montage(&self) -> &Montage {
        &self.contents.montage
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// The marker that a table has beside the sample that was last given, missing or not, or zero.
    pub fn marker(&self) -> u32 {
        self.marker
    }

    /// Mends a scale that is known to be wrong, and refuses a signal that is still too small.
    fn judge_size(&mut self) -> Result<(), RecordingError> {
        let montage = &self.contents.montage;
        let first = std::iter::from_fn(|| self.rows.read().transpose()).take(JUDGED_SECONDS * montage.rate());
        self.ahead = first.collect::<Result<_, _>>()?;
        let mut analyser = Analyser::new(montage);
        let hops: Vec<_> =
            self.ahead.iter().filter_map(|placed| analyser.push(placed.sample.as_deref())).collect();
        let levels = amplitude::levels(hops.iter(), montage.channels().len());
        let correction = match &self.rows {
            Rows::Edf(reader) => reader.correction(&levels),
            Rows::Table(_) => 1.0,
        };
        self.correction = correction as f32;
        let corrected: Vec<_> = levels.iter().map(|level| level * correction).collect();
        if amplitude::is_too_small(&corrected) { Err(RecordingError::TooSmall) } else { Ok(()) }
    }
}

impl Rows<'_> {
    fn read(&mut self) -> Result<Option<Placed>, RecordingError> {
        match self {
            Self::Table(table) => table.read(),
            Self::Edf(reader) => reader.read(),
        }
    }
}

impl Iterator for Recording<'_> {
    type Item = Result<Option<Sample>, RecordingError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.marker = 0;
        let read = self.ahead.pop_front().map(Ok).or_else(|| self.rows.read().transpose())?;
        Some(read.map(|mut placed| {
            if placed.gap > 0 {
                self.ahead.push_front(Placed { gap: placed.gap - 1, ..placed });
                return None;
            }
            self.marker = placed.marker;
            for value in placed.sample.iter_mut().flatten() {
                *value *= self.correction;
            }
            placed.sample
        }))
    }
}
