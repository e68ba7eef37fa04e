//! The four pads on the OLED.

use embedded_graphics::prelude::Point;

use crate::controls::Pad;
use crate::scene::{Ink, Palette, Screen, Stage, area};

/// The pads in their diamond, each a square of side `size`, with the lit one solid.
pub fn draw_pads(stage: &mut Stage, left: i32, top: i32, size: i32, lit: Option<Pad>) {
    let shapes = stage.appearance.palette == Palette::ColourBlind;
    let screen = &mut stage.scene.screen;
    for pad in Pad::ALL {
        let corner = draw_pad(screen, pad, Point::new(left, top), size, lit == Some(pad));
        if shapes {
            let centre = corner + Point::new(size / 2, size / 2);
            screen.shape(pad, centre, size / 4, Ink::from(lit != Some(pad)));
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
