//! Lists with the headings that schools' systems and teachers give them. The pupils are invented.

use super::*;

/// Checks each list's pupils, who are written as `name/group/id` with `|` between them.
#[track_caller]
fn check_lists(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|&(list, expected)| (list, expected, records(&plan(list))));
    let wrong: Vec<_> = wrong.filter(|(_, expected, found)| found != expected).collect();
    assert!(wrong.is_empty(), "each is a list, what was expected and what was found: {wrong:#?}");
}

#[test]
fn german_systems() {
    check_lists(&[
        (
            "name\tlongName\tforeName\tklasse.name\tid\texternKey\nKrausTim\tKraus\tTim\t7a\t4102\t900102",
            "Tim Kraus/7a/4102",
        ),
        (
            "Kurzname;Langname;Vorname;Klasse;Schlüssel (extern)\nKrausTim;Kraus;Tim;7a;901",
            "Tim Kraus/7a/901",
        ),
        (
            "Interne ID-Nummer;Nachname;Vorname;Jahrgang;Klasse\n4101;Berger;Lena;07;07a",
            "Lena Berger/07a/4101",
        ),
        (
            "lokales Differenzierungsmerkmal;Familienname;Rufname;Klasse;Klassenleitung\n8a9-41;Berger;Lena;5b;Eich",
            "Lena Berger/5b/8a9-41",
        ),
        (
            "Account;Vorname;Nachname;Benutzertyp;Import-ID;Klasse/Information;Gruppen\n\
             lena.berger;Lena;Berger;Schüler;77;7a;Chor, Klasse 7a\nuta.eich;Uta;Eich;Lehrer;9;;Lehrer",
            "Lena Berger/7a/77",
        ),
        (
            "Lfd. Nr.;Name;Vorname;Jgst.;Klasse\n1;Berger;Lena;5;a\n2;Kraus;Tim;6;a",
            "Lena Berger/5 a/|Tim Kraus/6 a/",
        ),
        ("Name der Mutter;Name, Vorname;Schüler-Nr.;Kl.\nEich;Berger, Lena;4101;5b", "Lena Berger/5b/4101"),
        ("Schüler*in;Klassenstufe;Klasse\nLena Berger;7;7\nTim Kraus;8;8", "Lena Berger/7/|Tim Kraus/8/"),
    ]);
}

#[test]
fn french_systems() {
    check_lists(&[
        (
            "Élèves;Né(e) le;Classe de rattachement;Tuteur\nROCHE Maëlle;03/09/2012;5A;M. Pic",
            "ROCHE Maëlle/5A/",
        ),
        ("Élèves;Sexe;;Classe de rattachement;Groupes\nROCHE Maëlle;F;;;5A_ESP, 5A_LATIN", "ROCHE Maëlle//"),
        (
            "Nom élève;Nom d'usage élève;Prénom élève;INE;Niveau;Libellé classe;Identifiant classe\n\
             ROCHE;;Maëlle;1234567AB;CM2;CM1-CM2;88",
            "Maëlle ROCHE/CM1-CM2/1234567AB",
        ),
        (
            "Nom de famille;Prénom 1;Prénom 2;Id National;Division;Nom responsable\nROCHE;Maëlle;Anne;12AB;6E2;PIC",
            "Maëlle ROCHE/6E2/12AB",
        ),
        ("N°;Nom;Prénom;Identifiant;Niveau;Classe\n1;Roche;Maëlle;m.roche;6ème;E", "Maëlle Roche/6ème E/"),
        (
            "Nom Prénom;N° élève;Classe précédente;Classe actuelle\nRoche Maëlle;501;6A;5A",
            "Roche Maëlle/5A/501",
        ),
        (
            "Prénom,Nom,Numéro d’identification,Adresse de courriel\nMaëlle,Roche,501,m@example.org",
            "Maëlle Roche//501",
        ),
    ]);
}

