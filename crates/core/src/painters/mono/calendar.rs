//! Five weeks of days on the left, and the streak and the level on the right.

use super::super::charts;
use super::super::common::level_summary;
use crate::colour::Area;
use crate::font::Font;
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::scene::view::CalendarView;
use crate::text::{Text, text};

const TOP: i32 = 17;
const CHART_LEFT: i32 = 57;

pub fn paint(screen: &mut Screen, view: &CalendarView) {
    let has_others = view.table.as_ref().is_some_and(|table| table.has_others);
    screen.turning_heading(&Text::from(&view.player), has_others);
    let streak = text("calendar-streak").with("count", view.streak);
    screen.write(streak, Pen::new(Font::Body, TOP - 1).between(CHART_LEFT - 4, WIDTH).centred());
    for (Area { left, top, .. }, day) in charts::days(view, Area::new(0, TOP, 5, 5), 7) {
        match (day.has_routine, day.is_played) {
            (true, _) => screen.fill(area(left, top, 5, 5), Ink::On),
            (false, true) => screen.outline(area(left, top, 5, 5), 1),
            (false, false) => screen.set(left + 2, top + 2, Ink::On),
        }
    }
    for bar in charts::levels(view, Area::new(CHART_LEFT, 29, 1, 22)) {
        screen.light(Area { height: bar.height + 1, ..bar });
    }
    screen.write(level_summary(view), Pen::new(Font::Small, 56).centred());
}
