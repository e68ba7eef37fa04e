//! A player's animal as a letter, which stands in for a name in a script that the fonts lack.

use super::{Font, Glyph};
use crate::look::Animal;
use crate::name::Name;

/// The animals have the first code points of a private-use plane.
const FIRST_LETTER: u32 = 0xf_0000;

/// The left half of each face, with its middle column: a cat, a bear, a rabbit, an owl, a frog, a robot, a
/// fox and an alien.
#[rustfmt::skip]
const SHEET: [&str; 7] = [
    ".#... ##... ..##. #.... .###. ....# ##... .#...",
    ".##.. ##### ..##. ##### .#.#. .#### ###.. ..#..",
    ".#### .#### ..##. #...# ##### .#... ##### .####",
    ".#.## ##.## .#### #.#.# ##### ##.#. ##.## ###..",
    "##### ##### .#.## #...# #.... .#... .#### ###..",
    ".###. ####. .#### ####. .#### .#### ..### .####",
    "#.### .#### ..### .#### ##... ..#.. ....# .#.#.",
];

impl Animal {
    pub(crate) fn letter(self) -> char {
        char::from_u32(FIRST_LETTER + self.number() as u32).unwrap_or('?')
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::numbered(u32::from(letter).checked_sub(FIRST_LETTER)? as usize)
    }

    /// The animal's face in one colour, for the OLED and for small print.
    pub(super) fn face(self) -> Glyph {
        let mut glyph = Glyph { width: 9, ascent: 6, animal: Some(self), ..Glyph::BLANK };
        for (y, row) in SHEET.iter().enumerate() {
            let half = row.split(' ').nth(self.kind()).unwrap_or_default();
            let pixels = half.bytes().chain(half.bytes().rev().skip(1));
            for (column, pixel) in glyph.columns.iter_mut().zip(pixels) {
                *column |= u64::from(pixel == b'#') << y;
            }
        }
        glyph
    }

    /// An empty glyph that keeps the room for the animal's picture in colour.
    pub(super) fn frame(self, font: Font) -> Glyph {
        Glyph { gap: ((Self::SIZE + 1) * font.scale()) as u8, animal: Some(self), ..Glyph::BLANK }
    }
}

/// Whether a name has a word that can be neither drawn nor sensibly spelt in Latin letters.
pub fn needs_animal(name: &str) -> bool {
    !name.is_ascii() && name.split(' ').any(is_unwritable)
}

/// The name with its animal in place of the first unwritable word, and without any other unwritable words.
pub fn with_animal(name: &Name) -> String {
    let mut animal = Some(name.look().animal.letter().to_string());
    let words = name.as_str().split(' ');
    let kept = words.filter_map(|word| if is_unwritable(word) { animal.take() } else { Some(word.into()) });
    kept.collect::<Vec<_>>().join(" ")
}

/// Whether the fonts lack at least half of a word's letters. One that only has a foreign letter for an
/// ornament is still written.
fn is_unwritable(word: &str) -> bool {
    let lacking = word.chars().filter(|&letter| is_lacking(letter)).count();
    lacking > 0
        && lacking >= word.chars().filter(|&letter| !is_lacking(letter) && letter.is_alphabetic()).count()
}

/// Whether a letter is of a script that the fonts lack. Armenian and Georgian have no glyphs either, but they
/// are alphabets and so are spelt well.
fn is_lacking(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x109f // Hebrew, Arabic, the scripts of India, Thai, Lao, Tibetan and Burmese
            | 0x1200..=0x1aaf // Ethiopic, Cherokee, Canadian syllabics, Khmer and Mongolian
            | 0x1b00..=0x1c7f // Balinese to Ol Chiki
            | 0x2d30..=0x2ddf // Tifinagh and more Ethiopic
            | 0xa000..=0xa63f // Yi, Lisu and Vai
            | 0xa6a0..=0xa6ff // Bamum
            | 0xa800..=0xab2f // Javanese, Cham and their neighbours
            | 0xab70..=0xabff // Small Cherokee and Meetei Mayek
            | 0xfb1d..=0xfdff // Shaped Hebrew and Arabic
            | 0xfe70..=0xfefc // More shaped Arabic
            | 0x1_0000..=0x1_6fdf // Rare and ancient scripts
            | 0x1_e000..=0x1_efff // Adlam and its neighbours
    )
}
