//! The games for groups and for training, from `sim` to exports, backups and the calendar.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{Home, Process, shows};

fn play_until(sim: &mut Process, start: &str, moves: &[&str], phase: &str) -> Value {
    assert_eq!(sim.ask(start)["error"], Value::Null);
    for line in ["tap a"].iter().chain(moves.iter().cycle().take(20_000)) {
        sim.ask(line);
        let answer = sim.ask("wait 700");
        if answer["game"]["phase"] == phase {
            return answer;
        }
    }
    panic!("{start} never ended");
}

fn export(home: &Home, arguments: &[&str]) -> Vec<BTreeMap<String, String>> {
    let csv = home.ok(&[&["export"], arguments].concat());
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn every_new_game_is_exported_replayed_and_backed_up() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    let anything = ["tap a", "tap red", "choose 1", "choose 7"];
    for (start, moves, phase) in [
        ("simon mode=add player=Ada player2=Ben player3=Cy player4=Di", &anything[..], "won"),
        ("simon mode=knockout player=Ada player3=Cy", &anything, "won"),
        ("nback mode=dual level=2 player=Ada", &["tap b", "#", "#", "#", "#", "#", "tap a"], "over"),
        ("span direction=backward player=Ada", &anything, "over"),
        ("party player=Ada player2=Ben", &anything, "over"),
        ("today player=Ben", &anything, "over"),
    ] {
        play_until(&mut sim, &format!("start {start}"), moves, phase);
        let replayed = home.run(&["replay"]);
        assert_eq!(String::from_utf8_lossy(&replayed.stderr), "", "{start}");
    }
    for (start, complaint) in [
        ("start simon mode=add player=Ada player3=ada", "name another player3"),
        ("start nback player=Ada player3=Cy", "for two players"),
        ("start party players=2 player4=Di", "leave out player4="),
        ("start nback mode=dual level=13", "level cannot be"),
    ] {
        assert!(sim.ask(start)["error"].as_str().unwrap().contains(complaint), "{start}");
    }
    assert!(sim.finish());

    let results = export(&home, &[]);
    let players = |mode: &str| {
        results.iter().filter(|row| row["mode"] == mode).map(|row| &*row["player"]).collect::<Vec<_>>()
    };
    assert_eq!(players("add"), ["Ada", "Ben", "Cy", "Di"]);
    assert_eq!(players("knockout"), ["Ada", "Cy"]);
    let first = |mode: &str| results.iter().find(|row| row["mode"] == mode).unwrap();
    assert_eq!(first("add")["memory_span"], "", "a group's length is nobody's span");
    for (mode, column) in
        [("dual", "place_d_prime"), ("dual", "letter_reaction_ms"), ("backward", "total_score")]
    {
        assert!(first(mode)[column].parse::<f64>().is_ok(), "{column}");
    }
    let trials = export(&home, &["--trials"]);
    for (mode, column) in [
        ("add", "sequence"),
        ("dual", "letter"),
        ("dual", "letter_pressed"),
        ("backward", "response_ms"),
        ("short", "points"),
        ("G1111", "sequence"),
    ] {
        assert_ne!(trials.iter().find(|row| row["mode"] == mode).unwrap()[column], "", "{mode} {column}");
    }
    assert_eq!(trials.iter().filter(|row| row["mode"] == "dual").count(), 24);

    home.ok(&["backup", "all.mindcade"]);
    let other = Home::new();
    other.ok(&["restore", "--yes", home.0.path().join("all.mindcade").to_str().unwrap()]);
    assert_eq!(export(&other, &["--trials"]), trials);
}

#[test]
fn no_column_of_a_release_has_moved() {
    let home = Home::new();
    let results = "id,play,player,game,mode,score,won,duration_ms,source,wireless,finished_at,clock_set,memory_span,level,\
                   d_prime,reaction_ms,attention_share,group,school_id,date_source,place_d_prime,letter_d_prime,\
                   place_reaction_ms,letter_reaction_ms,total_score,above_baseline,";
    let trials = "id,player,game,mode,finished_at,trial,colour,target,pressed,reaction_ms,excused,attention_percent,\
                  group,school_id,date_source,length,sequence,shown_ms,response,response_ms,correct,place,letter,\
                  letter_target,letter_pressed,letter_reaction_ms,practice,part,goal,part_score,points,\
                  rewarded_percent,artefact_percent,";
    assert!(home.ok(&["export"]).starts_with(results));
    assert!(home.ok(&["export", "--trials"]).starts_with(trials));
}

#[test]
fn the_calendar_counts_days_in_the_consoles_time_zone() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    for level in [2, 3, 4] {
        play_until(
            &mut sim,
            &format!("start nback mode=solo pace=fast level={level} player=Ada"),
            &["#"],
            "over",
        );
    }
    assert!(sim.finish());
    // Half an hour before midnight in UTC three days ago, and half an hour and an hour after it. The
    // boot's date stands in for a clock that is not set.
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    database
        .execute_batch(
            "UPDATE results SET clock_set = 1, boot = NULL,
                 finished_at = unixepoch('now', 'start of day', '-2 days') + iif(id = 1, -1800, 1800 * (id - 1))",
        )
        .unwrap();
    let boot = std::fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap();
    let uptime = rustix::time::clock_gettime(rustix::time::ClockId::Boottime).tv_sec;
    let date = "json_object('boot', ?, 'unix_seconds', unixepoch() - ?, 'source', 'teacher')";
    database
        .execute(&format!("REPLACE INTO preferences VALUES ('boot-date', {date})"), (boot.trim(), uptime))
        .unwrap();
    database.execute("REPLACE INTO preferences VALUES ('seat.1', 'Ada')", []).unwrap();

    for (zone, level) in [("UTC0", "Solo level: 3.5"), ("EAST-3", "Solo level: 3.0")] {
        let mut command = home.command(&["sim"]);
        command.env("TZ", zone);
        let mut sim = Process::spawn(command);
        sim.ask("wait 2000");
        sim.choose("Today");
        let calendar = sim.choose("Calendar");
        assert!(shows(&calendar, level), "{calendar}");
        assert!(zone != "UTC0" || shows(&calendar, "Streak: 2"), "{calendar}");
    }
}

#[test]
fn a_player_who_is_deleted_or_renamed_leaves_no_name_in_any_seat() {
    let home = Home::new();
    home.ok(&["players", "add", "Cy", "Di"]);
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    database.execute("INSERT INTO preferences VALUES ('seat.3', 'Cy'), ('seat.4', 'Di')", []).unwrap();
    home.ok(&["players", "rename", "Cy", "Cyd"]);
    home.ok(&["players", "remove", "Di", "--yes"]);
    let seats = "SELECT group_concat(value) FROM preferences WHERE key LIKE 'seat.%'";
    assert_eq!(database.query_row(seats, [], |row| row.get::<_, String>(0)).unwrap(), "Cyd");
}
