use super::*;
use crate::store::fixture::StoreFixture;
use crate::store::{DateOffer, DateSource};

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
/// Noon in UTC on the first of January 2027.
const NEW_YEAR: i64 = 1_798_804_800;

fn on_day(day: i64) -> Timestamp {
    Timestamp { unix_seconds: NEW_YEAR + day * DAY, clock_set: true, uptime: 0, boot: "with a network" }
}

fn unset(boot: &'static str, uptime: i64) -> Timestamp {
    Timestamp { unix_seconds: NEW_YEAR - 400 * DAY + uptime, clock_set: false, uptime, boot }
}

impl StoreFixture {
    fn with_a_weeks_backups() -> Self {
        let console = Self::with_players(&["Ada"]);
        for day in 0..7 {
            assert!(console.considers(on_day(day), false));
        }
        console
    }

    fn considers(&self, now: Timestamp, is_first_change: bool) -> bool {
        back_up_if_due(&Paths { data: self.folder.path().into(), config: None }, now, is_first_change)
            .unwrap()
    }

    fn is_told_day(&mut self, day: i64, now: Timestamp) {
        let unix_seconds = on_day(day).unix_seconds + now.uptime;
        let offer = DateOffer { unix_seconds, time_zone: None, source: DateSource::Teacher, device: 1 };
        assert!(self.store.offer_date(&offer, now).unwrap());
        self.considers(now, false);
    }

    /// Each backup's day, counted from the new year, or a dash if it has none.
    fn days(&self) -> String {
        let first = self.store.today(on_day(0)).unwrap().unwrap();
        let days = self.folder.kept(BackupReason::Daily).into_iter().map(|file| file.day);
        let days = days.map(|day| day.map_or("-".into(), |day| (day - first).num_days().to_string()));
        days.collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_fortnight_leaves_the_last_seven_days() {
    assert!(!StoreFixture::with_players(&[]).considers(on_day(0), true), "there is nobody yet");
    let console = StoreFixture::with_players(&["Ada"]);
    for day in 0..14 {
        assert!(console.considers(on_day(day), true));
        assert!(!console.considers(on_day(day), true));
    }
    assert_eq!(console.days(), "7 8 9 10 11 12 13");
}

#[test]
fn starts_with_no_date_push_out_only_each_other_and_go_when_a_week_has_followed_them() {
    let console = StoreFixture::with_a_weeks_backups();
    for boot in ["a", "b", "c", "d", "e", "f", "g", "h", "i"] {
        assert!(console.considers(unset(boot, 60), true));
        assert!(!console.considers(unset(boot, 120), false));
    }
    assert!(console.considers(unset("i", DAY), false), "a day of running is a new day");
    assert_eq!(console.days(), "0 1 2 3 4 5 6 - - - - - - -");
    for day in 7..14 {
        console.considers(on_day(day), false);
    }
    assert_eq!(console.days(), "7 8 9 10 11 12 13");
}

#[test]
fn starts_that_a_browser_dates_count_as_their_day() {
    let mut console = StoreFixture::with_a_weeks_backups();
    for boot in ["a", "b", "c", "d", "e", "f", "g"] {
        assert!(console.considers(unset(boot, 60), true));
        console.is_told_day(7, unset(boot, 90));
        assert!(!console.considers(unset(boot, 120), true), "the daemon restarts");
    }
    assert_eq!(console.days(), "0 1 2 3 4 5 6 7");
}

#[test]
fn wrong_dates_push_out_nothing_once_they_are_corrected() {
    let mut console = StoreFixture::with_a_weeks_backups();
    for wrong in [25_000, -300, 3, 25_001, -299, 40, 41, 42] {
        console.is_told_day(wrong, unset("a", 60));
        assert_eq!(console.days(), format!("0 1 2 3 4 5 6 {wrong}"));
    }
    console.is_told_day(6, unset("a", 60));
    assert_eq!(console.days(), "0 1 2 3 4 5 6");
}
