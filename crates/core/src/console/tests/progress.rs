//! The top five, a player's trend, and the PIN.

use super::pictures::check;
use super::*;
use crate::records::{Change, Outcome, Pin, PinLock, PlayerResult, StoreEvent};

pub fn finish(bench: &mut Bench, player: &str, game: &'static str, mode: &str, score: i64) {
    let outcome = Outcome { score, won: score > 0, measures: Default::default(), memo: None };
    let rows = vec![PlayerResult {
        player: Name::trusted(player).into(),
        source: "sim",
        is_wireless: false,
        outcome,
    }];
    let game = FinishedGame {
        ticket: 0,
        game,
        mode: mode.into(),
        options: Options::default(),
        duration: millis(1),
        rows,
        replay: None,
    };
    bench.station.environment.store.apply(Change::Finish(game));
    bench.play("1");
}

pub fn with_pin() -> Bench {
    let mut bench = Bench::at_home(&["Ada"]);
    let sealed = "2091".parse::<Pin>().unwrap().sealed("salt");
    bench.send(Input::Store(StoreEvent::PinLock(PinLock { sealed, shows_leaderboards: false })));
    bench
}

pub const RIGHT_PIN: &str = "up up a a down a up a";

#[test]
fn five_leaders_show_at_once_and_ties_share_a_place() {
    let players = ["Ada", "Ben", "Cy", "Dee", "Maximiliana Featherstonehaugh-Smythe", "Flo"];
    let mut bench = Bench::at_home(&players);
    for (player, score) in players.into_iter().zip([9, 14, 9, 7, 12, 3]) {
        finish(&mut bench, player, "simon", "standard", score);
    }
    check("top-five", bench.play("[High scores] a"));
    assert_eq!(bench.text()[3..], ["3. Ada 9", "3. Cy 9", "5. Dee 7"]);
    assert_eq!(bench.play("down").text()[1..], ["6. Flo 3"]);
}

#[test]
fn a_trend_charts_the_latest_twenty() {
    let mut bench = Bench::at_home(&["Ada"]);
    check("no-trend", bench.play("[Players] a [Ada] a [Trend] a"));
    for game in 0..30 {
        finish(&mut bench, "Ada", "simon", "standard", 3 + game / 3 + game * 7 % 4);
    }
    for lead in [4, 4, -4, 4, -4, -4] {
        finish(&mut bench, "Ada", "nback", "duel", lead);
    }
    check("trend", &bench);
    assert_eq!(bench.text(), ["Simon standard", "Last 15, best 15", "Rising"]);
    check("duel-trend", bench.play("right"));
    assert!(bench.says("Falling"));
}

#[test]
fn the_pin_guards_the_settings_and_deleting_every_time() {
    let mut bench = with_pin();
    check("pin", bench.play("[Settings] a up up a a down"));
    assert!(bench.play("a a").says("Wrong PIN"));
    assert!(bench.play(RIGHT_PIN).says("> Sound: On"));
    assert!(bench.play("b a").says("Enter the PIN"));
    assert!(bench.play("b [Players] a [Ada] a [Delete] a right a right a").says("Wrong PIN"));
    assert_eq!(bench.console().state.players.stored().profiles().len(), 1);
    bench.play(RIGHT_PIN).play("[Delete] a");
    assert!(bench.console().state.players.stored().profiles().len() == 0);
    assert!(bench.says("Players"));
}

#[test]
fn the_pin_guards_adding_and_renaming_wherever_they_are_offered() {
    for path in [
        "[Players] a [Ada] a [Rename] a",
        "[Players] a [New player] a",
        "[Simon] a [Options] a a [New player] a",
    ] {
        let mut bench = with_pin();
        assert!(bench.play(path).says("Enter the PIN"), "{path}: {:?}", bench.text());
        assert!(!bench.play(RIGHT_PIN).says("PIN"), "{path}");
    }
}

#[test]
fn after_five_wrong_pins_there_is_one_try_a_minute() {
    let mut bench = with_pin();
    bench.play("[Settings] a").play(&"a a a a ".repeat(5));
    assert!(
        bench.play("b a 59000").play(RIGHT_PIN).says("Wait a minute"),
        "leaving the page forgives nothing"
    );
    assert!(bench.play("1000 a a a a").play(RIGHT_PIN).says("Wait a minute"));
    assert!(bench.play("60000").play(RIGHT_PIN).says("> Sound: On"));
}
