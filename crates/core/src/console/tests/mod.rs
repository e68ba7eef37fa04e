//! Tests that drive the whole console, through a station, on a simulated clock.

mod big_screen;
mod brainstation;
mod calm;
mod classroom;
mod controllers;
mod devices;
mod door;
mod dual;
mod duel;
mod dungeon;
mod earned;
mod environment;
mod explorer;
mod handicap;
mod headset;
mod languages;
mod mashing;
mod memory_blink;
mod menus;
mod mindzone;
mod mindzone_enemies;
mod music;
mod navigation;
mod offer;
mod parts;
mod party;
mod pictures;
mod privacy;
mod progress;
mod rewards;
mod screens;
mod scripting;
mod simon;
mod simon_group;
mod solo;
mod span;
mod today;

use serde_json::Value;

use self::environment::{FakeStore, TestEnvironment};
use super::{Activity, Console, ConsoleConfig, Input, Launch};
use crate::controls::{Button, Control, Origin, Pad, Reach, Source};
use crate::games::{BUILT_IN_GAMES, Options, Registry};
use crate::mono::Screen;
use crate::records::{Change, FinishedGame, MemoEdit, Name};
use crate::scene::Scene;
use crate::stage::Rgb;
use crate::station::Station;
use crate::time::{Moment, millis};

const BROWSER: Origin = Origin { number: 1, source: Source::Browser(Reach::Wired) };

pub struct Bench {
    pub station: Station<TestEnvironment>,
    pub seed: u64,
    /// The simulated time, in milliseconds.
    pub now: u64,
}

/// A time for which one light stood out.
#[derive(Debug, PartialEq)]
pub struct Flash<T> {
    pub what: T,
    pub at: u64,
    pub length: u64,
}

impl Bench {
    /// Just switched on.
    pub fn new(seed: u64, has_screen: bool) -> Self {
        Self::with_store(FakeStore::default(), seed, has_screen)
    }

    pub fn with_store(store: FakeStore, seed: u64, has_screen: bool) -> Self {
        Self::with_games(*BUILT_IN_GAMES, store, seed, has_screen)
    }

    pub fn with_games(games: Registry, store: FakeStore, seed: u64, has_screen: bool) -> Self {
        let config = ConsoleConfig::room(!has_screen);
        let console = Console::new(seed, config, games, Moment::ZERO);
        Self { station: Station::new(console, TestEnvironment::new(store), Moment::ZERO), seed, now: 0 }
    }

    /// Switched off and on again.
    pub fn restarted(self) -> Self {
        Self::with_store(self.station.environment.store, self.seed, true)
    }

    /// A console on the home page, with these players.
    pub fn at_home(players: &[&str]) -> Self {
        let mut bench = Self::with_store(FakeStore::with_players(players), 1, true);
        bench.wait(2000);
        bench
    }

    /// A console in a game, as in `playing(1, "simon mode=retry")`.
    /// Ada plays, then Ben, Cy and Di if there are seats for them.
    pub fn playing(seed: u64, game: &str) -> Self {
        let mut bench = Self::new(seed, true);
        bench.start(game);
        bench
    }

    pub fn start(&mut self, game: &str) {
        let game_type = BUILT_IN_GAMES.find(game.split(' ').next().unwrap()).unwrap();
        let options: Options = game.split(' ').filter_map(|pair| pair.split_once('=')).collect();
        let catalog = self.console().state.catalog.clone();
        let options = game_type.complete(&options, &catalog).unwrap();
        let players = ["Ada", "Ben", "Cy", "Di"][..game_type.seats(&options)]
            .iter()
            .map(|name| Name::trusted(name).into());
        self.send(Input::Start(
            Launch { players: players.collect(), ..Launch::new(game_type, options, catalog) }.into(),
        ));
    }

