//! Players with a person's delays and slips, and the whole console that they play on.

use std::time::Duration;

use mindcade_core::console::{Console, ConsoleConfig, Effect, Input, Launch};
use mindcade_core::controls::{Button, Control, Origin, Pad};
use mindcade_core::games::{BUILT_IN_GAMES, Catalog, GameView, Options};
use mindcade_core::records::{Change, FinishedGame, Name};
use mindcade_core::scene::{Scene, View};
use mindcade_core::station::{Environment, Station};
use mindcade_core::time::{Moment, millis};
use serde_json::Value;

use super::eyes::{self, Thing};
use crate::tests::AtOnce;
use crate::{Arcade, Challenge, FRAME, Quick};

#[derive(Clone, Copy, Debug)]
pub enum Skill {
    /// Takes so many times as long as an adult, and slips at this share of the questions.
    Person {
        slowness: f64,
        slips: f64,
    },
    /// Is always right, after the milliseconds that the function gives for the picture.
    Clockwork(fn(&[Thing]) -> u64),
    /// Waits for each question, and presses any pad without looking at it.
    Guesser,
    Masher,
    Idle,
}

pub const ADULT: Skill = Skill::Person { slowness: 1.0, slips: 0.03 };
pub const CHILD: Skill = Skill::Person { slowness: 2.2, slips: 0.08 };

/// About how long an adult takes over each game's questions, in milliseconds.
fn adults_time(game: &str) -> f64 {
    match game {
        "quick-draw" => 260.0,
        "go-no-go" => 340.0,
        "flanker" | "cups" | "missing" => 480.0,
        "stroop" => 680.0,
        "glance" | "more" | "what-changed" => 900.0,
        "odd-one-out" => 1100.0,
        _ => 1900.0,
    }
}

pub struct Bot {
    skill: Skill,
    origin: Origin,
    random: fastrand::Rng,
    studied: Vec<Vec<Thing>>,
    has_decided: bool,
    plan: Option<(Moment, Pad)>,
}

impl Bot {
    pub fn new(skill: Skill, origin: Origin, seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed * 4 + origin.number);
        Self { skill, origin, random, studied: Vec::new(), has_decided: false, plan: None }
    }

    fn any_pad(&mut self) -> Pad {
        Pad::ALL[self.random.usize(..4)]
    }

    fn look(&mut self, game: &str, field: Vec<Thing>, now: Moment) {
        if matches!(self.skill, Skill::Masher) {
            self.plan = self.plan.or(Some((now + millis(self.random.u64(100..300)), self.any_pad())));
        } else if field.is_empty() || eyes::all(&field, "verdict").count() > 0 {
            self.studied.clear();
            self.has_decided = false;
        } else if !eyes::is_open(&field) {
            (self.plan, self.has_decided) = (None, false);
            self.studied.push(field);
        } else if !std::mem::replace(&mut self.has_decided, true) {
            self.plan = self.decide(game, &field).map(|(wait, pad)| (now + wait, pad));
        }
    }

    fn decide(&mut self, game: &str, field: &[Thing]) -> Option<(Duration, Pad)> {
        match self.skill {
            Skill::Person { slowness, slips } => {
                let time = adults_time(game)
                    * slowness
                    * (0.7 + 0.3 * self.random.f64() + 0.4 * self.random.f64().powi(2));
                let has_slipped = self.random.f64() < slips;
                let pad =
                    if has_slipped { self.any_pad() } else { eyes::answer(game, field, &self.studied)? };
                Some((millis(time as u64), pad))
            }
            Skill::Clockwork(time) => Some((millis(time(field)), eyes::answer(game, field, &self.studied)?)),
            // Pressing at the sign to answer is just what Quick draw asks for.
            Skill::Guesser if game == "quick-draw" => None,
            Skill::Guesser => Some((millis(400), self.any_pad())),
            Skill::Masher | Skill::Idle => None,
        }
    }
}

