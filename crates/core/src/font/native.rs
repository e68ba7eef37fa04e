//! Choosing among the fonts that have Chinese, Japanese and Korean letters.

use super::cjk::FONT_COUNT;
use super::{Glyph, letters};

const FIRST_LETTER: char = '\u{2e80}';

/// The first font that has all of a text's letters, so that a name is not in two sizes.
pub fn font_for(text: &str) -> usize {
    let wanted = text.chars().filter(|&letter| letter >= FIRST_LETTER);
    let has_all = |&font: &usize| wanted.clone().all(|letter| letters::native(letter)[font].is_some());
    (0..FONT_COUNT).find(has_all).unwrap_or(0)
}

/// The lengths, in letters, at which the start of a text is first without one of the fonts.
pub fn font_changes(text: &str) -> impl Iterator<Item = usize> {
    (0..FONT_COUNT).filter_map(move |font| {
        let is_lacking = |letter| letter >= FIRST_LETTER && letters::native(letter)[font].is_none();
        Some(text.chars().position(is_lacking)? + 1)
    })
}

pub fn glyph(preferred: impl FnOnce() -> usize, letter: char) -> Option<&'static Glyph> {
    let glyphs = (letter >= FIRST_LETTER).then(|| letters::native(letter))?;
    glyphs[preferred()].as_ref().or_else(|| glyphs.iter().flatten().next())
}
