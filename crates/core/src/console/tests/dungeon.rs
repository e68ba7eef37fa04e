//! MindZone's dungeon, played by a bot.

use serde_json::json;

use super::explorer::{Explorer, Floor, LOOKS_EVERY_MS, cell_of, centre};
use super::pictures::check;
use super::*;
use crate::console::LaunchOverrides;
use crate::games::{BUILT_IN_GAMES, Catalog, Phase};

fn launch(options: &str, seed: u64, memo: Option<serde_json::Value>) -> Input {
    let game_type = BUILT_IN_GAMES.find("mindzone").unwrap();
    let mut chosen = Options::default();
    for (key, value) in options.split(' ').chain(["map=dungeon"]).filter_map(|pair| pair.split_once('=')) {
        chosen.set(key, value);
    }
    let launch =
        Launch::new(game_type, game_type.complete(&chosen, &Catalog::default()).unwrap(), Catalog::default());
    let overrides = LaunchOverrides { seed: Some(seed), memo, has_screen: None };
    Input::Start(Launch { overrides, players: vec![Name::trusted("Ada").into()], ..launch }.into())
}

/// An easy run that is taken up at this floor.
fn at_floor(floor: u32, seed: u64) -> Bench {
    let mut bench = Bench::new(1, true);
    let upgrades = json!({ "power": floor / 4, "armour": floor / 4 });
    bench.send(launch(
        "",
        1,
        Some(json!({ "easy": { "seed": seed, "floor": floor, "health": 10_000, "upgrades": upgrades } })),
    ));
    bench
}

#[derive(Debug)]
struct Ending {
    has_escaped: bool,
    floor: u32,
    score: i64,
    seconds: u64,
    first_floor_seconds: u64,
}

/// With nothing painted, so that whole runs are quick. Nobody may ever be inside a wall.
fn play_run(options: &str, seed: u64, mut explorer: Explorer) -> Ending {
    let mut station = Station::new(
        Console::new(seed, ConsoleConfig::default(), *BUILT_IN_GAMES, Moment::ZERO),
        (),
        Moment::ZERO,
    );
    station.handle(Moment::ZERO, launch(options, seed, None));
    let mut first_floor_seconds = 0;
    for now in (0..3_600_000).step_by(LOOKS_EVERY_MS as usize) {
        station.handle(Moment::ZERO + millis(now), Input::Tick);
        if now % 1000 == 0 {
            let (_, status) = station.console().game().unwrap();
            let (phase, score) = (status.phase, status.score);
            let floor = Floor::of(status.to_json().into());
            let solid =
                floor.enemies.iter().filter(|enemy| enemy.kind != "ghost").map(|enemy| enemy.position);
            assert!(
                solid.chain([floor.position]).all(|place| !b"#>+LA".contains(&floor.tile(cell_of(place))))
            );
            if floor.floor == 1 {
                first_floor_seconds = now / 1000;
            }
            if phase == Phase::Over {
                return Ending {
                    has_escaped: floor.health > 0.0,
                    floor: floor.floor,
                    score,
                    seconds: now / 1000,
                    first_floor_seconds,
                };
            }
        }
        for input in explorer.look(station.console()) {
            station.handle(Moment::ZERO + millis(now), input);
        }
    }
    panic!("seed {seed} was not over in an hour: {:?}", station.console().scene().view);
}

fn play_runs(options: &str, seeds: u64, explorer: impl Fn() -> Explorer) -> Vec<Ending> {
    (0..seeds).map(|seed| play_run(options, seed, explorer())).collect()
}

fn mean(endings: &[Ending], figure: fn(&Ending) -> f64) -> f64 {
    endings.iter().map(figure).sum::<f64>() / endings.len() as f64
}

