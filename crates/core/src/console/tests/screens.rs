//! An input counts only for the screen that its player saw. Whole games over a bad link are played in the
//! daemon's `web::play` tests.

use super::*;
use crate::console::{PageAction, Report, Sight, Stamp};
use crate::scene::{SceneTag, View};

const GAMEPAD: Origin = Origin { number: 7, source: Source::Gamepad(Reach::Wired) };

/// A page that shows one scene from the moment that it is made.
#[derive(Clone, Copy)]
struct FrozenPage {
    tag: SceneTag,
    since: u64,
}

impl FrozenPage {
    fn of(bench: &Bench) -> Self {
        Self { tag: bench.scene().tag, since: bench.now }
    }

    fn report(self, bench: &Bench, action: Option<PageAction>) -> Report {
        let shown_for = millis(bench.now - self.since);
        let sight = Sight {
            screen: self.tag.screen,
            screen_shown_for: shown_for,
            scene: self.tag.number,
            scene_shown_for: shown_for,
        };
        Report { origin: BROWSER, sight: Some(sight), stamp: None, action }
    }

    fn act(self, bench: &mut Bench, action: PageAction) {
        bench.send(Input::Report(self.report(bench, Some(action))));
    }

    fn tap(self, bench: &mut Bench, button: Button) {
        self.act(bench, PageAction::Control(Control::press(button)));
        self.act(bench, PageAction::Control(Control::release(button)));
    }

    fn choose(self, bench: &mut Bench, index: usize) {
        self.act(bench, PageAction::Control(Control::Choose(index)));
    }
}

/// Lets time pass with a page that keeps up.
fn watch_until(bench: &mut Bench, phase: &str) {
    let mut page = FrozenPage::of(bench);
    while bench.phase() != phase {
        assert!(bench.now < 60_000, "stuck on {:?}", bench.text());
        bench.wait(10);
        if page.tag != bench.scene().tag {
            page = FrozenPage::of(bench);
        }
        bench.send(Input::Report(page.report(bench, None)));
    }
}

fn started_from_a_page(game: &str) -> Bench {
    let mut bench = Bench::playing(1, game);
    FrozenPage::of(&bench).tap(&mut bench, Button::A);
    bench
}

#[test]
fn a_tap_that_was_meant_for_a_block_does_not_leave_the_game() {
    let mut bench = started_from_a_page("span");
    watch_until(&mut bench, "answering");
    let stalled = FrozenPage::of(&bench);
    assert!(bench.play("2500").says("Paused: no link"));
    stalled.choose(&mut bench, 1);
    assert_eq!(bench.phase(), "paused");

    let recovered = FrozenPage::of(&bench);
    recovered.choose(bench.play("250"), 1);
    assert_eq!(bench.phase(), "paused", "nor does one that was under way as the menu appeared");
    recovered.choose(bench.play("500"), 0);
    assert_eq!(bench.phase(), "showing");
}

#[test]
fn a_time_out_waits_until_the_page_has_shown_all_of_it() {
    let mut bench = started_from_a_page("simon mode=classic");
    watch_until(&mut bench, "answering");
    assert_eq!(bench.play("9000").phase(), "paused");
    assert!(bench.stored().is_empty());

    let paused = FrozenPage::of(&bench);
    paused.tap(bench.play("700"), Button::A);
    watch_until(&mut bench, "answering");
    let asked = bench.now;
    watch_until(&mut bench, "lost");
    assert!(bench.says("Out of time"));
    assert!((3000..=3100).contains(&(bench.now - asked)));
}

