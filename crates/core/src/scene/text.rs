//! Writing on the screen. Text never leaves its room: it shrinks, and then ends in an ellipsis.

use super::{Font, HEIGHT, Ink, Screen, Sprite, WIDTH, area};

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
    may_shorten: bool,
}

#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

impl Pen {
    /// Left-aligned, with the whole width of the screen as its room.
    pub fn new(font: Font, top: i32) -> Self {
        Self {
            font,
            left: 0,
            right: WIDTH,
            top,
            align: Align::Left,
            ink: Ink::On,
            spoken: true,
            may_shorten: false,
        }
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

    /// Draws without adding to the screen's words.
    pub fn unspoken(self) -> Self {
        Self { spoken: false, ..self }
    }

    /// Allows text of a user's choosing to be cut short.
    /// The console's own text has to fit, and tests check that.
    pub fn may_shorten(self) -> Self {
        Self { may_shorten: true, ..self }
    }

    /// Another font, on the same baseline.
    pub fn in_font(self, font: Font) -> Self {
        Self { font, top: self.top + self.font.baseline() - font.baseline(), ..self }
    }

    fn smaller(self) -> Option<Self> {
        Some(self.in_font(match self.font {
            Font::Large => Font::Title,
            Font::Title => Font::Body,
            Font::Body => Font::Small,
            Font::Small => return None,
        }))
    }
}

impl Screen {
    pub fn write(&mut self, text: &str, mut pen: Pen) {
        if self.is_skipped {
            return;
        }
        if pen.spoken {
            self.say(text);
        }
        let room = pen.right - pen.left;
        let mut width = pen.font.width(text);
        while width > room {
            if !pen.may_shorten {
                self.note_clipping();
            }
            let Some(smaller) = pen.smaller() else { return self.write_shortened(text, pen) };
            pen = smaller;
            width = pen.font.width(text);
        }
        let left = match pen.align {
            Align::Left => pen.left,
            Align::Centre => pen.left + (room - width) / 2,
            Align::Right => pen.right - width,
        };
        self.write_glyphs(text, left, pen.right, pen);
    }

    /// A page's heading, ruled off from what follows.
    pub fn heading(&mut self, title: &str) {
        self.write(title, Pen::new(Font::Title, 0).centred().may_shorten());
        self.fill(area(0, 13, WIDTH, 1), Ink::On);
    }

    /// The bottom line: what the buttons do, spread from edge to edge.
    pub fn hints(&mut self, hints: &[(Sprite, &str)]) {
        let width = |&(key, label): &(Sprite, &str)| key.width() + 3 + Font::Small.width(label);
        let spare = WIDTH - hints.iter().map(width).sum::<i32>();
        let (mut left, gap) =
            if hints.len() > 1 { (0, spare / (hints.len() as i32 - 1)) } else { (spare / 2, 0) };
        for hint @ (key, label) in hints {
            self.stamp(*key, left, HEIGHT - 8, Ink::On);
            self.write(label, Pen::new(Font::Small, HEIGHT - 8).between(left + key.width() + 3, WIDTH));
            left += width(hint) + gap;
        }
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
        let mut full = false;
        pen.font.for_each_glyph(text, |glyph| {
            full |= left + glyph.columns().len() as i32 > limit;
            if !full {
                for (x, &column) in (left..).zip(glyph.columns()) {
                    self.set_column(x, pen.top, column, pen.ink);
                }
                left += glyph.advance();
            }
        });
        left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(text: &str) -> Vec<String> {
        let mut screen = Screen::default();
        screen.write(text, Pen::new(Font::Body, 0));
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
        let mut screen = Screen::default();
        screen.write(text, Pen::new(Font::Title, 0).between(10, 70).may_shorten());
        assert!(!screen.clipped);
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
