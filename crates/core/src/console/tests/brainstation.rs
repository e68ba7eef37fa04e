use super::*;
use crate::cartridge::{self, Cartridge};
use crate::games::{BUILT_IN, Catalog, CatalogEntry};

fn inserted(text: &str) -> Bench {
    let mut bench = Bench::new(1, true);
    bench.send(Input::Catalog(Catalog::of_brain(CatalogEntry::new("mine", Ok(text.into())))));
    bench.start("brainstation");
    bench
}

fn field(bench: &Bench, name: &str) -> serde_json::Value {
    bench.status()[name].clone()
}

/// The columns of a row in which the screen shows anything.
fn occupied(bench: &Bench, row: usize) -> Vec<usize> {
    let places = bench.screen().columns().chunks(8).enumerate();
    places
        .filter(|(_, place)| place.iter().any(|column| column >> (16 + 19 * row) & 0xffff != 0))
        .map(|(x, _)| x)
        .collect()
}

/// A bot that sees only the screen reaches `target`, and then loses by doing nothing.
fn check_bot(name: &str, target: i64, mut turn: impl FnMut(&Bench) -> &'static str) {
    for seed in 1..=3 {
        let mut bench = Bench::playing(seed, &format!("brainstation mode={name}"));
        while bench.score() < target {
            assert_eq!(bench.phase(), "playing", "{name} lost at {}", bench.score());
            let script = turn(&bench);
            bench.play(script).play("50");
        }
        assert!(
            bench
                .scenes()
                .iter()
                .any(|(at, scene)| *at > 0 && scene.note.pitch.0 == 880 || scene.note.pitch.0 == 440)
        );
        bench.wait_until(|bench| bench.phase() == "over");
        assert!(bench.text()[0].ends_with("medal!"), "{:?}", bench.text());
        assert!(bench.says("Saved"));
        assert!(bench.stored()[0].mode == name);
        assert!(bench.stored()[0].rows[0].outcome.score >= target);
        assert_eq!(bench.play("2000 a").phase(), "playing");
        assert_eq!(bench.score(), 0);
    }
}

/// The first occupied column of each row after `beyond`.
fn nearest(bench: &Bench, beyond: usize) -> [usize; 2] {
    [0, 1].map(|row| occupied(bench, row).into_iter().find(|&x| x > beyond).unwrap_or(16))
}

#[test]
fn a_bot_plays_human_jump() {
    check_bot("human-jump", 45, |bench| {
        let is_beside_one = (0..2).all(|row| occupied(bench, row).contains(&1));
        let [top, bottom] = nearest(bench, 1);
        if is_beside_one || top.min(bottom) > 4 {
            ""
        } else if top < bottom {
            "down"
        } else {
            "up"
        }
    });
}

#[test]
fn a_bot_plays_star_guard() {
    check_bot("star-guard", 30, |bench| {
        let is_laser = |row: usize, x: usize| {
            bench.screen().columns()[8 * x + 3] >> (16 + 19 * row) & 0xffff == 0b11 << 6
        };
        let [top, bottom] = [0, 1]
            .map(|row| occupied(bench, row).into_iter().find(|&x| x > 0 && !is_laser(row, x)).unwrap_or(16));
        if top.min(bottom) > 15 {
            ""
        } else if top < bottom {
            "up a"
        } else {
            "down a"
        }
    });
}

#[test]
fn a_bot_plays_quick_sums() {
    let mut answers = Vec::new();
    check_bot("quick-sums", 40, |bench| {
        let sum: Vec<i32> =
            bench.text()[0].split(['+', '=']).map(|number| number.trim().parse().unwrap()).collect();
        answers.push(if sum[0] + sum[1] == sum[2] { "green" } else { "red" });
        answers[answers.len() - 1]
    });
    assert!((40..80).contains(&answers.iter().filter(|&&answer| answer == "red").count()));
    let mut guesser = Bench::playing(1, "brainstation mode=quick-sums");
    assert_eq!(guesser.play(&"green 50 ".repeat(20)).phase(), "over");
}

#[test]
fn no_shipped_cartridge_faults_or_warns() {
    for (name, text) in BUILT_IN.into_iter().chain([("template", crate::cartridge::TEMPLATE)]) {
        assert_eq!(cartridge::warnings(text, Cartridge::parse(text).unwrap().program_line), [], "{name}");
        let mut bench = inserted(text);
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            assert_ne!(
                bench.play(["up", "down", "left", "right", "a", "90", "900"][random.usize(..7)]).phase(),
                "fault",
                "{name}"
            );
        }
    }
}

