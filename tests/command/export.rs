//! What goes in and out as files: class lists, exports, replays and the support file.

use std::fs;

use serde_json::Value;

use crate::support::Home;

fn rows(csv: &str) -> Vec<std::collections::BTreeMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_class_list_is_shown_first_and_what_is_left_out_is_counted() {
    let home = Home::new();
    let save = |bytes: &[u8]| fs::write(home.0.path().join("class.csv"), bytes).unwrap();
    save(b"Klasse 5b;\r\n;\r\nName;Vorname\r\nM\xfcller;Zo\xeb\r\nO\x92Neil;Ada\r\n");
    let asked = home.run(&["players", "import", "class.csv"]);
    assert!(!asked.status.success());
    assert!(String::from_utf8_lossy(&asked.stdout).contains("+ Zoë Müller"));
    assert_eq!(home.ok(&["players", "list", "--json"]), "[]\n");
    home.ok(&["players", "import", "class.csv", "--yes"]);

    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    save(&utf16("\u{feff}Cy\t9\nZOE\u{308} MÜLLER\t9\nGuest\t8"));
    let said = home.ok(&["players", "import", "class.csv", "--yes"]);
    assert!(said.contains("Line 3 is left out"), "{said}");
    assert!(
        said.ends_with("Added 1 player. 1 row already here. 1 row left out that may be a pupil's.\n"),
        "{said}"
    );
    assert_eq!(home.ok(&["players", "list"]), "Ada O’Neil\nCy\nZoë Müller\n");

    save(b"\xa3ucja");
    let said = home.ok(&["players", "import", "class.csv", "--encoding", "windows-1250", "--yes"]);
    assert!(said.starts_with("  + Łucja: new\nIt is read as windows-1250."), "{said}");
}

#[test]
fn exports_keep_text_as_text_and_numbers_as_numbers() {
    let home = Home::new();
    assert_eq!(home.ok(&["export", "--json"]), "[]\n");
    let mut sim = home.spawn(&["sim"]);
    for player in ["=1+1", "a;@b", "Li, Ben"] {
        sim.lose_a_game(player);
    }
    sim.ask("start nback mode=solo player=Ada");
    sim.ask("tap a");
    while sim.ask("wait 700")["game"]["phase"] != "over" {
        sim.ask("tap a");
    }
    sim.ask("start nback player=Ada player2=Cy");
    for button in "a a b a b".split(' ') {
        sim.ask(&format!("tap {button}"));
    }
    while sim.ask("wait 700")["game"]["phase"] != "over" {
        sim.ask("tap a");
    }
    assert!(sim.finish());

    let results = rows(&home.ok(&["export"]));
    let scores = home.scores();
    let column = |name: &str| results.iter().map(|row| &*row[name]).collect::<Vec<_>>();
    assert_eq!(column("player"), ["'=1+1", "a;'@b", "Li, Ben", "Ada", "Ada", "Cy"]);
    assert_eq!(&column("memory_span")[2..4], &["0.0", ""][..]);
    assert_eq!(&column("level")[2..4], &["", "1.0"][..]);
    assert!(column("score")[4..].contains(&"-4"));
    assert!(column("play")[4] == column("play")[5]);

    let trials = rows(&home.ok(&["export", "--trials", "--player", "ada", "--game", "nback"]));
    let solo: Vec<_> = trials.iter().filter(|row| row["mode"] == "solo").collect();
    let hits = solo.iter().filter(|row| row["target"] == "true" && row["pressed"] == "true").count();
    assert_eq!(solo.len(), 21);
    assert_eq!(Value::from(hits), scores[3]["measures"]["hits"].clone());

    home.ok(&["export", "all.json"]);
    home.ok(&["export", "all.csv"]);
    let read = |file| fs::read_to_string(home.0.path().join(file)).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&read("all.json")).unwrap()[0]["player"], "=1+1");
    assert!(read("all.csv").starts_with("\u{feff}id,"));
    assert!(home.refused(&["export", "--player", "Nobody"]).contains("no player"));
    assert!(home.refused(&["export", "--firestore"]).contains("Firestore is off"));
}

#[test]
fn a_measure_is_not_taken_for_another_games_option_of_the_same_name() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    for line in ["start quick game=sums mode=short player=Ada", "tap a", "wait 30000"] {
        sim.ask(line);
    }
    assert!(sim.finish());
    let row = &rows(&home.ok(&["export"]))[0];
    assert_eq!([&row["cartridge_level"], &row["chosen_level"]], ["1", ""]);
}

#[test]
fn an_export_says_how_hard_each_round_was_and_when_each_trial_came() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    for options in ["pace=fast", "pace=slow level=2"] {
        for line in [&format!("start nback mode=solo player=Ada {options}"), "tap a", "wait 90000"] {
            sim.ask(line);
        }
    }
    assert!(sim.finish());
    let cells = |arguments: &[&str], row: usize, columns: &str| {
        let row = &rows(&home.ok(arguments))[row];
        columns.split(' ').map(|column| &*row[column]).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(cells(&["export"], 0, "mode pace chosen_level"), "solo fast own");
    assert_eq!(cells(&["export"], 1, "mode pace chosen_level"), "solo slow 2");
    assert_eq!(cells(&["export", "--trials"], 1, "pace n onset_ms"), "fast 1 4000.0");
    assert_eq!(cells(&["export", "--trials"], 22, "pace n onset_ms"), "slow 2 5600.0");
    assert_eq!(home.scores()[1]["pace"], "slow");

    let mut sim = home.spawn(&["sim"]);
    for line in ["start simon mode=classic target=14 player=Ada", "tap a", "wait 9000"] {
        sim.ask(line);
    }
    assert!(sim.finish());
    assert_eq!(cells(&["export", "--trials", "--game", "simon"], 0, "chosen_target onset_ms"), "14 800");
}

