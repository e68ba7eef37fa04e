//! Simon's games for a group.

use super::pictures::check;
use super::*;
use crate::controls::Key;

fn gamepad(number: u64) -> Origin {
    Origin { number, source: Source::Gamepad(Reach::Wired) }
}

fn press(bench: &mut Bench, origin: Origin, button: Button) {
    bench.play("300").send(down(button, origin)).send(up(button, origin));
}

/// The sequence, without the echo of the last press.
fn watch(bench: &mut Bench) -> Vec<Pad> {
    pads(&bench.play("300").watch())
}

fn other_than(pad: Pad) -> Pad {
    if pad == Pad::Red { Pad::Blue } else { Pad::Red }
}

/// Each player's score, whether they won, and their place.
fn results(bench: &Bench) -> Vec<(i64, bool, i64)> {
    let outcomes = bench.stored().last().unwrap().rows.iter().map(|row| &row.outcome);
    outcomes
        .map(|outcome| (outcome.score, outcome.won, outcome.measures["place"].as_i64().unwrap()))
        .collect()
}

/// Whose turn the screen says that it is.
fn turn(bench: &Bench) -> &str {
    bench.text().into_iter().find_map(|line| line.strip_prefix("> ")).unwrap()
}

#[test]
fn in_add_each_lengthens_the_sequence_until_their_memory_fails() {
    let mut bench = Bench::playing(1, "simon mode=add players=3");
    check("add-ready", bench.play("2000"));
    bench.play("a");
    let mut turns = Vec::new();
    let mut expected: Option<Vec<Pad>> = None;
    while bench.phase() != "won" {
        let mut sequence = watch(&mut bench);
        assert!(expected.is_none_or(|expected| expected == sequence));
        turns.push(turn(&bench).to_owned());
        let memory = [("Ada", 9), ("Ben", 3), ("Cy", 5)].into_iter().find(|(name, _)| *name == turn(&bench));
        if sequence.len() > memory.unwrap().1 {
            bench.answer([other_than(sequence[0])]);
        } else {
            bench.answer(sequence.clone());
            assert!(bench.says("Add one!"));
            if turns.len() == 6 {
                check("add", bench.play("300"));
            }
            sequence.push(Pad::ALL[turns.len() % 4]);
            bench.play("400").answer(sequence.last().copied());
        }
        expected = Some(sequence);
    }
    assert_eq!(turns.join(" "), "Ada Ben Cy Ada Ben Cy Ada Cy");
    assert_eq!(results(&bench), [(6, true, 1), (2, false, 3), (5, false, 2)]);
    check("add-won", &bench);
    assert_eq!(turn(bench.play("1500 a")), "Ben", "the rematch begins with the next player");
}

#[test]
fn those_still_in_at_thirty_one_share_the_win() {
    for mode in ["add", "knockout"] {
        let mut bench = Bench::playing(2, &format!("simon mode={mode}"));
        bench.play("a");
        while bench.phase() != "won" {
            let sequence = watch(&mut bench);
            bench.answer(sequence);
            if bench.says("Add one!") {
                bench.play("300 red");
            }
        }
        assert_eq!(bench.score(), 31);
        assert!(results(&bench).iter().all(|&(_, won, _)| won) && bench.says("A shared win!"));
    }
}

#[test]
fn whoever_adds_nothing_in_time_is_out() {
    let mut bench = Bench::playing(1, "simon mode=add");
    let sequence = watch(bench.play("a"));
    bench.answer(sequence);
    assert_eq!(bench.play("4999").phase(), "answering");
    assert!(bench.play("1").says("Ben wins!"));
}

