//! Putting a file's rows on an even grid.
//!
//! In the console's own recordings, and in some others, each row has the time at which it was taken, and a gap
//! is exactly where the times skip. Elsewhere the times are when the rows arrived, in bunches, so rows are
//! taken to follow one another until the two have drifted apart.

use super::{MAX_HOURS, RecordingError};
use crate::{Montage, MontageError, Sample};

const MUSE_RATE: usize = Montage::MUSE_RATE;
const MAX_SECONDS: usize = 3600 * MAX_HOURS;
/// How many seconds a Muse's row may be later than its place, before that is a gap.
const MAX_LATENESS: f64 = 0.25;
/// The same limit for any other headset. OpenBCI's dongle holds rows back for half a second.
const MAX_LATENESS_IN_BURSTS: f64 = 1.0;
/// How many seconds a row may be earlier than its place, before it is dropped.
/// Times cut to whole seconds are up to one early.
const MAX_EARLINESS: f64 = 1.25;
/// The measured rates that count as a Muse's. Its clock is within a percent or two, and a bad link loses
/// more. The first Muse's 220 is outside them.
const MUSE_RATES: std::ops::RangeInclusive<usize> = MUSE_RATE * 7 / 8..=MUSE_RATE * 9 / 8;
/// A measured rate within about a hundredth of one of these is taken to be it.
const USUAL_RATES: [usize; 12] = [125, 128, 160, 200, 220, 250, 256, 300, 500, 512, 600, 1000];
/// Fewer steps from row to row than this cannot show that a file's times are even.
const MIN_EVEN_STEPS: usize = 64;
/// Even times never come closer together than this share of their usual step.
const MIN_EVEN_SHARE: f64 = 0.4;
/// Between even times, a step has a gap in it if it is too long by this share of a period.
const MIN_GAP_SHARE: f64 = 0.75;
/// It must also be too long by this many seconds, since times are often rounded to milliseconds.
const MIN_GAP_SECONDS: f64 = 0.0015;

pub struct Row {
    pub line: u64,
    pub time: f64,
    /// The row's values, or `None` if it only holds a marker.
    pub sample: Option<Sample>,
    pub marker: u32,
}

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
    /// Judges the rate by a recording's first rows, unless it is `stated`.
    pub fn new(first_rows: &[Row], stated: Option<usize>, is_muse: bool) -> Result<Self, RecordingError> {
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
        let even = even_rate(&first_rows);
        let usual = even.map_or_else(|| usual_rate(&first_rows, span), |rate| rate.round() as usize);
        let longest_run = first_rows.chunk_by(|a, b| a.time == b.time).map(<[_]>::len).max().unwrap_or(0);
        let ignores_times = usual.min(longest_run) > 4 * MUSE_RATE;
        let rate = match stated {
            Some(rate) => rate,
            None if is_muse && (ignores_times || MUSE_RATES.contains(&usual) && usual != 250) => MUSE_RATE,
            None if ignores_times || 2 * usual < *Montage::RATES.start() => usual,
            None => nearest_usual(even.unwrap_or_else(|| mean_rate(&first_rows))),
        };
        if !Montage::RATES.contains(&rate) {
            return Err(MontageError::Rate(rate).into());
        }
        let max_lateness = if is_muse { MAX_LATENESS } else { MAX_LATENESS_IN_BURSTS };
        let has_even_times = even.is_some();
        Ok(Self {
            rate,
            max_lateness,
            ignores_times,
            has_even_times,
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

fn min_gap(period: f64) -> f64 {
    (MIN_GAP_SHARE * period).max(MIN_GAP_SECONDS)
}

/// The rate between the gaps, unless the rows' times are in bunches.
fn even_rate(rows: &[&Row]) -> Option<f64> {
    let steps = rows.windows(2).map(|pair| pair[1].time - pair[0].time);
    // A long step back is where another file is joined on.
    let mut steps: Vec<_> = steps.filter(|&step| step >= -MAX_EARLINESS).collect();
    if steps.len() < MIN_EVEN_STEPS {
        return None;
    }
    steps.sort_by(f64::total_cmp);
    let usual = steps[steps.len() / 2];
    steps.retain(|&step| step <= usual + min_gap(usual));
    (steps[0] > MIN_EVEN_SHARE * usual.max(0.0)).then(|| steps.len() as f64 / steps.iter().sum::<f64>())
}

/// The number of rows in a full second. It is the upper quartile, since gaps and the two ends leave many part
/// full.
fn usual_rate(rows: &[&Row], span: f64) -> usize {
    let start = rows.first().map_or(0.0, |row| row.time);
    let second = |row: &Row| (row.time - start).floor();
    let mut counts: Vec<_> = rows.chunk_by(|a, b| second(a) == second(b)).map(<[_]>::len).collect();
    counts.sort_unstable();
    match counts[..] {
        // The recording is too short to tell, unless it is slow.
        [count] if count <= MUSE_RATE && span < 1.5 * count as f64 / MUSE_RATE as f64 => MUSE_RATE,
        [.., most] if most < 4 && span > 0.0 => {
            let steps = rows.windows(2).filter(|pair| pair[1].time >= pair[0].time).count();
            (steps as f64 / span).round() as usize
        }
        _ => counts.get(counts.len() * 3 / 4).copied().unwrap_or(0),
    }
}

/// The mean rate over stretches of about ten seconds, leaving out those that a gap has made slow.
fn mean_rate(rows: &[&Row]) -> f64 {
    let length = (rows.len() - 1).clamp(1, 10 * MUSE_RATE);
    let rates = rows
        .iter()
        .zip(&rows[length.min(rows.len())..])
        .map(|(first, last)| length as f64 / (last.time - first.time));
    let mut rates: Vec<_> = rates.collect();
    rates.sort_by(f64::total_cmp);
    // Bursts make the rates fall in two groups, which the mean of the middle ones weighs rightly.
    let middle = &rates[rates.len() / 4..rates.len() - rates.len() / 4];
    middle.len() as f64 / middle.iter().map(|rate| rate.recip()).sum::<f64>()
}

fn nearest_usual(rate: f64) -> usize {
    USUAL_RATES
        .into_iter()
        .find(|&usual| (rate / usual as f64 - 1.0).abs() < 0.012)
        .unwrap_or(rate.round() as usize)
}
