//! Playing on the colour picture: taps, typing, names in their own letters, flashing and timing.

use super::pictures::check_colour;
use super::*;
use crate::colour::{Action, Canvas, PALETTE};
use crate::console::{Display, settings};
use crate::controls::{Mind, Reading};
use crate::painters::paint_colour;
use crate::records::{Preference, StoreEvent};
use crate::style::Style;
use crate::text::Language;

const GAMEPAD: Origin = Origin { number: 1, source: Source::Gamepad(Reach::Wired) };
const NAME_ENTRY: &str = "[Simon] a [Options] a a [New player] a";

fn painted(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::default();
    paint_colour(&mut canvas, &scene.view, scene.style, scene.glow);
    canvas
}

fn set(bench: &mut Bench, json: &str) {
    let settings =
        Preference::Options { owner: settings::KEY.into(), options: serde_json::from_str(json).unwrap() };
    bench.send(Input::Store(StoreEvent::Preferences([settings].into_iter().collect())));
}

/// As a keyboard does, on which some letters are buttons too.
fn type_in(bench: &mut Bench, letters: &str) {
    for letter in letters.chars() {
        let button = [('a', Button::A), (' ', Button::A), ('l', Button::B), ('m', Button::Menu)];
        let button =
            button.into_iter().find(|&(key, _)| key == letter.to_ascii_lowercase()).map(|(_, button)| button);
        bench.send(Input::Control(BROWSER, Control::Letter(letter, button)));
        if let Some(button) = button {
            bench.send(up(button, BROWSER));
        }
    }
}

#[test]
fn letters_type_a_name_and_are_buttons_everywhere_else() {
    let mut bench = Bench::at_home(&[]);
    type_in(&mut bench, "axa");
    bench.play("[New player] a");
    type_in(&mut bench, "Sarah Malmöx");
    bench.play("b a");
    assert_eq!(bench.station.environment.store.profile("Sarah Malmö").name.to_string(), "Sarah Malmö");
}

#[test]
fn a_tap_chooses_its_item_and_one_from_an_earlier_screen_does_nothing() {
    let mut bench = Bench::at_home(&[]);
    let rules = painted(bench.play("a").scene()).spots()[3].action;
    assert_eq!(rules, Action::Choose(3));
    bench.send(Input::Control(BROWSER, Control::Choose(usize::MAX)));
    assert!(bench.says("> Play"), "{:?}", bench.text());
    bench.send(Input::Control(BROWSER, Control::Choose(3)));
    assert!(bench.says("Rules") && !bench.says("High scores"), "{:?}", bench.text());
}

#[test]
fn any_tap_is_safe_on_any_screen() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bench = Bench::at_home(&["Ada"]);
        for _ in 0..150 {
            let index = [random.usize(..4), random.usize(..50), usize::MAX][random.usize(..3)];
            bench.send(Input::Control(BROWSER, Control::Choose(index)));
            bench.play(["a", "right", "left", "b", "700", "menu", "10", "10"][random.usize(..8)]);
            assert_eq!(bench.scene().glow, crate::scene::Glow::Full);
        }
    }
}

