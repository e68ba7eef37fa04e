//! Plays the real console, so that the drivers are given the scenes that they will meet.

use crate::games::registry;
use mindcade_core::console::{Console, ConsoleConfig, Effect, Input, Launch};
use mindcade_core::controls::{Control, Origin, Pad};
use mindcade_core::games::{Catalog, Options, Phase};
use mindcade_core::scene::Scene;
use mindcade_core::stage::Rgb;
use mindcade_core::station::{Environment, Station};
use mindcade_core::time::{Moment, millis};

pub struct Player {
    pub station: Station<Scenes>,
}

#[derive(Default)]
pub struct Scenes(Vec<Scene>);

impl Environment for Scenes {
    fn apply(&mut self, effect: Effect, scene: &Scene) {
        if effect == Effect::ShowScene && self.0.last() != Some(scene) {
            self.0.push(scene.clone());
        }
    }
}

/// From the boot test, through the menus and four rounds of Simon, to a lost duel.
pub fn scenes() -> Vec<Scene> {
    let mut player = Player::new();
    player.play("2000 a a a a");
    for _ in 0..4 {
        for pad in player.watch() {
            player.play(&format!("300 {}", pad.name()));
        }
    }
    assert_eq!(player.station.console().game().unwrap().1.score, 4);
    player.play("20000");
    player.start("nback");
    player.play(&format!("a a b a b {}", "2000 a ".repeat(20)));
    player.station.environment.0
}

impl Player {
    pub fn new() -> Self {
        let console = Console::new(1, ConsoleConfig::room(false), registry(), Moment::ZERO);
        Self { station: Station::new(console, Scenes::default(), Moment::ZERO) }
    }

    /// Starts a game, given its name and then any options as in `sim`.
    pub fn start(&mut self, game: &str) {
        let mut words = game.split(' ');
        let game_type = registry().find(words.next().unwrap()).unwrap();
        let mut options = Options::default();
        for (key, value) in words.filter_map(|pair| pair.split_once('=')) {
            options.set(key, value);
        }
        let catalog = Catalog::default();
        let launch = Launch::new(game_type, game_type.complete(&options, &catalog).unwrap(), catalog);
        self.station.handle(self.station.now(), Input::Start(launch.into()));
    }

    /// Plays a script, in which button names are taps and numbers are waits.
    pub fn play(&mut self, script: &str) {
        for step in script.split_whitespace() {
            let now = self.station.now();
            if let Ok(button) = step.parse() {
                self.station.handle(now, Input::Control(Origin::SIM, Control::press(button)));
                self.station.handle(now, Input::Control(Origin::SIM, Control::release(button)));
                continue;
            }
            let end = now + millis(step.parse().unwrap());
            while self.station.now() < end {
                self.station.step(end);
            }
        }
    }

    /// The pads that light up, until it is the player's turn.
    fn watch(&mut self) -> Vec<Pad> {
        let lit = |player: &Self| {
            let shades = player
                .station
                .console()
                .scene()
                .lights
                .pads
                .map(|Rgb(red, green, blue)| red.max(green).max(blue));
            Pad::ALL.into_iter().find(|&pad| shades[pad as usize] == u8::MAX)
        };
        let mut seen = Vec::new();
        while self.station.console().game().unwrap().1.phase == Phase::Showing {
            let before = lit(self);
            self.play("10");
            seen.extend(lit(self).filter(|_| before.is_none()));
        }
        seen
    }
}
