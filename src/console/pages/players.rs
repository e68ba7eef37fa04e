//! Adding, renaming and deleting players.

use super::name_entry::NameEntry;
use super::pin_entry::PinEntry;
use super::roster::Roster;
use super::trend::Trend;
use super::{Nav, Page, draw_choice};
use crate::console::ledger::Ledger;
use crate::console::list::{Item, List};
use crate::controls::Button;
use crate::records::{Name, Profile};
use crate::scene::{Font, Pen, Stage};
use crate::time::Moment;

#[derive(Default)]
pub struct Players {
    roster: Roster,
}

fn all(ledger: &Ledger) -> Vec<&Profile> {
    ledger.players().iter().collect()
}

impl Page for Players {
    fn handle_press(&mut self, at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        match (button, self.roster.selected(&all(ledger))) {
            (Button::A, Some(profile)) => {
                Nav::open(Player { name: profile.name.clone(), list: List::default() })
            }
            (Button::A, None) => Nav::open(NameEntry::new(None)),
            _ => self.roster.handle_press(at, button, &all(ledger)),
        }
    }

    fn handle_name(&mut self, at: Moment, name: Name, ledger: &mut Ledger) {
        ledger.add_player(name.clone());
        ledger.seat(0, &name);
        self.roster.select(&name, &all(ledger), at);
    }

    fn draw(&self, stage: &mut Stage, ledger: &Ledger) {
        stage.scene.screen.heading("Players");
        self.roster.draw(stage, &all(ledger), |_| None);
    }
}

struct Player {
    name: Name,
    list: List,
}

const ACTIONS: [&str; 4] = ["Play as this player", "Rename", "Trend", "Delete"];

impl Page for Player {
    fn handle_press(&mut self, at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        match (button, self.list.selected(ACTIONS.len())) {
            (Button::A, 0) => {
                ledger.seat(0, &self.name);
                Nav::Back(2)
            }
            (Button::A, 1) => Nav::open(NameEntry::new(Some(self.name.clone()))),
            (Button::A, 2) => Nav::open(Trend::of(self.name.clone())),
            (Button::A, _) => {
                PinEntry::before(ConfirmDelete { name: self.name.clone(), is_sure: false }, ledger)
            }
            _ => Nav::stay_if(self.list.handle_press(at, button, ACTIONS.len())),
        }
    }

    fn handle_name(&mut self, _at: Moment, name: Name, ledger: &mut Ledger) {
        ledger.rename_player(&self.name, name.clone());
        self.name = name;
    }

    fn draw(&self, stage: &mut Stage, _ledger: &Ledger) {
        stage.scene.screen.heading(self.name.as_str());
        self.list.draw(stage, ACTIONS.len(), |index| Item::new(ACTIONS[index]));
    }
}

/// Starts on Keep, so that pressing A again and again deletes nobody.
struct ConfirmDelete {
    name: Name,
    is_sure: bool,
}

impl Page for ConfirmDelete {
    fn handle_press(&mut self, _at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        match button {
            Button::A if self.is_sure => {
                ledger.remove_player(&self.name);
                Nav::Back(2)
            }
            Button::A => Nav::Back(1),
            Button::Left | Button::Right => {
                self.is_sure = button == Button::Right;
                Nav::Stay
            }
            _ => Nav::Unused,
        }
    }

    fn draw(&self, stage: &mut Stage, _ledger: &Ledger) {
        let screen = &mut stage.scene.screen;
        screen.heading("Delete?");
        screen.write(self.name.as_str(), Pen::new(Font::Body, 18).centred().may_shorten());
        screen.write("and all their scores", Pen::new(Font::Body, 30).centred());
        draw_choice(screen, ["Keep", "Delete"], self.is_sure);
    }
}
