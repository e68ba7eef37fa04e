//! The centre light, as the screens show it.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::Circle;

use crate::colour::{Area, Canvas, Colour, Hue, Pen};
use crate::controls::Pad;
use crate::font::Font;
use crate::mono::{Ink, Screen};
use crate::stage::Palette;
use crate::text::text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Light {
    /// The countdown before the first colour, with the number of any flash that is on.
    Countdown(Option<u32>),
    Dark,
    /// A colour is lit, at this shade.
    Colour(Pad, u8),
    /// A stimulus of dual n-back, which has a picture of its own.
    Pair {
        place: usize,
        letter: char,
        shade: u8,
    },
}

impl Light {
    pub fn is_countdown(self) -> bool {
        matches!(self, Self::Countdown(_))
    }

    pub fn paint_mono(self, screen: &mut Screen, centre: Point) {
        screen.outline(Circle::with_center(centre, 31), 1);
        match self {
            Self::Countdown(None) | Self::Dark => {}
            Self::Colour(colour, _) if screen.style.palette == Palette::ColourBlind => {
                screen.shape(colour, centre, 9, Ink::On);
                screen.say(text(colour.message()));
            }
            _ => screen.outline(Circle::with_center(centre, 23), 3),
        }
    }

    /// The countdown is in numbers, so that it cannot be taken for a first colour.
    pub fn paint_colour(self, canvas: &mut Canvas, x: i32, y: i32, radius: i32) {
        if let Self::Colour(colour, _) = self {
            canvas.glow(x, y, (radius, radius * 3 / 2), Hue::of_pad(colour, canvas.style.palette), 5);
        }
        canvas.disc(x, y, radius + 4, Colour::OUTLINE);
        canvas.disc(x, y, radius + 3, Hue::Night.at(9));
        canvas.disc(x, y + 1, radius + 2, Hue::Night.at(6));
        match self {
            Self::Colour(colour, shade) => {
                paint_ball(canvas, colour, (x, y), radius, 10 * i32::from(shade) / 255)
            }
            Self::Dark | Self::Countdown(_) | Self::Pair { .. } => canvas.ball(x, y, radius, Hue::Night, 3),
        }
        if let Self::Countdown(Some(number)) = self {
            canvas.write_number(number.into(), Pen::inside(Font::Large, Area::around(x + 1, y, 40, 24)));
        }
    }
}

pub fn paint_ball(canvas: &mut Canvas, colour: Pad, (x, y): (i32, i32), radius: i32, shade: i32) {
    canvas.ball(x, y, radius, Hue::of_pad(colour, canvas.style.palette), shade);
    if canvas.style.palette == Palette::ColourBlind {
        canvas.pad_shape(colour, x, y, radius / 2, Colour::OUTLINE);
    }
}
