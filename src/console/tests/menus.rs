use super::*;
use crate::records::{StoreEvent, StoreProblem};
use crate::scene::{Digits, Glow};
use crate::store::DataDir;

const PLAYERS: &str = "left left left left a";
const SETTINGS: &str = "left left a";

#[test]
fn the_boot_test_lights_everything_and_any_press_skips_it() {
    let mut bench = Bench::new(1, true);
    let Scene { lights, tone, digits, .. } = bench.scene().clone();
    assert!(
        lights.pads.iter().chain(&lights.score).chain([&lights.centre]).all(|&light| shade(light) == 255)
    );
    assert!(tone.0 > 0 && digits == Digits::ALL_SEGMENTS);
    assert!(bench.play("2000").says("Simon"));
    assert!(Bench::new(1, true).play("100 right").says("Simon"), "the press does nothing else");
}

#[test]
fn a_player_is_added_renamed_and_deleted_on_the_device() {
    let mut bench = Bench::at_home(&["Al"]);
    bench.play(PLAYERS).play("up a a right down a up up left a");
    assert!(bench.says("That name is taken"));
    assert!(bench.play("down a down left a up up a").says("> Aljs"), "{:?}", bench.text());
    assert!(bench.play("a down a b up left a b").says("> Alj"));
    assert!(bench.play("a up a a b").says("> Alj"), "A alone keeps the player");
    bench.play("a up a right a");
    assert_eq!(bench.text(), ["Players", "Al", "> New player"]);
}

#[test]
fn any_of_two_hundred_names_is_a_few_presses_away() {
    let varied = (0..200).map(|n| format!("{}{n:03}", char::from(b'A' + n % 26)));
    let alike = (0..200).map(|n| format!("Pupil {n:03}"));
    for names in [varied.collect::<Vec<_>>(), alike.collect()] {
        let mut bench = Bench::at_home(&names.iter().map(String::as_str).collect::<Vec<_>>());
        bench.play("a a a");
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
    bench.input(bench.now, Input::Down(Button::Down, Source::Sim));
    assert!(bench.play("500").says("> Di"));
    assert_eq!(bench.play("400000").console.poll_deadline(), None);
}

#[test]
fn player_mode_settings_and_scores_outlive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let switch_on =
        || Bench::with_queue(WriteQueue::new(Some(DataDir::new(folder.path())), Repair::Allowed), 1, true);
    let mut bench = switch_on();
    bench.start("simon");
    bench.play("menu down a").play(SETTINGS).play("a menu right right a a right a down a a").pass_round();
    bench.start("simon mode=classic");
    bench.play("a").pass_round();
    bench.fail_round();

    let mut bench = switch_on();
    assert!(bench.play("2000").says("Muted") && bench.says("Ada"));
    assert!(bench.play("a a").says("> Mode: Retry"));
    assert!(bench.play("right a").says("> Ada HS:1"));
    assert!(bench.play("menu left left left a").says("1. Ada 1"));
    assert!(bench.scenes.iter().all(|(at, scene)| scene.tone.0 == 0 || *at == 0));
}

#[test]
fn a_guests_result_is_not_stored() {
    let mut bench = Bench::at_home(&[]);
    bench.play("a a a a a").fail_round();
    assert!(bench.says("Not kept") && bench.stored.is_empty());
    assert!(bench.play("b").says("Who plays?"));
}

#[test]
fn a_result_is_not_called_saved_until_the_store_says_so() {
    let mut bench = Bench::playing(1, "memory-blink");
    let console = &mut bench.play("a").console;
    let says = |console: &Console, words| console.scene().screen.words().any(|line| line == words);
    console.advance(Moment::ZERO + millis(20_000));
    assert!(says(console, "Saving"));
    console.handle_store_event(StoreEvent::Trouble(Some(StoreProblem::DiskFull)));
    assert!(says(console, "Not saved!"));
    console.handle_store_event(StoreEvent::Saved(1));
    assert!(says(console, "Saved"));
}

#[test]
fn idle_dims_then_blanks_then_sleeps_and_the_waking_press_does_nothing_else() {
    let mut bench = Bench::at_home(&[]);
    assert_eq!(bench.play("60000").scene().glow, Glow::Dim);
    assert_eq!(bench.play("240000").scene().glow, Glow::Off);
    assert!(bench.text().is_empty() && bench.console.poll_deadline().is_none());
    assert!(bench.play("right").says("Simon") && bench.scene().glow == Glow::Full);
}

#[test]
fn gentle_colour_blind_simon_keeps_its_timing_and_names_its_pads() {
    let mut bench = Bench::at_home(&[]);
    bench.play(SETTINGS).play("up a up a").start("simon");
    assert_eq!(bench.play("a").watch()[0].length, 150);
    let lit: Vec<_> = bench.scenes.iter().filter_map(|(_, scene)| Some((lit_pad(scene)?, scene))).collect();
    assert!(lit.iter().all(|(pad, scene)| scene.screen.words().any(|word| word == pad.name())));
    assert!(lit.iter().any(|(pad, scene)| shade(scene.lights.pads[*pad as usize]) < 160), "it fades");
}

#[test]
fn with_no_screen_pads_start_the_games_and_menu_twice_leaves() {
    let mut bench = Bench::new(1, false);
    bench.wait(2000);
    for (pad, game) in [("green", "simon"), ("red", "memory-blink"), ("yellow", "nback")] {
        assert_eq!(bench.play(pad).console.game().unwrap().0, game);
        assert_eq!(bench.play("menu").scene().digits.to_string(), "PAUS");
        assert_eq!(bench.play("menu").phase(), "none");
    }
    bench.console.set_join_info(crate::console::JoinInfo {
        numeric: None,
        address: String::new(),
        code: Some("123456".into()),
    });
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
        bench.console.allow_power_off(is_allowed);
        bench.input(0, Input::Down(Button::Menu, source));
        bench.wait(held);
        assert_eq!(bench.says("Goodbye"), expected);
        bench.input(held, Input::Up(Button::Menu));
        assert_eq!(bench.play("30000").console.poll_power_off(), expected);
        assert!(bench.says("Paused") && !bench.console.poll_power_off());
    }
}
