//! The Corsi block test, played by what is on the screen.

use serde_json::Value;

use super::pictures::check;
use super::*;

fn said_number(bench: &Bench, opening: &str) -> Option<usize> {
    bench.text().into_iter().find_map(|line| line.strip_prefix(opening)?.parse().ok())
}

/// Each block that lights up, and when.
fn watch(bench: &mut Bench) -> Vec<(usize, u64)> {
    let mut seen = Vec::new();
    bench.play("1000");
    while bench.phase() == "showing" {
        bench.wait_until(|bench| said_number(bench, "Block ").is_some());
        seen.push((said_number(bench, "Block ").unwrap(), bench.now));
        bench.wait_until(|bench| said_number(bench, "Block ").is_none());
    }
    seen
}

/// Watches a path and taps it, or its reverse. Returns its length.
pub fn tap_path(bench: &mut Bench, is_reversed: impl FnOnce(usize) -> bool) -> usize {
    let mut path = watch(bench);
    assert!(path.windows(2).all(|pair| pair[1].1 - pair[0].1 == 1000));
    if is_reversed(path.len()) {
        path.reverse();
    }
    for &(block, _) in &path {
        bench.play("500").send(Input::Control(BROWSER, Control::Choose(block)));
    }
    path.len()
}

fn measures(bench: &Bench) -> &Value {
    &bench.stored()[0].rows[0].outcome.measures
}

#[test]
fn the_span_and_the_total_follow_the_tries() {
    // A letter for each try, the practice first: `x` is right.
    for (direction, tries, lengths, span, total) in [
        ("forward", "xxxxxx..x..", "22233445566", 5, 30),
        ("backward", ".xxx..", "222233", 2, 4),
        ("forward", ".....", "22222", 0, 0),
        ("backward", "xxxxxxxxxxxxxxxxx", "22233445566778899", 9, 144),
    ] {
        let mut bench = Bench::playing(1, &format!("span direction={direction}"));
        bench.play("a");
        let played = tries
            .chars()
            .map(|mark| tap_path(&mut bench, |_| (mark == 'x') == (direction == "backward")).to_string());
        assert_eq!(played.collect::<String>(), lengths);
        assert_eq!(
            (bench.phase().as_str(), bench.score(), bench.stored()[0].mode.as_str()),
            ("over", span, direction)
        );
        assert_eq!(measures(&bench)["total_score"], total);
        let kept = measures(&bench)["trials"].as_array().unwrap().iter();
        assert_eq!(
            kept.map(|trial| if trial["correct"] == true { 'x' } else { '.' }).collect::<String>(),
            tries
        );
        if span == 5 {
            check("span-result", &bench);
        }
    }
}

#[test]
fn the_pads_point_and_a_chooses() {
    let mut bench = Bench::playing(1, "span");
    check("span-ready", bench.play("4400"));
    bench.play("a");
    let mut random = fastrand::Rng::with_seed(1);
    while bench.score() < 4 {
        for (block, _) in watch(&mut bench) {
            while said_number(&bench, "> ") != Some(block) {
                bench.tap(random.choice(Pad::ALL).unwrap().button());
            }
            bench.play("300 a a");
        }
        assert!(bench.says("Yes!"), "a bounce on the same block is no second choice");
    }
    check("span", bench.play("2100"));
    watch(&mut bench);
    check("span-pointing", bench.play("a 300 left"));
}

#[test]
fn a_tap_while_watching_is_ignored_and_a_pause_brings_another_path() {
    let mut bench = Bench::playing(1, "span");
    bench.play("a");
    for _ in 0..7 {
        tap_path(&mut bench, |_| false);
    }
    let mut first_blocks = std::collections::BTreeSet::new();
    for _ in 0..6 {
        bench.play("2100").send(Input::Control(BROWSER, Control::Choose(0)));
        first_blocks.extend(said_number(&bench, "Block "));
        bench.play("menu 60000 a");
    }
    assert!(first_blocks.len() > 2);
    assert_eq!((tap_path(&mut bench, |_| false), bench.score()), (5, 5));
}
