//! When each sample was taken, for a link that says only when it arrived.

/// The share of a batch's lateness that the clock makes up. Arrivals are bunched, so it follows slowly.
const CORRECTION_SHARE: f64 = 0.02;
/// The most that a batch is stretched, as a share of its length. A headset's clock is out by much less, so
/// the rest of any lateness is lag.
const MAX_STRETCH: f64 = 0.1;
/// If a batch is this many seconds late, samples were lost and are not just on their way.
const MAX_LAG_SECONDS: f64 = 5.0;

#[derive(Default)]
pub struct SampleClock {
    last: Option<f64>,
}

impl SampleClock {
    /// The times of this many samples, the last of which has just come. All times are in seconds.
    pub fn stamp(&mut self, count: usize, rate: usize, now: f64) -> Vec<f64> {
        let length = count as f64 / rate as f64;
        let start = self.last.filter(|last| now - (last + length) < MAX_LAG_SECONDS).unwrap_or(now - length);
        let lateness = now - (start + length);
        // No sample can have been taken after it came.
        let correction = if lateness < 0.0 {
            lateness.max(-length / 2.0)
        } else {
            (CORRECTION_SHARE * lateness).min(MAX_STRETCH * length)
        };
        self.last = Some(start + length + correction);
        (1..=count).map(|number| start + (length + correction) * number as f64 / count as f64).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stamps_stay_near_the_truth_for_an_hour_of_a_fast_or_slow_headset_in_bunches() {
        for true_rate in [254.0, 258.0] {
            let mut random = fastrand::Rng::with_seed(1);
            let mut clock = SampleClock::default();
            let mut before = f64::MIN;
            for packet in 1..80_000 {
                let taken = f64::from(12 * packet) / true_rate;
                let stamps = clock.stamp(12, 256, taken + 0.04 * random.f64());
                assert!(before < stamps[0] && (stamps[11] - taken).abs() < 0.045, "{true_rate} {packet}");
                before = stamps[11];
            }
        }
    }
}
