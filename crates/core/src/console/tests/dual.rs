//! Dual n-back, played by what is on the screen and what the buzzer sounds.

use serde_json::Value;

use super::pictures::check;
use super::*;
use crate::console::SoundEvent;

/// Plays a round. `press` is told each trial's number and which streams match, and returns which to claim.
pub fn round(
    bench: &mut Bench,
    level: usize,
    mut press: impl FnMut(&mut Bench, usize, [bool; 2]) -> [bool; 2],
) {
    bench.play("1000 a 2000");
    let mut seen = Vec::new();
    loop {
        bench.wait_until(|bench| bench.scene().lights.centre == Rgb::OFF);
        bench.wait_until(|bench| {
            bench.scene().lights.centre != Rgb::OFF || bench.phase() != "playing" && !seen.is_empty()
        });
        if bench.phase() != "playing" {
            return;
        }
        seen.push([bench.text()[0].to_owned(), bench.scene().note.pitch.0.to_string()]);
        let matches = [0, 1].map(|stream| {
            seen.iter().rev().nth(level).is_some_and(|old| old[stream] == seen[seen.len() - 1][stream])
        });
        let claims = press(bench, seen.len(), matches);
        for (claim, script) in claims.into_iter().zip(["a", "b"]) {
            bench.play("400").play(if claim { script } else { "" });
        }
    }
}

fn measures(bench: &Bench) -> &Value {
    &bench.stored().last().unwrap().rows[0].outcome.measures
}

#[test]
fn a_perfect_round_goes_up_and_gives_each_stream_its_figures() {
    let mut bench = Bench::playing(1, "nback mode=dual level=2");
    check("dual-ready", bench.play("4300"));
    let mut onsets = Vec::new();
    round(&mut bench, 2, |bench, number, matches| {
        assert_eq!(bench.status()["trial"], number);
        assert_eq!(bench.status()["letter"], bench.scene().note.letter.unwrap().to_string());
        onsets.push(bench.now);
        matches
    });
    assert_eq!(onsets.len(), 24);
    assert!(onsets.windows(2).all(|pair| pair[1] - pair[0] == 3000));
    assert!(bench.play("b").says("Up to level 3"), "a late B does not leave the result");
    check("dual-result", &bench);
    let measures = measures(&bench);
    assert_eq!(measures["place"]["hits"], measures["letter"]["hits"]);
    assert_eq!(
        (&measures["place"]["reaction_ms"][0], &measures["letter"]["reaction_ms"][0]),
        (&400.0.into(), &800.0.into())
    );
    assert!(measures["letter"]["d_prime"].as_f64().unwrap() > 3.0);
    bench.start("nback mode=dual");
    assert!(bench.says("Dual 3-back"));
    bench.start("nback mode=solo");
    assert!(bench.says("Solo 1-back"));
}

#[test]
fn attending_to_one_stream_only_shows_in_the_other_and_is_half_marks() {
    let mut bench = Bench::playing(2, "nback mode=dual");
    let mut is_first = true;
    round(&mut bench, 1, |bench, _, [place, _]| {
        if place && std::mem::take(&mut is_first) {
            check("dual", bench.play("100 a"));
        }
        [place, false]
    });
    let measures = measures(&bench);
    assert!(measures["place"]["d_prime"].as_f64().unwrap() > 3.0);
    assert_eq!(measures["letter"]["d_prime"], 0.0);
    assert!(bench.says("Stay at level 1") && (40..=60).contains(&bench.score()));
}

#[test]
fn jaeggis_rules_go_up_with_two_errors_in_a_stream_and_down_with_six() {
    for (misses, next) in
        [(2, "Up to level 4"), (3, "Stay at level 3"), (5, "Stay at level 3"), (6, "Back to level 2")]
    {
        let mut bench = Bench::playing(1, "nback mode=jaeggi level=3");
        let mut letters = 0;
        round(&mut bench, 3, |_, _, [place, letter]| {
            letters += usize::from(letter);
            [place, letter && letters > misses]
        });
        assert_eq!((letters, measures(&bench)["trials"].as_array().unwrap().len()), (6, 23));
        assert!(bench.says(next), "{misses} misses: {:?}", bench.text());
    }
}

#[test]
fn pauses_neither_lose_a_match_nor_add_one() {
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bench = Bench::playing(seed, "nback mode=jaeggi level=2");
        round(&mut bench, 2, |bench, _, matches| {
            if random.u8(..6) == 0 {
                bench.play("menu 9000 a");
            }
            matches
        });
        let measures = measures(&bench);
        assert_eq!(
            [&measures["place"]["hits"], &measures["letter"]["hits"], &measures["percent"]],
            [6, 6, 100],
            "{seed}"
        );
    }
}

