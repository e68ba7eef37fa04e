//! A replay must end as its game did, however untidily the game's inputs arrived.

use std::time::Duration;

use mindcade_core::console::{Launch, SoundEvent};
use mindcade_core::controls::{Button, Control, LossCause, Mind, Origin, Reading, Remote, Source, Sticks};
use mindcade_core::games::{Catalog, Options};
use mindcade_core::records::{FinishedGame, Name};

use serde_json::Value;

use super::*;
use crate::games::registry;
use crate::script::fixture::Results;

fn execute(sim: &mut Sim, line: &str) {
    let command = Command::parse(line, &sim.station.environment.cartridge_dir).unwrap();
    sim.execute(command, &mut io::sink()).unwrap();
}

fn random_input(random: &mut fastrand::Rng, at: Moment) -> Input {
    let controller = Origin { number: 1, source: Source::Phone };
    let button = Button::ALL[random.usize(..6)];
    match random.u8(..100) {
        0 => Input::Control(Origin::GPIO, Control::press(Button::Menu)),
        1 => Input::Control(controller, Control::Remote([Remote::Restart, Remote::End][random.usize(..2)])),
        2..25 => Input::Control(Origin::GPIO, Control::press(Button::A)),
        25..50 => Input::Control(Origin::GPIO, Control::press(button)),
        50..70 => Input::Control(Origin::GPIO, Control::release(button)),
        70..80 => Input::Control(
            Origin::SIM,
            Control::Sticks(Sticks { forward: random.f64(), rightward: -random.f64(), turn: random.f64() }),
        ),
        80..82 => Input::CentreLit,
        82 => Input::Sound(SoundEvent::Card(true)),
        83 => Input::Sound(SoundEvent::Card(false)),
        84..88 => Input::Control(Origin::SIM, Control::Choose(random.usize(..10))),
        _ => Input::Mind(Reading {
            mind: [Mind::Neutral, Mind::Attention, Mind::Attention, Mind::Lost(LossCause::BadFit)]
                [random.usize(..4)],
            strength: random.u8(..=100),
            is_live: true,
            stale_at: Some(at + Duration::from_secs(2)),
            bands: random.bool().then(|| [4.0, 10.0 * random.f32(), 3.0, 2.5]),
            is_artefact: random.u8(..8) == 0,
            is_missing: false,
            is_recovering: false,
        }),
    }
}

/// Mashes buttons with stamps like a daemon's: to the microsecond, and some from before the console's latest
/// deadline. Now and then the console is too busy to make up its frames.
fn mash(game: &str, options: &Options, seed: u64) -> Vec<FinishedGame> {
    let mut random = fastrand::Rng::with_seed(seed);
    let game_type = registry().find(game).unwrap();
    let mut now = Moment::ZERO + Duration::from_micros(random.u64(1 << 30..1 << 40));
    let config = ConsoleConfig::room(seed.is_multiple_of(3));
    let mut station = Station::new(Console::new(seed, config, registry(), now), Results::default(), now);
    let launch =
        Launch::new(game_type, game_type.complete(options, &Catalog::default()).unwrap(), Catalog::default());
    for step in 0..if matches!(game, "party" | "today" | "calm") { 6000 } else { 1500 } {
        if station.console().game().is_none() {
            let players = vec![Name::trusted("Ada").into()];
            station.handle(now, Input::Start(Launch { players, ..launch.clone() }.into()));
            // This press was made in the game before, and arrives late.
            station.handle(
                now - Duration::from_millis(250),
                Input::Control(Origin::SIM, Control::press(Button::A)),
            );
        }
        now = now
            + Duration::from_micros([random.u64(..300_000), random.u64(..2_000_000)][random.usize(..8) / 7]);
        let at = now - Duration::from_micros(random.u64(..40_000) * random.u64(..2));
        let input = random_input(&mut random, at);
        if step % 4 == 0 {
            station.tick_live(now);
            station.handle_live(at, input);
        } else {
            station.handle(now, Input::Tick);
            station.handle(at, input);
        }
    }
    station.environment.0
}