#[test]
fn each_turn_of_a_party_has_a_replay_that_ends_with_its_score() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    sim.ask("start party player=Ada player2=Ben");
    let mut lines = ["tap a", "tap green", "choose 1", "tap a", "tap red"].into_iter().cycle();
    while sim.ask("wait 700")["game"]["phase"] != "over" {
        sim.ask(lines.next().unwrap());
    }
    assert!(sim.finish());
    let turns = rows(&home.ok(&["export", "--trials", "--player", "Ada"]));
    assert_eq!(turns.iter().map(|turn| &*turn["part_number"]).collect::<Vec<_>>(), ["1", "3", "5"]);
    assert_eq!(turns[1]["n"], "1");
    let elsewhere = Home::new();
    for turn in &turns[..2] {
        let mut again = elsewhere.spawn(&["sim"]);
        let script = home.ok(&["replay", &turn["id"], "--part", &turn["part_number"]]);
        let ending = script.lines().map(|line| again.ask(line)).last().unwrap()["game"].take();
        assert_eq!(ending["name"], *turn["part"]);
        assert_eq!(ending["score"].to_string(), turn["part_score"]);
    }
    assert!(home.refused(&["replay", "--part", "6"]).contains("no part 6"));
}

#[test]
fn a_replay_that_no_longer_ends_with_its_result_says_so() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    sim.lose_a_game("Ada");
    assert!(sim.finish());
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    for (change, difference) in [
        ("UPDATE results SET score = 7", "score 0, not 7"),
        ("UPDATE replays SET script = 'start simon'", "not over at its end"),
        ("UPDATE replays SET script = 'start brainstation mode=gone'", "cannot be played"),
    ] {
        database.execute(change, []).unwrap();
        let replayed = home.run(&["replay"]);
        assert!(replayed.status.success());
        assert!(String::from_utf8_lossy(&replayed.stderr).contains(difference), "{replayed:?}");
        assert!(replayed.stdout.starts_with(b"# Warning: this replay no longer ends"));
    }
}

#[test]
fn a_name_that_was_stored_with_invisible_characters_can_still_be_named() {
    let home = Home::new();
    home.ok(&["players", "add", "Ada"]);
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    for name in ["ada\u{2060}", "\u{3164}", "ben\u{ad}"] {
        database.execute("INSERT INTO players (name, key) VALUES (?1, ?1)", [name]).unwrap();
    }
    assert!(home.refused(&["players", "add", "Ben"]).contains("already"));
    home.ok(&["players", "rename", "ada\u{2060}", "Cy"]);
    home.ok(&["players", "remove", "\u{3164}", "Ben", "--yes"]);
    assert_eq!(home.ok(&["players", "list"]), "Ada\nCy\n");
}

#[test]
fn a_replay_runs_on_a_console_that_has_never_seen_its_player() {
    let home = Home::new();
    assert!(home.refused(&["replay"]).contains("no such replay"));
    let mut sim = home.spawn(&["sim", "--seed", "5"]);
    sim.ask("start mindzone player=Ada");
    sim.ask("mind attention");
    sim.ask("down left");
    let ending = loop {
        sim.ask("tap a");
        match sim.ask("wait 410")["game"].take() {
            game if game["phase"] == "over" => break game,
            _ => {}
        }
    };
    assert!(sim.finish());
    assert!(ending["kills"].as_i64() > Some(0));
    let elsewhere = Home::new();
    let mut again = elsewhere.spawn(&["sim"]);
    assert_eq!(home.ok(&["replay"]).lines().map(|line| again.ask(line)).last().unwrap()["game"], ending);
    assert_eq!(String::from_utf8_lossy(&home.run(&["replay"]).stderr), "");
}

#[test]
fn the_support_file_has_facts_but_no_names_or_secrets() {
    let home = Home::new();
    home.configure("[panel]\nrequire_code = true\nhosts = ['quixote.example']\n[buttons]\nred = 16\n[headset]\nreplay = 'quixote.csv'");
    home.spawn(&["sim"]).lose_a_game("Zoë Quixote");
    home.ok(&["cartridge", "new", "quixote.cart"]);
    home.ok(&["cartridge", "install", "quixote.cart"]);
    let (_daemon, _) = home.daemon();
    let report = || {
        home.ok(&["status", "--report"]);
        let text = fs::read_to_string(home.0.path().join("mindcade-report.json")).unwrap();
        let code = fs::read_to_string(home.data("panel-code")).unwrap();
        for private in ["quixote", "data folder", code.trim()] {
            assert!(!text.to_lowercase().contains(private), "{private} is in {text}");
        }
        serde_json::from_str::<Value>(&text).unwrap()
    };
    let facts = report();
    assert_eq!(
        [
            &facts["data"]["results"]["memory-blink"],
            &facts["data"]["own_cartridges"],
            &facts["config"]["buttons"]["red"]
        ],
        [1, 1, 16]
    );
    assert_eq!(facts["daemon"]["version"], facts["version"]);
    home.configure("\npassword = quixote");
    assert_eq!(report()["config"], "a mistake on line 2");
}
