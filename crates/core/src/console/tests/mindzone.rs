//! MindZone's player, gun and mind, measured from outside.

use serde_json::{Value, json};

use super::*;
use crate::controls::{LossCause, Mind, Reading, Sticks};

#[derive(Clone, serde::Deserialize)]
pub struct Zone {
    pub health: f64,
    pub kills: u32,
    pub position: [f64; 2],
    pub heading: f64,
    pub attention: bool,
    pub enemies: Vec<SeenEnemy>,
}

#[derive(Clone, serde::Deserialize)]
pub struct SeenEnemy {
    pub id: u32,
    pub kind: String,
    pub state: String,
    pub health: u32,
    pub position: [f64; 2],
}

pub fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[track_caller]
pub fn assert_near(measured: f64, expected: f64, tolerance: f64) {
    assert!((measured - expected).abs() <= tolerance, "{measured} is not {expected}");
}

impl Bench {
    pub fn zone(&self) -> Zone {
        serde_json::from_value(self.status()).unwrap()
    }

    pub fn enemy(&self, id: u32) -> Option<SeenEnemy> {
        self.zone().enemies.into_iter().find(|enemy| enemy.id == id)
    }

    pub fn think(&mut self, mind: Mind) -> &mut Self {
        self.input(self.now, Input::Mind(Reading::new(mind, 80, false)));
        self
    }

    pub fn lean(&mut self, forward: f64, rightward: f64, turn: f64) -> &mut Self {
        self.input(
            self.now,
            Input::Control(Origin::SIM, Control::Sticks(Sticks { forward, rightward, turn })),
        );
        self
    }

    fn hold(&mut self, buttons: &str, length: u64) -> Zone {
        let buttons = || buttons.split(' ').map(|name| name.parse().unwrap());
        for button in buttons() {
            self.input(self.now, down(button, Origin::SIM));
        }
        self.wait(length);
        for button in buttons() {
            self.input(self.now, up(button, Origin::SIM));
        }
        self.zone()
    }

    /// Turns until a enemy is this many degrees to the left of the crosshair.
    pub fn aim(&mut self, id: u32, offset: f64) -> &mut Self {
        while let Some(enemy) = self.enemy(id).filter(|_| self.phase() == "playing") {
            let Zone { position: [x, y], heading, .. } = self.zone();
            let error =
                ((enemy.position[1] - y).atan2(enemy.position[0] - x).to_degrees() - offset - heading
                    + 900.0)
                    % 360.0
                    - 180.0;
            if error.abs() < 0.3 {
                break;
            }
            self.lean(0.0, 0.0, -(error.abs() / 3.0).min(1.0).sqrt().copysign(error)).play("17");
        }
        self.lean(0.0, 0.0, 0.0)
    }
}

/// A game whose first enemy, number 1, is of this kind and has just spawned.
pub fn facing_first(kind: &str) -> Bench {
    let mut games = (0..).map(|seed| Bench::playing(seed, "mindzone"));
    games.find_map(|mut bench| (bench.play("5000").zone().enemies[0].kind == kind).then_some(bench)).unwrap()
}

#[test]
fn the_player_moves_at_fifteen_in_any_direction_and_slides_along_walls() {
    let diagonal = 15.0 / 2_f64.sqrt();
    for (buttons, length, expected) in [
        ("up", 1000, [15.0, 0.0]),
        ("down", 1000, [-15.0, 0.0]),
        ("b left", 1000, [0.0, 15.0]),
        ("b right up", 1000, [diagonal, -diagonal]),
        ("b left down", 4900, [-47.0, 47.0]),
    ] {
        let zone = Bench::playing(1, "mindzone").hold(buttons, length);
        assert!(distance(zone.position, expected) < 1e-6, "{buttons}");
        assert!(zone.heading == 0.0, "{buttons}");
        assert!(zone.health == 100.0, "{buttons}");
    }
    for (lean, expected) in [([0.5, 0.0], [7.5, 0.0]), ([1.0, 1.0], [diagonal, -diagonal])] {
        assert!(
            distance(
                Bench::playing(1, "mindzone").lean(lean[0], lean[1], 0.0).play("1000").zone().position,
                expected
            ) < 1e-6
        );
    }
    assert_near(Bench::playing(1, "mindzone").lean(0.0, 0.0, 1.0).play("500").zone().heading, 270.0, 1e-6);
}

#[test]
fn a_turn_starts_slowly_and_a_pause_lets_go() {
    let turned = |length| Bench::playing(1, "mindzone").hold("left", length).heading;
    assert!(turned(100) < 5.0);
    assert!(turned(1100) - turned(1000) > 17.0);
    let mut bench = Bench::playing(1, "mindzone");
    assert!((359.0..360.0).contains(&bench.play("right 100").zone().heading), "a tap nudges");
    bench.input(bench.now, down(Button::Up, Origin::SIM));
    assert_eq!(bench.play("menu up down a 1000").zone().position, [0.0, 0.0]);
}

