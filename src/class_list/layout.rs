//! Where a class list's headings are, and which of its columns make a name.

use mindcade_core::text::{Text, literal, text};

use super::row::{self, Row, is_data, is_varied, mostly};
use super::words::{self, Heading};

/// How far down the headings may be.
pub const HEADING_SEARCH_ROWS: usize = 40;
/// Every row is asked whether it holds headings, so only this many of its cells are looked at.
const HEADING_SEARCH_CELLS: usize = 24;

/// Where a list's headings and names are. Rows and columns count from 0.
pub struct Layout {
    pub heading: Option<usize>,
    /// The first row under the titles and the headings.
    pub first_row: usize,
    /// The columns that make a name, in the order in which they are joined.
    pub columns: Vec<usize>,
    /// Whether somebody chose the name columns, so that they hold under later headings too.
    pub is_chosen: bool,
}

/// The columns of a pupil's group and of the school's id for them.
#[derive(Clone, Copy)]
pub struct LabelColumns {
    pub group: Option<usize>,
    pub school_id: Option<usize>,
}

impl LabelColumns {
    pub fn under(headings: Option<&Row>) -> Self {
        let cells = headings.map_or(&[][..], |row| &row.cells);
        Self { group: words::group_column(cells), school_id: words::school_id_column(cells) }
    }
}

impl Layout {
    /// `heading_line` and `chosen` count from 1, and are guessed if they are not given.
    pub fn find(rows: &[Row], heading_line: Option<usize>, chosen: &[usize]) -> Result<Self, Text> {
        let width = row::width(rows);
        if !chosen.iter().all(|column| (1..=width).contains(column)) {
            return Err(text("class-list-columns").with("width", literal(width)));
        }
        let heading = match heading_line {
            None => heading_row(rows).or_else(|| unknown_heading_row(rows)),
            Some(0) => None,
            Some(line) => Some(
                rows.iter()
                    .position(|row| row.line == line)
                    .ok_or_else(|| text("class-list-empty-line").with("line", literal(line)))?,
            ),
        };
        let first_row = match heading {
            Some(heading) => heading + 1,
            None if heading_line.is_some() => 0,
            None => title_rows(rows),
        };
        let body = &rows[first_row..];
        let columns = if chosen.is_empty() {
            heading
                .and_then(|heading| named_columns(&rows[heading], body))
                .unwrap_or_else(|| likely_columns(body))
        } else {
            chosen.iter().map(|column| column - 1).collect()
        };
        Ok(Self { heading, first_row, columns, is_chosen: !chosen.is_empty() })
    }
}

/// Whether a row reads like headings, one of them over names.
pub fn is_heading(row: &Row) -> bool {
    let cells = row.filled().take(HEADING_SEARCH_CELLS);
    let mut names = cells.filter(|cell| Heading::of(cell).is_some_and(Heading::is_name)).peekable();
    if row.is_remark() || row.filled().any(|cell| cell.contains('@')) || names.peek().is_none() {
        return false;
    }
    row.is_alone() || known_headings(row) > 1 || names.any(|cell| !words::is_also_name(cell))
}

/// Whether a row has so many headings that it can be no pupil's, wherever it is.
pub fn is_plainly_heading(row: &Row) -> bool {
    is_heading(row) && known_headings(row) > 1
}

pub fn heading_row(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(HEADING_SEARCH_ROWS)];
    // A form's own fields, such as "Name: Maths, Class: 7A", may come above the table.
    let is_field = |row: &Row| row.filled().any(|cell| cell.ends_with(':')) && row.filled().any(is_data);
    if let Some(place) = top.iter().position(|row| is_plainly_heading(row) && !is_field(row)) {
        return Some(place);
    }
    // One word is less sure, so little but titles may come before it.
    let titles = title_rows(rows);
    let could_head = |&(place, row): &(usize, &Row)| {
        let is_narrower = |above: &Row| above.filled().count() < row.filled().count();
        let is_unmistakable = !row.filled().any(words::is_also_name);
        is_heading(row)
            && (place <= titles
                || is_unmistakable && place <= titles + 2
                || rows[..place].iter().all(is_narrower))
    };
    // A title may itself be "Pupils", above fuller headings.
    let fullest = top.iter().enumerate().filter(could_head).max_by_key(|(_, row)| row.filled().count())?.1;
    rows.iter().position(|row| row.cells == fullest.cells)
}

