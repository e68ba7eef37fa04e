//! The daily backup, on a thread of its own so that saving a score never waits for it.

use std::thread::{self, JoinHandle};

use mindcade_core::text::text;

use crate::config::Paths;
use crate::platform::health::Health;
use crate::store::{DataDir, StoreError, Timestamp};

pub struct DailyBackup {
    paths: Paths,
    health: Health,
    /// The last backup's thread, which returns whether one has been made since the daemon started.
    latest: Option<JoinHandle<bool>>,
    has_looked: bool,
}

impl DailyBackup {
    pub fn new(paths: Paths, health: Health) -> Self {
        Self { paths, health, latest: None, has_looked: false }
    }

    /// Starts a backup if one is due. Call at start-up and after changes. A console that nobody uses thus
    /// keeps its old backups.
    pub fn consider(&mut self) {
        if self.latest.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        let has_made_one = self.latest.take().is_some_and(|thread| thread.join().unwrap_or(false));
        let is_first_change = std::mem::replace(&mut self.has_looked, true) && !has_made_one;
        let paths = self.paths.clone();
        let health = self.health.clone();
        let work = move || {
            let made = back_up_if_due(&paths, Timestamp::now(), is_first_change);
            match &made {
                Ok(_) => health.forget("backups"),
                Err(error) => {
                    health.failing("backups", text("part-backup-not-made").with("cause", error.text()))
                }
            }
            made.unwrap_or(false) || has_made_one
        };
        self.latest = thread::Builder::new().name("backup".into()).spawn(work).ok();
    }
}

/// A Pi with no network counts only the hours that it is on, so for it each start is a new day.
fn back_up_if_due(paths: &Paths, now: Timestamp, is_first_change: bool) -> Result<bool, StoreError> {
    let folder = DataDir::new(&paths.data);
    let store = folder.open_reader()?;
    let is_new_day = is_first_change && !now.clock_set || !folder.has_daily_backup(now);
    // An empty database has nothing to keep, and must not push out backups that have.
    let is_due = is_new_day && !store.players()?.is_empty();
    if is_due {
        folder.keep_daily_backup(&store, paths.config.as_deref(), now)?;
    }
    Ok(is_due)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Repair;

    #[test]
    fn a_month_leaves_the_last_seven_days_even_if_the_clock_goes_back() {
        let data = tempfile::tempdir().unwrap();
        let paths = Paths { data: data.path().into(), config: None };
        let folder = DataDir::new(data.path());
        let (mut store, _) = folder.open(Repair::Allowed).unwrap();
        let at = |hours: i64, clock_set| Timestamp {
            unix_seconds: 1_798_761_600 + 3600 * hours,
            clock_set,
            uptime: 0,
        };
        let tries = |now, is_first_change| back_up_if_due(&paths, now, is_first_change).unwrap();
        assert!(!tries(at(0, true), true), "there is nobody yet");
        store.add_players(&["Ada".parse().unwrap()]).unwrap();
        assert_eq!((0..30 * 24).step_by(6).filter(|&hours| tries(at(hours, true), true)).count(), 30);
        assert!(tries(at(-9000, false), false));
        assert!(!tries(at(-9000, false), false));
        assert!(tries(at(-9000, false), true));
        let mut names: Vec<_> = folder.backups().into_iter().map(|(file, _)| file).collect();
        names.sort();
        assert_eq!(names.len(), 7);
        assert!(names[0].ends_with("daily-0026-2027-01-26.mindcade"), "{names:?}");
    }
}
