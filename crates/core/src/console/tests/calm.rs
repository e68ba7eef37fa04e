//! Calm, with the headset's side played by hand.

use super::pictures::check;
use super::*;
use crate::controls::{LossCause, Mind, Reading};

const UNCALIBRATED: Mind = Mind::Lost(LossCause::Uncalibrated);

/// Gives four readings a second. `alpha` is that band's level, or `None` for an artefact.
fn wear(bench: &mut Bench, seconds: u32, mind: Mind, mut alpha: impl FnMut() -> Option<f32>) {
    for _ in 0..4 * seconds {
        let alpha = alpha();
        let strength = if mind == Mind::Attention { 90 } else { 10 };
        let bands = alpha.map(|alpha| [5.0, alpha, 3.0, 2.0]);
        let reading = Reading { bands, is_artefact: alpha.is_none(), ..Reading::new(mind, strength, true) };
        bench.send(Input::Mind(reading)).play("250");
        bench.station.environment.scenes.clear();
    }
}

fn score_of(options: &str, mind: Mind, alpha: Option<f32>) -> i64 {
    let mut bench = Bench::playing(1, &format!("calm {options}"));
    wear(bench.play("a"), 181, mind, || alpha);
    bench.stored()[0].rows[0].outcome.score
}

#[test]
fn the_trained_state_is_rewarded_and_neither_its_opposite_nor_an_artefact_is() {
    assert_eq!(score_of("mode=relaxed", Mind::Neutral, Some(5.0)), 100);
    assert_eq!(score_of("mode=attention", Mind::Attention, Some(5.0)), 100);
    assert_eq!(score_of("mode=relaxed", Mind::Attention, Some(5.0)), 0);
    assert_eq!(score_of("mode=relaxed", Mind::Neutral, None), 0);
}

#[test]
fn a_band_stays_winnable_below_its_baseline_but_only_a_real_rise_shows_in_progress() {
    let [fallen, risen] = [4.5, 9.0].map(|later| {
        let mut random = fastrand::Rng::with_seed(1);
        let mut bench = Bench::playing(1, "calm mode=alpha minutes=10");
        wear(bench.play("a"), 19, UNCALIBRATED, || Some(6.0 + 2.0 * random.f32()));
        assert_eq!(bench.phase(), "baseline");
        wear(&mut bench, 599, UNCALIBRATED, || Some(later + 2.0 * random.f32()));
        assert_eq!(bench.scene().glow, crate::scene::Glow::Full, "with nothing pressed for ten minutes");
        wear(&mut bench, 3, UNCALIBRATED, || Some(later));
        let outcome = &bench.stored()[0].rows[0].outcome;
        (outcome.score, outcome.measures["above_baseline"].as_f64().unwrap())
    });
    assert!((45..65).contains(&fallen.0) && fallen.1 < 0.05, "{fallen:?}");
    assert!(risen.0 > 90 && risen.1 > 0.95, "{risen:?}");
}

/// Three minutes of alpha, whose level wanders about 6 in the baseline and about `later` afterwards.
fn sit_through_noise(seed: u64, later: f32) -> Bench {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut bench = Bench::playing(1, "calm mode=alpha");
    wear(bench.play("a"), 20, UNCALIBRATED, || Some(5.0 + 2.0 * random.f32()));
    wear(&mut bench, 183, UNCALIBRATED, || Some(later - 1.0 + 2.0 * random.f32()));
    bench
}

#[test]
fn the_last_screen_shows_the_change_from_the_baseline_and_noise_earns_nothing() {
    for (seed, later, headline) in [
        (1, 6.0, "No clear change"),
        (2, 6.0, "No clear change"),
        (3, 8.0, "It went up"),
        (4, 4.0, "It went down"),
    ] {
        let bench = sit_through_noise(seed, later);
        assert!(bench.says(headline), "{seed}");
        assert!(!bench.says("record") && !bench.says("best") && !bench.says("Score"), "{seed}");
        let change = bench.stored()[0].rows[0].outcome.measures["baseline_change"].as_f64().unwrap();
        assert!((change - 7.5 * f64::from(later - 6.0)).abs() < 5.0, "{seed}: {change}");
    }
}

