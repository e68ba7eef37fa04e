//! The four pads on the OLED, and the shape that stands for each colour.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::{Circle, Triangle};

use crate::panel::{Ink, Pad, Palette, Screen, Stage, area};

/// The pads in their diamond, each a square of side `size`, with the lit one solid.
pub fn draw_pads(stage: &mut Stage, left: i32, top: i32, size: i32, lit: Option<Pad>) {
    let shapes = stage.look.palette == Palette::ColourBlind;
    let screen = &mut stage.scene.screen;
    for pad in Pad::ALL {
        let corner = draw_pad(screen, pad, Point::new(left, top), size, lit == Some(pad));
        if shapes {
            let centre = corner + Point::new(size / 2, size / 2);
            draw_shape(screen, pad, centre, size / 4, Ink::from(lit != Some(pad)));
        }
    }
    if let Some(pad) = lit.filter(|_| shapes) {
        screen.say(pad.name());
    }
}

/// Draws one pad of the diamond that starts at `origin`, and returns the pad's own corner.
pub fn draw_pad(screen: &mut Screen, pad: Pad, origin: Point, size: i32, solid: bool) -> Point {
    let place = match pad {
        Pad::Green => Point::new(1, 0),
        Pad::Red => Point::new(2, 1),
        Pad::Yellow => Point::new(0, 1),
        Pad::Blue => Point::new(1, 2),
    };
    let corner = origin + place * size;
    screen.card(area(corner.x, corner.y, size, size), solid);
    corner
}

/// A triangle for green, a circle for red, a square for yellow and a diamond for blue.
pub fn draw_shape(screen: &mut Screen, pad: Pad, centre: Point, radius: i32, ink: Ink) {
    let at = |x: i32, y: i32| centre + Point::new(x, y) * radius;
    let span = 2 * radius + 1;
    match pad {
        Pad::Green => screen.fill(Triangle::new(at(0, -1), at(-1, 1), at(1, 1)), ink),
        Pad::Red => screen.fill(Circle::with_center(centre, span as u32), ink),
        Pad::Yellow => screen.fill(area(centre.x - radius, centre.y - radius, span, span), ink),
        Pad::Blue => {
            screen.fill(Triangle::new(at(-1, 0), at(1, 0), at(0, -1)), ink);
            screen.fill(Triangle::new(at(-1, 0), at(1, 0), at(0, 1)), ink);
        }
    }
}
