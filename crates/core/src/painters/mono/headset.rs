//! Fitting and calibrating a headset.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Circle;
use mindcade_mind::{Contact, Electrode, Mind};

use super::super::common::{contact, electrode_offset};
use crate::font::Font;
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::scene::view::{CalibrationView, FitView};
use crate::sprite::Sprite;
use crate::text::{Text, text};

/// The two kinds of block look alike, so that what is learnt is not the look of the screen.
pub fn calibration(screen: &mut Screen, view: &CalibrationView) {
    let (block, blocks) = (view.progress.block, view.progress.blocks);
    screen.heading(&view.title);
    screen.write(&view.task, Pen::new(Font::Title, 21).centred());
    screen.write(&view.advice, Pen::new(Font::Small, 41).centred());
    if !view.progress.is_rest() {
        screen.progress_bar(55, block, blocks);
        screen.say(text("calibration-block").with("block", block + 1).with("blocks", blocks));
    }
}

pub fn fit(screen: &mut Screen, view: &FitView) {
    screen.write(Text::from(&view.player), Pen::new(Font::Body, 0).between(8, WIDTH - 8).centred());
    screen.stamp(Sprite::LEFT, 0, 1, Ink::On);
    screen.stamp(Sprite::RIGHT, WIDTH - 4, 1, Ink::On);
    paint_head(screen, &view.electrodes);
    for (row, fact) in (0..).zip(&view.facts) {
        screen.write(fact, Pen::new(Font::Small, 14 + 9 * row).between(52, WIDTH));
    }
    if let Some((mind, strength)) = view.mind {
        screen.card(area(52, 43, 76, 8), false);
        screen.fill(area(54, 45, 72 * i32::from(strength.min(100)) / 100, 4), Ink::On);
        screen.say(text(if mind == Mind::Attention { "mind-attention" } else { "mind-neutral" }));
    }
    match &view.problem {
        Some(problem) if view.hints.is_empty() => screen.write(problem, Pen::new(Font::Small, 56).centred()),
        _ => screen.hints(&view.hints),
    }
}

/// A solid electrode is good, a ring is fair, and a cross is bad.
fn paint_head(screen: &mut Screen, electrodes: &[Electrode]) {
    const CENTRE: Point = Point::new(23, 34);
    const RADIUS: i32 = 17;
    screen.outline(Circle::with_center(CENTRE, 2 * RADIUS as u32 + 1), 1);
    screen.stamp(Sprite(&["..#..", ".#.#.", "#...#"]), CENTRE.x - 2, CENTRE.y - RADIUS - 3, Ink::On);
    let size = if electrodes.len() > 6 { 5 } else { 9 };
    for (place, electrode) in electrodes.iter().enumerate() {
        let at = CENTRE + Point::from(electrode_offset(place, electrodes.len(), RADIUS.into()));
        screen.fill(Circle::with_center(at, size + 2), Ink::Off);
        match electrode.contact {
            Contact::Good => screen.fill(Circle::with_center(at, size), Ink::On),
            Contact::Fair => screen.outline(Circle::with_center(at, size), 1),
            Contact::Bad(_) => {
                let reach = size as i32 / 2 - i32::from(size > 5);
                for (x, y) in (-reach..=reach).flat_map(|d| [(d, d), (d, -d)]) {
                    screen.set(at.x + x, at.y + y, Ink::On);
                }
            }
        }
        screen.say(contact(electrode));
    }
}
