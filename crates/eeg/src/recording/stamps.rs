//! Mending a few wild times among sound ones, which would otherwise be taken for a gap.
//!
//! After a real gap the times go on from where they skipped to. After wild ones they come back, or the file ends.

use std::collections::VecDeque;

use super::RecordingError;
use super::row::Row;

/// A step of more seconds than this, either way, may lead to wild times.
const MIN_JUMP: f64 = 0.25;
/// Wild times must come back within this many rows, and this many jumps.
const MAX_WILD_ROWS: usize = 2048;
const MAX_WILD_JUMPS: usize = 8;
/// At either end of a file, up to this many rows may be strays. Each takes a second of distance to count as one.
const MAX_STRAY_ROWS: usize = 256;
/// Even a lone stray is further away than this many seconds, since times may be cut to whole ones.
const MIN_STRAY_DISTANCE: f64 = 1.25;

pub struct MendedRows<I> {
    rows: I,
    ahead: VecDeque<Row>,
    /// The time of the row that was last given, and whether a jump led to it.
    last: Option<(f64, bool)>,
}

impl<I: Iterator<Item = Result<Row, RecordingError>>> MendedRows<I> {
    pub fn new(rows: I) -> Self {
        Self { rows, ahead: VecDeque::new(), last: None }
    }

    fn read(&mut self) -> Result<Option<Row>, RecordingError> {
        let Some(time) = self.time_at(0)? else { return Ok(None) };
        match self.last {
            None => self.drop_first_strays()?,
            Some((last, follows_jump)) if is_jump(last, time) => {
                if let Some(length) = self.return_after(0, last)? {
                    self.mend(last, length);
                } else if !follows_jump {
                    self.drop_last_strays(time - last)?;
                }
            }
            Some(_) => {}
        }
        let Some(row) = self.ahead.pop_front() else { return Ok(None) };
        self.last = Some((row.time, self.last.is_some_and(|(last, _)| is_jump(last, row.time))));
        Ok(Some(row))
    }

    /// The time of a row that is still to be given, unless the file ends before it.
    fn time_at(&mut self, place: usize) -> Result<Option<f64>, RecordingError> {
        while self.ahead.len() <= place
            && let Some(row) = self.rows.next()
        {
            self.ahead.push_back(row?);
        }
        Ok(self.ahead.get(place).map(|row| row.time))
    }

    /// The place at which the times come back, if they do, after a jump from `last` to the row at `start`.
    fn return_after(&mut self, start: usize, last: f64) -> Result<Option<usize>, RecordingError> {
        let first = self.ahead[start].time;
        let (mut before, mut jumps) = (first, 0);
        for place in start + 1..=start + MAX_WILD_ROWS {
            let Some(time) = self.time_at(place)? else { break };
            if is_jump(before, time) {
                // A file that is joined on also steps back, but it climbs from there by small steps.
                let turns_back =
                    if first > last { time < first - MIN_JUMP } else { time - before > (last - first) / 2.0 };
                if turns_back && time >= last - MIN_JUMP {
                    return Ok(Some(place));
                }
                jumps += 1;
                if jumps == MAX_WILD_JUMPS {
                    break;
                }
            }
            before = time;
        }
        Ok(None)
    }

    /// Spreads the next rows evenly between their sound neighbours. Those of zeros were never samples.
    fn mend(&mut self, last: f64, length: usize) {
        let is_real = |row: &Row| row.marker != 0 || row.sample.iter().flatten().any(|&value| value != 0.0);
        let wild: Vec<_> = self.ahead.drain(..length).filter(is_real).collect();
        let step = (self.ahead[0].time - last) / (wild.len() + 1) as f64;
        for (place, row) in wild.into_iter().enumerate().rev() {
            self.ahead.push_front(Row { time: last + (place + 1) as f64 * step, ..row });
        }
    }

    fn drop_first_strays(&mut self) -> Result<(), RecordingError> {
        self.time_at(MAX_STRAY_ROWS + 1)?;
        let time = |place: usize| self.ahead[place].time;
        // In a file that has a row a minute, every step is a jump and no row is a stray.
        let begins_run = |&place: &usize| {
            let is_far_from = |earlier: usize| are_strays(place, time(place) - time(earlier));
            is_far_from(0) && is_far_from(place - 1) && !is_jump(time(place), time(place + 1))
        };
        if let Some(place) = (1..self.ahead.len() - 1).rfind(begins_run)
            && self.return_after(place, time(place - 1))?.is_none()
        {
            self.ahead.drain(..place);
        }
        Ok(())
    }

    fn drop_last_strays(&mut self, distance: f64) -> Result<(), RecordingError> {
        if self.time_at(MAX_STRAY_ROWS)?.is_none() && are_strays(self.ahead.len(), distance) {
            self.ahead.clear();
        }
        Ok(())
    }
}

impl<I: Iterator<Item = Result<Row, RecordingError>>> Iterator for MendedRows<I> {
    type Item = Result<Row, RecordingError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn is_jump(from: f64, to: f64) -> bool {
    (to - from).abs() > MIN_JUMP
}

fn are_strays(rows: usize, distance: f64) -> bool {
    distance.abs() > MIN_STRAY_DISTANCE.max(rows as f64)
}
