//! The headset's screens, with the facade's side played by hand.

use mindcade_mind::ElectrodeName::{LeftEar, LeftForehead, RightEar, RightForehead};
use mindcade_mind::{CalibrationProgress, Contact, ContactProblem, Electrode};

use super::devices::device;
use super::pictures::check;
use super::*;
use crate::controls::{LossCause, Mind, Reading};
use crate::devices::{CalibrationState, DeviceCommand, DeviceKind, DeviceState, Headset};
use crate::records::StoreEvent;

impl Bench {
    fn headset(&mut self, change: impl FnOnce(&mut Headset)) -> &mut Self {
        self.links(|devices| {
            devices.list = vec![device("Muse-41D2", DeviceKind::Headset, DeviceState::Connected, Some(64))];
            change(devices.headset.get_or_insert(Headset { id: "MUSE-41D2".into(), ..Headset::default() }));
        })
    }

    fn calibration(&mut self, calibration: CalibrationState) -> &mut Self {
        self.headset(|headset| headset.calibration = Some(calibration))
    }

    fn read(&mut self, mind: Mind) -> &mut Self {
        self.input(self.now, Input::Mind(Reading::new(mind, 80, true)));
        self
    }
}

#[test]
fn a_model_is_replaced_only_after_a_question() {
    let mut bench = Bench::at_home(&["Ada"]);
    bench.headset(|headset| {
        headset.is_streaming = true;
        headset.can_calibrate = true;
        headset.has_model = true;
    });
    bench.play("[Devices] a down a a right").commands();
    check("recalibrate-question", bench.play("a"));
    assert_eq!(bench.play("a").commands(), []);
    assert_eq!(bench.play("a right a").commands(), [DeviceCommand::Recalibrate(1)]);
}

#[test]
fn a_headset_is_fitted_and_calibrated() {
    let mut bench = Bench::at_home(&["Ada"]);
    assert!(bench.headset(|_| ()).play("[Devices] a down a a").says("Switch the headset on."));
    assert_eq!(bench.commands(), [DeviceCommand::Look, DeviceCommand::Use("MUSE-41D2".into())]);
    let contacts = [Contact::Bad(ContactProblem::Loose), Contact::Good, Contact::Good, Contact::Fair];
    bench.headset(|headset| {
        headset.is_streaming = true;
        headset.battery = Some(64);
        headset.loss = 2;
        headset.electrodes = [LeftEar, LeftForehead, RightForehead, RightEar]
            .into_iter()
            .zip(contacts)
            .map(|(name, contact)| Electrode { name, contact })
            .collect();
    });
    check("fit-loose", bench.play("right a"));
    assert_eq!(bench.commands(), vec![], "too few electrodes start nothing");
    assert_eq!(bench.activity().wearer, Some(1));
    assert_eq!(
        bench.headset(|headset| headset.can_calibrate = true).play("down a").commands(),
        [DeviceCommand::Calibrate]
    );
    bench.headset(|headset| headset.electrodes[0].contact = Contact::Good);

    for block in 0..12 {
        let progress = CalibrationProgress {
            block,
            blocks: 12,
            is_attention: block % 2 == 1,
            seconds_left: 7,
            is_taught: false,
        };
        assert_ne!(
            bench.calibration(CalibrationState::Running(progress)).scene().note.pitch,
            crate::stage::Hertz::SILENCE
        );
        assert_eq!(bench.play("10000").scene().glow, crate::scene::Glow::Full);
        if let Some(name) = [(4, "relax"), (5, "count-down")].iter().find(|named| named.0 == block) {
            check(name.1, &bench);
        }
    }
    check("near-chance", bench.calibration(CalibrationState::NearChance(54)));
    assert_eq!(bench.play("right").commands(), [DeviceCommand::KeepCalibration]);
    check("calibrated", bench.calibration(CalibrationState::Done(87)));
    bench.headset(|headset| {
        headset.calibration = None;
        headset.accuracy = Some(87);
        headset.recording = Some(false);
    });
    check("fit", bench.read(Mind::Attention));
    bench.headset(|headset| {
        headset.can_recentre = true;
        headset.left_out = vec![LeftEar];
    });
    check("fit-returning", &bench);
    check("calibrated-without", bench.calibration(CalibrationState::Done(87)));
    let rest =
        CalibrationProgress { block: 0, blocks: 1, is_attention: false, seconds_left: 12, is_taught: false };
    check("rest", bench.calibration(CalibrationState::Running(rest)));
    bench.calibration(CalibrationState::Failed(crate::text::text("calibration-patchy")));
    check("still-calibrated", &bench);
    check("recentred", bench.calibration(CalibrationState::Recentred));
    assert_eq!(
        bench.headset(|headset| headset.calibration = None).play("down b down a").commands(),
        [DeviceCommand::Recentre, DeviceCommand::StopCalibrating, DeviceCommand::Record(true)]
    );
    assert!(bench.headset(|headset| headset.recording = Some(true)).play("menu").says("REC"));
    check("home-sharing", bench.headset(|headset| headset.is_shared = true));
}

