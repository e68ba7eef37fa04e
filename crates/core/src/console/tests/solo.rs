use super::*;

/// Plays one round at `level`, pressing on the hits or not at all, and returns the next level.
pub fn round(bench: &mut Bench, level: usize, is_awake: bool) -> u64 {
    bench.play("1000 a 2000");
    let mut seen = Vec::new();
    for _ in 0..20 + level * level {
        seen.push(bench.next_colour());
        if is_awake && seen.iter().rev().nth(level) == seen.last() {
            bench.play("400 a");
        }
    }
    assert_eq!(bench.phase(), "playing");
    assert_eq!(bench.play("2000").phase(), "over");
    bench.status()["next_level"].as_u64().unwrap()
}

#[test]
fn the_level_rises_at_once_falls_after_three_poor_rounds_and_is_remembered() {
    let mut bench = Bench::playing(1, "nback mode=solo");
    assert_eq!([round(&mut bench, 1, true), round(&mut bench, 2, true)], [2, 3]);
    let outcome = &bench.stored()[1].rows[0].outcome;
    assert!(outcome.score == 200);
    assert!(outcome.measures["d_prime"].as_f64().unwrap() > 3.0);
    assert_eq!([(); 2].map(|()| round(&mut bench, 3, false)), [3, 3]);
    bench.start("nback mode=solo");
    assert_eq!(round(&mut bench, 3, false), 2);
}

/// Plays a first round. `act` is told each colour's number, whether it is a hit, and how many were before.
fn measures(mut act: impl FnMut(&mut Bench, usize, bool, usize)) -> serde_json::Value {
    let mut bench = Bench::playing(1, "nback mode=solo");
    bench.play("a 2000");
    let mut seen = Vec::new();
    let mut hits = 0;
    while bench.stored().is_empty() {
        seen.push(bench.next_colour());
        let is_hit = seen.iter().rev().nth(1) == seen.last();
        act(bench.play("300"), seen.len(), is_hit, hits);
        hits += usize::from(is_hit);
        if bench.says("0 left") {
            bench.play("2000");
        }
    }
    bench.stored()[0].rows[0].outcome.measures.clone()
}

#[test]
fn pausing_on_every_colour_earns_nothing() {
    let measures = measures(|bench, _, is_hit, hits| match hits {
        0 if is_hit => _ = bench.play("a"),
        0 => {}
        _ => _ = bench.play("menu a"),
    });
    assert_eq!(measures["hits"], 1);
    assert!(measures["percent"].as_u64().unwrap() < 50, "{measures}");
}

#[test]
fn a_pause_costs_nothing_wherever_it_falls_and_its_colours_are_made_up() {
    for paused in 1..=21 {
        // The player forgets all that came before the pause.
        let measures = measures(|bench, number, is_hit, _| {
            if number == paused {
                bench.play("menu 60000 a");
            } else if is_hit && number != paused + 1 {
                bench.play("a");
            }
        });
        assert_eq!(measures["percent"], 100, "paused on colour {paused}");
        let trials = measures["trials"].as_array().unwrap();
        assert_eq!(trials.iter().filter(|trial| trial["excused"] == false).count(), 21);
    }
}

#[test]
fn a_pause_takes_back_no_false_alarm() {
    let measures = measures(|bench, number, _, _| {
        if number == 1 {
            bench.play("a menu a");
        }
    });
    assert_eq!(measures["false_alarms"], 1);
}

#[test]
fn a_level_chosen_by_hand_never_replaces_the_players_own() {
    let mut bench = Bench::playing(1, "nback mode=solo");
    assert_eq!([round(&mut bench, 1, true), round(&mut bench, 2, true)], [2, 3]);
    for (level, is_awake) in [(1, true), (4, true), (3, false), (3, false), (3, false)] {
        bench.start(&format!("nback mode=solo level={level}"));
        round(&mut bench, level, is_awake);
        bench.start("nback mode=solo");
        assert_eq!(bench.status()["level"], 3, "after a round at level {level}");
    }
}

#[test]
fn a_round_leaves_alone_the_levels_that_were_reached_on_another_console_meanwhile() {
    for (game, part) in [("nback mode=solo", ""), ("today", "a")] {
        let mut bench = Bench::playing(1, game);
        let elsewhere =
            serde_json::json!({ "level": 6, "poor_rounds": 0, "dual": { "level": 4, "poor_rounds": 1 } });
        bench.remember("nback", elsewhere.clone());
        bench.play(part).play("a 60000");
        assert_eq!(bench.stored()[0].game, "nback");
        assert_eq!(bench.station.environment.store.profile("Ada").memos["nback"], elsewhere, "{game}");
    }
}

#[test]
fn a_trials_onset_counts_from_the_start_of_the_round_without_pauses() {
    let measures = measures(|bench, number, _, _| {
        if number == 2 {
            bench.play("menu 60000 a");
        }
    });
    let onsets = [0, 1, 2].map(|trial| measures["trials"][trial]["onset_ms"].clone());
    assert_eq!(onsets, [2600.0, 4600.0, 6600.0]);
}
