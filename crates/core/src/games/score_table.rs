//! Up to four rows of scores, for a scoreboard or a last screen.

use super::Demo;
use crate::colour::{self, Area, Canvas, Colour, Hue, player_hues};
use crate::font::Font;
use crate::layout;
use crate::mono::{self, Ink, Screen};
use crate::records::Name;
use crate::sprite::Sprite;
use crate::text::{Text, literal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreTable(pub Vec<ScoreRow>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreRow {
    /// Whose row it is, if it is a player's.
    pub player: Option<Name>,
    pub label: Text,
    pub remark: Text,
    pub value: Text,
    pub has_star: bool,
}

impl ScoreTable {
    pub fn paint_mono(&self, screen: &mut Screen) {
        const ROOM: Area = Area::new(0, 14, mono::WIDTH, 32);
        const LEFT: i32 = 9;
        let widest = |screen: &Screen, column: fn(&ScoreRow) -> &Text, font: Font| {
            self.0.iter().map(|row| screen.measure(column(row), font)).max().unwrap_or(0)
        };
        let remark_right = mono::WIDTH - widest(screen, |row| &row.value, Font::Small) - 4;
        let label_right = remark_right - widest(screen, |row| &row.remark, Font::Tiny) - 3;
        for (Area { top, .. }, row) in layout::centred_rows(ROOM, self.0.len(), 8, 8).zip(&self.0) {
            let pen = mono::Pen::new(Font::Small, top).unspoken();
            if row.has_star {
                screen.stamp(Sprite::STAR, 0, top, Ink::On);
            }
            screen.write(&row.label, pen.between(LEFT, label_right));
            screen
                .write(&row.remark, pen.in_font(Font::Tiny).between(label_right, remark_right).flush_right());
            screen.write(&row.value, pen.flush_right());
            let words = [&row.label, &row.value, &row.remark].map(|text| screen.translate(text));
            screen.say(literal(words.join(" ").trim_end()));
        }
    }

    pub fn paint_colour(&self, canvas: &mut Canvas) {
        self.paint_colour_in(canvas, Area::new(34, 41, colour::WIDTH - 68, 88));
    }

    /// Paints the table to the left of a demonstration.
    pub fn paint_colour_narrow(&self, canvas: &mut Canvas) {
        self.paint_colour_in(canvas, Area::new(22, 44, Demo::LEFT - 30, 88));
    }

    fn paint_colour_in(&self, canvas: &mut Canvas, room: Area) {
        let players: Vec<_> = self.0.iter().filter_map(|row| row.player.clone()).collect();
        let mut hues = player_hues(&players).into_iter();
        let value_width = self.0.iter().map(|row| canvas.measure(&row.value, Font::Title)).max().unwrap_or(0);
        for (area, row) in layout::centred_rows(room, self.0.len(), 22, 20).zip(&self.0) {
            let middle = area.centre().1 - 1;
            canvas.card(area, 4, Hue::Night, if row.has_star { 8 } else { 6 });
            if row.has_star {
                canvas.stamp(Sprite::STAR, area.left - 11, middle, 2, Colour::GOLD);
            }
            let (left, ink) = match row.player.as_ref().and_then(|player| Some((player, hues.next()?))) {
                Some((player, hue)) => {
                    canvas.avatar(player, hue, (area.left + 12, middle), 1);
                    (area.left + 25, hue.at(13))
                }
                None => (area.left + 8, Colour::WHITE),
            };
            let remark_right = area.right() - 8 - value_width - room.width / 25;
            let label_right = remark_right - canvas.measure(&row.remark, Font::Body) - 4;
            let pen = |font, left, right| colour::Pen::new(font, middle).between(left, right);
            canvas.caption(&row.label, pen(Font::Title, left, label_right).flush_left().colour(ink));
            let remark_pen = pen(Font::Body, label_right, remark_right).flush_right();
            canvas.write(&row.remark, remark_pen.colour(Colour::FAINT));
            let value_pen = pen(Font::Title, remark_right, area.right() - 8).flush_right();
            canvas.write(&row.value, value_pen.colour(Colour::GOLD));
        }
    }
}
