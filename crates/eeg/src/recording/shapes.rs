//! Rows that have no headings over them, as OpenBCI's, BrainFlow's and Emotiv's programs write them.

use super::boards::numbered;
use super::columns::{Columns, Preamble, by_headings, offer};
use super::{Board, OtherKind, RecordingError, Selection, cells};
use crate::label;

/// Unix times from 2001 to 2286, in seconds. No EEG value is this large.
const DATES: std::ops::Range<f64> = 1e9..1e10;
/// The shortest row has an index and two channels.
const MIN_NUMBERS: usize = 3;
/// A Unix time with fewer digits has been rounded by a spreadsheet.
const MIN_STAMP_DIGITS: usize = 11;
/// How many values a Ganglion, a Cyton and a Daisy have between the index and the time, and how many of those are
/// EEG. Up to version 4 of OpenBCI's GUI the rest is the accelerometer, and since then it is all that BrainFlow gives.
const OPENBCI_VALUES: [(usize, usize); 6] = [(7, 4), (11, 8), (19, 16), (12, 4), (21, 8), (29, 16)];
const OPENBCI_BOARDS: [&str; 3] = ["daisy", "cyton", "ganglion"];
/// A Cyton writes its SD card at this rate, with a Daisy or without.
const CARD_RATE: usize = 250;

/// The columns of a table that begins with this row, if it is a row of samples.
pub fn recognise(
    row: &[&str],
    preamble: &Preamble,
    selection: &Selection,
) -> Result<Option<Columns>, RecordingError> {
    if is_hexadecimal(row) {
        return Err(RecordingError::OtherKind(OtherKind::OpenBciCard));
    }
    // A row with a bad cell is still a row, and is refused as one. A row of zeros does not show where the time is.
    let numbers: Vec<_> = row.iter().filter_map(|cell| cells::number(cell)).collect();
    if numbers.len() < MIN_NUMBERS.max(row.len() / 2)
        || numbers.len() == row.len() && numbers.iter().all(|&number| number == 0.0)
    {
        return Ok(None);
    }
    if !preamble.headings.is_empty() {
        let headings: Vec<_> = preamble.headings.iter().map(String::as_str).collect();
        return by_headings(&headings, preamble, selection).map(Some);
    }
    let stamp = row.iter().position(|cell| is_stamp(cell));
    let clock = row.iter().position(|cell| cell.contains(':') && cells::time(cell).is_some());
    let values = [stamp, clock].into_iter().flatten().min().unwrap_or(row.len());
    let usual_count = OPENBCI_VALUES.iter().find(|(all, _)| 1 + all == values).map(|&(_, eeg)| eeg);
    if preamble.is_openbci && values >= MIN_NUMBERS || clock.is_some() && usual_count.is_some() {
        let is_exact = |&at: &usize| row[at].bytes().filter(u8::is_ascii_digit).count() >= MIN_STAMP_DIGITS;
        let time = stamp.filter(is_exact).or(clock).or(stamp);
        // A card's rows have no times but those at which they were converted.
        let time = if preamble.is_from_card { None } else { time };
        let count = preamble.channel_count.filter(|&count| count < values).or(usual_count);
        return openbci(values - 1, count, time, preamble, selection).map(Some);
    }
    // BrainFlow's rows end with the date and, in all but its first versions, a marker.
    let time = (row.len() - 2..row.len()).find(|&at| is_stamp(row[at]));
    time.filter(|&time| time >= MIN_NUMBERS).map(|time| brainflow(time, selection)).transpose()
}

fn is_stamp(cell: &str) -> bool {
    !cell.contains(':') && cells::time(cell).is_some_and(|seconds| DATES.contains(&seconds))
}

/// A Cyton writes its card as an index of two digits, and then each value as six.
fn is_hexadecimal(row: &[&str]) -> bool {
    let has_digits =
        |cell: &str, count| cell.len() == count && cell.bytes().all(|byte| byte.is_ascii_hexdigit());
    row.len() > 8 && has_digits(row[0], 2) && row[1..=8].iter().all(|cell| has_digits(cell, 6))
}

/// Each row has an index, and then `values` numbers of which the first `count` are EEG.
fn openbci(
    values: usize,
    count: Option<usize>,
    time: Option<usize>,
    preamble: &Preamble,
    selection: &Selection,
) -> Result<Columns, RecordingError> {
    let fits = |board: &&Board| count.map_or(board.eeg.len() <= values, |count| board.eeg.len() == count);
    let board = match selection.board {
        Some(named) if !fits(&named) => return Err(RecordingError::OtherBoard(named)),
        Some(named) => Some(named),
        None => OPENBCI_BOARDS.into_iter().filter_map(Board::named).find(fits),
    };
    let count = count.or(board.map(|board| board.eeg.len())).unwrap_or(values);
    let stated = preamble.rate.or(preamble.is_from_card.then_some(CARD_RATE));
    let rates = Vec::from_iter(stated.or(board.map(|board| board.rate)));
    if time.is_none() && rates.is_empty() {
        return Err(RecordingError::NoTime);
    }
    let is_guess = selection.board.is_none() && stated.is_none() && time.is_none();
    Ok(Columns {
        rates,
        assumed_board: board.filter(|_| is_guess),
        ..without_headings(time, 1, &numbered(count))
    })
}

fn brainflow(time: usize, selection: &Selection) -> Result<Columns, RecordingError> {
    let width = time + 2;
    let has_channels = |board: &&Board| {
        let labels = board.labels();
        selection.names().iter().all(|name| label::position(&labels, name).is_some())
    };
    if let Some(named) = selection.board {
        if named.columns != width {
            return Err(RecordingError::OtherBoard(named));
        }
        return Ok(Columns {
            rates: vec![named.rate],
            ..without_headings(Some(time), named.eeg.start, &named.labels())
        });
    }
    let assumed = Board::with_columns(width).find(has_channels).or(Board::with_columns(width).next());
    let assumed = assumed.ok_or(RecordingError::UnknownBoard(width))?;
    let alike = Board::with_columns(width).filter(|board| board.labels() == assumed.labels());
    Ok(Columns {
        rates: alike.map(|board| board.rate).collect(),
        assumed_board: Some(assumed),
        ..without_headings(Some(time), assumed.eeg.start, &assumed.labels())
    })
}

fn without_headings(time: Option<usize>, first: usize, labels: &[String]) -> Columns {
    let signals = (first..).zip(labels.iter().map(|label| offer(label))).collect();
    Columns { time, signals, has_zeros_for_missing: true, ..Columns::default() }
}