#[test]
fn calm_has_no_high_scores() {
    let bench = sit_through_noise(1, 6.0);
    assert_eq!(bench.stored()[0].mode, "alpha");
    let games = *crate::games::BUILT_IN_GAMES;
    let tables = crate::games::tables(games.iter(), |_| ["alpha"].into_iter());
    assert!(!tables.is_empty() && tables.iter().all(|(game, _)| game.about.name != "calm"));
}

#[test]
fn missing_signal_earns_nothing_and_is_not_clean() {
    let good = Reading::new(Mind::Neutral, 10, true);
    let mut bench = Bench::playing(1, "calm");
    bench.play("a 5000");
    // A quarter of the time has signal, a quarter is a short gap, and in the rest the clock stands still.
    while bench.phase() != "over" {
        bench.send(Input::Mind(good)).play("1000");
        bench.send(Input::Mind(good.without_signal())).play("1000");
        bench.send(Input::Mind(Reading::new(Mind::Lost(LossCause::Silence), 0, true))).play("2000");
    }
    assert!(bench.says("Clean signal 25%"));
    assert_eq!(bench.stored()[0].rows[0].outcome.score, 50);
}

#[test]
fn a_dropout_is_no_signal_until_the_signal_is_usable_again() {
    let mut bench = Bench::playing(1, "calm mode=alpha");
    wear(bench.play("a"), 1, UNCALIBRATED, || Some(5.0));
    let reading = |mind| Reading::new(mind, 0, true);
    let spoilt = Reading { is_artefact: true, ..reading(UNCALIBRATED) };
    for reading in [
        spoilt.without_signal(),
        reading(Mind::Lost(LossCause::Silence)),
        reading(Mind::Lost(LossCause::Disconnected)),
        Reading { is_recovering: true, ..spoilt },
        Reading { is_recovering: true, ..reading(UNCALIBRATED) },
        Reading { is_recovering: true, ..reading(Mind::Lost(LossCause::BadFit)) },
    ] {
        assert!(bench.send(Input::Mind(reading)).play("250").says("No signal"), "{reading:?}");
    }
    assert!(bench.send(Input::Mind(spoilt)).play("250").says("Keep still"));
}

#[test]
fn a_session_with_any_replayed_signal_is_filed_as_simulated_and_the_next_is_not() {
    let mut bench = Bench::playing(1, "calm");
    bench.send(Input::Mind(Reading::new(Mind::Neutral, 10, false))).play("a 1000");
    bench.send(Input::Mind(Reading::new(Mind::Neutral, 10, true))).play("183000 a 183000");
    let modes: Vec<_> = bench.stored().iter().map(|game| game.mode.clone()).collect();
    assert_eq!(modes, ["relaxed-simulated", "relaxed"]);
}

#[test]
fn its_minutes_wait_for_a_headset_that_can_serve_and_its_sound_follows_the_sun() {
    let mut bench = Bench::playing(1, "calm");
    check("calm-start", &bench);
    assert!(bench.play("a 200000").says("Put on a headset") && bench.phase() == "waiting");
    wear(bench.play("a"), 1, UNCALIBRATED, || Some(5.0));
    assert!(bench.says("Calibrate it in Devices"));
    wear(&mut bench, 1, Mind::Neutral, || None);
    check("calm-night", &bench);
    let low = bench.scene().note.pitch.0;
    wear(&mut bench, 3, Mind::Neutral, || Some(5.0));
    check("calm-dawn", &bench);
    wear(&mut bench, 4, Mind::Neutral, || Some(5.0));
    check("calm-day", &bench);
    assert!(0 < low && low < bench.scene().note.pitch.0);
    wear(&mut bench, 176, Mind::Neutral, || Some(5.0));
    check("calm-over", &bench);
}
