use std::fs::File;

use super::DateSource::{Browser, Teacher};
use super::*;
use crate::store::fixture::StoreFixture;

const NOON: i64 = 1_800_014_400;
const IN_2096: i64 = 4_000_000_000;
const DAY: i64 = 24 * 3600;

/// A moment on a clock that is a year behind, and does not claim to be right.
fn unset(boot: &'static str, uptime: i64) -> Timestamp {
    Timestamp { unix_seconds: NOON - 365 * DAY + uptime, clock_set: false, uptime, boot }
}

fn set(boot: &'static str, began: i64, uptime: i64) -> Timestamp {
    Timestamp { unix_seconds: began + uptime, clock_set: true, uptime, boot }
}

fn console() -> StoreFixture {
    StoreFixture::with_players(&["Ada"])
}

impl StoreFixture {
    /// A device says that the boot began at `began`.
    fn hears(&mut self, device: u64, source: DateSource, began: i64, now: Timestamp) -> bool {
        let offer = DateOffer { unix_seconds: began + now.uptime, time_zone: None, source, device };
        self.store.offer_date(&offer, now).unwrap()
    }

    /// Returns the stored zone's name after the offer.
    fn hears_zone(
        &mut self,
        device: u64,
        source: DateSource,
        time: i64,
        name: &str,
        now: Timestamp,
    ) -> String {
        let offer = DateOffer { unix_seconds: time, time_zone: Some(name.into()), source, device };
        self.store.offer_date(&offer, now).unwrap();
        zone::stored(&self.store.connection).unwrap().map(|zone| zone.name).unwrap_or_default()
    }