#[test]
fn presses_add_up_but_never_reach_the_first_frame() {
    let mut bench = inserted(">>>>>?>+<;");
    assert_eq!(bench.play("left left up a 399").score(), 1);
    assert_eq!(field(bench.play("1"), "cells").as_array().unwrap()[..6], [2, 1, 0, 0, 1, 0]);
    assert_eq!(bench.play("b 400").phase(), "over");
    assert_eq!(bench.score(), 2);
    assert_eq!(field(&bench, "frame"), 3);
    assert!(field(bench.play("up 5000 a 400"), "cells").as_array().unwrap().iter().all(|cell| cell == 0));
    assert_eq!(inserted(">>>>>>++").play("4000").phase(), "playing", "only exactly 1 is game over");
}

#[test]
fn hammering_a_does_not_skip_the_score() {
    let mut bench = inserted(">>>>?>>+;");
    assert_eq!(bench.play("a 400 a 200 a").phase(), "over");
    assert_eq!(bench.play("700 a").phase(), "over");
    assert_eq!(bench.play("1000 a").phase(), "playing");
}

#[test]
fn one_late_shot_does_not_skip_the_score() {
    let mut bench = inserted(">>>?>>>+;");
    assert_eq!(bench.play("down 400").phase(), "over");
    assert_eq!(bench.play("700 a").phase(), "over");
    assert_eq!(bench.play("1000 a").phase(), "playing");
}

#[test]
fn cells_sound_the_buzzer_and_light_the_lights() {
    let bench = inserted("tone: 9\nlights: 8\n== program ==\n>>>>>>>>++++++++++++++++++>++++++++++*");
    assert_eq!(bench.scene().note.pitch.0, 180);
    assert_eq!(lit_pad(bench.scene()), Some(Pad::Red));
    assert_eq!(bench.scene().lights.centre, Rgb::AMBER);
}

#[test]
fn a_fault_names_its_place_and_returns_to_the_menu() {
    for (text, place, leave) in [
        ("\n +[]", "line 2, column 4", "menu"),
        (">/", "line 1, column 2", "10000"),
        ("[", "line 1, column 1", "a"),
    ] {
        let mut bench = inserted(text);
        assert!(bench.play("1000").says(place));
        assert!(bench.phase() == "fault");
        assert!(bench.play(leave).says("Simon"));
        assert!(bench.stored().is_empty());
    }
    pictures::check("cartridge-fault", &inserted("+[]"));
    pictures::check("human-jump", Bench::playing(1, "brainstation").play("2000"));
    pictures::check("quick-sums", Bench::playing(1, "brainstation mode=quick-sums").play("2000"));
}

#[test]
fn a_fault_is_not_paused_when_its_controller_goes() {
    // The program never ends once Left has been pressed.
    let mut bench = inserted("[]");
    let controller = Origin { number: 1, source: Source::Gamepad(Reach::Wireless) };
    bench.send(Input::Control(controller, Control::press(Button::Left))).play("1000");
    assert_eq!(bench.send(Input::Control(controller, Control::Gone)).phase(), "fault");
}

#[test]
fn a_station_on_a_real_clock_makes_up_a_hiccup_but_not_a_stall() {
    let mut bench = inserted("frame: 20 ms\n== program ==\n+");
    let mut frames_made_up_at = |now| {
        let now = Moment::ZERO + crate::time::millis(now);
        let mut turns = 0;
        while bench.console().next_frame().is_some_and(|due| due <= now) {
            bench.station.tick_live(now);
            turns += 1;
        }
        turns
    };
    assert_eq!(frames_made_up_at(80), 4);
    assert_eq!(frames_made_up_at(60_000), 6);
    assert_eq!(field(&bench, "frame"), 11);
}

#[test]
fn a_workbench_that_closes_pauses_its_own_game_unless_a_screen_shows_it() {
    let mut bench = Bench::new(1, true);
    let player = BUILT_IN_GAMES.cartridge_player().unwrap();
    let options = player.complete(Options::NONE, &Catalog::default()).unwrap();
    let launch = Launch { debugger: Some(7), ..Launch::new(player, options, Catalog::default()) };
    bench.send(Input::Start(launch.into())).send(Input::ScreenAdded);
    assert_eq!(bench.send(Input::DebuggerGone(7)).phase(), "playing");
    assert_eq!(bench.send(Input::ScreenRemoved).send(Input::DebuggerGone(8)).phase(), "playing");
    assert_eq!(bench.send(Input::DebuggerGone(7)).phase(), "paused");
}
