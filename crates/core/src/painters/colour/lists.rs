//! Lists, pages of fields, and the rules.

use super::super::common::sprite;
use super::tile_art::paint_medal;
use crate::colour::{
    Action, Area, BODY_BOTTOM, BODY_TOP, Canvas, Colour, DEMO_WIDTH, Hue, MARGIN, PadBoard, PadShape, Pen,
    WIDTH, player_hue,
};
use crate::controls::Button;
use crate::font::{Font, Lettering};
use crate::layout;
use crate::scene::view::{Beside, FieldsView, Icon, Item, ListView, RulesView};
use crate::sprite::Sprite;
use crate::text::{Hint, text};

const BODY_HEIGHT: i32 = BODY_BOTTOM - BODY_TOP;
const DEMO_LEFT: i32 = WIDTH - MARGIN - DEMO_WIDTH;
const BACK: Hint = Hint(Button::B, text("back"));

pub fn list(canvas: &mut Canvas, view: &ListView) {
    canvas.page(&view.title, hue(&view.beside));
    paint_beside(canvas, &view.beside, 43);
    let (left, width) = match view.beside {
        Beside::Nothing => (48, 224),
        Beside::Player(_) => (MARGIN, 190),
        Beside::Demo { .. } | Beside::Preview { .. } | Beside::Pads => (MARGIN, DEMO_LEFT - MARGIN - 10),
    };
    let count = view.items.len();
    let pitch = (BODY_HEIGHT / (count + usize::from(view.footnote.is_some())).max(1) as i32).min(32);
    let room = Area::new(left, BODY_TOP - if view.footnote.is_some() { 6 } else { 0 }, width, BODY_HEIGHT);
    let rows = layout::centred_rows(room, count, pitch, pitch - 2 - pitch / 12);
    for (area, (index, item)) in rows.zip(&view.items) {
        let ink = canvas.button(area, *index == view.selected, Action::Choose(*index));
        paint_item(canvas, item, area, ink);
    }
    if view.length > view.items.len() {
        canvas.arrow(Button::Up, left + width + 14, BODY_TOP + 8);
        canvas.arrow(Button::Down, left + width + 14, BODY_BOTTOM - 10);
        let track = Area::new(left + width + 12, BODY_TOP + 18, 3, BODY_HEIGHT - 38);
        paint_thumb(canvas, track, view.selected, view.length - 1);
    }
    if let Some(footnote) = &view.footnote {
        canvas.write(footnote, Pen::new(Font::Body, BODY_BOTTOM - 7).colour(Colour::FAINT));
    }
    canvas.hints(&[Hint(Button::A, text("choose")), BACK]);
}

fn paint_item(canvas: &mut Canvas, item: &Item, area: Area, ink: Colour) {
    let middle = area.centre().1 - 1;
    match &item.icon {
        Some(Icon::Player(name)) => canvas.avatar(name, player_hue(name, None), (area.left + 12, middle), 1),
        Some(Icon::Medal(medal)) => paint_medal(canvas, Some(*medal), area.left + 12, middle, 7),
        Some(icon) => {
            canvas.stamp(sprite(icon), area.left + 13, middle, if area.height > 20 { 2 } else { 1 }, ink)
        }
        None => {}
    }
    let left = area.left + if item.icon.is_some() { 25 } else { 8 };
    let value_width = canvas.measure(&item.value, Font::Body);
    let pen = |font, right| Pen::new(font, middle).between(left, right).colour(ink);
    canvas.write(&item.value, pen(Font::Body, area.right() - 6).flush_right());
    canvas.caption(
        &item.label,
        pen(Font::Title, area.right() - 4 - if value_width > 0 { value_width + 8 } else { 0 }).flush_left(),
    );
}

