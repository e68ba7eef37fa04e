//! Where a class list's titles, headings and tables are.

use mindcade_core::text::{Text, literal, text};

use super::headings::{Headings, begins_headings, is_heading, is_plainly_heading, is_surely_heading};
use super::name_columns;
use super::row::{Row, is_data, mostly};
use super::words::{Heading, Word};

/// How far down the headings may be.
pub const HEADING_SEARCH_ROWS: usize = 40;

/// A list's rows, sorted into titles and tables.
pub struct Layout<'a> {
    pub titles: &'a [Row],
    pub first: Section<'a>,
    /// Some reports have further tables, each under its own headings.
    pub later: Vec<Section<'a>>,
}

/// The rows under one set of headings.
pub struct Section<'a> {
    pub headings: Headings,
    pub body: &'a [Row],
    /// The columns that make a name, counted from 0, in the order in which they are joined.
    pub name_columns: Vec<usize>,
}

impl Section<'_> {
    /// Whether the columns of two tables mean the same.
    pub fn is_like(&self, other: &Section) -> bool {
        self.headings.row.cells == other.headings.row.cells
    }
}

impl<'a> Layout<'a> {
    /// `heading_line` and `chosen`, the name columns, count from 1, and are guessed if they are not given.
    pub fn find(rows: &'a [Row], heading_line: Option<usize>, chosen: &[usize]) -> Result<Self, Text> {
        let heading = match heading_line {
            None => heading_row(rows).or_else(|| unknown_heading_row(rows)),
            Some(0) => None,
            Some(line) => Some(
                rows.iter()
                    .position(|row| row.line == line)
                    .ok_or_else(|| text("class-list-empty-line").with("line", literal(line)))?,
            ),
        };
        let title_count = match heading {
            Some(place) => with_upper_headings(rows, place),
            None if heading_line.is_some() => 0,
            None => title_rows(rows),
        };
        let (titles, table) = rows.split_at(title_count);
        let (headings, rest) =
            if heading.is_some() { Headings::read(table) } else { (Headings::default(), table) };
        let guess = |body| {
            name_columns::by_headings(&headings, body)
                .unwrap_or_else(|| name_columns::by_contents(&headings, body))
        };
        let name_columns: Vec<_> =
            if chosen.is_empty() { guess(rest) } else { chosen.iter().map(|column| column - 1).collect() };

        let begins_section = |row: &Row| {
            // Most rows are ruled out by a look at their first cell and their name.
            let may_head =
                || [0].iter().chain(&name_columns).any(|&column| Heading::of(row.cell(column)).is_some());
            heading.is_some() && (row.cells == table[0].cells || may_head() && is_surely_heading(row))
        };
        let split =
            |rows: &'a [Row]| rows.split_at(rows.iter().position(begins_section).unwrap_or(rows.len()));
        let (body, mut rest) = split(rest);
        let mut later = Vec::new();
        while !rest.is_empty() {
            let (own_headings, under) = Headings::read(rest);
            let (body, after) = split(under);
            let is_same = !chosen.is_empty() || own_headings.row.cells == headings.row.cells;
            let own_columns = if is_same { None } else { name_columns::by_headings(&own_headings, body) };
            let name_columns = own_columns.unwrap_or_else(|| name_columns.clone());
            later.push(Section { headings: own_headings, body, name_columns });
            rest = after;
        }
        Ok(Self { titles, first: Section { headings, body, name_columns }, later })
    }
}

pub fn heading_row(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(HEADING_SEARCH_ROWS)];
    // A form's own fields, such as "Name: Maths, Class: 7A", may come above the table.
    let is_field = |row: &Row| row.filled().any(|cell| cell.ends_with(':')) && row.filled().any(is_data);
    // A list with no headings may give each pupil's role as "Student".
    let is_role = |column: usize, cell: &str| {
        Word::Person.is_all_of(cell)
            && top.len() > 1
            && mostly(top, |row| row.cell(column) == cell && row.merge(column).is_none())
    };
    let is_pupil = |row: &Row| row.cells.iter().enumerate().any(|(column, cell)| is_role(column, cell));
    if let Some(place) =
        top.iter().position(|row| is_plainly_heading(row) && !is_field(row) && !is_pupil(row))
    {
        return Some(place);
    }
    // One word is less sure, so little but titles may come before it.
    let titles = title_rows(rows);
    let could_head = |&(place, row): &(usize, &Row)| {
        let is_narrower = |above: &Row| above.filled().count() < row.filled().count();
        let is_unmistakable = !row.filled().any(|cell| Word::AlsoName.is_all_of(cell));
        is_heading(row)
            && !is_pupil(row)
            && (place <= titles
                || is_unmistakable && place <= titles + 2
                || rows[..place].iter().all(is_narrower))
    };
    // A title may itself be "Pupils", above fuller headings.
    let fullest = top.iter().enumerate().filter(could_head).max_by_key(|(_, row)| row.filled().count())?.1;
    rows.iter().position(|row| row.cells == fullest.cells)
}

/// Where the headings begin, given the row of them that is over the names.
fn with_upper_headings(rows: &[Row], place: usize) -> usize {
    match place.checked_sub(1) {
        Some(above) if begins_headings(&rows[above], &rows[place]) => above,
        _ => place,
    }
}

/// Headings with no word for a name still show, by their other words, or by standing above a column of numbers.
fn unknown_heading_row(rows: &[Row]) -> Option<usize> {
    let place = title_rows(rows);
    let (top, body) = rows[place..].split_first()?;
    let heads = |(column, cell): (usize, &String)| match Heading::of(cell) {
        Some(Heading::Identity | Heading::SchoolId | Heading::Class) if !Word::AlsoName.is_all_of(cell) => {
            !mostly(body, |row| Heading::of(row.cell(column)) == Heading::of(cell))
        }
        _ => !cell.is_empty() && mostly(body, |row| is_data(row.cell(column))),
    };
    let has_heading = top.cells.iter().enumerate().any(heads);
    (has_heading && !top.is_alone() && !top.filled().any(is_data)).then_some(place)
}

/// Counts the leading rows that are unlike the rest: narrower, set off by a gap, or worded like a title.
fn title_rows(rows: &[Row]) -> usize {
    let is_worded = |row: &Row| row.filled().any(|cell| Word::Title.is_in(cell));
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
