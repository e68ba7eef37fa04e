//! Attention that is earned from the stream, alone and as a team.

use super::*;
use crate::controls::{LossCause, Mind, Sticks};

/// Plays the arena for two minutes, turning so as to shoot whatever comes, and pressing B as told.
/// Returns the share of that time that was attentive.
fn share(level: usize, claims: impl Fn(bool) -> bool) -> f64 {
    let mut bench = Bench::playing(1, &format!("mindzone attention=earned back={level}"));
    bench.lean(1.0, 0.0, 0.37);
    let mut seen = Vec::new();
    let mut attentive = 0;
    for _ in 0..48 {
        seen.push(bench.next_colour());
        if claims(seen.iter().rev().nth(level) == seen.last()) {
            bench.play("b");
        }
        attentive += u32::from(bench.play("600").zone().attention);
        bench.station.environment.scenes.clear();
    }
    f64::from(attentive) / 48.0
}

#[test]
fn right_claims_earn_attention_and_claiming_everything_or_nothing_does_not() {
    let [one_back, two_back] = [1, 2].map(|level| share(level, |is_match| is_match));
    assert!((0.5..0.8).contains(&one_back) && two_back > one_back, "{one_back} {two_back}");
    assert!(share(1, |_| true) < 0.2);
    assert_eq!(share(1, |_| false), 0.0);
}

/// Waits for a colour that is, or is not, the same as the one before.
fn wait_for(bench: &mut Bench, is_match: bool) {
    let mut before = bench.next_colour();
    while (std::mem::replace(&mut before, bench.next_colour()) == before) != is_match {}
}

#[test]
fn a_false_claim_drains_it_and_a_side_step_is_no_claim() {
    let mut bench = Bench::playing(1, "mindzone attention=earned");
    wait_for(&mut bench, true);
    assert!(bench.play("b 100").zone().attention && bench.says("Damage 50"));
    let matched = bench.scene().lights.centre;
    while bench.next_colour() == matched {
        bench.play("b");
    }
    bench.send(down(Button::B, Origin::SIM)).send(down(Button::Left, Origin::SIM)).play("400");
    assert!(bench.send(up(Button::B, Origin::SIM)).zone().attention);
    assert!(!bench.play("b").zone().attention);
}

#[test]
fn the_dungeon_has_the_stream_until_a_headset_comes_and_is_filed_by_its_source() {
    let mut bench = Bench::playing(1, "mindzone map=dungeon difficulty=normal");
    assert_ne!(bench.play("100").scene().lights.centre, Rgb::OFF);
    assert_eq!(bench.think(Mind::Neutral).play("100").scene().lights.centre, Rgb::OFF);
    assert_eq!(bench.think(Mind::Lost(LossCause::BadFit)).phase(), "paused");
    assert_ne!(
        bench.play("3000 a 100").scene().lights.centre,
        Rgb::OFF,
        "going on without it brings the stream back"
    );
    bench.wait_until(|bench| bench.phase() == "over");
    assert_eq!(bench.stored()[0].mode, "dungeon-normal-simulated");
}

#[test]
fn in_a_team_the_second_controller_is_only_the_mind_and_both_get_the_result() {
    let gamepad = Origin { number: 1, source: Source::Gamepad(Reach::Wired) };
    let mut bench = Bench::at_home(&["Ada", "Ben"]);
    bench.play("[MindZone] a [Options] a [Map: Arena] [Attention: Earned] [Players: 2] a");
    assert!(
        bench.says("Who shoots?") && bench.play("[Ada] a").says("Who is the mind?"),
        "{:?}",
        bench.text()
    );
    bench.play("[Ben]").send(down(Button::A, gamepad)).send(up(Button::A, gamepad));
    wait_for(&mut bench, true);
    bench.send(down(Button::Up, BROWSER));
    bench.send(Input::Control(BROWSER, Control::Sticks(Sticks { forward: 1.0, rightward: 0.0, turn: 1.0 })));
    assert_eq!(bench.play("100").zone().position, [0.0, 0.0]);
    assert!(!bench.send(down(Button::B, gamepad)).zone().attention);
    assert!(bench.send(down(Button::A, BROWSER)).zone().attention);
    bench.send(down(Button::A, gamepad)).wait_until(|bench| bench.phase() == "over");

    let game = &bench.stored()[0];
    let rows = game
        .rows
        .iter()
        .map(|row| format!("{} {} {}", row.player.name, row.outcome.measures["role"], row.source));
    assert_eq!(rows.collect::<Vec<_>>(), [r#"Ada "shooter" gamepad"#, r#"Ben "mind" browser"#]);
    assert_eq!((game.mode.as_str(), &game.rows[0].outcome.measures["shots"]), ("earned", &1.into()));
}

#[test]
fn a_teams_roles_stay_with_their_devices_when_both_reload() {
    let mind = Origin { number: 2, ..BROWSER };
    let mut bench = Bench::playing(1, "mindzone attention=earned players=2");
    for origin in [BROWSER, mind] {
        bench.send(down(Button::Left, origin)).send(up(Button::Left, origin));
    }
    for origin in [BROWSER, mind] {
        bench.send(Input::Control(origin, Control::Gone));
    }
    bench.send(down(Button::A, mind)).send(up(Button::A, mind));
    let forward = Control::Sticks(Sticks { forward: 1.0, rightward: 0.0, turn: 0.0 });
    let stranger = Origin { number: 3, ..BROWSER };
    for (origin, is_shooter) in [(mind, false), (stranger, false), (BROWSER, true)] {
        let before = bench.zone().position;
        assert_eq!(
            bench.send(Input::Control(origin, forward)).play("100").zone().position != before,
            is_shooter
        );
    }
}

#[test]
fn a_teams_headset_is_on_its_second_player() {
    let mut bench = Bench::playing(1, "mindzone players=2");
    let devices = crate::devices::Devices { headset: Some(Default::default()), ..Default::default() };
    bench.send(Input::Devices(devices.into()));
    assert_eq!(bench.activity().wearer, Some(bench.station.environment.store.profile("Ben").id.unwrap().row));
}
