//! Proportional glyphs cut from embedded-graphics' fixed fonts, with a fallback for every script.

mod animals;
mod cjk;
mod letters;
mod native;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self, MonoFont, mapping};
use embedded_graphics::prelude::*;
use unicode_normalization::char::decompose_canonical;

pub(crate) use animals::{needs_animal, with_animal};
pub(crate) use native::font_changes;

use crate::look::Animal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// A last resort on the OLED, for a long translation.
    Tiny,
    Small,
    Body,
    Title,
    Heading,
    /// The font for scores.
    Large,
}

/// What becomes of Chinese, Japanese and Korean letters.
#[derive(Clone, Copy, PartialEq)]
pub enum Lettering {
    /// The letters are spelt in Latin ones, for screens whose lines are too close for them.
    Romanised,
    Native,
}

/// The widest source font has nine columns, which `Large` doubles.
const MAX_COLUMNS: usize = 18;

/// A glyph without its side margins. Each column has its top pixel in the lowest bit.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    width: u8,
    gap: u8,
    /// How far the glyph's top is above the baseline.
    ascent: u8,
    columns: [u64; MAX_COLUMNS],
    /// The animal that the glyph stands for, which the colour picture draws in its own colours.
    pub(crate) animal: Option<Animal>,
}

struct Charset {
    characters: &'static mapping::StrGlyphMapping<'static>,
    /// The fonts, in the order of [`Font`].
    fonts: [&'static MonoFont<'static>; 6],
}

macro_rules! charsets {
    ($($module:ident $mapping:ident),*) => {
        [$(Charset {
            characters: &mapping::$mapping,
            fonts: [
                &mono_font::$module::FONT_4X6,
                &mono_font::$module::FONT_5X8,
                &mono_font::$module::FONT_6X10,
                &mono_font::$module::FONT_7X13_BOLD,
                &mono_font::$module::FONT_9X18_BOLD,
                &mono_font::$module::FONT_9X18_BOLD,
            ],
        }),*]
    };
}

/// Western, Central European, Turkish, Baltic, Romanian, Celtic, Greek and Cyrillic letters.
static CHARSETS: [Charset; 8] = charsets!(
    iso_8859_1 ISO_8859_1, iso_8859_2 ISO_8859_2, iso_8859_9 ISO_8859_9, iso_8859_13 ISO_8859_13,
    iso_8859_16 ISO_8859_16, iso_8859_14 ISO_8859_14, iso_8859_7 ISO_8859_7, iso_8859_5 ISO_8859_5
);

impl Font {
    /// How many screen pixels each font pixel covers, in both directions.
    pub(crate) fn scale(self) -> i32 {
        if self == Self::Large { 2 } else { 1 }
    }

    /// The row that letters stand on.
    pub(crate) fn baseline(self) -> i32 {
        CHARSETS[0].fonts[self as usize].baseline as i32 * self.scale()
    }

    /// The distance from one line's top to the next.
    pub fn height(self) -> i32 {
        CHARSETS[0].fonts[self as usize].character_size.height as i32 * self.scale()
    }

    pub fn width(self, text: &str) -> i32 {
        self.width_in(text, Lettering::Romanised)
    }

    pub fn width_in(self, text: &str, lettering: Lettering) -> i32 {
        (self.glyphs(text, lettering).map(Glyph::advance).sum::<i32>() - self.scale()).max(0)
    }

    /// Whether a text fits the room. It measures no further than that, so a long text costs no more than one
    /// that fills it.
    pub fn fits(self, text: &str, room: i32, lettering: Lettering) -> bool {
        let mut spare = room + self.scale();
        room >= 0
            && self.glyphs(text, lettering).all(|glyph| {
                spare -= glyph.advance();
                spare >= 0
            })
    }

    /// As much of the end of a text as fits the room on the OLED.
    pub fn tail(self, text: &str, room: i32) -> &str {
        let mut spare = room + self.scale();
        let overflowing = text.char_indices().rfind(|&(_, letter)| {
            spare -= letters::spelt(letter, self).iter().map(Glyph::advance).sum::<i32>();
            spare < 0
        });
        overflowing.map_or(text, |(at, letter)| &text[at + letter.len_utf8()..])
    }

    /// Whether the font has a glyph for this very letter.
    pub(crate) fn has(self, letter: char) -> bool {
        self.glyph(letter).is_some()
    }

    /// A letter as a character display has it: five columns of eight pixels.
    pub fn five_by_eight(letter: char) -> [u8; 5] {
        let mut columns = [0; 5];
        for glyph in letters::spelt(letter, Self::Body) {
            let margin = columns.len().saturating_sub(glyph.columns().len()) / 2;
            // The font's top row is only for accents.
            for (column, pixels) in columns.iter_mut().skip(margin).zip(glyph.columns()) {
                *column = (pixels >> 1) as u8;
            }
        }
        columns
    }