pub fn fields(canvas: &mut Canvas, view: &FieldsView) {
    /// A row that is lower than this has its label beside its value. Rows never scroll, so that a second tap finds the same one.
    const TWO_LINES: i32 = 20;
    canvas.page(&view.title, hue(&view.beside));
    paint_beside(canvas, &view.beside, BODY_TOP + 2);
    let count = view.fields.len();
    let pitch = (BODY_HEIGHT / count.max(1) as i32).min(38);
    let room =
        Area::new(MARGIN, BODY_TOP - if count < 3 { 10 } else { 0 }, DEMO_LEFT - MARGIN - 10, BODY_HEIGHT);
    let rows = layout::centred_rows(room, count, pitch, pitch - pitch / 8 + 1);
    for (row, (area, (label, value))) in rows.zip(&view.fields).enumerate() {
        let is_selected = row == view.selected;
        let ink = canvas.button(area, is_selected, Action::Choose(2 * row + 1));
        canvas.add_spot(Area { width: area.width / 3, ..area }, Action::Choose(2 * row));
        let (_, middle) = area.centre();
        let spread = area.height / 5 + 1;
        let mut left = area.left + 12;
        if let Some(picture) = view.pictures[row] {
            let scale = if area.height > 30 { 3 } else { 2 };
            canvas.stamp(picture, left + 2 + 9 * scale / 2, middle - 1, scale, ink);
            left += 4 + 9 * scale;
        }
        let pen = |font, middle| Pen::new(font, middle).between(left, area.right() - 12);
        let label_ink = if is_selected { Hue::Brown.at(5) } else { Colour::FAINT };
        if area.height >= TWO_LINES {
            canvas.write(label, pen(Font::Small, middle - spread - 1).colour(label_ink));
            canvas.write(value, pen(Font::Title, middle + spread - 2).colour(ink));
        } else {
            let beside = left + canvas.measure(label, Font::Small) + 4;
            canvas.write(label, pen(Font::Small, middle - 1).flush_left().colour(label_ink));
            let pen = pen(Font::Title, middle - 1).between(beside, area.right() - 12);
            canvas.write(value, pen.flush_right().colour(ink));
        }
        for (arrow, x) in [(Sprite::LEFT, area.left + 7), (Sprite::RIGHT, area.right() - 7)] {
            canvas.stamp(arrow, x, middle - 1, 1, if is_selected { ink } else { Hue::Night.at(10) });
        }
    }
    canvas.paragraph(
        &view.explanation,
        Area::new(DEMO_LEFT - 4, 138, DEMO_WIDTH + 8, 22),
        Font::Body,
        Colour::WHITE,
    );
    let next = view.next.clone().map(|next| Hint(Button::A, next));
    canvas.hints(
        &[Some(Hint(Button::Left, text("change"))), next, Some(BACK)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>(),
    );
}

pub fn rules(canvas: &mut Canvas, view: &RulesView) {
    const PITCH: i32 = 14;
    const PANEL: Area = Area::new(MARGIN, BODY_TOP - 2, WIDTH - 2 * MARGIN, BODY_HEIGHT + 2);
    let about = &view.game.about;
    canvas.page(text("rules"), about.hue);
    canvas.panel(PANEL);
    let window = Area::new(PANEL.left + 8, PANEL.top + 2, PANEL.width - 22, PANEL.height - 4);
    let words = canvas.translate(&about.rules);
    let mut lines = Vec::new();
    let mut bottom = 4;
    for paragraph in words.lines() {
        for line in Font::Title.wrap_in(paragraph, window.width, Lettering::Native) {
            lines.push((bottom + PITCH / 2, line));
            bottom += PITCH;
        }
        bottom += PITCH / 2;
    }
    let scrolled = view.above_window(bottom as usize, window.height as usize) as i32;
    canvas.within(window, |canvas| {
        for (middle, line) in lines {
            canvas.write_words(
                line,
                Pen::new(Font::Title, middle - scrolled).between(0, window.width).flush_left(),
            );
        }
    });
    let track = Area::new(PANEL.right() - 8, PANEL.top + 6, 3, PANEL.height - 12);
    paint_thumb(canvas, track, view.scrolled, view.most_scrolled);
    let half = PANEL.height / 2;
    canvas.add_spot(Area { height: half, ..PANEL }, Action::Press(Button::Left));
    canvas.add_spot(Area { top: PANEL.top + half, height: half, ..PANEL }, Action::Press(Button::Right));
    canvas.hints(&[
        Hint(Button::A, text(if view.scrolled < view.most_scrolled { "next" } else { "ok" })),
        BACK,
    ]);
}

fn paint_thumb(canvas: &mut Canvas, track: Area, place: usize, last: usize) {
    canvas.rounded(track, 1, Hue::Night.at(5));
    canvas.rounded(layout::thumb(track, 16, place, last), 1, Colour::FAINT);
}

fn hue(beside: &Beside) -> Hue {
    match beside {
        Beside::Demo { game, .. } | Beside::Preview { game, .. } => game.about.hue,
        _ => Hue::Indigo,
    }
}

fn paint_beside(canvas: &mut Canvas, beside: &Beside, top: i32) {
    match beside {
        Beside::Nothing => {}
        Beside::Demo { game, mode, frame } => {
            canvas.demo_panel(DEMO_LEFT, top, |canvas| game.demo(canvas, mode, *frame))
        }
        Beside::Preview { frame, .. } => {
            canvas.demo_panel(DEMO_LEFT, top, |canvas| frame.paint_small(canvas))
        }
        Beside::Player(name) => {
            let hue = player_hue(name, None);
            canvas.disc(268, 92, 40, hue.at(4));
            canvas.avatar(name, hue, (268, 92), 4);
        }
        Beside::Pads => canvas.demo_panel(DEMO_LEFT, top, |canvas| {
            PadBoard { resting_shade: 8, ..PadBoard::new(PadShape::Ring, (DEMO_WIDTH / 2, 50), 46) }
                .draw(canvas);
        }),
    }
}
