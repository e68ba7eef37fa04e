use std::sync::Arc;

use super::*;
use crate::records::{Change, PlayerIndex, Profile, StoreEvent, StoreProblem};
use crate::scene::Glow;
use crate::stage::Digits;

const PLAYERS: &str = "[Players] a";
const SETTINGS: &str = "[Settings] a";

fn with_power_switch(can_power_off: bool) -> ConsoleConfig {
    let mut config = ConsoleConfig::room(false);
    config.capabilities.can_power_off = can_power_off;
    config
}

#[test]
fn the_boot_test_lights_everything_and_any_press_skips_it() {
    let mut bench = Bench::new(1, true);
    let Scene { lights, note, digits, .. } = bench.scene().clone();
    assert!(
        lights.pads.iter().chain(&lights.score).chain([&lights.centre]).all(|&light| shade(light) == 255)
    );
    assert!(note.pitch.0 > 0);
    assert!(digits == Digits::ALL_SEGMENTS);
    assert!(bench.play("2000").says("Simon"));
    assert!(Bench::new(1, true).play("100 right").says("Simon"), "the press does nothing else");
}

#[test]
fn a_player_is_added_renamed_and_deleted_on_the_device() {
    let mut bench = Bench::at_home(&["Al"]);
    bench.play(PLAYERS).play("[New player] a a right down a up up left a");
    assert!(bench.says("That name is taken"));
    assert!(bench.play("down a down left a up up a").says("> Aljs"), "{:?}", bench.text());
    assert!(bench.play("a [Rename] a b up left a b").says("> Alj"));
    assert!(bench.play("a [Delete] a a b").says("> Alj"), "A alone keeps the player");
    bench.play("a [Delete] a [Delete] a");
    assert_eq!(bench.text(), ["Players", "Al", "> New player"]);
}

#[test]
fn any_of_two_hundred_names_is_a_few_presses_away() {
    let varied = (0..200).map(|n| format!("{}{n:03}", char::from(b'A' + n % 26)));
    let alike = (0..200).map(|n| format!("Pupil {n:03}"));
    for names in [varied.collect::<Vec<_>>(), alike.collect()] {
        let mut bench = Bench::at_home(&names.iter().map(String::as_str).collect::<Vec<_>>());
        bench.play("[Simon] a [Options] a a");
        let mut reached = std::collections::BTreeSet::new();
        for _ in 0..27 {
            for _ in 0..12 {
                reached
                    .extend(bench.text().iter().filter_map(|line| line.strip_prefix("> ").map(String::from)));
                bench.play("down");
            }
            bench.play(&"up ".repeat(12)).play("right");
        }
        assert!(names.iter().all(|name| reached.contains(name)));
    }
}

#[test]
fn a_held_button_repeats_but_a_stuck_one_gives_up() {
    let mut bench = Bench::at_home(&["Ada", "Ben", "Cy", "Di"]);
    bench.play(PLAYERS);
    bench.input(bench.now, down(Button::Down, Origin::SIM));
    assert!(bench.play("500").says("> Di"));
    assert_eq!(bench.play("400000").console().poll_deadline(), None);
}

#[test]
fn player_mode_settings_and_scores_outlive_a_restart() {
    let mut bench = Bench::new(1, true);
    bench.start("simon");
    bench
        .play("menu [Leave] a")
        .play(SETTINGS)
        .play("[Sound: Muted] menu [Simon] a [Options] a [Mode: Retry] a [Ada] a a")
        .pass_round();
    bench.start("simon mode=classic");
    bench.play("a").pass_round();
    bench.fail_round();

    let mut bench = bench.restarted();
    assert!(bench.play("2000").says("Muted"));
    assert!(bench.says("Ada"));
    assert!(bench.play("[Simon] a [Options] a").says("> Mode: Retry"));
    assert!(bench.play("right a").says("> Ada HS:1"));
    assert!(bench.play("menu [High scores] a").says("1. Ada 1"));
    assert!(bench.scenes().iter().all(|(at, scene)| scene.note.pitch.0 == 0 || *at == 0));
}

#[test]
fn a_guests_result_is_not_stored() {
    let mut bench = Bench::at_home(&[]);
    bench.play("[Simon] a [Options] a a [Guest] a a").fail_round();
    assert!(bench.says("Not kept"));
    assert!(bench.stored().is_empty());
    assert!(bench.play("b").says("Who plays?"));
}

#[test]
fn a_result_is_not_called_saved_until_the_store_says_so() {
    let mut bench = Bench::playing(1, "memory-blink");
    bench.station.environment.store.is_stalled = true;
    assert!(bench.play("a 20000").says("Saving"));
    assert!(bench.send(Input::Store(StoreEvent::Problem(Some(StoreProblem::DiskFull)))).says("Not saved!"));
    assert!(bench.send(Input::Store(StoreEvent::Saved { ticket: 1, results: vec![1] })).says("Saved"));
}

#[test]
fn a_result_is_its_players_even_if_a_newcomer_takes_their_name_in_mid_game() {
    let mut bench = Bench::playing(1, "memory-blink");
    let store = &mut bench.play("a").station.environment.store;
    store
        .apply(Change::RenamePlayer { player: store.profile("Ada").reference(), to: Name::trusted("Ada L") });
    store.apply(Change::AddPlayer(Name::trusted("Ada")));
    assert!(bench.play("20000").says("Saved"));
    let store = &bench.station.environment.store;
    assert_eq!(["Ada L", "Ada"].map(|name| store.profile(name).tallies.len()), [1, 0]);
}