#[test]
fn spanish_systems() {
    check_lists(&[
        (
            "Alumno/a,Nº Id. Escolar,Curso,Unidad,Primer apellido,Segundo apellido,Nombre,Nombre Primer tutor\n\
             \"Soler Vega, Nuria\",7000101,1º de E.S.O.,1º ESO A,Soler,Vega,Nuria,Andrés",
            "Nuria Soler Vega/1º ESO A/7000101",
        ),
        (
            "NIA;APELLIDO1;APELLIDO2;NOMBRE;CURSO;GRUPO\n101;Soler;Vega;Nuria;1º ESO;A\n102;Frost;;Leo;2º ESO;A",
            "Nuria Soler Vega/1º ESO A/101|Leo Frost/2º ESO A/102",
        ),
        (
            "Nº;Apellidos y nombre;DNI/NIE;Curso;Grupo\n1;Soler Vega, Nuria;1A;1º ESO;1ºA",
            "Nuria Soler Vega/1ºA/",
        ),
        (
            "Apellidos;Nombre(s);Grado;Sección;Nombre del padre\nSoler Vega;Ana Luz;3°;B;Tomás",
            "Ana Luz Soler Vega/3° B/",
        ),
        ("RUT,Nombre,Curso\n1-9,Nuria Soler Vega,1° Medio A", "Nuria Soler Vega/1° Medio A/"),
        ("Nom;1r cognom;2n cognom;Grup\nNúria;Soler;Vega;1A", "Núria Soler Vega/1A/"),
    ]);
}

#[test]
fn english_systems() {
    check_lists(&[
        ("Name,Adno,Year,Reg\n\"Moss, Ida\",004101,Year 7,7A", "Ida Moss/7A/004101"),
        ("Student,Year Group,Registration form(s),Arbor ID\nIda Moss,Year 7,7XY,812", "Ida Moss/7XY/812"),
        (
            "Preferred First Name,Preferred Last Name,Tutor Group,Tutor,UPN\nIda,Moss,7B,Mr Vale,A12",
            "Ida Moss/7B/A12",
        ),
        (
            "SchoolID,Student_Number,LastFirst,Grade_Level,Home_Room\n100,5501,\"Moss, Ida\",6,Vale",
            "Ida Moss/Vale/5501",
        ),
        (
            "student.lastName,student.firstName,student.studentNumber,student.grade,student.homeroomTeacher\n\
             Moss,Ida,5501,06,Vale",
            "Ida Moss//5501",
        ),
        (
            "First name,Last name,ID number,Email address,Groups\nIda,Moss,S19,i@example.org,Red",
            "Ida Moss/Red/S19",
        ),
        ("username,firstname,lastname,cohort1\nimoss,Ida,Moss,7A", "Ida Moss/7A/"),
        ("Name,Email,Participant ID (UPN),Role\nIda Moss,i@example.org,i@example.org,Attendee", "Ida Moss//"),
        (
            "Role,First name,Surname,Set\nStudent,Ida,Moss,Class A\nStudent,Tom,Vale,Class B",
            "Ida Moss//|Tom Vale//",
        ),
        (
            "Role,First name,Surname,Bus,Lunch\nStudent,Ida,Moss,No,No\nStudent,Tom,Vale,No,N",
            "Ida Moss//|Tom Vale//",
        ),
        ("Ida,Moss,Student,No\nTom,Vale,Student,Yes", "Ida Moss//|Tom Vale//"),
        ("Name,Blood group,Year group\nIda Moss,A,Year 7", "Ida Moss/Year 7/"),
    ]);
}

#[test]
fn other_countries_systems() {
    check_lists(&[
        (
            "Leerlingnummer;Roepnaam;Voorvoegsel;Achternaam;Leerjaar;Stamgroep\n7;Fenna;de;Wit;2;H2a",
            "Fenna de Wit/H2a/7",
        ),
        ("Nr w dzienniku;Nazwisko;Imię;PESEL;Oddział\n4;Dąb;Michał;123;7a", "Michał Dąb/7a/"),
        ("S.No;Öğrenci No;Adı;Soyadı;Sınıf;Şube;Baba Adı\n1;101;Defne;Aksoy;7;A;Emir", "Defne Aksoy/7 A/101"),
        (
            "학년,반,번호,성명\n1,1,1,한서윤\n1,2,1,오지후\n2,1,1,문가온",
            "한서윤/1 1/|오지후/1 2/|문가온/2 1/",
        ),
        ("年,組,番号,氏名,氏名（ふりがな）\n1年,1組,1,森川 葵,もりかわ あおい", "森川 葵/1年 1組/"),
        ("Stt,Mã học sinh,Họ đệm,Tên,Lớp\n1,HS01,Trịnh Gia,Hân,7A1", "Trịnh Gia Hân/7A1/HS01"),
        ("Họ,Tên đệm,Tên\nTrịnh,Gia,Hân", "Trịnh Gia Hân//"),
        (
            "STT,Họ và tên,,Ngày sinh\n1,Mạc Thanh,Tú,3/9/12\n2,Mạc Thanh,Trúc,2/4/12",
            "Mạc Thanh Tú//|Mạc Thanh Trúc//",
        ),
        ("Họ và tên,Tên,Quê quán\nMạc Thanh Tú,Tú,Huế", "Mạc Thanh Tú//"),
        ("Họ và tên,Quê quán\nMạc Thanh Tú,Huế", "Mạc Thanh Tú//"),
    ]);
}