#[test]
fn shots_to_kill_and_points() {
    for (kind, mind, shots, points) in [
        ("skeleton", Mind::Neutral, 5, 1),
        ("skeleton", Mind::Attention, 1, 1),
        ("creature", Mind::Neutral, 10, 5),
        ("creature", Mind::Attention, 2, 5),
    ] {
        let mut bench = facing_first(kind);
        bench.think(mind).aim(1, 0.0).play(&"a ".repeat(shots - 1));
        assert_eq!(bench.enemy(1).unwrap().health, if mind == Mind::Neutral { 10 } else { 50 });
        assert_eq!(bench.play("a").enemy(1).unwrap().state, if kind == "skeleton" { "death" } else { "die" });
        assert_eq!(bench.play("a").score(), points, "a shot does not cut off the kill");
        assert_eq!(bench.zone().kills, 1, "a shot does not cut off the kill");
        assert_eq!(bench.scene().note.pitch.0, 660, "a shot does not cut off the kill");
        assert!(bench.play("800").enemy(1).is_none());
    }
}

#[test]
fn one_press_is_one_shot_with_a_little_aim_assist() {
    for (offset, health) in [(3.0, 40), (-3.0, 40), (6.0, 50), (180.0, 50)] {
        let mut bench = facing_first("skeleton");
        bench.aim(1, offset).hold("a", 1000);
        assert_eq!(bench.enemy(1).unwrap().health, health, "{offset}°");
    }
}

#[test]
fn only_the_nearest_in_line_is_hit() {
    let mut bench = Bench::playing(1, "mindzone");
    bench.lean(1.0, 0.0, 0.37).play("60000").lean(0.0, 0.0, 0.0);
    let from = bench.zone().position;
    let farthest = bench
        .zone()
        .enemies
        .into_iter()
        .take(10)
        .max_by(|a, b| distance(a.position, from).total_cmp(&distance(b.position, from)));
    let id = farthest.unwrap().id;
    let before = bench.aim(id, 0.0).zone().enemies;
    let hit: Vec<_> = bench
        .play("a")
        .zone()
        .enemies
        .into_iter()
        .zip(before)
        .filter(|(now, then)| now.health < then.health)
        .collect();
    assert!(hit.len() == 1);
    assert!(distance(hit[0].0.position, from) < distance(bench.enemy(id).unwrap().position, from));
}

#[test]
fn attention_heals_a_hundredth_a_step_up_to_full_and_shows() {
    let mut bench = facing_first("skeleton");
    bench.wait_until(|bench| bench.zone().health == 98.0);
    assert!(bench.says("Health 98"));
    assert!(bench.scene().lights.centre == Rgb::OFF);
    assert!(lit_pad(bench.scene()).is_some());
    assert_eq!(bench.think(Mind::Attention).play("500").zone().health, 98.3);
    assert!(bench.says("Attention"));
    assert!(bench.scene().lights.centre != Rgb::OFF);
    assert_eq!(Bench::playing(1, "mindzone").think(Mind::Attention).play("3000").zone().health, 100.0);
    bench.wait_until(|bench| bench.zone().health < 33.0);
    assert_eq!(score_lights(bench.scene()), "##....");
}

#[test]
fn a_lost_headset_stops_time_until_it_returns_or_the_player_goes_on() {
    let mut bench = Bench::playing(1, "mindzone");
    bench.think(Mind::Attention).play("4000").think(Mind::Lost(LossCause::BadFit)).play("60000");
    assert!(bench.phase() == "paused");
    assert!(bench.says("Check how it fits"));
    assert!(bench.says("Go on without it"));
    assert!(bench.think(Mind::Attention).play("990").zone().enemies.is_empty());
    assert_eq!(bench.play("10").zone().enemies.len(), 1);
    assert_eq!(
        bench.play("a").think(Mind::Lost(LossCause::Unknown)).play("200 a").phase(),
        "paused",
        "that was still firing"
    );
    assert_eq!(bench.play("1000 a").think(Mind::Lost(LossCause::Unknown)).phase(), "playing");
    assert!(!bench.zone().attention);
    assert!(bench.think(Mind::Attention).zone().attention);
}

#[test]
fn a_stale_reading_never_counts() {
    let mut bench = Bench::playing(1, "mindzone");
    bench.input(
        0,
        Input::Mind(Reading {
            mind: Mind::Attention,
            strength: 80,
            is_live: true,
            stale_at: Some(Moment::ZERO + millis(2000)),
            bands: None,
            is_artefact: false,
            is_missing: false,
            is_recovering: false,
        }),
    );
    assert!(bench.play("1999").zone().attention);
    assert!(!bench.play("1").zone().attention);
    assert!(bench.says("It has gone quiet"));
    bench.start("mindzone");
    assert!(!bench.zone().attention);
}