/// The name columns under these headings. `body` settles what the words leave open.
pub fn named_columns(headings: &Row, body: &[Row]) -> Option<Vec<usize>> {
    let kinds: Vec<_> = headings.cells.iter().map(|cell| Heading::of(cell)).collect();
    // Of "Preferred name" and "First name", this picks the one that is filled in for more pupils.
    let find = |kind| {
        let columns = (0..kinds.len()).filter(|&column| kinds[column] == Some(kind));
        columns.rev().max_by_key(|&column| body.iter().filter(|row| is_words(row.cell(column))).count())
    };
    let person = find(Heading::Person).filter(|&column| !mostly(body, |row| is_number(row.cell(column))));
    let whole = find(Heading::Whole).or(person);
    let (given, family) = (find(Heading::Given), find(Heading::Family));
    let other_half = |half: usize| {
        let is_unknown = |&column: &usize| kinds.get(column) == Some(&None) && holds_names(body, column);
        let is_already_whole = mostly(body, |row| row.cell(half).contains(' '));
        let neighbours = [half.checked_add(1), half.checked_sub(1)];
        if is_already_whole { whole } else { whole.or(neighbours.into_iter().flatten().find(is_unknown)) }
    };
    let (given, family) = match (given, family) {
        (Some(given), Some(family)) => (given, family),
        (Some(half), None) | (None, Some(half)) => match other_half(half) {
            None => return Some(vec![half]),
            Some(other) if mostly(body, |row| includes(row.cell(other), row.cell(half))) => {
                return Some(vec![other]);
            }
            Some(other) if given.is_some() => (half, other),
            Some(other) => (other, half),
        },
        (None, None) => return Some(vec![whole?]),
    };
    if words::is_leading_family(headings.cell(family)) {
        return Some(vec![family, given]);
    }
    Some([Some(given), find(Heading::Particle), Some(family)].into_iter().flatten().collect())
}

fn known_headings(row: &Row) -> usize {
    row.filled().take(HEADING_SEARCH_CELLS).filter(|cell| Heading::of(cell).is_some()).count()
}

/// Headings in words that we do not know still show, by having words above a column of numbers.
fn unknown_heading_row(rows: &[Row]) -> Option<usize> {
    let place = title_rows(rows);
    let (top, body) = rows[place..].split_first()?;
    let heads_data = |column| !is_data(top.cell(column)) && mostly(body, |row| is_data(row.cell(column)));
    let has_heading = (0..top.cells.len()).any(|column| !top.cell(column).is_empty() && heads_data(column));
    (has_heading && !top.is_alone() && !top.filled().any(is_data)).then_some(place)
}

/// Counts the leading rows that are unlike the rest: narrower, set off by a gap, or worded like a title.
fn title_rows(rows: &[Row]) -> usize {
    let is_worded = |row: &Row| row.filled().any(words::has_title_word);
    let is_table = mostly(rows, |row| !row.is_alone());
    let is_worded_throughout = mostly(&rows[..rows.len().min(HEADING_SEARCH_ROWS)], is_worded);
    let is_spaced_throughout = mostly(rows, |row| row.is_before_gap);
    let is_title = |row: &&Row| {
        let has_digits = row.filled().any(is_data);
        let is_set_off = if is_table {
            has_digits || row.is_before_gap
        } else {
            has_digits && row.is_before_gap && !is_spaced_throughout
        };
        row.is_remark()
            || !is_table && row.filled().any(|cell| cell.contains(':'))
            || is_worded(row) && !is_worded_throughout && (row.is_alone() || !is_heading(row))
            || row.is_alone() && is_set_off
    };
    rows.iter().take(HEADING_SEARCH_ROWS.min(rows.len().saturating_sub(1))).take_while(is_title).count()
}

/// The first column that holds words, with the next if both look like halves of names.
fn likely_columns(rows: &[Row]) -> Vec<usize> {
    let width = row::width(rows);
    if let Some(first) = (0..width).find(|&column| holds_names(rows, column)) {
        let is_half =
            holds_names(rows, first + 1) && !mostly(rows, |row| row.cell(first).contains([' ', '　']));
        return if is_half { vec![first, first + 1] } else { vec![first] };
    }
    // With nothing else to choose, even "Player 1" is a name.
    let filled: Vec<_> =
        (0..width).filter(|&column| rows.iter().any(|row| !row.cell(column).is_empty())).collect();
    match filled[..] {
        [only] if rows.iter().any(|row| row.cell(only).contains(char::is_alphabetic)) => filled,
        _ => Vec::new(),
    }
}

fn holds_names(rows: &[Row], column: usize) -> bool {
    mostly(rows, |row| is_words(row.cell(column))) && is_varied(rows, column)
}

/// Whether a cell has letters, and more than an initial.
fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && cell.len() > 1 && !is_data(cell)
}

fn is_number(cell: &str) -> bool {
    is_data(cell) && !cell.contains(' ')
}

fn includes(whole: &str, half: &str) -> bool {
    !half.is_empty() && whole.contains(half)
}
