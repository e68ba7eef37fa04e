//! The words that class lists use for their headings, titles and totals.
//!
//! Latin ones are in lower case with no accents, spaces or punctuation. The rest keep their own letters.

const GIVEN: &str = "first firstname firstnames fname given givenname givennames forename forenames christianname \
                     preferredname knownas vorname vornamen rufname prenom prenoms nombre nombres nome roepnaam \
                     voornaam voornamen imie imiona fornamn tilltalsnamn fornavn etunimi etunimet kutsumanimi jmeno \
                     krestnijmeno meno ime keresztnev prenume prenumele ad adi vardas eesnimi namadepan имя імя име \
                     ονομα όνομα";
const FAMILY: &str = "last lastname lname surname surnames familyname nachname familienname zuname nomfamille \
                      apellido apellidos cognom cognoms cognome sobrenome apelido achternaam familienaam nazwisko \
                      efternamn etternavn efternavn sukunimi prijmeni priezvisko prezime priimek vezeteknev soyad \
                      soyadi pavarde uzvards perekonnanimi namabelakang фамилия прізвище презиме επωνυμο επώνυμο";
/// In these languages the family name is written first.
const LEADING_FAMILY: &str = "姓 姓氏 苗字 名字 氏 성 ho";
const TRAILING_GIVEN: &str = "名 이름 ten";
const PARTICLE: &str = "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tussen tv";
/// Beside a column of half names, one of these is the other half.
const WHOLE: &str = "name names fullname displayname sortablename nom noms nomcomplet naam namen volledigenaam namn \
                     navn nimi nev nume numele nama namalengkap isim nombrecompleto nomecompleto nominativo \
                     vollstandigername hoten hovaten фио піб ονοματεπώνυμο ονοματεπωνυμο 氏名 名前 姓名 生徒名 生徒氏名 \
                     児童名 児童氏名 学生氏名 学生姓名 學生姓名 성명 학생명 학생이름 الاسم اسم اسمالطالب שם שםמלא नाम";
/// Alone, one of these heads names or numbers. Beside other words, it only says whose name is meant.
const PEOPLE: &str = "player players student students pupil pupils child children learner learners participant \
                      participants attendee schuler schulerin schulers teilnehmer eleve eleves etudiant alumno \
                      alumna alumnos estudiante aluno alunos alunno studente leerling uczen ucznia elev oppilas zak \
                      zaka ogrenci ученик ученика учащийся учащегося учень учня 学生 生徒";
/// These change nothing about which name a heading means.
const QUALIFIERS: &str = "s legal official preferred chosen usual usuel usage primer primeiro paterno er o a in innen \
                          the of and de del do da di du des l la d y e et i und en ve si och и";
const IDENTITY: &str = "id no nr n number nummer numero num lp upn uln dni email mail courriel correo login username \
                        stamnummer leerlingnummer 番号 出席番号 学号 學號 번호";
const ROLE: &str = "role rolle rol ruolo rola";
/// The headings of a group's column, best first: a class is preferred to any other group.
const GROUPS: [&str; 2] = [
    "class klasse klas klasa classe clase turma section form класс клас 班级 組",
    "group gruppe groep grupo",
];
/// The ids that a school gives, best first. Neither an address nor a national identity number is taken unasked.
const SCHOOL_IDS: [&str; 2] = [
    "sisuserid upn uln admissionnumber stamnummer leerlingnummer studentid pupilid studentnumber 学号 學號",
    "id",
];
const OTHER: &str =
    "grade year age alter gender sex geschlecht sexe dob birth geburtsdatum score points отчество";
const STAFF_ROLES: &str = "organizer organiser coorganizer organisator organisateur organizador teacher instructor \
                           lehrer lehrkraft enseignant profesor docent";
const TITLES: &str = "class classlist list roster register grade year room term teacher report export exported \
                      klasse klassenliste classe liste clase lista klas klasa turma класс список";
/// A row whose name has one of these, and otherwise only filler, is about the class and not a pupil.
const LABELS: &str = "total totals count sum average mean median points possible date test page printed summe gesamt \
                      anzahl durchschnitt kursdurchschnitt klassendurchschnitt punkte datum testteilnehmer totaal \
                      gemiddelde punten moyenne effectif promedio puntos fecha prueba totale razem srednia итого \
                      всего 合計 平均 合计";
const LABEL_FILLER: &str = "class overall grand max maximum number out on due score mark marks grade boys girls \
                            moglich mogliche possibles posibles clase classe";
/// Headings that are also names that people have.
const ALSO_NAMES: &str =
    "child last first player given ad adi ho ten ime meno nome nimi nev nama zak elev 名 姓 성";

const MAX_HEADING_CHARS: usize = 60;

