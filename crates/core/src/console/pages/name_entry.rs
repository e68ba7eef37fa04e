//! Typing a name with a D-pad.

use super::{Nav, Page, turned};
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::records::{Name, NameError};
use crate::scene::{Font, Ink, Pen, Stage, WIDTH, area};
use crate::time::Moment;

const COLUMNS: usize = 10;
const ROWS: usize = 3;
/// Each sheet has thirty keys, and the label of the key that leads to it.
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
    /// Turns round the capital that starts each word by itself.
    shifted: bool,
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
        Key::Letter(capital.next().filter(|_| is_capital).unwrap_or(letter))
    }

    fn label(&self, key: Key) -> String {
        match key {
            Key::Letter(letter) => letter.into(),
            Key::Shift => "Aa".into(),
            Key::Sheet => SHEETS[turned(self.sheet, true, SHEETS.len())].0.into(),
            Key::Space => "Space".into(),
            Key::Done => "Done".into(),
        }
    }

    fn type_letter(&mut self, letter: char) {
        if self.typed.chars().count() < Name::MAX_CHARS {
            self.typed.push(letter);
            self.shifted = false;
        } else {
            self.complaint = Some("No room for more");
        }
    }

    fn finish(&mut self, state: &State) -> Nav {
        self.complaint = Some(match self.typed.parse::<Name>() {
            Ok(name) if state.players.named(&name).is_none() || self.renaming.as_ref() == Some(&name) => {
                return Nav::Named(name);
            }
            Ok(_) | Err(NameError::Reserved) => "That name is taken",
            Err(_) => "Type a name first",
        });
        Nav::Stay
    }

    fn draw_typed(&self, stage: &mut Stage) {
        let screen = &mut stage.scene.screen;
        let pen = Pen::new(Font::Body, 1);
        screen.fill(area(0, 12, WIDTH, 1), Ink::On);
        if let Some(prompt) = self.complaint.or(self.typed.is_empty().then_some("Type a name")) {
            return screen.write(prompt, pen.centred());
        }
        let mut tails = self.typed.char_indices().map(|(at, _)| &self.typed[at..]);
        let tail = tails.find(|tail| Font::Body.width(tail) < WIDTH - 4).unwrap_or_default();
        screen.say(&self.typed);
        screen.write(tail, pen.unspoken());
        screen.fill(area(Font::Body.width(tail) + 2, 1, 1, 9), Ink::On);
    }
}

impl Page for NameEntry {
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

    fn draw(&self, stage: &mut Stage, _state: &State) {
        self.draw_typed(stage);
        let chosen = self.key(self.column, self.row);
        let letters = (0..COLUMNS * ROWS).map(|place| (place % COLUMNS, place / COLUMNS, 1));
        for (column, row, span) in letters.chain(COMMANDS.map(|(_, column, span)| (column, ROWS, span))) {
            let key = self.key(column, row);
            let left = 4 + 12 * column as i32;
            let top = 15 + 12 * row as i32;
            let width = 12 * span as i32 - 1;
            if key == chosen || row == ROWS {
                stage.scene.screen.card(area(left, top, width, 12 + i32::from(row == ROWS)), key == chosen);
            }
            let pen = Pen::new(Font::Body, top + 1).between(left, left + width).centred();
            stage.scene.screen.write(&self.label(key), pen.ink(Ink::from(key != chosen)).unspoken());
        }
        stage.scene.screen.say(format_args!("> {}", self.label(chosen)));
    }
}
