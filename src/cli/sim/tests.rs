//! A replay must end as its game did, however untidily the game's inputs arrived.

use std::time::Duration;

use super::*;
use crate::console::Launch;
use crate::controls::{Button, Controller, Gesture, Input, Mind, Reading, Remote, Source, Sticks};
use crate::games::{self, Catalog, GAMES, Options};
use crate::records::{Change, FinishedGame};

fn random_input(random: &mut fastrand::Rng, at: Moment) -> Input {
    let controller = Controller { number: 1, source: Source::Phone };
    let button = Button::ALL[random.usize(..6)];
    match random.u8(..100) {
        0 => Input::Down(Button::Menu, Source::Gpio),
        1 => {
            Input::Controller(controller, Gesture::Remote([Remote::Restart, Remote::End][random.usize(..2)]))
        }
        2..25 => Input::Down(Button::A, Source::Gpio),
        25..50 => Input::Down(button, Source::Gpio),
        50..70 => Input::Up(button),
        70..80 => {
            Input::Sticks(Sticks { forward: random.f64(), rightward: -random.f64(), turn: random.f64() })
        }
        80..88 => Input::CentreLit,
        _ => Input::Mind(Reading {
            mind: [Mind::Neutral, Mind::Attention, Mind::Attention, Mind::Lost("Loose")][random.usize(..4)],
            strength: random.u8(..=100),
            is_live: true,
            stale_at: Some(at + Duration::from_secs(2)),
        }),
    }
}

/// As a daemon would: stamps to the microsecond, some from before the console's latest deadline.
fn mash(game: &str, options: &Options, seed: u64) -> Vec<FinishedGame> {
    let (mut random, game_type) = (fastrand::Rng::with_seed(seed), games::find(game).unwrap());
    let mut now = Moment::ZERO + Duration::from_micros(random.u64(1 << 30..1 << 40));
    let (mut console, mut finished) = (Console::new(seed, !seed.is_multiple_of(3), now), Vec::new());
    let launch =
        Launch::new(game_type, game_type.complete(options, &Catalog::default()).unwrap(), Catalog::default());
    for _ in 0..1500 {
        if console.game().is_none() {
            console.start(Launch { players: vec!["Ada".parse().unwrap()], ..launch.clone() });
            now = now + Duration::from_millis(50);
        }
        now = now
            + Duration::from_micros([random.u64(..300_000), random.u64(..2_000_000)][random.usize(..8) / 7]);
        console.advance(now);
        let at = now - Duration::from_micros(random.u64(..40_000) * random.u64(..2));
        console.handle_event(Event { at, input: random_input(&mut random, at) });
        let changes = std::iter::from_fn(|| console.poll_change());
        finished.extend(
            changes.filter_map(|change| if let Change::Finish(game) = change { Some(game) } else { None }),
        );
    }
    finished
}

#[test]
fn every_game_replays_to_the_same_result() {
    let modes = [("simon", "classic"), ("nback", "solo"), ("brainstation", "star-guard")];
    for (game, mode) in GAMES.iter().map(|game_type| (game_type.about().name, "")).chain(modes) {
        let mut options = Options::default();
        (!mode.is_empty()).then(|| options.set("mode", mode));
        let played: Vec<_> =
            (0..6).flat_map(|seed| mash(game, &options, seed).into_iter().rev().take(2)).collect();
        assert!(!played.is_empty(), "{game} {mode} never ended");
        for original in played {
            let script = original.replay.as_ref().unwrap().to_string();
            let mut sim = Sim::new(Console::new(99, true, Moment::ZERO), None);
            for line in script.replacen(" seed=", " player=Ben seed=", 1).lines() {
                sim.execute(Command::parse(line, &sim.cartridge_dir).unwrap()).unwrap();
                sim.scenes.clear();
            }
            let (store, mut last) = (sim.write_queue.store().unwrap(), None);
            store
                .each_score(&Default::default(), |score| {
                    last = Some(score);
                    anyhow::Ok(())
                })
                .unwrap();
            let (again, outcome) = (last.unwrap(), &original.rows[0].outcome);
            let measures: Value = outcome.measures.to_string().parse().unwrap();
            assert_eq!(
                (again.mode, again.score, again.duration_ms as u128, again.measures),
                (original.mode, outcome.score, original.duration.as_millis(), measures),
                "{script}"
            );
            assert!(!script.contains("Ada"));
        }
    }
}
