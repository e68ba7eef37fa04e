//! A recording that is text, with a row for each sample.

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor, Read, Take};

use super::ascii::{self, Ascii};
use super::columns::Columns;
use super::grid::Grid;
use super::overlap::Overlap;
use super::row::Row;
use super::stamps::MendedRows;
use super::{CellKind, Channels, Contents, Placed, RecordingError, Selection, cells, layout};
use crate::Montage;

/// The rate is judged by this many rows, which is ten minutes of a Muse. Few more are ever in memory.
const FIRST_ROWS: usize = 600 * Montage::MUSE_RATE;
/// No more than this is read in search of a row's end, which an open quote puts off for ever.
const MAX_ROW_BYTES: u64 = 16 * ascii::MAX_LINE_BYTES as u64;

type RowSource<'a> = Box<dyn Iterator<Item = Result<Row, RecordingError>> + 'a>;

pub struct Table<'a> {
    rows: RowSource<'a>,
    grid: Grid,
}

struct Rows<'a> {
    reader: csv::Reader<Take<Box<dyn Read + 'a>>>,
    record: csv::StringRecord,
    columns: Columns,
    channels: Vec<usize>,
    /// The first channel's heading, by which the headings of a file that is joined on are recognised.
    first_heading: String,
    /// How many rows have been given.
    count: usize,
}

impl<'a> Table<'a> {
    pub(super) fn open(
        source: impl Read + 'a,
        selection: &Selection,
    ) -> Result<(Contents, Self), RecordingError> {
        let mut source = BufReader::new(Ascii::new(source));
        let mut columns = layout::find(&mut source, selection)?;
        let (numbers, offers): (Vec<_>, Vec<_>) = std::mem::take(&mut columns.signals).into_iter().unzip();
        let chosen = selection.choose(&offers)?;
        let rate = if columns.time.is_some() { Montage::MUSE_RATE } else { columns.rates[0] };
        let is_muse = Montage::new(&chosen.names, rate)?.is_of_muse();
        let (rates, assumed_board) = (columns.rates.clone(), columns.assumed_board);

        let mut overlap = columns.has_epochs.then(Overlap::default);
        let source: Box<dyn Read> = Box::new(Cursor::new(columns.first_row.clone()).chain(source));
        let mut rows = Rows {
            reader: csv::ReaderBuilder::new()
                .delimiter(columns.delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(source.take(MAX_ROW_BYTES)),
            record: csv::StringRecord::new(),
            columns,
            channels: chosen.places.iter().map(|&place| numbers[place]).collect(),
            first_heading: offers[chosen.places[0]].label.clone(),
            count: 0,
        };
        let rows = std::iter::from_fn(move || rows.read().transpose()).fuse();
        let rows = rows.filter(move |row| match (&mut overlap, row) {
            (Some(overlap), Ok(row)) => !overlap.repeats(row.time),
            _ => true,
        });
        let mut rows: RowSource = match selection.channels {
            Channels::AsRecorded => Box::new(rows),
            _ => Box::new(MendedRows::new(rows)),
        };
        let max_rows = FIRST_ROWS * 4 / chosen.places.len().max(4);
        let first_rows: Vec<_> = rows.by_ref().take(max_rows).collect::<Result<_, _>>()?;
        let grid = Grid::new(&first_rows, &rates, is_muse)?;
        let montage = Montage::new(&chosen.names, grid.rate)?;
        let rows = Box::new(first_rows.into_iter().map(Ok).chain(rows));
        Ok((Contents { montage, left_out: chosen.left_out, assumed_board }, Self { rows, grid }))
    }

    pub(super) fn read(&mut self) -> Result<Option<Placed>, RecordingError> {
        let mut marker = 0;
        while let Some(row) = self.rows.next().transpose()? {
            // A row that is dropped leaves its marker to the next.
            marker = marker.max(row.marker);
            if let Some(gap) = self.grid.place(&row)? {
                return Ok(Some(Placed { gap, sample: row.sample, marker }));
            }
        }
        Ok(None)
    }
}

impl Rows<'_> {
    /// The next row that has samples or a marker.
    fn read(&mut self) -> Result<Option<Row>, RecordingError> {
        let mut bad_cell = None;
        while let Some(line) = self.read_record()? {
            let parsed = self.parse(line);
            // A recorder that is stopped leaves half a line, so only the last may be wrong.
            if let Some(error) = bad_cell.take_if(|_| !matches!(parsed, Ok(None))) {
                return Err(error);
            }
            match parsed {
                Ok(Some(row)) => {
                    self.count += 1;
                    return Ok(Some(row));
                }
                Ok(None) => {}
                Err(error) => bad_cell = Some(error),
            }
        }
        Ok(None)
    }

