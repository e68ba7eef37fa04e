//! The end of a game, the high scores, and a player's trend.

use super::super::charts;
use super::super::common::{AFTER_A_DUEL, AFTER_A_GAME, AFTER_A_ROUTINE, points};
use crate::colour::Area;
use crate::font::Font;
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::records::Tally;
use crate::scene::view::{DistributionView, ResultOutcome, ResultView, ScoresView, Table, TrendView};
use crate::sprite::Sprite;
use crate::text::{literal, text};

pub fn result(screen: &mut Screen, view: &ResultView) {
    if matches!(view.outcome, ResultOutcome::Score { is_record: true, .. }) {
        paint_stars(screen, view.glitter.unwrap_or(0) / if screen.style.is_gentle { 10 } else { 3 });
    }
    screen.write(&view.headline, Pen::new(Font::Title, 0).centred());
    let large = Pen::new(Font::Large, 7).centred();
    let line = Pen::new(Font::Body, 37).centred();
    match &view.outcome {
        ResultOutcome::Series { wins: [left, right], .. } => {
            screen.write(literal(format_args!("{left} : {right}")), large);
            screen.write(&view.detail, line);
            screen.write(&view.saving, Pen::new(Font::Small, 47).centred());
            screen.hints(AFTER_A_DUEL);
        }
        ResultOutcome::Score { score, remark, .. } => {
            screen.say(text("score").with("score", *score));
            screen.write(literal(score), large.between(20, WIDTH - 20).unspoken());
            screen.write(remark, line);
            paint_next_medal(screen, view);
            write_footnotes(screen, view);
            screen.hints(AFTER_A_GAME);
        }
        ResultOutcome::Podium { table, .. } => {
            table.paint_mono(screen);
            write_footnotes(screen, view);
            screen.hints(AFTER_A_GAME);
        }
        ResultOutcome::Table { table, is_routine } => {
            table.paint_mono(screen);
            write_footnotes(screen, view);
            screen.hints(if *is_routine { AFTER_A_ROUTINE } else { AFTER_A_GAME });
        }
    }
}

/// Beside the score is a medal, over the number that the next one takes.
fn paint_next_medal(screen: &mut Screen, view: &ResultView) {
    const LEFT: i32 = WIDTH - 20;
    let Some((standing, (_, mark))) =
        view.medals.as_ref().and_then(|standing| Some((standing, standing.next?)))
    else {
        return;
    };
    screen.fill(area(LEFT, 15, 20, 20), Ink::Off);
    screen.stamp(Sprite::MEDAL, LEFT + 7, 16, Ink::On);
    screen.write(literal(mark), Pen::new(Font::Small, 25).between(LEFT, WIDTH).centred().unspoken());
    screen.say(standing.goal());
}

fn write_footnotes(screen: &mut Screen, view: &ResultView) {
    let pen = Pen::new(Font::Small, 47);
    let (detail, saving) = (screen.drawn(&view.detail), screen.drawn(&view.saving));
    let is_tight = view.detail.is_own() && Font::Tiny.width(&detail) + 4 + Font::Small.width(&saving) > WIDTH;
    let saving_font = if is_tight { Font::Tiny } else { Font::Small };
    screen.write(&view.detail, pen.between(0, WIDTH - saving_font.width(&saving) - 4));
    screen.write(&view.saving, pen.in_font(saving_font).flush_right());
}

/// The stars dance beside the score, and then rest.
fn paint_stars(screen: &mut Screen, step: u32) {
    for (star, left) in (step..).zip([2, 11]) {
        let top = if star.is_multiple_of(2) { 17 } else { 26 };
        screen.stamp(Sprite::STAR, left, top, Ink::On);
        screen.stamp(Sprite::STAR, WIDTH - Sprite::STAR.width() - left, top, Ink::On);
    }
}

pub fn scores(screen: &mut Screen, view: Option<&ScoresView>) {
    let Some(view) = view else {
        screen.heading(text("high-scores"));
        screen.write(text("no-scores"), Pen::new(Font::Title, 20).centred());
        screen.lines(&screen.translate(text("no-scores-advice")), Font::Body, [38, 48]);
        return;
    };
    table_heading(screen, &view.table);
    for (row, (place, name, score)) in (0..).zip(&view.rows) {
        let label = format!("{place}. {}", screen.drawn(&name.into()));
        let points = screen.translate(points(view, *score));
        let pen = Pen::new(Font::Body, 14 + 10 * row).unspoken();
        screen.write(literal(label), pen.between(0, WIDTH - 8 - Font::Body.width(&points)));
        screen.write(literal(&points), pen.between(0, WIDTH - 4).flush_right());
        screen.say(literal(format_args!("{place}. {name} {points}")));
    }
    screen.scroll_bar(view.first, ScoresView::ROWS, view.length.next_multiple_of(ScoresView::ROWS));
}

pub fn trend(screen: &mut Screen, view: &TrendView) {
    const PLOT_WIDTH: i32 = 5 * Tally::MAX_RECENT_RESULTS as i32;
    const PLOT: Area = Area::new(WIDTH - PLOT_WIDTH, 16, PLOT_WIDTH, 36);
    table_heading(screen, &view.table);
    let ([(high, top), (_, zero), (low, bottom)], bars) = charts::trend(view, PLOT, 1);
    for (score, top) in [(high, top - 1), (low, bottom - 6)] {
        let pen = Pen::new(Font::Small, top).between(0, PLOT.left - 3);
        screen.write(literal(score), pen.flush_right().unspoken());
    }
    for x in (PLOT.left..WIDTH).step_by(2) {
        screen.set(x, zero, Ink::On);
    }
    for bar in bars {
        screen.light(bar);
    }
    let footnote = Pen::new(Font::Small, 56);
    let latest = view.scores.last().copied().unwrap_or(0);
    screen.write(text("trend-summary").with("last", latest).with("best", view.best), footnote.between(0, 84));
    screen.write(&view.direction, footnote.between(84, WIDTH).flush_right());
}

/// A mode's whole name may be far too long, so the heading may be cut short.
fn table_heading(screen: &mut Screen, table: &Table) {
    let mode = table.game.mode_name(&table.mode);
    let title = text("table-short").with("game", table.game.about.title.clone());
    let title = screen.translate(title.with("code", literal(&table.mode)).with("mode", mode));
    screen.turning_heading(&literal(title), table.has_others);
}

pub fn distribution(screen: &mut Screen, view: &DistributionView) {
    screen.heading(&view.title);
    let first_column = Area::new(0, 16, WIDTH / view.bins.len().max(1) as i32, 38);
    for bar in charts::distribution(view, first_column, 1) {
        screen.light(bar);
    }
    if let Some((first, last)) = view.bins.first().zip(view.bins.last()) {
        screen.write(literal(first.from), Pen::new(Font::Small, 56));
        screen.write(literal(last.to), Pen::new(Font::Small, 56).flush_right());
    }
}
