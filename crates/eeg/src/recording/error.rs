//! Why a file cannot be used as a recording.

use std::io;

use crate::MontageError;

#[derive(Debug)]
pub enum RecordingError {
    Unreadable(io::Error),
    /// The file is a zip file, which the caller may unpack.
    Zip,
    /// The zip file is damaged or has a password.
    BadZip,
    OtherKind(OtherKind),
    /// No columns of raw EEG were found.
    NoHeader,
    NoTime,
    /// The file is BrainFlow's text from an unknown board with this many columns.
    UnknownBoard(usize),
    BadCell {
        line: u64,
        text: String,
        wanted: CellKind,
    },
    /// A quote on this line is never closed.
    OpenQuote(u64),
    BadEdf(EdfPart),
    Empty,
    Montage(MontageError),
    /// By this line the recording spans more than [`MAX_HOURS`](super::MAX_HOURS).
    TooLong(u64),
}

/// A kind of file that people give by mistake.
#[derive(Clone, Copy, Debug)]
pub enum OtherKind {
    Gzip,
    Xdf,
    BrainVision,
    Matlab,
    Fif,
    Excel,
    Workbook,
    Database,
    Pdf,
    Picture,
    Model,
    /// Mind Monitor's band powers, without raw EEG.
    BandPowers,
    LongEdf,
    EmptyZip,
    ZipOfSeveral,
}

#[derive(Clone, Copy, Debug)]
pub enum CellKind {
    Number,
    Time,
}

#[derive(Clone, Copy, Debug)]
pub enum EdfPart {
    Header,
    SignalCount,
    SignalList,
    RecordLength,
    RecordSize,
}

impl From<io::Error> for RecordingError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<MontageError> for RecordingError {
    fn from(error: MontageError) -> Self {
        Self::Montage(error)
    }
}
