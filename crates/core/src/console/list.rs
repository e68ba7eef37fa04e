//! A scrolling list under a heading.

use std::time::Duration;

use crate::controls::Button;
use crate::scene::view::{Item, ListView};
use crate::stage::Stage;
use crate::text::Text;
use crate::time::{Moment, millis};

const MARQUEE_STEP: Duration = millis(250);
/// A label with no more letters than this fits any row.
const SHORT_LABEL: usize = 9;

#[derive(Clone, Copy, Default)]
pub struct List {
    selected: usize,
    first_visible: usize,
    moved_at: Moment,
}

impl List {
    /// The selected item's index. The length is asked for each time, because the command line can shorten a
    /// list on show.
    pub fn selected(&self, length: usize) -> usize {
        self.selected.min(length.saturating_sub(1))
    }

    pub fn select(&mut self, index: usize, at: Moment) {
        let first_visible = self.first_visible.clamp((index + 1).saturating_sub(ListView::VISIBLE), index);
        *self = Self { selected: index, first_visible, moved_at: at };
    }

    /// Moves the selection for up and down, wrapping at the ends. Returns whether the button was one of
    /// those.
    pub fn handle_press(&mut self, at: Moment, button: Button, length: usize) -> bool {
        let step = match button {
            Button::Up => length.saturating_sub(1),
            Button::Down => 1,
            _ => return false,
        };
        self.select((self.selected(length) + step) % length.max(1), at);
        true
    }

    /// Selects the item that was tapped, and returns the button that then confirms it.
    pub fn handle_choice(&mut self, at: Moment, index: usize, length: usize) -> Option<Button> {
        (index < length).then(|| {
            self.select(index, at);
            Button::A
        })
    }

    pub fn view(
        &self,
        stage: &mut Stage,
        title: Text,
        length: usize,
        item: impl Fn(usize) -> Item,
    ) -> ListView {
        let selected = self.selected(length);
        let first_visible = self.first_visible.min(length.saturating_sub(ListView::VISIBLE));
        let first = first_visible.saturating_sub(1).min(length.saturating_sub(ListView::MAX_ITEMS));
        let items: Vec<_> =
            (first..length).take(ListView::MAX_ITEMS).map(|index| (index, item(index))).collect();
        let letters = match items.get(selected - first) {
            Some((_, Item { label: Text::Literal(label), .. })) => label.chars().count(),
            _ => 0,
        };
        let steps = if letters > SHORT_LABEL { letters as u32 + 2 * ListView::MARQUEE_REST } else { 0 };
        let marquee = stage.frames_since(self.moved_at, MARQUEE_STEP, steps);
        ListView { title, length, selected, first_visible, items, marquee, ..ListView::default() }
    }
}
