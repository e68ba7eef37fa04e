//! Which rows of a class list are people, and which columns are their names.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::Row;

/// Headings and words, in lower case with no accents, spaces or punctuation.
const GIVEN: &str = "first firstname firstnames givenname forename preferredname vorname rufname prenom nombre nome \
                     voornaam imie fornamn fornavn etunimi";
const FAMILY: &str = "last lastname surname familyname nachname familienname nomdefamille apellido apellidos cognome \
                      sobrenome achternaam nazwisko efternamn etternavn sukunimi";
/// Beside a column of given names, one of these is the family name.
const WHOLE: &str = "name names fullname displayname player players student students pupil pupils child children \
                     learner participant nom naam namen namn navn nimi schuler schulerin eleve alumno alumna aluno \
                     leerling uczen nomprenom nombrecompleto";
const OTHER: &str = "id no nr number email class klasse classe group grade year age gender dob score points";
const OWNERS: [&str; 5] = ["students", "student", "pupil", "player", "child"];
const TITLES: &str = "class classlist list roster register grade year room term teacher report export exported \
                      klasse klassenliste classe liste clase lista klas turma";
const SUMMARIES: &str = "total totals count sum average summe gesamt anzahl totaal";

/// How far down a header may be.
const MOST_TITLE_ROWS: usize = 12;

pub struct Layout {
    pub first_row: usize,
    pub has_header: bool,
    /// The columns that make a name, from 0, in the order in which they are joined.
    pub columns: Vec<usize>,
}

impl Layout {
    pub fn find(rows: &[Row], chosen: &[usize]) -> Result<Self> {
        let header = header_row(rows);
        let first_row = header.map_or_else(|| title_rows(rows), |header| header + 1);
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        ensure!(
            chosen.iter().all(|column| (1..=width).contains(column)),
            "its columns are 1 to {width}; choose among those"
        );
        let columns = match header.and_then(|header| named_columns(&rows[header])) {
            _ if !chosen.is_empty() => chosen.iter().map(|column| column - 1).collect(),
            Some(columns) => columns,
            None => likely_columns(&rows[first_row..], width)?,
        };
        Ok(Self { first_row, has_header: header.is_some(), columns })
    }
}

pub fn is_header(row: &Row) -> bool {
    named_columns(row).is_some()
        && row.filled().all(|cell| cell.parse::<f64>().is_err() && !cell.contains('@'))
}

pub fn is_summary(row: &Row) -> bool {
    let first_word = row.filled().next().and_then(|cell| cell.split([' ', ':']).next());
    first_word.is_some_and(|word| is_among(word, SUMMARIES))
}

/// Only titles may come before it, since somebody may be called Child or Last.
fn header_row(rows: &[Row]) -> Option<usize> {
    let titles = title_rows(rows);
    let could_head = |&(place, row): &(usize, &Row)| {
        let is_narrower = |above: &Row| above.filled().count() < row.filled().count();
        let is_plain =
            row.filled().all(|cell| [GIVEN, FAMILY, WHOLE, OTHER].iter().any(|words| is_among(cell, words)));
        let has_other_headings = row.filled().filter(|cell| is_among(cell, OTHER)).count() > 1;
        (place <= titles || is_plain && place <= titles + 2 || rows[..place].iter().all(is_narrower))
            && (is_header(row) || has_other_headings)
    };
    let candidates = rows.iter().enumerate().take(MOST_TITLE_ROWS).filter(could_head);
    // A title may itself be "Pupils", above a fuller header.
    let fullest = candidates.max_by_key(|(_, row)| row.filled().count())?.1;
    rows.iter().position(|row| row.cells == fullest.cells)
}

fn named_columns(header: &Row) -> Option<Vec<usize>> {
    let find = |headings: &str| header.cells.iter().position(|cell| is_among(cell, headings));
    // "Student" may well be a number, beside "Student name".
    let whole = header.cells.iter().position(|cell| is_among(cell, "name fullname")).or(find(WHOLE));
    match (find(GIVEN), find(FAMILY), whole) {
        (Some(given), Some(family), _)
        | (Some(given), None, Some(family))
        | (None, Some(family), Some(given)) => Some(vec![given, family]),
        (given, family, whole) => Some(vec![whole.or(given).or(family)?]),
    }
}

/// Leading rows that are unlike the rest: narrower, set off by a gap, or worded like a title.
fn title_rows(rows: &[Row]) -> usize {
    let is_mostly = |is: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| is(row)).count() > rows.len();
    let is_worded =
        |row: &Row| row.filled().flat_map(str::split_whitespace).any(|word| is_among(word, TITLES));
    let is_table = is_mostly(&|row| row.filled().count() > 1);
    let is_worded_throughout = is_mostly(&is_worded);
    let is_title = |row: &&Row| {
        let has_digits = row.filled().any(|cell| cell.contains(|letter: char| letter.is_ascii_digit()));
        let is_alone = row.filled().count() == 1;
        let is_labelled = row.filled().any(|cell| cell.contains(':'));
        is_labelled && !is_table
            || is_worded(row) && !is_worded_throughout
            || is_alone
                && (is_table && (has_digits || row.is_before_gap)
                    || has_digits && row.is_before_gap && !is_mostly(&|row| row.is_before_gap))
    };
    rows.iter().take(MOST_TITLE_ROWS.min(rows.len().saturating_sub(1))).take_while(is_title).count()
}

/// The first column that holds words, with the next if both look like halves of names.
fn likely_columns(rows: &[Row], width: usize) -> Result<Vec<usize>> {
    let count = |column, is: fn(&str) -> bool| rows.iter().filter(|row| is(row.cell(column))).count();
    let is_mostly = |column, is| 2 * count(column, is) > rows.len();
    let is_varied =
        |column| 2 * rows.iter().map(|row| row.cell(column)).collect::<BTreeSet<_>>().len() > rows.len();
    let is_words = |cell: &str| {
        let is_initial = cell.len() == 1;
        cell.contains(char::is_alphabetic)
            && !is_initial
            && !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
    };
    let holds_names = |&column: &usize| is_mostly(column, is_words) && is_varied(column);
    let mut filled = (0..width).filter(|&column| count(column, |cell| !cell.is_empty()) > 0);
    match ((0..width).find(holds_names), filled.next(), filled.next()) {
        (Some(first), ..) if holds_names(&(first + 1)) && !is_mostly(first, |cell| cell.contains(' ')) => {
            Ok(vec![first, first + 1])
        }
        (Some(only), ..) => Ok(vec![only]),
        (None, Some(only), None) if count(only, |cell| cell.contains(char::is_alphabetic)) > 0 => {
            Ok(vec![only])
        }
        (None, None, _) => Ok(Vec::new()),
        _ => bail!("no column looks like names; put Name above the right one, or choose it by its number"),
    }
}

fn is_among(cell: &str, words: &str) -> bool {
    // As in "Name (required)".
    let cell = cell.split('(').next().unwrap_or_default();
    if cell.len() > 40 || cell.contains(|letter: char| letter.is_ascii_digit()) {
        return false;
    }
    let plain =
        deunicode::deunicode(cell).to_lowercase().replace(|letter: char| !letter.is_ascii_alphabetic(), "");
    let bare = OWNERS.iter().filter_map(|owner| plain.strip_prefix(owner));
    bare.chain([&*plain]).any(|heading| words.split(' ').any(|word| word == heading))
}
