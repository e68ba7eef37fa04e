//! Writing on the screen. Text never leaves its room: it shrinks, and then ends in an ellipsis.

use std::borrow::Borrow;

use super::screen::{Ink, Screen, WIDTH};
use crate::font::{Font, Lettering};
use crate::text::Text;

/// Where and how to write one line.
#[derive(Clone, Copy)]
pub struct Pen {
    font: Font,
    left: i32,
    right: i32,
    top: i32,
    align: Align,
    ink: Ink,
    spoken: bool,
}

#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

impl Pen {
    /// A pen that writes left-aligned, with the whole width of the screen as its room.
    pub fn new(font: Font, top: i32) -> Self {
        Self { font, left: 0, right: WIDTH, top, align: Align::Left, ink: Ink::On, spoken: true }
    }

    pub fn between(self, left: i32, right: i32) -> Self {
        Self { left, right, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// The same pen, but drawing without adding to the screen's words.
    pub fn unspoken(self) -> Self {
        Self { spoken: false, ..self }
    }

    /// The same pen in another font, on the same baseline.
    pub fn in_font(self, font: Font) -> Self {
        Self { font, top: self.top + self.font.baseline() - font.baseline(), ..self }
    }

    fn smaller(self) -> Option<Self> {
        Some(self.in_font(match self.font {
            Font::Large | Font::Heading => Font::Title,
            Font::Title => Font::Body,
            Font::Body => Font::Small,
            Font::Small | Font::Tiny => return None,
        }))
    }
}

impl Screen {
    /// The words of a text as they are drawn. [`Self::translate`] gives them as they are said.
    pub fn drawn(&self, text: &Text) -> String {
        self.translate(text.drawn())
    }

    pub fn measure(&self, text: &Text, font: Font) -> i32 {
        font.width(&self.drawn(text))
    }

    pub fn write(&mut self, text: impl Borrow<Text>, mut pen: Pen) {
        let text = text.borrow();
        if pen.spoken {
            self.say(text);
        }
        let text = &*text.drawn();
        let room = pen.right - pen.left;
        let mut words = self.translate(text);
        let fits = |pen: Pen, words: &str| pen.font.fits(words, room, Lettering::Romanised);
        while !fits(pen, &words) {
            if let Some(smaller) = pen.smaller() {
                pen = smaller;
                continue;
            }
            if matches!(text, Text::Literal(_)) {
                self.write_shortened(&words, pen);
                return;
            }
            let shorten = || text.with_names_shortened(self.style.language, |words| fits(pen, words));
            match text.is_own().then(shorten).flatten() {
                Some(shortened) => words = shortened,
                None => pen = pen.in_font(Font::Tiny),
            }
            if !fits(pen, &words) {
                self.is_clipped |= text.is_own();
                self.write_shortened(&words, pen);
                return;
            }
        }
        let left = match pen.align {
            Align::Left => pen.left,
            Align::Centre => pen.left + (room - pen.font.width(&words)) / 2,
            Align::Right => pen.right - pen.font.width(&words),
        };
        self.write_glyphs(&words, left, pen.right, pen);
    }

    fn write_shortened(&mut self, text: &str, pen: Pen) {
        const DOTS_WIDTH: i32 = 6;
        let end = self.write_glyphs(text, pen.left, pen.right - DOTS_WIDTH, pen);
        for dot in [0, 2, 4] {
            self.set(end + dot, pen.top + pen.font.baseline(), pen.ink);
        }
    }

    /// Draws the glyphs that end before `limit`, and returns where the next would start.
    fn write_glyphs(&mut self, text: &str, mut left: i32, limit: i32, pen: Pen) -> i32 {
        let baseline = pen.top + pen.font.baseline();
        for glyph in pen.font.glyphs(text, Lettering::Romanised) {
            if left + glyph.columns().len() as i32 > limit {
                break;
            }
            for (x, &column) in (left..).zip(glyph.columns()) {
                self.set_column(x, baseline - glyph.ascent(), column, pen.ink);
            }
            left += glyph.advance();
        }
        left
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mono::area;
    use crate::text::literal;

    fn picture(text: &str) -> Vec<String> {
        let mut screen = Screen::default();
        screen.write(literal(text), Pen::new(Font::Body, 0));
        screen.to_art(area(0, 0, Font::Body.width(text), 10))
    }

    #[test]
    fn accents_are_drawn() {
        #[rustfmt::skip]
        let expected = [
            "...............................#.",
            "#####........#.#......#.......#..",
            "....#.................#..........",
            "...#...###...###......##.....###.",
            "..#...#...#.#...#....##.....#...#",
            ".#....#...#.#####.....#.....#...#",
            "#.....#...#.#.........#.....#...#",
            "#####..###...###......#####..###.",
            ".................................",
            ".................................",
        ];
        assert_eq!(picture("Zoë Łó"), expected);
    }

    #[test]
    fn other_scripts_fall_back_to_something_readable() {
        for (text, drawn_as) in
            [("Nguyễn", "Nguyên"), ("さくら", "sakura"), ("李", "Li "), ("민준", "minjun")]
        {
            assert_eq!(picture(text), picture(drawn_as), "{text}");
        }
        assert_ne!(picture("Жора"), picture("Zhora"), "Cyrillic has its own glyphs");
    }

    #[test]
    fn long_text_stays_in_its_room_but_is_spoken_whole() {
        let text = "Maximiliana Featherstonehaugh-Smythe";
        let mut screen = Screen::with_words();
        screen.write(literal(text), Pen::new(Font::Title, 0).between(10, 70));
        assert!(!screen.is_clipped);
        let inked: Vec<_> = (0..).zip(screen.columns()).filter(|(_, column)| **column != 0).collect();
        assert!(inked[0].0 == 10);
        assert!((62..70).contains(&inked[inked.len() - 1].0));
        assert_eq!(screen.words().collect::<Vec<_>>(), [text]);
    }

    #[test]
    fn wrapping_prefers_spaces() {
        assert_eq!(
            Font::Body.wrap("one two three\n\nWWWWWWWWWW", 42),
            ["one two", "three", "", "WWWWWWW", "WWW"]
        );
    }
}
