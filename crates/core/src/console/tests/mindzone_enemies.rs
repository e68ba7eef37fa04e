//! MindZone's enemies and spawners, measured from outside.

use super::mindzone::{assert_near, distance, facing_first};
use super::*;
use crate::controls::Mind;

/// Enemy 1's states until `is_done`, each with when it began.
fn states(bench: &mut Bench, is_done: impl Fn(&Bench) -> bool) -> Vec<(String, u64)> {
    let mut states = vec![(bench.enemy(1).unwrap().state, bench.now)];
    while !is_done(bench) {
        states.push((bench.play("5").enemy(1).unwrap().state, bench.now));
    }
    states.dedup_by(|later, earlier| later.0 == earlier.0);
    states
}

fn names(states: &[(String, u64)]) -> Vec<&str> {
    states.iter().map(|(state, _)| state.as_str()).collect()
}

fn range(bench: &Bench) -> f64 {
    distance(bench.enemy(1).unwrap().position, bench.zone().position)
}

/// Shoots everything but enemy 1, until this time.
fn keep_one(bench: &mut Bench, until: u64) {
    bench.think(Mind::Attention);
    while bench.now < until {
        match bench.zone().enemies.iter().find(|enemy| enemy.id != 1 && enemy.health > 0) {
            Some(enemy) => bench.aim(enemy.id, 0.0).play("a 50"),
            None => bench.play("50"),
        };
    }
    bench.think(Mind::Neutral);
}

#[test]
fn each_idles_for_a_second_and_then_approaches_at_its_own_speed() {
    for (kind, health, state, speed) in [("skeleton", 50, "chase", 4.0), ("creature", 100, "walk", 3.0)] {
        let mut bench = facing_first(kind);
        assert_eq!(bench.enemy(1).unwrap().health, health);
        assert_eq!(
            states(&mut bench, |bench| bench.now == 6000),
            [("idle".into(), 5000), (state.into(), 6000)]
        );
        assert_near(range(&bench), 45.0, 0.1);
        assert_near(range(&bench) - range(bench.play("1000")), speed, 1e-6);
    }
}

#[test]
fn the_creature_runs_after_ninety_seconds() {
    let mut bench = facing_first("creature");
    bench.lean(1.0, 0.0, 0.37);
    let seen = states(bench.play("84000"), |bench| bench.now == 91_000);
    assert!(names(&seen) == ["walk", "chase"]);
    assert!((90_000..=90_020).contains(&seen[1].1));

    // One that has just spawned has nobody to jostle it.
    let newest = bench.zone().enemies.len();
    bench.wait_until(|bench| {
        bench.zone().enemies[newest..].iter().any(|enemy| enemy.state == "chase" && enemy.kind == "creature")
    });
    let runner =
        bench.zone().enemies.into_iter().skip(newest).find(|enemy| enemy.kind == "creature").unwrap();
    assert_near(distance(runner.position, bench.play("100").enemy(runner.id).unwrap().position), 0.7, 0.01);
}

#[test]
fn within_five_units_each_strikes_once_a_second_and_beyond_them_comes_on_again() {
    let blows = ["left_attack", "right_attack", "double_attack", "left_attack"];
    for (kind, arrives, damage, attacks, moving) in
        [("skeleton", 15_500, 2.0, ["attack"; 4], "chase"), ("creature", 19_000, 10.0, blows, "walk")]
    {
        let mut bench = facing_first(kind);
        keep_one(&mut bench, arrives);
        bench.wait_until(|bench| bench.enemy(1).unwrap().state != moving);
        assert!((4.9..=5.0).contains(&range(&bench)));
        let landed = attacks.map(|attack| {
            let health = bench.zone().health;
            bench.wait_until(|bench| bench.zone().health < health);
            assert_eq!(health - bench.zone().health, damage);
            assert_eq!(&*bench.enemy(1).unwrap().state, attack);
            bench.now
        });
        assert!(landed.windows(2).all(|pair| pair[1] - pair[0] == 1000));
        bench.aim(1, 0.0).lean(-1.0, 0.0, 0.0);
        assert_eq!(bench.play("50").enemy(1).unwrap().state, moving);
    }
}

