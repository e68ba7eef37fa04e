//! The routes, over HTTP, on the real store. Who may use each is in the table of access.

use std::time::Duration;

use mindcade_core::access::Policy;
use mindcade_core::console::{Announcement, Input};
use mindcade_core::controls::{Button, Origin, Reach, Source};
use mindcade_core::records::StoreEvent;
use mindcade_core::scene::{Private, View};
use serde_json::{Value, json};

use crate::events::Event;
use crate::web::fixture::Fixture;
use crate::web::site::{Browser, PIN, Site};
use crate::web::visitor::Token;

const SCHOOL: Policy = Policy { has_pin: true, has_class_list: true, shows_leaderboards: false };

fn family() -> (Site, Browser) {
    let site = Site::with_policy(Policy::default());
    let browser = site.browser("parent");
    (site, browser)
}

fn names(browser: &Browser) -> Vec<String> {
    let players = browser.get("/api/players");
    players.as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap().into()).collect()
}

fn scores(games: &Value) -> Vec<i64> {
    games.as_array().unwrap().iter().map(|game| game["score"].as_i64().unwrap()).collect()
}

#[test]
fn players_are_added_renamed_and_removed_by_id_and_the_console_hears_of_it() {
    let (site, browser) = family();
    browser.refused("POST /api/players", json!({ "name": "ADA" }), 409, "already a player called Ada");
    browser.refused("POST /api/players", json!({ "name": " " }), 400, "cannot be empty");
    browser.refused("POST /api/players", json!({ "nom": "Di" }), 400, "missing field `name`");
    browser.refused("PATCH /api/players/9", json!({ "name": "Di" }), 404, "player");
    browser.refused("PATCH /api/players/ada", json!({ "name": "Di" }), 404, "no such route");
    browser.done("PATCH /api/players/1", json!({ "name": "Ada L" }));
    let renamed = "Ada L".parse().unwrap();
    let mut inputs = std::iter::from_fn(|| site.fixture.inputs.recv_timeout(Duration::from_secs(30)).ok());
    assert!(inputs.any(|input| matches!(input, Input::Store(StoreEvent::Players(players)) if players.named(&renamed).is_some())));
    browser.refused("POST /api/players/remove", json!({ "players": [1, 9] }), 404, "player");
    assert_eq!(names(&browser), ["Ada L", "Ben", "Cy"]);
    browser.done("POST /api/players/remove", json!({ "players": [1, 3] }));
    assert_eq!(names(&browser), ["Ben"]);
}

#[test]
fn the_handlers_own_connection_cannot_write() {
    assert!(Fixture::new().services.folder().open_reader().unwrap().show_leaderboards(true).is_err());
}

#[test]
fn only_a_setting_that_is_offered_is_stored_and_the_others_stay() {
    let (_site, browser) = family();
    browser.done("PUT /api/settings/sound", json!({ "value": "muted" }));
    browser.done("PUT /api/settings/brightness", json!({ "value": "40" }));
    for [key, value] in [["sound", "loud"], ["sound", ""], ["pin", "1234"]] {
        browser.refused(
            &format!("PUT /api/settings/{key}"),
            json!({ "value": value }),
            400,
            "no such setting",
        );
    }
    let settings = browser.get("/api/settings");
    assert_eq!([0, 3, 4].map(|field| &settings["fields"][field]["value"]), ["muted", "40", "standard"]);
}

#[test]
fn the_pin_unlocks_one_device_until_it_locks_or_the_pin_changes() {
    let site = Site::with_policy(SCHOOL);
    let is_unlocked = |browser: &Browser| browser.get("/api/session")["is_unlocked"] == true;
    let [first, second] = ["first", "second"].map(|token| site.browser(token));
    first.refused("POST /api/unlock", json!({ "pin": "12" }), 400, "four digits");
    first.refused("POST /api/unlock", json!({ "pin": "2090" }), 403, "not the PIN");
    first.done("POST /api/unlock", json!({ "pin": PIN }));
    assert_eq!([&first, &second].map(is_unlocked), [true, false]);
    second.done("POST /api/unlock", json!({ "pin": PIN }));
    second.refused("PUT /api/pin", json!({}), 400, "missing field `pin`");
    second.done("PUT /api/pin", json!({ "pin": "7777" }));
    assert_eq!([&first, &second].map(is_unlocked), [false, true]);
    second.done("POST /api/lock", Value::Null);
    assert!(!is_unlocked(&second));
}

