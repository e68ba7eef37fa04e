//! Every game, played perfectly through a link that delays, stalls, bursts and drops.

mod link;
mod page;
mod player;

use std::collections::BTreeSet;
use std::rc::Rc;

use mindcade_core::console::{Console, ConsoleConfig, Input, Report};
use mindcade_core::controls::{Button, Control, Mind, Origin, Reach, Reading, Source};
use mindcade_core::games::PictureKind;
use mindcade_core::mono::Screen;
use mindcade_core::painters::paint_mono;
use mindcade_core::records::FinishedGame;
use mindcade_core::stage::Rgb;
use mindcade_core::station::Station;
use mindcade_core::time::{Moment, millis};
use serde_json::Value;

use self::link::{Link, LinkEvent};
use self::page::{Frame, Page};
use self::player::Player;
use crate::games::registry;
use crate::script::command::Command;
use crate::script::fixture::Results;
use crate::script::replay;
use crate::store::cartridge_dir::CartridgeDir;

const STEP_MS: usize = 10;
/// No game takes this long, however often it is interrupted.
const MAX_MS: u64 = 3_600_000;

struct Case {
    start: &'static str,
    seeds: u64,
    goal: Goal,
}

enum Goal {
    /// The game ends, and each result that it files is like this.
    Results(fn(&FinishedGame) -> bool),
    /// The game has no end for a perfect player, or a distant one, and gets as far as this with no result.
    Reaching(fn(&Value) -> bool),
}

const CASES: [Case; 18] = [
    Case { start: "simon mode=classic target=8", seeds: 12, goal: Goal::Results(is_won) },
    Case {
        start: "simon mode=retry",
        seeds: 3,
        goal: Goal::Reaching(|game| game["score"] == 6 && game["mistakes"] == 0),
    },
    Case { start: "simon mode=add players=2", seeds: 4, goal: Goal::Reaching(|game| game["length"] == 8) },
    Case {
        start: "simon mode=knockout players=4",
        seeds: 4,
        goal: Goal::Reaching(|game| game["length"] == 8 && game["in"][3] == 4),
    },
    Case { start: "memory-blink", seeds: 4, goal: Goal::Reaching(|game| game["score"] == 8) },
    Case { start: "span", seeds: 3, goal: Goal::Results(|game| first(game)["total_score"] == 144) },
    Case {
        start: "nback mode=solo level=2 pace=fast",
        seeds: 16,
        goal: Goal::Results(|game| game.rows[0].outcome.score == 200),
    },
    Case {
        start: "nback mode=dual level=2",
        seeds: 6,
        goal: Goal::Results(|game| game.rows[0].outcome.score == 200),
    },
    Case {
        start: "nback mode=handicap level=1 level2=1 head_start=0 pace=fast",
        seeds: 16,
        goal: Goal::Results(|game| is_won(game) && first(game)["misses"] == 0),
    },
    Case {
        start: "brainstation cartridge=human-jump",
        seeds: 6,
        goal: Goal::Reaching(|game| game["score"] == 25),
    },
    Case {
        start: "arcade cartridge=whack-a-light",
        seeds: 6,
        goal: Goal::Reaching(|game| game["score"] == 10),
    },
    Case { start: "quick game=quick-draw", seeds: 6, goal: Goal::Results(is_timed_truly) },
    Case { start: "challenge", seeds: 3, goal: Goal::Results(is_timed_truly) },
    Case { start: "mindzone", seeds: 3, goal: Goal::Reaching(|game| game["kills"] == 2) },
    Case { start: "calm minutes=3", seeds: 1, goal: Goal::Results(|game| game.duration >= millis(180_000)) },
    Case {
        start: "party mode=short",
        seeds: 1,
        goal: Goal::Reaching(|game| game["part_mode"] == "knockout" && game["score"] == 200),
    },
    Case {
        start: "party mode=long",
        seeds: 1,
        goal: Goal::Reaching(|game| game["part_mode"] == "knockout" && game["score"] == 400),
    },
    Case {
        start: "today",
        seeds: 1,
        goal: Goal::Results(|game| ["today", "quick"].contains(&game.game) || is_won(game)),
    },
];

