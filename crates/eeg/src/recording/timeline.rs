//! Putting rows on an even grid. Their times are when they arrived, in bunches, so rows are taken
//! to follow one another until the two have drifted apart.

use super::{RecordingError, Samples};
use crate::{RATE, Sample};

pub const MOST_HOURS: usize = 12;
/// Seconds that a row may be later than its place, before that is a gap.
const MOST_LATE: f64 = 0.25;
/// Seconds that a row may be earlier than its place, before it is dropped.
/// Times cut to whole seconds are up to one early.
const MOST_EARLY: f64 = 1.25;
/// Headsets' clocks are within a percent or two, and a bad link loses more. The first Muse's 220 is out.
const RATES: std::ops::RangeInclusive<usize> = RATE * 7 / 8..=RATE * 9 / 8;

#[derive(Default)]
pub struct Timeline {
    rows: Vec<(f64, Sample)>,
    span: f64,
}

impl Timeline {
    /// A step back in time counts as no time at all. `line` is for the error.
    pub fn push(&mut self, line: u64, time: f64, sample: Sample) -> Result<(), RecordingError> {
        if let Some(&(last, _)) = self.rows.last()
            && time >= last - MOST_EARLY
        {
            self.span += time - last;
        }
        self.rows.push((time, sample));
        if self.span < (3600 * MOST_HOURS) as f64 && self.rows.len() < 3600 * MOST_HOURS * RATE {
            Ok(())
        } else {
            Err(RecordingError::TooLong(line))
        }
    }

    pub fn finish(self) -> Result<Samples, RecordingError> {
        let &(mut origin, _) = self.rows.first().ok_or(RecordingError::Empty)?;
        let rate = self.usual_rate();
        // A spreadsheet has rounded the times to minutes, or to 1.7E+09, so they say nothing more.
        if rate > 4 * RATE && self.rows.chunk_by(|a, b| a.0 == b.0).any(|alike| alike.len() > 4 * RATE) {
            return Ok(self.rows.into_iter().map(|(_, sample)| Some(sample)).collect());
        }
        if !RATES.contains(&rate) {
            return Err(RecordingError::WrongRate(rate));
        }
        let mut samples = Samples::with_capacity(self.rows.len());
        let mut last = origin;
        for (time, sample) in self.rows {
            let place = samples.len() as f64 / RATE as f64;
            if time < std::mem::replace(&mut last, time) - MOST_EARLY {
                origin = time - place;
            }
            let lateness = time - origin - place;
            if lateness > MOST_LATE {
                samples.resize(samples.len() + (lateness * RATE as f64).round() as usize, None);
            }
            samples.extend((lateness > -MOST_EARLY).then_some(Some(sample)));
        }
        Ok(samples)
    }

    /// Rows in a full second: the upper quartile, since gaps and the two ends leave many part full.
    fn usual_rate(&self) -> usize {
        let start = self.rows.first().map_or(0.0, |row| row.0);
        let second = |row: &(f64, Sample)| (row.0 - start).floor();
        let mut counts: Vec<_> = self.rows.chunk_by(|a, b| second(a) == second(b)).map(<[_]>::len).collect();
        counts.sort_unstable();
        match counts[..] {
            // Too short to tell, unless it is slow.
            [count] if count <= RATE && self.span < 1.5 * count as f64 / RATE as f64 => RATE,
            [.., most] if most < 4 && self.span > 0.0 => {
                let steps = self.rows.windows(2).filter(|pair| pair[1].0 >= pair[0].0).count();
                (steps as f64 / self.span).round() as usize
            }
            _ => counts.get(counts.len() * 3 / 4).copied().unwrap_or(0),
        }
    }
}
