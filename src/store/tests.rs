//! Correcting records: imports, edits, merges and single results.

use std::fs::{self, File};
use std::sync::mpsc;
use std::thread;

use mindcade_core::console::Input;
use mindcade_core::records::{Name, Preference, StoreEvent};

use super::fixture::StoreFixture;
use super::*;
use crate::class_list::{ClassListRow, Status};
use crate::config::Paths;
use crate::platform::files::listing;

fn row(name: &str, group: &str, school_id: &str) -> ClassListRow {
    ClassListRow { name: name.into(), group: group.into(), school_id: school_id.into() }
}

fn labels(group: &str, school_id: &str) -> PlayerEdit {
    PlayerEdit { name: None, group: Some(group.into()), school_id: Some(school_id.into()) }
}

/// Each player as `row/name/group/id`.
fn records(store: &Store) -> Vec<String> {
    let record = |Pupil { id, name, group, school_id }| format!("{id}/{name}/{group}/{school_id}");
    store.pupils().unwrap().into_iter().map(record).collect()
}

/// Each of a player's files as `name: contents`.
fn files_of(fixture: &StoreFixture, player: i64) -> Vec<String> {
    let describe = |file: std::path::PathBuf| {
        format!("{}: {}", file.file_name().unwrap().display(), fs::read_to_string(&file).unwrap())
    };
    listing(&fixture.folder.path().join(format!("eeg/{player}"))).into_iter().map(describe).collect()
}

#[test]
fn an_import_renames_in_place_and_a_newcomer_may_take_the_old_name() {
    let StoreFixture { store, .. } = &mut StoreFixture::with_players(&["Ida Moss"]);
    assert!(!store.has_class_list().unwrap());
    store.import(&[row("Ida Moss", "7A", "1")], &[Status::Updated]).unwrap();
    assert!(store.has_class_list().unwrap());
    store.prefer(&Preference::Seat { seat: 0, name: Name::trusted("Ida Moss") }).unwrap();
    let rows = [row("Ida Moss", "7A", "2"), row("Ida Hale", "8A", "1"), row("Guest", "", "")];
    store.import(&rows, &[Status::Doubtful, Status::Renamed, Status::LeftOut]).unwrap();
    assert_eq!(records(store), ["1/Ida Hale/8A/1", "2/Ida Moss/7A/2"]);
    assert_eq!(store.preferences().unwrap().seat(0).unwrap().as_str(), "Ida Hale");
}

#[test]
fn an_import_that_would_do_other_than_was_shown_does_nothing() {
    let StoreFixture { store, .. } = &mut StoreFixture::with_players(&["Ben"]);
    let rows = [row("Ada", "7A", "1"), row("Ben", "7A", "2")];
    for expected in [&[Status::New, Status::New][..], &[Status::New], &[]] {
        assert!(matches!(store.import(&rows, expected), Err(StoreError::ImportChanged)));
    }
    assert_eq!(records(store), ["1/Ben//"]);
}

#[test]
fn an_edit_is_whole_and_never_takes_another_players_id_or_name() {
    let mut fixture = StoreFixture::with_players(&["Ada", "Ben"]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| fixture.player(name));
    let store = &mut fixture.store;
    store.edit_player(&ada, &labels("7A", "007")).unwrap();
    let refusal =
        store.edit_player(&ben, &PlayerEdit { name: Some(Name::trusted("Bo")), ..labels("7B", "7") });
    assert!(matches!(refusal, Err(StoreError::SchoolIdTaken(name)) if name == ada.name));
    let refusal =
        store.edit_player(&ben, &PlayerEdit { name: Some(Name::trusted("ADA")), ..labels("7B", "") });
    assert!(matches!(refusal, Err(StoreError::NameTaken(_))));
    assert_eq!(records(store), ["1/Ada/7A/007", "2/Ben//"]);

    store.connection.execute("UPDATE players SET school_id = '007'", []).unwrap();
    store.edit_player(&ben, &labels("7B", "007")).unwrap();
    store.edit_player(&ada, &labels("", "")).unwrap();
    assert_eq!(records(store), ["1/Ada//", "2/Ben/7B/007"]);
}