/// What a heading says of its column.
#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Given,
    Family,
    /// The "de" of "Fenna de Wit".
    Particle,
    Whole,
    /// A word such as "Student", which may head names or numbers.
    Person,
    /// Something that every pupil has one of, such as a number or an email address.
    Identity,
    Role,
    Other,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        // A remark in brackets is ignored, as in "Name (required)".
        let cell = cell.split(['(', '（']).next().unwrap_or_default();
        if cell.chars().count() > MAX_HEADING_CHARS || cell.contains('@') {
            return None;
        }
        let mut words = words(cell);
        let is_numbered = cell.contains(|letter: char| letter.is_ascii_digit());
        if is_numbered {
            // "Apellido 1" is a heading, and "Player 1" is a name.
            let is_first = cell.matches(|letter: char| letter.is_ascii_digit()).eq(["1"]);
            words.retain(|word| !is_among(word, QUALIFIERS));
            return (is_first && is_among(&words.concat(), FAMILY)).then_some(Self::Family);
        }
        let has = |list| words.iter().any(|word| is_among(word, list));
        let essential = words.iter().filter(|word| !is_among(word, QUALIFIERS) && !is_among(word, PEOPLE));
        let essential: String = essential.map(String::as_str).collect();
        let unspaced = words.concat();
        let without_person = PEOPLE.split(' ').filter_map(|person| unspaced.strip_prefix(person));
        match [&*unspaced, &*essential].into_iter().chain(without_person).find_map(Self::of_name) {
            Some(heading) => Some(heading),
            None if essential.is_empty() && has(PEOPLE) => Some(Self::Person),
            None if has(IDENTITY) => Some(Self::Identity),
            None if has(ROLE) => Some(Self::Role),
            None => GROUPS.into_iter().chain([OTHER]).any(has).then_some(Self::Other),
        }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Given | Self::Family | Self::Whole | Self::Person)
    }

    fn of_name(unspaced: &str) -> Option<Self> {
        let lists = [
            (WHOLE, Self::Whole),
            (GIVEN, Self::Given),
            (TRAILING_GIVEN, Self::Given),
            (FAMILY, Self::Family),
            (LEADING_FAMILY, Self::Family),
            (PARTICLE, Self::Particle),
        ];
        if let Some((_, heading)) = lists.iter().find(|(list, _)| is_among(unspaced, list)) {
            return Some(*heading);
        }
        // Two halves make a whole name, as in "Surname, forename" and "Фамилия Имя Отчество".
        let is_half = |word: &str| [GIVEN, FAMILY, WHOLE].iter().any(|list| is_among(word, list));
        let unspaced = unspaced.trim_end_matches("отчество");
        let mut halves = unspaced.char_indices().map(|(at, _)| unspaced.split_at(at));
        halves.any(|(first, second)| is_half(first) && is_half(second)).then_some(Self::Whole)
    }
}

pub fn group_column(headings: &[String]) -> Option<usize> {
    // "Class teacher" and "Class average" are about the class, and "Tutor group" is one.
    let is_group = |cell: &String, list| words(cell).last().is_some_and(|word| is_among(word, list));
    GROUPS.into_iter().find_map(|list| headings.iter().position(|cell| is_group(cell, list)))
}

pub fn school_id_column(headings: &[String]) -> Option<usize> {
    SCHOOL_IDS
        .into_iter()
        .find_map(|list| headings.iter().position(|cell| is_among(&words(cell).concat(), list)))
}

pub fn is_leading_family(heading: &str) -> bool {
    is_among(&words(heading).concat(), LEADING_FAMILY)
}

/// Whether a heading could as well be a pupil's name.
pub fn is_also_name(heading: &str) -> bool {
    is_among(&words(heading).concat(), ALSO_NAMES)
}

pub fn is_staff_role(cell: &str) -> bool {
    is_among(&words(cell).concat(), STAFF_ROLES)
}

pub fn has_title_word(cell: &str) -> bool {
    words(cell).iter().any(|word| is_among(word, TITLES))
}

/// "Points Possible" and "Student, Test" are labels. "Sum Yi Chan" and "Max" are not.
pub fn is_label(name: &str) -> bool {
    let words = words(name);
    let fits =
        |word: &String| [LABELS, LABEL_FILLER, PEOPLE, QUALIFIERS].iter().any(|list| is_among(word, list));
    words.iter().any(|word| is_among(word, LABELS)) && words.iter().all(fits)
}

fn words(cell: &str) -> Vec<String> {
    let is_latin = |letter: char| letter < '\u{250}' || ('\u{1e00}'..'\u{1f00}').contains(&letter);
    let mut plain = String::new();
    for letter in cell.chars() {
        match letter {
            // An accent that is written as a character of its own is dropped.
            '\u{300}'..='\u{36f}' => {}
            _ if is_latin(letter) && letter.is_alphabetic() => {
                plain.push_str(deunicode::deunicode_char(letter).unwrap_or_default());
            }
            _ => plain.push(letter),
        }
    }
    let plain = plain.to_lowercase();
    plain
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn is_among(word: &str, list: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|listed| listed == word)
}
