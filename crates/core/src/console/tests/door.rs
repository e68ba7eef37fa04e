//! What holds for every game, because they all have the same door.

use super::*;
use crate::colour::Canvas;
use crate::console::LaunchOverrides;
use crate::controls::{Mind, Reading, Sticks};
use crate::games::playlist::{Part, Playlist, Programme};
use crate::games::{
    About, Catalog, Circumstances, Game, GameClash, GameDefinition, GameEnd, GameSetup, OptionField,
    ScoreTable, Seating, outcome,
};
use crate::option_enum;
use crate::text::Text;

/// Every game, in each mode that has other needs, other seats or another kind of ending.
const SITTINGS: [&str; 16] = [
    "simon",
    "simon mode=classic",
    "simon mode=knockout players=3",
    "memory-blink mode=G0001",
    "nback mode=duel pace=fast",
    "nback mode=solo",
    "nback mode=dual",
    "brainstation",
    "mindzone",
    "mindzone attention=earned players=2",
    "mindzone map=dungeon difficulty=hard",
    "span direction=backward",
    "party mode=short",
    "today",
    "calm",
    "calm mode=alpha",
];

/// A playlist of one game, which its options name.
struct Wrapped;

option_enum! {
    enum WrappedSeating {
        Alone = ("alone", Text::EMPTY, Text::EMPTY),
        Duel = ("duel", Text::EMPTY, Text::EMPTY),
        Group = ("group", Text::EMPTY, Text::EMPTY),
    }
}

struct OnePart {
    options: Options,
    is_played: bool,
}

impl GameDefinition for Wrapped {
    type Options = Options;
    type Mode = WrappedSeating;

    fn about() -> About {
        let party = &BUILT_IN_GAMES.find("party").unwrap().about;
        let (title, rules, tagline) = (Text::EMPTY, Text::EMPTY, Text::EMPTY);
        let results = crate::games::ResultFormat::SCORE_ONLY;
        About { name: "wrapped", eeg_marker: 49, title, rules, tagline, results, ..*party }
    }

    fn read_options(options: &Options) -> Options {
        options.clone()
    }

    fn fields(_: &Options, _: &Catalog) -> Vec<OptionField> {
        Vec::new()
    }

    fn mode(options: &Options, _: Circumstances) -> WrappedSeating {
        match BUILT_IN_GAMES.find(options.get("game")).unwrap().seating_with(options) {
            Seating::Alone | Seating::Team => WrappedSeating::Alone,
            Seating::Duel => WrappedSeating::Duel,
            Seating::Group | Seating::Together => WrappedSeating::Group,
        }
    }

    fn seating(mode: &WrappedSeating) -> Seating {
        [Seating::Alone, Seating::Duel, Seating::Group][*mode as usize]
    }

    fn demo(_: &mut Canvas, _: &WrappedSeating, _: u32) {}

    fn start(options: Options, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(Playlist::new(OnePart { options, is_played: false }, Text::EMPTY, setup, now))
    }
}

impl Programme for OnePart {
    fn files_parts(&self) -> bool {
        true
    }

    fn next_part(&self) -> Option<Part> {
        let options: Vec<_> = self.options.iter().filter(|&(key, _)| key != "game").collect();
        Part::new(*BUILT_IN_GAMES, self.options.get("game"), &options).filter(|_| !self.is_played)
    }

    fn record(&mut self, _: &GameEnd) -> Text {
        self.is_played = true;
        Text::EMPTY
    }

    fn board(&self) -> (ScoreTable, (usize, usize)) {
        (ScoreTable::default(), (0, 1))
    }

    fn score(&self) -> i64 {
        0
    }

    fn ending(&self, started: Moment, at: Moment) -> GameEnd {
        GameEnd { started, at, outcomes: vec![outcome(0, false, ())], ..GameEnd::default() }
    }

    fn restart(&mut self) {}
}

/// A console that shows nothing, and keeps only the results.
struct Player {
    station: Station<Results>,
}

#[derive(Default)]
struct Results(Vec<FinishedGame>);

impl crate::station::Environment for Results {
    fn apply(&mut self, effect: crate::console::Effect, _: &Scene) {
        if let crate::console::Effect::Store(crate::records::Change::Finish(mut game)) = effect {
            for row in &mut game.rows {
                row.outcome.memo = None;
            }
            self.0.push(FinishedGame { ticket: 0, replay: None, ..game });
        }
    }
}

impl Player {
    fn new(game: &str, options: Options, seed: u64) -> Self {
        let games = BUILT_IN_GAMES.with::<Wrapped>().unwrap();
        let console = Console::new(0, ConsoleConfig::room(false), games, Moment::ZERO);
        let mut player = Self { station: Station::new(console, Results::default(), Moment::ZERO) };
        player.send(Input::Mind(Reading::new(Mind::Attention, 80, true)));
        player.send(Input::Start(Box::new(Launch {
            players: ["Ada", "Ben", "Cy"].map(|name| Name::trusted(name).into()).into(),
            overrides: LaunchOverrides { seed: Some(seed), ..LaunchOverrides::default() },
            ..Launch::new(games.find(game).unwrap(), options, Catalog::default())
        })));
        player
    }

