//! A party, and a bot that can play any part of a playlist.

use super::pictures::check;
use super::*;

/// From a scoreboard to the next, for a player who can hold this many steps and n-back's level or none.
pub fn play_part(bench: &mut Bench, memory: usize, is_awake: bool) {
    bench.play("1000 a");
    let status = bench.status();
    let is_playing = |bench: &Bench| matches!(bench.phase().as_str(), "showing" | "answering");
    match (status["part"].as_str().unwrap(), status["part_mode"].as_str().unwrap()) {
        ("nback", "solo") => {
            let level = status["level"].as_u64().unwrap() as usize;
            bench.play("a 2000");
            let mut seen = Vec::new();
            for _ in 0..20 + level * level {
                seen.push(bench.next_colour());
                if is_awake && seen.iter().rev().nth(level) == seen.last() {
                    bench.play("400 a");
                }
            }
            bench.play("2000");
        }
        ("nback", _) => {
            let level = status["level"].as_u64().unwrap() as usize;
            super::dual::round(bench, level, |_, _, matches| matches.map(|is_match| is_match && is_awake));
        }
        ("span", _) => {
            bench.play("a");
            while is_playing(bench) {
                super::span::tap_path(bench, |length| length > memory);
            }
        }
        _ => {
            bench.play("a");
            while is_playing(bench) {
                let sequence = pads(&bench.play("300").watch());
                if sequence.len() <= memory {
                    bench.answer(sequence);
                } else {
                    bench.answer([if sequence[0] == Pad::Red { Pad::Green } else { Pad::Red }]);
                    bench.play("3000");
                }
            }
        }
    }
}

fn trials(bench: &Bench, seat: usize, column: &str) -> Vec<String> {
    let trials = bench.stored().last().unwrap().rows[seat].outcome.measures["trials"].as_array().unwrap();
    trials.iter().map(|trial| trial[column].to_string().replace('"', "")).collect()
}

#[test]
fn a_child_who_does_their_best_beats_a_parent_who_does_not() {
    let mut bench = Bench::playing(1, "simon");
    bench.play("a");
    for _ in 0..8 {
        bench.pass_round();
    }
    bench.fail_round();
    bench.start("nback mode=solo level=3");
    super::solo::round(&mut bench, 3, true);
    bench.start("party mode=long players=3");
    check("party-ready", &bench);
    for turn in 0..12 {
        let (memory, is_awake) = [(4, true), (5, true), (2, false)][turn % 3];
        assert_eq!(bench.status()["turn"], turn % 3 + 1);
        play_part(&mut bench, memory, is_awake);
        assert_eq!(bench.phase(), "between");
        if turn == 4 {
            check("party-board", &bench);
        }
    }
    play_part(&mut bench, 0, true);
    assert!(bench.says("Ben wins!"), "{:?}", bench.text());
    check("party-won", &bench);
    assert_eq!(bench.stored().len(), 3, "only the party is filed, and not its turns");
    let simon = trials(&bench, 0, "part").iter().position(|part| part == "simon").unwrap();
    assert_eq!([0, 1].map(|seat| trials(&bench, seat, "goal")[simon].clone()), ["9", "5"]);
    assert_eq!([0, 1, 2].map(|seat| trials(&bench, seat, "points")[simon].clone()), ["44", "100", "40"]);
    assert_eq!(
        [0, 1].map(|seat| trials(&bench, seat, "part_score")[1].clone()),
        ["400", "100"],
        "each at their level"
    );
    assert_eq!(bench.play("a").phase(), "over");
    assert_eq!((bench.play("1000 a").phase().as_str(), bench.score()), ("ready", 0));
}

#[test]
fn nobody_else_can_press_in_a_seated_players_turn() {
    let rival = Origin { number: 2, ..BROWSER };
    let mut bench = Bench::playing(1, "party");
    for origin in [BROWSER, rival] {
        bench.send(down(Button::B, origin)).send(up(Button::B, origin));
    }
    assert!(bench.says("Ben 0 seated"));
    bench.play("a").send(down(Button::A, rival));
    assert_eq!(bench.play("a").phase(), "ready");
    bench.send(up(Button::A, rival)).send(Input::ScreenAdded).send(Input::Control(BROWSER, Control::Gone));
    assert_eq!(bench.send(down(Button::A, rival)).phase(), "ready", "a reload gives nobody else the seat");
    assert_eq!(bench.send(down(Button::A, BROWSER)).phase(), "showing");
}

#[test]
fn a_party_in_which_nobody_answered_has_no_winner() {
    // Span has no time limit, so a party that has it does not end by itself.
    let mut parties = (0..).map(|seed| Bench::playing(seed, "party mode=short"));
    let mut bench = parties.find(|bench| bench.status()["part"] == "memory-blink").unwrap();
    while bench.stored().is_empty() {
        bench.play("1000 a a").wait_until(|bench| matches!(bench.phase().as_str(), "between" | "over"));
    }
    assert!(bench.says("Nobody played"), "{:?}", bench.text());
    assert!(bench.stored()[0].rows.iter().all(|row| !row.outcome.won));
}
