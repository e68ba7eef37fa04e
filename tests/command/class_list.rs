//! `players import`, `set`, `merge` and `list --long`, as a school uses them from year to year.

use std::fs;

use crate::support::Home;

fn import(home: &Home, rows: &str) -> String {
    let list = format!("Student ID,First Name,Last Name,Class\n{rows}");
    fs::write(home.0.path().join("class.csv"), list).unwrap();
    home.ok(&["players", "import", "class.csv", "--yes"])
}

fn last_year() -> Home {
    let home = Home::new();
    import(&home, "1001,Sam,Reed,7A\n1002,Ida,Moss,7A");
    home
}

fn table(home: &Home) -> Vec<String> {
    home.ok(&["players", "list", "--long"]).lines().map(String::from).collect()
}

#[test]
fn next_years_list_shows_and_counts_what_happens_to_each_row() {
    let home = last_year();
    home.play(&["Ida Moss"]);
    let said = import(&home, "2077,Sam,Reed,9C\n1001,Sam,Reed,8A\n1002,Ida,Moss-Hale,8A\n2078,Noor,Patel,9C");
    for line in [
        "  ! Sam Reed (9C, id 2077): left out\n",
        "  ~ Sam Reed (8A, id 1001): moved from 7A\n",
        "  ~ Ida Moss-Hale (8A, id 1002): renamed from Ida Moss (7A)\n",
        "  + Noor Patel (9C, id 2078): new\n",
        "Line 2 is left out, as the player of this name has the id 1001; if this is somebody else, add an",
        "Added 1 player. Moved 1 player to another group. Renamed 1 player. 1 row left out",
    ] {
        assert!(said.contains(line), "{said}");
    }
    assert_eq!(
        table(&home),
        [
            "Group  Id    Results  Player",
            "8A     1002        1  Ida Moss-Hale",
            "9C     2078        0  Noor Patel",
            "8A     1001        0  Sam Reed",
        ]
    );
}

#[test]
fn storing_groups_or_ids_with_no_pin_says_what_browsers_cannot_do() {
    let home = Home::new();
    assert!(!import(&home, ",Ada,King,").contains("PIN"));
    assert!(import(&home, "1,Ada,King,7A").contains("`mindcade pin set`"));
    home.ok(&["pin", "set", "2091"]);
    assert!(!import(&home, "1,Ada,King,8A").contains("PIN"));
}

#[test]
fn a_group_or_an_id_can_be_mended_but_no_id_is_given_twice() {
    let home = last_year();
    assert!(home.refused(&["players", "set", "Ida Moss", "--id", "1001"]).contains("belongs to Sam Reed"));
    home.ok(&["players", "set", "ida moss", "--id", "1003"]);
    home.ok(&["players", "set", "Sam Reed", "--group", ""]);
    assert_eq!(table(&home)[1..], ["7A     1003        0  Ida Moss", "       1001        0  Sam Reed"]);
    assert_eq!(home.run(&["players", "set", "Sam Reed"]).status.code(), Some(2));
}

#[test]
fn a_pupil_who_is_stored_twice_is_pointed_out_and_can_be_merged() {
    let home = last_year();
    home.play(&["Ida Moss", "Ida Hale"]);
    let database = rusqlite::Connection::open(home.data("mindcade.db")).unwrap();
    database.execute("UPDATE players SET school_id = '1002' WHERE name = 'Ida Hale'", []).unwrap();
    let note = "Ida Hale and Ida Moss have the same id, 1002.";
    let listed = home.run(&["players", "list"]);
    assert_eq!(listed.stdout, b"Ida Hale\nIda Moss\nSam Reed\n");
    assert!(String::from_utf8_lossy(&listed.stderr).contains(note));
    assert!(import(&home, "1001,Sam,Reed,7A").contains(note));

    assert!(home.refused(&["players", "merge", "Ida Moss", "Ida Hale"]).contains("--yes"));
    assert!(home.refused(&["players", "merge", "Ida Moss", "IDA MOSS"]).contains("choose two players"));
    home.ok(&["players", "merge", "Ida Moss", "Ida Hale", "--yes"]);
    assert_eq!(table(&home)[1..], ["7A     1002        2  Ida Hale", "7A     1001        0  Sam Reed"]);
    assert_eq!(home.run(&["players", "list"]).stderr, b"");
}