fn is_won(game: &FinishedGame) -> bool {
    game.rows[0].outcome.won
}

/// Whether each of Quick draw's stars was answered, in the 400 ms that the player took.
fn is_timed_truly(game: &FinishedGame) -> bool {
    let is_true =
        |trial: &Value| trial["reaction_ms"].as_f64().is_some_and(|time| (time - 400.0).abs() < 40.0);
    first(game)["trials"].as_array().unwrap().iter().all(is_true)
}

fn first(game: &FinishedGame) -> &Value {
    &game.rows[0].outcome.measures
}

/// One player, their page and its link.
struct Seat {
    origin: Origin,
    player: Player,
    page: Page,
    link: Link<Report, Rc<Frame>>,
}

struct Table {
    station: Station<Results>,
    seats: Vec<Seat>,
    /// The console's newest scene.
    frame: Option<Rc<Frame>>,
    start: &'static str,
    /// How many times the game has paused.
    pauses: usize,
}

impl Table {
    /// In a duel, the quicker player has the bad link, and a slower one has a perfect link.
    fn new(start: &'static str, seed: u64) -> Self {
        let seat = |number, player, link| {
            let origin = Origin { number, source: Source::Browser(Reach::Wireless) };
            Seat { origin, player, page: Page::new(origin), link }
        };
        let mut seats = vec![seat(1, Player::new(Button::A, 400), Link::bad(fastrand::Rng::with_seed(seed)))];
        if start.contains("handicap") {
            seats.push(seat(2, Player::new(Button::B, 600), Link::perfect()));
        }
        let console = Console::new(seed, ConsoleConfig::room(false), registry(), Moment::ZERO);
        let mut station = Station::new(console, Results::default(), Moment::ZERO);
        for _ in &seats {
            station.handle(Moment::ZERO, Input::ScreenAdded);
        }
        let command = Command::parse(&format!("start {start}"), &CartridgeDir::new(None));
        let Ok(Command::Inputs(_, inputs)) = command else { panic!("{start} does not start") };
        for input in inputs {
            station.handle(Moment::ZERO, replay::with_players(input));
        }
        Self { station, seats, frame: None, start, pauses: 0 }
    }

    fn step(&mut self, now: u64) {
        self.handle(now, Input::Tick);
        if self.start.starts_with("calm") && now.is_multiple_of(250) {
            self.handle(
                now,
                Input::Mind(Reading { bands: Some([5.0; 4]), ..Reading::new(Mind::Neutral, 10, true) }),
            );
        }
        for place in 0..self.seats.len() {
            let Seat { origin, player, page, link } = &mut self.seats[place];
            let mut inputs = match link.advance(now) {
                Some(LinkEvent::Broken) => {
                    vec![
                        Input::LinkLost(*origin),
                        Input::Control(*origin, Control::Gone),
                        Input::ScreenRemoved,
                    ]
                }
                Some(LinkEvent::Reconnected) => {
                    link.down.send(now, self.frame.clone().unwrap());
                    vec![Input::ScreenAdded]
                }
                None => Vec::new(),
            };
            while let Some(frame) = link.down.receive(now) {
                page.receive(frame);
            }
            while let Some(frame) = page.show_next(now) {
                player.see(now, &frame);
            }
            while let Some(control) = page.shown.as_ref().and_then(|frame| player.act(now, frame)) {
                link.up.send(now, page.report(now, Some(control)));
            }
            if page.is_report_due(now) {
                link.up.send(now, page.report(now, None));
            }
            inputs.extend(std::iter::from_fn(|| link.up.receive(now)).map(Input::Report));
            for input in inputs {
                self.handle(now, input);
            }
        }
    }

