//! The time zone, from a browser to the commands. Whether this machine's clock is set does not matter.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Home, Process, post};

/// Three in the morning in UTC on the second of January 2026, which is still the first in Chicago.
const AMERICAN_EVENING: i64 = 1_767_322_800;
const NO_ZONE: &str = "Etc/UTC";

/// Starts the daemon, has a page give its zone, and stops the daemon again.
fn visit(home: &Home, time_zone: &str, is_teachers_page: bool) {
    let (daemon, address) = home.daemon();
    let unix_seconds = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let offer =
        json!({ "unix_seconds": unix_seconds, "time_zone": time_zone, "is_teachers_page": is_teachers_page });
    assert_eq!(post(&address, "/api/date", offer), 204);
    daemon.signal(Signal::TERM);
    assert!(daemon.finish());
}

fn lines(home: &Home, zone: &str, arguments: &[&str]) -> Vec<String> {
    let mut command = home.command(arguments);
    command.env("TZ", zone);
    let mut process = Process::spawn(command);
    std::iter::from_fn(|| process.line()).collect()
}

fn day(home: &Home, zone: &str) -> Value {
    serde_json::from_str::<Value>(&lines(home, zone, &["scores", "--json"]).concat()).unwrap()[0]["day"]
        .take()
}

#[test]
fn a_console_with_no_zone_keeps_a_browsers_unless_its_owner_knows_better() {
    let home = Home::new();
    home.play(&["Ada"]);
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    let redate = "UPDATE results SET clock_set = 1, boot = NULL, finished_at = ?";
    database.execute(redate, [AMERICAN_EVENING]).unwrap();
    drop(database);
    assert_eq!(day(&home, NO_ZONE), "2026-01-02");

    visit(&home, "America/Chicago", false);
    assert_eq!(day(&home, NO_ZONE), "2026-01-01");
    assert!(lines(&home, NO_ZONE, &["scores"])[1].starts_with("2026-01-01 21:00"));
    assert!(lines(&home, NO_ZONE, &["export"])[1].ends_with(",2026-01-01"));
    assert_eq!(day(&home, "Europe/London"), "2026-01-02");

    visit(&home, "Asia/Tokyo", false);
    assert_eq!(day(&home, NO_ZONE), "2026-01-01", "a visitor");
    visit(&home, "Asia/Tokyo", true);
    assert_eq!(day(&home, NO_ZONE), "2026-01-02", "a teacher");
    home.ok(&["pin", "set", "1234"]);
    visit(&home, "America/Chicago", true);
    assert_eq!(day(&home, NO_ZONE), "2026-01-02", "a teacher's page that has not given the PIN");
}