    /// Returns the number of the record's line, or `None` at the end.
    fn read_record(&mut self) -> Result<Option<u64>, RecordingError> {
        let line = self.columns.lines + self.reader.position().line();
        self.reader.get_mut().set_limit(MAX_ROW_BYTES);
        let has_record =
            self.reader.read_record(&mut self.record).map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                _ => io::ErrorKind::InvalidData.into(),
            })?;
        // A note in quotes may have several lines, but none of them looks like a row.
        let is_row = |line: &str| {
            let pieces = line.split(char::from(self.columns.delimiter));
            pieces.filter(|piece| cells::number(piece.trim()).is_some()).count() >= self.channels.len()
        };
        let text = self.record.as_slice();
        if text.len() > ascii::MAX_LINE_BYTES || text.lines().skip(1).any(is_row) {
            return Err(RecordingError::OpenQuote(line));
        }
        if self.reader.get_ref().limit() == 0 {
            return Err(RecordingError::BlankLines(line));
        }
        Ok(has_record.then_some(line))
    }

    /// Parses the current row. It is `None` if it has neither samples nor a marker: an empty row, an event, or
    /// the comments and headings of a file joined on.
    fn parse(&self, line: u64) -> Result<Option<Row>, RecordingError> {
        let Columns { time, is_in_milliseconds, marker, rates, has_zeros_for_missing, .. } = &self.columns;
        let cells = cells::join_decimals(self.record.iter().collect());
        let cell = |column: usize| cells.get(column).map_or("", |cell: &Cow<str>| cell.trim());
        let bad = |column, wanted| RecordingError::BadCell {
            line,
            text: cell(column).chars().take(24).collect(),
            wanted,
        };
        let first = cell(self.channels[0]);
        let is_heading =
            first == self.first_heading && time.is_none_or(|time| cells::time(cell(time)).is_none());
        if first.starts_with('/') || is_heading || cell(0).starts_with('%') || cell(0).starts_with("title:") {
            return Ok(None);
        }
        let value = |&column: &usize| match cell(column) {
            text if cells::is_blank(text) => Ok(f32::NAN),
            text => {
                cells::number(text).map(|value| value as f32).ok_or_else(|| bad(column, CellKind::Number))
            }
        };
        let sample: Vec<_> = self.channels.iter().map(value).collect::<Result<_, _>>()?;
        let marker = marker.and_then(|column| cells::number(cell(column))).unwrap_or(0.0) as u32;
        let seconds = match *time {
            Some(column) if *is_in_milliseconds => cells::milliseconds(cell(column)).ok_or(column),
            Some(column) => cells::time(cell(column)).ok_or(column),
            None => Ok(self.count as f64 / rates[0] as f64),
        };
        let row = |time, sample| Row { line, time, sample, marker };
        if sample.iter().all(|value| value.is_nan()) {
            return Ok(if marker == 0 { None } else { seconds.ok().map(|time| row(time, None)) });
        }
        if *has_zeros_for_missing && sample.iter().all(|&value| value == 0.0) {
            return Ok(seconds.ok().map(|time| row(time, None)));
        }
        let time = seconds.map_err(|column| bad(column, CellKind::Time))?;
        Ok(Some(row(time, Some(sample))))
    }
}
