//! What earlier commits stored still opens whole. `stored/` has a file for each format, written by a
//! build that had that format, beside what that build's own `scores --json` made of it.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Home, shows};

fn stored(extension: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/stored")).unwrap();
    files.map(|file| file.unwrap().path()).filter(|file| file.extension().unwrap() == extension).collect()
}

fn check(home: &Home, file: &std::path::Path) {
    let then: Vec<Value> = serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap();
    let now = home.scores();
    assert_eq!(now.len(), then.len(), "{file:?}");
    for (now, then) in now.iter().zip(&then) {
        for (field, value) in then.as_object().unwrap().iter() {
            assert_eq!(&now[field], value, "{file:?}: {field}");
        }
    }
    assert_eq!(home.ok(&["players", "list"]), "Ada\nNever Played\nZoë\n");
    let mut sim = home.spawn(&["sim"]);
    assert!(shows(&sim.ask("wait 2000"), "Muted"), "{file:?} keeps its settings");
    assert!(shows(&sim.lose_a_game("Ada"), "Saved"));
    assert!(sim.finish());
    assert!(home.ok(&["replay"]).contains("start memory-blink"));
    assert!(home.ok(&["export", "--trials"]).contains("Zoë,nback"));
    for round in now.iter().filter(|result| result["game"] == "nback") {
        assert_eq!(round["pace"], round["measures"]["pace"], "{file:?}");
        assert_eq!(round["chosen_level"], Value::Null, "{file:?}");
    }
}

#[test]
fn a_database_of_every_schema_opens_whole_and_takes_new_results() {
    let current = Home::new();
    current.scores();
    let count =
        |db: rusqlite::Connection| db.query_row("SELECT count(*) FROM migrations", [], |row| row.get(0));
    let schemas: i64 = count(rusqlite::Connection::open(current.data("mindcade.db")).unwrap()).unwrap();
    assert!(stored("db").len() as i64 >= schemas - 1, "keep a database of the schema before the newest");
    for file in stored("db") {
        let home = Home::new();
        fs::create_dir_all(home.data("")).unwrap();
        fs::copy(&file, home.data("mindcade.db")).unwrap();
        check(&home, &file);
    }
}

#[test]
fn a_backup_of_every_format_restores_whole() {
    assert!(!stored("mindcade").is_empty());
    for file in stored("mindcade") {
        let home = Home::new();
        home.ok(&["restore", file.to_str().unwrap(), "--yes"]);
        check(&home, &file);
    }
}

/// Each backup in `replays/` was made by a release, after a bot had played each of its games. In the second
/// release's, a dungeon run was taken up from a kept staircase.
#[test]
fn the_replays_of_both_releases_still_end_with_their_results() {
    for (release, count) in [("first", 12), ("second", 32)] {
        let home = Home::new();
        let backup =
            format!("{}/tests/command/replays/{release}-release.mindcade", env!("CARGO_MANIFEST_DIR"));
        home.ok(&["restore", &backup, "--yes"]);
        let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
        let mut query = database.prepare("SELECT id, game FROM results JOIN replays ON result = id").unwrap();
        let rows = query.query_map([], |row| <(i64, String)>::try_from(row)).unwrap();
        let results: Vec<_> = rows.map(Result::unwrap).collect();
        assert_eq!(results.len(), count);
        for (id, game) in results {
            let script = home.ok(&["replay", &id.to_string()]);
            // The second release corrected n-back's rules, and a replay from before that says so.
            let has_other_rules = release == "first" && game == "nback";
            assert_eq!(script.starts_with("# Warning"), has_other_rules, "{release} {id}: {script}");
        }
    }
}