    /// Each result's seconds after noon and who said so, or a dash if it has no date.
    fn dates(&self) -> String {
        let dates = self.store.scores(1..10).unwrap().into_iter().map(|score| match score.date_source {
            Some(source) if score.clock_set => format!("{} {source}", score.unix_seconds - NOON),
            _ => "-".into(),
        });
        dates.collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn this_boots_results_are_dated_by_the_most_trusted_source_so_far() {
    let mut console = console();
    console.play_at(unset("earlier", 50));
    console.play_at(unset("this", 100));
    assert!(!console.hears(1, Browser, 0, unset("this", 150)));
    assert_eq!(console.dates(), "-, -");

    console.hears(1, Browser, NOON, unset("this", 160));
    console.play_at(unset("this", 200));
    assert_eq!(console.dates(), "-, 100 browser, 200 browser");

    console.hears(2, Teacher, NOON + 5000, unset("this", 300));
    assert!(!console.hears(3, Browser, NOON, unset("this", 310)));
    assert_eq!(console.dates(), "-, 5100 teacher, 5200 teacher");

    console.play_at(set("this", NOON + 1000, 400));
    assert!(!console.hears(2, Teacher, NOON, set("this", NOON + 1000, 410)));
    assert_eq!(console.dates(), "-, 1100 clock, 1200 clock, 1400 clock");
}

#[test]
fn a_clock_that_is_set_after_the_last_game_dates_the_boot_and_still_does_when_it_loses_its_server() {
    let mut console = console();
    console.play_at(unset("this", 100));
    assert!(!console.store.follow_clock(unset("this", 110)).unwrap());
    assert!(console.store.has_results_in_doubt(unset("this", 110)).unwrap());
    assert!(console.store.follow_clock(set("this", NOON, 120)).unwrap());
    assert!(!console.store.follow_clock(set("this", NOON + 1, 130)).unwrap());
    console.play_at(unset("this", 200));
    assert_eq!(console.dates(), "100 clock, 200 clock");
    assert!(!console.store.has_results_in_doubt(unset("this", 210)).unwrap());
}

#[test]
fn a_teacher_overrules_a_tablet_and_another_teachers_mistake_with_or_without_a_pin() {
    for pin in [None, Some("1234".parse().unwrap())] {
        let mut console = console();
        let has_pin = pin.is_some();
        console.store.set_pin(pin).unwrap();
        console.play_at(unset("this", 100));
        assert_eq!(console.hears(1, Browser, IN_2096, unset("this", 110)), !has_pin);
        assert!(console.hears(1, Teacher, IN_2096, unset("this", 120)));
        assert!(console.hears(2, Teacher, NOON, unset("this", 130)));
        assert!(!console.hears(2, Teacher, NOON + 2, unset("this", 140)));
        assert_eq!(console.dates(), "100 teacher");
    }
}

#[test]
fn ordinary_browsers_outvote_a_wrong_one_in_any_order_however_often_it_asks() {
    let last_spring = NOON - 300 * DAY;
    let cases: [&[(u64, i64)]; 5] = [
        &[(1, IN_2096), (2, NOON), (1, IN_2096)],
        &[(2, NOON), (1, IN_2096), (1, IN_2096)],
        &[(1, last_spring), (1, last_spring), (2, NOON), (3, NOON + 2)],
        &[(2, NOON), (3, NOON + 2), (1, last_spring)],
        &[(1, last_spring), (1, NOON)],
    ];
    for offers in cases {
        let mut console = console();
        console.play_at(unset("this", 100));
        for &(device, began) in offers {
            console.hears(device, Browser, began, unset("this", 110));
        }
        assert_eq!(console.dates(), "100 browser", "{offers:?}");
    }
}

#[test]
fn an_earlier_boots_date_in_the_future_is_not_believed_and_a_wrong_date_now_loses_nothing() {
    let mut console = console();
    for (boot, source, began) in [("first", Teacher, NOON), ("second", Browser, IN_2096)] {
        console.hears(1, source, began, unset(boot, 10));
        console.play_at(unset(boot, 100));
    }
    console.hears(1, Browser, NOON - 300 * DAY, unset("third", 10));
    assert_eq!(console.dates(), "100 teacher, -");
    console.hears(2, Teacher, NOON - 300 * DAY, unset("third", 20));
    assert_eq!(console.dates(), "-, -");
    console.hears(3, Teacher, NOON + DAY, unset("third", 30));
    assert_eq!(console.dates(), "100 teacher, -");
}

#[test]
fn a_moment_has_its_own_boots_date_or_none() {
    let mut console = console();
    console.hears(1, Browser, IN_2096, unset("first", 10));
    console.hears(2, Teacher, NOON, unset("first", 20));
    console.hears(2, Teacher, NOON + DAY, unset("third", 20));
    let now = set("fourth", NOON + 2 * DAY, 500);
    let dates = ["first", "second", "third", "fourth"]
        .map(|boot| console.store.date_as_of(&unset(boot, 5).moment(), now).unwrap());
    assert_eq!(dates, [Some(NOON + 5), None, Some(NOON + DAY + 5), Some(NOON + 2 * DAY + 5)]);
}

#[test]
fn a_restore_keeps_the_date_and_the_zone_and_corrects_the_backups_results() {
    let this = Timestamp::now().boot;
    let mut console = console();
    console.hears(1, Browser, IN_2096, unset("earlier", 10));
    console.play_at(unset("earlier", 50));
    console.play_at(unset(this, 100));
    let file = console.folder.path().join("saved");
    let spare = console.folder.path();
    console.folder.back_up(&console.store, None, spare, &mut File::create(&file).unwrap()).unwrap();
    console.hears(2, Teacher, NOON - 1000, unset("earlier", 60));
    console.hears_zone(2, Teacher, NOON + 110, "America/Chicago", unset(this, 110));

    let unpacked = console.folder.unpack(File::open(file).unwrap()).unwrap();
    console.folder.restore(&mut console.store, None, unpacked).unwrap();
    console.play_at(unset(this, 200));
    assert_eq!(console.dates(), "-950 teacher, 100 teacher, 200 teacher");
    assert_eq!(zone::stored(&console.store.connection).unwrap().unwrap().name, "America/Chicago");
}

#[test]
fn the_zone_comes_with_the_date_and_a_visitor_does_not_move_it() {
    let mut console = console();
    let now = unset("first", 0);
    for name in ["", "Mars/Olympus", "../../../etc/localtime", "/etc/localtime", "America", "tzdata.zi"] {
        assert_eq!(console.hears_zone(1, Browser, IN_2096, name, now), "", "{name}");
    }
    assert_eq!(console.hears_zone(1, Browser, IN_2096, "UTC", now), "UTC");
    assert_eq!(console.hears_zone(1, Browser, IN_2096, "Asia/Tokyo", now), "Asia/Tokyo");
    assert_eq!(console.hears_zone(2, Browser, NOON, "America/Chicago", now), "America/Chicago");

    assert_eq!(console.hears_zone(3, Browser, NOON, "Europe/Paris", unset("second", 0)), "America/Chicago");
    let now = set("third", NOON, 0);
    assert_eq!(console.hears_zone(4, Teacher, NOON, "America/Denver", now), "America/Denver");
    assert_eq!(console.hears_zone(3, Browser, NOON, "Europe/Paris", now), "America/Denver");
}
