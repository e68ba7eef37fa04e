//! Plain shapes, and lit ones.

use std::convert::Infallible;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle, Rectangle, StyledDrawable, Triangle};

use super::canvas::{Area, Canvas, HEIGHT, WIDTH};
use super::palette::{Colour, Hue};
use crate::controls::Pad;
use crate::sprite::Sprite;

impl Canvas {
    pub fn rounded(&mut self, area: Area, radius: i32, colour: Colour) {
        for row in 0..area.height {
            let into_corner = (radius - row.min(area.height - 1 - row)).max(0);
            let inset = radius - half_chord(radius, into_corner);
            self.fill(Area::new(area.left + inset, area.top + row, area.width - 2 * inset, 1), colour);
        }
    }

    /// Draws a disc that is `2 * radius + 1` wide.
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, colour: Colour) {
        self.rounded(Area::around(x, y, 2 * radius + 1, 2 * radius + 1), radius, colour);
    }

    /// A sphere of about this shade, outlined and lit from the top left.
    pub fn ball(&mut self, x: i32, y: i32, radius: i32, hue: Hue, shade: i32) {
        self.disc(x, y, radius + 1, Colour::OUTLINE);
        self.disc(x, y, radius, hue.at(shade - 2));
        for (eighths, lighter) in [(7, 0), (5, 1), (2, 3)] {
            let inner = radius * eighths / 8;
            let shift = (radius - inner) / 2;
            self.disc(x - shift, y - shift, inner, hue.at(shade + lighter));
        }
    }

    /// Light of this hue on whatever is behind, brightest at `inner` and gone at `outer`.
    pub fn glow(&mut self, x: i32, y: i32, (inner, outer): (i32, i32), hue: Hue, shades: i32) {
        self.map(Area::around(x, y, 2 * outer + 1, 2 * outer + 1), |across, down, old| {
            let distance = ((across - x).pow(2) + (down - y).pow(2)).isqrt();
            match (outer - distance).min(outer - inner) * shades / (outer - inner).max(1) {
                ..=0 => old,
                lighter => hue.at(old.shade().min(3) + lighter - 1),
            }
        });
    }

    pub fn triangle(&mut self, corners: [(i32, i32); 3], colour: Colour) {
        let [first, second, third] = corners.map(Point::from);
        let Ok(()) =
            Triangle::new(first, second, third).draw_styled(&PrimitiveStyle::with_fill(colour), self);
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), thickness: u32, colour: Colour) {
        let style = PrimitiveStyle::with_stroke(colour, thickness);
        let Ok(()) = Line::new(from.into(), to.into()).draw_styled(&style, self);
    }

    /// Draws a trapezium that is symmetrical about `x`. `upper` and `lower` are half its width at the top and
    /// at the bottom.
    pub fn taper(&mut self, x: i32, (top, bottom): (i32, i32), (upper, lower): (i32, i32), colour: Colour) {
        for y in top..bottom {
            let half = upper + (lower - upper) * (y - top) / (bottom - top);
            self.fill(Area::new(x - half, y, 2 * half, 1), colour);
        }
    }

    /// A triangle for green, a circle for red, a square for yellow and a diamond for blue.
    pub fn pad_shape(&mut self, pad: Pad, x: i32, y: i32, radius: i32, colour: Colour) {
        match pad {
            Pad::Green => self.taper(x, (y - radius, y + radius), (1, radius + 1), colour),
            Pad::Red => self.disc(x, y, radius, colour),
            Pad::Yellow => self.fill(Area::around(x, y, 2 * radius - 1, 2 * radius - 1), colour),
            Pad::Blue => {
                self.taper(x, (y - radius - 1, y), (1, radius + 2), colour);
                self.taper(x, (y, y + radius + 1), (radius + 2, 0), colour);
            }
        }
    }

    /// Draws a sprite centred on `x` and `y`, with each of its pixels `scale` wide.
    pub(crate) fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, scale: i32, colour: Colour) {
        let area = Area::around(x, y, sprite.width() * scale, sprite.0.len() as i32 * scale);
        for (across, down) in sprite.points() {
            self.fill(Area::new(area.left + across * scale, area.top + down * scale, scale, scale), colour);
        }
    }
}

/// Half the width of a circle, this far from its centre. The half pixel keeps a small one from having spikes.
fn half_chord(radius: i32, from_centre: i32) -> i32 {
    (radius * radius + radius - from_centre * from_centre).max(0).isqrt()
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Colour>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            self.set(at.x, at.y, colour);
        }
        Ok(())
    }

    fn fill_solid(&mut self, part: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        self.fill(
            Area::new(part.top_left.x, part.top_left.y, part.size.width as i32, part.size.height as i32),
            colour,
        );
        Ok(())
    }
}