#[test]
fn a_login_is_not_a_name_and_no_half_of_a_name_is_dropped() {
    check_lists(&[
        ("ida.moss,Ida,Moss\ntom.vale,Tom,Vale", "Ida Moss//|Tom Vale//"),
        ("Name,Pupil\nimoss,Ida Moss\ntvale,Tom Vale", "Ida Moss//|Tom Vale//"),
        ("Name,Called\nimoss12,Ida Moss\ntvale13,Tom Vale", "Ida Moss//|Tom Vale//"),
        ("Name;Vorname;Sippe\nKrausTim;Tim;Kraus\nBergerLen;Lena;Berger", "Tim Kraus//|Lena Berger//"),
        ("User name,Kid\nIMOSS,Ida Moss\nTVALE,Tom Vale", "Ida Moss//|Tom Vale//"),
        ("Name,First name\nMcKay,Ida\nMacLeod,Tom", "Ida McKay//|Tom MacLeod//"),
        ("name,first name\nmoss,ida\nvale,tom", "ida moss//|tom vale//"),
        ("Apellidos;Se llama\nSoler Vega;Nuria\nMarín Cano;Iker", "Nuria Soler Vega//|Iker Marín Cano//"),
        ("Họ đệm,Tên\nLê Anh,Anh\nTạ Thu,Ngọc", "Lê Anh Anh//|Tạ Thu Ngọc//"),
        ("Class,Name,\n# From: office\n# On: Monday\n5b,Ida,Moss", "Ida Moss/5b/"),
        ("Name;Vorname\nJansen;Jan\nPaulsen;Paul", "Jan Jansen//|Paul Paulsen//"),
        ("Full name,Known as\nThomas Vale,Tom\nIda Moss,Dee", "Thomas Vale//|Ida Moss//"),
    ]);
}

#[test]
fn a_year_is_joined_only_to_a_section_that_needs_it() {
    check_lists(&[
        ("Name,Grade,Section\nIda,6,A\nSam,7,A", "Ida/6 A/|Sam/7 A/"),
        ("Name,Grade,Section\nIda,6,Rizal\nSam,7,7-Luna", "Ida/6 Rizal/|Sam/7-Luna/"),
        ("Name,Class,Section\nIda,VI,B\nSam,VII B,B", "Ida/VI B/|Sam/VII B/"),
        ("Name,Year,Class\nIda,1,1\nSam,1,2\nLeo,2,1", "Ida/1 1/|Sam/1 2/|Leo/2 1/"),
        ("Name,Year,Class\nIda,R,Oak\nSam,1,Oak", "Ida/Oak/|Sam/Oak/"),
        ("Name,Section,Grade\nIda,A,85\nSam,A,9\nLeo,B,71", "Ida/A/|Sam/A/|Leo/B/"),
        ("Name,Section,Grade\nIda,A,B+\nSam,A,C", "Ida/A/|Sam/A/"),
        ("Name,Year,Class\nIda,2026,A", "Ida/A/"),
    ]);
    let choices = Choices { group_columns: vec![3, 2], ..Choices::default() };
    assert_eq!(records(&plan_with(b"Ida,A,6\nSam,A,7", &choices)), "Ida/6 A/|Sam/7 A/");
}

#[test]
fn a_number_that_only_counts_is_not_an_id() {
    check_lists(&[
        ("ID,Name\n2,Ida\n1,Sam\n4,Leo", "Ida//|Sam//|Leo//"),
        ("Student no,Name,Class\n11,Ida,7A\n11,Sam,7B", "Ida/7A/|Sam/7B/"),
        ("School ID,Name\n100,Ida\n100,Sam", "Ida//|Sam//"),
        ("ID,Name\n11,Ida\n12,Sam", "Ida//11|Sam//12"),
        ("Admission number,Name\n1,Ida\n2,Sam", "Ida//1|Sam//2"),
    ]);
}

#[test]
fn a_number_that_a_spreadsheet_has_reformatted_is_read_plainly_or_not_at_all() {
    for id in ["4101", "4101.0", "4101,00", "4,101", "4.101", "4 101", "4.101E+03", "４１０１"] {
        check_lists(&[(&format!("Name;Grade;Section;UPN\nIda;6.0;A;{id}"), "Ida/6 A/4101")]);
        assert_eq!(school_id_key(id), "4101");
    }
    check_lists(&[
        ("Name;Class;UPN\nIda;7.1;1,23457E+11\nSam;#REF!;#N/A", "Ida/7.1/|Sam//"),
        ("Name;Class;UPN\nIda;1.101;2024.17\nSam;7.;12E5", "Ida/1.101/2024.17|Sam/7./12E5"),
    ]);
}

