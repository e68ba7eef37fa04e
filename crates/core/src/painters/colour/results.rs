//! The end of a game, the high scores, and a player's trend.

use super::super::charts;
use super::super::common::{AFTER_A_DUEL, AFTER_A_GAME, AFTER_A_ROUTINE, points};
use super::tile_art::paint_medal;
use crate::colour::{
    Area, BODY_TOP, Canvas, Colour, HEIGHT, Hue, MARGIN, Pen, WIDTH, player_hue, player_hues,
};
use crate::controls::Button;
use crate::font::Font;
use crate::games::{Medal, MedalStanding, ScoreTable};
use crate::layout;
use crate::records::Tally;
use crate::scene::view::{DistributionView, ResultOutcome, ResultView, ScoresView, Table, TrendView};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal, text};

const BACK: &[Hint] = &[Hint(Button::B, text("back"))];
const CROWN: Sprite = Sprite(&["#...#...#", "##.###.##", "#########", "#########"]);

pub fn result(canvas: &mut Canvas, view: &ResultView) {
    canvas.backdrop(view.game.about.hue);
    if let Some(beat) = view.glitter {
        paint_confetti(canvas, beat as i32);
    }
    canvas.write(&view.headline, Pen::new(Font::Large, 24));
    match &view.outcome {
        ResultOutcome::Score { score, is_record, remark } => {
            const PANEL: Area = Area::new(124, 48, 164, 76);
            if let Some(player) = view.players.first() {
                canvas.player_badge(player, &Text::EMPTY, Area::new(24, 62, 92, 60));
            }
            canvas.panel(PANEL);
            let pen = |font, middle| Pen::new(font, middle).between(PANEL.left + 4, PANEL.right() - 4);
            canvas.write_number(*score, pen(Font::Large, 76).colour(Colour::GOLD));
            canvas.write(
                remark,
                pen(Font::Title, 108).colour(if *is_record { Colour::GOLD } else { Colour::FAINT }),
            );
            if *is_record {
                canvas.stamp(CROWN, 70, 55, 2, Colour::GOLD);
                for x in [PANEL.left + 18, PANEL.right() - 18] {
                    canvas.stamp(Sprite::STAR, x, 76, 2, Colour::GOLD);
                }
            }
            canvas.hints(AFTER_A_GAME);
        }
        ResultOutcome::Series { wins: [left, right], winner } => {
            let mut rival = None;
            for (seat, (player, x)) in view.players.iter().zip([62, WIDTH - 62]).enumerate() {
                let hue = *rival.insert(player_hue(player, rival));
                let scale = if Some(seat) == *winner { 3 } else { 2 };
                canvas.avatar(player, hue, (x, 106 - 8 * scale), scale);
                canvas.caption(
                    &Text::from(player),
                    Pen::new(Font::Title, 116).between(x - 52, x + 52).colour(hue.at(12)),
                );
                if Some(seat) == *winner {
                    canvas.stamp(CROWN, x, 50, 3, Colour::GOLD);
                }
            }
            canvas.write(
                literal(format_args!("{left} : {right}")),
                Pen::new(Font::Large, 84).between(96, WIDTH - 96).colour(Colour::GOLD),
            );
            canvas.hints(AFTER_A_DUEL);
        }
        ResultOutcome::Podium { table, places } => {
            paint_podium(canvas, table, places);
            canvas.hints(AFTER_A_GAME);
        }
        ResultOutcome::Table { table, is_routine } => {
            table.paint_colour(canvas);
            canvas.hints(if *is_routine { AFTER_A_ROUTINE } else { AFTER_A_GAME });
        }
    }
    canvas.write(&view.detail, Pen::new(Font::Title, 136));
    let saving = Pen::new(Font::Body, 150).colour(Colour::FAINT);
    match &view.medals {
        Some(standing) => {
            paint_medals(canvas, standing);
            canvas.write(&view.saving, saving.between(224, WIDTH - 32).flush_right());
        }
        None => canvas.write(&view.saving, saving),
    }
}

