use super::*;

fn names(text: &str) -> String {
    plan(text, &[], &[]).unwrap().new.iter().map(Name::as_str).collect::<Vec<_>>().join("|")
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
fn whatever_is_left_out_is_said() {
    let plan = plan("Class 5B\n\nName\nAda\n\nBen\nada", &[], &[(1, "BEN".into())]).unwrap();
    assert_eq!(
        plan.notes,
        [
            "Line 1 is left out, as a title: Class 5B",
            "Ben is a player already.",
            "Line 7 has ada again. If they are two people, tell them apart."
        ]
    );
}

#[test]
fn a_list_that_cannot_serve_says_why() {
    for (text, why) in [
        ("", "there are no names"),
        ("Name\n", "there are no names"),
        ("PK\x03\x04", "save it as CSV"),
        ("Ada\n\nguest", "line 3: the name Guest"),
        (",9\n,10", "no column looks like names"),
        ("1,2\n3,4", "no column looks like names"),
        (&"Ada\n".repeat(5001), "over 5000 rows"),
    ] {
        let error = plan(text, &[], &[]).err().unwrap().to_string();
        assert!(error.contains(why), "{error}");
    }
    assert_eq!(plan("King,x,Ada", &[3, 1], &[]).unwrap().new[0].as_str(), "Ada King");
}
