//! Every screen that any test reaches is also drawn in every language, by both painters.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::*;
use crate::colour::Canvas;
use crate::painters::{paint_colour, paint_mono};
use crate::scene::View;
use crate::scene::view::{Icon, NoticeView};
use crate::style::{Controller, Style};
use crate::text::{Language, literal, text};

thread_local! {
    /// The words of each screen that this test has checked, with every digit as a 0.
    static CHECKED: RefCell<BTreeSet<String>> = RefCell::default();
}

/// The OLED's picture of the scene. Panics if anything is clipped, or if a message is missing.
pub fn paint_and_check(scene: &Scene) -> Screen {
    let screen = on_oled(scene, scene.style);
    let words =
        screen.words().collect::<Vec<_>>().join("|").replace(|letter: char| letter.is_ascii_digit(), "0");
    if CHECKED.with_borrow_mut(|checked| checked.insert(words)) {
        let mut canvas = Canvas::default();
        // A keyboard's prompts are the widest, except for a remote's OK.
        let languages = Language::all().chain([Language::LENGTHENED]);
        let styles = languages.map(|language| (language, Controller::Keyboard));
        for (language, controller) in styles.chain([(Language::LENGTHENED, Controller::TvRemote)]) {
            let style = Style { language, controller, ..scene.style };
            let screen = on_oled(scene, style);
            paint_colour(&mut canvas, &scene.view, style, scene.glow);
            assert!(!canvas.is_clipped, "clipped in colour: {:?}", screen.words().collect::<Vec<_>>());
        }
    }
    screen
}

pub fn on_oled(scene: &Scene, style: Style) -> Screen {
    let mut screen = Screen::with_words();
    paint_mono(&mut screen, &scene.view, style);
    assert!(!screen.is_clipped, "clipped on the OLED: {:?}", screen.words().collect::<Vec<_>>());
    screen
}

/// Drivers and the SD image's scripts send these, so no other test reaches most of them.
#[test]
fn what_devices_and_the_image_say_fits_a_notice_in_every_language() {
    const SECTIONS: [&str; 4] = ["Bluetooth", "Emotiv headsets", "Bulletins of", "Mistakes in"];
    let sections = Language::ENGLISH
        .source()
        .split("\n## ")
        .filter(|section| SECTIONS.iter().any(|title| section.starts_with(title)));
    let messages: Vec<_> = sections.flat_map(str::lines).filter_map(|line| line.split_once(" = ")).collect();
    assert!(messages.len() > 80);
    for (id, _) in messages.into_iter().filter(|(_, words)| !words.contains('$')) {
        let view = View::Notice(NoticeView::new(Icon::Warning, text("devices"), text(id), &[]));
        for language in Language::all() {
            on_oled(
                &Scene { view: view.clone(), ..Scene::default() },
                Style { language, ..Style::default() },
            );
        }
    }
}

#[test]
fn what_is_said_of_lsl_streams_fits_a_notice_in_every_language() {
    let streams = || literal("Muse-41D2 (00:55:da:b0:41:d2) EEG, obci_eeg1");
    for body in [
        text("lsl-other-names").with("name", literal("Crown")).with("streams", streams()),
        text("lsl-several").with("streams", streams()),
        text("lsl-chosen-away"),
        text("lsl-wrong-rate").with("real", literal(125)).with("stated", literal(1000)),
        text("calibration-too-small"),
    ] {
        let view = View::Notice(NoticeView::new(Icon::Headset, text("connecting"), body, &[]));
        for language in Language::all() {
            on_oled(
                &Scene { view: view.clone(), ..Scene::default() },
                Style { language, ..Style::default() },
            );
        }
    }
}
