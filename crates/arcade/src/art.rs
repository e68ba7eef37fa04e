//! The own pictures of Arcade, the quick games and the challenge.

use mindcade_core::arcade::{Phrase, Shape};
use mindcade_core::colour::{Area, Canvas, Colour, DEMO_HEIGHT, DEMO_WIDTH, HEIGHT, Hue, WIDTH};
use mindcade_core::controls::Pad;
use mindcade_core::games::ART_SIZE;
use mindcade_core::mono::{Ink, Screen};

use crate::world::World;

pub const HUE: Hue = Hue::Lime;
pub const QUICK_HUE: Hue = Hue::Cyan;
pub const CHALLENGE_HUE: Hue = Hue::Red;

pub fn tile(canvas: &mut Canvas) {
    canvas.card(Area::new(11, 3, 38, 54), 3, Hue::Violet, 7);
    canvas.fill(Area::new(15, 6, 30, 5), Colour::GOLD);
    canvas.rounded(Area::new(15, 14, 30, 22), 2, Hue::Night.at(1));
    for (x, y) in [(19, 29), (23, 29), (27, 29), (27, 25), (27, 21), (31, 21)] {
        canvas.fill(Area::new(x, y, 3, 3), HUE.at(10));
    }
    canvas.fill(Area::new(38, 21, 3, 3), Hue::Red.at(10));
    canvas.card(Area::new(7, 40, 46, 10), 2, Hue::Violet, 10);
    canvas.fill(Area::new(17, 38, 2, 7), Hue::Grey.at(4));
    canvas.ball(18, 37, 3, Hue::Red, 9);
    canvas.ball(34, 44, 2, Hue::Yellow, 10);
    canvas.ball(42, 44, 2, Hue::Blue, 10);
}

pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    for (x, y, width, height) in [(2, 22, 28, 9), (10, 9, 2, 13), (7, 3, 8, 6), (8, 2, 6, 8), (19, 19, 7, 2)]
    {
        screen.light(Area::new(left + x, top + y, width, height));
    }
    screen.set(left + 9, top + 4, Ink::Off);
}

/// A bolt of lightning among the four pads.
pub fn quick_tile(canvas: &mut Canvas) {
    for (x, y, hue) in [(30, 9, Hue::Green), (51, 30, Hue::Red), (9, 30, Hue::Yellow), (30, 51, Hue::Blue)] {
        canvas.ball(x, y, 8, hue, 10);
    }
    for (down, colour) in [(2, Colour::OUTLINE), (0, Colour::WHITE)] {
        canvas.triangle([(38, 12 + down), (19, 33 + down), (32, 33 + down)], colour);
        canvas.triangle([(28, 26 + down), (41, 26 + down), (22, 47 + down)], colour);
    }
}

pub fn quick_icon(screen: &mut Screen, left: i32, top: i32) {
    for row in 0..17 {
        screen.light(Area::new(left + 20 - row, top + row, 2 + row * 2 / 3, 1));
        screen.light(Area::new(left + 10 + row - row * 2 / 3, top + 31 - row, 2 + row * 2 / 3, 1));
    }
}

/// A flag on a peak.
pub fn challenge_tile(canvas: &mut Canvas) {
    canvas.triangle([(28, 24), (3, 56), (56, 56)], Hue::Indigo.at(6));
    canvas.triangle([(28, 24), (20, 35), (37, 35)], Colour::WHITE);
    canvas.fill(Area::new(27, 3, 2, 23), Hue::Grey.at(13));
    canvas.triangle([(29, 3), (29, 17), (49, 10)], Colour::GOLD);
}

pub fn challenge_icon(screen: &mut Screen, left: i32, top: i32) {
    screen.light(Area::new(left + 15, top, 1, 16));
    for row in 0..9 {
        screen.light(Area::new(left + 16, top + row, 3 * row.min(8 - row) + 1, 1));
    }
    for row in 0..16 {
        screen.light(Area::new(left + 15 - row, top + 16 + row, 2 * row + 1, 1));
    }
}

/// Stands in wherever no cartridge's own demonstration is at hand.
pub fn demo(canvas: &mut Canvas, tile: fn(&mut Canvas)) {
    canvas.within(Area::around(DEMO_WIDTH / 2, DEMO_HEIGHT / 2, ART_SIZE, ART_SIZE), tile);
}

/// The picture of a cartridge that draws nothing: its pads as they are lit, round its digits.
pub fn lights_picture(world: &World) -> Vec<Shape> {
    let (x, y) = (WIDTH / 2, HEIGHT / 2);
    let places = [(x, y - 58), (x + 78, y), (x - 78, y), (x, y + 58)];
    let pads = Pad::ALL.into_iter().zip(places);
    let pads = pads.map(|(pad, centre)| Shape::Pad {
        pad,
        centre,
        radius: 28,
        is_lit: world.lights.pads[pad as usize].is_lit(),
    });
    let english = world
        .digits
        .map_or_else(|| world.seats[0].score.to_string(), |digits| digits.to_string().trim().into());
    let phrase = Box::new(Phrase { english, values: Vec::new() });
    pads.chain([Shape::Words { phrase, at: (x, y), colour: Colour::WHITE, size: 4, is_centred: true }])
        .collect()
}
