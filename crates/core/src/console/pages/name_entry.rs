//! Typing a name with a D-pad, by tapping, or on a real keyboard.

use super::{Nav, Page, turned};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::records::{Name, NameError};
use crate::scene::View;
use crate::scene::view::{KeyView, KeyboardView};
use crate::stage::Stage;
use crate::text::{Text, literal, text};
use crate::time::Moment;

const COLUMNS: usize = 10;
const ROWS: usize = 3;
/// The sheets of letters: the label of the key that leads to each, and its thirty keys.
const SHEETS: [(&str, &str); 4] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-'.,"),
    ("áéñ", "àáâãäåæçèéêëìíîïñòóôõöøœùúûüýß"),
    ("čłş", "ąăćčďđęěğıłľńňőřśšşșťțůűźżžāēī"),
    ("123", "1234567890!?&()+/:_@#*=\"%$;<>~"),
];

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Letter(char),
    Shift,
    Sheet,
    Space,
    Done,
}

/// The bottom row: each key, its first column and how many it spans.
const COMMANDS: [(Key, usize, usize); 4] =
    [(Key::Shift, 0, 2), (Key::Sheet, 2, 2), (Key::Space, 4, 3), (Key::Done, 7, 3)];

pub struct NameEntry {
    renaming: Option<Name>,
    typed: String,
    sheet: usize,
    column: usize,
    row: usize,
    /// Whether the next letter's case is reversed. Without this, each word starts with a capital.
    shifted: bool,
    /// The id of the message that says what is wrong with the name.
    complaint: Option<&'static str>,
}

impl NameEntry {
    pub fn new(renaming: Option<Name>) -> Self {
        let typed = renaming.as_ref().map(Name::to_string).unwrap_or_default();
        Self { renaming, typed, sheet: 0, column: 0, row: 0, shifted: false, complaint: None }
    }

    fn key(&self, column: usize, row: usize) -> Key {
        let Some(letter) = SHEETS[self.sheet].1.chars().nth(row * COLUMNS + column) else {
            return COMMANDS
                .iter()
                .rfind(|&&(_, first, _)| first <= column)
                .map_or(Key::Done, |&(key, ..)| key);
        };
        let starts_a_word = self.typed.is_empty() || self.typed.ends_with([' ', '-']);
        let mut capital = letter.to_uppercase();
        let is_capital = starts_a_word != self.shifted && capital.len() == 1;
        Key::Letter(if is_capital { capital.next().unwrap_or(letter) } else { letter })
    }

    fn label(&self, key: Key) -> Text {
        match key {
            Key::Letter(letter) => literal(letter),
            Key::Shift => literal("Aa"),
            Key::Sheet => literal(SHEETS[turned(self.sheet, true, SHEETS.len())].0),
            Key::Space => text("key-space"),
            Key::Done => text("key-done"),
        }
    }

    fn type_letter(&mut self, letter: char) {
        if self.typed.chars().count() < Name::MAX_CHARS {
            self.typed.push(letter);
            self.shifted = false;
        } else {
            self.complaint = Some("name-too-long");
        }
    }

    /// Moves to Done, so that Enter finishes.
    fn select_done(&mut self) {
        let (_, column, _) = COMMANDS[COMMANDS.len() - 1];
        self.column = column;
        self.row = ROWS;
    }

    fn finish(&mut self, state: &State) -> Nav {
        self.complaint = Some(match self.typed.parse::<Name>() {
            Ok(name) if state.players.named(&name).is_none() || self.renaming.as_ref() == Some(&name) => {
                return Nav::Named(name);
            }
            Ok(_) | Err(NameError::Reserved) => "name-taken",
            Err(_) => "name-empty",
        });
        Nav::Stay
    }
}

/// Each key's column, row and span: the letters, and then the commands.
fn places() -> impl Iterator<Item = (usize, usize, usize)> {
    let letters = (0..COLUMNS * ROWS).map(|place| (place % COLUMNS, place / COLUMNS, 1));
    letters.chain(COMMANDS.map(|(_, column, span)| (column, ROWS, span)))
}

impl Page for NameEntry {
    fn action(&self, _state: &State) -> Action {
        if self.renaming.is_some() { Action::EditRecords } else { Action::AddPlayer }
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let key = self.key(self.column, self.row);
        self.complaint = None;
        match (button, key) {
            (Button::Up | Button::Down, _) => self.row = turned(self.row, button == Button::Down, ROWS + 1),
            (Button::Left | Button::Right, _) => {
                while self.key(self.column, self.row) == key {
                    self.column = turned(self.column, button == Button::Right, COLUMNS);
                }
            }
            (Button::A, Key::Letter(letter)) => self.type_letter(letter),
            (Button::A, Key::Space) => self.type_letter(' '),
            (Button::A, Key::Shift) => self.shifted = !self.shifted,
            (Button::A, Key::Sheet) => self.sheet = turned(self.sheet, true, SHEETS.len()),
            (Button::A, Key::Done) => return self.finish(context),
            (Button::B, _) => return Nav::stay_if(self.typed.pop().is_some()),
            (Button::Menu, _) => return Nav::Back(1),
        }
        Nav::Stay
    }

    fn handle_choice(&mut self, _at: Moment, index: usize, _state: &State) -> Option<Button> {
        let (column, row, _) = places().nth(index)?;
        self.column = column;
        self.row = row;
        Some(Button::A)
    }

    fn handle_letter(&mut self, letter: char) -> Option<Option<Button>> {
        self.complaint = None;
        if !letter.is_control() {
            self.type_letter(letter);
        }
        self.select_done();
        Some(None)
    }

    fn handle_name_box(&mut self, typed: &str) -> bool {
        self.complaint = None;
        self.typed.clear();
        for letter in typed.chars().filter(|letter| !letter.is_control()) {
            self.type_letter(letter);
        }
        self.select_done();
        true
    }

    fn show(&self, _stage: &mut Stage, _state: &State) -> View {
        let chosen = self.key(self.column, self.row);
        let keys = places().map(|(column, row, span)| KeyView {
            label: self.label(self.key(column, row)),
            column: column as i32,
            row: row as i32,
            span: span as i32,
        });
        View::Keyboard(KeyboardView {
            typed: self.typed.clone(),
            complaint: self.complaint.map(text),
            keys: keys.collect(),
            selected: places().position(|(column, row, _)| self.key(column, row) == chosen).unwrap_or(0),
        })
    }
}
