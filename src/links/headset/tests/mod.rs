//! When a session will calibrate, and when it will replace a model.

mod gaps;

use std::fs;
use std::path::PathBuf;

use mindcade_core::console::Activity;
use mindcade_core::devices::DeviceCommand::{self, Calibrate, Recalibrate};
use mindcade_core::devices::{CalibrationState, Headset};
use mindcade_eeg::{HeadsetEvent, Model};

use super::session::{FinishedWork, HeadsetSession};
use super::source::HeadsetSource;
use crate::config::Config;
use crate::daemon::LinkStorage;
use crate::links::Links;
use crate::links::commands::{Outcome, Worker};
use crate::platform::clock;
use crate::platform::files::write_whole;

const OLD_MODEL: &str = r#"{"format":2,"accuracy":0.8,"rule":{"threshold":40.0}}"#;
const NEW_MODEL: &str = r#"{"format":2,"accuracy":0.9,"rule":{"threshold":60.0}}"#;

/// A MindWave that is streaming, on the head of player 1.
struct Fixture {
    links: Links,
    session: HeadsetSession,
    model_file: PathBuf,
    _data: tempfile::TempDir,
}

impl Fixture {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let links = Links::new(LinkStorage::direct(data.path()), Default::default(), |_, _| {});
        links.set_activity(Activity { wearer: Some(1), ..Activity::default() });
        let mut config = Config::default();
        config.headset.serial = Some(data.path().join("port"));
        let mut session = HeadsetSession::new(links.clone(), &HeadsetSource::configured(&config)[0]);
        let score = HeadsetEvent::Score { value: Some(50.0), seconds: 1.0 };
        session.handle_events(clock::now(), vec![score], Vec::new());
        Self { model_file: links.storage().model_file(1, "serial"), links, session, _data: data }
    }

    async fn send(&mut self, command: DeviceCommand) -> Outcome {
        let mut commands = self.links.take_commands(Worker::Headset);
        let pending = self.links.send(command);
        self.session.handle_request(commands.next().await);
        pending.wait().await
    }

    fn status(&mut self) -> Headset {
        self.session.publish();
        self.links.devices().borrow().headset.clone().unwrap()
    }

    /// Ends a calibration with the new model, and returns the model that is then stored.
    fn finish_training(&mut self) -> Model {
        self.session.handle_finished_work(FinishedWork::Training(Ok(model(NEW_MODEL))));
        model(&fs::read_to_string(&self.model_file).unwrap())
    }
}

fn model(text: &str) -> Model {
    Model::parse(text).unwrap()
}

#[tokio::test]
async fn a_stored_model_is_replaced_only_for_the_wearer_who_agreed() {
    let mut fixture = Fixture::new();
    assert!(!fixture.status().has_model);
    write_whole(&fixture.model_file, OLD_MODEL.as_bytes()).unwrap();
    assert!(fixture.send(Calibrate).await.unwrap_err().in_english().contains("calibrated already"));
    assert!(fixture.status().has_model);
    assert!(fixture.send(Recalibrate(2)).await.unwrap_err().in_english().contains("Somebody else"));
    assert_eq!(fixture.status().calibration, None);
    fixture.send(Recalibrate(1)).await.unwrap();
    assert!(matches!(fixture.status().calibration, Some(CalibrationState::Running(_))));
    assert_eq!(fixture.finish_training(), model(NEW_MODEL));
}

#[tokio::test]
async fn a_first_calibration_is_stored_but_never_over_a_model_that_came_meanwhile() {
    for (comes_meanwhile, expected) in [(false, NEW_MODEL), (true, OLD_MODEL)] {
        let mut fixture = Fixture::new();
        fixture.send(Calibrate).await.unwrap();
        if comes_meanwhile {
            write_whole(&fixture.model_file, OLD_MODEL.as_bytes()).unwrap();
        }
        assert_eq!(fixture.finish_training(), model(expected));
        assert!(fixture.status().has_model);
    }
}

#[tokio::test]
async fn a_command_is_judged_by_the_latest_game_and_wearer() {
    let mut fixture = Fixture::new();
    fixture.links.set_activity(Activity { wearer: Some(1), game: Some("calm"), ..Activity::default() });
    for command in [Calibrate, Recalibrate(1)] {
        assert!(fixture.send(command).await.unwrap_err().in_english().contains("A game is under way"));
    }
    fixture.links.set_activity(Activity { wearer: Some(2), ..Activity::default() });
    assert!(fixture.send(Recalibrate(1)).await.unwrap_err().in_english().contains("Somebody else"));
}
