//! Gamepads and phones at play.

use super::*;
use crate::controls::{Control, Key, Origin, Remote, Sticks};

const WIRED: Origin = Origin { number: 1, source: Source::Gamepad(Reach::Wired) };
const WIRELESS: Origin = Origin { number: 2, source: Source::Gamepad(Reach::Wireless) };
const PHONE: Origin = Origin { number: 3, source: Source::Phone };
const BOTTOM: Key = Key::Face(Pad::Blue);
const RIGHT: Key = Key::Face(Pad::Red);

impl Bench {
    fn control(&mut self, controller: Origin, control: Control) -> &mut Self {
        self.input(self.now, Input::Control(controller, control));
        self
    }

    fn key(&mut self, controller: Origin, key: Key) -> &mut Self {
        self.control(controller, Control::Down(key)).control(controller, Control::Up(key))
    }

    fn sources(&self) -> Vec<(&str, bool)> {
        self.stored().last().unwrap().rows.iter().map(|row| (row.source, row.is_wireless)).collect()
    }
}

#[test]
fn face_buttons_are_the_pads_only_while_a_memory_game_is_played() {
    for game in ["simon", "memory-blink"] {
        let mut bench = Bench::playing(3, game);
        bench.key(WIRELESS, BOTTOM);
        for _ in 0..8 {
            for pad in pads(&bench.watch()) {
                bench.play("300").key(WIRELESS, Key::Face(pad));
            }
        }
        assert_eq!(bench.score(), 8);
        assert_eq!(bench.key(WIRELESS, Key::Plain(Button::Menu)).phase(), "paused");
        assert_eq!(bench.key(WIRELESS, RIGHT).phase(), "showing");
        let first = bench.watch()[0].what;
        bench.key(WIRELESS, Key::Face(if first == Pad::Red { Pad::Green } else { Pad::Red }));
        assert_eq!(bench.sources(), [("gamepad", true)]);
        assert_eq!(bench.play("200").key(WIRELESS, BOTTOM).phase(), "lost", "a late answer starts nothing");
        assert_eq!(bench.play("3000").key(WIRELESS, BOTTOM).phase(), "showing");
    }
}

#[test]
fn each_controller_takes_a_seat_and_keeps_it_across_a_drop() {
    let mut bench = Bench::playing(1, "nback");
    bench.key(WIRED, RIGHT).key(WIRED, BOTTOM).key(WIRELESS, BOTTOM).key(WIRED, BOTTOM);
    assert_eq!(bench.key(PHONE, Key::Plain(Button::B)).phase(), "accept", "there is no third seat");
    assert_eq!(bench.key(WIRELESS, BOTTOM).phase(), "countdown");
    assert_eq!(bench.control(PHONE, Control::Gone).phase(), "countdown");
    for _ in 0..2 {
        assert!(bench.control(WIRELESS, Control::Gone).says("Controller lost"));
        bench.play("60000").key(WIRELESS, BOTTOM);
    }

    // Player 2 presses at every colour, and so loses.
    while bench.phase() != "over" {
        bench.key(WIRELESS, BOTTOM).wait(500);
    }
    assert!(bench.score() > 0);
    assert_eq!(bench.sources(), [("gamepad", false), ("gamepad", true)]);
}

#[test]
fn a_lone_controller_takes_the_seat_that_the_panel_has_not() {
    let mut bench = Bench::playing(1, "nback");
    assert_eq!(bench.play("a a").key(WIRED, BOTTOM).phase(), "accept");
}

#[test]
fn a_dropped_controller_lets_go_of_its_buttons_and_sticks() {
    let mut bench = Bench::at_home(&[]);
    bench.control(WIRELESS, Control::Down(Key::Lean(Pad::Red))).control(WIRELESS, Control::Gone);
    assert!(bench.play("3000").says("MemoryBlink"));

    let position = |bench: &Bench| bench.status()["position"].clone();
    bench.start("mindzone");
    let start = position(&bench);
    assert_eq!(position(bench.control(WIRED, Control::Down(Key::Lean(Pad::Green))).play("200")), start);
    bench.control(WIRELESS, Control::Sticks(Sticks { forward: 1.0, ..Sticks::default() })).wait(200);
    assert_eq!(bench.control(WIRED, Control::Gone).phase(), "playing", "it had done nothing");
    assert_eq!(bench.control(WIRELESS, Control::Gone).phase(), "paused");
    let stopped = position(&bench);
    assert!(stopped != start);
    assert!(position(bench.play("a 500")) == stopped);
}

#[test]
fn the_remote_ends_and_restarts_a_cartridge_and_no_other_game() {
    let mut bench = Bench::playing(1, "brainstation");
    assert_eq!(bench.play("500").control(PHONE, Control::Remote(Remote::End)).phase(), "over");
    assert_eq!(bench.status()["cells"][6], 1);
    assert_eq!(bench.control(PHONE, Control::Remote(Remote::Restart)).phase(), "playing");
    assert_eq!(bench.stored().len(), 1);
    bench.start("simon");
    assert_eq!(bench.play("a").control(PHONE, Control::Remote(Remote::End)).phase(), "showing");
}

#[test]
fn a_game_that_is_played_with_the_tvs_remote_pauses_when_the_tv_shows_something_else() {
    let remote = Origin { number: 0, source: Source::TvRemote };
    let mut bench = Bench::playing(1, "memory-blink");
    assert_eq!(bench.key(remote, Key::Plain(Button::A)).phase(), "showing");
    assert_eq!(bench.control(remote, Control::Gone).play("60000").phase(), "paused");
}

const WATCHER: Origin = Origin { number: 2, ..BROWSER };

#[test]
fn every_game_pauses_when_the_browser_that_plays_it_goes_and_stores_nothing() {
    for game in ["simon mode=classic", "memory-blink", "nback mode=solo", "brainstation", "mindzone"] {
        let mut bench = Bench::playing(1, game);
        bench.send(Input::ScreenAdded).send(Input::ScreenAdded).key(BROWSER, Key::Plain(Button::A));
        assert_ne!(bench.control(WATCHER, Control::Gone).phase(), "paused", "{game}");
        assert_eq!(bench.control(BROWSER, Control::Gone).play("600000").phase(), "paused", "{game}");
        assert!(bench.stored().is_empty(), "{game}");
    }
}

#[test]
fn a_browser_that_only_watches_pauses_a_game_that_cannot_be_played_without_it() {
    for (has_buttons, game, pauses) in
        [(false, "simon", true), (true, "simon", false), (true, "mindzone", true)]
    {
        let mut bench = Bench::new(1, !has_buttons);
        bench.send(Input::ScreenAdded).start(game);
        assert_eq!(bench.play("a").control(WATCHER, Control::Gone).phase() == "paused", pauses, "{game}");
    }
}

#[test]
fn reading_the_rules_before_the_start_leaves_the_start_screen() {
    let mut bench = Bench::playing(1, "simon");
    assert_eq!(bench.send(Input::ScreenAdded).control(BROWSER, Control::Gone).phase(), "ready");
}
