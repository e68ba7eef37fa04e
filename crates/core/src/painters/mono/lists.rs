//! Lists, pages of fields, and the rules.

use super::super::common::sprite;
use crate::controls::Button;
use crate::font::Font;
use crate::mono::{Ink, Pen, Screen, WIDTH, area};
use crate::scene::view::{FieldsView, Icon, Item, ListView, RulesView};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, literal, text};

const TOP: i32 = 15;

pub fn list(screen: &mut Screen, view: &ListView) {
    const ROW_HEIGHT: i32 = 12;
    screen.heading(&view.title);
    let right = if view.length > ListView::VISIBLE { WIDTH - 4 } else { WIDTH };
    let visible =
        view.items.iter().filter(|&&(index, _)| index >= view.first_visible).take(ListView::VISIBLE);
    for (row, (index, item)) in (0..).zip(visible) {
        let top = TOP + row * ROW_HEIGHT;
        let marquee = (*index == view.selected).then_some(view.marquee);
        if marquee.is_some() {
            screen.card(area(0, top, right, ROW_HEIGHT), true);
        }
        paint_item(screen, item, top, right, marquee);
    }
    screen.scroll_bar(view.first_visible, ListView::VISIBLE, view.length);
    if let Some(footnote) = &view.footnote
        && view.length < ListView::VISIBLE
    {
        screen.write(footnote, Pen::new(Font::Small, 56).centred());
    }
}

/// Only the selected item has a marquee.
fn paint_item(screen: &mut Screen, item: &Item, top: i32, right: i32, marquee: Option<u32>) {
    let ink = Ink::from(marquee.is_none());
    let icon = item.icon.as_ref().filter(|icon| !matches!(icon, Icon::Player(_))).map(sprite);
    let left = icon.map_or(3, |icon| icon.width() + 6);
    let (label, value) = (screen.translate(&item.label), screen.translate(&item.value));
    let label_right =
        right - 3 - if value.is_empty() { 0 } else { screen.measure(&item.value, Font::Body) + 4 };
    if let Some(icon) = icon {
        screen.stamp(icon, 3, top + 2, ink);
    }
    let pen = Pen::new(Font::Body, top + 1).ink(ink).unspoken();
    let drawn = screen.drawn(&item.label);
    let step = if item.label.is_own() { None } else { marquee };
    match step.and_then(|step| slid(&drawn, label_right - left, step)) {
        Some(tail) => screen.write(literal(tail), pen.in_font(Font::Small).between(left, label_right)),
        None => screen.write(&item.label, pen.between(left, label_right)),
    }
    screen.write(&item.value, pen.between(left, right - 3).flush_right());
    screen.say(literal(format!("{}{label} {value}", if marquee.is_some() { "> " } else { "" }).trim_end()));
}

/// What is left of a label that is sliding past. A label too long for the small font slides once.
fn slid(label: &str, room: i32, step: u32) -> Option<&str> {
    let hidden = label[..label.len() - Font::Small.tail(label, room).len()].chars().count() as u32;
    let passed = step.saturating_sub(ListView::MARQUEE_REST).min(hidden);
    let (at, _) = label.char_indices().nth(passed as usize)?;
    let is_sliding = passed > 0 && step < hidden + 2 * ListView::MARQUEE_REST;
    if is_sliding { Some(&label[at..]) } else { None }
}

pub fn fields(screen: &mut Screen, view: &FieldsView) {
    const ROWS: usize = 4;
    const ROW_HEIGHT: i32 = 10;
    const VALUE_RIGHT: i32 = WIDTH - 9;
    screen.heading(view.short_title.as_ref().unwrap_or(&view.title));
    let first = (view.selected + 1).saturating_sub(ROWS);
    for (row, (index, (label, value))) in (0..).zip(view.fields.iter().enumerate().skip(first).take(ROWS)) {
        let top = TOP + ROW_HEIGHT * row;
        let is_selected = index == view.selected;
        let pen = Pen::new(Font::Body, top).ink(Ink::from(!is_selected)).unspoken();
        let (label_words, value_words) = (screen.translate(label), screen.translate(value));
        let is_tight = value.is_own()
            && screen.measure(label, Font::Body) + 14 + screen.measure(value, Font::Small) > VALUE_RIGHT;
        let label_font = if is_tight { Font::Small } else { Font::Body };
        let value_left = screen.measure(label, label_font) + 14;
        let value_start = VALUE_RIGHT - screen.measure(value, Font::Body);
        // A long translation leaves no room for the picture.
        let picture = view.pictures[index].filter(|picture| value_start - picture.width() - 3 >= value_left);
        let picture_left = value_start - picture.map_or(0, |picture| picture.width() + 3);
        if is_selected {
            let arrow = picture_left.max(value_left) - 7;
            screen.fill(area(0, top, WIDTH, ROW_HEIGHT), Ink::On);
            screen.stamp(Sprite::LEFT, arrow, top + 1, Ink::Off);
            screen.stamp(Sprite::RIGHT, VALUE_RIGHT + 3, top + 1, Ink::Off);
        }
        if let Some(picture) = picture {
            screen.stamp(picture, picture_left, top + 1, Ink::from(!is_selected));
        }
        screen.write(label, pen.in_font(label_font).between(3, WIDTH));
        screen.write(value, pen.between(value_left, VALUE_RIGHT).flush_right());
        screen.say(literal(format_args!(
            "{}{label_words}: {value_words}",
            if is_selected { "> " } else { "" }
        )));
    }
    match view.next.clone() {
        Some(next) if view.fields.len() < ROWS => {
            explain(screen, &view.explanation, 46);
            screen.hints(&[Hint(Button::Left, text("change")), Hint(Button::A, next)]);
        }
        _ => explain(screen, &view.explanation, 56),
    }
}

/// Writes a field's explanation. A cartridge's own line is not a name, so it shrinks before it is cut.
fn explain(screen: &mut Screen, explanation: &Text, top: i32) {
    let pen = Pen::new(Font::Small, top).centred();
    let is_too_long = !explanation.is_own() && Font::Small.width(&screen.translate(explanation)) > WIDTH;
    screen.write(explanation, if is_too_long { pen.in_font(Font::Tiny) } else { pen });
}

pub fn rules(screen: &mut Screen, view: &RulesView) {
    screen.heading(text("rules"));
    let words = screen.translate(&view.game.about.rules);
    let lines = Font::Body.wrap(&words, RulesView::LINE_WIDTH);
    let first = view.above_window(lines.len(), RulesView::LINES);
    for (row, line) in (0..).zip(lines.iter().skip(first).take(RulesView::LINES)) {
        screen.write(literal(line), Pen::new(Font::Body, 14 + 10 * row));
    }
    screen.scroll_bar(first, RulesView::LINES, lines.len());
}
