mod exports;
mod workbooks;

use mindcade_core::records::Name;

use super::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/class_list/samples");

fn plan(bytes: impl AsRef<[u8]>) -> ClassListPlan {
    plan_with(bytes.as_ref(), &Choices::default())
}

fn plan_with(bytes: &[u8], choices: &Choices) -> ClassListPlan {
    read(bytes, choices).unwrap()
}

/// Reads a list for a console with no players. The program that runs these tests cannot be the child process.
fn read(bytes: &[u8], choices: &Choices) -> Result<ClassListPlan, Text> {
    let mut plan = ClassListPlan::parse(bytes, choices)?;
    entries::match_to_players(&mut plan.entries, &[]);
    Ok(plan)
}

/// The pupils who would be added, each as `name/group/id`.
fn records(plan: &ClassListPlan) -> String {
    let added = plan.entries.iter().filter(|entry| entry.status.is_added());
    added
        .map(|entry| format!("{}/{}/{}", entry.text, entry.group, entry.school_id))
        .collect::<Vec<_>>()
        .join("|")
}

fn joined(plan: &ClassListPlan) -> String {
    added(plan).collect::<Vec<_>>().join("|")
}

fn added(plan: &ClassListPlan) -> impl Iterator<Item = &str> {
    plan.entries.iter().filter(|entry| entry.status.is_added()).map(|entry| entry.text.as_str())
}

fn names(text: &str) -> String {
    joined(&plan(text))
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

fn refusal(bytes: &[u8], choices: &Choices) -> String {
    read(bytes, choices).and_then(|plan| plan.rows()).unwrap_err().to_string()
}

#[test]
fn each_schools_export_gives_its_pupils() {
    for (file, expected) in [
        ("canvas.csv", "Ida Moss|Tom Vale"),
        ("classroom.csv", "Ida Moss|Tom Vale"),
        ("teams.csv", "Ida Moss|Tom Vale"),
        ("dutch.csv", "Fenna de Wit|Joris Smit|Lotte Smit"),
        ("japanese-excel.csv", "森川 葵|石原 蓮|北野 結衣"),
        ("legal-names.csv", "Ida Moss|Tom Vale|Tom Reed"),
        ("polish-excel.csv", "Łucja Leśna|Paweł Brzózka|Michał Dąb"),
        ("russian.csv", "Вера Лесная|Глеб Озеров|Лев Речкин"),
        ("spanish.csv", "Inés Roble Sanz|Hugo Prado Gil|Hugo Lago Rey"),
        ("sum-yi.csv", "Sum Yi Chan|Ana Gil|Tom Guest"),
        ("workbook.xlsx", "Ida Moss|Zoë Müller"),
        ("two-classes.ods", "Ida Moss|Zoë Müller"),
        ("two-classes.xlsx", "Ida Moss|Zoë Müller"),
    ] {
        let plan = plan(sample(file));
        assert_eq!(joined(&plan), expected, "{file}");
        assert_eq!(plan.count(Status::Doubtful), 0, "{file}");
    }
    let marks = plan(sample("mark-sheet.csv"));
    assert_eq!([Status::New, Status::LeftOut].map(|status| marks.count(status)), [29, 1]);
}

#[test]
fn lists_of_the_same_kinds_read_too() {
    for (text, expected) in [
        ("姓,名,ふりがな\n森川,葵,もりかわ\n石原,蓮,いしはら", "森川 葵|石原 蓮"),
        ("学号,姓名,性别\n1,王芳,女\n2,李明,男", "王芳|李明"),
        ("번호,이름\n1,김민준\n2,이서연", "김민준|이서연"),
        ("№;ФИО;Класс\n1;Лесная Вера;7А\n2;Озеров Глеб;7А", "Лесная Вера|Озеров Глеб"),
        ("Прізвище;Ім'я\nЛісова;Віра\nОзеров;Гліб", "Віра Лісова|Гліб Озеров"),
        ("Lp.;Nazwisko i imię\n1;Leśna Łucja\n2;Dąb Michał", "Leśna Łucja|Dąb Michał"),
        ("Nom de l'élève;Prénom;Né le\nRoux;Léa;1/2/14\nBlanc;Noé;3/4/14", "Léa Roux|Noé Blanc"),
        ("Apellido 1;Apellido 2;Nombre\nRoble;Sanz;Inés\nLago;Rey;Hugo", "Inés Roble Sanz|Hugo Lago Rey"),
        ("Alumno/a;Curso\nRoble Sanz, Inés;1A\nLago Rey, Hugo;1A", "Inés Roble Sanz|Hugo Lago Rey"),
        ("Parent first name,Parent surname,Student_First_Name,StudentLastName\nAl,Ray,Ida,Moss", "Ida Moss"),
        ("Preferred name,Legal forename,Legal surname\n,Ida,Moss\nTom,Thomas,Vale", "Ida Moss|Thomas Vale"),
        ("Full name,First name\nIda Moss,Ida\nTom Vale,Tom", "Ida Moss|Tom Vale"),
        ("Student,Student name\nS11,Ida Moss\nS12,Tom Vale", "Ida Moss|Tom Vale"),
        ("Eiginnafn;Kenninafn;Aldur\nSól;Arnardóttir;9\nAri;Jónsson;9", "Sól Arnardóttir|Ari Jónsson"),
        (
            "Nachname,Vorname,E-Mail\nAbgabe,,\nHöchstwert,,\nMoos,Ida,i@example.org\nTal,Tom,t@example.org",
            "Ida Moos|Tom Tal",
        ),
        ("Student,ID\nMaks. poeng,\n\"Moss, Ida\",1\n\"Vale, Tom\",2", "Ida Moss|Tom Vale"),
        ("Name\tRole\nMs Oak\tOrganizer\nIda Moss (Guest)\tAttendee", "Ida Moss"),
        (
            "Class 5A,\nSurname,Forename\nMoss,Ida\n\nClass 5B,\nForename,Surname\nTom,Vale\nPage 1 of 1,",
            "Ida Moss|Tom Vale",
        ),
        ("Name\nMax\nPage Turner\nCount Basie\nTotal: 3 pupils", "Max|Page Turner|Count Basie"),
        ("Name,1,2\nIda Moss,,\nTom Vale,,", "Ida Moss|Tom Vale"),
        ("Julia,Child\nAda,King", "Julia Child|Ada King"),
    ] {
        assert_eq!(names(text), expected, "{text}");
    }
}

#[test]
fn a_legacy_encoding_is_guessed_and_named_and_can_be_overridden() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1250, "Jméno\nJiří Šťastný\nAnežka Dvořáková"),
        (encoding_rs::WINDOWS_1251, "Имя\nВера Лесная\nГлеб Озеров"),
        (encoding_rs::WINDOWS_1252, "Name\nZoë Müller\nJosé García"),
        (encoding_rs::GBK, "姓名\n王芳\n李明\n张伟\n刘洋"),
    ] {
        let plan = plan(encoding.encode(text).0);
        assert_eq!(joined(&plan), names(text));
        assert!(plan.notes()[0].contains(encoding.name()));
    }
    let choices = Choices { encoding: Some("latin1".into()), ..Choices::default() };
    assert!(
        joined(&ClassListPlan::read(&sample("polish-excel.csv"), &choices, &[]).unwrap()).contains("£ucja")
    );
    assert!(!plan("Zoë").notes().concat().contains("--encoding"));
}

