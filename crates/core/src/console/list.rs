//! A scrolling list under a heading.

use std::time::Duration;

use crate::controls::Button;
use crate::scene::{Font, Ink, Pen, Sprite, Stage, WIDTH, area};
use crate::time::{Moment, millis};

const VISIBLE: usize = 4;
const TOP: i32 = 15;
const ROW_HEIGHT: i32 = 12;
const MARQUEE_STEP: Duration = millis(250);
/// Steps that a marquee rests at its start.
const MARQUEE_REST: u64 = 4;

#[derive(Clone, Copy, Default)]
pub struct List {
    selected: usize,
    first_visible: usize,
    moved_at: Moment,
}

#[derive(Default)]
pub struct Item {
    pub icon: Option<Sprite>,
    pub label: String,
    pub value: String,
}

impl Item {
    pub fn new(label: impl ToString) -> Self {
        Self { label: label.to_string(), ..Self::default() }
    }

    pub fn icon(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }
}

impl List {
    /// The length is asked for each time, because the command line can shorten a list on show.
    pub fn selected(&self, length: usize) -> usize {
        self.selected.min(length.saturating_sub(1))
    }

    pub fn select(&mut self, index: usize, at: Moment) {
        let first_visible = self.first_visible.clamp((index + 1).saturating_sub(VISIBLE), index);
        *self = Self { selected: index, first_visible, moved_at: at };
    }

    /// Up and down, wrapping at the ends. Returns whether the button was one of those.
    pub fn handle_press(&mut self, at: Moment, button: Button, length: usize) -> bool {
        let step = match button {
            Button::Up => length.saturating_sub(1),
            Button::Down => 1,
            _ => return false,
        };
        self.select((self.selected(length) + step) % length.max(1), at);
        true
    }

    pub fn draw(&self, stage: &mut Stage, length: usize, item: impl Fn(usize) -> Item) {
        let first = self.first_visible.min(length.saturating_sub(VISIBLE));
        let right = if length > VISIBLE { WIDTH - 4 } else { WIDTH };
        for (row, index) in (0..).zip(first..length.min(first + VISIBLE)) {
            self.draw_item(
                stage,
                &item(index),
                TOP + row * ROW_HEIGHT,
                right,
                index == self.selected(length),
            );
        }
        draw_scroll_bar(stage, first, VISIBLE, length);
    }

    fn draw_item(&self, stage: &mut Stage, item: &Item, top: i32, right: i32, selected: bool) {
        let ink = Ink::from(!selected);
        let left = item.icon.map_or(3, |icon| icon.width() + 6);
        let label_right =
            right - 3 - if item.value.is_empty() { 0 } else { Font::Body.width(&item.value) + 4 };
        let label = if selected { self.marquee(stage, &item.label, label_right - left) } else { &item.label };
        let screen = &mut stage.scene.screen;
        if selected {
            screen.card(area(0, top, right, ROW_HEIGHT), true);
        }
        if let Some(icon) = item.icon {
            screen.stamp(icon, 3, top + 2, ink);
        }
        let pen = Pen::new(Font::Body, top + 1).ink(ink).unspoken();
        let label_pen = if label.len() < item.label.len() { pen.in_font(Font::Small) } else { pen };
        screen.write(label, label_pen.between(left, label_right).may_shorten());
        screen.write(&item.value, pen.between(left, right - 3).flush_right());
        screen.say(format!("{}{} {}", if selected { "> " } else { "" }, item.label, item.value).trim_end());
    }

    /// The part of a label to show now: one too long for the smallest font slides past, once.
    fn marquee<'a>(&self, stage: &mut Stage, label: &'a str, room: i32) -> &'a str {
        let tails = || label.char_indices().map(|(at, _)| &label[at..]);
        let hidden = tails().take_while(|tail| Font::Small.width(tail) > room).count() as u64;
        let length = MARQUEE_STEP * (hidden + 2 * MARQUEE_REST) as u32;
        if hidden == 0 || !stage.is_during(self.moved_at, length) {
            return label;
        }
        let step = stage.periods_since(self.moved_at, MARQUEE_STEP).saturating_sub(MARQUEE_REST).min(hidden);
        tails().nth(step as usize).unwrap_or(label)
    }
}

/// Draws nothing when everything is visible.
pub fn draw_scroll_bar(stage: &mut Stage, first: usize, visible: usize, length: usize) {
    const TRACK: usize = 48;
    if length > visible {
        let thumb = (TRACK * visible / length).max(4);
        let offset = (TRACK - thumb) * first / (length - visible);
        stage.scene.screen.fill(area(WIDTH - 2, TOP + offset as i32, 2, thumb as i32), Ink::On);
    }
}
