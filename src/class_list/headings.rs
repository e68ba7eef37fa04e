//! A table's headings, which may take several rows.

use super::row::{Merge, Row, is_data};
use super::words::{Heading, Word};

/// Every row is asked whether it holds headings, so only this many of its cells are looked at.
const HEADING_SEARCH_CELLS: usize = 24;
/// A mark sheet has up to three rows of headings, as in term, subject and test.
const MAX_HEADING_ROWS: usize = 3;

/// One heading for each column. A table with no headings has the default.
#[derive(Default)]
pub struct Headings {
    pub row: Row,
    kinds: Vec<Option<Heading>>,
}

impl Headings {
    /// Reads the headings that begin in the first of `rows`, and returns them with the rows under them.
    pub fn read(rows: &[Row]) -> (Self, &[Row]) {
        let Some((first, mut body)) = rows.split_first() else { return (Self::default(), rows) };
        let mut row = first.clone();
        for pair in rows.windows(2).take(MAX_HEADING_ROWS - 1) {
            if !continues_headings(&pair[0], &pair[1]) {
                break;
            }
            row = stacked(&row, &pair[1]);
            body = &body[1..];
        }
        let kinds = row.cells.iter().map(|cell| Heading::of(cell)).collect();
        (Self { row, kinds }, body)
    }

    pub fn kind(&self, column: usize) -> Option<Heading> {
        self.kinds.get(column).copied().flatten()
    }

    /// The columns whose headings are of this kind, from the left.
    pub fn columns(&self, kind: Heading) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.kinds.len()).filter(move |&column| self.kinds[column] == Some(kind))
    }
}

/// Whether a row reads like headings, one of them over names.
pub fn is_heading(row: &Row) -> bool {
    let mut names = name_headings(row).peekable();
    if row.is_remark() || row.filled().any(|cell| cell.contains('@')) || names.peek().is_none() {
        return false;
    }
    row.is_alone() || known_headings(row) > 1 || names.any(|cell| !Word::AlsoName.is_all_of(cell))
}

/// Whether a row has several headings, one of them over names.
pub fn is_plainly_heading(row: &Row) -> bool {
    is_heading(row) && known_headings(row) > 1
}

/// Whether a row can be no pupil's, even among the pupils. Theirs may well say "Student" and "No".
pub fn is_surely_heading(row: &Row) -> bool {
    let names: Vec<_> =
        name_headings(row).filter(|cell| Heading::of(cell) != Some(Heading::Person)).collect();
    is_plainly_heading(row) && (names.len() > 1 || names.iter().any(|cell| !Word::AlsoName.is_all_of(cell)))
}

/// Whether `upper` belongs to the headings in `lower`, although it has none over names itself.
pub fn begins_headings(upper: &Row, lower: &Row) -> bool {
    let heads_a_gap = |(column, cell): (usize, &String)| {
        lower.cell(column).is_empty() && !cell.ends_with(':') && Heading::of(cell).is_some()
    };
    // With two columns called "Surname", the row above says whose each is.
    let names: Vec<_> = name_headings(lower).collect();
    let repeats_a_name = (1..names.len()).any(|place| names[..place].contains(&names[place]));
    continues_headings(upper, lower)
        && !upper.filled().any(is_data)
        && (repeats_a_name || upper.cells.iter().enumerate().any(heads_a_gap))
}

fn continues_headings(upper: &Row, lower: &Row) -> bool {
    if upper.is_before_gap {
        return false;
    }
    if is_surely_heading(lower) {
        return true;
    }
    // A mark sheet's second row has headings over the marks, and nothing of its own over the names.
    let is_name = |&column: &usize| Heading::of(upper.cell(column)).is_some_and(Heading::is_name);
    let names: Vec<_> = (0..upper.cells.len()).filter(is_name).collect();
    let has_no_name =
        |&column: &usize| lower.cell(column).is_empty() || lower.merge(column) == Some(Merge::Above);
    let is_note = lower.is_alone() || lower.is_remark();
    !is_note && !names.is_empty() && names.iter().all(has_no_name) && known_headings(lower) > 0
}

/// Makes one row of two, in which each column has the heading that says most.
fn stacked(upper: &Row, lower: &Row) -> Row {
    let mut row = Row::new(upper.line);
    let mut above = "";
    for column in 0..upper.cells.len().max(lower.cells.len()) {
        let below = if lower.merge(column) == Some(Merge::Above) { "" } else { lower.cell(column) };
        // A text file cannot say which cells were merged, so there a heading spans the gap to its right.
        let is_spanned = match upper.merge(column) {
            Some(merge) => merge == Merge::Left,
            None => !upper.has_merges() && upper.cell(column).is_empty(),
        };
        if !is_spanned {
            above = upper.cell(column);
        }
        if below.is_empty() {
            // A heading with nothing under it takes both rows, and so spans no others.
            above = "";
            row.set(column, upper.cell(column));
            continue;
        }
        row.set(column, &stacked_heading(above, below, is_spanned));
    }
    for column in upper.merged_columns(Merge::Left).filter(|&column| lower.cell(column).is_empty()) {
        row.cover(column, Merge::Left, "");
    }
    row
}

/// Picks the upper heading, the lower one or both. `is_spanned` says that the upper one began further left.
fn stacked_heading(above: &str, below: &str, is_spanned: bool) -> String {
    use Heading::*;
    let both = format!("{above} {below}");
    match (Heading::of(above), Heading::of(below), Heading::of(&both)) {
        // This is "Parent" over "Surname", or "Class" over "Teacher".
        (Some(Unrelated), ..) | (_, Some(Unrelated), _) => both,
        // This is "Class" over "Name", or "Pupil" over "No".
        (_, Some(Name | Number | Id), Some(kind))
            if kind.is_group() || matches!(kind, SchoolId | Id | Identity) =>
        {
            both
        }
        (_, Some(_), _) => below.into(),
        // This is "Class" over a remark such as "e.g. 7A".
        (Some(_), None, None) if !is_spanned => above.into(),
        _ => both,
    }
}

fn name_headings(row: &Row) -> impl Iterator<Item = &str> {
    row.filled().take(HEADING_SEARCH_CELLS).filter(|cell| Heading::of(cell).is_some_and(Heading::is_name))
}

fn known_headings(row: &Row) -> usize {
    row.filled().take(HEADING_SEARCH_CELLS).filter(|cell| Heading::of(cell).is_some()).count()
}