#[derive(Default)]
pub struct Results(pub Vec<FinishedGame>);

impl Environment for Results {
    fn apply(&mut self, effect: Effect, _scene: &Scene) {
        if let Effect::Store(Change::Finish(game)) = effect {
            self.0.push(game);
        }
    }
}

pub struct Table {
    pub station: Station<Results>,
    pub bots: Vec<Bot>,
}

impl Table {
    /// Ada, Ben, Cy and Di, as many as there are skills, in a game that is named as in `sim`.
    pub fn new(start: &str, skills: &[Skill], seed: u64) -> Self {
        let games = BUILT_IN_GAMES.with::<Arcade<AtOnce>>().unwrap().with::<Quick<AtOnce>>().unwrap();
        let games = games.with::<Challenge<AtOnce>>().unwrap();
        let console = Console::new(seed, ConsoleConfig::room(false), games, Moment::ZERO);
        let bots =
            skills.iter().enumerate().map(|(seat, &skill)| Bot::new(skill, Origin::sim_seat(seat), seed));
        let mut table =
            Self { station: Station::new(console, Results::default(), Moment::ZERO), bots: bots.collect() };

        let game = games.find(start.split(' ').next().unwrap()).unwrap();
        let options: Options = start.split(' ').filter_map(|pair| pair.split_once('=')).collect();
        let launch =
            Launch::new(game, game.complete(&options, &Catalog::default()).unwrap(), Catalog::default());
        let players =
            ["Ada", "Ben", "Cy", "Di"][..skills.len()].iter().map(|name| Name::trusted(name).into());
        table.send(Input::Start(Launch { players: players.collect(), ..launch }.into()));
        table
    }

    pub fn send(&mut self, input: Input) {
        self.station.handle(self.station.now(), input);
    }

    pub fn tap(&mut self, origin: Origin, button: Button) {
        for control in [Control::press(button), Control::release(button)] {
            self.send(Input::Control(origin, control));
        }
    }

    pub fn wait(&mut self, length: Duration) {
        self.station.handle(self.station.now() + length, Input::Tick);
    }

    pub fn status(&self) -> Value {
        self.station.console().game().unwrap().1.to_json().into()
    }

    pub fn is_over(&self) -> bool {
        self.station.console().game().unwrap().1.phase.is_over()
    }

    /// Presses A, and lets the bots play to the end. Returns the result.
    pub fn play(&mut self) -> &FinishedGame {
        self.wait(millis(3000));
        self.tap(Origin::SIM, Button::A);
        while !self.is_over() {
            self.step();
        }
        self.station.environment.0.last().unwrap()
    }

    /// Lets each bot look once, and plays until the next frame.
    pub fn step(&mut self) {
        let (now, console) = (self.station.now(), self.station.console());
        let status = self.status();
        assert_ne!(status["phase"], "fault", "{status}");
        for (seat, bot) in self.bots.iter_mut().enumerate() {
            // Each game's title has been on the screen.
            match (&console.scene().view, status["cartridge"].as_str()) {
                (View::Game(GameView::Frame(frame)), Some(game)) => {
                    bot.look(game, eyes::field_of(frame, seat), now)
                }
                _ => *bot = Bot::new(bot.skill, bot.origin, bot.random.u32(..).into()),
            }
        }
        let next = console.poll_deadline().map_or(now + FRAME, |due| due.min(now + FRAME));
        let due = |bot: &mut Bot| Some((bot.plan.take_if(|(at, _)| *at < next)?, bot.origin));
        let mut presses: Vec<_> = self.bots.iter_mut().filter_map(due).collect();
        presses.sort_by_key(|&((at, _), _)| at);
        for ((at, pad), origin) in presses {
            self.station.handle(at, Input::Tick);
            self.tap(origin, pad.button());
        }
        self.station.handle(next, Input::Tick);
    }
}
