//! Dating results on a console whose clock is unset, from a browser's.
//!
//! The service may not set the system's clock. It keeps the date of the boot instead, and each result
//! keeps its time since the boot, so that those which came earlier can be dated too.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::key_values::{self, Key};
use super::wall_clock::{BOOT, Timestamp, YEAR_2026};
use super::{Result, Store};

const YEAR_2100: i64 = 4_102_444_800;

/// Where a date came from, least trusted first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DateSource {
    /// The first browser to offer a date, on a console with no PIN.
    Browser,
    /// A browser that has given the PIN.
    Teacher,
    Clock,
}

#[derive(Serialize, Deserialize)]
struct BootDate {
    boot: String,
    unix_seconds: i64,
    source: DateSource,
}

impl DateSource {
    fn name(self) -> &'static str {
        match self {
            Self::Browser => "browser",
            Self::Teacher => "teacher",
            Self::Clock => "clock",
        }
    }
}

impl Store {
    /// Takes a browser's time, unless it is absurd or this boot has a date that is as trusted. Returns
    /// whether the time was taken.
    pub(super) fn offer_date(
        &mut self,
        unix_seconds: i64,
        source: DateSource,
        now: Timestamp,
    ) -> Result<bool> {
        let is_bettered =
            now.clock_set || boot_date(&self.connection)?.is_some_and(|known| known.source >= source);
        let is_stranger = source == DateSource::Browser && self.pin_lock()?.has_pin();
        if is_bettered || is_stranger || BOOT.is_empty() || !(YEAR_2026..YEAR_2100).contains(&unix_seconds) {
            return Ok(false);
        }
        let date = BootDate { boot: BOOT.clone(), unix_seconds: unix_seconds - now.uptime, source };
        self.write(|db| {
            key_values::set(db, Key::BootDate, &serde_json::json!(date).to_string())?;
            date_this_boot(db, date.unix_seconds, source)
        })?;
        Ok(true)
    }
}

/// The time in Unix seconds, by the clock if that is set, or else by a browser's if one has been taken.
pub(super) fn believed_time(db: &Connection, now: Timestamp) -> Result<Option<i64>> {
    if now.clock_set {
        return Ok(Some(now.unix_seconds));
    }
    Ok(boot_date(db)?.map(|date| date.unix_seconds + now.uptime))
}

/// Call in the transaction that records results with this stamp, after their rows are in.
pub(super) fn date_new_results(db: &Connection, play: i64, stamp: Timestamp) -> Result<()> {
    if stamp.clock_set {
        return date_this_boot(db, stamp.unix_seconds - stamp.uptime, DateSource::Clock);
    }
    db.execute("UPDATE results SET boot = ?, uptime = ? WHERE id >= ?", (&*BOOT, stamp.uptime, play))?;
    if let Some(date) = boot_date(db)? {
        let query =
            "UPDATE results SET finished_at = ? + uptime, clock_set = 1, date_source = ? WHERE id >= ?";
        db.execute(query, (date.unix_seconds, date.source.name(), play))?;
    }
    Ok(())
}

/// Dates this boot's results. Once the clock itself is set there is no more doubt, and the results forget
/// their boot.
fn date_this_boot(db: &Connection, began: i64, source: DateSource) -> Result<()> {
    db.execute(
        "UPDATE results SET finished_at = ?1 + uptime, clock_set = 1, date_source = ?2, boot = iif(?3, NULL, boot)
         WHERE boot = ?4 AND ?4 != ''",
        (began, source.name(), source == DateSource::Clock, &*BOOT),
    )?;
    Ok(())
}

fn boot_date(db: &Connection) -> Result<Option<BootDate>> {
    let json = key_values::get(db, Key::BootDate)?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()).filter(|date: &BootDate| date.boot == *BOOT))
}

#[cfg(test)]
mod tests {
    use mindcade_core::records::{FinishedGame, Name, Outcome, PlayerResult};

    use super::*;

    const NOON: i64 = 1_800_000_000;

    fn unset(uptime: i64) -> Timestamp {
        Timestamp { unix_seconds: 1000 + uptime, clock_set: false, uptime }
    }

    fn play(store: &mut Store, stamp: Timestamp) {
        let outcome = Outcome { score: 1, won: false, measures: serde_json::Value::Null, memo: None };
        let row =
            PlayerResult { player: Name::trusted("Ada").into(), source: "sim", is_wireless: false, outcome };
        let game = FinishedGame {
            ticket: 1,
            game: "simon",
            mode: "retry".into(),
            duration: Default::default(),
            rows: vec![row],
            options: Default::default(),
            replay: None,
        };
        store.record(&game, stamp).unwrap();
    }

    fn dates(store: &Store) -> Vec<Option<(i64, String)>> {
        let scores = store.scores(1..10).unwrap().into_iter();
        scores
            .map(|score| match score.date_source {
                Some(source) if score.clock_set => Some((score.unix_seconds - NOON, source)),
                _ => None,
            })
            .collect()
    }

    #[test]
    fn this_boots_results_are_dated_by_the_most_trusted_source_so_far() {
        let from = |source: &str, seconds: &[i64]| {
            [None]
                .into_iter()
                .chain(seconds.iter().map(|&second| Some((second, source.to_owned()))))
                .collect::<Vec<_>>()
        };
        let mut store = Store::in_memory().unwrap();
        store.add_players(&[Name::trusted("Ada")]).unwrap();
        play(&mut store, unset(50));
        store.connection.execute("UPDATE results SET boot = 'an earlier one'", []).unwrap();
        play(&mut store, unset(100));
        assert!(!store.offer_date(0, DateSource::Browser, unset(150)).unwrap());
        assert_eq!(dates(&store), [None, None]);

        store.offer_date(NOON, DateSource::Browser, unset(160)).unwrap();
        store.offer_date(NOON + 999, DateSource::Browser, unset(170)).unwrap();
        play(&mut store, unset(200));
        assert_eq!(dates(&store), from("browser", &[-60, 40]));

        store.offer_date(NOON + 5000, DateSource::Teacher, unset(300)).unwrap();
        assert_eq!(dates(&store), from("teacher", &[4800, 4900]));

        play(&mut store, Timestamp { unix_seconds: NOON + 400, clock_set: true, uptime: 400 });
        assert_eq!(dates(&store), from("clock", &[100, 200, 400]));
    }

    #[test]
    fn with_a_pin_only_the_teacher_gives_the_date_and_never_to_a_clock_that_is_set() {
        let mut store = Store::in_memory().unwrap();
        store.set_pin(Some("1234".parse().unwrap())).unwrap();
        assert!(!store.offer_date(NOON, DateSource::Browser, unset(1)).unwrap());
        assert!(
            !store.offer_date(NOON, DateSource::Teacher, Timestamp { clock_set: true, ..unset(1) }).unwrap()
        );
        assert!(store.offer_date(NOON, DateSource::Teacher, unset(1)).unwrap());
    }
}
