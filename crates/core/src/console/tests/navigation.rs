//! Finds things in the menus by name, so that a new tile or item breaks no test that is about something else.

use super::*;
use crate::scene::View;
use crate::style::Style;
use crate::text::{Language, Text};

/// More presses than it takes to go round any menu of the tests.
const MAX_PRESSES: usize = 40;

impl Bench {
    /// Selects a tile, an item, a field or an answer by its English name.
    /// `"Mode: Retry"` also turns the field to that value.
    #[track_caller]
    pub fn go_to(&mut self, origin: Origin, name: &str) {
        let (label, value) = match name.split_once(": ") {
            Some((label, value)) => (label, Some(value)),
            None => (name, None),
        };
        for _ in 0..MAX_PRESSES {
            let (selected_label, selected_value) = self.selection();
            let button = match &self.scene().view {
                _ if selected_label == label && value.is_none_or(|value| value == selected_value) => return,
                _ if selected_label == label => Button::Right,
                View::Question(question) if question.is_second => Button::Left,
                View::Question(_) | View::Home(_) => Button::Right,
                _ => Button::Down,
            };
            self.tap_from(origin, button);
        }
        panic!("there is no {name:?} on the page that shows {:?}", self.text());
    }

    /// The label of what is selected, and its value if it is a field.
    #[track_caller]
    fn selection(&self) -> (String, String) {
        let words = |text: &Text| text.in_language(Language::ENGLISH);
        match &self.scene().view {
            View::Home(_) => {
                let style = Style { language: Language::ENGLISH, ..self.scene().style };
                let screen = languages::on_oled(self.scene(), style);
                (screen.words().next().unwrap().to_owned(), String::new())
            }
            View::List(list) => {
                let (_, item) = list.items.iter().find(|(place, _)| *place == list.selected).unwrap();
                (words(&item.label), String::new())
            }
            View::Fields(page) => {
                let (label, value) = &page.fields[page.selected];
                (words(label), words(value))
            }
            View::Question(page) => (words(&page.answers[usize::from(page.is_second)]), String::new()),
            _ => panic!("there is nothing to select on the page that shows {:?}", self.text()),
        }
    }
}