#[test]
fn a_reference_to_a_removed_player_never_reaches_a_newcomer_of_that_name() {
    let mut fixture = StoreFixture::with_players(&["Ada", "Ben"]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| fixture.player(name));
    fixture.play("simon", "classic", &[("Ben", 1)], None);
    let StoreFixture { store, folder, .. } = &mut fixture;
    folder.remove_players(store, std::slice::from_ref(&ada)).unwrap();
    store.add_players(std::slice::from_ref(&ada.name)).unwrap();
    for refusal in [
        store.edit_player(&ada, &labels("7A", "1")),
        store.set_group(&[ben.clone(), ada.clone()], "7A"),
        store.move_result(1, &ada),
        folder.merge_players(store, &ben, &ada),
    ] {
        assert!(matches!(refusal, Err(StoreError::NoSuchPlayer(_))));
    }
    assert!(matches!(store.player_by_id(1), Err(StoreError::NoSuchPlayerId(1))));
    assert!(matches!(folder.merge_players(store, &ben, &ben), Err(StoreError::SamePlayer)));
    assert_eq!(records(store), ["3/Ada//", "2/Ben//"]);
    assert_eq!(store.result_owner(1).unwrap(), ben);
}

#[test]
fn a_merge_keeps_everything_and_overwrites_nothing() {
    let mut fixture = StoreFixture::with_players(&["Ida Moss", "Ida Hale"]);
    let [from, into] = ["Ida Moss", "Ida Hale"].map(|name| fixture.player(name));
    fixture.play("simon", "classic", &[("Ida Moss", 9)], None);
    fixture.play("span", "corsi", &[("Ida Moss", 5)], None);
    fixture.play("simon", "classic", &[("Ida Hale", 3)], None);
    for file in ["muse.model", "serial.model", "recording-0001.csv", "recording-0002.csv"] {
        fixture.put(&format!("eeg/1/{file}"), &format!("old {file}"));
    }
    fixture.put("eeg/2/muse.model", "own");
    fixture.put("eeg/2/recording-0001.csv", "own");
    let StoreFixture { store, folder, .. } = &mut fixture;
    store.edit_player(&from, &labels("7A", "1002")).unwrap();
    store.edit_player(&into, &labels("8A", "")).unwrap();
    store.prefer(&Preference::Seat { seat: 1, name: Name::trusted("Ida Moss") }).unwrap();

    folder.merge_players(store, &from, &into).unwrap();
    assert_eq!(records(store), ["2/Ida Hale/8A/1002"]);
    assert_eq!(store.preferences().unwrap().seat(1).unwrap().as_str(), "Ida Hale");
    let profile = store.profile(2).unwrap().unwrap();
    assert_eq!(profile.tally("simon", "classic").unwrap().recent, [9, 3]);
    assert_eq!([&profile.memos["simon"]["score"], &profile.memos["span"]["score"]], [3, 5]);
    assert!(!folder.path().join("eeg/1").exists());
    assert_eq!(
        files_of(&fixture, 2),
        [
            "muse.model: own",
            "muse.model.2: old muse.model",
            "recording-0001.csv: own",
            "recording-0002.csv: old recording-0001.csv",
            "recording-0003.csv: old recording-0002.csv",
            "serial.model: old serial.model",
        ]
    );
}

#[test]
fn a_merge_whose_files_cannot_move_blocks_nothing_and_is_finished_later() {
    let mut fixture = StoreFixture::with_players(&["Ada", "Ben"]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| fixture.player(name));
    fixture.put("eeg/1/muse.model", "Ada's");
    fixture.put("eeg/2", "a file where the folder should be");
    fixture.folder.merge_players(&mut fixture.store, &ada, &ben).unwrap();
    fixture.play("simon", "classic", &[("Ben", 1)], None);
    assert_eq!(files_of(&fixture, 1), ["muse.model: Ada's"]);
    fs::remove_file(fixture.folder.path().join("eeg/2")).unwrap();
    fixture.play("simon", "classic", &[("Ben", 2)], None);
    assert_eq!(files_of(&fixture, 2), ["muse.model: Ada's"]);
}

