//! One row of a table, and how far its time may be from where it is expected.

use crate::Sample;

/// How many seconds a row may be earlier than its place, before it is dropped.
/// Times cut to whole seconds are up to one early.
pub const MAX_EARLINESS: f64 = 1.25;
/// Between even times, a step has a gap in it if it is too long by this share of a period.
const MIN_GAP_SHARE: f64 = 0.75;
/// It must also be too long by this many seconds, since times are often rounded to milliseconds.
const MIN_GAP_SECONDS: f64 = 0.0015;

pub struct Row {
    pub line: u64,
    pub time: f64,
    /// The row's values, or `None` if it only holds a marker or stands for a missing sample.
    pub sample: Option<Sample>,
    pub marker: u32,
}

pub fn min_gap(period: f64) -> f64 {
    (MIN_GAP_SHARE * period).max(MIN_GAP_SECONDS)
}
