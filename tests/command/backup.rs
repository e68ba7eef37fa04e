//! Backups, restoring, and what deleting a player leaves.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{Home, PATIENCE, Tab};

fn put(home: &Home, file: &str, text: &str) {
    fs::create_dir_all(home.data(file).parent().unwrap()).unwrap();
    fs::write(home.data(file), text).unwrap();
}

fn play(home: &Home, players: &[&str]) {
    let mut sim = home.spawn(&["sim"]);
    for player in players.iter() {
        sim.lose_a_game(player);
    }
    assert!(sim.finish());
}

/// A home with data, and a backup of it in `saved`.
fn furnished() -> Home {
    let home = Home::new();
    play(&home, &["Ada", "Zoë Quixote"]);
    put(&home, "cartridges/mine.cart", "+");
    put(&home, "eeg/2/muse.model", "hers");
    put(&home, "eeg/2/recording-0001.csv", "waves");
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
    play(&new, &["Zoë Quixote", "Cy"]);
    put(&new, "eeg/1/recording-0007.csv", "hers here");
    put(&new, "eeg/2/recording-0001.csv", "Cy's");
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
    play(&home, &["Cy"]);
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
fn a_restore_that_a_power_cut_interrupted_is_finished_at_the_next_start() {
    let old = furnished();
    let new = Home::new();
    play(&new, &["Cy"]);
    put(&new, "eeg/1/muse.model", "Cy's");
    let mut archive = ZipArchive::new(fs::File::open(old.0.path().join("saved")).unwrap()).unwrap();
    archive.extract(new.data("restoring")).unwrap();
    assert_eq!(new.scores(), old.scores());
    assert!(new.data("eeg/2/muse.model").exists());
    assert!(!new.data("eeg/1").exists());
    assert!(!new.data("restoring").exists());
}

#[test]
fn a_running_console_is_backed_up_in_play_and_restored_only_between_games() {
    let home = furnished();
    home.ok(&["players", "remove", "Ada", "--yes"]);
    home.ok(&["pin", "set", "2091"]);
    let (_daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    tab.until("[\"Simon\"").unwrap();
    tab.tap("a a a a");
    tab.until(r#""game":"simon""#).unwrap();
    home.ok(&["backup", "in play"]);
    assert!(home.refused(&["restore", "saved", "--yes"]).contains("a game is under way"));
    tab.tap("menu down a");
    tab.until(r#""game":null"#).unwrap();
    home.ok(&["restore", "saved", "--yes"]);
    tab.tap("left left left left a");
    tab.until("Ada").unwrap();
    tab.tap("b right right a");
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
    play(&home, &["Zed Quixote", "Cy"]);
    assert!(!files_holding(&home.data(""), "quixote").is_empty());

    let said = home.ok(&["players", "remove", "Zed Quixote", "--yes"]);
    assert!(said.contains("backups/daily-0001-"), "{said}");
    assert!(said.contains("/saved"), "{said}");
    assert_eq!(files_holding(&home.data(""), "quixote"), [""; 0]);
    assert!(!home.data("eeg/2").exists());
    assert!(home.refused(&["replay", "2"]).contains("no such replay"));
    assert!(home.ok(&["players", "remove", "Cy", "--yes"]).contains("No backup"));
}