#[test]
fn the_screens_that_only_the_big_picture_has() {
    let mut bench = Bench::at_home(&["Αλέξανδρος", "Людмила", "王小明", "김민준"]);
    check_colour("scripts", bench.play("[Simon] a [Options] a a [Людмила]").scene());
    for (name, game, script) in [
        ("duel-set-up", "nback", "a 2500"),
        ("duel-won", "nback", ""),
        ("solo-ready", "nback mode=solo", "2700"),
        ("memory-blink-ready", "memory-blink mode=G1011", "3300"),
        ("star-guard", "brainstation mode=star-guard", "3000 a 200"),
    ] {
        let mut bench = Bench::playing(1, game);
        bench.play(script);
        if name == "duel-won" {
            bench.play("a a b a b");
            while bench.phase() != "over" {
                bench.next_colour();
                bench.play("100 b 1500");
            }
        }
        check_colour(name, bench.scene());
    }
    let mut bench = Bench::at_home(&[]);
    check_colour("mindzone-demo", bench.play("[MindZone] a 2600").scene());
    set(&mut bench, r#"{"palette":"colour-blind","language":"de"}"#);
    bench.start("simon");
    bench.send(down(Button::A, GAMEPAD)).play("1050");
    check_colour("colour-blind", bench.scene());
    check_colour("gamepad", bench.send(down(Button::Menu, GAMEPAD)).scene());
    check_colour("asleep", bench.play("400000").scene());
    check_colour("boot", Bench::new(1, true).scene());
}

#[test]
fn the_language_setting_outranks_the_config_and_a_browser() {
    let [german, french, spanish] = ["de", "fr", "es"].map(Language::find);
    let mut bench = Bench::at_home(&[]);
    assert_eq!(Some(bench.scene().language_for(french)), french);
    bench.send(Input::Configure(ConsoleConfig { language: german, ..ConsoleConfig::room(false) }));
    assert_eq!(Some(bench.scene().language_for(french)), german);
    set(&mut bench, r#"{"language":"es"}"#);
    assert_eq!(Some(bench.scene().language_for(french)), spanish);
    assert!(bench.play(NAME_ENTRY).says("Escribe un nombre"));
}

#[test]
fn a_reaction_counts_from_the_display_that_its_player_faces() {
    for (origin, expected) in [(Origin::GPIO, 395), (GAMEPAD, 370), (BROWSER, 320)] {
        let mut bench = Bench::playing(1, "nback mode=solo");
        bench.play("a");
        while bench.stored().is_empty() {
            bench.wait_until(|bench| bench.scene().lights.centre == Rgb::OFF || !bench.stored().is_empty());
            bench.wait_until(|bench| bench.scene().lights.centre != Rgb::OFF || !bench.stored().is_empty());
            bench.play("5").send(Input::CentreShown(Display::Leds));
            bench.play("25").send(Input::CentreShown(Display::Tv));
            bench.play("50").send(Input::CentreShown(Display::Browser(BROWSER)));
            bench.play("320").send(down(Button::A, origin)).send(up(Button::A, origin));
        }
        let measures = &bench.stored()[0].rows[0].outcome.measures;
        assert_eq!(measures["reaction_ms"][0].as_f64(), Some(expected.into()), "{origin:?}");
    }
}

/// Relative luminance, as WCAG defines it.
fn luminances() -> [f32; 256] {
    let linear = |level: u8| ((f32::from(level) / 255.0 + 0.055) / 1.055).powf(2.4);
    PALETTE.map(|[red, green, blue]| 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue))
}

/// The largest share of the picture that flashes more than three times within one second. A flash is a
/// rise and a fall of a tenth of full luminance each.
fn flashing_share(scenes: &[(u64, Scene)], style: Style) -> f32 {
    const SAMPLED: usize = 7;
    let luminances = luminances();
    let mut canvas = Canvas::default();
    let count = canvas.pixels().len().div_ceil(SAMPLED);
    // Each pixel's last peak or trough, whether it was rising to that, and when it turned.
    let mut pixels = vec![(0.0, false, Vec::new()); count];
    let mut worst = 0;
    for (at, scene) in scenes {
        paint_colour(&mut canvas, &scene.view, style, scene.glow);
        let mut flashing = 0;
        for ((extreme, is_rising, turns), colour) in
            pixels.iter_mut().zip(canvas.pixels().iter().step_by(SAMPLED))
        {
            let change: f32 = luminances[usize::from(colour.0)] - *extreme;
            if (change > 0.0) == *is_rising {
                *extreme += change;
            } else if change.abs() >= 0.1 {
                *extreme += change;
                *is_rising = !*is_rising;
                turns.push(*at);
            }
            turns.retain(|turn| turn + 1000 > *at);
            flashing += usize::from(turns.len() > 6);
        }
        worst = worst.max(flashing);
    }
    worst as f32 / count as f32
}

#[test]
fn with_gentle_flashing_no_large_area_flashes_more_than_three_times_a_second() {
    let mashing = |button: &str| format!("{button} 120 ").repeat(30);
    let share = |is_gentle: bool, game: &str| {
        let mut bench = Bench::at_home(&[]);
        set(&mut bench, if is_gentle { r#"{"flashing":"gentle"}"# } else { "{}" });
        bench.start(game);
        let since = bench.scenes().len();
        match game.split(' ').next().unwrap() {
            "simon" | "memory-blink" => {
                bench.play("a");
                for _ in 0..6 {
                    for pad in pads(&bench.watch()) {
                        bench.play("200").tap(pad.button());
                    }
                }
                bench.fail_round();
                bench.play("4000");
            }
            "nback" if game.contains("dual") => drop(bench.play("a 3000").play(&mashing("a b"))),
            "span" => drop(bench.play("a 4000").play(&mashing("a left a right"))),
            "nback" => drop(bench.play("a a b a b 3000").play(&mashing("a b"))),
            "mindzone" => {
                bench.play("15000");
                for mind in [Mind::Attention, Mind::Neutral].repeat(8) {
                    bench.send(Input::Mind(Reading::new(mind, 50, false))).play("a 250");
                }
            }
            _ => drop(bench.play(&mashing("a up"))),
        }
        flashing_share(&bench.scenes()[since..], bench.scene().style)
    };
    for game in [
        "simon mode=classic",
        "memory-blink",
        "nback",
        "nback mode=dual",
        "span",
        "mindzone",
        "brainstation mode=star-guard",
    ] {
        // Broadcast guidance calls a quarter of the screen large.
        assert!(share(true, game) < 0.1, "{game}");
    }

    let strobe = [Bench::playing(1, "brainstation").scene().clone(), Scene::default()];
    let strobe: Vec<_> = (0..10).map(|step| (100 * step, strobe[step as usize % 2].clone())).collect();
    assert!(flashing_share(&strobe, Style::default()) > 0.5, "the measure notices flashing");
}
