//! A toddler has the console. `Bench` itself fails on anything clipped or on a deadline in the past.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::scene::View;
use crate::scene::view::Tile;

fn tile_count() -> usize {
    let bench = Bench::at_home(&[]);
    let View::Home(home) = &bench.scene().view else { panic!("the console is not on its home page") };
    Tile::all(home.games, home.can_pair).len()
}

/// Mostly A and the pads, because only those lead deeper.
fn step() -> impl Strategy<Value = &'static str> {
    prop_oneof![
        8 => Just("a"),
        10 => prop::sample::select(&["up", "down", "left", "right"][..]),
        2 => prop::sample::select(&["b", "b", "menu"][..]),
        3 => prop::sample::select(&["30", "400", "400", "3000", "3000", "9000"][..]),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn home_is_never_far_away(has_screen in prop::bool::weighted(0.85), tile in 0..tile_count(), steps in prop::collection::vec(step(), 0..150)) {
        let store = FakeStore::with_players(&["Al", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "李さくら 🎉"]);
        let mut bench = Bench::with_store(store, 1, has_screen);
        bench.play("2000").play(&"right ".repeat(tile)).play(&steps.join(" "));
        let is_home = |bench: &Bench| bench.scene().digits.to_string() == "PLAY";
        for _ in 0..3 {
            if !is_home(&bench) {
                bench.play(if bench.phase() == "paused" && has_screen { "menu menu [Leave] a" } else { "menu" });
            }
        }
        prop_assert!(is_home(&bench), "{:?}", bench.text());
    }
}
