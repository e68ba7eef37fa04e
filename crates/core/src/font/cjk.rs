//! Chinese, Japanese and Korean letters, from U8g2's fonts. `packaging/font-notices` has their terms.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::{Glyph, MAX_COLUMNS};

pub const FONT_COUNT: usize = 3;

/// The fonts, largest first: kana and 3,700 kanji; 2,350 hangul; and some 13,000 smaller Chinese characters.
static FONTS: [FontRenderer; FONT_COUNT] = [
    FontRenderer::new::<fonts::u8g2_font_b12_t_japanese3>(),
    FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean2>(),
    FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>(),
];
/// No letter of these fonts reaches higher than this above its baseline.
const ASCENT: i32 = 12;

/// A letter's glyph in each of the fonts that has one.
pub type Glyphs = [Option<Glyph>; FONT_COUNT];

pub fn draw_all(letter: char) -> Glyphs {
    FONTS.each_ref().map(|font| draw(font, letter))
}

fn draw(font: &FontRenderer, letter: char) -> Option<Glyph> {
    let mut glyph = Glyph { ascent: ASCENT as u8, ..Glyph::BLANK };
    let ink = FontColor::Transparent(BinaryColor::On);
    let drawn =
        font.render(letter, Point::new(0, ASCENT + 1), VerticalPosition::Baseline, ink, &mut glyph).ok()?;
    glyph.width = (drawn.advance.x - 1).max(glyph.width.into()).clamp(1, MAX_COLUMNS as i32) as u8;
    Some(glyph)
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(MAX_COLUMNS as u32, u64::BITS)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, _) in pixels {
            if let Some(column) = self.columns.get_mut(at.x as usize) {
                *column |= 1_u64.unbounded_shl(at.y as u32);
                self.width = self.width.max(at.x as u8 + 1);
            }
        }
        Ok(())
    }
}
