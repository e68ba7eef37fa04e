//! When an EEG recording began. The times in its file are by the system's clock, which may never have been set.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::wall_clock::{BootMoment, Timestamp};
use super::{Result, Store};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RecordingStart {
    /// The clock was set, and gave this time in Unix seconds.
    Dated(i64),
    /// The recording is dated with its boot, as that boot's results are.
    InBoot(BootMoment),
}

impl RecordingStart {
    pub fn before(now: Timestamp, age: Duration) -> Self {
        let age = age.as_secs_f64().round() as i64;
        if now.clock_set {
            Self::Dated(now.unix_seconds - age)
        } else {
            Self::InBoot(BootMoment { uptime: now.uptime - age, ..now.moment() })
        }
    }

    /// The time in Unix seconds, if it is known by now.
    pub fn date(&self, store: &Store) -> Result<Option<i64>> {
        match self {
            &Self::Dated(unix_seconds) => Ok(Some(unix_seconds)),
            Self::InBoot(moment) => store.date_of(moment),
        }
    }
}
