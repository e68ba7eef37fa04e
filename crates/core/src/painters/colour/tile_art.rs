//! The pictures of the tiles that are not games, and the logo. Games draw their own.

use crate::colour::{Area, Canvas, Colour, Hue};
use crate::controls::Pad;
use crate::games::Medal;
use crate::look::Look;
use crate::records::Name;
use crate::sprite::Sprite;

/// The four pads in their diamond, each of this radius.
pub fn logo(canvas: &mut Canvas, x: i32, y: i32, radius: i32) {
    let reach = radius * 3 / 2 + 1;
    for (pad, (across, down)) in Pad::ALL.into_iter().zip([(0, -1), (1, 0), (-1, 0), (0, 1)]) {
        canvas.ball(x + across * reach, y + down * reach, radius, Hue::of_pad(pad, canvas.style.palette), 9);
    }
}

pub fn gamepad(canvas: &mut Canvas) {
    let parts = [Area::new(3, 20, 16, 28), Area::new(41, 20, 16, 28), Area::new(6, 15, 48, 24)];
    for (grown, down, colour) in [
        (-1, 0, Colour::OUTLINE),
        (-1, 2, Colour::OUTLINE),
        (0, 2, Hue::Grey.at(9)),
        (0, 0, Hue::Grey.at(13)),
    ] {
        for part in parts {
            canvas.rounded(part.inset(grown).moved(0, down), 8, colour);
        }
    }
    canvas.fill(Area::around(16, 27, 13, 5), Hue::Night.at(4));
    canvas.fill(Area::around(16, 27, 5, 13), Hue::Night.at(4));
    canvas.fill(Area::around(30, 23, 5, 2), Hue::Night.at(7));
    logo(canvas, 44, 27, 2);
}

pub fn players(canvas: &mut Canvas) {
    for (name, hue, place) in
        [("a", Hue::Cyan, (17, 22)), ("c", Hue::Yellow, (43, 22)), ("e", Hue::Orange, (30, 40))]
    {
        canvas.avatar(&Name::trusted(name), hue, place, 2);
    }
}

pub fn trophy(canvas: &mut Canvas) {
    for x in [13, 47] {
        canvas.map(Area::around(x, 20, 19, 19), |across, down, old| {
            match ((across - x).pow(2) + (down - 20).pow(2)).isqrt() {
                4 | 8 => Colour::OUTLINE,
                5..8 => Hue::Yellow.at(8),
                _ => old,
            }
        });
    }
    canvas.card(Area::new(27, 34, 7, 14), 1, Hue::Yellow, 8);
    canvas.within(Area::new(0, 8, 60, 32), |canvas| {
        canvas.card(Area::new(14, -20, 33, 50), 15, Hue::Yellow, 10)
    });
    canvas.card(Area::new(12, 5, 37, 5), 2, Hue::Yellow, 11);
    canvas.stamp(Sprite::STAR, 31, 22, 2, Hue::Orange.at(9));
    canvas.card(Area::new(17, 47, 27, 9), 2, Hue::Brown, 7);
}

pub fn sliders(canvas: &mut Canvas) {
    for (y, knob, hue) in [(14, 20, Hue::Green), (30, 42, Hue::Yellow), (46, 28, Hue::Pink)] {
        canvas.bar(Area::new(7, y - 2, 46, 5), (knob as usize - 7, 46), hue);
        canvas.ball(knob, y, 5, Hue::Grey, 12);
    }
}

pub fn phone(canvas: &mut Canvas) {
    canvas.card(Area::new(14, 3, 33, 54), 5, Hue::Grey, 12);
    canvas.rounded(Area::new(17, 8, 27, 40), 2, Hue::Night.at(3));
    canvas.fill(Area::around(30, 51, 7, 2), Hue::Grey.at(7));
    logo(canvas, 30, 28, 4);
}

/// An animal in a hat, beside a medal.
pub fn animal(canvas: &mut Canvas) {
    let name = Name::trusted("a");
    let look = Look { hat: Some(2), ..name.look() };
    canvas.avatar(&name.with_look(Some(look)), Hue::Orange, (26, 36), 2);
    paint_medal(canvas, Some(Medal::Gold), 47, 44, 8);
}

/// A medal, or with `None` the shadow of one.
pub fn paint_medal(canvas: &mut Canvas, medal: Option<Medal>, x: i32, y: i32, radius: i32) {
    let (hue, shade) = match medal {
        Some(Medal::Bronze) => (Hue::Brown, 11),
        Some(Medal::Silver) => (Hue::Grey, 12),
        Some(Medal::Gold) => (Hue::Yellow, 10),
        None => (Hue::Night, 5),
    };
    canvas.ball(x, y, radius, hue, shade);
    canvas.stamp(Sprite::STAR, x, y, 1, hue.at(shade - 4));
}