#[test]
fn the_heading_row_the_columns_and_the_sheet_can_be_chosen() {
    let read = |bytes: &[u8], choices| joined(&plan_with(bytes, &choices));
    assert_eq!(read(b"King,x,Ada", Choices { columns: vec![3, 1], ..Choices::default() }), "Ada King");
    assert_eq!(read(b"Ours\n\nKids\nAda", Choices { heading: Some(3), ..Choices::default() }), "Ada");
    assert_eq!(read(b"Child\nAda", Choices { heading: Some(0), ..Choices::default() }), "Child|Ada");
    for file in ["two-classes.ods", "two-classes.xlsx"] {
        assert_eq!(
            read(&sample(file), Choices { sheet: Some("5B".into()), ..Choices::default() }),
            "Tom Vale"
        );
    }
}

#[test]
fn one_class_reads_alike_in_every_layout() {
    for text in [
        "Ada King\nZoë Müller\nBen Li",
        "Name\nAda King\n\n\nZoë Müller\n Ben  Li \n\n",
        "Ada King\n\nZoë Müller\n\nBen Li\n",
        "# Source: office\n```\n#,Name\n1,Ada King\n2,Zoë Müller\n3,Ben Li\n```",
        "Class 5B\nAda King\nZoë Müller\nBen Li",
        "Spring 2027\n\nAda King\nZoë Müller\nBen Li",
        "Mrs Oak's lot\nName\nAda King\nZoë Müller\nBen Li",
        "Ada King,,\n,,\nZoë Müller,,\nBen Li,,",
        "Pupils;;\n;;\nNr;Name;Klasse\n1;Ada King;5b\n2;Zoë Müller;5b\n3;Ben Li;5b\nGesamt;3;",
        "sep=;\nName;Vorname\nKing;Ada\nMüller;Zoë\nLi;Ben",
        "Email\tLast name\tFirst name\na@example.org\tKing\tAda\nz@example.org\tMüller\tZoë\nb@example.org\tLi\tBen",
        "\"Student ID\",\"Student's name\"\n\"7\",\"Ada King\"\n\"8\",\"Zoë\nMüller\"\n\"9\",\"Ben Li\"",
        "Year 5, Oak,,\n1,Ada,King,F\n2,Zoë,Müller,F\n3,Ben,Li,M",
        "5B,Ada King,Oak\n5B,Zoë Müller,Elm\n5B,Ben Li,Ash",
        "Name,Age\nAda King,9\nName,Age\nZoë Müller,9\n,10\nBen Li,8\nAda KING,9",
    ] {
        assert_eq!(names(text), "Ada King|Zoë Müller|Ben Li", "{text}");
    }
}

