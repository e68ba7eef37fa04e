//! Writing on the colour picture. Text never leaves its room: it shrinks, and then ends in an ellipsis.

use std::borrow::Borrow;
use std::io::Write;

use super::avatars::own_hue;
use super::canvas::{Area, Canvas, WIDTH};
use super::palette::Colour;
use crate::font::{Font, Lettering, needs_animal};
use crate::look::Animal;
use crate::text::{Text, literal};

/// The fonts that text shrinks through, largest first.
const FONTS: [Font; 5] = [Font::Large, Font::Heading, Font::Title, Font::Body, Font::Small];
/// Words lighter than this have a shadow, which lifts them off any background.
const SHADOWED_FROM: i32 = 8;

/// Where and how to write one line.
#[derive(Clone, Copy)]
pub struct Pen {
    font: Font,
    /// The row through the middle of the capitals, which stays when the font shrinks.
    middle: i32,
    left: i32,
    right: i32,
    /// How many halves of the spare room come before the words.
    halves_before: i32,
    colour: Colour,
}

impl Pen {
    /// A pen that writes white and centred, with nearly the whole width as its room.
    pub fn new(font: Font, middle: i32) -> Self {
        Self { font, middle, left: 8, right: WIDTH - 8, halves_before: 1, colour: Colour::WHITE }
    }

    /// A pen that writes in the middle of an area.
    pub fn inside(font: Font, area: Area) -> Self {
        Self::new(font, area.centre().1).between(area.left + 3, area.right() - 3)
    }

    pub fn between(self, left: i32, right: i32) -> Self {
        Self { left, right, ..self }
    }

