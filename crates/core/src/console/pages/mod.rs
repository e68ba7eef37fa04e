//! The pages of the menus. Each handles presses and gives a view of itself; `Menus` stacks them.

mod calendar;
mod devices;
mod fields;
mod game;
mod headset;
mod high_scores;
mod home;
mod join;
mod look;
mod name_entry;
mod notices;
mod offer;
mod options;
mod pin_entry;
mod players;
mod question;
mod roster;
mod search;
mod seat_options;
mod trend;
mod wiring;

pub use calendar::CalendarPage;
pub use home::Home;
pub use join::join_view;
pub use notices::{Notice, Refused};
pub use offer::OfferPage;
pub use pin_entry::in_place_of;

use super::context::Context;
use super::launch::Launch;
use super::state::State;
use crate::access::Action;
use crate::controls::Button;
use crate::records::Name;
use crate::scene::View;
use crate::stage::Stage;
use crate::time::Moment;

pub trait Page: Send {
    /// What somebody must be allowed to do for this page to open, and to stay open.
    fn action(&self, state: &State) -> Action;

    /// Whether the page is for its opener's eyes only, although anybody may open it.
    fn is_secret(&self) -> bool {
        false
    }

    /// Whether the page offers a backup, and so closes when that is withdrawn.
    fn is_offer(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    fn handle_open(&mut self, _at: Moment, _context: &mut Context) {}

    fn handle_close(&mut self, _context: &mut Context) {}

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav;

    /// The name entry that this page opened has finished, with a name that nobody else has.
    fn handle_name(&mut self, _at: Moment, _name: Name, _context: &mut Context) {}

    /// Selects the item that was tapped, and returns the button that then acts on it.
    fn handle_choice(&mut self, _at: Moment, _index: usize, _state: &State) -> Option<Button> {
        None
    }

    /// Returns `None` if the page has no use for the letter, or else any button that the letter leads to.
    fn handle_letter(&mut self, _letter: char) -> Option<Option<Button>> {
        None
    }

    /// Takes all that is in a phone's name box, and returns whether the page has a use for it.
    fn handle_name_box(&mut self, _typed: &str) -> bool {
        false
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View;
}

/// What a press led to.
pub enum Nav {
    /// The page has no use for the button. B then goes back, and `menu` goes home.
    Unused,
    Stay,
    Open(Box<dyn Page>),
    /// Closes this many pages.
    Back(usize),
    /// Closes this many pages, and opens another.
    Replace(usize, Box<dyn Page>),
    /// The PIN has been given, and this page takes the place of the one that asked for it.
    Unlocked(Box<dyn Page>),
    Named(Name),
    Play(Launch),
}

impl Nav {
    fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    fn stay_if(used: bool) -> Self {
        if used { Self::Stay } else { Self::Unused }
    }
}

/// The position one place on, or one back, in a ring of `length`.
fn turned(position: usize, forward: bool, length: usize) -> usize {
    (position + if forward { 1 } else { length.saturating_sub(1) }) % length.max(1)
}
