//! The handlers, as JSON in and JSON out, on the real store.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use mindcade_core::console::Input;
use mindcade_core::records::StoreEvent;
use mindcade_core::time::Moment;
use serde_json::{Value, json};

use super::pin_limits::PinLimits;
use super::session::AdminSession;
use crate::store::DataDir;
use crate::web::fixture::Fixture;

struct Tab {
    session: AdminSession,
    seconds: u64,
}

impl Tab {
    fn open(fixture: &Fixture, pin_limits: &Arc<Mutex<PinLimits>>) -> Self {
        Self::open_from(fixture, pin_limits, 1)
    }

    fn open_from(fixture: &Fixture, pin_limits: &Arc<Mutex<PinLimits>>, device: u8) -> Self {
        let address = [192, 0, 2, device].into();
        Self { session: AdminSession::new(fixture.services.clone(), pin_limits.clone(), address), seconds: 0 }
    }

    fn ask(&mut self, request: Value) -> Value {
        let now = Moment::ZERO + Duration::from_secs(self.seconds);
        json!(self.session.answer(serde_json::from_value(request).unwrap(), now))
    }

    #[track_caller]
    fn done(&mut self, request: Value) -> Value {
        let answer = self.ask(request);
        answer.get("done").unwrap_or_else(|| panic!("{answer}")).clone()
    }

    #[track_caller]
    fn refused(&mut self, request: Value, words: &str) {
        let answer = self.ask(request);
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(words)), "{answer}");
    }

    fn is_locked(&mut self) -> bool {
        self.ask(json!({ "set": ["sound", "on"] })) == json!({ "needs_pin": true })
    }

    fn names(&mut self) -> Vec<String> {
        let players = self.done(json!("players"));
        players.as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap().into()).collect()
    }

    fn download(&mut self, request: Value) -> Vec<u8> {
        let length = self.done(request);
        let mut file = Vec::new();
        loop {
            let piece = BASE64_STANDARD.decode(self.done(json!("read")).as_str().unwrap()).unwrap();
            if piece.is_empty() {
                assert_eq!(length, file.len());
                return file;
            }
            file.extend(piece);
        }
    }

    fn upload(&mut self, kind: &str, file: &[u8]) {
        self.done(json!({ kind: file.len() }));
        self.done(json!({ "write": BASE64_STANDARD.encode(file) }));
    }
}

fn with_ada() -> (Fixture, Tab) {
    let fixture = Fixture::new();
    let mut tab = Tab::open(&fixture, &Arc::default());
    tab.done(json!({ "add": "Ada" }));
    (fixture, tab)
}

#[test]
fn players_are_added_renamed_and_removed_and_the_console_hears_of_it() {
    let (fixture, mut tab) = with_ada();
    tab.refused(json!({ "add": "ADA" }), "already a player called Ada");
    tab.refused(json!({ "add": " " }), "cannot be empty");
    tab.refused(json!({ "rename": ["Ben", "Cy"] }), "no player called Ben");
    assert_eq!(tab.done(json!({ "rename": ["ada", "Ada L"] })), Value::Null);
    assert_eq!(
        tab.done(json!("players")),
        json!([{ "id": 1, "name": "Ada L", "plays": 0, "group": "", "school_id": "" }])
    );
    let mut inputs = std::iter::from_fn(|| fixture.inputs.recv_timeout(Duration::from_secs(30)).ok());
    let renamed = "Ada L".parse().unwrap();
    assert!(inputs.any(|input| matches!(input, Input::Store(StoreEvent::Players(players)) if players.named(&renamed).is_some())));
    tab.done(json!({ "remove": "Ada L" }));
    assert_eq!(tab.names(), [""; 0]);
}

#[test]
fn the_handlers_own_connection_cannot_write() {
    let (fixture, _tab) = with_ada();
    assert!(DataDir::new(fixture.data.path()).open_reader().unwrap().prefer("key", "value").is_err());
}