#[test]
fn when_the_player_dies_skeletons_end_and_creatures_howl() {
    for (kind, expected) in [
        ("skeleton", &["idle", "chase", "attack", "end"][..]),
        ("creature", &["idle", "walk", "left_attack", "howl"]),
    ] {
        let mut bench = facing_first(kind);
        let seen = states(&mut bench, |bench| bench.phase() == "over");
        assert_eq!([&names(&seen)[..3], &names(&seen)[seen.len() - 1..]].concat(), expected);
        let zone = bench.zone();
        assert!(zone.health == 0.0);
        assert!(zone.enemies.iter().all(|enemy| enemy.state == "end" || enemy.state == "howl"));
    }
}

#[test]
fn each_can_die_idle_on_its_way_or_attacking() {
    for (kind, dead) in [("skeleton", "death"), ("creature", "die")] {
        for (wait, state) in
            [(0, "idle"), (3000, if kind == "skeleton" { "chase" } else { "walk" }), (14_500, "attack")]
        {
            // Aiming takes time, so a spare game shows where it will rise.
            let found = facing_first(kind);
            let seed = found.seed;
            let [x, y] = found.enemy(1).unwrap().position;
            let mut bench = Bench::playing(seed, "mindzone");
            let turn = (y.atan2(x).to_degrees() + 360.0) % 360.0;
            bench.lean(0.0, 0.0, -(turn / 360.0).sqrt()).play("2000").lean(0.0, 0.0, 0.0).wait(3000 + wait);
            assert!(bench.enemy(1).unwrap().state.ends_with(state));
            assert_eq!(bench.think(Mind::Attention).play("a a 100").enemy(1).unwrap().state, dead);
        }
    }
}

#[test]
fn a_crowd_keeps_apart_and_inside_the_walls() {
    let mut bench = Bench::playing(1, "mindzone");
    bench.think(Mind::Attention).lean(1.0, 0.0, 0.37).play("80000").lean(1.0, 1.0, 0.0);
    while bench.play("250").phase() == "playing" {
        assert!(bench.now < 200_000, "a cornered player is reached");
        let foes: Vec<_> = bench.zone().enemies.into_iter().filter(|enemy| enemy.state != "idle").collect();
        assert!(foes.len() > 20);
        assert!(foes.iter().all(|enemy| enemy.position.iter().all(|axis| axis.abs() < 46.5)));
        assert!(foes.iter().all(|one| {
            foes.iter().all(|other| one.id == other.id || distance(one.position, other.position) > 2.0)
        }));
    }
}

#[test]
fn the_spawners_keep_their_timetable_and_creatures_grow_likelier() {
    let mut intervals = [(); 3].map(|()| Vec::new());
    let mut creatures = [0; 100];
    for seed in 0..12 {
        let mut bench = Bench::playing(seed, "mindzone");
        let mut last = [None; 3];
        let mut count = 0;
        bench.think(Mind::Attention).lean(1.0, 0.0, 0.37);
        while count < 100 {
            // A newcomer stands still for a second, and its angle tells both its spawner and its time.
            bench.now += 500;
            bench.send(Input::Tick);
            assert_eq!(bench.phase(), "playing");
            for enemy in bench.zone().enemies.iter().skip(count).take(100 - count) {
                assert_near(distance(enemy.position, [0.0; 2]), 45.0, 1e-6);
                let angle = enemy.position[1].atan2(enemy.position[0]).to_degrees();
                let ago = |spawner: usize| {
                    (120.0 * spawner as f64 + bench.now as f64 / 10.0 - angle + 1e-6).rem_euclid(360.0)
                        / 100.0
                };
                let spawner = (0..3).find(|&spawner| ago(spawner) < 0.5).unwrap();
                let at = bench.now as f64 / 1000.0 - ago(spawner);
                match last[spawner].replace(at) {
                    Some(before) => intervals[spawner].push(at - before),
                    None => assert_near(at, [5.0, 7.0, 11.0][spawner], 1e-3),
                }
                creatures[count] += u32::from(enemy.kind == "creature");
                count += 1;
            }
        }
    }
    for (intervals, [shortest, longest]) in intervals.iter().zip([[6.0, 8.0], [8.0, 12.0], [7.5, 10.5]]) {
        assert_near(intervals.iter().copied().fold(f64::MAX, f64::min), shortest + 0.05, 0.051);
        assert_near(intervals.iter().copied().fold(0.0, f64::max), longest - 0.05, 0.051);
    }
    for (twenty, chance) in creatures.chunks(20).zip([0.245, 0.445, 0.645, 0.75, 0.75]) {
        assert_near(f64::from(twenty.iter().sum::<u32>()) / 240.0, chance, 0.07);
    }
}
