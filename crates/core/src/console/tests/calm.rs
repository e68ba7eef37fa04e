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
        let reading =
            Reading { mind, strength, is_live: true, stale_at: None, bands, is_artefact: alpha.is_none() };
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
