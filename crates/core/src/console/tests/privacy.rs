//! What is shown of a player's past and to whom, who may press for whom, and whose settings are whose.
//! Which page opens for whom is in the daemon's table of access.

use mindcade_mind::CalibrationProgress;
use serde_json::json;

use super::classroom::{TABLET, hold, own_console, pin, set_lock};
use super::pictures::check;
use super::progress::{RIGHT_PIN, finish, with_pin};
use super::*;
use crate::console::{Announcement, Presentation, settings};
use crate::controls::Control;
use crate::devices::{CalibrationState, DeviceCommand, Devices, Headset};
use crate::records::Change;
use crate::scene::View;
use crate::stage::Palette;

fn phone(number: u64) -> Origin {
    Origin { number, source: Source::Browser(Reach::Wireless) }
}

/// Whether any scene so far has had this number anywhere in its view.
fn ever_showed(bench: &Bench, number: &str) -> bool {
    bench.scenes().iter().any(|(_, scene)| format!("{:?}", scene.view).contains(number))
}

#[test]
fn with_a_pin_no_game_on_the_rooms_console_shows_a_best_unless_leaderboards_are_shown() {
    for game in ["simon", "memory-blink", "nback mode=solo", "span", "today"] {
        for leaderboards in [false, true] {
            let mut bench = Bench::at_home(&["Ada"]);
            set_lock(&mut bench, pin(leaderboards));
            for (game, mode) in
                [("simon", "standard"), ("memory-blink", "G1111"), ("nback", "solo"), ("span", "forward")]
            {
                finish(&mut bench, "Ada", game, mode, 163_361);
            }
            bench.start(game);
            bench.play("a 200000");
            assert_eq!(ever_showed(&bench, "163361"), leaderboards, "{game} {leaderboards:?}");
        }
    }
}

#[test]
fn a_device_sees_only_what_it_played_until_its_name_is_confirmed() {
    let mut bench = own_console(pin(false));
    finish(&mut bench, "Ada", "simon", "standard", 637);
    hold(&mut bench, &[(TABLET, "Ada", false)]);
    bench.play("a a a").pass_round();
    bench.fail_round();
    check("best-here", bench.play("5000"));
    assert!(bench.text().concat().contains("Best here: 1"), "{:?}", bench.text());
    assert!(bench.play("menu [Simon] a [High scores] a").says("Last 1, best 1"), "{:?}", bench.text());
    assert!(!ever_showed(&bench, "637"));
    hold(&mut bench, &[(TABLET, "Ada", true)]);
    assert!(bench.says("Last 1, best 637"), "{:?}", bench.text());
    hold(&mut bench, &[]);
    assert!(matches!(bench.scene().view, View::Home(_)), "a released device is shown the chart no longer");
}

#[test]
fn an_unconfirmed_device_neither_starts_from_a_stored_level_nor_replaces_it() {
    let mut first = own_console(pin(false));
    hold(&mut first, &[(TABLET, "Ada", false)]);
    first.start("nback mode=solo");
    first.play("a 200000");
    let mut memo = first.station.environment.store.profile("Ada").memos["nback"].clone();
    assert_eq!(memo["level"], 1, "a first memo is kept, since nothing is lost by it");
    memo["level"] = json!(4);

    for (is_confirmed, level) in [(false, 1), (true, 4)] {
        let mut bench = own_console(pin(false));
        bench.remember("nback", memo.clone());
        hold(&mut bench, &[(TABLET, "Ada", is_confirmed)]);
        bench.start("nback mode=solo");
        assert_eq!(bench.status()["level"], level);
        hold(bench.play("a 1000"), &[(TABLET, "Ada", true)]);
        bench.play("200000");
        assert_eq!(bench.stored().len(), 1);
        assert_eq!(bench.station.environment.store.profile("Ada").memos["nback"] == memo, !is_confirmed);
    }
}

#[test]
fn with_a_pin_only_its_own_device_or_the_rooms_controls_play_as_a_held_name() {
    for (origin, is_allowed) in [(phone(1), true), (phone(2), false), (phone(3), false), (Origin::SIM, true)]
    {
        let mut bench = Bench::at_home(&["Ada", "Ben"]);
        set_lock(&mut bench, pin(false));
        hold(&mut bench, &[(1, "Ada", false), (2, "Ben", true)]);
        bench.play_from(origin, "[Simon] a [Options] a a [Ada] a");
        assert_eq!(bench.phase() == "ready", is_allowed, "choosing, from {origin:?}");
        bench.start("simon");
        bench.play_from(origin, "a");
        assert_eq!(bench.phase() != "ready", is_allowed, "pressing, from {origin:?}");
    }
}

#[test]
fn a_pin_and_the_page_behind_it_are_shown_only_to_whoever_typed_it() {
    for (typist, is_on_tv) in [(Origin::SIM, true), (phone(1), false)] {
        let mut bench = with_pin();
        bench.play_from(typist, "[Settings] a");
        let announced = bench.station.environment.announcements.len();
        for presses in ["up", "down", RIGHT_PIN] {
            bench.play_from(typist, presses);
            bench.play_from(phone(2), "up b menu");
            let seen_by = |browser| bench.scene().clone().for_browser(browser);
            let is_curtain = |scene: &Scene| matches!(scene.view, View::Notice(_));
            assert_eq!(is_curtain(bench.scene()), !is_on_tv);
            assert_eq!(is_curtain(&seen_by(Some(phone(1)))), is_on_tv);
            for stranger in [seen_by(None), seen_by(Some(phone(2)))] {
                assert!(is_curtain(&stranger));
                assert_eq!(stranger.note, Default::default());
            }
        }
        assert!(bench.console().page().ends_with("SettingsPage"));
        assert_eq!(bench.station.environment.announcements.len(), announced);
    }
}