#[test]
fn headings_may_take_two_rows() {
    check_lists(&[
        ("ID,Élève,,Classe\n,Nom,Prénom,\n501,Roche,Maëlle,6A", "Maëlle Roche/6A/501"),
        ("Name,,Class,\nFirst,Last,Teacher,Name\nIda,Moss,Mr Vale,7A", "Ida Moss/7A/"),
        ("Parent,,Pupil,,\nFirst name,Surname,First name,Surname,No\nAl,Ray,Ida,Moss,4101", "Ida Moss//4101"),
        ("Class,,\n,First name,Surname\n7A,Ida,Moss", "Ida Moss/7A/"),
        ("Name,Placement,\n,Year,Section\nIda Moss,7,A", "Ida Moss/7 A/"),
        ("Class,,\n,Name,Age\n7A,Ida Moss,9", "Ida Moss/7A/"),
        ("Name,Class,Marks\n,e.g. 7A,Score\nIda Moss,7B,9", "Ida Moss/7B/"),
        ("first_name,last_name\nFirst name,Surname\nIda,Moss", "Ida Moss//"),
        ("Teacher,Mrs Oak,\nFirst name,Surname,Class\nIda,Moss,7A", "Ida Moss/7A/"),
        (
            "Pupil,,Class\nSurname,Forename,\nMoss,Ida,7A\n\nPupil,,Class\nSurname,Forename,\nVale,Tom,7B",
            "Ida Moss/7A/|Tom Vale/7B/",
        ),
    ]);
}

#[test]
fn what_is_not_read_is_said_and_is_never_claimed() {
    let notices = |plan: &ClassListPlan| {
        let notices = [&plan.group_notice, &plan.id_notice].into_iter().flatten();
        notices.map(Text::to_string).collect::<Vec<_>>().join(" ")
    };
    for (list, expected) in [
        ("No,Name,Class,Year,UPN\n1,Ida,7A,7,A11\n2,Sam,7B,7,A12", ""),
        (
            "No,Name,Age,Phone number\n1,Ida,9,5501\n2,Sam,9,5502",
            "No groups were found. No school ids were found.",
        ),
        (
            "Name,Lot,Ref\nIda,7A,5501\nSam,7B,5502",
            "No groups were found. Column 2 (Lot) might hold groups, but is not read. \
             No school ids were found. Column 3 (Ref) might hold ids, but is not read.",
        ),
        (
            "Name,Class,Reading group,Year,UPN,ULN\nIda,Oak,Red,1,A11,51\nSam,Oak,Red,2,,52",
            "Columns 3 (Reading group), 4 (Year) might hold groups, but are not read. \
             Column 5 (UPN) might hold ids, but is not read.",
        ),
        (
            "Name,Class,UPN\nIda,7A,A11\nSam,,-\nLeo,,A13",
            "The list gives no group for 2 pupils. The list gives no id for 1 pupil.",
        ),
    ] {
        assert_eq!(notices(&plan(list)), expected, "{list}");
    }
    let empty_columns = b"Name,Class,UPN,Age\nIda,,N/A,9";
    let chosen = Choices { group_columns: vec![2], id_column: Some(3), ..Choices::default() };
    for plan in [plan(empty_columns), plan_with(empty_columns, &chosen)] {
        assert_eq!(notices(&plan), "No groups were found. No school ids were found.");
        assert!(!plan.notes().iter().any(|note| note.contains("groups are") || note.contains("ids are")));
    }
    let settled = Choices { group: Some("5B".into()), id_column: Some(0), ..Choices::default() };
    assert_eq!(notices(&plan_with(b"Ida\nSam", &settled)), "");
}

#[test]
fn columns_that_may_hold_a_second_list_or_the_rest_of_each_name_are_pointed_out() {
    for (list, expected) in [
        (
            "Surname,First name,,Surname,First name\nMoss,Ida,,Reed,Sam\nVale,Tom,,Patel,Noor",
            "Columns 4 (Surname), 5 (First name) might hold names, but are not read.",
        ),
        ("Name;VN;Klasse\nBerger;Lena;5a\nKraus;Tim;5b", "Column 2 (VN) might hold names, but is not read."),
        ("Name,Town\nIda Moss,Leeds\nSam Reed,York", ""),
        ("Surname,First name,Town\nMoss,Ida,Leeds\nReed,Sam,York", ""),
    ] {
        assert_eq!(plan(list).name_notice.map(|notice| notice.to_string()).unwrap_or_default(), expected);
    }
}
