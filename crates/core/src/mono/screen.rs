//! The 128×64 one-bit picture, and the words on it.

use std::borrow::Borrow;
use std::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, StyledDrawable, Triangle};

use crate::colour::Area;
use crate::controls::Pad;
use crate::sprite::Sprite;
use crate::style::Style;
use crate::text::Text;

pub const WIDTH: i32 = 128;
pub const HEIGHT: i32 = 64;

pub type Ink = BinaryColor;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// The pixels, one word a column, with the top row in the lowest bit. Each byte is then one page of an
    /// OLED.
    columns: [u64; WIDTH as usize],
    /// The screen's words, one line for each piece of text, if they are being kept for screen readers and
    /// bots.
    words: Option<String>,
    pub style: Style,
    /// Whether something did not fit, which fails a test.
    pub is_clipped: bool,
}

/// A rectangle by its corner and size.
pub fn area(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width.max(0) as u32, height.max(0) as u32))
}

impl Screen {
    /// A screen that also keeps the words that are written on it.
    pub fn with_words() -> Self {
        Self { words: Some(String::new()), ..Self::default() }
    }

    pub fn clear(&mut self, style: Style) {
        self.columns.fill(0);
        if let Some(words) = &mut self.words {
            words.clear();
        }
        self.style = style;
        self.is_clipped = false;
    }

    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        Self::holds(x, y) && self.columns[x as usize] >> y & 1 == 1
    }

    pub fn columns(&self) -> &[u64; WIDTH as usize] {
        &self.columns
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.as_deref().unwrap_or_default().lines()
    }

    pub fn keeps_words(&self) -> bool {
        self.words.is_some()
    }

    pub fn translate(&self, text: impl Borrow<Text>) -> String {
        text.borrow().in_language(self.style.language)
    }

    /// Records words for something that was drawn as a picture or in pieces.
    pub fn say(&mut self, text: impl Borrow<Text>) {
        if let Some(words) = &mut self.words {
            words.extend([&text.borrow().in_language(self.style.language), "\n"]);
        }
    }

    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        self.set_column(x, y, 1, ink);
    }

    /// Inks a pixel for each set bit, the lowest at `top`.
    pub fn set_column(&mut self, x: i32, top: i32, pixels: u64, ink: Ink) {
        let placed =
            if top < 0 { pixels.unbounded_shr(top.unsigned_abs()) } else { pixels.unbounded_shl(top as u32) };
        let Some(column) = self.columns.get_mut(x as usize) else {
            self.note_clipping();
            return;
        };
        *column = if ink.is_on() { *column | placed } else { *column & !placed };
        if placed.count_ones() != pixels.count_ones() {
            self.note_clipping();
        }
    }

    pub fn fill(&mut self, shape: impl StyledDrawable<PrimitiveStyle<Ink>, Color = Ink>, ink: Ink) {
        self.draw(shape, PrimitiveStyle::with_fill(ink));
    }

    /// Lights an area that the shared layout has placed.
    pub fn light(&mut self, Area { left, top, width, height }: Area) {
        self.fill(area(left, top, width, height), Ink::On);
    }

    pub fn outline(&mut self, shape: impl StyledDrawable<PrimitiveStyle<Ink>, Color = Ink>, thickness: u32) {
        self.draw(shape, PrimitiveStyle::with_stroke(Ink::On, thickness));
    }

    fn draw(
        &mut self,
        shape: impl StyledDrawable<PrimitiveStyle<Ink>, Color = Ink>,
        style: PrimitiveStyle<Ink>,
    ) {
        let Ok(_) = shape.draw_styled(&style, self);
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

    /// A triangle for green, a circle for red, a square for yellow and a diamond for blue.
    pub fn shape(&mut self, pad: Pad, centre: Point, radius: i32, ink: Ink) {
        let at = |x: i32, y: i32| centre + Point::new(x, y) * radius;
        let span = 2 * radius + 1;
        match pad {
            Pad::Green => self.fill(Triangle::new(at(0, -1), at(-1, 1), at(1, 1)), ink),
            Pad::Red => self.fill(Circle::with_center(centre, span as u32), ink),
            Pad::Yellow => self.fill(area(centre.x - radius, centre.y - radius, span, span), ink),
            Pad::Blue => {
                self.fill(Triangle::new(at(-1, 0), at(1, 0), at(0, -1)), ink);
                self.fill(Triangle::new(at(-1, 0), at(1, 0), at(0, 1)), ink);
            }
        }
    }

    pub(crate) fn stamp(&mut self, sprite: Sprite, left: i32, top: i32, ink: Ink) {
        for (x, y) in sprite.points() {
            self.set(left + x, top + y, ink);
        }
    }

    pub(super) fn note_clipping(&mut self) {
        self.is_clipped = true;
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
        Self { columns: [0; WIDTH as usize], words: None, style: Style::default(), is_clipped: false }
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