#[test]
fn only_a_setting_that_is_offered_is_stored_and_the_others_stay() {
    let (_fixture, mut tab) = with_ada();
    tab.done(json!({ "set": ["sound", "muted"] }));
    tab.done(json!({ "set": ["brightness", "40"] }));
    for [key, value] in [["sound", "loud"], ["sound", ""], ["pin", "1234"]] {
        tab.refused(json!({ "set": [key, value] }), "no such setting");
    }
    let settings = tab.done(json!("settings"));
    assert_eq!([0, 1, 2].map(|field| &settings["dials"][field]["value"]), ["muted", "40", "standard"]);
}

#[test]
fn the_pin_guards_every_change_and_every_file() {
    let (_fixture, mut tab) = with_ada();
    tab.refused(json!({ "pin": "12" }), "four digits");
    tab.done(json!({ "pin": "2091" }));
    for request in [
        json!({ "add": "Ben" }),
        json!({ "add_all": ["Ben"] }),
        json!({ "rename": ["Ada", "Ben"] }),
        json!({ "remove": "Ada" }),
        json!({ "remove_all": ["Ada"] }),
        json!({ "send_list": 1 }),
        json!({ "import": { "columns": [], "is_sure": true } }),
        json!({ "export": { "form": { "json": false, "trials": false }, "player": "Ada" } }),
        json!({ "replay": 1 }),
        json!({ "set": ["sound", "muted"] }),
        json!({ "pin": null }),
        json!({ "backup": null }),
        json!({ "send_backup": 1 }),
        json!({ "unpack": null }),
        json!({ "restore": true }),
        json!({ "set_group": [["Ada"], "5B"] }),
    ] {
        assert_eq!(tab.ask(request.clone()), json!({ "needs_pin": true }), "{request}");
    }
    assert_eq!(tab.done(json!("settings"))["has_pin"], true);
    tab.done(json!({ "unlock": "2091" }));
    assert_eq!(tab.names(), ["Ada"]);
}

#[test]
fn unlocking_is_for_one_tab_until_it_is_left_alone_or_the_pin_changes() {
    let (fixture, mut tab) = with_ada();
    let mut other = Tab::open(&fixture, &Arc::default());
    tab.done(json!({ "pin": "2091" }));
    tab.refused(json!({ "unlock": "2090" }), "not the PIN");
    assert!(tab.is_locked());
    tab.done(json!({ "unlock": "2091" }));
    assert!(other.is_locked());
    for (seconds, is_locked) in [(299, false), (598, false), (898, true)] {
        tab.seconds = seconds;
        assert_eq!(tab.is_locked(), is_locked, "at {seconds} s");
    }
    tab.done(json!({ "unlock": "2091" }));
    other.done(json!({ "unlock": "2091" }));
    other.done(json!({ "pin": "7777" }));
    assert!(tab.is_locked());
}

#[test]
fn a_new_tab_brings_no_new_tries() {
    let fixture = Fixture::new();
    let pin_limits = Arc::default();
    Tab::open(&fixture, &pin_limits).done(json!({ "pin": "2091" }));
    for _ in 0..5 {
        Tab::open(&fixture, &pin_limits).refused(json!({ "unlock": "0000" }), "not the PIN");
    }
    let mut tab = Tab::open(&fixture, &pin_limits);
    tab.refused(json!({ "unlock": "2091" }), "too many");
    tab.seconds = 60;
    tab.done(json!({ "unlock": "2091" }));
}

#[test]
fn a_pupils_guesses_lock_out_neither_another_device_nor_the_teachers_own_tab() {
    let fixture = Fixture::new();
    let pin_limits = Arc::default();
    let mut teacher = Tab::open(&fixture, &pin_limits);
    teacher.done(json!({ "pin": "2091" }));
    let mut pupil = Tab::open(&fixture, &pin_limits);
    for _ in 0..5 {
        pupil.refused(json!({ "unlock": "0000" }), "not the PIN");
    }
    teacher.done(json!({ "unlock": "2091" }));
    Tab::open_from(&fixture, &pin_limits, 2).done(json!({ "unlock": "2091" }));
    pupil.refused(json!({ "unlock": "2091" }), "too many");
}

