//! Which columns hold a pupil's group and the school's id for them, and which others might.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::headings::Headings;
use super::number;
use super::pupil::tidy_label;
use super::row::{self, MAX_OTHER_COLUMNS, Merge, Row, is_data, unguarded};
use super::words::Heading;

/// What an office types for a pupil who has no id or group yet.
const PLACEHOLDERS: [&str; 9] = ["-", "–", "?", "n/a", "nan", "na", "none", "null", "tbc"];
/// No school system has a later year, so a larger number is a mark or a date.
const MAX_SCHOOL_YEAR: u32 = 14;
/// A section is as short as "A", "12" or "B2". Anything longer names a class by itself.
const MAX_SECTION_CHARS: usize = 2;
/// A class such as "10a" or "7-B2" is no longer than this.
const MAX_CLASS_CHARS: usize = 4;
/// Under an unknown heading, a number with fewer digits is more likely a mark or an age than an id.
const MIN_ID_DIGITS: usize = 4;
/// Under a heading that plainly means an id, fewer rows than this that share ids are slips of the office.
const MIN_ROWS_SHARING_IDS: usize = 4;

/// The columns of a pupil's group and of the school's id for them, counted from 0.
#[derive(Clone, Default)]
pub struct LabelColumns {
    /// A class's column, or those of a year and a section.
    pub group: Vec<usize>,
    pub school_id: Option<usize>,
}

impl LabelColumns {
    pub fn group_of(&self, row: &Row) -> String {
        let parts = self.group.iter().map(|&column| number::plain(&label(row, column)).into_owned());
        tidy_label(&parts.reduce(joined).unwrap_or_default())
    }

    pub fn school_id_of(&self, row: &Row) -> String {
        let school_id = self.school_id.map(|column| label(row, column)).unwrap_or_default();
        if number::is_rounded(&school_id) { String::new() } else { number::plain_id(&school_id).into() }
    }
}

/// The pupils' rows of one table, by whose cells each heading is put to the test.
pub struct LabelFinder<'a> {
    pub headings: &'a Headings,
    pub pupils: Vec<&'a Row>,
    pub name_columns: &'a [usize],
}

