//! Consoles of few parts: plain LEDs, a character LCD, only four buttons. Learning the wiring is here too.

use super::*;
use crate::access::Principal;
use crate::console::{Capabilities, Parts, ScriptCommand, ScriptError, Shortfall, WiringPrompt};
use crate::lcd;
use crate::painters::LcdPages;
use crate::text::{Language, text};

const PLAIN: Parts =
    Parts { lacks_button_a: false, lacks_centre: true, has_plain_pads: true, has_plain_score: true };

/// A console with wired buttons and no screen, after its boot test.
fn wired(parts: Parts) -> Bench {
    let mut bench = Bench::new(1, false);
    let capabilities = Capabilities { parts, ..ConsoleConfig::room(true).capabilities };
    bench.send(Input::Configure(ConsoleConfig { capabilities, ..ConsoleConfig::default() })).wait(2000);
    bench
}

fn with_lcd(parts: Parts) -> Bench {
    let mut bench = wired(parts);
    bench.send(Input::Lcd(true));
    bench
}

/// All that each row of the LCD shows in turn.
fn lcd_rows(bench: &Bench) -> [String; 2] {
    match LcdPages::of(&bench.scene().view, bench.scene().style) {
        LcdPages::Words(rows) => rows.map(|pieces| pieces.join("|")),
        LcdPages::Picture(_) => panic!("a picture"),
    }
}

fn lit_pads(bench: &Bench) -> [bool; 4] {
    bench.scene().lights.pads.map(Rgb::is_lit)
}

#[test]
fn a_mode_that_the_parts_cannot_show_fairly_says_why() {
    for (game, has_picture, expected) in [
        ("simon", false, None),
        ("memory-blink mode=G1111", false, None),
        ("memory-blink mode=G1110", false, Some(Shortfall::OneColour)),
        ("memory-blink mode=G1110", true, Some(Shortfall::OneColour)),
        ("nback mode=solo", false, Some(Shortfall::Centre)),
        ("nback mode=solo", true, None),
        ("nback mode=dual", false, Some(Shortfall::Picture)),
        ("brainstation", false, None),
        ("mindzone", false, Some(Shortfall::Picture)),
        ("mindzone", true, None),
    ] {
        let mut bench = with_lcd(PLAIN);
        if has_picture {
            bench.send(Input::ScreenAdded);
        }
        bench.start(game);
        assert_eq!(bench.console().game().is_none(), expected.is_some(), "{game}");
        if let Some(shortfall) = expected {
            assert!(bench.says(&shortfall.text().to_string()), "{game}");
            assert_eq!(lcd_rows(&bench)[0], "Cannot play that");
        }
    }
}

#[test]
fn a_script_is_told_why_and_the_screen_is_left_alone() {
    let mut bench = with_lcd(PLAIN);
    let game_type = BUILT_IN_GAMES.find("nback").unwrap();
    let launch = Launch::new(game_type, Options::default(), Default::default()).into();
    bench.send(Input::Script(Principal::Owner, ScriptCommand::Start { launch, brings_cartridge: false }));
    assert_eq!(bench.station.environment.script_reply, Some(Err(ScriptError::Shortfall(Shortfall::Centre))));
    assert!(bench.says("Simon"));
}

#[test]
fn with_no_screen_the_toggles_are_lit_and_one_colour_is_refused_as_play_begins() {
    let mut bench = wired(PLAIN);
    assert_eq!(lit_pads(&bench), [false; 4]);
    assert_eq!(lit_pads(bench.play("red")), [true; 4]);
    assert_eq!(lit_pads(bench.play("blue")), [true, true, true, false]);
    assert_eq!(bench.play("a").phase(), "none");
    assert_eq!(bench.scene().digits.to_string().trim(), "no");
    assert!(bench.scene().note.pitch.0 > 0);
    assert_eq!(bench.play("3000 red a").phase(), "showing");
}

#[test]
fn on_plain_pads_only_the_flashes_are_lit_and_gentle_ones_for_as_long() {
    for settings in ["", "[Settings] a [Flashing: Gentle] menu"] {
        let mut bench = Bench::at_home(&[]);
        bench.play(settings).start("simon");
        assert_eq!(lit_pads(&bench), [false; 4]);
        let since = bench.play("a").now + 1;
        (0..4).for_each(|_| drop(bench.pass_round()));
        let plain = bench.flashes(since, |scene| {
            Pad::ALL.into_iter().find(|&pad| scene.lights.pads[pad as usize].is_lit())
        });
        assert!(plain.len() >= 10);
        assert_eq!(plain, bench.flashes(since, lit_pad));
    }
}