#[test]
fn several_players_are_removed_together_or_not_at_all_and_the_revision_follows() {
    let (_fixture, mut tab) = with_ada();
    tab.done(json!({ "add": "Ben" }));
    let before = tab.done(json!("revision"));
    tab.refused(json!({ "remove_all": ["Ada", "Cy"] }), "no player called Cy");
    assert_eq!(tab.done(json!("revision")), before);
    tab.done(json!({ "remove_all": ["Ada", "Ben"] }));
    assert_eq!(tab.names(), [""; 0]);
    assert_ne!(tab.done(json!("revision")), before);
}

#[test]
fn a_class_list_adds_nobody_until_it_is_confirmed() {
    let (_fixture, mut tab) = with_ada();
    tab.upload("send_list", b"Ada\nBen\n");
    let import = |is_sure| json!({ "import": { "columns": [], "is_sure": is_sure } });
    assert_eq!(tab.done(import(false))["names"], json!(["Ben"]));
    assert_eq!(tab.names(), ["Ada"]);
    tab.done(import(true));
    assert_eq!(tab.names(), ["Ada", "Ben"]);
}

#[test]
fn an_upload_must_be_the_length_that_was_announced() {
    let (_fixture, mut tab) = with_ada();
    tab.refused(json!({ "send_list": 1_u64 << 40 }), "over the limit");
    tab.done(json!({ "send_list": 2 }));
    tab.refused(json!({ "write": BASE64_STANDARD.encode("Ben") }), "has grown");
    tab.refused(json!({ "import": { "columns": [], "is_sure": true } }), "did not arrive whole");
}

#[test]
fn a_downloaded_backup_restores_but_never_during_a_game() {
    let (fixture, mut tab) = with_ada();
    let backup = tab.download(json!({ "backup": null }));
    tab.done(json!({ "add": "Ben" }));
    for (is_busy, is_sure, names) in [(true, true, 2), (false, false, 2), (false, true, 1)] {
        fixture.snapshot.send_modify(|snapshot| snapshot.activity.is_busy = is_busy);
        tab.upload("send_backup", &backup);
        assert_eq!(tab.done(json!({ "unpack": null }))["players"], 1);
        assert_eq!(tab.ask(json!({ "restore": is_sure })).get("error").is_some(), is_busy);
        assert_eq!(tab.names().len(), names);
    }
    tab.refused(json!({ "restore": true }), "try again");
    tab.refused(json!({ "unpack": "../mindcade.db" }), "backup is gone");
}

#[test]
fn with_a_pin_a_pupil_sees_only_their_own_results_until_the_teacher_shows_leaderboards() {
    let fixture = Fixture::new();
    let mut teacher = Tab::open(&fixture, &Arc::default());
    teacher.done(json!({ "add_all": ["Ada", "Ben"] }));
    teacher.done(json!({ "set_group": [["Ben"], " 5\nC "] }));
    teacher.done(json!({ "pin": "1234" }));
    teacher.done(json!({ "unlock": "1234" }));
    assert_eq!(teacher.done(json!("players"))[1]["group"], "5 C");
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let seat = runtime.block_on(fixture.services.classroom.join(Some("tablet".into()))).unwrap();
    seat.claim(Some(mindcade_core::records::Name::trusted("Ada")));

    let mut pupil = Tab::open(&fixture, &Arc::default());
    assert_eq!(pupil.done(json!({ "identify": "tablet" }))["player"], "Ada");
    assert_eq!(pupil.done(json!({ "player": "ada" }))["name"], "Ada");
    let others = [json!({ "player": "Ben" }), json!("players"), json!("leaderboards")];
    for request in &others {
        assert_eq!(pupil.ask(request.clone()), json!({ "needs_pin": true }), "{request}");
    }
    teacher.done(json!({ "class": { "leaderboards": true } }));
    for request in others {
        pupil.done(request);
    }
    for request in [
        json!("board"),
        json!({ "pause": true }),
        json!({ "release": null }),
        json!({ "leaderboards": false }),
    ] {
        assert_eq!(pupil.ask(json!({ "class": request })), json!({ "needs_pin": true }));
    }
}
