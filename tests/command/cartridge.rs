//! `mindcade cartridge`, and cartridges in the data folder.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Tab, shows};

fn write(home: &Home, file: &str, text: impl AsRef<[u8]>) {
    fs::write(home.0.path().join(file), text).unwrap();
}

fn frames(home: &Home, arguments: &[&str]) -> Vec<Value> {
    let printed = home.ok(&[&["cartridge", "run", "--json"], arguments].concat());
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_new_cartridge_is_checked_run_installed_played_and_removed() {
    let home = Home::new();
    home.ok(&["cartridge", "new", "my game"]);
    assert!(home.refused(&["cartridge", "new", "my game"]).contains("choose another name"));
    assert!(home.ok(&["cartridge", "check", "my game.cart"]).contains("is fine"));
    let run = frames(
        &home,
        &["my game.cart", "--frames", "3", "--press", "1:right", "--press", "2:b", "--press", "3:red"],
    );
    assert_eq!(
        run.iter().map(|frame| (&frame["cells"][42], &frame["cells"][6])).collect::<Vec<_>>(),
        [(&json!(1), &json!(0)), (&json!(1), &json!(1)), (&json!(2), &json!(1))]
    );

    home.ok(&["cartridge", "install", "my game.cart"]);
    let mut sim = home.spawn(&["sim"]);
    sim.ask("start brainstation cartridge=\"My Game\" player=Ada");
    let answers = ["tap right", "tap b", "wait 100"].map(|line| sim.ask(line));
    assert!(shows(&answers[2], "Game Over"));
    assert!(home.scores()[0]["mode"] == "my game");
    assert!(home.scores()[0]["score"] == 1);

    write(&home, "my game.cart", "+");
    assert!(home.refused(&["cartridge", "install", "my game.cart"]).contains("--yes"));
    assert!(home.refused(&["cartridge", "remove", "human-jump", "--yes"]).contains("built in"));
    assert!(home.refused(&["cartridge", "remove", "../config.toml", "--yes"]).contains("no cartridge"));
    home.ok(&["cartridge", "remove", "my game", "--yes"]);
    assert!(home.ok(&["cartridge", "list"]).lines().all(|line| line.contains("built in")));
}

#[test]
fn bad_cartridges_are_refused_with_their_place() {
    let home = Home::new();
    for (text, command, expected) in [
        (b"\xef\xbb\xbf+\r\n\t[".to_vec(), "check", "bad.brain, line 2, column 2: this [ is never closed"),
        (b"+\n}".to_vec(), "install", "bad.brain, line 2, column 1"),
        (b"+[]".to_vec(), "run", "line 1, column 3: the frame is over its budget"),
        (vec![b'+'; 300_000], "check", "limit of 256 KiB"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "check", "not a text file"),
    ] {
        write(&home, "bad.brain", text);
        assert!(home.refused(&["cartridge", command, "bad.brain"]).contains(expected), "{expected}");
    }
    write(&home, "empty.brain", "");
    assert!(home.ok(&["cartridge", "check", "empty.brain"]).contains("has no operators"));
    write(&home, "chatty.brain", "+ one, then\0[");
    assert!(
        home.ok(&["cartridge", "check", "chatty.brain"])
            .starts_with("warning: chatty.brain, line 1, column 6")
    );
}

#[test]
fn a_running_console_finds_new_files_and_lists_a_broken_one_with_its_error() {
    let home = Home::new();
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    tab.until("[\"Simon\"").unwrap();
    fs::create_dir(home.data("cartridges")).unwrap();
    fs::write(home.data("cartridges/human-jump.brain"), "+]").unwrap();
    tab.go_to("BrainStation").tap("a down down a");
    tab.until("Game: Human Jump").unwrap();
    // The catalog arrives from another thread, so go round until it has.
    assert!((0..1000).any(|_| {
        tab.tap("left");
        tab.until("Game: ").unwrap().to_string().contains("Broken: line 1, column 2")
    }));
    assert!(home.ok(&["cartridge", "list"]).contains("human-jump.brain  BROKEN: line 1, column 2"));
}

/// Each `brain` block of the tutorial is saved, and each `console` block after it must be true.
#[test]
fn the_tutorial_tells_the_truth() {
    let home = Home::new();
    let mut commands = 0;
    for block in include_str!("../../docs/making-games/cartridges.md").split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("brain", text) => write(&home, "game.cart", text),
            ("console", session) => {
                for (command, expected) in
                    session.split("$ mindcade ").filter_map(|step| step.split_once('\n'))
                {
                    assert_eq!(home.ok(&command.split(' ').collect::<Vec<_>>()), expected, "{command}");
                    commands += 1;
                }
            }
            (other, _) => panic!("a {other:?} block would go untested"),
        }
    }
    assert!(commands >= 5);
}