    /// Button names are taps, numbers are waits, and a name in brackets is [gone to](Self::go_to),
    /// as in `"[Simon] a [Options] a [Mode: Retry] a 500"`.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        self.play_from(Origin::SIM, script)
    }

    #[track_caller]
    pub fn play_from(&mut self, origin: Origin, script: &str) -> &mut Self {
        // Every second part lies between brackets.
        for (place, part) in script.split(['[', ']']).enumerate() {
            if place % 2 == 1 {
                self.go_to(origin, part);
                continue;
            }
            for step in part.split_whitespace() {
                match step.parse() {
                    Ok(length) => self.wait(length),
                    Err(_) => self.tap_from(origin, step.parse().unwrap()),
                }
            }
        }
        self
    }

    pub fn tap(&mut self, button: Button) {
        self.tap_from(Origin::SIM, button);
    }

    fn tap_from(&mut self, origin: Origin, button: Button) {
        self.send(down(button, origin));
        self.send(up(button, origin));
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.input(self.now, input);
        self
    }

    pub fn input(&mut self, stamp: u64, input: Input) {
        self.station.handle(Moment::ZERO + millis(stamp), input);
    }

    pub fn wait(&mut self, length: u64) {
        let end = self.now + length;
        while self.now < end {
            self.step(end);
        }
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let limit = self.now + 600_000;
        while !is_done(self) {
            assert!(self.now < limit, "stuck on {:?}", self.text());
            self.step(limit);
        }
    }

    /// Replaces Ada's memo in the store, as if she had played on another console.
    pub fn remember(&mut self, game: &'static str, memo: Value) {
        let player = Name::trusted("Ada").into();
        let memo = MemoEdit::new(move |entries| entries.clone_from(memo.as_object().unwrap()));
        self.station.environment.store.apply(Change::Remember { player, game, memo });
        self.wait(1);
    }

    pub fn console(&self) -> &Console {
        self.station.console()
    }

    /// The game's status, as `sim` prints it.
    pub fn status(&self) -> Value {
        self.console().game().unwrap().1.to_json().into()
    }

    pub fn activity(&self) -> Activity {
        self.station.environment.activity
    }

    /// Every scene so far, and when it began.
    pub fn scenes(&self) -> &[(u64, Scene)] {
        &self.station.environment.scenes
    }

    pub fn stored(&self) -> &[FinishedGame] {
        &self.station.environment.store.results
    }

    pub fn scene(&self) -> &Scene {
        self.console().scene()
    }

    pub fn screen(&self) -> &Screen {
        &self.station.environment.screen
    }

    pub fn text(&self) -> Vec<&str> {
        self.screen().words().collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(&words)
    }

    pub fn phase(&self) -> String {
        self.console()
            .game()
            .map_or("none".into(), |(_, status)| format!("{:?}", status.phase).to_lowercase())
    }

    pub fn score(&self) -> i64 {
        self.console().game().unwrap().1.score
    }

    /// Each finished time, since `since`, for which `lit` gave one answer.
    pub fn flashes<T: PartialEq>(&self, since: u64, lit: impl Fn(&Scene) -> Option<T>) -> Vec<Flash<T>> {
        let first = self.scenes().partition_point(|(at, _)| *at < since).saturating_sub(1);
        let runs: Vec<_> = self.scenes()[first..].chunk_by(|(_, a), (_, b)| lit(a) == lit(b)).collect();
        let flash = |pair: &[&[(u64, Scene)]]| {
            let (at, scene) = &pair[0][0];
            Some(Flash { what: lit(scene)?, at: *at, length: pair[1][0].0 - at })
        };
        runs.windows(2).filter_map(flash).filter(|flash| flash.at >= since).collect()
    }

    /// What a player sees of one round: the pads that light up, until it is their turn.
    pub fn watch(&mut self) -> Vec<Flash<Pad>> {
        let since = self.now + 1;
        self.wait_until(|bench| bench.phase() != "showing");
        self.flashes(since, lit_pad)
    }

    /// Presses the pads 300 ms apart, starting now and stopping at the last press.
    pub fn answer(&mut self, pads: impl IntoIterator<Item = Pad>) {
        for (step, pad) in pads.into_iter().enumerate() {
            self.wait(if step == 0 { 0 } else { 300 });
            self.tap(pad.button());
        }
    }

    pub fn pass_round(&mut self) -> Vec<Flash<Pad>> {
        let seen = self.watch();
        self.answer(pads(&seen));
        seen
    }

    pub fn fail_round(&mut self) -> Vec<Flash<Pad>> {
        let seen = self.watch();
        let ends = [seen[0].what, seen[seen.len() - 1].what];
        self.answer(Pad::ALL.into_iter().find(|pad| !ends.contains(pad)));
        seen
    }

    /// Waits for the centre's next colour.
    pub fn next_colour(&mut self) -> Rgb {
        self.wait_until(|bench| bench.scene().lights.centre == Rgb::OFF);
        self.wait_until(|bench| bench.scene().lights.centre != Rgb::OFF);
        self.scene().lights.centre
    }

    fn step(&mut self, limit: u64) {
        let deadline =
            self.console().poll_deadline().map_or(limit, |due| (due + millis(1) - TICK).as_millis());
        assert!(deadline > self.now, "a deadline must lie ahead");
        self.now = deadline.min(limit);
        self.send(Input::Tick);
    }
}

pub fn down(button: Button, origin: Origin) -> Input {
    Input::Control(origin, Control::press(button))
}

pub fn up(button: Button, origin: Origin) -> Input {
    Input::Control(origin, Control::release(button))
}

/// The console's finest step, for rounding a deadline up to the next millisecond.
const TICK: std::time::Duration = std::time::Duration::from_micros(1);

pub fn shade(Rgb(red, green, blue): Rgb) -> u8 {
    red.max(green).max(blue)
}

/// The pad that is brighter than all the others.
pub fn lit_pad(scene: &Scene) -> Option<Pad> {
    let shades = scene.lights.pads.map(shade);
    let outshines = |&pad: &Pad| shades.iter().filter(|&&other| other >= shades[pad as usize]).count() == 1;
    Pad::ALL.into_iter().find(outshines)
}

pub fn pads(flashes: &[Flash<Pad>]) -> Vec<Pad> {
    flashes.iter().map(|flash| flash.what).collect()
}

pub fn score_lights(scene: &Scene) -> String {
    scene.lights.score.iter().map(|&light| if light == Rgb::OFF { '.' } else { '#' }).collect()
}