#[test]
fn a_miss_does_not_light_plain_score_lights_as_a_hit_does() {
    for (has_plain_score, expected) in [(false, "..##.."), (true, "......")] {
        let mut bench = with_lcd(Parts { has_plain_score, ..Parts::default() });
        bench.start("nback mode=solo level=1");
        bench.play("a").wait_until(|bench| bench.phase() == "playing");
        let mut previous = bench.next_colour();
        while std::mem::replace(&mut previous, bench.next_colour()) == previous {}
        assert_eq!(lcd_rows(bench.play("300 a")), ["Solo 1-back", "No"]);
        assert_eq!(score_lights(bench.scene()), expected);
    }
}

#[test]
fn with_only_pads_nothing_waits_for_a_button_that_is_not_there() {
    let mut bench = wired(Parts { lacks_button_a: true, ..Parts::default() });
    assert_eq!(bench.play_from(Origin::GPIO, "yellow").phase(), "setup");
    assert_eq!(bench.play_from(Origin::GPIO, "green").phase(), "showing");
    // A browser can pause the game and then go.
    bench.play_from(BROWSER, "menu 1000").play_from(Origin::GPIO, "red");
    assert_eq!(bench.console().game().unwrap().0.about.name, "memory-blink");
    assert_eq!(bench.phase(), "showing");
}

#[test]
fn the_lcd_has_the_menus_words() {
    let mut bench = with_lcd(Parts::default());
    for (script, expected) in [
        ("", ["<    Simon     >", "Guest"]),
        ("a", ["Simon", "> Play"]),
        ("[Options] a", ["Mode", "<   Standard   >"]),
        ("right", ["Mode", "<    Retry     >"]),
        (
            "menu [Devices] a down a",
            ["Learn the|wiring?|You will press|each button in|turn", "<      No      >"],
        ),
        ("right", ["Learn the|wiring?|You will press|each button in|turn", "<     Yes      >"]),
    ] {
        assert_eq!(lcd_rows(bench.play(script)), expected);
    }
}

#[test]
fn what_must_be_read_at_a_glance_fits_one_row_in_every_language() {
    for language in Language::all() {
        for id in ["lcd-see-screen", "lcd-start", "lcd-duel-level", "lcd-duel-both", "watch", "your-turn"] {
            assert_eq!(lcd::wrap(&text(id).in_language(language)).len(), 1, "{id} in {}", language.code());
        }
    }
}

#[test]
fn the_wiring_is_learnt_only_while_its_page_is_open() {
    let mut bench = with_lcd(Parts::default());
    bench.play("[Devices] a [Learn the wiring] a a");
    assert_eq!(bench.station.environment.wiring_switches, [false; 0], "the question starts on No");
    bench.play("a right a");
    let counted = |id| {
        text(id)
            .with("number", 12_u8)
            .with("count", 16_u8)
            .with("buttons", 7_u8)
            .with("lights", 4_u8)
            .with("colour", text("pad-yellow"))
    };
    let press = text("wiring-press").with("button", counted("wiring-player"));
    for (title, bodies) in [
        (
            press,
            &["wiring-button-body", "wiring-save-body", "wiring-no-button-body", "wiring-no-light-body"][..],
        ),
        (counted("wiring-light"), &["wiring-light-body", "wiring-light-body-or-menu"]),
        (text("wiring-saved"), &["wiring-saved-body"]),
        (
            text("wiring-not-saved"),
            &["wiring-unconfirmed", "wiring-no-buttons", "wiring-failed", "wiring-lent"],
        ),
    ] {
        for &body in bodies {
            bench.send(Input::Wiring(WiringPrompt {
                title: title.clone(),
                body: counted(body),
                is_last: false,
            }));
            assert!(bench.play("a").says(&counted(body).to_string()));
        }
    }
    assert_eq!(bench.station.environment.wiring_switches, [true]);
    let saved = WiringPrompt { title: text("wiring-saved"), body: text("wiring-saved-body"), is_last: true };
    assert!(bench.send(Input::Wiring(saved)).play("green").says("Devices"));
    assert_eq!(bench.station.environment.wiring_switches, [true, false]);
    assert!(!Bench::at_home(&[]).play("[Devices] a").text().concat().contains("wiring"));
}