#[test]
fn odd_names_are_kept_as_they_are() {
    for (text, expected) in [
        ("Ada", "Ada"),
        ("Ada\n\nBen\nCy", "Ada|Ben|Cy"),
        ("Name\nKing, Ada\nLi, Ben", "King, Ada|Li, Ben"),
        ("\"King, Ada\"\n\"Li, Ben\"", "King, Ada|Li, Ben"),
        ("Name;Age\nKing, Ada;9\nBen Li;8", "King, Ada|Ben Li"),
        ("King, Ada;9\nLi, Ben;8", "King, Ada|Li, Ben"),
        ("Ada\nBen Li, Jr.\nCy", "Ada|Ben Li, Jr.|Cy"),
        ("Player 1\nPlayer 2", "Player 1|Player 2"),
        ("player\n'=1+1\n<b>x</b>\nさくら", "=1+1|<b>x</b>|さくら"),
        ("First,Last\nJulia,Child\nJames,Last", "Julia Child|James Last"),
        ("Ada,King\nJulia,Child\nBen,Li", "Ada King|Julia Child|Ben Li"),
    ] {
        assert_eq!(names(text), expected, "{text}");
    }
}

#[test]
fn whatever_is_doubtful_or_left_out_is_said_and_blocks_nobody() {
    let text = format!("Class 5B\n\nName\nAda\n\nBen\nada\nGuest\n?ucja\n{}\nben", "x".repeat(49));
    let ben = Pupil { id: 1, name: Name::trusted("BEN"), group: String::new(), school_id: String::new() };
    let plan = ClassListPlan::read(text.as_bytes(), &Choices::default(), &[ben]).unwrap();
    assert_eq!(joined(&plan), "Ada|?ucja");
    let notes = plan.notes();
    let expected = [
        "Line 1 is left out, as it is a title: Class 5B",
        "Line 7 is left out, as line 4 has the same name",
        "Line 8 is left out, as the name Guest",
        "Line 9 is doubtful, as letters seem to be lost: ?ucja",
        "Line 10 is left out, as a name holds at most 48 characters",
        "Line 11 is left out, as line 6 has the same name",
        "No groups were found. --group-column chooses",
        "No school ids were found. --id-column chooses",
    ];
    assert_eq!(notes.len(), expected.len(), "{notes:?}");
    for (note, start) in notes.iter().zip(expected) {
        assert!(note.starts_with(start), "{note}");
    }
}

#[test]
fn a_list_that_cannot_serve_says_why() {
    for (bytes, why) in [
        (&b""[..], "there are no names"),
        (b"Name\n", "there are no names"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0", "an .xls workbook"),
        (b"<html><table><tr><td>Ada", "save it as CSV"),
        (b",9\n,10", "no column looks like names"),
        (b"1,2\n3,4", "no column looks like names"),
        (&b"Ada\n".repeat(5001), "over 5000 rows"),
        (&b"Ada,".repeat(5001), "one player on each row"),
    ] {
        let error = refusal(bytes, &Choices::default());
        assert!(error.contains(why), "{error}");
    }
    assert!(
        refusal(b"Ada", &Choices { encoding: Some("x".into()), ..Choices::default() })
            .contains("no encoding")
    );
    assert!(refusal(b"Ada", &Choices { heading: Some(9), ..Choices::default() }).contains("line 9 is empty"));
}

#[test]
fn no_damage_to_a_sample_panics() {
    let mut random = fastrand::Rng::with_seed(1);
    for file in std::fs::read_dir(SAMPLES).unwrap() {
        let whole = std::fs::read(file.unwrap().path()).unwrap();
        for _ in 0..20 {
            let mut bytes = whole.clone();
            for _ in 0..3 {
                let place = random.usize(..bytes.len());
                bytes[place] = random.choice(*b",;\t\n\"\xff 1").unwrap();
            }
            let Ok(plan) = read(&bytes, &Choices::default()) else { continue };
            for name in added(&plan) {
                assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
            }
        }
    }
}

#[test]
fn a_group_and_a_schools_id_are_taken_from_their_own_columns() {
    for (list, group, school_id) in [
        (
            "Admission Number,Legal Surname,Legal Forename,Year Group,Class\nR001,Moss,Ida,R,Oak",
            "Oak",
            "R001",
        ),
        ("Student,ID,SIS User ID,Section\nIda Moss,7,S-19,Maths 7A", "Maths 7A", "S-19"),
        ("Name;Class teacher;Tutor group;Email\nIda Moss;Mr Vale;7B;ida@school.example", "7B", ""),
        ("Фамилия;Имя;Класс\nЛесная;Вера;7А", "7А", ""),
        ("Student ID,Name,Class\nN/A,Ida Moss,7A", "7A", ""),
        ("DNI;Nombre;Apellido\n1A;Inés;Roble", "given", ""),
    ] {
        let choices = Choices { group: Some("given".into()), ..Choices::default() };
        let (new, _) = ClassListPlan::read(list.as_bytes(), &choices, &[]).unwrap().rows().unwrap();
        assert_eq!((&*new[0].group, &*new[0].school_id), (group, school_id), "{list}");
    }
}
