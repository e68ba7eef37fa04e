//! The first page: a carousel of the games, and then of everything else.

use super::devices::DevicesPage;
use super::game::GamePage;
use super::high_scores::HighScores;
use super::notices::BrowserPage;
use super::options::SettingsPage;
use super::pin_entry::PinEntry;
use super::players::PlayersPage;
use super::{Nav, Page, icons, turned};
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::GAMES;
use crate::scene::{Digits, Font, Ink, Pen, Screen, Sprite, Stage, WIDTH, area};
use crate::time::Moment;

struct Tile {
    title: &'static str,
    icon: fn(&mut Screen, i32, i32),
    open: fn(usize, &State) -> Nav,
}

const AFTER_THE_GAMES: [Tile; 5] = [
    Tile { title: "Devices", icon: icons::gamepad, open: |_, _| Nav::open(DevicesPage::default()) },
    Tile { title: "Players", icon: icons::players, open: |_, _| Nav::open(PlayersPage::default()) },
    Tile {
        title: "High scores",
        icon: icons::trophy,
        open: |_, _| Nav::open(HighScores::of(GAMES.to_vec())),
    },
    Tile {
        title: "Settings",
        icon: icons::sliders,
        open: |_, state| PinEntry::before(SettingsPage::default(), state),
    },
    Tile { title: "Browser", icon: icons::phone, open: |_, _| Nav::open(BrowserPage) },
];

#[derive(Default)]
pub struct Home {
    position: usize,
}

fn tiles() -> Vec<Tile> {
    let open = |position: usize, _: &State| Nav::open(GamePage::new(GAMES[position]));
    let games = GAMES.iter().map(|game_type| Tile {
        title: game_type.about().title,
        icon: game_type.about().icon,
        open,
    });
    games.chain(AFTER_THE_GAMES).collect()
}

impl Page for Home {
    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match button {
            Button::A => return (tiles()[self.position].open)(self.position, context),
            Button::B | Button::Menu => return Nav::Unused,
            _ => {
                self.position =
                    turned(self.position, matches!(button, Button::Right | Button::Down), tiles().len())
            }
        }
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let tiles = tiles();
        stage.scene.digits = Digits::word("PLAY");
        let screen = &mut stage.scene.screen;
        (tiles[self.position].icon)(screen, 48, 12);
        screen.write(tiles[self.position].title, Pen::new(Font::Title, 46).centred());
        screen.stamp(Sprite::LEFT, 4, 25, Ink::On);
        screen.stamp(Sprite::RIGHT, WIDTH - 8, 25, Ink::On);
        for dot in 0..tiles.len() {
            let reach = i32::from(dot == self.position);
            let left = WIDTH / 2 + 3 - 3 * tiles.len() as i32 + 6 * dot as i32;
            screen.fill(area(left - reach, 62 - reach, 1 + 2 * reach, 1 + 2 * reach), Ink::On);
        }
        draw_status_bar(screen, state);
    }
}

fn draw_status_bar(screen: &mut Screen, state: &State) {
    let mut right = WIDTH;
    if state.settings().muted {
        right -= Sprite::MUTED.width();
        screen.stamp(Sprite::MUTED, right, 0, Ink::On);
        screen.say("Muted");
        right -= 4;
    }
    if state.devices.headset.as_ref().is_some_and(|headset| headset.recording == Some(true)) {
        screen.write("REC", Pen::new(Font::Small, 0).between(0, right).flush_right());
        right -= Font::Small.width("REC") + 4;
    }
    let (icon, words) = match (&state.banner, state.store_problem) {
        (Some(banner), _) => (Sprite::STAR, banner.clone()),
        (_, Some(_)) => (Sprite::WARNING, "Scores are not being saved".into()),
        _ => (Sprite::PERSON, state.seated(0).name.to_string()),
    };
    screen.stamp(icon, 0, 0, Ink::On);
    screen.write(&words, Pen::new(Font::Small, 0).between(icon.width() + 3, right).may_shorten());
}