#[test]
fn the_consoles_tallies_follow_each_correction() {
    let mut fixture = StoreFixture::with_players(&["Ada", "Ben"]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| fixture.player(name));
    for score in [9, 5, 2] {
        fixture.play("simon", "classic", &[("Ada", score)], None);
    }
    let paths = Paths { data: fixture.folder.path().into(), config: None };
    let (service, handle) = StoreService::new(&paths, Default::default());
    let (sender, inputs) = mpsc::channel();
    let thread = thread::spawn(move || service.run(|input| drop(sender.send(input))));
    let next_bests = || loop {
        if let Input::Store(StoreEvent::Players(players)) = inputs.recv_timeout(LOCK_WAIT * 6).unwrap() {
            let standings = players.standings("simon", "classic", false, 0);
            break standings.map(|line| format!("{} {}", line.name, line.points)).collect::<Vec<_>>();
        }
    };
    assert_eq!(next_bests(), ["Ada 9"]);
    handle.remove_result(1).unwrap();
    assert_eq!(next_bests(), ["Ada 5"]);
    handle.move_result(2, ben.clone()).unwrap();
    assert_eq!(next_bests(), ["Ben 5", "Ada 2"]);
    handle.merge_players(ben, ada.clone()).unwrap();
    assert_eq!(next_bests(), ["Ada 5"]);
    assert!(matches!(handle.remove_result(1), Err(StoreError::NoSuchResult(1))));
    assert!(matches!(handle.move_result(1, ada), Err(StoreError::NoSuchResult(1))));
    handle.stop();
    thread.join().unwrap();
}

#[test]
fn a_restore_keeps_the_choice_to_hide_or_show_results() {
    for (in_backup, now) in [("shown", Some("")), ("shown", None), ("", Some("shown"))] {
        let StoreFixture { store, folder, .. } = &mut StoreFixture::with_players(&["Ada"]);
        store.set_pin(Some("1234".parse().unwrap())).unwrap();
        store.set_value(Key::Leaderboards, in_backup).unwrap();
        let saved = folder.path().join("saved");
        folder.back_up(store, None, folder.path(), &mut File::create(&saved).unwrap()).unwrap();
        store
            .connection
            .execute("DELETE FROM preferences WHERE key = ?", [Key::Leaderboards.name()])
            .unwrap();
        if let Some(now) = now {
            store.set_value(Key::Leaderboards, now).unwrap();
        }
        folder.restore(store, None, folder.unpack(File::open(&saved).unwrap()).unwrap()).unwrap();
        assert_eq!(store.value(Key::Leaderboards).unwrap(), now.unwrap_or_default());
    }
}

/// After a rollback, the previous release must find the PIN, the seats and the settings where it kept them.
#[test]
fn the_pin_and_the_preferences_are_stored_as_the_previous_release_reads_them() {
    let StoreFixture { store, .. } = &mut StoreFixture::with_players(&["Ada"]);
    let all = [
        Preference::Options { owner: "settings".into(), options: [("sound", "muted")].into_iter().collect() },
        Preference::Seat { seat: 0, name: Name::trusted("Ada") },
        Preference::Pressed,
    ];
    for preference in &all {
        store.prefer(preference).unwrap();
    }
    store.set_sealed_pin("salt:digest").unwrap();
    store.show_leaderboards(true).unwrap();
    let query =
        "SELECT key || ' ' || value FROM preferences WHERE key NOT IN ('console', 'revision') ORDER BY key";
    let rows: Vec<String> = store.rows(query, [], |row| row.get(0)).unwrap();
    assert_eq!(
        rows,
        [
            "leaderboards shown",
            r#"options.settings {"sound":"muted"}"#,
            "pin salt:digest",
            "pressed yes",
            "seat.1 Ada"
        ]
    );
    assert_eq!(store.preferences().unwrap(), all.into_iter().collect());
}

#[test]
fn a_familys_animals_differ_though_an_earlier_release_stored_none_and_outlast_a_rename() {
    let mut fixture = StoreFixture::with_players(&["Dad", "Ida", "Mum", "Leo", "Gran"]);
    let dad = fixture.player("Dad");
    let store = &mut fixture.store;
    let kinds = |store: &Store, dad| {
        let players = store.profiles().unwrap();
        let kind = |name| players.named(&Name::trusted(name)).unwrap().name.look().animal.kind();
        [dad, "Ida", "Mum", "Leo", "Gran"].map(kind)
    };
    let dealt = kinds(store, "Dad");
    assert_eq!(dealt.iter().collect::<std::collections::BTreeSet<_>>().len(), 5);
    store.connection.execute("DELETE FROM memos", []).unwrap();
    store.deal_looks().unwrap();
    store.edit_player(&dad, &PlayerEdit { name: Some(Name::trusted("Da")), ..labels("", "") }).unwrap();
    assert_eq!(kinds(store, "Da"), dealt);
}