#[test]
fn every_game_replays_to_the_same_result() {
    let modes = [
        ("simon", "mode=classic"),
        ("simon", "mode=add"),
        ("simon", "mode=knockout"),
        ("nback", "mode=solo"),
        ("nback", "mode=dual"),
        ("nback", "mode=jaeggi"),
        ("nback", "mode=handicap"),
        ("brainstation", "mode=star-guard"),
        ("calm", "mode=alpha"),
        ("mindzone", "attention=earned back=2"),
        ("mindzone", "map=dungeon difficulty=hard"),
    ];
    for (game, mode) in registry().iter().map(|game_type| (game_type.about.name, "")).chain(modes) {
        let mut options = Options::default();
        for (key, value) in mode.split(' ').filter_map(|pair| pair.split_once('=')) {
            options.set(key, value);
        }
        let mut played = Vec::new();
        for seed in 0..6 {
            let (whole, parts): (Vec<_>, Vec<_>) =
                mash(game, &options, seed).into_iter().rev().partition(|finished| finished.game == game);
            played.extend(whole.into_iter().take(2).chain(parts.into_iter().take(6)));
        }
        assert!(played.iter().any(|finished| finished.game == game), "{game} {mode} never ended");
        for original in played {
            let script = original.replay.as_ref().unwrap().to_string();
            let mut sim = Sim::new(99, ConsoleConfig::room(false), None);
            for line in script.replacen(" seed=", " player=Ben seed=", 1).lines() {
                execute(&mut sim, line);
            }
            let store = sim.station.environment.write_queue.store().unwrap();
            let mut last = None;
            store
                .each_score(&Default::default(), |score| {
                    last = Some(score);
                    anyhow::Ok(())
                })
                .unwrap();
            let again = last.unwrap();
            let outcome = &original.rows[0].outcome;
            let measures: Value = outcome.measures.to_string().parse().unwrap();
            assert_eq!(again.game, original.game, "{script}");
            assert_eq!(again.options, original.options, "{script}");
            assert_eq!(again.mode, original.mode, "{script}");
            assert_eq!(again.score, outcome.score, "{script}");
            assert_eq!(again.duration_ms as u128, original.duration.as_millis(), "{script}");
            assert_eq!(again.measures, measures, "{script}");
            assert!(!script.contains("Ada"));
            let cartridges = &sim.station.environment.cartridge_dir;
            assert_eq!(crate::script::replay::difference(&script, &again, cartridges), None, "{script}");
        }
    }
}

#[test]
fn player_mode_settings_and_scores_outlive_a_restart_in_the_real_store() {
    let data = tempfile::tempdir().unwrap();
    let switch_on = || Sim::new(1, ConsoleConfig::room(false), Some(&DataDir::new(data.path())));
    let play = |sim: &mut Sim, script: &str| {
        for step in script.split(' ') {
            let line =
                if step.parse::<u64>().is_ok() { format!("wait {step}") } else { format!("tap {step}") };
            execute(sim, &line);
        }
        sim.station.environment.screen.words().collect::<Vec<_>>().join("|")
    };
    let mut sim = switch_on();
    // Mutes, chooses Simon's classic mode, types the name A, and lets the game time out.
    play(&mut sim, "2000 left left a a menu right right a down down a right right a down a a up left a");
    assert!(play(&mut sim, "a a 60000").contains("Saved"));

    let mut sim = switch_on();
    assert_eq!(play(&mut sim, "2000"), "Simon|Muted|A");
    assert!(play(&mut sim, "a down down a").contains("> Mode: Classic"));
    assert!(play(&mut sim, "a").contains("> A HS:0"));
    assert!(sim.station.environment.write_queue.store().unwrap().preferences().unwrap().was_ever_pressed);
}
