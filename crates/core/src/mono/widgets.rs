//! Pieces that several of the OLED's screens have.

use std::borrow::Borrow;

use super::screen::{HEIGHT, Ink, Screen, WIDTH, area};
use super::writing::Pen;
use crate::colour::Area;
use crate::controls::Button;
use crate::font::Font;
use crate::layout;
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal};

impl Screen {
    /// A page's heading, ruled off from what follows.
    pub fn heading(&mut self, title: impl Borrow<Text>) {
        self.write(title, Pen::new(Font::Title, 0).centred());
        self.fill(area(0, 13, WIDTH, 1), Ink::On);
    }

    /// A heading with arrows, if left and right lead to others.
    pub fn turning_heading(&mut self, title: &Text, has_others: bool) {
        self.write(title, Pen::new(Font::Title, 0).between(7, WIDTH - 7).centred());
        self.fill(area(0, 13, WIDTH, 1), Ink::On);
        if has_others {
            self.stamp(Sprite::LEFT, 0, 3, Ink::On);
            self.stamp(Sprite::RIGHT, WIDTH - 4, 3, Ink::On);
        }
    }

    /// The bottom line: what the buttons do, spread from edge to edge.
    pub fn hints(&mut self, hints: &[Hint]) {
        const KEY_ROOM: i32 = 10;
        let labels: Vec<_> = hints.iter().map(|Hint(_, label)| self.translate(label)).collect();
        let spare = |font: Font| WIDTH - labels.iter().map(|label| KEY_ROOM + font.width(label)).sum::<i32>();
        let font = if spare(Font::Small) >= 3 * (hints.len() as i32 - 1) { Font::Small } else { Font::Tiny };
        let (mut left, gap) = match hints.len() as i32 {
            ..=1 => (spare(font) / 2, 0),
            count => (0, spare(font) / (count - 1)),
        };
        self.is_clipped |= spare(font) < 0;
        for (Hint(button, label), words) in hints.iter().zip(&labels) {
            let key = match button {
                Button::A => Sprite::KEY_A,
                Button::B => Sprite::KEY_B,
                Button::Menu => Sprite::KEY_MENU,
                Button::Down => Sprite::KEY_DOWN,
                _ => Sprite::KEY_SIDEWAYS,
            };
            self.stamp(key, left, HEIGHT - 8, Ink::On);
            self.write(
                label,
                Pen::new(Font::Small, HEIGHT - 8).in_font(font).between(left + KEY_ROOM, WIDTH),
            );
            left += KEY_ROOM + font.width(words) + gap;
        }
    }

    /// A centred paragraph above the line of hints, in a smaller font if it is long.
    pub fn paragraph(&mut self, text: impl Borrow<Text>, top: i32) {
        const BOTTOM: i32 = 55;
        self.say(text.borrow());
        let words = self.drawn(text.borrow());
        let max_lines = |font: Font| ((BOTTOM - top).max(30) / font.height()) as usize;
        let fits = |font: &Font| font.wrap(&words, WIDTH).len() <= max_lines(*font);
        let font = [Font::Body, Font::Small, Font::Tiny].into_iter().find(fits);
        self.is_clipped |= font.is_none() && text.borrow().is_own();
        let font = font.unwrap_or(Font::Tiny);
        for (row, line) in (0..).zip(font.wrap(&words, WIDTH)).take(max_lines(font)) {
            self.write(literal(line), Pen::new(font, top + font.height() * row).centred().unspoken());
        }
    }

    /// Writes one of our own sentences, which its catalogue has broken into lines.
    pub fn lines<const LINES: usize>(&mut self, sentence: &str, font: Font, tops: [i32; LINES]) {
        self.is_clipped |= sentence.lines().count() > tops.len();
        for (line, top) in sentence.lines().zip(tops) {
            let pen = Pen::new(font, top).centred();
            self.is_clipped |= Font::Tiny.width(line) > WIDTH;
            self.write(
                literal(line),
                if Font::Small.width(line) > WIDTH { pen.in_font(Font::Tiny) } else { pen },
            );
        }
    }

    pub fn progress_bar(&mut self, top: i32, done: usize, whole: usize) {
        self.card(area(12, top, 104, 7), false);
        self.fill(area(14, top + 2, (100 * done.min(whole) / whole.max(1)) as i32, 3), Ink::On);
    }

    /// Draws a scroll bar, unless everything is visible.
    pub fn scroll_bar(&mut self, first: usize, visible: usize, length: usize) {
        const TRACK: Area = Area::new(WIDTH - 2, 15, 2, 48);
        if length > visible {
            let height = (TRACK.height as usize * visible / length).max(4);
            self.light(layout::thumb(TRACK, height as i32, first, length - visible));
        }
    }
}