#[test]
fn a_bot_that_never_dodges_or_earns_attention_finishes_the_easiest_on_most_seeds() {
    let endings = play_runs("difficulty=easy", 5, || {
        let mut child = Explorer::new(0.0);
        child.dodges = false;
        child
    });
    assert!(endings.iter().filter(|ending| ending.has_escaped).count() >= 4, "{endings:?}");
}

#[test]
fn attention_takes_a_bot_further_and_scores_more() {
    let [without, with] =
        [0.0, 0.9].map(|diligence| play_runs("difficulty=hard", 4, || Explorer::new(diligence)));
    assert!(
        mean(&with, |ending| ending.floor.into()) >= mean(&without, |ending| ending.floor.into()) + 1.5,
        "{with:?} {without:?}"
    );
    assert!(mean(&with, |ending| ending.score as f64) > 1.5 * mean(&without, |ending| ending.score as f64));
}

#[test]
fn a_bot_that_aims_well_and_stands_still_dies_whatever_its_attention() {
    for options in ["difficulty=easy", "difficulty=easy attention=practice", "difficulty=hard"] {
        for ending in play_runs(options, 3, || {
            let mut statue = Explorer::new(1.0);
            statue.walks = false;
            statue
        }) {
            assert!(!ending.has_escaped && ending.seconds < 90, "{options}: {ending:?}");
        }
    }
}

/// The smallest and the largest, rounded, as the manual gives them.
fn range(figures: &[f64]) -> String {
    let rounded = figures.iter().map(|figure| figure.round() as i64);
    format!("{} to {}", rounded.clone().min().unwrap(), rounded.max().unwrap())
}

#[test]
#[ignore = "plays 45 whole runs"]
fn the_balance_is_as_the_manual_says() {
    const MANUAL: &str = include_str!("../../../../../docs/playing/rules.md");
    const SEEDS: u64 = 5;
    let mut claims = vec![format!("a bot plays {SEEDS} seeds"), "| The bot | Easy | Normal | Hard |".into()];
    let (mut first_floor_seconds, mut escape_minutes) = (Vec::new(), Vec::new());
    for (bot, diligence, dodges) in [
        ("Never dodges, and earns no attention", 0.0, false),
        ("Dodges", 0.0, true),
        ("Dodges, and claims nine matches in ten", 0.9, true),
    ] {
        let explorer = move || {
            let mut explorer = Explorer::new(diligence);
            explorer.dodges = dodges;
            explorer
        };
        #[allow(clippy::disallowed_methods, reason = "the runs take a minute, and share nothing")]
        let threads = ["difficulty=easy", "difficulty=normal", "difficulty=hard"]
            .map(|options| std::thread::spawn(move || play_runs(options, SEEDS, explorer)));
        let [easy, normal, hard] = threads.map(|thread| {
            let mut endings = thread.join().unwrap();
            first_floor_seconds.push(mean(&endings, |ending| ending.first_floor_seconds as f64));
            endings.retain(|ending| ending.has_escaped);
            if !endings.is_empty() {
                escape_minutes.push(mean(&endings, |ending| ending.seconds as f64 / 60.0));
            }
            endings.len()
        });
        claims.push(format!("| {bot} | {easy} | {normal} | {hard} |"));
    }
    claims.push(format!("first floor takes {} s", range(&first_floor_seconds)));
    claims.push(format!("an escape takes {} minutes", range(&escape_minutes)));
    claims.retain(|claim| !MANUAL.contains(claim));
    assert!(claims.is_empty(), "docs/playing/rules.md should say {claims:#?}");
}