impl LabelFinder<'_> {
    pub fn find(&self) -> LabelColumns {
        let is_id = |&column: &usize| self.holds_ids(column);
        let school_id =
            [Heading::SchoolId, Heading::Id].into_iter().find_map(|kind| self.fullest(kind, is_id));
        LabelColumns { group: self.group_columns(), school_id }
    }

    /// The columns that are not read, but might hold groups.
    pub fn other_groups(&self, used: &LabelColumns) -> Vec<usize> {
        let groups: Vec<_> = self.pupils.iter().map(|row| used.group_of(row)).collect();
        let group_count = groups.iter().collect::<BTreeSet<_>>().len();
        let might_be = |&column: &usize| match self.headings.kind(column) {
            Some(Heading::Class | Heading::Section | Heading::Group | Heading::LikeGroup) => true,
            // A year adds nothing to groups that each keep to one year.
            Some(Heading::Year | Heading::YearOrMark) => {
                let parts: BTreeSet<_> =
                    groups.iter().zip(self.pupils.iter().map(|row| row.cell(column))).collect();
                (used.group.is_empty() || parts.len() > group_count) && self.holds_years(column)
            }
            None => used.group.is_empty() && self.mostly(column, is_like_class),
            Some(_) => false,
        };
        self.unused(used).filter(might_be).take(MAX_OTHER_COLUMNS).collect()
    }

    /// The columns that are not read, but might hold the school's ids.
    pub fn other_ids(&self, used: &LabelColumns) -> Vec<usize> {
        let might_be = |&column: &usize| match self.headings.kind(column) {
            Some(Heading::SchoolId | Heading::Id) if used.school_id.is_none() => {
                !self.mostly(column, |cell| cell.contains('@'))
            }
            Some(Heading::SchoolId | Heading::Id) => self.holds_ids(column),
            Some(Heading::Number | Heading::LikeId | Heading::Person) => {
                used.school_id.is_none() && self.holds_ids(column)
            }
            None => used.school_id.is_none() && self.mostly(column, is_like_id) && self.holds_ids(column),
            Some(_) => false,
        };
        self.unused(used).filter(might_be).take(MAX_OTHER_COLUMNS).collect()
    }

    fn group_columns(&self) -> Vec<usize> {
        let class = self.fullest(Heading::Class, |_| true);
        let section = self.fullest(Heading::Section, |_| true);
        // A pupil's clubs and courses come as a list in one cell.
        let group =
            self.fullest(Heading::Group, |&column| !self.cells(column).any(|cell| cell.contains([',', ';'])));
        let year = self.fullest(Heading::Year, |&column| self.holds_years(column));
        let year_or_mark = self.fullest(Heading::YearOrMark, |&column| self.holds_years(column));

        // In India, Italy and Turkey, the "class" is the year.
        if let (Some(class), Some(section)) = (class, section)
            && (self.mostly(section, is_section)
                || self.mostly(class, |cell| number::plain(cell).parse::<u8>().is_ok()))
        {
            return vec![class, section];
        }
        let Some(own) = class.or(section).or(group) else { return year.into_iter().collect() };
        // One heading may be merged over the columns of the year and the section.
        if self.headings.row.merge(own + 1) == Some(Merge::Left) && self.mostly(own + 1, is_section) {
            return vec![own, own + 1];
        }
        let Some(year) = year.or(year_or_mark) else { return vec![own] };
        let is_only_year = self.pupils.iter().all(|row| row.cell(own) == row.cell(year));
        // A class with a name of its own, such as "Oak", may have pupils of several years.
        let needs_year = if Some(own) == section {
            self.cells(own).any(|cell| is_section(cell) || !is_data(cell))
        } else {
            self.mostly(own, is_section) && !is_only_year
        };
        if needs_year { vec![year, own] } else { vec![own] }
    }

    /// Of the columns of this kind that pass the test, the first of those that are filled in for most pupils.
    fn fullest(&self, kind: Heading, passes: impl Fn(&usize) -> bool) -> Option<usize> {
        let mut columns: Vec<_> =
            self.headings.columns(kind).filter(|&column| self.is_filled(column)).collect();
        columns.sort_by_cached_key(|&column| Reverse(self.cells(column).count()));
        columns.into_iter().find(passes)
    }

    fn holds_years(&self, column: usize) -> bool {
        self.mostly(column, |cell| match numbers(&number::plain(cell))[..] {
            // A year may be "K" or "Reception", but "B+" is a mark.
            [] => !matches!(cell.trim_end_matches(['+', '-', '*']).as_bytes(), [b'A'..=b'F']),
            [year] => year <= MAX_SCHOOL_YEAR && !cell.contains('%'),
            _ => false,
        })
    }

    fn holds_ids(&self, column: usize) -> bool {
        let mut holders = BTreeMap::<_, BTreeSet<Vec<_>>>::new();
        for row in self.pupils.iter().filter(|row| !label(row, column).is_empty()) {
            let name = self.name_columns.iter().map(|&column| row.cell(column)).collect();
            holders.entry(row.cell(column)).or_default().insert(name);
        }
        let pupils: usize = holders.values().map(BTreeSet::len).sum();
        let sharing: usize = holders.values().map(BTreeSet::len).filter(|&count| count > 1).sum();
        let is_shared = 2 * sharing > pupils;
        if self.mostly(column, |cell| cell.contains('@')) {
            return false;
        }
        if self.headings.kind(column) == Some(Heading::SchoolId) {
            return !is_shared || sharing < MIN_ROWS_SHARING_IDS;
        }
        // A running number starts at 1, and may have gaps where pupils have left.
        let is_small = |cell: &str| {
            number::plain(cell.trim_end_matches('.')).parse().is_ok_and(|number: usize| number <= 2 * pupils)
        };
        let has_first = ["1", "1.", "1.0", "01"].iter().any(|first| holders.contains_key(first));
        let is_running = pupils > 1 && has_first && holders.keys().all(|cell| is_small(cell));
        !is_shared && !is_running && self.mostly(column, is_data)
    }

    fn unused(&self, used: &LabelColumns) -> impl Iterator<Item = usize> {
        let width = self.pupils.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_used = |column: &usize| {
            self.name_columns.contains(column)
                || used.group.contains(column)
                || used.school_id == Some(*column)
        };
        (0..width).filter(move |column| !is_used(column) && self.is_filled(*column))
    }

    fn is_filled(&self, column: usize) -> bool {
        self.cells(column).next().is_some()
    }

    /// Whether this holds of more than half of a column's filled cells.
    fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| holds(cell)).count() > self.cells(column).count()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.pupils.iter().map(move |row| row.cell(column)).filter(|cell| !is_blank(cell))
    }
}

fn label(row: &Row, column: usize) -> String {
    let cell = unguarded(row.cell(column));
    if is_blank(cell) { String::new() } else { tidy_label(cell) }
}

fn is_blank(cell: &str) -> bool {
    // A spreadsheet writes a formula that failed as #N/A, #REF! or #NAME?.
    let is_error = cell.starts_with('#') && cell.contains(['/', '!', '?']);
    cell.is_empty()
        || is_error
        || PLACEHOLDERS.iter().any(|placeholder| cell.eq_ignore_ascii_case(placeholder))
}

/// "6" and "A" make "6 A". Where one of the two says both, as "6A" does, it stands alone.
fn joined(year: String, section: String) -> String {
    let has_year = !is_section(&section)
        && (numbers(&year).first().is_some_and(|year| numbers(&section).contains(year)) || section == year);
    let has_section = section.starts_with(char::is_alphabetic)
        && year.strip_suffix(&section).is_some_and(|rest| rest.ends_with(|last: char| !last.is_alphabetic()));
    if has_year {
        section
    } else if has_section {
        year
    } else {
        format!("{year} {section}")
    }
}

/// Whether a cell names a class only within its year, as "A", "2" and "2組" do, and "7A" does not.
fn is_section(cell: &str) -> bool {
    let cell = number::plain(cell);
    let cell = cell.trim_end_matches(row::is_east_asian).trim_matches(['(', ')', '"']);
    cell.chars().count() <= MAX_SECTION_CHARS && !is_like_class(cell)
}

fn is_like_class(cell: &str) -> bool {
    cell.chars().count() <= MAX_CLASS_CHARS
        && cell.starts_with(|letter: char| letter.is_ascii_digit())
        && cell.contains(char::is_alphabetic)
}

fn is_like_id(cell: &str) -> bool {
    cell.chars().all(char::is_alphanumeric) && cell.matches(char::is_numeric).count() >= MIN_ID_DIGITS
}

/// Each run of digits in a cell.
fn numbers(cell: &str) -> Vec<u32> {
    let runs = cell.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.parse().unwrap_or(u32::MAX)).collect()
}
