//! Adding, renaming and deleting players.

use super::look::LookPage;
use super::name_entry::NameEntry;
use super::question::Question;
use super::roster::Roster;
use super::trend::Trend;
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::list::List;
use crate::console::state::State;
use crate::controls::Button;
use crate::records::{Name, PlayerRef, Profile};
use crate::scene::View;
use crate::scene::view::{Beside, Icon, Item, ListView};
use crate::stage::Stage;
use crate::text::{Text, text};
use crate::time::Moment;

#[derive(Default)]
pub struct PlayersPage {
    roster: Roster,
}

fn all(state: &State) -> Vec<&Profile> {
    state.players.stored().profiles().collect()
}

impl Page for PlayersPage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, self.roster.selected(&all(context))) {
            (Button::A, Some(profile)) => {
                Nav::open(PlayerPage { player: profile.reference(), list: List::default() })
            }
            (Button::A, None) => Nav::open(NameEntry::new(None)),
            _ => self.roster.handle_press(at, button, &all(context)),
        }
    }

    fn handle_name(&mut self, at: Moment, name: Name, context: &mut Context) {
        context.add_player(name.clone());
        context.seat(0, &name);
        self.roster.select(&name, &all(context), at);
    }

    fn handle_choice(&mut self, at: Moment, index: usize, state: &State) -> Option<Button> {
        self.roster.handle_choice(at, index, &all(state))
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        self.roster.show(stage, text("players"), &all(state), |_| None)
    }
}

struct PlayerPage {
    player: PlayerRef,
    list: List,
}

const CHOICES: [&str; 5] = ["play-as", "rename", "trend", "look-animal", "delete"];

impl Page for PlayerPage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, self.list.selected(CHOICES.len())) {
            (Button::A, 0) if !context.may_play_as(context.origin(), &self.player) => Nav::Unused,
            (Button::A, 0) => {
                if let Some(name) = context.players.find(&self.player).map(|profile| profile.name.clone()) {
                    context.seat(0, &name);
                }
                Nav::Back(2)
            }
            (Button::A, 1) => Nav::open(NameEntry::new(Some(self.player.name.clone()))),
            (Button::A, 2) => Nav::open(Trend::of(self.player.clone())),
            (Button::A, 3) => Nav::open(LookPage::of(self.player.clone())),
            (Button::A, _) => Nav::open(confirm_deleting(self.player.clone())),
            _ => Nav::stay_if(self.list.handle_press(at, button, CHOICES.len())),
        }
    }

    fn handle_name(&mut self, _at: Moment, name: Name, context: &mut Context) {
        context.rename_player(&self.player, name.clone());
        self.player.name = name;
    }

    fn handle_choice(&mut self, at: Moment, index: usize, _state: &State) -> Option<Button> {
        self.list.handle_choice(at, index, CHOICES.len())
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let is_in_use = state.is_in_use(&self.player);
        let list = self.list.view(stage, Text::from(&self.player.name), CHOICES.len(), |index| match index {
            0 if is_in_use => Item::new(text("play")).value(text("name-in-use")),
            _ => Item::new(text(CHOICES[index])),
        });
        View::List(ListView { beside: Beside::Player(self.player.name.clone()), ..list })
    }
}

fn confirm_deleting(player: PlayerRef) -> Question {
    let body = text("delete-question-body").with("name", &player.name);
    let words = [text("delete-question"), body, text("keep"), text("delete")];
    Question::new(Action::EditRecords, Icon::Player(player.name.clone()), words, move |is_sure, context| {
        if !is_sure {
            return Nav::Back(1);
        }
        context.remove_player(&player);
        Nav::Back(2)
    })
}
