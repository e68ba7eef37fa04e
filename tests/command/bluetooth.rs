//! `mindcade bluetooth`, and the daemon's radio. Those that need `dbus-daemon` run with `--ignored`.

use serde_json::{Value, json};

use crate::bluez::{ADAPTER, Bluez, Bus, device_path};
use crate::support::{Home, Tab, post};

const GAMEPAD: u32 = 0x2508;
const EARPHONES: u32 = 0x240404;

fn radio(home: &Home) -> (Bus, Bluez) {
    let bus = Bus::start(home);
    let bluez = Bluez::start(&bus);
    bluez.add_adapter("hci0", "00:00:00:00:01:00");
    (bus, bluez)
}

#[test]
fn with_no_bus_commands_say_why_and_the_console_plays_on() {
    let home = Home::new();
    home.configure("bluetooth.enabled = true");
    assert!(home.refused(&["bluetooth", "scan"]).contains("bluez is installed"));
    let (_daemon, address) = home.daemon();
    assert!(home.refused(&["bluetooth", "pair"]).contains("bluez is installed"));
    assert_eq!(home.ok(&["bluetooth", "list", "--json"]), "[]\n");
    let mut tab = Tab::open(&address).unwrap();
    tab.until(r#""text":["Simon""#).unwrap();
    tab.go_to("Devices").tap("a a");
    tab.until("Not paired").unwrap();
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_scan_names_what_can_be_used_and_leaves_the_adapter_unpairable() {
    let home = Home::new();
    let (_bus, bluez) = radio(&home);
    bluez.add_device(1, Some("Pad\u{1b}[2J\n"), GAMEPAD);
    bluez.add_device(2, None, GAMEPAD);
    bluez.add_device(3, Some("Earphones"), EARPHONES);
    let found: Vec<Value> =
        serde_json::from_str(&home.ok(&["bluetooth", "scan", "--seconds", "1", "--json"])).unwrap();
    let mut names: Vec<_> = found.iter().map(|device| device["name"].as_str().unwrap()).collect();
    names.sort();
    assert_eq!(names, ["Pad[2J", "Unnamed gamepad 00:02"]);
    bluez.expect(&["Powered=1", "StartDiscovery", "Pairable=1", "Pairable=0"]);
}

#[test]
#[ignore = "needs dbus-daemon"]
fn pairing_trusts_before_it_connects_and_a_failure_leaves_nothing_behind() {
    let home = Home::new();
    let (_bus, bluez) = radio(&home);
    for (error, words) in [
        ("org.bluez.Error.AuthenticationFailed", "refused to pair"),
        ("org.bluez.Error.ConnectionAttemptFailed", "did not answer"),
    ] {
        bluez.add_device(1, Some("Pro Controller"), GAMEPAD);
        bluez.state().refusal = Some(error);
        assert!(home.refused(&["bluetooth", "pair", "pro"]).contains(words));
        bluez.expect(&["RemoveDevice", "Pairable=0"]);
    }
    bluez.add_device(1, Some("Pro Controller"), GAMEPAD);
    bluez.state().refusal = None;
    bluez.state().set(&device_path(1), "Percentage", 40_u8);
    assert_eq!(home.ok(&["bluetooth", "pair"]), "Pro Controller is ready.\n");
    bluez.expect(&["Pair", "Trusted=1", "Connect", "Pairable=0"]);
    assert_eq!(
        home.ok(&["bluetooth", "list"]),
        "00:00:00:00:00:01  gamepad  connected  40%  Pro Controller\n"
    );
    assert!(home.refused(&["bluetooth", "forget", "xbox"]).contains("no known device"));
    assert_eq!(home.ok(&["bluetooth", "forget", "PRO"]), "Pro Controller is forgotten.\n");
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_muse_is_connected_to_once_so_that_bluez_keeps_it() {
    let home = Home::new();
    let (_bus, bluez) = radio(&home);
    bluez.add_le_device(1, "Muse-41D2");
    assert!(home.ok(&["bluetooth", "pair", "muse"]).starts_with("Muse-41D2 is paired"));
    bluez.expect(&["Trusted=1", "Connect", "Disconnect"]);
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_phone_that_tries_to_pair_during_a_search_is_refused_with_the_remedy() {
    let home = Home::new();
    home.configure("bluetooth.enabled = true");
    let (_bus, bluez) = radio(&home);
    bluez.add_le_device(1, "iPhone");
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    tab.until(r#""radio":"ready""#).unwrap();
    tab.tap("b");
    assert_eq!(post(&address, "/api/devices", json!({ "search": "attended" })), 204);
    tab.until(r#""search":"attended""#).unwrap();
    assert!(!bluez.is_let_in(1));
    tab.until("An iPhone needs a BlueZ setting").unwrap();
}

#[test]
#[ignore = "needs dbus-daemon"]
fn the_daemon_outlasts_bluez_and_its_bus_and_lets_nobody_in_unasked() {
    let home = Home::new();
    home.configure("bluetooth.enabled = true");
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    tab.tap("b");
    for _ in 0..2 {
        let bus = Bus::start(&home);
        for _ in 0..2 {
            let bluez = Bluez::start(&bus);
            bluez.add_device(1, Some("Paired elsewhere"), GAMEPAD);
            bluez.add_device(2, Some("Stranger"), GAMEPAD);
            bluez.state().set(&device_path(1), "Paired", true);
            bluez.add_adapter("hci0", "00:00:00:00:01:00");
            bluez.expect(&["Powered=1", "RegisterAgent", "RequestDefaultAgent", "Pairable=0", "Trusted=1"]);
            assert!(!bluez.is_let_in(2));
            assert_eq!(post(&address, "/api/devices", json!({ "pair": "00:00:00:00:00:02" })), 409);
            tab.until("\"ok\":false").unwrap();
            assert!(!bluez.state().log.contains(&"Pair".into()));
        }
        drop(bus);
        std::fs::remove_file(home.0.path().join("bus")).unwrap();
    }
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_pad_that_is_connected_but_has_no_input_is_hung_up_on() {
    let home = Home::new();
    home.configure("bluetooth.enabled = true");
    let (_bus, bluez) = radio(&home);
    bluez.add_device(1, Some("Mute"), GAMEPAD);
    for property in ["Paired", "Connected"] {
        bluez.state().set(&device_path(1), property, true);
    }
    let _daemon = home.daemon();
    bluez.expect(&["Disconnect"]);
}

#[test]
#[ignore = "needs dbus-daemon"]
fn the_adapter_can_be_chosen_and_is_not_chosen_by_its_number() {
    let home = Home::new();
    let (_bus, bluez) = radio(&home);
    bluez.add_adapter("hci1", "00:00:00:00:00:FF");
    for path in ["/org/bluez/hci1", ADAPTER] {
        bluez.state().set(path, "Powered", true);
    }
    bluez.add_device(1, Some("On hci0"), GAMEPAD);
    let scan = ["bluetooth", "scan", "--seconds", "1"];
    assert!(home.ok(&scan).starts_with("Nothing found"));
    home.configure("bluetooth.adapter = '00:00:00:00:01:00'");
    assert!(home.ok(&scan).contains("On hci0"));
    home.configure("bluetooth.adapter = 'hci7'");
    assert!(home.refused(&scan).contains("The adapter hci7 is not there"));
}