/// The three medals, with those that are still to be won in shadow, and the next goal.
fn paint_medals(canvas: &mut Canvas, standing: &MedalStanding) {
    for (medal, x) in Medal::ALL.into_iter().zip([38, 51, 64]) {
        paint_medal(canvas, (Some(medal) <= standing.best).then_some(medal), x, 150, 5);
    }
    canvas
        .write(standing.goal(), Pen::new(Font::Body, 150).between(76, 220).flush_left().colour(Colour::GOLD));
}

/// Each player stands on a block that is as high as their place.
fn paint_podium(canvas: &mut Canvas, table: &ScoreTable, places: &[usize]) {
    const FLOOR: i32 = 128;
    const PITCH: i32 = 70;
    let players: Vec<_> = table.0.iter().filter_map(|row| row.player.clone()).collect();
    let columns = (0..).map(|seat| WIDTH / 2 + PITCH * seat - PITCH * (players.len() as i32 - 1) / 2);
    for ((x, row), ((player, hue), &place)) in
        columns.zip(&table.0).zip(players.iter().zip(player_hues(&players)).zip(places))
    {
        let height = 56 - 7 * place as i32;
        let block = Area::new(x - PITCH / 2 + 2, FLOOR - height, PITCH - 4, height);
        canvas.card(block, 3, hue, 4);
        canvas.avatar(player, hue, (x, block.top - 16), 2);
        let pen = |font, down| Pen::new(font, block.top + down).between(block.left + 2, block.right() - 2);
        canvas.caption(&row.label, pen(Font::Body, 7));
        canvas.write(&row.value, pen(Font::Title, 19).colour(Colour::GOLD));
        if row.has_star {
            canvas.stamp(Sprite::STAR, x, block.top + 36, 2, Colour::GOLD);
        }
    }
}

/// The confetti falls from above the picture to below it while the glitter lasts.
fn paint_confetti(canvas: &mut Canvas, beat: i32) {
    const HUES: [Hue; 6] = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Violet, Hue::Pink];
    let mut random = fastrand::Rng::with_seed(1);
    for hue in HUES.into_iter().cycle().take(90) {
        let (x, start, speed, phase) =
            (random.i32(0..WIDTH), random.i32(0..HEIGHT / 2), random.i32(6..9), random.i32(0..8));
        let sway = ((beat + phase) % 8 - 4).abs();
        canvas.fill(Area::new(x + sway, beat * speed - start - 4, 2 + sway / 2, 3), hue.at(10));
    }
}

pub fn scores(canvas: &mut Canvas, view: Option<&ScoresView>) {
    const MEDALS: [Hue; 3] = [Hue::Yellow, Hue::Grey, Hue::Brown];
    let Some(view) = view else {
        canvas.notice((Sprite::STAR, Hue::Blue), &text("no-scores"), &text("no-scores-advice"));
        canvas.hints(BACK);
        return;
    };
    table_page(canvas, &view.table);
    let rows = layout::rows(Area::new(40, BODY_TOP + 2, WIDTH - 80, 22), 24);
    for (area, (place, name, score)) in rows.zip(&view.rows) {
        let middle = area.centre().1 - 1;
        let hue = player_hue(name, None);
        canvas.card(area, 4, Hue::Night, 6);
        let medal = MEDALS.get(place - 1);
        if let Some(&medal) = medal {
            canvas.ball(area.left + 14, middle, 7, medal, 10);
        }
        let ink = if medal.is_some() { Colour::OUTLINE } else { Colour::FAINT };
        canvas.write_number(
            *place as i64,
            Pen::new(Font::Title, middle).between(area.left + 2, area.left + 27).colour(ink),
        );
        canvas.avatar(name, hue, (area.left + 37, middle), 1);
        let points = points(view, *score);
        let name_right = area.right() - 14 - canvas.measure(&points, Font::Title);
        let pen = Pen::new(Font::Title, middle);
        canvas.caption(
            &Text::from(name),
            pen.between(area.left + 50, name_right).flush_left().colour(hue.at(13)),
        );
        canvas.write(points, pen.between(name_right, area.right() - 8).flush_right().colour(Colour::GOLD));
    }
    if view.length > ScoresView::ROWS {
        canvas.arrow(Button::Up, WIDTH - 24, 60);
        canvas.arrow(Button::Down, WIDTH - 24, 136);
    }
}

