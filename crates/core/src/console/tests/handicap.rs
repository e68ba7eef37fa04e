//! The duel with a handicap.

use super::pictures::check;
use super::*;
use crate::records::{History, PastRound};

/// Two bots that never err, each at their level and with their reaction. Returns whether the first won.
fn duel(bench: &mut Bench, levels: [usize; 2], reactions: [u64; 2]) -> bool {
    bench.play("a b 2000");
    let mut seen = Vec::new();
    while bench.phase() != "over" {
        seen.push(bench.next_colour());
        let onset = bench.now;
        let mut seats = [0, 1];
        seats.sort_by_key(|&seat| reactions[seat]);
        for seat in seats.into_iter().filter(|&seat| seen.iter().rev().nth(levels[seat]) == seen.last()) {
            bench.wait(onset + reactions[seat] - bench.now);
            bench.tap([Button::A, Button::B][seat]);
        }
        bench.wait(onset + 1900 - bench.now);
    }
    let has_first_won = bench.score() > 0;
    bench.wait_until(|bench| bench.phase() == "accept");
    has_first_won
}

#[test]
fn with_a_head_start_bots_of_500_and_700_ms_each_win_at_least_a_third() {
    for (levels, head_start, fair) in [([2, 2], -200, true), ([3, 1], -200, true), ([2, 2], 0, false)] {
        let [level, level2] = levels;
        let mut bench = Bench::playing(
            1,
            &format!("nback mode=handicap level={level} level2={level2} head_start={head_start}"),
        );
        let wins = (0..90).filter(|_| duel(&mut bench, levels, [500, 700])).count();
        assert!(if fair { (30..=60).contains(&wins) } else { wins == 90 }, "{wins} at {levels:?}");
        let game = &bench.stored()[0];
        let measures = &game.rows[1].outcome.measures;
        assert_eq!(game.mode, "handicap");
        assert_eq!([&measures["level"], &measures["head_start_ms"]], [level2 as i64, -head_start]);
        assert_eq!(measures["reaction_ms"][0], 700.0, "a reaction is stored as it was");
    }
}

#[test]
fn the_menus_suggest_each_players_level_and_a_head_start_from_their_past() {
    let history = |name: &str, reactions: &[(&str, f64)]| {
        let round = |&(mode, time): &(&str, f64)| PastRound {
            day: None,
            game: "nback".into(),
            mode: mode.into(),
            level: 1,
            reactions_ms: vec![time; 15],
        };
        History {
            player: Name::trusted(name),
            today: None,
            days: Default::default(),
            rounds: reactions.iter().map(round).collect(),
        }
    };
    let mut store = FakeStore::with_players(&["Ada", "Ben"]);
    store.histories = vec![
        history("Ada", &[("duel", 490.0)]),
        history("Ben", &[("solo", 1200.0), ("duel", 700.0), ("solo", 700.0), ("dual", 1500.0)]),
    ];
    let mut bench = Bench::with_store(store, 1, true);
    bench.start("nback mode=solo level=2");
    super::solo::round(&mut bench, 2, true);
    bench.play("menu [N-back] a [Options] a [Mode: Handicap] a [Ada] a [Ben] a [Head start]");
    check("handicap-set-up", &bench);
    assert_eq!(
        bench.text()[1..5],
        ["Ada: 3-back", "Ben: 1-back", "> Head start: 200 ms", "Suggested for Ben"]
    );
    assert!(bench.play("right").says("For Ben") && bench.says("> Head start: 225 ms"));
    assert!(bench.play("a").says("3/1-back: ready?"));
    check("handicap", bench.play("a b 2700"));
}
