//! Pixel art in several colours, written as ASCII.

use super::canvas::{Area, Canvas};
use super::palette::{Colour, Hue};

/// The colour of a letter in the art. `K` is the outline, `W` white, `P` pink and `Y` yellow. `1`, `2` and
/// `3` are a dark, a middle and a light shade of the hue that it is drawn in. Anything else is clear.
pub(super) fn colour(letter: u8, hue: Hue) -> Option<Colour> {
    Some(match letter {
        b'K' => Colour::OUTLINE,
        b'W' => Colour::WHITE,
        b'P' => Hue::Pink.at(12),
        b'Y' => Colour::GOLD,
        b'1' => hue.at(7),
        b'2' => hue.at(10),
        b'3' => hue.at(12),
        _ => return None,
    })
}

impl Canvas {
    /// Draws art, with each of its pixels `scale` wide.
    pub(super) fn art<Row>(
        &mut self,
        rows: impl Iterator<Item = Row>,
        (left, top): (i32, i32),
        scale: i32,
        hue: Hue,
    ) where
        Row: Iterator<Item = u8>,
    {
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row) {
                if let Some(colour) = colour(letter, hue) {
                    self.fill(Area::new(left + x * scale, top + y * scale, scale, scale), colour);
                }
            }
        }
    }
}
