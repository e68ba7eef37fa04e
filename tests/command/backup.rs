//! Backups, restoring, and what deleting a player leaves.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::process::Stdio;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{Home, PATIENCE, Tab};

/// A home with data, and a backup of it in `saved`.
fn furnished() -> Home {
    let home = Home::new();
    home.play(&["Ada", "Zoë Quixote"]);
    home.put("cartridges/mine.cart", "+");
    home.put("eeg/2/muse.model", "hers");
    home.put("eeg/2/recording-0001.csv", "waves");
    home.configure("[console]\ndim_after = 7");
    assert!(home.ok(&["backup", "saved"]).contains("2 players and 2 results"));
    home
}

/// A backup with one file changed or added, and every checksum right.
fn repacked(backup: &[u8], name: &str, change: impl Fn(&mut Vec<u8>)) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(backup)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let mut contents = Vec::new();
    for index in 0..old.len() {
        let mut entry = old.by_index(index).unwrap();
        if entry.name().unwrap() == name {
            entry.read_to_end(&mut contents).unwrap();
        } else {
            new.raw_copy_file(entry).unwrap();
        }
    }
    change(&mut contents);
    new.start_file(name, SimpleFileOptions::default()).unwrap();
    new.write_all(&contents).unwrap();
    new.finish().unwrap().into_inner()
}

#[test]
fn a_backup_moves_everything_to_another_console_and_that_can_be_undone() {
    let old = furnished();
    let new = Home::new();
    new.play(&["Zoë Quixote", "Cy"]);
    new.put("eeg/1/recording-0007.csv", "hers here");
    new.put("eeg/2/recording-0001.csv", "Cy's");
    let saved = old.0.path().join("saved");
    let before = new.scores();
    assert!(new.refused(&["restore", saved.to_str().unwrap()]).contains("--yes"));
    assert!(new.scores() == before);

    let said = new.ok(&["restore", saved.to_str().unwrap(), "--yes"]);
    assert_eq!(new.scores(), old.scores());
    let read = |file| fs::read_to_string(new.data(file)).unwrap_or_default();
    assert_eq!(
        ["cartridges/mine.cart", "eeg/2/muse.model", "eeg/2/recording-0007.csv", "eeg/2/recording-0001.csv"]
            .map(read),
        ["+", "hers", "hers here", ""],
        "recordings follow their player, and never go to whoever has their number now"
    );
    assert!(read("../config.toml").contains("dim_after = 7"));

    new.ok(&["restore", said.split("kept as ").nth(1).unwrap().split(".\n").next().unwrap(), "--yes"]);
    assert_eq!(new.scores(), before);
    assert_eq!(read("eeg/2/recording-0001.csv"), "Cy's");
    assert_eq!(read("cartridges/mine.cart"), "");
}

