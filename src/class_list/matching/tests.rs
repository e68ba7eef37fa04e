//! Players and rows are written as `name/group/id`, with `|` between them.

use super::Status::*;
use super::*;

fn rows(text: &str) -> Vec<ClassListRow> {
    let row = |text: &str| {
        let mut fields = text.split('/').map(String::from);
        let [name, group, school_id] = [(); 3].map(|()| fields.next().unwrap_or_default());
        ClassListRow { name, group, school_id }
    };
    text.split_terminator('|').map(row).collect()
}

fn pupils(text: &str) -> Vec<Pupil> {
    let pupil = |(id, ClassListRow { name, group, school_id })| Pupil {
        id,
        name: Name::trusted(&name),
        group,
        school_id,
    };
    (1..).zip(rows(text)).map(pupil).collect()
}

fn apply(pupils: &mut Vec<Pupil>, rows: &[ClassListRow]) {
    for change in match_rows(rows, pupils).into_iter().filter_map(|row| row.change) {
        let PupilChange { player, name, group, school_id } = change;
        match player {
            Some(id) => pupils[id as usize - 1] = Pupil { id, name, group, school_id },
            None => pupils.push(Pupil { id: pupils.len() as i64 + 1, name, group, school_id }),
        }
    }
}

/// `expected` has each row's status and a part of its reason, which is empty if it should have none.
#[track_caller]
fn check_import(stored: &str, list: &str, expected: &[(Status, &str)], after: &str) {
    let mut players = pupils(stored);
    let found = check(&rows(list), &players);
    assert_eq!(found.len(), expected.len());
    for (found, &(status, why)) in found.iter().zip(expected) {
        assert_eq!(found.status, status, "{list}: {found:?}");
        let words = found.why.clone().unwrap_or_default().in_english();
        assert!(words.contains(why) && found.why.is_none() == why.is_empty(), "{list}: {found:?}");
    }
    apply(&mut players, &rows(list));
    assert_eq!(format!("{players:?}"), format!("{:?}", pupils(after)));
}

#[track_caller]
fn check_unchanged(stored: &str, list: &str, expected: &[(Status, &str)]) {
    check_import(stored, list, expected, stored);
}

#[test]
fn a_known_pupil_is_moved_renamed_or_updated() {
    let ida = "Ida Moss/7A/1002";
    check_import(ida, "Ida Moss/8A/1002", &[(Moved, "")], "Ida Moss/8A/1002");
    check_import(ida, "Ida Moss/8A", &[(Moved, "")], "Ida Moss/8A/1002");
    check_import(ida, "Ida Moss-Hale/8A/1002", &[(Renamed, "")], "Ida Moss-Hale/8A/1002");
    check_import(ida, "Ida Hale//1002", &[(Renamed, "")], "Ida Hale/7A/1002");
    check_import("Ida Moss-Hale/7A/1002", ida, &[(Renamed, "")], ida);
    check_import("Ida Moss", ida, &[(Updated, "")], ida);
    check_import("Ida Moss/7A", ida, &[(Updated, "")], ida);
    assert_eq!(check(&rows("Ida Hale/8A/1002"), &pupils(ida))[0].was, rows(ida).pop());
}

#[test]
fn another_spelling_of_the_same_row_changes_nothing() {
    for list in [
        "Zoë Müller",
        "ZOE\u{308} MÜLLER/7a/0042",
        "Zoë Müller/ 7A /42",
        "Zoë Müller/7A/42.0",
        "Müller, Zoë/7A/42",
        "Zoe Muller/7A/42",
        "Zoë/7A/42",
        "Zo? Müller/7A/42",
    ] {
        check_unchanged("Zoë Müller/7A/0042", list, &[(Known, "")]);
    }
}

#[test]
fn a_list_that_lacks_part_of_each_name_renames_nobody() {
    let stored = "José de la Cruz//1|Ida Moss-Hale//2|Mary Jane Vale//3";
    check_unchanged(stored, "de la Cruz//1|Moss-Hale//2|Mary Jane//3", &[(Known, ""); 3]);
}

