//! The times that a source stamps its samples with, on the console's clock.

/// muse-lsl and BlueMuse stamp their samples with the date, and not by the clock that they let us probe.
const MAX_SECONDS_ADRIFT: f64 = 60.0;
/// The share by which two computers' clocks may run apart.
const MAX_DRIFT: f64 = 0.001;
/// A stamp that goes back by more seconds than this comes from a clock that has been set.
const MAX_STEP_BACK: f64 = 1.0;
/// Stamps that are closer together than this share of a period say when a bunch was sent, and no more.
const MIN_EVEN_SHARE: f64 = 0.5;
/// After such a bunch, the source's stamps count as uneven for this many seconds.
const UNEVEN_SECONDS: f64 = 60.0;

/// When a source says that it took a sample.
#[derive(Clone, Copy)]
pub struct Stamp {
    /// The seconds on the source's clock.
    pub time: f64,
    /// What to add to get the console's time, if the link has measured that.
    pub offset: Option<f64>,
}

pub struct SourceClock {
    period: f64,
    last: Option<Conversion>,
    uneven_until: f64,
}

#[derive(Clone, Copy)]
struct Conversion {
    stamp: f64,
    arrived: f64,
    /// The offset between the clocks, judged by the sample that came soonest after its stamp.
    offset: f64,
}

impl SourceClock {
    pub fn new(rate: usize) -> Self {
        Self { period: 1.0 / rate as f64, last: None, uneven_until: f64::MIN }
    }

    /// Returns the latest time at which a sample that has just come can have been taken.
    pub fn convert(&mut self, stamp: Stamp, now: f64) -> f64 {
        if (now - stamp.time).abs() > f64::from(u32::MAX) {
            // No clock is that far out, and sums with such a number lose their fractions.
            return now;
        }
        let mut offset = now - stamp.time;
        if let Some(last) = self.last.filter(|last| stamp.time >= last.stamp - MAX_STEP_BACK) {
            offset = offset.min(last.offset + MAX_DRIFT * (now - last.arrived));
            if stamp.time - last.stamp < MIN_EVEN_SHARE * self.period {
                self.uneven_until = now + UNEVEN_SECONDS;
            }
        }
        self.last = Some(Conversion { stamp: stamp.time, arrived: now, offset });
        match stamp.offset.map(|measured| stamp.time + measured) {
            Some(time) if (now - time).abs() < MAX_SECONDS_ADRIFT && time <= now => time,
            _ => stamp.time + offset,
        }
    }

    /// Whether the source stamps each sample with a time of its own, so that even a short gap shows.
    pub fn is_even(&self) -> bool {
        self.last.is_some_and(|last| last.arrived >= self.uneven_until)
    }

    /// The next link may be to another source.
    pub fn forget(&mut self) {
        self.last = None;
    }
}
