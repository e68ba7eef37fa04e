//! Tests that drive the whole console, with its real store in memory, on a simulated clock.

mod brainstation;
mod controllers;
mod devices;
mod duel;
mod headset;
mod mashing;
mod memory_blink;
mod menus;
mod mindzone;
mod mindzone_enemies;
mod pictures;
mod progress;
mod simon;
mod solo;

use super::{Console, Launch};
use crate::controls::{Button, Event, Input, Pad, Reach, Source};
use crate::games::{self, Options};
use crate::records::Change;
use crate::scene::{Rgb, Scene};
use crate::store::{Repair, WriteQueue};
use crate::time::{Moment, millis};

pub struct Bench {
    pub console: Console,
    pub write_queue: WriteQueue,
    pub seed: u64,
    /// In milliseconds.
    pub now: u64,
    /// Every scene so far, and when it began.
    pub scenes: Vec<(u64, Scene)>,
    pub stored: Vec<crate::records::FinishedGame>,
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
        Self::with_queue(WriteQueue::new(None, Repair::Allowed), seed, has_screen)
    }

    pub fn with_queue(write_queue: WriteQueue, seed: u64, has_screen: bool) -> Self {
        let console = Console::new(seed, has_screen, Moment::ZERO);
        let mut bench = Self { console, write_queue, seed, now: 0, scenes: Vec::new(), stored: Vec::new() };
        bench.write_queue.work().into_iter().for_each(|event| bench.console.handle_store_event(event));
        bench.settle();
        bench
    }

    /// On the home page, with these players.
    pub fn at_home(players: &[&str]) -> Self {
        let mut bench = Self::new(1, true);
        players.iter().for_each(|name| bench.console.ledger.add_player(name.parse().unwrap()));
        bench.wait(2000);
        bench
    }

    /// As in `playing(1, "simon mode=retry")`. Ada plays, and Ben if there is a second seat.
    pub fn playing(seed: u64, game: &str) -> Self {
        let mut bench = Self::new(seed, true);
        bench.start(game);
        bench
    }

    pub fn start(&mut self, game: &str) {
        let (game_type, mut options) =
            (games::find(game.split(' ').next().unwrap()).unwrap(), Options::default());
        game.split(' ')
            .filter_map(|pair| pair.split_once('='))
            .for_each(|(key, value)| options.set(key, value));
        let options = game_type.complete(&options, &self.console.ledger.catalog).unwrap();
        let players =
            ["Ada", "Ben"][..game_type.seats(options.mode())].iter().map(|name| name.parse().unwrap());
        self.console.start(Launch {
            players: players.collect(),
            ..Launch::new(game_type, options, self.console.ledger.catalog.clone())
        });
        self.settle();
    }

    /// Button names are taps and numbers are waits, as in `"a 500 green"`.
    pub fn play(&mut self, script: &str) -> &mut Self {
        for step in script.split_whitespace() {
            match step.parse() {
                Ok(length) => self.wait(length),
                Err(_) => self.tap(step.parse().unwrap()),
            }
        }
        self
    }

    pub fn tap(&mut self, button: Button) {
        self.input(self.now, Input::Down(button, Source::Sim));
        self.input(self.now, Input::Up(button));
    }

    pub fn input(&mut self, stamp: u64, input: Input) {
        let (event, mut early) = (Event { at: Moment::ZERO + millis(stamp), input }, None);
        self.console.handle_event_lights_first(event, |scene| early = Some(scene.lights));
        assert_eq!(early, Some(self.scene().lights), "the lights must not depend on drawing the screen");
        self.settle();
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

    pub fn scene(&self) -> &Scene {
        self.console.scene()
    }

    pub fn text(&self) -> Vec<&str> {
        self.scene().screen.words().collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(&words)
    }

    pub fn phase(&self) -> &'static str {
        self.console.game().map_or("none", |(_, status)| status.phase)
    }

    pub fn score(&self) -> i64 {
        self.console.game().unwrap().1.score
    }

    /// Each finished time, since `since`, for which `lit` gave one answer.
    pub fn flashes<T: PartialEq>(&self, since: u64, lit: impl Fn(&Scene) -> Option<T>) -> Vec<Flash<T>> {
        let first = self.scenes.partition_point(|(at, _)| *at < since).saturating_sub(1);
        let runs: Vec<_> = self.scenes[first..].chunk_by(|(_, a), (_, b)| lit(a) == lit(b)).collect();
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
        let deadline = self.console.poll_deadline().map_or(limit, |due| (due + millis(1) - TICK).as_millis());
        assert!(deadline > self.now, "a deadline must lie ahead");
        self.now = deadline.min(limit);
        self.console.advance(Moment::ZERO + millis(self.now));
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(change) = self.console.poll_change() {
            if let Change::Finish(finished) = &change {
                self.stored.push(finished.clone());
            }
            self.write_queue.submit(change);
            self.write_queue.work().into_iter().for_each(|event| self.console.handle_store_event(event));
        }
        assert!(!self.scene().screen.clipped, "something does not fit on {:?}", self.text());
        if self.scenes.last().is_none_or(|(_, last)| last != self.scene()) {
            self.scenes.push((self.now, self.scene().clone()));
        }
    }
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