#[test]
fn in_knockout_a_wrong_or_late_colour_is_out_and_the_rest_start_afresh() {
    let mut bench = Bench::playing(3, "simon mode=knockout");
    check("knockout-ready", bench.play("4200"));
    assert!(bench.says("Ada yellow green") && bench.says("Ben red blue"));
    bench.play("a");
    let mut gone = Vec::new();
    // Ben presses red out of turn, and then never presses blue.
    while bench.phase() != "won" {
        let sequence = watch(&mut bench);
        assert!(sequence.iter().all(|pad| !gone.contains(pad)));
        match sequence.iter().position(|&pad| pad == Pad::Blue) {
            _ if gone.is_empty() && sequence.len() > 1 && sequence[0] != Pad::Red => {
                bench.answer([Pad::Red]);
                check("knockout", bench.play("300"));
                assert!(bench.says("Out: red") && bench.says("Ben blue"));
                assert!(bench.says("Round 1"));
                gone.push(Pad::Red);
            }
            Some(step) if !gone.is_empty() => {
                bench.answer(sequence[..step].iter().copied().chain([Pad::Red]));
                assert_eq!(bench.phase(), "answering", "a colour that is out does nothing");
                bench.play("3000");
            }
            _ => bench.answer(sequence),
        }
    }
    assert!(bench.says("Ada wins!"));
    assert_eq!(bench.stored()[0].mode, "knockout");
}

#[test]
fn three_players_have_a_colour_each_and_the_fourth_is_never_shown() {
    let mut bench = Bench::playing(1, "simon mode=knockout players=3");
    bench.play("a");
    for _ in 0..25 {
        let sequence = watch(&mut bench);
        assert!(!sequence.contains(&Pad::Blue));
        bench.answer(sequence);
    }
}

#[test]
fn a_gamepad_or_a_phone_that_has_a_seat_plays_for_that_seat_alone() {
    let mut bench = Bench::playing(1, "simon mode=add players=3");
    for origin in [gamepad(1), gamepad(9), gamepad(9), BROWSER] {
        press(&mut bench, origin, Button::B);
    }
    check("add-seated", &bench);
    let mut sequence = watch(bench.play("a"));
    for own in [gamepad(1), BROWSER, gamepad(9)] {
        for other in [gamepad(1), BROWSER, gamepad(9)].into_iter().filter(|&other| other != own) {
            press(&mut bench, other, other_than(sequence[0]).button());
        }
        for pad in sequence.iter().chain([&Pad::Green]) {
            bench.play("300").send(Input::Control(own, Control::Down(Key::Face(*pad))));
            bench.send(Input::Control(own, Control::Up(Key::Face(*pad))));
        }
        sequence = watch(&mut bench);
    }
    assert_eq!((sequence.len(), bench.status()["in"].to_string()), (4, "[1,2,3]".into()));

    assert_eq!(bench.send(Input::Control(gamepad(1), Control::Gone)).phase(), "paused");
    bench.play("a");
    press(&mut bench, BROWSER, other_than(sequence[0]).button());
    assert!(bench.says("Ada is out"), "anybody may stand in for a gamepad that has gone");
}

#[test]
fn the_menus_ask_for_each_of_four_players() {
    let mut bench = Bench::at_home(&["Ada", "Ben"]);
    bench.play("[Simon] a [Options] a [Mode: Knockout] [Players: 4] a");
    for (seat, script) in (1..).zip(["[Ada] a", "[Ben] a", "[Guest] a", "[Guest] a"]) {
        assert!(bench.says(&format!("Player {seat}")));
        bench.play(script);
    }
    assert_eq!(bench.text()[..5], ["Knockout", "Ada yellow", "Ben green", "Player 3 red", "Player 4 blue"]);
}

#[test]
fn each_round_is_kept_with_what_was_pressed_and_when() {
    for game in ["simon", "memory-blink"] {
        let mut bench = Bench::playing(1, game);
        bench.play("500 a").pass_round();
        let seen = bench.watch();
        let wrong = other_than(seen[1].what);
        bench.play("200").answer([seen[0].what, wrong]);
        let shown = seen[1].at + seen[1].length - 500;
        let expected = serde_json::json!({
            "length": 2,
            "sequence": format!("{} {}", seen[0].what.name(), seen[1].what.name()),
            "onset_ms": seen[0].at - 500,
            "shown_ms": shown,
            "response": format!("{} {}", seen[0].what.name(), wrong.name()),
            "response_ms": format!("{} {}", shown + 200, shown + 500),
            "correct": false,
        });
        let trials = &bench.stored()[0].rows[0].outcome.measures["trials"];
        assert_eq!((&trials[0]["correct"], &trials[1]), (&true.into(), &expected), "{game}");
    }
}