    /// Breaks text at spaces and line feeds, and inside any word wider than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        self.wrap_in(text, width, Lettering::Romanised)
    }

    pub fn wrap_in(self, text: &str, width: i32, lettering: Lettering) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let mut used = -self.scale();
                let mut letters = rest.char_indices();
                let overflowing = letters.find(|&(at, letter)| {
                    used += self.width_in(letter.encode_utf8(&mut [0; 4]), lettering) + self.scale();
                    at > 0 && used > width
                });
                let end = overflowing.map_or(rest.len(), |(at, _)| at);
                if end == rest.len() {
                    break lines.push(rest);
                }
                let space = if rest[end..].starts_with(' ') { Some(end) } else { rest[..end].rfind(' ') };
                let (line, next) = rest.split_at(space.filter(|&at| at > 0).unwrap_or(end));
                lines.push(line);
                rest = next.trim_start();
            }
        }
        lines
    }

    pub(crate) fn glyphs(self, text: &str, lettering: Lettering) -> impl Iterator<Item = &'static Glyph> {
        let mut cjk_font = None;
        text.chars().flat_map(move |letter| {
            let native = match lettering {
                Lettering::Romanised => None,
                Lettering::Native if Animal::from_letter(letter).is_some() => letters::frame(letter, self),
                Lettering::Native => {
                    native::glyph(|| *cjk_font.get_or_insert_with(|| native::font_for(text)), letter)
                }
            };
            native.map_or_else(|| letters::spelt(letter, self), std::slice::from_ref)
        })
    }

    /// The glyphs for a letter. One that no font has loses its last accents, or else is spelt in Latin
    /// letters.
    fn spell(self, letter: char) -> Box<[Glyph]> {
        if let Some(animal) = Animal::from_letter(letter) {
            return [animal.face()].into();
        }
        if let Some(glyph) = self.glyph(letter).or_else(|| self.glyph(with_fewer_accents(letter)?)) {
            return [glyph].into();
        }
        let spelling = deunicode::deunicode_char(letter).unwrap_or("?");
        spelling.chars().filter_map(|latin| self.glyph(latin)).collect()
    }

    /// Draws a full stop or a colon. The source fonts draw a dot as a small cross, which on an OLED reads as
    /// a plus sign.
    fn dots(self, letter: char) -> Option<Glyph> {
        let (width, dot, rise) =
            if matches!(self, Self::Tiny | Self::Small | Self::Body) { (1, 0b1, 3) } else { (2, 0b11, 5) };
        let stop = dot << (self.baseline() / self.scale() + 1 - i32::from(width));
        let column = match letter {
            '.' => stop,
            ':' => stop | stop >> rise,
            _ => return None,
        };
        Some(Glyph { columns: [column; MAX_COLUMNS], width, ..Glyph::BLANK })
    }

    fn glyph(self, letter: char) -> Option<Glyph> {
        let glyph = self.dots(letter).or_else(|| self.cut_glyph(letter))?;
        let glyph = if self == Self::Large { glyph.doubled() } else { glyph };
        Some(Glyph { ascent: self.baseline() as u8, ..glyph })
    }

    fn cut_glyph(self, letter: char) -> Option<Glyph> {
        let font = CHARSETS.iter().find(|set| set.characters.contains(letter))?.fonts[self as usize];
        let width = font.character_size.width as i32;
        let height = font.character_size.height as i32;
        let per_row = font.image.size().width as i32 / width;
        let index = font.glyph_mapping.index(letter) as i32;
        let corner = Point::new(index % per_row * width, index / per_row * height);
        let mut columns = [0; MAX_COLUMNS];
        for (x, column) in (0..width).zip(&mut columns) {
            let inked = |&y: &i32| font.image.pixel(corner + Point::new(x, y)).is_some_and(|ink| ink.is_on());
            *column = (0..height).filter(inked).map(|y| 1 << y).sum();
        }
        let Some(first) = columns.iter().position(|&column| column != 0) else {
            return Some(Glyph { columns, width: (width as u8 - 1) / 2, ..Glyph::BLANK });
        };
        columns.rotate_left(first);
        Some(Glyph {
            columns,
            width: columns.iter().rposition(|&column| column != 0)? as u8 + 1,
            ..Glyph::BLANK
        })
    }
}

impl Glyph {
    const BLANK: Self = Self { width: 0, gap: 1, ascent: 0, columns: [0; MAX_COLUMNS], animal: None };

    pub(crate) fn ascent(&self) -> i32 {
        self.ascent.into()
    }

    pub(crate) fn advance(&self) -> i32 {
        (self.width + self.gap).into()
    }

    pub(crate) fn columns(&self) -> &[u64] {
        &self.columns[..self.width.into()]
    }

    /// Scale2x: doubles a bitmap and rounds its stairs, so that large digits do not look blocky.
    fn doubled(&self) -> Self {
        let inked = |x: i32, y: i32| {
            let column = usize::try_from(x).ok().and_then(|x| self.columns().get(x));
            y >= 0 && column.is_some_and(|column| column >> y & 1 == 1)
        };
        let pixel = |x: i32, y: i32| {
            let towards_x = x % 2 * 2 - 1;
            let towards_y = y % 2 * 2 - 1;
            let x = x / 2;
            let y = y / 2;
            let corner = inked(x + towards_x, y);
            let on_a_stair = corner == inked(x, y + towards_y)
                && corner != inked(x - towards_x, y)
                && corner != inked(x, y - towards_y);
            if on_a_stair { corner } else { inked(x, y) }
        };
        let columns = std::array::from_fn(|x| (0..64).filter(|&y| pixel(x as i32, y)).map(|y| 1 << y).sum());
        Self { columns, width: 2 * self.width, gap: 2 * self.gap, ..*self }
    }
}

/// Vietnamese `ễ` becomes `ê`: the base letter with the one accent that a font can draw.
fn with_fewer_accents(letter: char) -> Option<char> {
    let mut base = None;
    let mut drawable = None;
    decompose_canonical(letter, |part| match base {
        None => base = Some(part),
        Some(base) => {
            let composed = unicode_normalization::char::compose(base, part);
            let known = |&composed: &char| CHARSETS.iter().any(|set| set.characters.contains(composed));
            drawable = drawable.or(composed.filter(known));
        }
    });
    drawable
}
