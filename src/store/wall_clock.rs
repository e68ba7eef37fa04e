//! The date, and whether to believe it: most Pis have no clock that runs while they are off.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::SystemTime;

use chrono::{DateTime, SecondsFormat};
use rustix::time::{ClockId, clock_gettime};
use serde::{Deserialize, Serialize};

/// What the system's clocks say. `dates.rs` decides what date that is.
#[derive(Clone, Copy)]
pub struct Timestamp {
    pub unix_seconds: i64,
    pub clock_set: bool,
    /// Seconds since the boot, which no setting of the clock disturbs.
    pub uptime: i64,
    /// The id that tells this boot from every other. It is empty if the system will not say.
    pub boot: &'static str,
}

/// A moment by a clock that is never wrong. It can be stored before the date is known, and
/// [`Store::date_of`](super::Store::date_of) dates it afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BootMoment {
    pub boot: String,
    /// Seconds since the boot.
    pub uptime: i64,
}

/// No date before this release was made can be right.
pub const YEAR_2026: i64 = 1_767_225_600;

static BOOT: LazyLock<String> =
    LazyLock::new(|| fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default().trim().into());

impl Timestamp {
    pub fn now() -> Self {
        let unix_seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        // A sandboxed service may not ask the kernel, so it relies on timesyncd's flag file.
        let clock_set = Path::new("/run/systemd/timesync/synchronized").exists()
            || is_kernel_synchronised()
            || agrees_with_battery_clock(unix_seconds);
        Self { unix_seconds, clock_set, uptime: clock_gettime(ClockId::Boottime).tv_sec, boot: &BOOT }
    }

    pub fn moment(self) -> BootMoment {
        BootMoment { boot: self.boot.into(), uptime: self.uptime }
    }

    /// When the boot began in Unix seconds, if this moment is at `unix_seconds`.
    pub(super) fn boot_began(self, unix_seconds: i64) -> i64 {
        unix_seconds - self.uptime
    }
}

/// A moment in UTC, as in `2026-12-25T09:30:00Z`. It is empty for a moment beyond the calendar.
pub fn utc(unix_seconds: i64) -> String {
    let time = DateTime::from_timestamp(unix_seconds, 0);
    time.map(|time| time.to_rfc3339_opts(SecondsFormat::Secs, true)).unwrap_or_default()
}

#[allow(unsafe_code)]
fn is_kernel_synchronised() -> bool {
    // SAFETY: `timex` is plain data, for which all zeros is valid and means "read, change nothing".
    let state = unsafe { libc::adjtimex(&mut std::mem::zeroed()) };
    state >= 0 && state != libc::TIME_ERROR
}

/// Whether the battery clock is within a day, since some PCs keep local time there.
/// A clock with no battery restarts in 1970.
fn agrees_with_battery_clock(unix_seconds: i64) -> bool {
    const DAY: u64 = 24 * 60 * 60;
    let held =
        fs::read_to_string("/sys/class/rtc/rtc0/since_epoch").ok().and_then(|text| text.trim().parse().ok());
    held.is_some_and(|held: i64| held > YEAR_2026 && held.abs_diff(unix_seconds) < DAY)
}
