//! Telling a gap from a delay.
//!
//! No sample can have been taken after it came, so the sample that came soonest shows when its neighbours were
//! taken. A delay is made up when the backlog arrives, and a gap never is. A late sample therefore waits: if
//! one behind it turns out to be on time, none is missing, and otherwise the gap lies just before it.

use std::collections::VecDeque;

use crate::HeadsetEvent;

/// The share by which a headset's clock may be slow. Real ones are within a percent or two.
const MAX_DRIFT: f64 = 0.025;
/// The share by which a period may be shortened, so that samples that are placed too late catch up.
const MAX_CATCH_UP: f64 = 0.25;
/// However fast samples come, none is placed more than this many seconds after it was taken.
const MAX_LEAD: f64 = 0.25;
/// A numbered sample that is this many seconds late follows more lost packets than its counter can hold.
const MAX_LAG: f64 = 5.0;
/// A backlog that is still shrinking is waited for, up to this multiple of the patience.
const MAX_PATIENCES: f64 = 3.0;
/// Lateness under this share of a period has no room for a missing sample.
const MIN_GAP_SHARE: f64 = 0.6;

/// How long late samples are held back, in case the rest of a backlog follows them.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// A game waits only a moment, and not at all for a link's first sample.
    Prompt,
    /// A recording waits out a bad spell of Wi-Fi.
    Settled,
}

/// A sample or a score, as it arrived.
#[derive(Clone)]
pub struct Delivery {
    pub event: HeadsetEvent,
    pub arrived: f64,
    /// The latest time at which it can have been taken.
    pub taken_by: f64,
    /// Whether the link has said how many samples are missing before this one.
    pub is_numbered: bool,
}

/// A sample or a score, with its time.
pub struct Placed {
    /// How many samples are missing just before this one.
    pub gap: u32,
    /// The event, which is [`HeadsetEvent::Missing`] for a sample that came with no values.
    pub event: HeadsetEvent,
    pub time: f64,
    pub arrived: f64,
}

pub struct Timeline {
    period: f64,
    patience: Patience,
    waiting: VecDeque<Waiting>,
    /// The waiting samples that came sooner than every one behind them. The first came soonest of all.
    soonest: VecDeque<Arrival>,
    /// How many samples the link has reported missing since the last that came.
    skipped: u32,
    /// The number of the newest sample, counting those that were skipped.
    newest: u64,
    /// The number and the time of the last sample that was placed.
    last: Option<(u64, f64)>,
    /// By how many seconds that time is known to be too late. Only the last of a burst shows this, so the
    /// samples after it have to make it up.
    lead: f64,
}

struct Waiting {
    number: u64,
    delivery: Delivery,
}

struct Arrival {
    number: u64,
    arrived: f64,
    taken_by: f64,
}

impl Patience {
    fn seconds(self) -> f64 {
        match self {
            Self::Prompt => 0.4,
            Self::Settled => 3.0,
        }
    }
}

impl Placed {
    pub fn is_missing(&self) -> bool {
        matches!(self.event, HeadsetEvent::Missing(_))
    }
}

impl Timeline {
    pub fn new(rate: usize, patience: Patience) -> Self {
        Self {
            period: 1.0 / rate as f64,
            patience,
            waiting: VecDeque::new(),
            soonest: VecDeque::new(),
            skipped: 0,
            newest: 0,
            last: None,
            lead: 0.0,
        }
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.soonest.clear();
        self.skipped = 0;
        self.last = None;
    }

    /// The link says that this many samples are missing before the next.
    pub fn skip(&mut self, count: u32) {
        self.skipped = self.skipped.saturating_add(count);
    }

    pub fn push(&mut self, delivery: Delivery) {
        let Delivery { arrived, taken_by, .. } = delivery;
        self.newest += 1 + u64::from(self.take_skipped(taken_by));
        let number = self.newest;
        // A fast clock gains a little on every sample, which must not pass for a backlog that is shrinking.
        let min_period = (1.0 - MAX_DRIFT) * self.period;
        while let Some(earlier) = self.soonest.back()
            && taken_by < earlier.taken_by + (number - earlier.number) as f64 * min_period
        {
            self.soonest.pop_back();
        }
        self.soonest.push_back(Arrival { number, arrived, taken_by });
        self.waiting.push_back(Waiting { number, delivery });
    }

    /// When the first waiting sample is placed, however late it is.
    pub fn settles_at(&self) -> Option<f64> {
        let (first, soonest) = (self.waiting.front()?, self.soonest.front()?);
        let patience = self.patience.seconds();
        Some((soonest.arrived + patience).min(first.delivery.arrived + MAX_PATIENCES * patience))
    }

    /// Places the next sample, unless it has to wait. One that is under `tolerance` seconds late follows no gap.
    pub fn poll(&mut self, now: f64, tolerance: f64) -> Option<Placed> {
        let (first, soonest) = (self.waiting.front()?, self.soonest.front()?);
        let taken_by = soonest.taken_by - (soonest.number - first.number) as f64 * self.period;
        let tolerance =
            if first.delivery.is_numbered { MAX_LAG } else { tolerance.max(MIN_GAP_SHARE * self.period) };
        let is_settled = now >= self.settles_at()?;
        let (gap, time, lead) = match self.last {
            None if is_settled || self.patience == Patience::Prompt => (0, taken_by, 0.0),
            None => return None,
            Some((number, time)) => {
                let skipped = (first.number - number - 1) as u32;
                let expected = time + f64::from(skipped + 1) * self.period;
                let lateness = taken_by - expected;
                if lateness <= tolerance {
                    let wanted = if self.lead > 0.0 { lateness.min(-self.lead) } else { lateness };
                    let correction = wanted.clamp(-MAX_CATCH_UP * self.period, MAX_DRIFT * self.period);
                    let time = (expected + correction).min(taken_by + MAX_LEAD).max(time);
                    (skipped, time, (correction - wanted).clamp(0.0, MAX_LEAD))
                } else if is_settled {
                    (skipped.saturating_add((lateness / self.period).round() as u32), taken_by, 0.0)
                } else {
                    return None;
                }
            }
        };
        let Waiting { number, delivery } = self.waiting.pop_front()?;
        self.soonest.pop_front_if(|soonest| soonest.number == number);
        self.last = Some((number, time));
        self.lead = lead;
        Some(Placed { gap, event: delivery.event, time, arrived: delivery.arrived })
    }

    /// A counter that has jumped is believed only as far as the time that has passed allows.
    fn take_skipped(&mut self, taken_by: f64) -> u32 {
        let skipped = std::mem::take(&mut self.skipped);
        let Some((number, time)) = self.last else { return skipped };
        let room = taken_by - time - (self.newest - number + 1) as f64 * self.period;
        if f64::from(skipped) * self.period <= room + MAX_LEAD {
            skipped
        } else {
            (room / self.period) as u32
        }
    }
}
