use super::*;

/// Plays one round at `level`, pressing on the hits or not at all, and returns the next level.
fn round(bench: &mut Bench, level: usize, is_awake: bool) -> u64 {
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
    bench.status().more["next_level"].as_u64().unwrap()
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
