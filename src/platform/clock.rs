//! The one place that reads real time for the console.

use std::time::Duration;

use mindcade_core::time::Moment;
use rustix::time::{ClockId, clock_gettime};

/// `CLOCK_MONOTONIC`, which is also what the kernel stamps button edges with.
pub fn now() -> Moment {
    Moment::ZERO + Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default()
}
