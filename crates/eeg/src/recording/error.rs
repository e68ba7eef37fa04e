//! Why a file cannot be used as a recording.

use std::io;

use super::Board;
use super::ascii::LongLine;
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
    /// None of these signals is named as an electrode.
    NoElectrodes(Vec<String>),
    /// A channel that was asked for is not among these signals.
    NoSuchChannel(String, Vec<String>),
    /// These two channels were asked for, and have different rates.
    MixedRates(String, String),
    /// The signal is too small to be EEG in microvolts.
    TooSmall,
    /// A Muse's file has only this many rows a second, as Mind Monitor's has unless it is told otherwise.
    SlowMuse(usize),
    NoTime,
    /// The file does not have the shape of the board that was named.
    OtherBoard(&'static Board),
    /// The file is BrainFlow's text from an unknown board with this many columns.
    UnknownBoard(usize),
    BadCell {
        line: u64,
        text: String,
        wanted: CellKind,
    },
    /// A quote on this line is never closed.
    OpenQuote(u64),
    /// A line has more than 64 KiB.
    LongLine,
    /// More than a mebibyte of blank lines begins at this one.
    BlankLines(u64),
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
    /// What a Cyton writes to its SD card, before OpenBCI's GUI has converted it.
    OpenBciCard,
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
        let is_long_line = error.get_ref().is_some_and(|cause| cause.is::<LongLine>());
        if is_long_line { Self::LongLine } else { Self::Unreadable(error) }
    }
}

impl From<MontageError> for RecordingError {
    fn from(error: MontageError) -> Self {
        Self::Montage(error)
    }
}
