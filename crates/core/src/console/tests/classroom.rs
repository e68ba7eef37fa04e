//! A browser's own console, and what a teacher puts on the room's.

use super::pictures::check;
use super::*;
use crate::console::{Claim, ClassState, DeviceId, JoinInfo, Presentation};
use crate::games::BUILT_IN_GAMES;
use crate::records::{PinLock, StoreEvent};
use crate::scene::view::{Bin, DistributionView, Hotspot};

/// The device that an own console belongs to.
pub const TABLET: DeviceId = 7;

pub fn own_console(lock: PinLock) -> Bench {
    let console = Console::new(
        1,
        ConsoleConfig { device: Some(TABLET), ..ConsoleConfig::default() },
        *BUILT_IN_GAMES,
        Moment::ZERO,
    );
    let environment = TestEnvironment::new(FakeStore::with_players(&["Ada", "Ben"]));
    let mut bench = Bench { station: Station::new(console, environment, Moment::ZERO), seed: 1, now: 0 };
    set_lock(bench.play("2000"), lock);
    bench
}

pub fn pin(shows_leaderboards: bool) -> PinLock {
    PinLock { sealed: "sealed".into(), shows_leaderboards }
}

pub fn set_lock(bench: &mut Bench, lock: PinLock) {
    bench.send(Input::Store(StoreEvent::PinLock(lock)));
}

/// Each device with the name that it holds, and whether that is confirmed.
pub fn hold(bench: &mut Bench, held: &[(DeviceId, &str, bool)]) {
    let claims = held.iter().map(|&(device, name, is_confirmed)| {
        (device, Claim { player: bench.station.environment.store.profile(name).reference(), is_confirmed })
    });
    let claims = std::sync::Arc::new(claims.collect());
    bench.send(Input::Class(ClassState { claims, ..ClassState::default() }));
}

#[test]
fn a_name_is_picked_once_and_not_if_it_is_in_use() {
    let mut bench = own_console(Default::default());
    hold(&mut bench, &[(1, "Ada", false)]);
    assert!(bench.play("[Simon] a [Options] a a [Ada] a").says("> Ada in use"), "{:?}", bench.text());
    assert_eq!(bench.play("[Ben] a").phase(), "ready");
    assert_eq!(bench.play("menu [Leave] a [Simon] a [Options] a a").phase(), "ready");
    bench.play("a").fail_round();
    assert_eq!(bench.stored()[0].rows[0].player.name.as_str(), "Ben");
}

#[test]
fn no_press_on_an_own_console_reaches_a_device_or_with_a_pin_another_player() {
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bench = own_console(pin(false));
        hold(&mut bench, &[(TABLET, "Ada", true)]);
        bench.play(["[Simon]", "[Settings]", "[High scores]", "[Players]"][seed as usize % 4]);
        for _ in 0..200 {
            bench.play(["a", "a", "a", "left", "down", "up", "b", "menu", "3000"][random.usize(..9)]);
            assert!(!bench.text().concat().contains("Ben"), "{:?}", bench.text());
        }
        assert_eq!(bench.station.environment.commands, []);
    }
}

#[test]
fn with_a_pin_the_room_shows_results_only_to_the_teacher_unless_leaderboards_are_shown() {
    for (leaderboards, expected) in [(false, "Enter the PIN"), (true, "No scores yet")] {
        let mut bench = Bench::at_home(&["Ada"]);
        set_lock(&mut bench, pin(leaderboards));
        assert!(bench.play("[High scores] a").text().concat().contains(expected), "{:?}", bench.text());
    }
}

#[test]
fn the_teachers_pause_cannot_be_pressed_away_and_costs_nothing() {
    let mut bench = own_console(Default::default());
    bench.start("simon mode=classic");
    bench.play("a").pass_round();
    bench.send(Input::Class(ClassState { is_paused: true, ..ClassState::default() }));
    check("class-paused", bench.play("a b menu a 600000"));
    bench.send(Input::Class(ClassState::default()));
    assert_eq!(bench.phase(), "paused");
    assert_eq!(bench.play("a").score(), 1);
    assert_eq!(bench.stored(), []);
}

#[test]
fn a_crowded_room_refuses_mindzone_and_says_why() {
    let mut bench = own_console(Default::default());
    bench.send(Input::Class(ClassState { is_crowded: true, ..ClassState::default() }));
    bench.start("mindzone");
    assert_eq!(bench.phase(), "none");
    check("crowded", &bench);
}

#[test]
fn the_hotspot_is_switched_from_the_browser_page_which_then_has_two_codes() {
    let info = |hotspot| {
        let (numeric, code) = (Some("10.42.0.1:8642".into()), Some("804213".into()));
        Input::JoinInfo(JoinInfo {
            address: "mindcade.local:8642".into(),
            numeric,
            code,
            hotspot: Some(hotspot),
        })
    };
    let mut bench = Bench::at_home(&[]);
    bench.send(info(Hotspot::Off)).play("[Browser] a a a");
    assert_eq!(bench.station.environment.hotspot_switches, [false; 0]);
    check("hotspot-question", bench.play("a [On]"));
    bench.play("a").send(info(Hotspot::On { name: "Mindcade-wmw".into(), password: "xq4m8rt3vw".into() }));
    check("hotspot", &bench);
    assert!(bench.play("right").says("804213"));
    bench.play("a [Off] a");
    assert_eq!(bench.station.environment.hotspot_switches, [true, false]);
}

#[test]
fn a_distribution_stays_up_until_a_press() {
    let mut bench = Bench::at_home(&[]);
    let bins =
        (3..).zip([1, 0, 4, 9, 7, 5, 2]).map(|(score, players)| Bin { from: score, to: score, players });
    let title = BUILT_IN_GAMES.find("memory-blink").unwrap().table_title("G1111");
    bench.send(Input::Present(Some(Presentation::Distribution(DistributionView {
        title,
        bins: bins.collect(),
    }))));
    check("distribution", bench.play("900000"));
    assert!(bench.play("a").says("Simon"));
}

#[test]
fn every_variant_that_can_be_sent_starts() {
    let catalog = Bench::at_home(&[]).console().state.catalog.clone();
    let counts = BUILT_IN_GAMES.iter().map(|game_type| {
        let variants = game_type.solo_variants(&catalog);
        assert!(variants.iter().all(|(options, _)| game_type.complete(options, &catalog).is_ok()));
        variants.len()
    });
    assert_eq!(counts.collect::<Vec<_>>(), [3, 16, 3, 3, 2, 2, 0, 1, 0]);
}
