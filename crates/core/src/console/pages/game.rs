//! A game's own menu, and its rules.

use super::high_scores::HighScores;
use super::options::OptionsPage;
use super::{Nav, Page};
use crate::console::context::Context;
use crate::console::list::{self, Item, List};
use crate::console::state::State;
use crate::controls::Button;
use crate::games::GameType;
use crate::scene::{Font, Pen, Sprite, Stage, WIDTH};
use crate::time::Moment;

const ITEMS: [(Sprite, &str); 3] =
    [(Sprite::PLAY, "Play"), (Sprite::BOOK, "Rules"), (Sprite::STAR, "High scores")];

pub struct GamePage {
    game_type: &'static dyn GameType,
    list: List,
}

impl GamePage {
    pub fn new(game_type: &'static dyn GameType) -> Self {
        Self { game_type, list: List::default() }
    }
}

impl Page for GamePage {
    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, self.list.selected(ITEMS.len())) {
            (Button::A, 0) => OptionsPage::open(self.game_type, at, context),
            (Button::A, 1) => Nav::open(TextPage::new("Rules", self.game_type.about().rules)),
            (Button::A, _) => Nav::open(HighScores::of(vec![self.game_type])),
            _ => Nav::stay_if(self.list.handle_press(at, button, ITEMS.len())),
        }
    }

    fn draw(&self, stage: &mut Stage, _state: &State) {
        stage.scene.screen.heading(self.game_type.about().title);
        self.list.draw(stage, ITEMS.len(), |index| Item::new(ITEMS[index].1).icon(ITEMS[index].0));
    }
}

/// Text that scrolls by the line, or by the screenful with A.
pub struct TextPage {
    title: &'static str,
    lines: Vec<String>,
    first: usize,
}

const LINES: usize = 5;

impl TextPage {
    pub fn new(title: &'static str, text: &str) -> Self {
        Self {
            title,
            lines: Font::Body.wrap(text, WIDTH - 4).into_iter().map(String::from).collect(),
            first: 0,
        }
    }
}

impl Page for TextPage {
    fn handle_press(&mut self, _at: Moment, button: Button, _context: &mut Context) -> Nav {
        let last = self.lines.len().saturating_sub(LINES);
        self.first = last.min(match button {
            Button::A if self.first == last => return Nav::Back(1),
            Button::A | Button::Right => self.first + LINES,
            Button::Left => self.first.saturating_sub(LINES),
            Button::Down => self.first + 1,
            Button::Up => self.first.saturating_sub(1),
            Button::B | Button::Menu => return Nav::Unused,
        });
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, _state: &State) {
        stage.scene.screen.heading(self.title);
        for (row, line) in (0..).zip(self.lines.iter().skip(self.first).take(LINES)) {
            stage.scene.screen.write(line, Pen::new(Font::Body, 14 + 10 * row));
        }
        list::draw_scroll_bar(stage, self.first, LINES, self.lines.len());
    }
}