#[test]
fn time_without_signal_has_no_attention_and_is_in_the_result() {
    let attentive = Reading::new(Mind::Attention, 80, true);
    let mut bench = Bench::playing(1, "mindzone");
    bench.send(Input::Mind(attentive)).play("1000");
    assert!(!bench.send(Input::Mind(attentive.without_signal())).play("1000").zone().attention);
    bench
        .send(Input::Mind(Reading::new(Mind::Lost(crate::controls::LossCause::Silence), 0, true)))
        .play("9000");
    bench.send(Input::Mind(attentive)).wait_until(|bench| bench.phase() == "over");
    let measures = &bench.stored()[0].rows[0].outcome.measures;
    let played = measures["seconds"].as_f64().unwrap();
    let clean = measures["clean_signal"].as_f64().unwrap();
    assert!((clean - (played - 1.0) / (played + 9.0)).abs() < 0.005, "{clean} of {played} s");
}

#[test]
fn results_are_filed_by_where_attention_came_from() {
    for (game, readings, mode) in [
        ("mindzone", &[][..], "none"),
        ("mindzone", &[true], "live"),
        ("mindzone", &[false, true], "simulated"),
        ("mindzone attention=practice", &[true], "practice"),
    ] {
        let mut bench = Bench::playing(1, game);
        for &is_live in readings {
            bench.input(0, Input::Mind(Reading::new(Mind::Neutral, 0, is_live)));
        }
        bench.wait_until(|bench| bench.phase() == "over");
        let timeline = &bench.stored()[0].rows[0].outcome.measures["attention_timeline"];
        let on = if mode == "practice" { 100 } else { 0 };
        assert_eq!(&*bench.stored()[0].mode, mode);
        assert_eq!([4, 5, 9, 10].map(|second| timeline[second].clone()), [0, on, on, 0].map(Value::from));
    }
}

#[test]
fn the_measures_are_stored_and_the_score_follows_the_howl() {
    let mut bench = facing_first("skeleton");
    bench.think(Mind::Attention).play("1500").aim(1, 0.0).play("a a a a").think(Mind::Neutral);
    let attentive = bench.now as f64 / 1000.0 - 5.0;
    bench.wait_until(|bench| bench.phase() == "over");
    let measures = bench.stored()[0].rows[0].outcome.measures.clone();
    let seconds = bench.now as f64 / 1000.0;
    assert_eq!(&measures["kills"], &json!({"skeleton": 1, "creature": 0}));
    assert_eq!(&measures["accuracy"], &json!(0.25));
    assert_near(measures["seconds"].as_f64().unwrap(), seconds, 0.002);
    assert_near(measures["attention_share"].as_f64().unwrap(), attentive / seconds, 0.001);
    assert_eq!(measures["attention_timeline"].as_array().unwrap().len(), seconds.ceil() as usize);
    assert!(!bench.play("b 1000").says("Score 1"));
    assert!(bench.play("500").says("Score 1"));
    assert!(bench.says("Saved"));
    assert!(bench.play("1000 a").zone().enemies.is_empty());
    assert!(bench.zone().health == 100.0);
}

#[test]
fn an_aiming_bot_lasts_longer_and_scores_more_in_attention() {
    let play = |seed, mind| {
        let mut bench = Bench::playing(seed, "mindzone");
        bench.think(mind);
        while bench.phase() == "playing" && bench.now < 400_000 {
            let living = bench.zone().enemies.into_iter().filter(|enemy| enemy.health > 0);
            match living
                .min_by(|a, b| distance(a.position, [0.0; 2]).total_cmp(&distance(b.position, [0.0; 2])))
            {
                Some(enemy) => bench.aim(enemy.id, 0.0).play("a 500"),
                None => bench.play("500"),
            };
            bench.station.environment.scenes.clear();
        }
        (bench.now, bench.score())
    };
    for seed in 1..=2 {
        let neutral = play(seed, Mind::Neutral);
        let attentive = play(seed, Mind::Attention);
        assert!(attentive.0 > neutral.0, "{neutral:?} {attentive:?}");
        assert!(attentive.1 > neutral.1, "{neutral:?} {attentive:?}");
        assert!(neutral.1 > 0, "{neutral:?} {attentive:?}");
    }
}

#[test]
fn near_far_and_in_a_crowd() {
    let mut bench = facing_first("skeleton");
    pictures::check("mindzone-far", bench.aim(1, 0.0).play("1500"));
    pictures::check("mindzone-near", bench.play("8500").think(Mind::Attention));
    bench.lean(1.0, 0.0, 0.37).play("80000");
    pictures::check("mindzone-crowd", bench.aim(1, 0.0));
}

#[test]
fn a_late_shot_starts_no_game_before_the_score_has_been_on_show() {
    for late in ["100", "700", "1500"] {
        let mut bench = Bench::playing(1, "mindzone");
        bench.wait_until(|bench| bench.phase() == "over");
        assert_eq!(bench.play(late).play("a").phase(), "over", "{late} ms after dying");
        assert_eq!(bench.play("5000 a").phase(), "playing");
    }
}