#[test]
fn a_duel_waits_for_a_page_that_is_away_unless_the_console_stands_in() {
    let rival = Origin { number: 2, ..BROWSER };
    let rival_presses = |bench: &mut Bench, button: Button| {
        for control in [Control::press(button), Control::release(button)] {
            let report = FrozenPage::of(bench).report(bench, Some(PageAction::Control(control)));
            bench.send(Input::Report(Report { origin: rival, ..report }));
        }
    };
    let tap_slowly = |bench: &mut Bench| FrozenPage::of(bench).tap(bench.play("700"), Button::A);
    let mut bench = started_from_a_page("nback mode=handicap");
    rival_presses(&mut bench, Button::B);
    bench.send(Input::LinkLost(rival)).send(Input::Control(rival, Control::Gone));
    tap_slowly(&mut bench);
    assert!(bench.says("Paused: player away"), "{:?}", bench.text());

    // A page that has come back is waited for again, though it has pressed nothing since.
    let report = FrozenPage::of(&bench).report(&bench, None);
    bench.send(Input::Report(Report { origin: rival, ..report }));
    tap_slowly(&mut bench);
    assert_eq!(bench.phase(), "countdown");
    watch_until(&mut bench, "paused");
    tap_slowly(&mut bench);
    assert_eq!(bench.phase(), "paused");
    assert_eq!(bench.play_from(GAMEPAD, "a").phase(), "countdown");
}

#[test]
fn keys_may_be_typed_ahead_but_impatience_and_taps_lead_nowhere() {
    let second_press = |after: u64, is_tap: bool| {
        let mut bench = Bench::at_home(&["Ada"]);
        let home = FrozenPage::of(&bench);
        home.tap(&mut bench, Button::A);
        let page = bench.scene().tag.screen;
        bench.wait(after);
        if is_tap {
            home.choose(&mut bench, 0);
        } else {
            home.tap(&mut bench, Button::A);
        }
        bench.scene().tag.screen != page
    };
    assert!(second_press(80, false));
    assert!(!second_press(80, true));
    assert!(!second_press(1500, false));
}

#[test]
fn a_press_that_was_stamped_in_one_game_does_not_start_the_next() {
    let mut bench = started_from_a_page("nback mode=solo");
    watch_until(&mut bench, "playing");
    let page = FrozenPage::of(&bench);
    let stamp = page.tag.onset.map(|onset| Stamp { onset, after: millis(100) });
    let press = page.report(&bench, Some(PageAction::Control(Control::press(Button::A))));
    bench.play("250").start("simon");
    assert_eq!(bench.send(Input::Report(Report { stamp, ..press })).phase(), "ready");
}

#[test]
fn fingers_that_go_on_after_any_game_do_not_skip_its_result() {
    for game in ["simon mode=classic", "memory-blink"] {
        let mut bench = Bench::playing(1, game);
        bench.play_from(GAMEPAD, "a").wait_until(|bench| bench.phase() == "lost");
        assert_eq!(bench.play_from(GAMEPAD, "250 a b").phase(), "lost");
        assert_eq!(bench.play_from(GAMEPAD, "500 a").phase(), "showing");
    }
}

#[test]
fn a_group_in_which_nobody_pressed_has_no_winner_and_no_hasty_rematch() {
    for mode in ["knockout", "add"] {
        let mut bench = Bench::playing(1, &format!("simon mode={mode} players=3"));
        bench.play("a").wait_until(|bench| !bench.stored().is_empty());
        assert!(bench.says("Nobody played"));
        assert!(bench.stored()[0].rows.iter().all(|row| !row.outcome.won));
        assert_eq!(bench.play("250 a b").phase(), "lost");
        assert_eq!(bench.play("750 a").phase(), "showing");
    }
}

#[test]
fn a_tap_that_wakes_the_screen_is_not_played() {
    let mut bench = Bench::playing(1, "span");
    bench.play("a 400000").send(Input::Control(BROWSER, Control::Choose(0)));
    assert!(matches!(bench.scene().view, View::Game(_)));
    bench.send(Input::Control(BROWSER, Control::Choose(1)));
    assert_eq!(bench.phase(), "answering", "the path of two has had only one block");
}

#[test]
fn the_name_box_is_taken_whole_whatever_was_lost_before() {
    let mut bench = Bench::at_home(&[]);
    bench.play("[Players] a [New player] a");
    for typed in ["A", "An", "Anna"] {
        FrozenPage::of(&bench).act(&mut bench, PageAction::Name(typed.into()));
    }
    assert!(bench.play("a").text().iter().any(|line| line.contains("Anna")));
    assert!(bench.console().state.players.named(&Name::trusted("Anna")).is_some());
}