#[test]
fn a_run_is_kept_at_a_staircase_and_taken_up_after_switching_off() {
    let mut bench = Bench::playing(1, "mindzone map=dungeon");
    let mut explorer = Explorer::new(0.9);
    bench.explore(&mut explorer, |bench| bench.phase() == "stairs");
    check("dungeon-stairs", &bench);
    let score = bench.score();
    assert_eq!(bench.play("a").phase(), "stairs", "a shot in mid-volley does not skip it");
    let next_floor = bench.play("600000 b a").floor();
    assert!(next_floor.floor == 2 && bench.stored().is_empty());

    let mut bench = bench.restarted();
    assert!(bench.play("2000 [MindZone] a [Options] a [Map: Dungeon] a [Ada] a").says("> Begin at: Floor 2"));
    assert_eq!((bench.play("a").floor().map, bench.score()), (next_floor.map, score));
    bench.start("mindzone map=dungeon difficulty=hard");
    assert_eq!(bench.floor().floor, 1, "each difficulty has its own");
    bench.start("mindzone map=dungeon run=new");
    bench.wait_until(|bench| bench.phase() == "over");
    bench.start("mindzone map=dungeon");
    assert_eq!(bench.floor().floor, 2, "a new run that reached no staircase has replaced nothing");

    bench.wait_until(|bench| bench.phase() == "over");
    let game = bench.stored().last().unwrap();
    assert_eq!(
        (game.mode.as_str(), &game.rows[0].outcome.measures["floor"]),
        ("dungeon-easy-earned", &json!(2))
    );
    bench.start("mindzone map=dungeon");
    assert_eq!(bench.floor().floor, 1, "death ends it");
}

#[test]
fn a_run_that_ends_with_a_headset_on_keeps_the_figures_of_its_stream() {
    let mut bench = Bench::playing(1, "mindzone map=dungeon");
    bench.explore(&mut Explorer::new(0.9), |bench| bench.phase() == "stairs");
    let reading = crate::controls::Reading::new(crate::controls::Mind::Neutral, 10, true);
    bench.send(Input::Mind(reading)).play("1000 a").wait_until(|bench| bench.phase() == "over");
    assert!(bench.stored()[0].rows[0].outcome.measures["stream"]["hits"].as_u64() > Some(0));
}

#[test]
fn a_resumed_run_has_the_attention_of_all_its_sittings() {
    let mut bench = Bench::playing(1, "mindzone map=dungeon");
    bench.explore(&mut Explorer::new(0.9), |bench| bench.phase() == "stairs");
    bench.start("mindzone map=dungeon");
    bench.wait_until(|bench| bench.phase() == "over");
    // Nothing was claimed in the second sitting, so all the attention is the first one's.
    let measures = &bench.stored()[0].rows[0].outcome.measures;
    let timeline: Vec<f64> = serde_json::from_value(measures["attention_timeline"].clone()).unwrap();
    assert_eq!(timeline.len() as f64, measures["seconds"].as_f64().unwrap().ceil());
    let share = measures["attention_share"].as_f64().unwrap();
    assert!(share > 0.05, "{measures}");
    assert!((timeline.iter().sum::<f64>() / timeline.len() as f64 - 100.0 * share).abs() < 1.0);
    assert!(measures["stream"]["hits"].as_u64() > Some(0));
}

#[test]
fn a_run_that_ends_leaves_alone_the_runs_that_were_kept_on_another_console_meanwhile() {
    let run = |seed| json!({ "seed": seed, "floor": 6, "health": 100, "totals": { "steps": 600 } });
    let mut bench = Bench::at_home(&["Ada"]);
    bench.remember("mindzone", json!({ "easy": run(1) }));
    bench.start("mindzone map=dungeon");
    let elsewhere = json!({ "easy": run(2), "hard": run(3) });
    bench.remember("mindzone", elsewhere.clone());
    bench.wait_until(|bench| bench.phase() == "over");
    assert_eq!(bench.station.environment.store.profile("Ada").memos["mindzone"], elsewhere);
    let measures = &bench.stored()[0].rows[0].outcome.measures;
    assert_eq!(measures["attention_from_ms"], 10_000, "earlier releases kept no attention");
}