    fn send(&mut self, input: Input) {
        self.station.handle(self.station.now(), input);
    }

    fn tap(&mut self, button: Button) {
        self.send(down(button, Origin::SIM));
        self.send(up(button, Origin::SIM));
    }

    /// Does something that any game might be told, and then lets some time pass.
    fn act(&mut self, random: &mut fastrand::Rng) {
        let control = |control| Input::Control(Origin::SIM, control);
        match random.u8(..20) {
            0..5 => self.tap(Button::A),
            5..7 => self.tap(Button::B),
            7..13 => self.tap(Pad::ALL[random.usize(..4)].button()),
            13 => self.send(control(Control::Choose(random.usize(..9)))),
            14 => self.send(control(Control::Sticks(Sticks {
                forward: 1.0,
                rightward: 0.0,
                turn: random.f64(),
            }))),
            15 => self.send(control(Control::Turn(random.f64() * 90.0))),
            16 => self.send(Input::CentreLit),
            17 => (0..2).for_each(|_| self.tap(Button::Menu)),
            _ => {
                let mind = if random.bool() { Mind::Attention } else { Mind::Neutral };
                let bands = Some([(); 4].map(|()| 1.0 + random.f32()));
                self.send(Input::Mind(Reading { bands, ..Reading::new(mind, random.u8(..100), true) }));
            }
        }
        self.station.handle(self.station.now() + millis(random.u64(100..900)), Input::Tick);
    }

    fn results(&self) -> &[FinishedGame] {
        &self.station.environment.0
    }
}

fn parse(sitting: &str) -> (&str, Options) {
    let game = sitting.split(' ').next().unwrap();
    let options = sitting.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    (game, BUILT_IN_GAMES.find(game).unwrap().complete(&options, &Catalog::default()).unwrap())
}

#[test]
fn every_game_gives_the_same_result_in_a_playlist_as_alone() {
    let covered = SITTINGS.map(|sitting| parse(sitting).0);
    assert!(BUILT_IN_GAMES.iter().all(|game| covered.contains(&game.about.name)));
    for sitting in SITTINGS {
        let (game, mut options) = parse(sitting);
        // A playlist draws each part's seed from its own.
        let mut alone = Player::new(game, options.clone(), fastrand::Rng::with_seed(1).u64(..));
        options.set("game", game);
        let mut wrapped = Player::new("wrapped", options, 1);
        wrapped.tap(Button::A);

        let mut random = fastrand::Rng::with_seed(2);
        while alone.results().iter().all(|result| result.game != game) {
            assert!(alone.station.now() < Moment::ZERO + millis(3_600_000), "{sitting} never ended");
            let [needs_alone, needs_wrapped] =
                [&alone, &wrapped].map(|player| player.station.console().game().unwrap().1.needs);
            assert_eq!(needs_alone, needs_wrapped, "{sitting}");
            wrapped.act(&mut random.clone());
            alone.act(&mut random);
        }
        assert_eq!(alone.results(), &wrapped.results()[..alone.results().len()], "{sitting}");
    }
}

#[test]
fn the_menus_know_the_mode_that_a_result_will_be_filed_under() {
    for sitting in SITTINGS.into_iter().filter(|sitting| !["party", "today"].contains(sitting)) {
        let (game, options) = parse(sitting);
        let mut player = Player::new(game, options.clone(), 1);
        let game_type = BUILT_IN_GAMES.find(game).unwrap();
        let foretold = player.station.console().state.mode_now(game_type, &options, None);
        let mut random = fastrand::Rng::with_seed(3);
        while player.results().is_empty() {
            player.act(&mut random);
        }
        assert_eq!(player.results()[0].mode, foretold, "{sitting}");
        assert_eq!(player.results()[0].options, options, "{sitting}");
    }
}

#[test]
fn who_plays_shows_the_best_in_mindzone() {
    let mut bench = Bench::playing(1, "mindzone");
    bench.wait_until(|bench| bench.phase() == "over");
    let best = bench.score();
    bench.play("2000 menu [MindZone] a [Options] a [Map: Arena] [Attention: Headset] a");
    assert!(bench.says(&format!("Ada HS:{best}")), "{:?}", bench.text());
}

#[test]
fn a_registry_refuses_a_second_game_of_one_name() {
    let games = BUILT_IN_GAMES.with::<Wrapped>().unwrap();
    assert_eq!(games.with::<Wrapped>(), Err(GameClash::Name("wrapped")));
}
