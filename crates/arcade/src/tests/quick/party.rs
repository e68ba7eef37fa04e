//! The quick party, and Today's quick games.

use std::collections::BTreeSet;

use mindcade_core::controls::{Reach, Source};

use super::*;

const GAMEPADS: [Origin; 2] = [
    Origin { number: 1, source: Source::Gamepad(Reach::Wireless) },
    Origin { number: 2, source: Source::Gamepad(Reach::Wireless) },
];

/// How many of these parties each player won, in an evening of so many at each of so many consoles.
fn wins(consoles: u64, evening: usize) -> [usize; 2] {
    let mut wins = [0; 2];
    for seed in 0..consoles {
        let mut table = Table::new("party mode=quick", &[CHILD, ADULT], seed);
        for party in 0..evening {
            if party > 0 {
                table.wait(millis(2000));
                table.tap(Origin::SIM, Button::A);
            }
            let rows = &table.play().rows;
            for (wins, row) in wins.iter_mut().zip(rows) {
                *wins += usize::from(row.outcome.won);
            }
        }
    }
    wins
}

#[test]
fn a_child_and_an_adult_each_win_a_third_of_their_first_parties() {
    let wins = wins(18, 1);
    assert!(wins.iter().all(|&won| won >= 6), "{wins:?}");
}

#[test]
fn a_child_and_an_adult_each_win_a_third_of_the_parties_as_they_go_on() {
    let wins = wins(2, 9);
    assert!(wins.iter().all(|&won| won >= 6), "{wins:?}");
}

#[test]
fn four_play_at_once_for_about_five_minutes_wait_under_a_fifth_of_it_and_a_masher_comes_last() {
    let mut table = Table::new("party mode=quick players=4", &[CHILD, ADULT, Skill::Masher, ADULT], 1);
    table.tap(Origin::SIM, Button::A);
    let mut playing = millis(0);
    while !table.is_over() {
        let (before, status) = (table.station.now(), table.status());
        assert_eq!(status["turn"], Value::Null);
        table.step();
        // A game's first 45 frames are its countdown.
        if status["phase"] == "playing" && status["frame"].as_u64() > Some(45) {
            playing += table.station.now() - before;
        }
    }
    let result = &table.station.environment.0[0];
    let length = result.duration.as_secs_f64();
    assert!((270.0..330.0).contains(&length), "{length}");
    assert!(playing.as_secs_f64() > 0.8 * length, "{playing:?} of {length}");
    let scores: Vec<_> = result.rows.iter().map(|row| row.outcome.score).collect();
    assert!([0, 1, 3].iter().all(|&seat| scores[seat] > 2 * scores[2]), "{scores:?}");
    let finale = trials(result).last().unwrap();
    assert_eq!(finale["points"].as_i64(), finale["part_score"].as_i64().map(|score| 2 * score));
}

#[test]
fn with_a_controller_each_all_play_at_once_though_the_starter_never_took_a_seat() {
    let mut table = Table::new("party mode=quick", &[Skill::Idle; 2], 1);
    table.tap(GAMEPADS[0], Button::B);
    table.tap(GAMEPADS[1], Button::A);
    assert_eq!(table.status()["phase"], "playing");
    assert_eq!(table.status()["scores"].as_array().unwrap().len(), 2);
}

#[test]
fn one_set_of_buttons_has_races_and_equal_turns_for_about_five_minutes_and_seats_again_afterwards() {
    for (players, origin) in [(2, GAMEPADS[0]), (3, Origin::GPIO), (4, Origin::GPIO)] {
        let mut table =
            Table::new(&format!("party mode=quick players={players}"), &[Skill::Idle; 4][..players], 1);
        table.tap(origin, Button::B);
        table.tap(origin, Button::A);
        assert_eq!(table.status()["race"], serde_json::json!([1, 2]));
        while !table.is_over() {
            table.wait(millis(6000));
            table.tap(origin, Button::A);
            for _ in 0..6 {
                table.wait(millis(3000));
                table.tap(origin, Button::Up);
                table.tap(origin, Button::B);
            }
            table.wait(millis(3700));
        }
        let result = &table.station.environment.0[0];
        assert!((240..360).contains(&result.duration.as_secs()), "{:?}", result.duration);
        let turns: BTreeSet<_> =
            result.rows.iter().map(|row| row.outcome.measures["trials"].as_array().unwrap().len()).collect();
        assert_eq!(turns.len(), 1);
        assert!(
            result.rows.iter().all(|row| row.source == origin.source.name()),
            "everybody's presses were heard"
        );
        assert!(result.replay.as_ref().unwrap().to_string().contains("\nshared\n"));

        table.wait(millis(2000));
        table.tap(origin, Button::A);
        assert_eq!(table.status()["race"], Value::Null);
    }
}

#[test]
fn a_party_that_nobody_plays_has_no_winner() {
    let mut table = Table::new("party mode=quick", &[Skill::Idle; 2], 1);
    assert!(table.play().rows.iter().all(|row| !row.outcome.won));
}

#[test]
fn today_follows_n_back_with_a_quick_game_that_is_filed_and_that_varies() {
    let second_games = (0..4).map(|seed| {
        let mut table = Table::new("today", &[ADULT], seed);
        while table.station.environment.0.len() < 2 {
            if ["ready", "accept", "between"].contains(&table.status()["phase"].as_str().unwrap()) {
                table.wait(millis(1000));
                table.tap(Origin::SIM, Button::A);
            }
            table.step();
        }
        let filed = &table.station.environment.0[1];
        assert_eq!(filed.game, "quick");
        filed.mode.clone()
    });
    assert!(second_games.collect::<BTreeSet<_>>().len() > 1);
}
