//! Pieces that several of the colour screens have, so that all are in one style.

use std::borrow::Borrow;

use super::avatars::player_hue;
use super::canvas::{Action, Area, Canvas, HEIGHT, WIDTH};
use super::palette::{Colour, Hue};
use super::writing::Pen;
use crate::controls::Button;
use crate::font::Font;
use crate::records::Name;
use crate::sprite::Sprite;
use crate::text::{Hint, Text};

/// Some TVs cut off the picture's edges, so nothing that matters is nearer to them than this.
pub const MARGIN: i32 = 12;
/// A page's body lies between the heading and the hints.
pub const BODY_TOP: i32 = 32;
pub const BODY_BOTTOM: i32 = 156;
const HINTS_MIDDLE: i32 = 168;

impl Canvas {
    /// A night sky that lightens towards the foot, where it takes on the hue.
    pub fn backdrop(&mut self, hue: Hue) {
        const BAND: i32 = 45;
        const BLEND: i32 = 8;
        let bands = [Hue::Night.at(2), Hue::Night.at(3), hue.at(2), hue.at(3)];
        for (band, colour) in (0..).zip(bands) {
            self.fill(Area::new(0, band * BAND, WIDTH, BAND), colour);
        }
        // The last rows of each band are dithered into the next.
        for (band, &next) in (1..).zip(&bands[1..]) {
            self.map(Area::new(0, band * BAND - BLEND, WIDTH, BLEND), |x, y, own| {
                let is_early = (x + y) % 2 == 0 && (y % BAND >= BAND - BLEND / 2 || y % 2 == 0);
                if is_early { next } else { own }
            });
        }
        for star in 0..28 {
            self.set(
                (star * star * 37 + star * 71) % WIDTH,
                (star * star * 13 + star * 29) % 120,
                Hue::Night.at(6 + star % 4),
            );
        }
    }

    /// The backdrop and heading of a page of the menus.
    pub fn page(&mut self, title: impl Borrow<Text>, hue: Hue) {
        self.backdrop(hue);
        self.write(title, Pen::new(Font::Heading, 16).between(MARGIN + 12, WIDTH - MARGIN - 12));
    }

    /// A sunken area for things to sit in.
    pub fn panel(&mut self, area: Area) {
        self.rounded(area, 6, Hue::Night.at(6));
        self.rounded(area.inset(1), 5, Colour::OUTLINE);
    }

    /// A raised face of about this shade.
    pub fn card(&mut self, area: Area, radius: i32, hue: Hue, shade: i32) {
        self.rounded(area.inset(-1), radius + 1, Colour::OUTLINE);
        self.rounded(area, radius, hue.at(shade - 2));
        self.rounded(Area { height: area.height - 2, ..area }, radius, hue.at(shade + 1));
        self.rounded(Area { top: area.top + 1, height: area.height - 3, ..area }, radius, hue.at(shade));
    }

    /// Draws a button that can be chosen, and returns the colour for its words.
    pub fn button(&mut self, area: Area, is_selected: bool, action: Action) -> Colour {
        self.add_spot(area.inset(-1), action);
        if is_selected {
            self.card(area, 4, Hue::Yellow, 10);
            Hue::Night.at(2)
        } else {
            self.card(area, 4, Hue::Night, 7);
            Colour::WHITE
        }
    }

    /// A triangle that stands for a direction button, and can be tapped.
    pub fn arrow(&mut self, button: Button, x: i32, y: i32) {
        let sprite = match button {
            Button::Up => Sprite::UP,
            Button::Down => Sprite::DOWN,
            Button::Left => Sprite::LEFT,
            _ => Sprite::RIGHT,
        };
        self.stamp(sprite, x, y + 1, 2, Colour::OUTLINE);
        self.stamp(sprite, x, y, 2, Colour::GOLD);
        self.add_spot(Area::around(x, y, 36, 36), Action::Press(button));
    }

    /// Draws a bar that is filled by `done` out of `whole`.
    pub fn bar(&mut self, area: Area, (done, whole): (usize, usize), hue: Hue) {
        self.rounded(area.inset(-1), 2, Colour::OUTLINE);
        self.rounded(area, 1, Hue::Night.at(5));
        let filled =
            Area { width: (area.width as usize * done.min(whole)).div_ceil(whole.max(1)) as i32, ..area };
        self.rounded(filled, 1, hue.at(9));
        self.fill(Area { height: 1, ..filled.inset(1) }, hue.at(12));
    }

    /// The bottom line: what the buttons do. Each can be tapped.
    pub fn hints(&mut self, hints: &[Hint]) {
        const GAP: i32 = 18;
        let keys_width =
            |canvas: &Self, button| canvas.key_width(button) + if button == Button::Left { 15 } else { 0 };
        let width = |canvas: &Self, Hint(button, label): &Hint| {
            keys_width(canvas, *button) + 4 + canvas.measure(label, Font::Body)
        };
        let whole = hints.iter().map(|hint| width(self, hint) + GAP).sum::<i32>() - GAP;
        self.is_clipped |= whole > WIDTH - MARGIN;
        let mut left = (WIDTH - whole) / 2;
        for hint @ Hint(button, label) in hints {
            let right = left + width(self, hint);
            self.key(*button, left + self.key_width(*button) / 2, HINTS_MIDDLE, false);
            if *button == Button::Left {
                self.key(Button::Right, left + 21, HINTS_MIDDLE, false);
            }
            self.write(label, Pen::new(Font::Body, HINTS_MIDDLE).between(left, right).flush_right());
            let spot = Area::new(left - GAP / 2, BODY_BOTTOM + 1, right - left + GAP, HEIGHT - BODY_BOTTOM);
            self.add_spot(spot, Action::Press(*button));
            left = right + GAP;
        }
    }

    /// A player's animal with their name beneath, and a line under that.
    pub fn player_badge(&mut self, name: &Name, detail: &Text, area: Area) {
        let (x, _) = area.centre();
        let hue = player_hue(name, None);
        self.avatar(name, hue, (x, area.top + 16), 2);
        let line = |font, down| Pen::new(font, area.top + down).between(area.left, area.right());
        self.caption(&Text::from(name), line(Font::Title, 43).colour(hue.at(12)));
        self.write(detail, line(Font::Body, 57).colour(Colour::FAINT));
    }

    /// A heading and a paragraph in a panel, under a sign.
    pub(crate) fn notice(&mut self, sign: (Sprite, Hue), title: &Text, body: &Text) {
        self.backdrop(sign.1);
        self.panel(Area::new(24, 32, WIDTH - 48, 118));
        self.ball(WIDTH / 2, 30, 16, sign.1, 8);
        self.stamp(sign.0, WIDTH / 2 + 1, 30, 2, Colour::WHITE);
        self.write(title, Pen::new(Font::Heading, 61).between(30, WIDTH - 30).colour(sign.1.at(13)));
        self.paragraph(body, Area::new(34, 74, WIDTH - 68, 70), Font::Title, Colour::WHITE);
    }
}