    /// Gives the console an input, and sends the pages any new scene.
    fn handle(&mut self, now: u64, input: Input) {
        self.station.handle(Moment::ZERO + millis(now), input);
        let console = self.station.console();
        let scene = console.scene();
        if self.frame.as_ref().is_some_and(|frame| frame.scene.tag == scene.tag) {
            return;
        }
        let (game_type, game) = console.game().expect("the game has been left");
        let mut status = Value::from(game.to_json());
        status["name"] = game_type.about.name.into();
        status["mode"] = if self.start.contains("mode=add") { "add".into() } else { Value::Null };
        let mut screen = Screen::with_words();
        if status["phase"] == "showing" {
            paint_mono(&mut screen, &scene.view, scene.style);
        }
        let is_timed = game.needs.picture == PictureKind::Stimuli
            && status["phase"] != "paused"
            && !game.phase.is_over();
        let is_bright = |&Rgb(red, green, blue): &Rgb| red.max(green).max(blue) >= 128;
        let is_lit = scene.lights.centre != Rgb::OFF || scene.lights.pads.iter().any(is_bright);
        self.pauses += usize::from(status["phase"] == "paused" && self.status()["phase"] != "paused");
        let words = screen.words().map(String::from).collect();
        let frame =
            Rc::new(Frame { scene: scene.clone(), words, status, is_lit: is_timed.then_some(is_lit) });
        for seat in &mut self.seats {
            seat.link.down.send(now, frame.clone());
        }
        self.frame = Some(frame);
    }

    fn status(&self) -> &Value {
        self.frame.as_ref().map_or(&Value::Null, |frame| &frame.status)
    }

    fn is_over(&self) -> bool {
        self.station.console().game().is_some_and(|(_, status)| status.phase.is_over())
    }
}

/// Plays one case, and returns how many times the game paused.
fn check(case: &Case, seed: u64) -> usize {
    let name = format!("{}, seed {seed}", case.start);
    let mut table = Table::new(case.start, seed);
    let is_done = |table: &Table| match case.goal {
        Goal::Results(_) => table.is_over(),
        Goal::Reaching(is_reached) => table.is_over() || is_reached(table.status()),
    };
    let has_ended = (0..MAX_MS).step_by(STEP_MS).any(|now| {
        table.step(now);
        is_done(&table)
    });
    assert!(has_ended, "{name} is stuck at {}", table.status());
    assert!(table.pauses <= table.seats[0].link.troubles, "{name} paused on a link that was working");
    let results = &table.station.environment.0;
    let Goal::Results(is_perfect) = case.goal else {
        assert!(!table.is_over(), "{name} was lost at {}", table.status());
        return table.pauses;
    };
    for result in results {
        assert!(is_perfect(result), "{name} filed {:?}", result.rows[0].outcome);
    }
    let last = results.last().unwrap();
    let again = replay::play(&last.replay.as_ref().unwrap().to_string(), &CartridgeDir::new(None)).unwrap();
    assert_eq!(first(&again), first(last), "{name} has a replay that ends otherwise");
    table.pauses
}

#[test]
fn a_perfect_player_never_loses_never_leaves_and_gets_only_what_they_played() {
    // More seeds than are quick can be tried with LINK_SEEDS=20, which multiplies them.
    let times: u64 = std::env::var("LINK_SEEDS").map_or(1, |times| times.parse().unwrap());
    for case in &CASES {
        let pauses: usize = (0..case.seeds * times).map(|seed| check(case, seed)).sum();
        assert!(pauses > 0, "{} met no stall that was long enough to pause it", case.start);
    }
}

#[test]
fn every_game_has_a_case() {
    let played: BTreeSet<_> = CASES.iter().filter_map(|case| case.start.split(' ').next()).collect();
    assert_eq!(played, registry().iter().map(|game_type| game_type.about.name).collect());
}