#[test]
fn a_game_waits_for_a_headset_that_drops_but_not_for_one_put_away_before_it() {
    let mut bench = Bench::playing(1, "mindzone");
    bench.headset(|headset| headset.is_streaming = true).read(Mind::Neutral);
    bench.headset(|headset| headset.is_streaming = false).read(Mind::Lost(LossCause::Disconnected));
    assert_eq!(bench.phase(), "paused");
    bench.start("mindzone");
    assert_eq!(bench.phase(), "playing");
}

#[test]
fn an_uncalibrated_headset_is_called_that() {
    assert!(Bench::playing(1, "mindzone").read(Mind::Lost(LossCause::Uncalibrated)).says("Not calibrated"));
}

#[test]
fn each_stimulus_and_press_is_marked_once() {
    let markers = |game: &str, script: &str| -> Vec<String> {
        let mut bench = Bench::playing(1, game);
        let markers = bench.play(script).station.environment.markers.iter();
        markers
            .filter(|(_, marker)| !(10..50).contains(&marker.0))
            .map(|(_, marker)| marker.to_string())
            .collect()
    };
    let kinds = |game, script| -> String {
        let is_tag = |name: &&String| name.starts_with("trial/") || name.ends_with("target");
        markers(game, script).iter().filter(|name| !is_tag(name)).map(|name| &name[..1]).collect()
    };
    assert_eq!(kinds("span", "a 5000"), "pss");
    assert_eq!(kinds("mindzone attention=earned", "6000 b"), "sssp");
    for game in ["simon", "memory-blink", "nback mode=solo", "nback mode=dual"] {
        let marked = markers(game, "a 5000");
        assert!(marked[0] == "press/p1" && marked[1].starts_with("stimulus/"), "{game}: {marked:?}");
    }
    assert_eq!(kinds("simon", "a 2500 menu down down"), "psp", "a pause menu's presses are not the game's");
}

#[test]
fn a_stimulus_that_is_shown_on_resuming_comes_after_the_games_own_marker() {
    let mut bench = Bench::playing(1, "nback mode=solo");
    bench
        .play("a")
        .wait_until(|bench| bench.station.environment.markers.iter().any(|(_, marker)| marker.0 > 1000));
    bench.station.environment.markers.clear();
    let markers = &bench.play("menu 1000 a 3000").station.environment.markers;
    let codes: Vec<_> = markers.iter().map(|(_, marker)| marker.0).skip_while(|&code| code != 10).collect();
    assert!(codes[..2] == [10, 13] && codes[2] > 100, "{codes:?}");
    assert!(markers.is_sorted_by_key(|&(at, _)| at), "{markers:?}");
}

#[test]
fn markers_say_which_stimuli_were_targets_and_name_their_trials_and_result() {
    for (game, script) in [
        ("nback mode=solo", "a"),
        ("nback mode=dual", "a"),
        ("simon mode=classic", "a"),
        ("memory-blink", "a"),
    ] {
        let mut bench = Bench::playing(1, game);
        bench.play(script).wait_until(|bench| !bench.stored().is_empty());
        bench.send(Input::Store(StoreEvent::Saved { ticket: 1, results: vec![41] }));
        bench.send(Input::Store(StoreEvent::Saved { ticket: 1 << 40, results: vec![42] }));
        let marked: Vec<_> =
            bench.station.environment.markers.iter().map(|(_, marker)| marker.to_string()).collect();
        assert_eq!(marked.last().unwrap(), "result/41", "{game}: another console's result is not marked");
        let is_tag = |name: &&String| name.starts_with("trial/") || name.ends_with("target");
        let mut tags: Vec<_> = marked.iter().filter(is_tag).cloned().collect();
        // Each step of a sequence names the same trial.
        tags.dedup();
        let mut expected = Vec::new();
        for (number, trial) in
            (1..).zip(bench.stored()[0].rows[0].outcome.measures["trials"].as_array().unwrap())
        {
            for (column, prefix) in [("target", ""), ("letter_target", "letter-")] {
                let name = |is_target| format!("{prefix}{}target", if is_target { "" } else { "non" });
                expected.extend(trial[column].as_bool().map(name));
            }
            expected.push(format!("trial/{number}"));
        }
        assert!(!tags.is_empty() && tags == expected, "{game}: {tags:?}, not {expected:?}");
    }
}
