//! Whether a stream comes at the rate that it states. OpenBCI's GUI states the board's rate for its band powers too.

/// The rate is measured over windows of this many seconds, which hold several of any link's bursts.
const WINDOW_SECONDS: f64 = 2.0;
/// A stream that has had no right window after this many seconds is wrong.
const MAX_SECONDS: f64 = 5.0;
/// The share by which a measured rate may differ from the stated one.
const MAX_DEVIATION: f64 = 0.125;
/// Samples whose stamps are a period apart for this many seconds have the stated rate, and any shortfall is loss.
/// It is longer than a chunk, whose stamps liblsl makes up from the stated rate.
const MIN_EVEN_SECONDS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RateVerdict {
    Undecided,
    Right,
    /// The stream has about this many samples a second.
    Wrong(usize),
}

pub struct RateCheck {
    stated: f64,
    /// The first arrival, and the one that began the current window.
    starts: Option<[Arrival; 2]>,
    /// The number of samples so far.
    count: usize,
    last_stamp: f64,
    /// How many samples in a row have been stamped a period apart, and the most that have.
    even_run: usize,
    longest_even_run: usize,
    is_right: bool,
}

#[derive(Clone, Copy)]
struct Arrival {
    at: f64,
    count: usize,
    stamp: f64,
}

impl RateCheck {
    pub fn new(stated: usize) -> Self {
        Self {
            stated: stated as f64,
            starts: None,
            count: 0,
            last_stamp: f64::MIN,
            even_run: 0,
            longest_even_run: 0,
            is_right: false,
        }
    }

    /// Takes the stamps of the samples that have just come. A stream that has once been right stays so, since any
    /// shortfall after that is loss.
    pub fn handle_samples(&mut self, now: f64, stamps: impl Iterator<Item = f64>) -> RateVerdict {
        if self.is_right {
            return RateVerdict::Right;
        }
        let count_before = self.count;
        for stamp in stamps {
            let periods = (stamp - std::mem::replace(&mut self.last_stamp, stamp)) * self.stated;
            self.even_run = if is_near(periods, 1.0) { self.even_run + 1 } else { 0 };
            self.longest_even_run = self.longest_even_run.max(self.even_run);
            self.count += 1;
        }
        if self.count == count_before {
            return RateVerdict::Undecided;
        }
        let latest = Arrival { at: now, count: self.count, stamp: self.last_stamp };
        let [first, window] = self.starts.get_or_insert([latest; 2]);
        let rate_since = |start: &Arrival| (latest.count - start.count) as f64 / (now - start.at);
        if now - window.at >= WINDOW_SECONDS {
            let keeps_time = is_near(latest.stamp - first.stamp, now - first.at);
            let has_been_even = self.longest_even_run as f64 >= MIN_EVEN_SECONDS * self.stated;
            self.is_right = is_near(rate_since(window), self.stated) || keeps_time && has_been_even;
            *window = latest;
        }
        if self.is_right {
            RateVerdict::Right
        } else if now - first.at >= MAX_SECONDS {
            RateVerdict::Wrong(rate_since(first).round() as usize)
        } else {
            RateVerdict::Undecided
        }
    }
}

fn is_near(measured: f64, expected: f64) -> bool {
    (measured / expected - 1.0).abs() <= MAX_DEVIATION
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict after six seconds on a stream that states 250 Hz. It really has `rate`, comes in chunks that are
    /// stamped as liblsl does, and loses the chunks that `is_lost` picks by their time.
    fn verdict(rate: usize, chunk: usize, is_lost: fn(f64) -> bool) -> RateVerdict {
        let mut check = RateCheck::new(250);
        let times = (0..6 * rate / chunk).map(|number| (number * chunk) as f64 / rate as f64);
        let verdicts = times
            .filter(|&now| !is_lost(now))
            .map(|now| check.handle_samples(now, (0..chunk).rev().map(|back| now - back as f64 / 250.0)));
        verdicts.reduce(|_, later| later).unwrap()
    }

    #[test]
    fn a_wrong_rate_is_told_from_bursts_and_from_loss() {
        for (rate, chunk) in [(250, 1), (256, 12), (250, 120)] {
            assert_eq!(verdict(rate, chunk, |_| false), RateVerdict::Right);
        }
        assert_eq!(verdict(250, 10, |now| now % 1.0 > 0.3), RateVerdict::Right);
        for (rate, chunk) in [(25, 1), (200, 8), (125, 5), (500, 10)] {
            assert_eq!(verdict(rate, chunk, |_| false), RateVerdict::Wrong(rate));
        }
    }
}
