//! The first page: a carousel of the games, and then of everything else.

use std::time::Duration;

use super::devices::DevicesPage;
use super::game::GamePage;
use super::high_scores::HighScores;
use super::join::JoinPage;
use super::look::LookPage;
use super::options::SettingsPage;
use super::pin_entry::offer_first_pin;
use super::players::PlayersPage;
use super::roster::Picker;
use super::{Nav, Page, turned};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::news;
use crate::console::state::State;
use crate::controls::Button;
use crate::scene::View;
use crate::scene::view::{HomeView, Tile};
use crate::stage::{Digits, Stage};
use crate::text::text;
use crate::time::{Moment, millis};

const SLIDE_FRAME: Duration = millis(25);

#[derive(Default)]
pub struct Home {
    position: usize,
    /// Which way the last move went, and when.
    moved: (i32, Moment),
}

/// A class list with no PIN stays locked until one is set, and Settings is where people look for that.
fn should_offer_pin(context: &Context) -> bool {
    context.policy().has_class_list && context.allows(context.principal_of(context.origin()), Action::SetPin)
}

impl Page for Home {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        if button == Button::A {
            context.forget_news();
        }
        let tiles = Tile::all(context.games, context.config.capabilities.can_pair);
        match (button, tiles[self.position % tiles.len()]) {
            (Button::A, Tile::Game(game_type)) => Nav::open(GamePage::new(game_type, at)),
            (Button::A, Tile::Animal) if context.seated(0).name.is_guest() => {
                Picker::before_look(at, context)
            }
            (Button::A, Tile::Animal) => Nav::open(LookPage::of(context.seated(0).reference())),
            (Button::A, Tile::Devices) => Nav::open(DevicesPage::default()),
            (Button::A, Tile::Players) if context.config.device.is_some() => {
                Picker::change_player(at, context)
            }
            (Button::A, Tile::Players) => Nav::open(PlayersPage::default()),
            (Button::A, Tile::HighScores) => HighScores::open(context.games.iter().collect(), context),
            (Button::A, Tile::Settings) if should_offer_pin(context) => {
                Nav::open(offer_first_pin(Box::new(SettingsPage::default())))
            }
            (Button::A, Tile::Settings) => Nav::open(SettingsPage::default()),
            (Button::A, Tile::Browser) => Nav::open(JoinPage::default()),
            (Button::B | Button::Menu, _) => Nav::Unused,
            _ => {
                let is_forward = matches!(button, Button::Right | Button::Down);
                self.position = turned(self.position, is_forward, tiles.len());
                self.moved = (if is_forward { 1 } else { -1 }, at);
                Nav::Stay
            }
        }
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        stage.digits = Digits::word("PLAY");
        let (way, since) = self.moved;
        let frames_left =
            HomeView::SLIDE_FRAMES - stage.frames_since(since, SLIDE_FRAME, HomeView::SLIDE_FRAMES);
        View::Home(HomeView {
            games: state.games,
            can_pair: state.config.capabilities.can_pair,
            selected: self.position,
            slide: way * frames_left as i32,
            player: state.seated(0).name.clone(),
            banner: state.banner.clone(),
            news: news::for_first_player(state),
            has_store_problem: state.store_problem.is_some(),
            is_muted: state.settings().muted,
            eeg_sign: state.devices.headset.as_ref().and_then(|headset| {
                match (headset.recording, headset.is_shared) {
                    (Some(true), true) => Some(text("recording-and-sharing")),
                    (Some(true), false) => Some(text("recording")),
                    (_, is_shared) => is_shared.then(|| text("sharing-eeg")),
                }
            }),
        })
    }
}
