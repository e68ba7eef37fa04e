//! A recording that is text, with a row for each sample.

use std::io::{self, BufReader, Cursor, Read};
use std::vec;

use super::ascii::{self, Ascii};
use super::columns::{self, Columns};
use super::grid::{Grid, Row};
use super::{CellKind, Placed, RecordingError, cells};
use crate::Montage;

/// The rate is judged by this many rows, which is ten minutes of a Muse. No more are ever in memory.
const FIRST_ROWS: usize = 600 * Montage::MUSE_RATE;

pub struct Table<'a> {
    first_rows: vec::IntoIter<Row>,
    rows: Rows<'a>,
    grid: Grid,
}

struct Rows<'a> {
    reader: csv::Reader<Box<dyn Read + 'a>>,
    record: csv::ByteRecord,
    columns: Columns,
}

impl<'a> Table<'a> {
    pub fn open(source: impl Read + 'a) -> Result<(Montage, Self), RecordingError> {
        let mut rows = Rows::open(source)?;
        let is_muse = Montage::new(&rows.columns.names, Montage::MUSE_RATE)?.has_muse_channels();
        let max_rows = FIRST_ROWS * 4 / rows.columns.channels.len().max(4);
        let first_rows: Vec<_> =
            std::iter::from_fn(|| rows.read().transpose()).take(max_rows).collect::<Result<_, _>>()?;
        let grid = Grid::new(&first_rows, rows.columns.rate, is_muse)?;
        let montage = Montage::new(&rows.columns.names, grid.rate)?;
        Ok((montage, Self { first_rows: first_rows.into_iter(), rows, grid }))
    }

    pub fn read(&mut self) -> Result<Option<Placed>, RecordingError> {
        let mut marker = 0;
        loop {
            let row = match self.first_rows.next() {
                Some(row) => Some(row),
                None => self.rows.read()?,
            };
            let Some(row) = row else { return Ok(None) };
            // A row that is dropped leaves its marker to the next.
            marker = marker.max(row.marker);
            if let Some(gap) = self.grid.place(&row)? {
                return Ok(Some(Placed { gap, sample: row.sample, marker }));
            }
        }
    }
}

impl<'a> Rows<'a> {
    fn open(source: impl Read + 'a) -> Result<Self, RecordingError> {
        let mut source = BufReader::new(Ascii::new(source));
        let columns = columns::find(&mut source)?;
        let source: Box<dyn Read> = Box::new(Cursor::new(columns.first_row.clone()).chain(source));
        let reader = csv::ReaderBuilder::new()
            .delimiter(columns.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(source);
        Ok(Self { reader, record: csv::ByteRecord::new(), columns })
    }

    /// The next row that has samples or a marker.
    fn read(&mut self) -> Result<Option<Row>, RecordingError> {
        let mut bad_cell = None;
        while self.reader.read_byte_record(&mut self.record).map_err(io::Error::from)? {
            let line = self.columns.lines + self.record.position().map_or(0, csv::Position::line);
            if self.record.as_slice().len() > ascii::MAX_LINE_BYTES {
                return Err(RecordingError::OpenQuote(line));
            }
            let parsed = self.parse(line);
            // A recorder that is stopped leaves half a line, so only the last may be wrong.
            if let Some(error) = bad_cell.take_if(|_| !matches!(parsed, Ok(None))) {
                return Err(error);
            }
            match parsed {
                Ok(Some(row)) => return Ok(Some(row)),
                Ok(None) => {}
                Err(error) => bad_cell = Some(error),
            }
        }
        Ok(None)
    }

    /// Parses the current row. It is `None` if it has neither samples nor a marker: an empty row, an event, or
    /// the header of a file joined on.
    fn parse(&self, line: u64) -> Result<Option<Row>, RecordingError> {
        let Columns { channels, time, marker, first_heading, .. } = &self.columns;
        let cell = |column| {
            std::str::from_utf8(self.record.get(column).unwrap_or_default()).unwrap_or_default().trim()
        };
        let bad = |column, wanted| RecordingError::BadCell {
            line,
            text: cell(column).chars().take(24).collect(),
            wanted,
        };
        let first = cell(channels[0]);
        if first.starts_with('/') || first == first_heading && !first.is_empty() {
            return Ok(None);
        }
        let value = |&column: &usize| match cell(column) {
            text if cells::is_blank(text) => Ok(f32::NAN),
            text => {
                cells::number(text).map(|value| value as f32).ok_or_else(|| bad(column, CellKind::Number))
            }
        };
        let sample: Vec<_> = channels.iter().map(value).collect::<Result<_, _>>()?;
        let marker = marker.and_then(|column| cells::number(cell(column))).unwrap_or(0.0) as u32;
        let seconds = cells::time(cell(*time));
        if sample.iter().all(|value| value.is_nan()) {
            return Ok(if marker == 0 {
                None
            } else {
                seconds.map(|time| Row { line, time, sample: None, marker })
            });
        }
        let time = seconds.ok_or_else(|| bad(*time, CellKind::Time))?;
        Ok(Some(Row { line, time, sample: Some(sample), marker }))
    }
}
