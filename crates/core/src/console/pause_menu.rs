//! The menu that covers a paused game.

use super::list::List;
use crate::controls::Button;
use crate::games::GameType;
use crate::scene::View;
use crate::scene::view::{Beside, Item, ListView};
use crate::stage::{Digits, Stage};
use crate::text::text;
use crate::time::Moment;

/// The items that every pause menu has. These, the heading and the extras are the ids of messages.
const ITEMS: [&str; 2] = ["resume", "leave"];

pub struct PauseMenu {
    pub since: Moment,
    heading: &'static str,
    /// The game's own entries.
    extras: &'static [&'static str],
    list: List,
}

pub enum PauseChoice {
    /// Resumes the game. The number is that of the game's own entry, if one was chosen.
    Resume(Option<usize>),
    Leave,
}

impl PauseMenu {
    pub fn new(since: Moment, heading: &'static str, extras: &'static [&'static str]) -> Self {
        Self { since, heading, extras, list: List::default() }
    }

    pub fn handle_press(&mut self, at: Moment, button: Button, has_screen: bool) -> Option<PauseChoice> {
        match (button, self.list.selected(self.length())) {
            (Button::Menu, _) if !has_screen => Some(PauseChoice::Leave),
            (Button::A, 1) => Some(PauseChoice::Leave),
            (Button::A, item) => Some(PauseChoice::Resume(item.checked_sub(ITEMS.len()))),
            (Button::B | Button::Menu, _) => Some(PauseChoice::Resume(None)),
            _ => {
                if has_screen {
                    self.list.handle_press(at, button, self.length());
                }
                None
            }
        }
    }

    /// Selects the item that was tapped, and returns the button that then confirms it.
    pub fn handle_choice(&mut self, at: Moment, index: usize) -> Option<Button> {
        self.list.handle_choice(at, index, self.length())
    }

    pub fn show(&self, stage: &mut Stage, game: &'static GameType, mode: &str, is_player_away: bool) -> View {
        let heading = if is_player_away { "player-away" } else { self.heading };
        let items: Vec<_> = ITEMS.iter().chain(self.extras).collect();
        stage.digits = Digits::word("PAUS");
        let list = self.list.view(stage, text(heading), items.len(), |index| Item::new(text(items[index])));
        let beside = Beside::Demo { game, mode: mode.into(), frame: stage.demo_frame(self.since) };
        View::List(ListView { beside, ..list })
    }

    fn length(&self) -> usize {
        ITEMS.len() + self.extras.len()
    }
}
