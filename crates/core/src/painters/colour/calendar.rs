//! Five weeks of days on the left, and the streak and the level on the right.

use super::super::charts;
use super::super::common::level_summary;
use crate::colour::{Area, BODY_TOP, Canvas, Colour, Hue, MARGIN, Pen, WIDTH, player_hue};
use crate::controls::Button;
use crate::font::Font;
use crate::scene::view::CalendarView;
use crate::sprite::Sprite;
use crate::text::{Hint, Text, text};

const CELL: i32 = 21;
const DAYS: Area = Area::new(MARGIN, BODY_TOP, 7 * CELL + 6, 124);
const CHART: Area = Area::new(DAYS.right() + 6, 66, WIDTH - MARGIN - DAYS.right() - 6, 66);

pub fn paint(canvas: &mut Canvas, view: &CalendarView) {
    let hue = player_hue(&view.player, None);
    canvas.page(Text::from(&view.player), Hue::Orange);
    paint_days(canvas, view, hue);
    paint_levels(canvas, view, hue);
    canvas.avatar(&view.player, hue, (CHART.left + 14, 47), 1);
    let streak = text("calendar-streak").with("count", view.streak);
    canvas.write(
        streak,
        Pen::new(Font::Heading, 47).between(CHART.left + 26, CHART.right()).colour(Colour::GOLD),
    );
    let summary = Area { top: CHART.bottom() + 2, height: 24, ..CHART };
    canvas.paragraph(level_summary(view), summary, Font::Body, Colour::WHITE);
    let change = view.table.iter().filter(|table| table.has_others).map(|_| Hint(Button::Left, text("mode")));
    canvas.hints(&change.chain([Hint(Button::B, text("back"))]).collect::<Vec<_>>());
}

fn paint_days(canvas: &mut Canvas, view: &CalendarView, hue: Hue) {
    const FIRST: Area = Area::new(DAYS.left + 4, DAYS.top + 16, CELL - 2, CELL - 2);
    canvas.panel(DAYS);
    for (column, initial) in (0..7).zip(canvas.translate(text("calendar-weekdays")).split(' ')) {
        let pen = Pen::inside(Font::Small, FIRST.moved(CELL * column, -17).inset(-3));
        canvas.write_words(initial, pen.colour(Colour::FAINT));
    }
    for (place, (area, day)) in charts::days(view, FIRST, CELL).enumerate() {
        if place + 1 == view.days.len() {
            canvas.rounded(area.inset(-1), 4, Colour::WHITE);
        }
        canvas.rounded(area, 3, if day.is_played { hue.at(11) } else { Hue::Night.at(4) });
        let ink = if day.is_played { Colour::OUTLINE } else { Hue::Night.at(12) };
        if day.has_routine {
            canvas.stamp(Sprite::STAR, area.centre().0 + 1, area.centre().1, 2, ink);
        } else {
            canvas.write_number(day.number.into(), Pen::inside(Font::Body, area.inset(-1)).colour(ink));
        }
    }
}

fn paint_levels(canvas: &mut Canvas, view: &CalendarView, hue: Hue) {
    const BAR: i32 = 3;
    const LEFT: i32 = CHART.right() - 8 - BAR * 7 * CalendarView::WEEKS as i32;
    const FIRST: Area = Area::new(LEFT, CHART.top + 9, BAR - 1, CHART.height - 16);
    canvas.panel(CHART);
    for (level, y) in [(0.0, FIRST.bottom()), (view.top_level(), FIRST.top)] {
        canvas.fill(Area::new(LEFT, y, CHART.right() - 6 - LEFT, 1), Hue::Night.at(6));
        let pen = Pen::new(Font::Body, y).between(CHART.left, LEFT - 4).flush_right();
        canvas.write_number(level as i64, pen.colour(Colour::FAINT));
    }
    for bar in charts::levels(view, FIRST) {
        canvas.fill(bar, hue.at(11));
    }
}