#[test]
fn a_namesake_never_touches_the_first_child() {
    let sam = "Sam Reed/7A/1001";
    check_unchanged(sam, "Sam Reed/9C/2077", &[(LeftOut, "has the id 1001")]);
    check_unchanged(sam, "Sam Reed/9C/2077|Sam Reed/7A/1001", &[(LeftOut, "has the id 1001"), (Known, "")]);
    check_unchanged(sam, "Sam Reed/9C|Sam Reed/7A/1001", &[(LeftOut, "add an initial"), (Known, "")]);
    check_unchanged("Sam Reed", "Sam Reed/9C/2077|Sam Reed/7A/1001", &[(LeftOut, "add an initial"); 2]);
    check_import("", "Sam Reed/7A/1001|Sam Reed/9C/2077", &[(New, ""), (LeftOut, "above too")], sam);
    check_import(sam, "Sam J Reed/9C/2077", &[(New, "")], "Sam Reed/7A/1001|Sam J Reed/9C/2077");
}

#[test]
fn a_rename_never_takes_a_name_that_is_in_use() {
    check_import(
        "Sam Reed/7A/1001|Sam J Reed/9C/2077",
        "Sam Reed/10C/2077|Sam Reed/8A/1001",
        &[(Moved, "stays Sam J Reed"), (Moved, "")],
        "Sam Reed/8A/1001|Sam J Reed/10C/2077",
    );
    check_import(
        "Ida Moss//1|Ida Vale//2",
        "Ida Hale//3|Ida Hale//1|Ida Hale//2|Ida Moss//4",
        &[(LeftOut, "add an initial"), (Renamed, ""), (Known, "stays Ida Vale"), (New, "")],
        "Ida Hale//1|Ida Vale//2|Ida Moss//4",
    );
}

#[test]
fn row_numbers_taken_for_ids_rename_nobody() {
    let refused = (LeftOut, "this id belongs to");
    check_unchanged("Ida Moss/7A/1", "Tom Vale/7B/1", &[refused]);
    check_unchanged("Fenna de Wit/7A/1", "Joris de Boer/7B/1", &[refused]);
    check_unchanged("Ida J Moss/7A/1", "Tom J Vale/7B/1", &[refused]);
    check_unchanged("Ida Moss/7A/1|Sam Reed/7A/2", "Tom Vale/7B/1|Sam Cole/7B/2", &[refused; 2]);
}

#[test]
fn an_id_that_is_there_twice_is_pointed_out() {
    let twice = "Ida Moss/7A/1002|Ida Hale/8A/1002";
    check_unchanged(twice, "Ida Hale/8A/1002", &[(Known, "Ida Moss and Ida Hale have the same id")]);
    check_unchanged(twice, "Ida Vale/8A/1002", &[(LeftOut, "merge them")]);
    let repeated = (LeftOut, "another row has the same id");
    check_unchanged("", "Ida Moss//7|Tom Vale//7", &[repeated; 2]);
    check_unchanged("Ida Moss//7", "Tom Moss//7|Ida Moss//7", &[repeated, (Known, "")]);
    check_import("", "Ida Moss/7A/7|Ida Moss/Art/7", &[(New, ""), (LeftOut, "above too")], "Ida Moss/7A/7");
}

#[test]
fn no_list_gives_two_players_one_name_or_id_or_changes_a_stored_id() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seen = BTreeSet::new();
    for _ in 0..300 {
        let mut players = Vec::new();
        for _ in 0..6 {
            let mut pick = |choices: &[&str]| choices[random.usize(..choices.len())].to_owned();
            let list = [(); 3].map(|()| ClassListRow {
                name: format!("{} {}", pick(&["Ida", "IDA", "Sam", "Tom"]), pick(&["Moss", "Reed", "Hale"])),
                group: pick(&["", "7A", "8A"]),
                school_id: pick(&["", "1", "01", "2", "3", "4"]),
            });
            seen.extend(check(&list, &players).iter().map(|found| format!("{:?}", found.status)));
            let before = players.clone();
            apply(&mut players, &list);
            let names: BTreeSet<_> = players.iter().map(|pupil| &pupil.name).collect();
            assert_eq!(names.len(), players.len(), "{before:?} {list:?}");
            assert!(by_school_id(&players).values().all(|holders| holders.len() == 1), "{before:?} {list:?}");
            for (old, new) in before.iter().zip(&players).filter(|(old, _)| !old.school_id.is_empty()) {
                assert_eq!(old.school_id, new.school_id);
            }
        }
    }
    assert_eq!(Vec::from_iter(seen), ["Known", "LeftOut", "Moved", "New", "Renamed", "Updated"]);
}
