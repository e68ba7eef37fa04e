//! Fitting and calibrating a headset.

use mindcade_mind::{Contact, Mind};

use super::super::common::electrode_offset;
use crate::colour::{Area, Canvas, Colour, Hue, Pen, WIDTH};
use crate::controls::Button;
use crate::font::Font;
use crate::scene::view::{CalibrationView, FitView};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, text};

/// The two kinds of block look alike, and nothing moves, so that what is learnt is not the look of the screen.
pub fn calibration(canvas: &mut Canvas, view: &CalibrationView) {
    canvas.page(&view.title, Hue::Night);
    canvas.write(&view.task, Pen::new(Font::Large, 80));
    canvas.write(&view.advice, Pen::new(Font::Title, 118).colour(Colour::FAINT));
    if !view.progress.is_rest() {
        canvas.bar(
            Area::around(WIDTH / 2, 146, 200, 5),
            (view.progress.block, view.progress.blocks),
            Hue::Cyan,
        );
    }
    canvas.hints(&[Hint(Button::B, text("cancel"))]);
}

pub fn fit(canvas: &mut Canvas, view: &FitView) {
    canvas.page(Text::from(&view.player), Hue::Cyan);
    canvas.arrow(Button::Left, 14, 16);
    canvas.arrow(Button::Right, WIDTH - 14, 16);
    paint_head(canvas, view, 78, 96);
    let beside = |middle| Pen::new(Font::Title, middle).between(150, WIDTH - 8).flush_left();
    for (row, fact) in (0..).zip(&view.facts) {
        canvas.write(fact, beside(52 + 18 * row));
    }
    if let Some((mind, strength)) = view.mind {
        let (state, hue) =
            if mind == Mind::Attention { ("attention", Hue::Cyan) } else { ("neutral", Hue::Grey) };
        canvas.write(text(state), beside(114).colour(hue.at(12)));
        canvas.bar(Area::new(150, 124, 150, 8), (strength.into(), 100), hue);
    }
    if let Some(problem) = &view.problem {
        canvas.write(problem, Pen::new(Font::Title, 149).colour(Colour::GOLD));
    }
    canvas.hints(&[&view.hints[..], &[Hint(Button::B, text("back"))]].concat());
}

/// Paints the head from above, nose at the top. A tick is good, a dash is fair, and a cross is bad. A grey
/// electrode is not in use.
fn paint_head(canvas: &mut Canvas, FitView { electrodes, left_out, .. }: &FitView, x: i32, y: i32) {
    const RADIUS: i32 = 42;
    canvas.taper(x, (y - RADIUS - 10, y - RADIUS + 2), (1, 9), Hue::Bone.at(9));
    canvas.ball(x, y, RADIUS, Hue::Bone, 8);
    for (place, electrode) in electrodes.iter().enumerate() {
        let (across, down) = electrode_offset(place, electrodes.len(), RADIUS.into());
        let (hue, sign) = match electrode.contact {
            Contact::Good => (Hue::Green, Sprite::TICK),
            Contact::Fair => (Hue::Yellow, Sprite(&["#######", "#######"])),
            Contact::Bad(_) => (Hue::Red, Sprite::CROSS),
        };
        let hue = if left_out.get(place) == Some(&true) { Hue::Grey } else { hue };
        canvas.ball(x + across, y + down, if electrodes.len() > 6 { 6 } else { 9 }, hue, 9);
        canvas.stamp(sign, x + across, y + down, 1, Colour::OUTLINE);
    }
}
