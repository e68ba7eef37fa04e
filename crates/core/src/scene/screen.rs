//! The 128×64 one-bit picture, and the words on it.

use std::convert::Infallible;
use std::fmt::{self, Write};

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle, StyledDrawable};

pub const WIDTH: i32 = 128;
pub const HEIGHT: i32 = 64;

pub type Ink = BinaryColor;
type Style = PrimitiveStyle<Ink>;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// One word a column, the top row in the lowest bit: each byte is then one page of an OLED.
    columns: [u64; WIDTH as usize],
    /// One line for each piece of text, for screen readers and bots.
    words: String,
    /// While set, the costly kinds of drawing do nothing, so that the lights can be worked out first.
    pub is_skipped: bool,
    /// Lets tests fail when something did not fit.
    #[cfg(test)]
    pub clipped: bool,
}

/// A rectangle by its corner and size.
pub fn area(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width.max(0) as u32, height.max(0) as u32))
}

impl Screen {
    pub fn clear(&mut self) {
        self.columns.fill(0);
        self.words.clear();
    }

    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        Self::holds(x, y) && self.columns[x as usize] >> y & 1 == 1
    }

    pub fn columns(&self) -> &[u64; WIDTH as usize] {
        &self.columns
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.lines()
    }

    /// Records words for something that was drawn as a picture or in pieces.
    pub fn say(&mut self, words: impl fmt::Display) {
        if !self.is_skipped {
            // Writing to a `String` cannot fail.
            let _ = writeln!(self.words, "{words}");
        }
    }

    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        self.set_column(x, y, 1, ink);
    }

    /// Inks a pixel for each set bit, the lowest at `top`.
    pub fn set_column(&mut self, x: i32, top: i32, pixels: u64, ink: Ink) {
        let placed =
            if top < 0 { pixels.unbounded_shr(top.unsigned_abs()) } else { pixels.unbounded_shl(top as u32) };
        let Some(column) = self.columns.get_mut(x as usize) else { return self.note_clipping() };
        *column = if ink.is_on() { *column | placed } else { *column & !placed };
        if placed.count_ones() != pixels.count_ones() {
            self.note_clipping();
        }
    }

    pub fn fill(&mut self, shape: impl StyledDrawable<Style, Color = Ink>, ink: Ink) {
        self.draw(shape, Style::with_fill(ink));
    }

    pub fn outline(&mut self, shape: impl StyledDrawable<Style, Color = Ink>, thickness: u32) {
        self.draw(shape, Style::with_stroke(Ink::On, thickness));
    }

    fn draw(&mut self, shape: impl StyledDrawable<Style, Color = Ink>, style: Style) {
        if !self.is_skipped {
            let Ok(_) = shape.draw_styled(&style, self);
        }
    }

    /// A box with softened corners, solid or hollow.
    pub fn card(&mut self, bounds: Rectangle, solid: bool) {
        let width = bounds.size.width as i32;
        let height = bounds.size.height;
        let span = |inset: u32| !u64::MAX.unbounded_shl(height.saturating_sub(2 * inset)) << inset;
        for x in 0..width {
            let (outer, inner) = match x.min(width - 1 - x) {
                0 => (span(1), 0),
                1 => (span(0), span(2)),
                _ => (span(0), span(1)),
            };
            self.set_column(
                bounds.top_left.x + x,
                bounds.top_left.y,
                if solid { outer } else { outer & !inner },
                Ink::On,
            );
        }
    }

    pub(super) fn note_clipping(&mut self) {
        #[cfg(test)]
        {
            self.clipped = true;
        }
    }

    fn holds(x: i32, y: i32) -> bool {
        (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y)
    }

    /// Part of the picture as rows of `#` and `.`.
    #[cfg(test)]
    pub fn to_art(&self, part: Rectangle) -> Vec<String> {
        let row = |y| part.columns().map(|x| if self.is_lit(x, y) { '#' } else { '.' }).collect();
        part.rows().map(row).collect()
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            columns: [0; WIDTH as usize],
            words: String::new(),
            is_skipped: false,
            #[cfg(test)]
            clipped: false,
        }
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Screen {
    type Color = Ink;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Ink>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, ink) in pixels {
            self.set(at.x, at.y, ink);
        }
        Ok(())
    }

    fn fill_solid(&mut self, part: &Rectangle, ink: Ink) -> Result<(), Infallible> {
        let column = !u64::MAX.unbounded_shl(part.size.height);
        for x in part.columns() {
            self.set_column(x, part.top_left.y, column, ink);
        }
        Ok(())
    }
}
