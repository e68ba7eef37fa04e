//! Putting a file's rows on an even grid.
//!
//! In the console's own recordings, and in some others, each row has the time at which it was taken, and a gap
//! is exactly where the times skip. Elsewhere the times are when the rows arrived, in bunches, so rows are
//! taken to follow one another until the two have drifted apart.

use super::rate::{self, Timing};
use super::row::{MAX_EARLINESS, Row, min_gap};
use super::{MAX_HOURS, RecordingError};
use crate::{Montage, MontageError};

const MAX_SECONDS: usize = 3600 * MAX_HOURS;
/// How many seconds a Muse's row may be later than its place, before that is a gap.
const MAX_LATENESS: f64 = 0.25;
/// The same limit for any other headset. OpenBCI's dongle holds rows back for half a second.
const MAX_LATENESS_IN_BURSTS: f64 = 1.0;

pub struct Grid {
    pub rate: usize,
    max_lateness: f64,
    /// Whether the times are useless, because a spreadsheet has rounded them to minutes or to 1.7E+09.
    ignores_times: bool,
    has_even_times: bool,
    origin: f64,
    last_time: f64,
    /// The number of samples so far, missing ones included.
    length: usize,
    rows: usize,
}

impl Grid {
    /// Judges the rate by a recording's first rows, and by the rates that are `expected` of it.
    pub fn new(first_rows: &[Row], expected: &[usize], is_muse: bool) -> Result<Self, RecordingError> {
        let origin = first_rows.first().ok_or(RecordingError::Empty)?.time;
        let first_rows: Vec<_> = first_rows.iter().filter(|row| row.sample.is_some()).collect();
        if first_rows.is_empty() {
            return Err(RecordingError::Empty);
        }
        let mut span = 0.0;
        for pair in first_rows.windows(2) {
            // A step back in time counts as no time at all.
            span += Some(pair[1].time - pair[0].time).filter(|&step| step >= -MAX_EARLINESS).unwrap_or(0.0);
            if span >= MAX_SECONDS as f64 {
                return Err(RecordingError::TooLong(pair[1].line));
            }
        }
        let Timing { rate, is_even, ignores_times } = rate::judge(&first_rows, span, expected, is_muse);
        if is_muse && rate < *Montage::RATES.start() {
            return Err(RecordingError::SlowMuse(rate));
        }
        if !Montage::RATES.contains(&rate) {
            return Err(MontageError::Rate(rate).into());
        }
        let max_lateness = if is_muse { MAX_LATENESS } else { MAX_LATENESS_IN_BURSTS };
        Ok(Self {
            rate,
            max_lateness,
            ignores_times,
            has_even_times: is_even,
            origin,
            last_time: origin,
            length: 0,
            rows: 0,
        })
    }

    /// How many samples are missing before this row, or `None` if the row is dropped.
    pub fn place(&mut self, row: &Row) -> Result<Option<usize>, RecordingError> {
        let place = self.length as f64 / self.rate as f64;
        let period = 1.0 / self.rate as f64;
        let step = row.time - std::mem::replace(&mut self.last_time, row.time);
        if step < -MAX_EARLINESS {
            self.origin = row.time - place;
        }
        let (lateness, max_lateness) = if self.ignores_times {
            (0.0, self.max_lateness)
        } else if self.has_even_times {
            ((step - period).max(0.0), min_gap(period))
        } else {
            (row.time - self.origin - place, self.max_lateness)
        };
        self.rows += 1;
        if place + lateness > MAX_SECONDS as f64 || self.rows > MAX_SECONDS * self.rate {
            return Err(RecordingError::TooLong(row.line));
        }
        if lateness <= -MAX_EARLINESS {
            return Ok(None);
        }
        let gap = if lateness > max_lateness { (lateness * self.rate as f64).round() as usize } else { 0 };
        self.length += gap + 1;
        Ok(Some(gap))
    }
}