#[test]
fn a_program_gives_the_code_and_the_pin_in_headers_and_its_guesses_are_limited() {
    let site = Site::with_policy(SCHOOL);
    site.fixture.join_info.send_modify(|info| info.code = Some("804213".into()));
    let mut program = site.program();
    program.refused("GET /api/session", Value::Null, 401, r#""needs":"code""#);
    program.headers.push(("Mindcade-Code", "804213".into()));
    program.refused("GET /api/players", Value::Null, 401, r#""needs":"pin""#);
    let mut guesser = program.clone();
    program.headers.push(("Mindcade-Pin", PIN.into()));
    assert_eq!(program.get("/api/players")[0], json!({ "name": "Ada", "school_id": "R1" }));
    assert_eq!(scores(&program.get("/api/results")), [163]);
    guesser.headers.push(("Mindcade-Pin", "0000".into()));
    let statuses = [(); 6].map(|()| guesser.send("GET /api/players", &[]).0);
    assert_eq!(statuses, [403, 403, 403, 403, 403, 429]);
}

#[test]
fn the_name_that_the_console_is_published_under_is_told_without_the_code_and_is_let_in() {
    let site = Site::with_policy(Policy::default());
    let mut browser = site.program();
    assert_eq!(browser.send("GET /local-address", &[]), (200, Vec::new()));
    browser.headers.push(("Host", "twin2.local:8642".into()));
    assert_eq!(browser.send("GET /", &[]).0, 403);
    site.fixture.join_info.send_modify(|info| {
        info.address = "twin2.local:8642".into();
        info.code = Some("804213".into());
    });
    assert_eq!(browser.send("GET /local-address", &[]), (200, b"twin2.local:8642".into()));
}

#[test]
fn a_page_gives_a_token_and_the_code_admits_it_to_routes_and_sockets_alike() {
    let site = Site::with_policy(Policy::default());
    site.fixture.join_info.send_modify(|info| info.code = Some("804213".into()));
    let mut browser = site.program();
    let page = browser.begin("GET /", &[]);
    let cookie = page.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("; HttpOnly"), "{cookie}");
    browser.headers.push(("cookie", cookie.split(';').next().unwrap().into()));
    assert_eq!(browser.socket("/ws").next(|_| true), json!({ "ask": "code" }));
    browser.refused("POST /api/code", json!({ "code": "000000" }), 401, "not the code");
    browser.done("POST /api/code", json!({ "code": "804213" }));
    assert_eq!(browser.begin("GET /api/roster", &[]).headers()["cache-control"], "no-store");
    assert!(browser.socket("/ws").next(|_| true).get("games").is_some());
}

#[test]
fn a_device_reads_only_what_it_played_until_the_teacher_confirms_its_name() {
    let site = Site::with_policy(SCHOOL);
    let ada = site.browser_as("Ada", false);
    site.finish("Ada", 4, 1);
    assert_eq!(scores(&ada.get("/api/players/1/games")), [4]);
    let progress = ada.get("/api/players/1/progress");
    assert_eq!(progress["is_partial"], true);
    assert!(!progress.to_string().contains("163"), "{progress}");
    assert_eq!(
        [1, 2, 3].map(|id| ada.send(&format!("GET /api/results/{id}/timeline"), &[]).0),
        [401, 200, 401]
    );

    let teacher = site.teacher();
    teacher.done("POST /api/class/confirm", json!({ "claims": [[1, 1]] }));
    assert_eq!(scores(&ada.get("/api/players/1/games")), [4, 163]);
    teacher.done("POST /api/class/release", json!({ "player": null }));
    ada.refused("GET /api/players/1/games", Value::Null, 401, "PIN");
}

#[test]
fn shown_leaderboards_show_no_school_id() {
    let site = Site::with_policy(Policy { shows_leaderboards: true, ..SCHOOL });
    let pupil = site.browser("pupil");
    let mut events = pupil.events("");
    site.finish("Ada", 4, 0);
    let paths = ["roster", "leaderboards", "players/1/progress", "players/1/games"];
    for answer in paths.map(|path| pupil.get(&format!("/api/{path}"))).into_iter().chain([events.next()]) {
        assert!(!answer.to_string().contains("R1"), "{answer}");
    }
    assert_eq!(site.teacher().get("/api/roster")[0]["school_id"], "R1");
}

#[test]
fn a_result_is_given_to_the_right_pupil_or_deleted() {
    let (site, browser) = family();
    site.finish("Ada", 4, 0);
    browser.done("PATCH /api/results/1", json!({ "player": 2 }));
    browser.done("DELETE /api/results/2", Value::Null);
    browser.refused("DELETE /api/results/2", Value::Null, 404, "result");
    assert_eq!(
        [1, 2].map(|id| scores(&browser.get(&format!("/api/players/{id}/games")))),
        [vec![], vec![163]]
    );
}

#[test]
fn a_class_list_with_ids_is_stored_only_once_there_is_a_pin_and_only_as_previewed() {
    let (_site, browser) = family();
    let (_, plan) = browser.send("POST /api/class-list/read", b"Name,Class,ID\nAda,5B,R1\nDi,5B,R2\n");
    let plan: Value = serde_json::from_slice(&plan).unwrap();
    let entries = plan["entries"].as_array().unwrap().iter();
    let row = |entry: &Value| json!({ "name": entry["text"], "group": entry["group"], "school_id": entry["school_id"] });
    let expected: Value = entries.clone().map(|entry| entry["status"].clone()).collect();
    let import = json!({ "rows": entries.map(row).collect::<Value>(), "expected": expected });
    browser.refused("POST /api/class-list", import.clone(), 401, "first_pin");
    assert_eq!(names(&browser), ["Ada", "Ben", "Cy"]);
    browser.done("PUT /api/pin", json!({ "pin": PIN }));
    browser.done("POST /api/class-list", import.clone());
    assert_eq!(browser.get("/api/players")[3], json!({ "name": "Di", "group": "5B", "school_id": "R2" }));
    assert_eq!(browser.ask("POST /api/class-list", import).0, 409);
}

#[test]
fn a_file_over_its_limit_is_refused_by_its_announced_length() {
    let (_site, browser) = family();
    let answer = browser.raw("POST /api/class-list/read HTTP/1.1\r\nContent-Length: 5000000");
    assert!(answer.starts_with("HTTP/1.1 413"), "{answer}");
    assert!(answer.contains("limit of 4 MiB"), "{answer}");
}

#[test]
fn a_downloaded_backup_restores_once_and_never_during_a_game() {
    let (site, browser) = family();
    let (_, backup) = browser.send("GET /api/backup", &[]);
    browser.done("POST /api/players", json!({ "name": "Di" }));
    let stage = || {
        let staged: Value = serde_json::from_slice(&browser.send("POST /api/restores", &backup).1).unwrap();
        assert_eq!(staged["players"], 3);
        format!("/api/restores/{}", staged["token"].as_str().unwrap())
    };
    let discarded = stage();
    browser.done(&format!("DELETE {discarded}"), Value::Null);
    browser.refused(&format!("POST {discarded}"), Value::Null, 404, "choose the backup again");
    let restore = format!("POST {}", stage());
    site.fixture.snapshot.send_modify(|snapshot| snapshot.activity.is_busy = true);
    browser.refused(&restore, Value::Null, 409, "the room's console");
    assert_eq!(names(&browser).len(), 4);
    site.fixture.snapshot.send_modify(|snapshot| snapshot.activity.is_busy = false);
    browser.done(&restore, Value::Null);
    assert_eq!(names(&browser).len(), 3);
    browser.refused(&restore, Value::Null, 404, "is done");
    browser.refused("POST /api/restores?kept=..%2Fmindcade.db", Value::Null, 404, "backup is gone");
    browser.refused("GET /api/backups/..%2Fmindcade.db", Value::Null, 404, "backup is gone");
}

#[test]
fn programs_hear_of_presses_results_and_attention_as_far_as_they_may_see_them() {
    let site = Site::with_policy(SCHOOL);
    let mut owner = site.program();
    owner.headers.push(("Mindcade-Pin", PIN.into()));
    let mut streams = [owner, site.browser_as("Ben", true), site.program()].map(|browser| browser.events(""));
    let events = &site.fixture.services.events;
    events.publish(Event::Announced(Announcement::Attention("attention")));
    site.finish("Ada", 4, 0);
    site.finish("Ben", 5, 0);
    events.publish(Event::Announced(Announcement::Press(Button::Up)));
    let heard = streams.each_mut().map(|stream| {
        let before_press = std::iter::repeat_with(|| stream.next());
        let before_press =
            before_press.take_while(|event| *event != json!({ "event": "press", "button": "green" }));
        before_press
            .map(|event| format!("{} {}", event["event"], event["score"]).replace('"', ""))
            .collect::<Vec<_>>()
    });
    assert_eq!(heard, [vec!["attention null", "result 4", "result 5"], vec!["result 5"], vec![]]);
}

#[test]
fn a_pages_stream_has_the_board_and_the_headset_only_while_its_device_is_unlocked() {
    let site = Site::with_policy(SCHOOL);
    let teacher = site.teacher();
    let mut events = teacher.events("?follow=changes,board,headset");
    // The day's backup changes the store too, in its own time.
    let mut next =
        || std::iter::repeat_with(|| events.next()).find(|event| event["what"] != "store").unwrap();
    assert_eq!([(); 2].map(|()| next()["event"].take()), ["board", "headset"]);
    teacher.done("POST /api/lock", Value::Null);
    site.browser_as("Ada", false);
    assert_eq!(next(), json!({ "event": "changed", "what": "session" }));
    site.finish("Ada", 4, 0);
    assert_eq!(events.next(), json!({ "event": "changed", "what": "store" }));
    teacher.done("POST /api/unlock", json!({ "pin": PIN }));
    let board = std::iter::repeat_with(|| events.next()).find(|event| event["event"] == "board").unwrap();
    assert_eq!(board["board"]["stations"][0]["player"], json!({ "id": 1, "name": "Ada" }));
}

#[test]
fn the_workbench_uses_its_devices_own_station_and_needs_the_pin_for_the_rooms() {
    let site = Site::with_policy(SCHOOL);
    let mut own = site.browser_as("Ada", false).socket("/workbench");
    own.next_with("ready");
    assert_eq!(
        site.teacher().events("?follow=board").next()["board"]["stations"].as_array().unwrap().len(),
        1
    );
    let mut room = site.program().socket("/workbench");
    for request in [json!({ "run": { "source": "", "first": "hold" } }), json!({ "debug": "hold" })] {
        room.send(&request);
        assert_eq!(room.next_with("needs"), "pin");
    }
}

#[test]
fn a_private_page_reaches_only_its_own_browser_as_words_or_as_a_picture() {
    let site = Site::with_policy(SCHOOL);
    let number = Token::given("typist").unwrap().device().id;
    site.fixture.snapshot.send_modify(|snapshot| {
        let opened_by = Origin { number, source: Source::Browser(Reach::Wireless) };
        snapshot.scene.private =
            Some(Private { opened_by, view: View::SwitchingOff(1), curtain: View::Dark }.into());
    });
    let [typist, other, another] = ["typist", "other", "another"].map(|token| {
        let mut socket = site.browser(token).socket("/ws");
        let has_words = socket.next_with("scene")["text"] != json!([]);
        socket.send(&json!({ "view": { "controller": "touch", "colour": true } }));
        (has_words, socket.next_frame(), socket)
    });
    assert_eq!([typist.0, other.0], [true, false]);
    assert_ne!(typist.1, other.1);
    assert_eq!(other.1, another.1);
}