#[test]
fn the_page_that_deletes_a_player_never_deletes_a_newcomer_of_that_name() {
    let mut bench = Bench::at_home(&["Ada"]);
    let store = &mut bench.play(PLAYERS).play("[Ada] a [Delete] a [Delete]").station.environment.store;
    store.apply(Change::RenamePlayer { player: store.profile("Ada").reference(), to: Name::trusted("Zoe") });
    store.apply(Change::AddPlayer(Name::trusted("Ada")));
    assert_eq!(bench.play("1 a").text(), ["Players", "> Ada", "New player"]);
}

#[test]
fn thirty_consoles_share_one_snapshot_and_one_s_change_reaches_no_other() {
    let snapshot = Arc::new(PlayerIndex::new(0, vec![Profile::new(Name::trusted("Ada"))]));
    let mut benches = [(); 30].map(|()| Bench::at_home(&[]));
    for bench in &mut benches {
        bench.station.environment.store.is_stalled = true;
        bench.send(Input::Store(StoreEvent::Players(snapshot.clone())));
    }
    assert_eq!(Arc::strong_count(&snapshot), 31);
    benches[0].start("nback");
    let players = benches.each_ref().map(|bench| bench.console().state.players.stored().profiles().len());
    assert_eq!(players[..2], [2, 1]);
}

#[test]
fn a_button_that_two_hold_is_down_until_both_let_go() {
    for other in [Origin { number: 2, ..BROWSER }, Origin::GPIO] {
        let mut bench = Bench::playing(1, "mindzone");
        let heading = |bench: &mut Bench| bench.play("200").status()["heading"].clone();
        bench
            .send(down(Button::Left, BROWSER))
            .send(down(Button::Left, other))
            .send(up(Button::Left, BROWSER));
        assert_ne!(heading(&mut bench), heading(&mut bench));
        bench.send(up(Button::Left, other));
        assert_eq!(heading(&mut bench), heading(&mut bench));
    }
}

#[test]
fn only_its_own_holder_keeps_up_or_ends_the_hold_that_switches_off() {
    for (lets_go, power_offs) in [(BROWSER, 1), (Origin::GPIO, 0)] {
        let mut bench = Bench::at_home(&[]);
        bench.send(Input::Configure(with_power_switch(true)));
        bench
            .send(down(Button::Menu, Origin::GPIO))
            .send(down(Button::Menu, BROWSER))
            .send(up(Button::Menu, lets_go));
        assert_eq!(bench.play("4000").station.environment.power_offs, power_offs);
    }
}

#[test]
fn idle_dims_then_blanks_then_sleeps_and_the_waking_press_does_nothing_else() {
    let mut bench = Bench::at_home(&[]);
    assert_eq!(bench.play("60000").scene().glow, Glow::Dim);
    assert_eq!(bench.play("240000").scene().glow, Glow::Off);
    assert!(bench.text().is_empty());
    assert!(bench.console().poll_deadline().is_none());
    assert!(bench.play("right").says("Simon"));
    assert!(bench.scene().glow == Glow::Full);
}

#[test]
fn gentle_colour_blind_simon_keeps_its_timing_and_names_its_pads() {
    let mut bench = Bench::at_home(&[]);
    bench.play(SETTINGS).play("[Flashing: Gentle] [Pads: Colour-blind]").start("simon");
    assert_eq!(bench.play("a").watch()[0].length, 150);
    let lit: Vec<_> = bench.scenes().iter().filter_map(|(_, scene)| Some((lit_pad(scene)?, scene))).collect();
    assert!(
        lit.iter().all(|(pad, scene)| languages::on_oled(scene, scene.style)
            .words()
            .any(|word| word == pad.name()))
    );
    assert!(lit.iter().any(|(pad, scene)| shade(scene.lights.pads[*pad as usize]) < 160), "it fades");
}

#[test]
fn with_no_screen_pads_start_the_games_and_menu_twice_leaves() {
    let mut bench = Bench::new(1, false);
    bench.wait(2000);
    for (pad, game) in [("green", "simon"), ("red", "memory-blink"), ("yellow", "nback")] {
        assert_eq!(bench.play(pad).console().game().unwrap().0.about.name, game);
        assert_eq!(bench.play("menu").scene().digits.to_string(), "PAUS");
        assert_eq!(bench.play("menu").phase(), "none");
    }
    bench.send(Input::JoinInfo(crate::console::JoinInfo {
        numeric: None,
        address: String::new(),
        code: Some("123456".into()),
        hotspot: None,
    }));
    assert_eq!(["blue", "1500"].map(|step| bench.play(step).scene().digits.to_string()), ["123-", "-456"]);
}

#[test]
fn holding_menu_switches_off_only_at_the_console_and_only_where_allowed() {
    for (is_allowed, source, held, expected) in [
        (true, Source::Gpio, 3000, true),
        (true, Source::Gpio, 2900, false),
        (true, Source::Browser(Reach::Wired), 9000, false),
        (false, Source::Gpio, 9000, false),
    ] {
        let mut bench = Bench::playing(1, "simon");
        bench.send(Input::Configure(with_power_switch(is_allowed)));
        let origin = Origin { number: 0, source };
        bench.input(0, down(Button::Menu, origin));
        bench.wait(held);
        assert_eq!(bench.says("Goodbye"), expected);
        bench.input(held, up(Button::Menu, origin));
        assert_eq!(bench.play("30000").station.environment.power_offs, usize::from(expected));
        assert!(bench.says("Paused"));
    }
}