#[test]
fn a_backup_that_fails_any_check_changes_nothing() {
    let home = furnished();
    let good = fs::read(home.0.path().join("saved")).unwrap();
    home.play(&["Cy"]);
    let before = home.scores();
    // Both are in the zip file's index. A bit picked blindly may be one that changes nothing.
    let mut archive = ZipArchive::new(Cursor::new(&good)).unwrap();
    let mut flipped = |name, offset| {
        let mut bytes = good.clone();
        bytes[archive.by_name(name).unwrap().central_header_start() as usize + offset] ^= 1;
        bytes
    };
    let checksum = 16;
    let name = 46;
    for (bytes, why) in [
        (Vec::new(), "not a Mindcade backup"),
        (good[..good.len() - 30].to_vec(), "cut short"),
        (flipped("mindcade.db", checksum), "fails its checksum"),
        (flipped("eeg/2/muse.model", name + "eeg/".len()), r#""eeg/2/muse.model" is missing"#),
        (repacked(&good, "mindcade.db", |database| database[8192..12_288].fill(7)), "fails its checks"),
        (repacked(&good, "mindcade.db", Vec::clear), "fails its checks"),
        (repacked(&good, "mindcade.db", |database| database[63] = 9), "newer release"),
        (
            repacked(&good, "mindcade-backup.json", |manifest| *manifest = br#"{"format":2}"#.into()),
            "newer release",
        ),
        (repacked(&good, "cartridges/../../../escaped", |_| {}), "does not belong"),
    ] {
        fs::write(home.0.path().join("bad"), bytes).unwrap();
        let refusal = home.refused(&["restore", "bad", "--yes"]);
        assert!(refusal.contains(why), "{why}: {refusal}");
        assert_eq!(home.scores(), before);
    }
    assert!(home.data("cartridges/mine.cart").exists());
    assert!(!home.0.path().join("escaped").exists());
    assert!(home.refused(&["backup", "data folder/mindcade.db"]).contains("own files"));
    assert!(home.refused(&["backup", "no/such/folder"]).contains("cannot write"));
}

#[test]
fn an_earlier_releases_interrupted_restore_is_finished_only_if_it_reached_the_database() {
    let old = furnished();
    let mut archive = ZipArchive::new(fs::File::open(old.0.path().join("saved")).unwrap()).unwrap();
    for has_reached_it in [false, true] {
        let new = Home::new();
        new.play(&["Cy"]);
        new.put("eeg/1/muse.model", "Cy's");
        archive.extract(new.data("restoring")).unwrap();
        if has_reached_it {
            fs::rename(new.data("restoring/mindcade.db"), new.data("mindcade.db")).unwrap();
        }
        assert_eq!(new.scores() == old.scores(), has_reached_it);
        assert_eq!(new.data("eeg/2/muse.model").exists(), has_reached_it);
        assert_eq!(new.data("eeg/1").exists(), !has_reached_it);
        assert!(!new.data("restoring").exists());
    }
}

#[test]
fn a_backup_holds_folders_and_any_name_and_a_restore_leaves_what_none_holds() {
    use std::os::unix::ffi::OsStrExt;
    let home = furnished();
    let names: [&[u8]; 6] = [
        b"year7/mine.cart",
        b"year7%2Fmine.cart",
        b"caf\xe9.cart",
        b"caf\xe8.cart",
        "Zoë.cart".as_bytes(),
        b"a\\b",
    ];
    let file = |home: &Home, name| home.data("cartridges").join(std::ffi::OsStr::from_bytes(name));
    home.put("cartridges/year7/.notes", "hidden");
    home.put("cartridges/.git/HEAD", "main");
    home.put("eeg/other/notes", "not a player's");
    for name in names {
        fs::write(file(&home, name), name).unwrap();
    }
    home.ok(&["backup", "later"]);
    let new = Home::new();
    new.ok(&["restore", home.0.path().join("later").to_str().unwrap(), "--yes"]);
    for name in names {
        assert_eq!(fs::read(file(&new, name)).unwrap(), name);
    }

    let before = home.everything();
    let said = home.ok(&["restore", "saved", "--yes"]);
    assert!(!home.data("cartridges/year7/mine.cart").exists());
    for file in ["cartridges/year7/.notes", "cartridges/.git/HEAD", "eeg/other/notes"] {
        assert!(home.data(file).exists(), "{file}");
    }
    home.ok(&["restore", said.split("kept as ").nth(1).unwrap().split(".\n").next().unwrap(), "--yes"]);
    let mut after = home.everything();
    after.retain(|name, _| !name.contains("before-restore"));
    assert_eq!(after, before);
}

#[test]
fn a_backup_of_20_001_files_restores() {
    let home = furnished();
    for number in 0..20_001 {
        fs::File::create(home.data(&format!("cartridges/{number}.cart"))).unwrap();
    }
    home.ok(&["backup", "many"]);
    let new = Home::new();
    new.ok(&["restore", home.0.path().join("many").to_str().unwrap(), "--yes"]);
    let listed = new.run(&["cartridge", "list"]);
    assert!(String::from_utf8_lossy(&listed.stderr).contains("leaves out 19802 more files"));
}

#[test]
fn a_database_that_was_edited_by_hand_backs_up_and_restores() {
    let home = furnished();
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    let edit = "PRAGMA foreign_keys = OFF; DELETE FROM players WHERE id = 1; CREATE VIEW best AS SELECT 1";
    database.execute_batch(edit).unwrap();
    home.ok(&["backup", "edited"]);
    assert!(home.ok(&["restore", "edited", "--yes"]).contains("1 player and 1 result"));
}

#[test]
fn a_refused_restore_costs_no_earlier_undo_backup() {
    let home = furnished();
    for _ in 0..3 {
        home.ok(&["restore", "saved", "--yes"]);
    }
    home.play(&["Cy"]);
    let before = home.everything();
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(home.refused(&["restore", "saved", "--yes"]).contains("locked"));
    drop(database);
    assert_eq!(home.leftovers(), [""; 0]);
    assert_eq!(home.everything(), before);
}

#[test]
fn restores_and_backups_can_race() {
    let home = furnished();
    let commands = [&["restore", "saved", "--yes"][..], &["players", "list"], &["backup", "raced"]];
    let racers: Vec<_> = (0..9)
        .map(|n| home.command(commands[n % 3]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap())
        .collect();
    for (n, racer) in racers.into_iter().enumerate() {
        let output = racer.wait_with_output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() || n % 3 == 2 && said.contains("a restore has not finished"),
            "{said}"
        );
    }
    assert_eq!(home.scores().len(), 2);
    assert!(home.data("eeg/2/recording-0001.csv").exists());
    assert_eq!(home.leftovers(), [""; 0]);
}

#[test]
fn a_pin_that_was_removed_stays_removed_and_a_new_console_is_told_of_one() {
    let home = furnished();
    home.ok(&["pin", "set", "2091"]);
    home.ok(&["backup", "guarded"]);
    home.ok(&["pin", "clear"]);
    home.ok(&["restore", "guarded", "--yes"]);
    home.ok(&["status", "--report", "report.json"]);
    assert!(fs::read_to_string(home.0.path().join("report.json")).unwrap().contains(r#""has_pin": false"#));
    let said = Home::new().ok(&["restore", home.0.path().join("guarded").to_str().unwrap(), "--yes"]);
    assert!(said.contains("Its PIN is in force"));
}

#[test]
fn a_change_is_whole_or_refused_when_nobody_reads_the_output() {
    let home = furnished();
    home.configure("");
    fs::write(home.0.path().join("class.csv"), "Dee\nEve\n").unwrap();
    let unread = |arguments: &[&str]| {
        let (_, writer) = std::io::pipe().unwrap();
        home.command(arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    };
    assert!(!unread(&["players", "import", "class.csv"]));
    assert!(unread(&["players", "import", "class.csv", "--yes"]));
    assert!(home.ok(&["players", "list"]).contains("Eve"));
    assert!(unread(&["restore", "saved", "--yes"]));
    assert!(fs::read_to_string(home.0.path().join("config.toml")).unwrap().contains("dim_after = 7"));
    let endless =
        home.command(&["players", "remove", "Ada"]).stdin(fs::File::open("/dev/zero").unwrap()).output();
    assert_eq!(endless.unwrap().status.code(), Some(1));
}

#[test]
fn a_running_console_is_backed_up_in_play_and_restored_only_between_games() {
    let home = furnished();
    home.ok(&["players", "remove", "Ada", "--yes"]);
    home.ok(&["pin", "set", "2091"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    tab.until("[\"Simon\"").unwrap();
    tab.tap("a a a");
    tab.until(r#""game":"simon""#).unwrap();
    home.ok(&["backup", "in play"]);
    assert!(home.refused(&["restore", "saved", "--yes"]).contains("a game is under way"));
    tab.tap("menu");
    tab.until("> Resume").unwrap();
    tab.go_to("Leave").tap("a");
    tab.until(r#""game":null"#).unwrap();
    home.ok(&["restore", "saved", "--yes"]);
    tab.go_to("Players").tap("a");
    tab.until("Ada").unwrap();
    tab.tap("b");
    tab.until(r#"["Players","Guest""#).unwrap();
    tab.go_to("Settings").tap("a");
    tab.until("Enter the PIN").expect("the PIN outlasts a restore");
}

fn files_holding(folder: &Path, text: &str) -> Vec<String> {
    let holding = |file: fs::DirEntry| match fs::read(file.path()) {
        Ok(bytes) if String::from_utf8_lossy(&bytes).to_lowercase().contains(text) => {
            vec![file.path().display().to_string()]
        }
        Ok(_) => Vec::new(),
        Err(_) => files_holding(&file.path(), text),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(holding).collect()
}

#[test]
fn a_deleted_player_is_in_no_file_but_the_backups_that_are_named() {
    let home = furnished();
    let (_daemon, _) = home.daemon();
    let daily = || {
        fs::read_dir(home.data("backups"))
            .unwrap()
            .flatten()
            .any(|file| file.path().extension().unwrap() == "mindcade")
    };
    let start = std::time::Instant::now();
    while !daily() {
        assert!(start.elapsed() < PATIENCE, "no daily backup was made");
        std::thread::yield_now();
    }
    home.ok(&["players", "rename", "zoë quixote", "Zed Quixote"]);
    home.play(&["Zed Quixote", "Cy"]);
    assert!(!files_holding(&home.data(""), "quixote").is_empty());

    let said = home.ok(&["players", "remove", "Zed Quixote", "--yes"]);
    assert!(said.contains("backups/daily-0001-"), "{said}");
    assert!(said.contains("/saved"), "{said}");
    assert_eq!(files_holding(&home.data(""), "quixote"), [""; 0]);
    assert!(!home.data("eeg/2").exists());
    assert!(home.refused(&["replay", "2"]).contains("no such replay"));
    assert!(home.ok(&["players", "remove", "Cy", "--yes"]).contains("No backup"));
}
