//! The four pads, large and glowing, in the diamond that the buttons make.

use super::canvas::{Area, Canvas};
use super::palette::{Colour, Hue};
use crate::controls::Pad;
use crate::stage::Palette;

/// With gentle flashing only a lamp of this radius lights. It is under a fortieth of the picture,
/// which is the most that may flash quickly.
const GENTLE_LAMP: i32 = 19;
const UNLIT: i32 = 5;
const LIT: i32 = 11;

#[derive(Clone, Copy, PartialEq)]
pub enum PadShape {
    /// The pads are quarters of a ring, as on the 1978 toy.
    Ring,
    Tiles,
}

#[derive(Clone, Copy)]
pub struct PadBoard {
    pub shape: PadShape,
    pub x: i32,
    pub y: i32,
    pub radius: i32,
    /// The pad that is lit, and its strength up to 255.
    pub lit: Option<(Pad, u8)>,
    pub has_one_colour: bool,
    pub resting_shade: i32,
    pub has_glow: bool,
    /// Whether each pad is out of play, and so has no colour.
    pub is_out: [bool; 4],
}

impl PadBoard {
    pub fn new(shape: PadShape, (x, y): (i32, i32), radius: i32) -> Self {
        Self {
            shape,
            x,
            y,
            radius,
            lit: None,
            has_one_colour: false,
            resting_shade: UNLIT,
            has_glow: true,
            is_out: [false; 4],
        }
    }

    pub fn centre_of(&self, pad: Pad) -> (i32, i32) {
        let (across, down) = direction(pad);
        let reach = self.radius * 2 / 3;
        (self.x + across * reach, self.y + down * reach)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let style = canvas.style;
        let hue = |pad: Pad| match (self.is_out[pad as usize], self.has_one_colour) {
            (true, _) => Hue::Night,
            (false, true) => Hue::Grey,
            (false, false) => Hue::of_pad(pad, style.palette),
        };
        let lit_shade = |strength: u8| UNLIT + (LIT - UNLIT) * i32::from(strength) / 255;
        let wholly_lit = if self.has_glow && !style.is_gentle { self.lit } else { None };
        if let Some((pad, _)) = wholly_lit {
            let (x, y) = self.centre_of(pad);
            canvas.glow(x, y, (self.radius / 3, self.radius * 7 / 8), hue(pad), 6);
        }
        if self.shape == PadShape::Ring {
            canvas.disc(self.x, self.y, self.radius + 1, Colour::OUTLINE);
            canvas.disc(self.x, self.y, self.radius, Hue::Night.at(6));
            canvas.disc(self.x, self.y + 1, self.radius - 1, Hue::Night.at(2));
            canvas.ball(self.x, self.y, self.radius * 3 / 10, Hue::Night, 5);
        }
        for pad in Pad::ALL {
            let strength = self.lit.filter(|&(lit, _)| lit == pad).map(|(_, strength)| strength);
            let shade = match strength {
                Some(strength) if !style.is_gentle => lit_shade(strength),
                _ => self.resting_shade,
            };
            let (x, y) = self.centre_of(pad);
            match self.shape {
                PadShape::Ring => self.draw_quarter(canvas, pad, hue(pad), shade),
                PadShape::Tiles => self.draw_tile(canvas, pad, hue(pad), shade),
            }
            if let Some(strength) = strength
                && style.is_gentle
            {
                canvas.disc(x, y, GENTLE_LAMP.min(self.radius / 4), hue(pad).at(lit_shade(strength) + 1));
            }
            if style.palette == Palette::ColourBlind {
                let ink = if strength.is_some() { Colour::OUTLINE } else { hue(pad).at(10) };
                canvas.pad_shape(pad, x, y, self.radius / 8, ink);
            }
        }
    }

    fn draw_quarter(&self, canvas: &mut Canvas, pad: Pad, hue: Hue, shade: i32) {
        let (outward_x, outward_y) = direction(pad);
        let (inner, outer) = (self.radius * 3 / 8, self.radius - 1 - self.radius / 16);
        let gap = 1 + self.radius / 16;
        // How far a place is inside the quarter's nearest edge.
        let depth = |x: i32, y: i32| {
            let (along, aside) = (x * outward_x + y * outward_y, (x * outward_y + y * outward_x).abs());
            let distance = (x * x + y * y).isqrt();
            (distance - inner)
                .min(outer - distance)
                .min((along - aside - gap) * 7 / 10 - i32::from(along - aside < gap))
        };
        let (lamp_x, lamp_y) = self.centre_of(pad);
        canvas.map(Area::around(lamp_x, lamp_y, 2 * self.radius, 2 * self.radius), |x, y, old| {
            let (across, down) = (x - self.x, y - self.y);
            if across * outward_x + down * outward_y <= 0 || depth(across, down) < 0 {
                old
            } else if depth(across, down - 2) < 0 {
                hue.at(shade + 2)
            } else if depth(across, down + 3) < 0 {
                hue.at(shade - 2)
            } else {
                hue.at(shade + self.lamp_light(x - lamp_x, y - lamp_y, shade))
            }
        });
    }

    fn draw_tile(&self, canvas: &mut Canvas, pad: Pad, hue: Hue, shade: i32) {
        let (lamp_x, lamp_y) = self.centre_of(pad);
        let side = self.radius * 2 / 3 - 2;
        let area = Area::around(lamp_x, lamp_y, side, side);
        canvas.card(area, side / 5, hue, shade);
        canvas.map(area.inset(2), |x, y, old| {
            if old == hue.at(shade) {
                old.lighter(self.lamp_light(x - lamp_x, y - lamp_y, shade))
            } else {
                old
            }
        });
    }

    /// How much lighter a pad is near the lamp behind it.
    fn lamp_light(&self, across: i32, down: i32, shade: i32) -> i32 {
        let shades = if shade > UNLIT { 4 } else { 2 };
        let reach = self.radius * 2 / 5;
        (shades * (reach - (across * across + down * down).isqrt()) / reach).clamp(0, shades - 1)
    }
}

fn direction(pad: Pad) -> (i32, i32) {
    match pad {
        Pad::Green => (0, -1),
        Pad::Red => (1, 0),
        Pad::Yellow => (-1, 0),
        Pad::Blue => (0, 1),
    }
}