#[test]
fn a_level_chosen_by_hand_is_the_players_own_only_once_they_can_play_it() {
    let mut bench = Bench::playing(1, "nback mode=dual level=12");
    let mut trials = 0;
    round(&mut bench, 12, |_, number, _| {
        trials = number;
        [true; 2]
    });
    assert_eq!(trials, 164);
    bench.start("nback mode=dual");
    assert!(bench.says("Dual 1-back"));

    let mut bench = Bench::at_home(&["Ada"]);
    assert!(bench.play("[N-back] a [Options] a [Mode: Solo] [Level: 12] a [Ada] a").says("Solo 12-back"));
    assert!(
        bench.play("menu [Leave] a [N-back] a [Options] a [Level]").says("> Level: Your own"),
        "it is not offered to the next player"
    );
}

#[test]
fn the_letter_is_shown_only_if_it_cannot_be_heard() {
    let letter_is_shown = |bench: &mut Bench| is_letter_shown(bench.play("a 2700"));
    assert!(!letter_is_shown(&mut Bench::playing(1, "nback mode=dual")));
    assert!(letter_is_shown(&mut Bench::playing(1, "nback mode=dual letters=shown")));
    let mut muted = Bench::at_home(&[]);
    muted.play("[Settings] a [Sound: Muted] menu").start("nback mode=dual");
    assert!(letter_is_shown(&mut muted) && muted.scene().note.letter.is_none());
    assert_eq!(measures(muted.play("70000"))["letters_shown"], true);
}

fn is_letter_shown(bench: &Bench) -> bool {
    bench.says(bench.status()["letter"].as_str().unwrap())
}

#[test]
fn the_letter_is_shown_to_a_player_who_has_nothing_to_hear_it_from() {
    use SoundEvent::{Card, Page};
    let onlooker = Origin { number: 2, ..BROWSER };
    for (player, displays, events, is_shown) in [
        (BROWSER, 1, &[Page(BROWSER, true)][..], false),
        (BROWSER, 2, &[Page(BROWSER, true), Page(onlooker, false)], false),
        (BROWSER, 2, &[Page(BROWSER, false), Page(onlooker, true), Card(true)], true),
        (Origin::GPIO, 1, &[], true),
        (Origin::GPIO, 2, &[Card(true), Page(onlooker, false)], false),
        (Origin::GPIO, 1, &[Card(true), Card(false)], true),
        (Origin::GPIO, 1, &[Page(onlooker, true)], false),
        (Origin::GPIO, 2, &[Page(onlooker, true)], true),
    ] {
        let mut bench = Bench::playing(1, "nback mode=dual");
        for _ in 0..displays {
            bench.send(Input::ScreenAdded);
        }
        for &event in events {
            bench.send(Input::Sound(event));
        }
        bench.play("1000").play_from(player, "a 2700");
        assert_eq!(is_letter_shown(&bench), is_shown, "{player:?} with {displays} displays, {events:?}");
        assert_eq!(measures(bench.play("70000"))["letters_shown"], is_shown);
    }
}

#[test]
fn the_result_says_which_letters_were_shown_when_the_sound_comes_and_goes() {
    let set_sound = |bench: &mut Bench, is_on| {
        bench.send(Input::Sound(SoundEvent::Page(BROWSER, is_on)));
    };
    let mut bench = Bench::playing(1, "nback mode=dual");
    bench.play_from(BROWSER, "a 2700");
    assert!(!is_letter_shown(&bench));
    set_sound(&mut bench, false);
    assert!(is_letter_shown(&bench), "the letter may have been cut off");
    set_sound(bench.play("3000"), true);
    assert!(is_letter_shown(&bench), "the second letter was never spoken");
    // The sound is off only between the third and fourth letters, and then within a pause.
    set_sound(bench.play("4000"), false);
    set_sound(bench.play("1000"), true);
    set_sound(bench.play("1000 menu"), false);
    set_sound(&mut bench, true);
    let measures = measures(bench.play("a 90000"));
    let trials = measures["trials"].as_array().unwrap().iter();
    let shown: Vec<_> = (1..).zip(trials).filter(|(_, trial)| trial["letter_shown"] == true).collect();
    assert_eq!(shown.iter().map(|(number, _)| *number).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(measures["letters_shown"], true);
}
