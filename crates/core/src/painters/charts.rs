//! Where the bars and cells of each chart go, for both painters.

use crate::colour::Area;
use crate::layout::{columns, rows};
use crate::records::Tally;
use crate::scene::view::{CalendarDay, CalendarView, DistributionView, TrendView};

/// Returns the highest score, zero and the lowest, each with its row, and a bar for each score. A duellist's
/// lead can be below zero.
pub fn trend(view: &TrendView, plot: Area, gap: i32) -> ([(i64, i32); 3], impl Iterator<Item = Area>) {
    let (low, high) =
        view.scores.iter().fold((0, 1), |(low, high), &score| (score.min(low), score.max(high)));
    let span = high as f64 - low as f64;
    let row =
        move |score: i64| plot.top + (f64::from(plot.height) * (high as f64 - score as f64) / span) as i32;
    let pitch = plot.width / Tally::MAX_RECENT_RESULTS as i32;
    let bars =
        columns(Area { width: pitch - gap, ..plot }, pitch).zip(&view.scores).map(move |(column, &score)| {
            let top = row(score.max(0));
            Area { top, height: row(score.min(0)) - top + 1, ..column }
        });
    ([high, 0, low].map(|score| (score, row(score))), bars)
}

/// A bar for each bin, `margin` in from the sides of its column. An empty bin still has one row.
pub fn distribution(view: &DistributionView, first: Area, margin: i32) -> impl Iterator<Item = Area> {
    let fullest_bin = view.bins.iter().map(|bin| bin.players).max().unwrap_or(0).max(1);
    let bar = Area { width: first.width - 2 * margin, ..first.moved(margin, 0) };
    let heights =
        view.bins.iter().map(move |bin| 1 + (first.height as usize * bin.players / fullest_bin) as i32);
    columns(bar, first.width).zip(heights).map(|(column, height)| standing(column, height))
}

/// A cell for each day, with a week to a row.
pub fn days(view: &CalendarView, first: Area, pitch: i32) -> impl Iterator<Item = (Area, &CalendarDay)> {
    rows(first, pitch).flat_map(move |monday| columns(monday, pitch).take(7)).zip(&view.days)
}

/// A bar for each day's level, with a pixel between neighbours.
pub fn levels(view: &CalendarView, first: Area) -> impl Iterator<Item = Area> {
    let top = view.top_level();
    let heights = view.days.iter().map(move |day| f64::from(first.height) * day.level.unwrap_or(0.0) / top);
    columns(first, first.width + 1).zip(heights).map(|(column, height)| standing(column, height as i32))
}

/// A bar of this height that stands on the column's foot.
fn standing(column: Area, height: i32) -> Area {
    Area { top: column.bottom() - height, height, ..column }
}
