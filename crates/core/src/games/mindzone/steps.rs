//! The world's fixed step.

use std::time::Duration;

pub const STEPS_PER_SECOND: u32 = 60;

/// Returns how long this many steps take. Count from the start each time, since a step is not a whole number
/// of microseconds.
pub fn length_of(steps: u32) -> Duration {
    Duration::from_secs(steps.into()) / STEPS_PER_SECOND
}
