//! Judging a table's sample rate by the times of its first rows.

use super::row::{MAX_EARLINESS, Row, min_gap};
use crate::Montage;

const MUSE_RATE: usize = Montage::MUSE_RATE;
/// A measured rate within this share of an expected one is that one. A clock is within a percent or two, and a bad
/// link loses more. The first Muse's 220 is further than this from the later ones' 256.
const MAX_DEVIATION: f64 = 0.125;
/// A measured rate within this share of one of [`USUAL_RATES`] is taken to be it.
const MAX_CLOCK_ERROR: f64 = 0.012;
const USUAL_RATES: [usize; 12] = [125, 128, 160, 200, 220, 250, 256, 300, 500, 512, 600, 1000];
/// Lost rows may bring a rate down to this share of the expected one. At a half it is another setting.
const MIN_SHARE_AFTER_LOSS: f64 = 0.55;
/// A bunch of rows may be stamped this many seconds late, which makes the rate of a short file less sure.
const MAX_JITTER: f64 = 0.1;
/// Fewer steps from row to row than this cannot show that a file's times are even.
const MIN_EVEN_STEPS: usize = 64;
/// Even times never come closer together than this share of their usual step.
const MIN_EVEN_SHARE: f64 = 0.4;
/// Bunches that are this multiple of their usual distance apart may have a gap between them.
const MIN_GAP_MULTIPLE: f64 = 3.0;
/// The rate of bunches is measured over stretches of about ten seconds.
const STRETCH_ROWS: usize = 10 * MUSE_RATE;

pub struct Timing {
    pub rate: usize,
    /// Whether each row has the time at which it was taken.
    pub is_even: bool,
    /// Whether the times are useless, because a spreadsheet has rounded them to minutes or to 1.7E+09.
    pub ignores_times: bool,
}

#[derive(Clone, Copy)]
struct Measured {
    rate: f64,
    /// The share by which the rate may be wrong.
    doubt: f64,
}

/// `span` is the seconds that the rows cover. `expected` has the rate that the file states, or those that its board
/// may have, with the likeliest first.
pub fn judge(rows: &[&Row], span: f64, expected: &[usize], is_muse: bool) -> Timing {
    let counted = rows_in_a_second(rows, span);
    // The rows of one burst can be evenly stamped too, but far faster than the board.
    let is_believable = |even: &Measured| {
        let is_possible = even.rate <= (1.0 + MAX_DEVIATION) * *Montage::RATES.end() as f64;
        expected.is_empty() && is_possible
            || expected.iter().chain([&counted]).any(|&rate| even.is_near(rate, MAX_DEVIATION))
    };
    let even = even_rate(rows).map(|rate| Measured { rate, doubt: 0.0 }).filter(is_believable);
    let usual = even.map_or(counted, |even| even.rate.round() as usize);
    let longest_run = rows.chunk_by(|a, b| a.time == b.time).map(<[_]>::len).max().unwrap_or(0);
    let ignores_times = usual.min(longest_run) > 4 * MUSE_RATE;
    let measured = if ignores_times { None } else { even.or_else(|| rate_of_bunches(rows, counted)) };
    let is_like_muse = usual.abs_diff(MUSE_RATE) as f64 <= MAX_DEVIATION * MUSE_RATE as f64 && usual != 250;
    let rate = match (expected, measured) {
        ([], _) if is_muse && (ignores_times || is_like_muse) => MUSE_RATE,
        ([], Some(measured)) if usual > Montage::RATES.start() / 2 => measured.rounded(),
        ([], _) => usual,
        (&[likeliest, ..], None) => likeliest,
        (_, Some(measured)) => measured.settle(expected, even.is_some()),
    };
    Timing { rate, is_even: even.is_some(), ignores_times }
}

impl Measured {
    fn is_near(self, rate: usize, share: f64) -> bool {
        (self.rate / rate as f64 - 1.0).abs() <= share + self.doubt
    }

    fn nearest(self, rates: &[usize]) -> usize {
        let distance = |rate: usize| (self.rate / rate as f64).ln().abs();
        rates.iter().copied().min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    fn rounded(self) -> usize {
        let usual = self.nearest(&USUAL_RATES);
        if self.is_near(usual, MAX_CLOCK_ERROR) { usual } else { self.rate.round() as usize }
    }

    /// The nearest expected rate, unless the times show that the board was set to another.
    fn settle(self, expected: &[usize], is_even: bool) -> usize {
        let nearest = self.nearest(expected);
        let share = self.rate / nearest as f64;
        let is_setting = share < MIN_SHARE_AFTER_LOSS && USUAL_RATES.contains(&self.rounded());
        let is_loss = !is_even && share < 1.0 && !is_setting;
        if is_loss || self.is_near(nearest, MAX_DEVIATION) { nearest } else { self.rounded() }
    }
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
fn rows_in_a_second(rows: &[&Row], span: f64) -> usize {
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

/// Only the last row of a bunch was taken at about its time, so the rate is measured from one such row to another.
fn rate_of_bunches(rows: &[&Row], rough_rate: usize) -> Option<Measured> {
    let seconds = |from: usize, to: usize| rows[to].time - rows[from].time;
    let ends_bunch = |&at: &usize| seconds(at, at + 1).abs() * rough_rate as f64 > 0.9;
    let ends: Vec<_> = (0..rows.len() - 1).filter(ends_bunch).collect();
    let mut distances: Vec<_> = ends.windows(2).map(|pair| seconds(pair[0], pair[1])).collect();
    distances.sort_by(f64::total_cmp);
    let max_distance = MAX_EARLINESS.max(MIN_GAP_MULTIPLE * distances.get(distances.len() / 2)?);

    // Each stretch is its rows and its seconds.
    let mut stretches: Vec<(f64, f64)> = Vec::new();
    let mut total_seconds = 0.0;
    for run in ends.chunk_by(|&a, &b| (-MAX_EARLINESS..=max_distance).contains(&seconds(a, b))) {
        let (first, last) = (run[0], run[run.len() - 1]);
        total_seconds += seconds(first, last).max(0.0);
        let length = run.partition_point(|&end| end <= first + STRETCH_ROWS).max(2);
        let stretch =
            |ends: &[usize]| ((ends[length - 1] - ends[0]) as f64, seconds(ends[0], ends[length - 1]));
        stretches.extend(run.windows(length).map(stretch).filter(|&(_, seconds)| seconds > 0.0));
    }
    // The middle half leaves out the stretches that a short loss has made slow.
    stretches.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let middle = &stretches[stretches.len() / 4..stretches.len() - stretches.len() / 4];
    let (rows, seconds) = middle.iter().copied().reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
    Some(Measured { rate: rows / seconds, doubt: MAX_JITTER / total_seconds })
}