#[test]
fn a_memo_that_makes_no_sense_begins_a_new_run() {
    for run in [
        json!(7),
        json!({ "seed": 1, "floor": 11, "health": 1 }),
        json!({ "seed": 1, "floor": 2, "health": 1, "totals": { "steps": u32::MAX } }),
    ] {
        let mut bench = Bench::new(1, true);
        assert_eq!(bench.send(launch("", 1, Some(json!({ "easy": run })))).play("100").floor().floor, 1);
    }
}

#[test]
fn enemies_sleep_until_they_see_or_hear_and_then_find_their_way_round_walls() {
    let awake = |floor: &Floor| floor.enemies.iter().filter(|enemy| enemy.state != "idle").count();
    let seen = |floor: &Floor| floor.enemies.iter().filter(|enemy| floor.can_see(enemy.position)).count();
    let mut floors_with_a_hearer = 0;
    for seed in 0..12 {
        let mut bench = at_floor(6, seed);
        let quiet = bench.play("1500").floor();
        if awake(&quiet) > 0 {
            continue;
        }
        assert_eq!(awake(&bench.play("1000").floor()), 0);
        let woken = awake(&bench.play("a 100").floor());
        assert!(woken < quiet.enemies.len() / 2, "a shot does not wake the whole floor");
        if woken > 0 {
            floors_with_a_hearer += 1;
            bench.wait_until(|bench| bench.floor().health < 100.0);
            assert!(seen(&bench.floor()) > 0 && bench.now < 35_000, "they come before the ghost does");
        }
    }
    assert!(floors_with_a_hearer >= 3, "{floors_with_a_hearer}");
}

#[test]
fn each_new_enemy_is_met_on_its_floor() {
    let faces = |bench: &Bench, kind: &str, state: &str| {
        let floor = bench.floor();
        floor.enemies.iter().any(|enemy| {
            enemy.kind == kind
                && enemy.state == state
                && floor.distance(enemy.position) < if kind == "boss" { 30.0 } else { 20.0 }
                && floor.bearing(enemy.position).abs() < 25.0
                && floor.can_see(enemy.position)
        })
    };
    for (floor, kind, state, picture) in [
        (2, "bat", "swoop", "dungeon-bats"),
        (4, "mage", "dodge", "dungeon-mage"),
        (7, "knight", "swing", "dungeon-knight"),
        (10, "boss", "cast", "dungeon-boss"),
    ] {
        let mut bench = at_floor(floor, 5);
        bench.explore(&mut Explorer::new(0.0), |bench| faces(bench, kind, state));
        check(picture, &bench);
    }
}

#[test]
fn the_dungeon_on_both_screens() {
    let mut bench = Bench::playing(2, "mindzone map=dungeon");
    check("dungeon", bench.play("100"));
    let mut explorer = Explorer::new(0.0);
    let sealed_door = |floor: &Floor| {
        let (column, row) = cell_of(floor.position);
        let beside = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| (column + x, row + y));
        beside.into_iter().find(|&cell| floor.tile(cell) == b'A').map(centre)
    };
    let floor = bench.explore(&mut explorer, |bench| sealed_door(&bench.floor()).is_some()).floor();
    bench.lean(0.0, 0.0, 0.0);
    bench.send(Input::Control(Origin::SIM, Control::Turn(-floor.bearing(sealed_door(&floor).unwrap()))));
    bench.lean(0.5, 0.0, 0.0).play("300");
    assert!(bench.says("This door needs attention"));
    check("dungeon-door", &bench);
    bench.explore(&mut explorer, |bench| bench.floor().key && !bench.floor().map.concat().contains('L'));
    check("dungeon-way-down", bench.play("500"));
    check("dungeon-map", bench.play("menu [Map] a"));
    let position = bench.floor().position;
    assert_eq!(bench.play("5000").floor().position, position, "the game waits while the map is up");
    assert_eq!(bench.play("a").phase(), "playing");
    check("dungeon-options", Bench::at_home(&[]).play("[MindZone] a [Options] a [Map: Dungeon] 1500"));
}
