//! Medals, hats, the one message of a last screen, and news of a lost record.

use super::classroom::{pin, set_lock};
use super::pictures::check;
use super::progress::finish;
use super::*;
use crate::look::HATS;
use crate::scene::View;
use crate::scene::view::ResultOutcome;

/// Plays Simon as far as this score, from its first screen.
fn score(bench: &mut Bench, rounds: usize) -> &mut Bench {
    bench.play("a");
    for _ in 0..rounds {
        bench.pass_round();
    }
    bench.fail_round();
    bench.play("1500")
}

fn is_celebrating(bench: &Bench) -> bool {
    let View::Result(view) = &bench.scene().view else { panic!("{:?} is no last screen", bench.text()) };
    view.glitter.is_some() || matches!(view.outcome, ResultOutcome::Score { is_record: true, .. })
}

#[test]
fn an_ending_has_a_loss_or_good_news_but_never_both_and_then_the_next_goal() {
    let mut bench = Bench::playing(1, "simon");
    for (rounds, headline, goal) in [
        (1, "Try again", "Bronze at 4"),
        (2, "New record!", "Bronze at 4"),
        (4, "Bronze medal!", "Silver at 7"),
        (4, "Try again", "Silver at 7"),
    ] {
        score(&mut bench, rounds);
        let is_loss = headline == "Try again";
        assert!(bench.says(headline) && bench.says(goal), "{:?}", bench.text());
        assert_eq!([bench.says("Wrong pad"), is_celebrating(&bench)], [is_loss, !is_loss], "{rounds}");
    }
}

#[test]
fn a_win_names_its_medal_too() {
    let mut bench = Bench::playing(1, "simon");
    bench.play("a");
    for _ in 0..10 {
        bench.pass_round();
    }
    assert!(bench.play("1500").says("You win!") && bench.says("Gold and a hat!"), "{:?}", bench.text());
}

#[test]
fn a_guest_who_wants_an_animal_is_asked_for_a_name_and_then_chooses_it() {
    let mut bench = Bench::at_home(&["Ada"]);
    assert_eq!(bench.play("[My animal] a [Ada] a").text()[0], "Ada");
    assert_eq!(bench.play("b").text(), ["My animal", "Ada"]);
}

#[test]
fn a_party_asks_how_many_play_before_it_asks_who() {
    let mut bench = Bench::at_home(&["Ada", "Ben", "Cy"]);
    assert!(bench.play("[Party] a a").says("> Players: 2"), "{:?}", bench.text());
    assert!(bench.play("[Players: 3] a [Ada] a [Ben] a").says("Player 3"), "{:?}", bench.text());
}

#[test]
fn stored_results_count_towards_medals_which_unlock_hats_that_last() {
    let mut bench = Bench::at_home(&["Ada"]);
    let hats = |bench: &mut Bench| {
        bench.play("menu [Players] a [Ada] a [Animal] a [Hat]");
        let seen = (0..=HATS.len()).map(|_| bench.play("right").text()[3].to_owned());
        seen.collect::<std::collections::BTreeSet<_>>().len() - 1
    };
    assert_eq!(hats(&mut bench), 0);
    finish(&mut bench, "Ada", "simon", "standard", 7);
    assert_eq!(hats(&mut bench), 1);
    finish(&mut bench, "Ada", "span", "forward", 4);
    assert_eq!(hats(&mut bench), 2);
    check("animal", bench.play("[Animal: Owl] [Colour: Mint] [Hat: Bow]"));
    check("medals", bench.play("a"));
    assert_eq!(bench.text()[..3], ["Medals: 3", "> Simon Silver", "Span Bronze"]);

    let mut bench = bench.restarted();
    bench.play("2000 [Players] a [Ada] a [Animal] a");
    assert_eq!(bench.text()[1..4], ["> Animal: Owl", "Colour: Mint", "Hat: Bow"]);
}

#[test]
fn with_a_pin_the_room_shows_no_medal_hat_or_news_unless_leaderboards_are_shown() {
    for leaderboards in [false, true] {
        let mut bench = with_adas_record_beaten();
        set_lock(&mut bench, pin(leaderboards));
        assert_eq!(bench.says("Ben beat your record"), leaderboards);
        assert_eq!(bench.scene().style.hides_hats, !leaderboards);
        finish(&mut bench, "Ada", "simon", "standard", 4);
        bench.start("simon");
        assert_eq!(score(&mut bench, 0).says("Silver at 7"), leaderboards, "{:?}", bench.text());
    }
}

/// The home page, with Ada as the first player.
fn with_adas_record_beaten() -> Bench {
    let mut bench = Bench::at_home(&["Ada", "Ben"]);
    finish(&mut bench, "Ada", "simon", "standard", 1);
    score(bench.play("a [Other player] a [Ben] a"), 2);
    assert!(!bench.play("menu").text().concat().contains("beat"), "it is no news to Ben");
    bench.play("[Players] a [Ada] a a");
    bench
}

#[test]
fn whoever_loses_a_record_is_told_until_they_open_something() {
    let mut bench = with_adas_record_beaten().restarted();
    assert!(bench.play("2000").says("Ben beat your record"), "{:?}", bench.text());
    assert!(!bench.play("a menu").says("Ben beat your record"));
}

#[test]
fn two_presses_play_as_whoever_played_last_or_ask_and_a_class_is_always_asked() {
    let mut bench = Bench::at_home(&["Ada", "Ben"]);
    assert!(bench.play("a a").says("Who plays?"));
    bench.play("[Ben] a menu [Leave] a [MemoryBlink] a a");
    score(&mut bench, 0);
    assert_eq!(bench.stored()[0].rows[0].player.name.as_str(), "Ben");
    bench.station.environment.store.enrol("Ada");
    assert!(bench.play("menu a a").says("Who plays?"), "{:?}", bench.text());
}

#[test]
fn the_menus_begin_with_what_can_be_played_here() {
    let mut room = Bench::at_home(&["Ada"]);
    room.play("[MindZone] a a [Ada] a");
    assert_eq!(room.status()["floor"], 1);
    assert!(room.play("menu [Leave] a [N-back] a [Options] a").says("> Mode: Duel"));
    assert!(room.play("menu [Party] a [Options] a").says("Mode: Quick"), "{:?}", room.text());

    let mut own = super::classroom::own_console(Default::default());
    assert!(own.play("[N-back] a [Options] a").says("> Mode: Solo"));
}
