//! The one place that reads real time for the console.

use std::time::Duration;

use mindcade_core::time::Moment;
use rustix::time::{ClockId, clock_gettime};

/// The time by `CLOCK_MONOTONIC`, which is also what the kernel stamps button edges with.
pub fn now() -> Moment {
    Moment::ZERO + Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default()
}

/// Returns the processor's time that some work takes, without any time that the thread was kept waiting.
pub fn cost_of(work: impl FnOnce()) -> Duration {
    let used = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
    let before = used();
    work();
    used().saturating_sub(before)
}

/// A moment in seconds, as LSL counts time. On Linux, LSL uses the same clock.
pub fn in_seconds(moment: Moment) -> f64 {
    (moment - Moment::ZERO).as_secs_f64()
}

pub fn now_in_seconds() -> f64 {
    in_seconds(now())
}
