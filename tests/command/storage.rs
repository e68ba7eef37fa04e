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
fn whichever_bit_is_flipped_every_backup_that_is_made_restores() {
    let start = Home::new();
    start.play(&["Ada", "Ben", "Cy", "Ada"]);
    let good = fs::read(start.data("mindcade.db")).unwrap();
    // Nearly all of a small database is empty space.
    let used: Vec<_> = (100..good.len()).filter(|&at| good[at] != 0).collect();
    let mut random = fastrand::Rng::with_seed(15);
    let mut repairs = 0;
    for round in 0..60 {
        let home = start.duplicate();
        let at = used[random.usize(..used.len())];
        let mut bytes = good.clone();
        bytes[at] ^= 1 << random.u8(..8);
        fs::write(home.data("mindcade.db"), bytes).unwrap();
        if round % 2 == 0 {
            fs::remove_file(home.data("mindcade.db.copy")).unwrap();
        }
        home.ok(&["backup", "saved"]);
        repairs += usize::from(home.data("mindcade.db.damaged-1").exists());
        let new = Home::new();
        new.ok(&["restore", home.0.path().join("saved").to_str().unwrap(), "--yes"]);
        assert_eq!(new.scores(), home.scores(), "byte {at}");
    }
    assert!(repairs > 10);
}

#[test]
fn a_foreign_key_that_names_no_table_is_damage() {
    let home = with_one_result();
    let mut bytes = fs::read(home.data("mindcade.db")).unwrap();
    let places: Vec<_> =
        (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"REFERENCES players")).collect();
    for at in places {
        bytes[at + "REFERENCES ".len()] = b'r';
    }
    fs::write(home.data("mindcade.db"), bytes).unwrap();
    home.play(&["Quixote"]);
    assert_eq!(home.scores().len(), 2);
}

#[test]
fn a_wrong_index_costs_no_result_even_if_the_copy_is_older() {
    let home = with_one_result();
    let old_copy = fs::read(home.data("mindcade.db.copy")).unwrap();
    home.play(&["Quixote"]);
    fs::write(home.data("mindcade.db.copy"), old_copy).unwrap();
    let mut bytes = fs::read(home.data("mindcade.db")).unwrap();
    // The index of names is the later of the two pages that have it.
    let at = bytes.windows(7).rposition(|found| found == b"quixote").unwrap();
    bytes[at + 6] ^= 1;
    fs::write(home.data("mindcade.db"), bytes).unwrap();
    assert!(shows(&home.spawn(&["sim"]).ask("wait 2000"), "Scores repaired"));
    assert_eq!(home.ok(&["scores", "--player", "Quixote"]).matches("Quixote").count(), 1);
}

#[test]
fn a_command_that_reads_checks_what_it_reads_and_one_that_writes_or_backs_up_checks_everything() {
    // Each case is a table or an index, how much of it is spoilt, a command, and whether that repairs it.
    let cases: [(&str, Damage, &[&str], bool); 7] = [
        ("results_by_player", Damage::Entry, &["players", "list"], false),
        ("results_by_player", Damage::Entry, &["export"], false),
        ("results_by_player", Damage::Entry, &["players", "add", "Ben"], true),
        ("results_by_player", Damage::Entry, &["backup", "saved"], true),
        ("results", Damage::Page, &["players", "list"], false),
        ("results", Damage::Page, &["scores"], true),
        ("sqlite_autoindex_players_1", Damage::Entry, &["players", "list"], true),
    ];
    enum Damage {
        Entry,
        Page,
    }
    let start = with_one_result();
    for (name, damage, command, is_repaired) in cases {
        let home = start.duplicate();
        let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
        let query = "SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size WHERE name = ?";
        let end: u32 = database.query_row(query, [name], |row| row.get(0)).unwrap();
        drop(database);
        let mut bytes = fs::read(home.data("mindcade.db")).unwrap();
        let page = &mut bytes[end as usize - 4096..end as usize];
        match damage {
            Damage::Entry => *page.iter_mut().rfind(|byte| byte.is_ascii_lowercase()).unwrap() ^= 2,
            Damage::Page => page.fill(0xff),
        }
        fs::write(home.data("mindcade.db"), bytes).unwrap();
        assert!(!home.ok(command).is_empty());
        assert_eq!(home.data("mindcade.db.damaged-1").exists(), is_repaired, "{name} {command:?}");
    }
}

#[test]
fn a_database_that_has_lost_its_log_gives_way_to_its_newer_copy() {
    let home = with_one_result();
    let mut sim = home.spawn(&["sim"]);
    sim.ask("wait 1");
    home.ok(&["players", "rename", "Ada", "Ada L"]);
    drop(sim);
    fs::remove_file(home.data("mindcade.db-wal")).unwrap();
    assert!(shows(&home.spawn(&["sim"]).ask("wait 2000"), "Scores restored"));
    assert_eq!(home.ok(&["players", "list"]), "Ada L\n");
}

#[test]
fn saved_is_true_whatever_is_deleted_under_a_running_console() {
    for file in ["", "mindcade.db", "mindcade.db-wal"] {
        let home = with_one_result();
        let mut sim = home.spawn(&["sim"]);
        assert!(shows(&sim.lose_a_game("Ben"), "Saved"));
        fs::remove_file(home.data(file)).or_else(|_| fs::remove_dir_all(home.data(file))).unwrap();
        assert!(shows(&sim.lose_a_game("Cy"), "Saved"), "{file}");
        drop(sim);
        assert_eq!(home.scores().len(), 3, "{file}");
    }
}

#[test]
fn with_database_and_copy_gone_the_daily_backup_is_named_until_it_is_restored() {
    let home = with_one_result();
    fs::create_dir(home.data("backups")).unwrap();
    home.ok(&["backup", "data folder/backups/daily-0001-2027-01-01.mindcade"]);
    for file in ["mindcade.db", "mindcade.db.copy"] {
        fs::remove_file(home.data(file)).unwrap();
    }
    assert!(shows(&home.spawn(&["sim"]).ask("wait 2000"), "Scores in a backup"));
    let said = String::from_utf8(home.run(&["scores"]).stderr).unwrap();
    let advice = shlex::split(said.split("run: mindcade").nth(1).unwrap()).unwrap();
    home.ok(&[&advice[0], &advice[1], "--yes"]);
    assert_eq!(home.scores().len(), 1);
    assert!(home.run(&["scores"]).stderr.is_empty());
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
