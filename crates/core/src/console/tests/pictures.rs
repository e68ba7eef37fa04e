//! Every kind of screen, held to a picture in `pictures/`. After a deliberate change, run the tests
//! with `REDRAW=1` and look at the difference.

use super::*;
use crate::colour::{Canvas, HEIGHT, PALETTE, WIDTH};
use crate::console::JoinInfo;
use crate::painters::paint_colour;
use crate::records::{StoreEvent, StoreProblem};

pub fn check(name: &str, bench: &Bench) {
    check_colour(name, bench.scene());
    check_oled(name, bench);
}

#[allow(clippy::disallowed_methods, reason = "the pictures are files")]
pub fn check_colour(name: &str, scene: &Scene) {
    let mut canvas = Canvas::default();
    paint_colour(&mut canvas, &scene.view, scene.style, scene.glow);
    let drawn: Vec<u8> = canvas.pixels().iter().map(|colour| colour.0).collect();
    let file = format!("{}/src/console/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"));
    // Only a picture that differs is redrawn, since another build may compress it otherwise.
    if std::env::var_os("REDRAW").is_some() && !is_held(&file, &drawn) {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.write_header().unwrap().write_image_data(&drawn).unwrap();
        std::fs::write(&file, bytes).unwrap();
    }
    assert!(is_held(&file, &drawn), "{name}.png is no longer what is drawn");
}

#[allow(clippy::disallowed_methods, reason = "the pictures are files")]
fn is_held(file: &str, drawn: &[u8]) -> bool {
    let Ok(bytes) = std::fs::read(file) else { return false };
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut held = vec![0; drawn.len()];
    reader.next_frame(&mut held).unwrap();
    held == drawn && reader.info().palette.as_deref() == Some(PALETTE.as_flattened())
}

/// Two rows of pixels to a line, so that a picture has its true proportions in an editor.
#[allow(clippy::disallowed_methods, reason = "the pictures are files")]
fn check_oled(name: &str, bench: &Bench) {
    let screen = bench.screen();
    let block = |x, y| {
        [' ', '▀', '▄', '█'][usize::from(screen.is_lit(x, y)) + 2 * usize::from(screen.is_lit(x, y + 1))]
    };
    let line = |y| (0..128).map(move |x| block(x, y)).chain("|\n".chars());
    let drawn: String = (0..64).step_by(2).flat_map(line).collect();
    let file = format!("{}/src/console/tests/pictures/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(&file, &drawn).unwrap();
    }
    assert!(std::fs::read_to_string(&file).unwrap() == drawn, "{name} now looks like this:\n{drawn}");
}

#[test]
fn the_menus() {
    for (name, script) in [
        ("home", ""),
        ("game", "a"),
        ("rules", "[Simon] a [Rules] a"),
        ("modes", "[MemoryBlink] a [Options] a down right"),
        ("who-plays", "a a down"),
        ("name-entry", "[Simon] a a [New player] a a right a"),
        ("delete", "[Players] a down a [Delete] a"),
        ("settings", "[Settings] a"),
        ("browser", "[Browser] a"),
    ] {
        let mut bench =
            Bench::at_home(&["Łucja Müller-Doğan", "Maximiliana Featherstonehaugh-Smythe", "さくら"]);
        bench.send(Input::JoinInfo(JoinInfo {
            address: "mindcade.local:8642".into(),
            numeric: Some("192.168.178.114:8642".into()),
            code: Some("804213".into()),
            hotspot: None,
        }));
        check(name, bench.play(script));
    }
}

#[test]
fn the_games() {
    for (name, game, script) in [
        ("simon-ready", "simon", ""),
        ("simon", "simon", "a 1050"),
        ("paused", "simon", "a menu"),
        ("memory-blink", "memory-blink", "a 1600"),
        ("duel-accept", "nback", "a a b a"),
        ("duel", "nback", "a a b a b 2700 a 100"),
        ("solo", "nback mode=solo", "a 9000"),
    ] {
        check(name, Bench::playing(1, game).play(script));
    }
    let mut bench = Bench::playing(1, "simon");
    bench.play("a").pass_round();
    bench.fail_round();
    check("new-record", &bench);
    check("high-scores", bench.play("menu left left left a"));
}

#[test]
fn the_images_scripts_speak_in_the_menus_and_wait_for_a_game() {
    use crate::text::{literal, text};
    let mut bench = Bench::playing(1, "simon");

    bench.send(Input::Bulletin {
        title: text("update-undone"),
        text: text("update-undone-body").with("version", literal("0.1.0+20270101.1200")),
    });
    bench.send(Input::Banner(Some(text("update-restarting"))));
    assert!(bench.play("a menu 1000").activity().is_busy);
    check("bulletin", bench.play("[Leave] a"));
    check("banner", bench.play("a"));
    assert!(!bench.activity().is_busy);
    bench.start("simon");
    assert!(!bench.play("300000").activity().is_busy, "one left until the screen blanks is given up");
}

#[test]
fn every_notice_fits_and_any_press_dismisses_it() {
    let troubles =
        [StoreProblem::Other, StoreProblem::ReadOnly, StoreProblem::TooNew, StoreProblem::DiskFull]
            .map(Some)
            .map(StoreEvent::Problem);
    use crate::records::RecoverySource::{Copy, Nothing, Rebuilt};
    let recoveries = [Rebuilt, Copy, Nothing].map(StoreEvent::Recovered);
    for event in troubles.into_iter().chain(recoveries).chain([StoreEvent::ScoresInBackup]) {
        let mut bench = Bench::at_home(&[]);
        bench.send(Input::Store(event.clone()));
        assert!(bench.play("1").says("OK"));
        assert!((0..128).all(|x| !bench.screen().is_lit(x, 55)), "{event:?} runs into the hint");
        if event == StoreEvent::Problem(Some(StoreProblem::DiskFull)) {
            check("disk-full", &bench);
        }
        assert!(bench.play("b").says("Simon"));
    }
}