    pub fn flush_left(self) -> Self {
        Self { halves_before: 0, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { halves_before: 2, ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

impl Canvas {
    pub fn translate(&self, text: impl Borrow<Text>) -> String {
        text.borrow().drawn().in_language(self.style.language)
    }

    pub fn measure(&self, text: &Text, font: Font) -> i32 {
        font.width_in(&self.translate(text), Lettering::Native)
    }

    pub fn write(&mut self, text: impl Borrow<Text>, pen: Pen) {
        let text = &*text.borrow().drawn();
        let words = self.translate(text);
        let fits = |font: Font, words: &str| font.fits(words, pen.right - pen.left, Lettering::Native);
        let fonts = || FONTS.into_iter().skip_while(|&font| font != pen.font);
        // A name is cut before it is made too small to read from a sofa.
        let legible = || {
            fonts().enumerate().filter(|&(step, font)| step == 0 || font != Font::Small).map(|(_, font)| font)
        };
        let smallest = legible().last().unwrap_or(Font::Small);
        if let Some(font) = legible().find(|&font| fits(font, &words)) {
            self.write_words(&words, Pen { font, ..pen });
            return;
        }
        let with_short_names = text.with_names_shortened(self.style.language, |words| fits(smallest, words));
        let (font, words) = match with_short_names {
            Some(words) => (smallest, words),
            None if fits(Font::Small, &words) => (Font::Small, words),
            None => {
                self.is_clipped |= text.is_own();
                let mut starts = words.char_indices().rev().map(|(end, _)| format!("{}...", &words[..end]));
                (Font::Small, starts.find(|start| fits(Font::Small, start)).unwrap_or_default())
            }
        };
        self.write_words(&words, Pen { font, ..pen });
    }

    /// Writes a name beside its player's animal, and so leaves the animal out of the name.
    pub fn caption(&mut self, name: &Text, pen: Pen) {
        let Text::Unwritable(name) = name else {
            self.write(name, pen);
            return;
        };
        let words: Vec<_> = name.as_str().split(' ').filter(|word| !needs_animal(word)).collect();
        self.write(literal(words.join(" ")), pen);
    }

    /// Writes a number without allocating, unlike [`Self::write`].
    pub fn write_number(&mut self, number: i64, pen: Pen) {
        let mut buffer = [b' '; 20];
        // The longest number has twenty characters.
        let _ = write!(&mut buffer[..], "{number}");
        let digits = str::from_utf8(&buffer).unwrap_or_default().trim_end();
        let mut fonts = FONTS.into_iter().skip_while(|&font| font != pen.font);
        let font = fonts.find(|font| font.width(digits) <= pen.right - pen.left).unwrap_or(Font::Small);
        self.write_words(digits, Pen { font, ..pen });
    }

    /// Writes wrapped text centred in the area, in the largest font up to `largest` in which it all fits.
    pub fn paragraph(&mut self, text: impl Borrow<Text>, area: Area, largest: Font, colour: Colour) {
        let words = self.translate(text.borrow());
        let lines = |font: Font| font.wrap_in(&words, area.width, Lettering::Native);
        let max_lines = |font: Font| ((area.height + 1) / (font.height() + 1)) as usize;
        let fits = |&font: &Font| {
            let breaks_no_word = words.split_whitespace().all(|word| font.width(word) <= area.width);
            lines(font).len() <= max_lines(font) && (breaks_no_word || font == Font::Small)
        };
        let font = FONTS.into_iter().skip_while(|&font| font != largest).find(fits);
        self.is_clipped |= font.is_none() && text.borrow().is_own();
        let font = font.unwrap_or(Font::Small);
        let pitch = font.height() + 1;
        let count = lines(font).len().min(max_lines(font)) as i32;
        for (row, line) in (0..count).zip(lines(font)) {
            let middle = area.centre().1 + pitch * row - pitch * (count - 1) / 2;
            self.write_words(line, Pen::new(font, middle).between(area.left, area.right()).colour(colour));
        }
    }

    /// Writes the words in the pen's font, without shrinking or cutting them.
    pub fn write_words(&mut self, words: &str, pen: Pen) {
        let spare = pen.right - pen.left - pen.font.width_in(words, Lettering::Native);
        let left = pen.left + spare * pen.halves_before / 2;
        let capital = match pen.font {
            Font::Tiny => 5,
            Font::Small => 6,
            Font::Body => 7,
            Font::Title => 9,
            Font::Heading => 10,
            Font::Large => 20,
        };
        let baseline = pen.middle + (capital - 1) / 2;
        if pen.colour.shade() >= SHADOWED_FROM {
            let depth = if pen.font == Font::Large { 2 } else { 1 };
            self.write_glyphs(words, pen.font, (left, baseline + depth), Colour::OUTLINE);
        }
        self.write_glyphs(words, pen.font, (left, baseline), pen.colour);
        if !words.is_ascii() {
            self.paint_animals(words, left, pen);
        }
    }

    /// Fills each frame that the words keep for an animal with its picture.
    fn paint_animals(&mut self, words: &str, mut left: i32, pen: Pen) {
        let scale = pen.font.scale();
        for glyph in pen.font.glyphs(words, Lettering::Native) {
            if let Some(animal) = glyph.animal
                && glyph.columns().is_empty()
            {
                self.animal(
                    animal.kind(),
                    own_hue(animal),
                    (left + Animal::SIZE * scale / 2, pen.middle),
                    scale,
                );
            }
            left += glyph.advance();
        }
    }

    fn write_glyphs(&mut self, words: &str, font: Font, (mut left, baseline): (i32, i32), colour: Colour) {
        for glyph in font.glyphs(words, Lettering::Native) {
            let hue = if colour.shade() >= SHADOWED_FROM { glyph.animal.map(own_hue) } else { None };
            let colour = hue.map_or(colour, |hue| hue.at(12));
            for (x, mut column) in (left..).zip(glyph.columns().iter().copied()) {
                while column != 0 {
                    self.set(x, baseline - glyph.ascent() + column.trailing_zeros() as i32, colour);
                    column &= column - 1;
                }
            }
            left += glyph.advance();
        }
    }
}