pub fn trend(canvas: &mut Canvas, view: &TrendView) {
    const PANEL: Area = Area::new(MARGIN, BODY_TOP, WIDTH - 2 * MARGIN, 104);
    const PLOT_WIDTH: i32 = 12 * Tally::MAX_RECENT_RESULTS as i32;
    const PLOT: Area = Area::new(PANEL.right() - 8 - PLOT_WIDTH, PANEL.top + 10, PLOT_WIDTH, 84);
    let hue = player_hue(&view.player, None);
    table_page(canvas, &view.table);
    canvas.panel(PANEL);
    let (marks, bars) = charts::trend(view, PLOT, 3);
    for (score, y) in marks {
        canvas.fill(Area::new(PLOT.left - 2, y, PLOT.width + 4, 1), Hue::Night.at(6));
        let pen = Pen::new(Font::Body, y).between(PANEL.left + 4, PLOT.left - 6).flush_right();
        canvas.write_number(score, pen.colour(Colour::FAINT));
    }
    for bar in bars {
        paint_bar(canvas, bar, hue);
    }
    canvas.avatar(&view.player, hue, (MARGIN + 10, 148), 1);
    let summary =
        text("trend-summary").with("last", view.scores.last().copied().unwrap_or(0)).with("best", view.best);
    canvas.write(summary, Pen::new(Font::Title, 148).between(MARGIN + 24, 220).flush_left());
    canvas.write(
        &view.direction,
        Pen::new(Font::Title, 148).between(224, WIDTH - MARGIN).flush_right().colour(Colour::GOLD),
    );
}

fn paint_bar(canvas: &mut Canvas, bar: Area, hue: Hue) {
    canvas.fill(bar, hue.at(8));
    canvas.fill(Area { height: 1, ..bar }, hue.at(13));
}

fn table_page(canvas: &mut Canvas, table: &Table) {
    canvas.backdrop(table.game.about.hue);
    canvas.paragraph(
        table.game.table_title(&table.mode),
        Area::new(28, 4, WIDTH - 56, 26),
        Font::Heading,
        Colour::WHITE,
    );
    if table.has_others {
        canvas.arrow(Button::Left, 16, 16);
        canvas.arrow(Button::Right, WIDTH - 16, 16);
    }
    canvas.hints(BACK);
}

pub fn distribution(canvas: &mut Canvas, view: &DistributionView) {
    const PANEL: Area = Area::new(MARGIN, BODY_TOP, WIDTH - 2 * MARGIN, 126);
    canvas.page(&view.title, Hue::Blue);
    canvas.panel(PANEL);
    let count = view.bins.len().max(1) as i32;
    let pitch = ((PANEL.width - 12) / count).min(48);
    let first_column = Area::new((WIDTH - pitch * count) / 2, PANEL.top + 20, pitch, 88);
    for (bar, bin) in charts::distribution(view, first_column, 2).zip(&view.bins) {
        let pen = |font, middle| Pen::new(font, middle).between(bar.left - 2, bar.right() + 2);
        paint_bar(canvas, bar, Hue::Cyan);
        if bin.players > 0 {
            canvas.write_number(bin.players as i64, pen(Font::Title, bar.top - 8));
        }
        let label =
            if bin.from == bin.to { literal(bin.from) } else { literal(format_args!("{}+", bin.from)) };
        canvas.write(label, pen(Font::Body, bar.bottom() + 9).colour(Colour::GOLD));
    }
    canvas.write(text("distribution-key"), Pen::new(Font::Body, 168).colour(Colour::FAINT));
}
