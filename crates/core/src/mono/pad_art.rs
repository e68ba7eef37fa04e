//! The four pads on the OLED.

use embedded_graphics::prelude::Point;

use super::screen::{Ink, Screen, area};
use crate::controls::Pad;
use crate::stage::Palette;
use crate::text::text;

/// The pads in their diamond, each a square of side `size`, with the lit one solid.
pub fn draw_pads(screen: &mut Screen, left: i32, top: i32, size: i32, lit: Option<Pad>) {
    let shapes = screen.style.palette == Palette::ColourBlind;
    for pad in Pad::ALL {
        let corner = draw_pad(screen, pad, Point::new(left, top), size, lit == Some(pad));
        if shapes {
            let centre = corner + Point::new(size / 2, size / 2);
            screen.shape(pad, centre, size / 4, Ink::from(lit != Some(pad)));
        }
    }
    if let Some(pad) = lit
        && shapes
    {
        screen.say(text(pad.message()));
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