#[test]
fn a_private_page_closes_when_its_browser_goes_or_it_is_left_alone_or_the_room_wants_the_console() {
    let endings: [fn(&mut Bench); 4] = [
        |bench| _ = bench.send(Input::Control(phone(1), Control::Gone)),
        |bench| _ = bench.play("60000"),
        |bench| _ = bench.send(Input::Present(Some(Presentation::Join))),
        |bench| _ = bench.play("b"),
    ];
    for ending in endings {
        let mut bench = with_pin();
        bench.play_from(phone(1), &format!("[Settings] a {RIGHT_PIN}"));
        check("private", &bench);
        ending(&mut bench);
        assert!(bench.console().page().ends_with("Home"));
        assert_eq!(bench.scene().private, None);
    }
}

#[test]
fn a_calibration_holds_the_console_and_only_those_who_may_use_the_headset_can_stop_it() {
    let mut bench = with_pin();
    let progress =
        CalibrationProgress { block: 0, blocks: 12, is_attention: false, seconds_left: 7, is_taught: false };
    let headset = Headset { calibration: Some(CalibrationState::Running(progress)), ..Headset::default() };
    bench.send(Input::Devices(Devices { headset: Some(headset), ..Devices::default() }.into()));
    bench.play_from(phone(1), "a a a a b");
    check("calibrating", &bench);
    assert!(bench.console().page().ends_with("Home"));
    assert_eq!(bench.commands(), []);
    assert_eq!(bench.play("a b").commands(), [DeviceCommand::StopCalibrating]);
}

#[test]
fn a_refusal_says_why_and_speaks_of_a_teacher_only_where_there_is_a_class() {
    let mut room = with_pin();
    hold(&mut room, &[(TABLET, "Ada", false)]);
    check("player-in-use", room.play("[Players] a [Ada] a"));
    let mut own = own_console(pin(false));
    hold(&mut own, &[(TABLET, "Ada", false)]);
    assert!(own.play("[Players] a").says("Needs the PIN"));
    own.station.environment.store.enrol("Ben");
    assert!(own.play("1 a a").says("Ask the teacher"));
}

#[test]
fn an_open_page_closes_when_a_pin_is_set() {
    let mut bench = Bench::at_home(&["Ada"]);
    assert!(bench.play("[High scores] a").console().page().ends_with("HighScores"));
    set_lock(&mut bench, pin(false));
    assert!(bench.console().page().ends_with("Home"));
}

#[test]
fn a_class_list_gets_its_first_pin_from_the_consoles_own_controls() {
    let mut bench = Bench::at_home(&["Ada"]);
    bench.station.environment.store.enrol("Ada");
    check("pin-offer", bench.play("1 [Settings] a"));
    assert!(bench.play("a").says("> Sound: On"), "the settings need none");
    assert!(bench.play("b a right a").says("Choose a PIN"));
    assert!(bench.play(RIGHT_PIN).play("a a a a").says("They differ"));
    assert!(bench.play(RIGHT_PIN).play(RIGHT_PIN).says("> Sound: On"));
    let mut bench = bench.restarted();
    assert!(bench.play("2000 [Settings] a").says("Enter the PIN"));
    assert!(bench.play(RIGHT_PIN).says("> Sound: On"));
}

#[test]
fn settings_and_modes_are_the_players_on_any_console() {
    let mut bench = own_console(Default::default());
    hold(&mut bench, &[(TABLET, "Ada", false)]);
    bench.play("[Settings] a [Pads: Colour-blind] menu [Simon] a [Options] a [Mode: Retry] a menu [Leave] a");
    let chosen = settings::personal_options(bench.station.environment.store.profile("Ada"));
    assert_eq!(json!(chosen["settings"]), json!({ "palette": "colour-blind" }));
    assert_ne!(chosen["simon"].get("mode"), "standard");
    hold(&mut bench, &[(TABLET, "Ben", false)]);
    assert_eq!(bench.scene().style.palette, Palette::Standard);
    hold(&mut bench, &[(TABLET, "Ada", false)]);
    assert_eq!(bench.scene().style.palette, Palette::ColourBlind);

    let mut room = bench.restarted();
    assert_eq!(room.play("2000").scene().style.palette, Palette::Standard);
    room.start("nback mode=duel");
    assert_eq!(room.scene().style.palette, Palette::ColourBlind);
}

#[test]
fn a_game_ends_when_one_of_its_players_is_deleted_and_goes_on_through_a_rename() {
    let mut bench = Bench::playing(1, "simon");
    let ada = bench.station.environment.store.profile("Ada").reference();
    bench
        .station
        .environment
        .store
        .apply(Change::RenamePlayer { player: ada.clone(), to: Name::trusted("Adah") });
    assert_eq!(bench.play("a 1").phase(), "showing");
    bench.station.environment.store.apply(Change::RemovePlayer(ada));
    assert_eq!(bench.play("1").phase(), "none");
    assert_eq!(bench.play("60000").stored(), []);
}

#[test]
fn presses_and_starts_are_announced() {
    let mut bench = Bench::playing(1, "simon");
    bench.play("a").fail_round();
    bench.play("5000 a");
    let start =
        Announcement::Start { game: "simon", mode: "standard".into(), players: vec![Name::trusted("Ada")] };
    let announcements = &bench.station.environment.announcements;
    assert_eq!(announcements[..2], [start.clone(), Announcement::Press(Button::A)]);
    assert_eq!(announcements.last(), Some(&start), "playing again is a start too");
}
