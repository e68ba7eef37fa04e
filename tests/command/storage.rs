//! Scores against crashes, damage, and disks that will not take them.

use std::fs;
use std::os::unix::process::CommandExt;

use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::support::{Home, Process, shows};

fn with_one_result() -> Home {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    sim.lose_a_game("Ada");
    assert!(sim.finish());
    home
}

#[test]
fn kill_9_loses_no_result_that_was_shown_as_saved() {
    let home = Home::new();
    let mut random = fastrand::Rng::with_seed(9);
    let mut stored = 0;
    for _ in 0..25 {
        let mut sim = home.spawn(&["sim"]);
        sim.send(&format!("start memory-blink player=Ada{}", "\ntap a\nwait 8000".repeat(500)));
        // It runs ahead of this reader, so the kill finds it anywhere in a later game.
        let mut answers: Vec<_> = (0..random.usize(..30)).filter_map(|_| sim.line()).collect();
        sim.child.kill().unwrap();
        answers.extend(std::iter::from_fn(|| sim.line()));
        drop(sim);
        let shown = stored + answers.iter().filter(|answer| answer.contains("\"Saved\"")).count();
        stored = home.scores().len();
        assert!((shown..=shown + 1).contains(&stored), "{shown} shown as saved, {stored} stored");
    }
    assert!(stored > 25);
    assert!(!home.data("mindcade.db.damaged-1").exists());
}

#[test]
fn a_damaged_database_is_set_aside_and_the_copy_restored() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes[4096..].fill(0xff),
        |bytes| bytes[44..48].fill(0x7f),
        |bytes| bytes.truncate(5000),
        Vec::clear,
    ];
    let home = with_one_result();
    for (number, damage) in (1..).zip(damages) {
        let mut bytes = fs::read(home.data("mindcade.db")).unwrap();
        damage(&mut bytes);
        fs::write(home.data("mindcade.db"), &bytes).unwrap();
        assert!(shows(&home.spawn(&["sim"]).ask("wait 2000"), "Scores restored"), "damage {number}");
        assert_eq!(home.scores().len(), 1);
        assert_eq!(fs::read(home.data(&format!("mindcade.db.damaged-{number}"))).unwrap(), bytes);
    }
}

#[test]
fn when_the_copy_is_damaged_too_both_are_kept() {
    let home = with_one_result();
    let files = ["mindcade.db", "mindcade.db.copy"];
    for file in files.iter() {
        fs::write(home.data(file), [7; 9000]).unwrap();
    }
    assert!(shows(&home.spawn(&["sim"]).ask("wait 2000"), "Scores damaged"));
    assert!(home.scores().is_empty());
    assert!(files.iter().all(|file| home.data(&format!("{file}.damaged-1")).exists()));
}

#[test]
fn a_database_that_is_too_new_is_never_altered() {
    let home = with_one_result();
    rusqlite::Connection::open(home.data("mindcade.db"))
        .unwrap()
        .pragma_update(None, "user_version", 2)
        .unwrap();
    let before = fs::read(home.data("mindcade.db")).unwrap();
    assert!(home.refused(&["players", "add", "Ben"]).contains("update Mindcade"));
    let mut sim = home.spawn(&["sim"]);
    assert!(shows(&sim.lose_a_game("Ada"), "Not saved!"));
    assert!(sim.finish());
    assert_eq!(fs::read(home.data("mindcade.db")).unwrap(), before);
}

#[test]
fn results_wait_for_a_disk_that_takes_no_more() {
    let home = with_one_result();
    let mut sim = home.spawn(&["sim"]);
    assert!(shows(&sim.lose_a_game("Ada"), "Saved"));
    let pid = Pid::from_child(&sim.child);
    let limit = |current| prlimit(Some(pid), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    limit(Some(0));
    assert!(shows(&sim.lose_a_game("Ben"), "Not saved!"));
    assert!(shows(&sim.ask("tap menu"), "Not saving scores"));
    limit(None);
    assert!(shows(&sim.lose_a_game("Ada"), "Saved"));
    assert_eq!(
        home.scores().iter().map(|score| &score["player"]).collect::<Vec<_>>(),
        ["Ada", "Ada", "Ben", "Ada"]
    );
}

#[test]
fn a_read_only_folder_is_still_read_and_played() {
    let home = with_one_result();
    let chmod = |mode: &str| {
        std::process::Command::new("chmod").args(["-R", mode]).arg(home.0.path()).status().unwrap()
    };
    let program = home.0.path().join("mindcade");
    // `cp`, because a file that this process has open for writing cannot be run from another thread.
    std::process::Command::new("cp").arg(env!("CARGO_BIN_EXE_mindcade")).arg(&program).status().unwrap();
    chmod("a=rX");
    let spawn = |arguments: &[&str]| {
        let mut command = std::process::Command::new(&program);
        command.args(home.command(arguments).get_args()).current_dir(&home.0);
        if rustix::process::geteuid().is_root() {
            command.uid(65534).gid(65534);
        }
        Process::spawn(command)
    };
    assert_eq!(spawn(&["players", "list"]).line().unwrap(), "Ada");
    assert!(!spawn(&["players", "add", "Ben"]).finish());
    let mut sim = spawn(&["sim"]);
    assert!(shows(&sim.ask("wait 2000"), "Not saving scores"));
    assert!(shows(&sim.lose_a_game("Ada"), "Not saved!"));
    chmod("u+w");
}
