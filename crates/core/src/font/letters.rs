//! The glyphs of each letter, cut when it is first wanted.
//!
//! Finding and cutting a glyph takes microseconds, and a press waits for a screenful.

use std::sync::{LazyLock, OnceLock};

use super::{Animal, Font, Glyph, cjk};

const PAGE_LENGTH: usize = 512;
const PAGE_COUNT: usize = char::MAX as usize / PAGE_LENGTH + 1;
/// The fonts whose lines are tall enough for an animal's picture in colour.
const PICTURE_FONTS: [Font; 3] = [Font::Title, Font::Heading, Font::Large];

type Page = Box<[OnceLock<Box<Letter>>]>;

/// The letters by their code points. Reading takes no lock, so no painter waits for another.
static PAGES: [OnceLock<Page>; PAGE_COUNT] = [const { OnceLock::new() }; PAGE_COUNT];

/// ASCII is cut all at once, so that a score's new digit never allocates in the middle of a game.
static ASCII: LazyLock<[Vec<Box<[Glyph]>>; 6]> = LazyLock::new(|| {
    let fonts = [Font::Tiny, Font::Small, Font::Body, Font::Title, Font::Heading, Font::Large];
    fonts.map(|font| ('\0'..='~').map(|letter| font.spell(letter)).collect())
});

#[derive(Default)]
struct Letter {
    /// The glyphs that spell the letter, in the order of [`Font`].
    spelt: [OnceLock<Box<[Glyph]>>; 6],
    native: OnceLock<Box<cjk::Glyphs>>,
    /// An animal has a frame for each of [`PICTURE_FONTS`].
    frames: OnceLock<Box<[Glyph; 3]>>,
}

fn find(letter: char) -> &'static Letter {
    let code = letter as usize;
    let page = PAGES[code / PAGE_LENGTH].get_or_init(|| (0..PAGE_LENGTH).map(|_| OnceLock::new()).collect());
    page[code % PAGE_LENGTH].get_or_init(Box::default)
}

pub fn spelt(letter: char, font: Font) -> &'static [Glyph] {
    match ASCII[font as usize].get(letter as usize) {
        Some(glyphs) => glyphs,
        None => find(letter).spelt[font as usize].get_or_init(|| font.spell(letter)),
    }
}

pub fn frame(letter: char, font: Font) -> Option<&'static Glyph> {
    let animal = Animal::from_letter(letter)?;
    let place = PICTURE_FONTS.iter().position(|&tall| tall == font)?;
    Some(&find(letter).frames.get_or_init(|| Box::new(PICTURE_FONTS.map(|font| animal.frame(font))))[place])
}

pub fn native(letter: char) -> &'static cjk::Glyphs {
    find(letter).native.get_or_init(|| Box::new(cjk::draw_all(letter)))
}
