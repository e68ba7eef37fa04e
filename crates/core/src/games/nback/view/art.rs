//! N-back's tile, and its demonstration at any level.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::{Circle, Line, Polyline, Triangle};

use super::light::paint_ball;
use crate::colour::{Canvas, Colour, DEMO_WIDTH, Hue};
use crate::controls::{Button, Pad};
use crate::mono::{Ink, Screen};

pub const HUE: Hue = Hue::Cyan;

/// Three colours in a row, with an arrow from the last back to the first.
pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    let at = |x, y| Point::new(left + x, top + y);
    screen.fill(Circle::new(at(0, 19), 10), Ink::On);
    screen.outline(Circle::new(at(11, 19), 10), 1);
    screen.fill(Circle::new(at(22, 19), 10), Ink::On);
    screen.outline(Polyline::new(&[at(27, 16), at(27, 8), at(23, 4), at(9, 4), at(5, 8)]), 2);
    screen.outline(Line::new(at(5, 8), at(5, 12)), 2);
    screen.fill(Triangle::new(at(1, 12), at(9, 12), at(5, 16)), Ink::On);
}

pub fn art(canvas: &mut Canvas) {
    for (x, colour) in [(11, Pad::Red), (30, Pad::Green), (49, Pad::Red)] {
        paint_ball(canvas, colour, (x, 41), 8, 9);
    }
    paint_arrow(canvas, (49, 11), 30, Colour::WHITE);
}

/// Colours join a row, one by one. When an arrow from the newest reaches one that is the same, a finger presses.
pub fn demo(canvas: &mut Canvas, level: usize, frame: u32) {
    const FRAMES_A_COLOUR: u32 = 12;
    const ROW: i32 = 44;
    let others = [Pad::Blue, Pad::Green].into_iter().cycle();
    // The first to be compared is no match, and the last is one.
    let colours: Vec<_> =
        [first_colour(level), Pad::Red].into_iter().chain(others.take(level - 1)).chain([Pad::Red]).collect();
    let count = colours.len() as u32;
    let frame = frame % (FRAMES_A_COLOUR * (count + 1));
    let newest = (frame / FRAMES_A_COLOUR).min(count - 1) as usize;
    let age = frame - newest as u32 * FRAMES_A_COLOUR;
    let pitch = ((DEMO_WIDTH - 8) / count as i32).min(36);
    let x = |place: usize| DEMO_WIDTH / 2 + pitch * place as i32 - pitch * (count as i32 - 1) / 2;
    let radius = pitch / 2 - 2;
    for (place, &colour) in colours.iter().enumerate() {
        if place <= newest {
            paint_ball(
                canvas,
                colour,
                (x(place), ROW),
                radius,
                if place == newest || place + level == newest { 9 } else { 5 },
            );
        } else {
            canvas.disc(x(place), ROW, 2, Hue::Night.at(7));
        }
    }
    let is_match = newest + 1 == colours.len();
    if age >= 3
        && let Some(earlier) = newest.checked_sub(level)
    {
        paint_arrow(
            canvas,
            (x(newest), x(earlier)),
            ROW - radius - 3,
            if is_match { Colour::GOLD } else { Hue::Night.at(10) },
        );
    }
    canvas.finger_on(Button::A, DEMO_WIDTH / 2, 73, is_match && age >= 6);
    if is_match && age >= 9 {
        canvas.verdict(true, DEMO_WIDTH / 2 + 34, 80);
    }
}

/// Returns a first colour that differs from the colour `level` places on.
fn first_colour(level: usize) -> Pad {
    if level.is_multiple_of(2) { Pad::Green } else { Pad::Blue }
}

/// Paints an arrow that goes up from one place, back, and down onto another.
pub fn paint_arrow(canvas: &mut Canvas, (from, to): (i32, i32), foot: i32, colour: Colour) {
    let top = foot - 16;
    let path = [(from, foot), (from, top + 5), (from - 5, top), (to + 5, top), (to, top + 5), (to, foot - 5)];
    for leg in path.windows(2) {
        canvas.line(leg[0], leg[1], 2, colour);
    }
    canvas.taper(to + 1, (foot - 6, foot + 1), (6, 0), colour);
}
