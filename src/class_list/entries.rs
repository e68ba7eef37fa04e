//! What becomes of each row of a class list.

use mindcade_core::records::Name;
use mindcade_core::text::{Text, literal, text};
use serde::Serialize;

use super::layout::{self, LabelColumns, Layout};
use super::matching::{ClassListRow, Status, match_rows};
use super::pupil::{Pupil, tidy_label};
use super::row::{self, Row, is_data, mostly};
use super::words::{self, Heading};

/// In a spreadsheet, a cell that begins with one of these is a formula.
pub const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// What an office types for a pupil who has no id yet.
const NO_ID: [&str; 9] = ["-", "–", "?", "n/a", "#n/a", "na", "none", "null", "tbc"];
/// What video meetings add to a name.
const SUFFIXES: [&str; 5] = [" (Guest)", " (External)", " (Unverified)", " (Gast)", " (Extern)"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassListEntry {
    pub line: usize,
    /// The name, or the start of a row that has none.
    pub text: String,
    pub status: Status,
    /// Why the row is left out or should be looked at, in words that follow "as".
    pub why: Option<Text>,
    /// The group and the id are empty if the list does not say.
    pub group: String,
    pub school_id: String,
    /// The player whom the row is taken for, as they are stored now.
    pub was: Option<ClassListRow>,
    /// Whether the row was matched against the players, and not set aside as the file was read.
    #[serde(skip)]
    pub(super) is_matched: bool,
}

impl ClassListEntry {
    pub fn note(&self) -> Option<String> {
        let line = self.line;
        let why = self.why.as_ref()?;
        let text = row::excerpt(&self.text);
        match self.status {
            Status::LeftOut | Status::NotAName => Some(format!("Line {line} is left out, as {why}: {text}")),
            Status::Doubtful => Some(format!("Line {line} is doubtful, as {why}: {text}")),
            _ => Some(format!("Line {line} needs a look, as {why}: {text}")),
        }
    }

    pub(super) fn row(&self) -> ClassListRow {
        ClassListRow { name: self.text.clone(), group: self.group.clone(), school_id: self.school_id.clone() }
    }

    fn not_a_name(row: &Row, why: Text) -> Self {
        Self {
            line: row.line,
            text: row.excerpt(),
            status: Status::NotAName,
            why: Some(why),
            group: String::new(),
            school_id: String::new(),
            was: None,
            is_matched: false,
        }
    }
}

/// Reads every row as if there were no players yet. [`match_to_players`] then corrects that.
pub fn read(rows: &[Row], layout: &Layout, labels: LabelColumns) -> Vec<ClassListEntry> {
    let titles = &rows[..layout.heading.unwrap_or(layout.first_row)];
    let mut entries: Vec<_> =
        titles.iter().map(|row| ClassListEntry::not_a_name(row, text("row-title"))).collect();
    let first_headings = layout.heading.map(|place| &rows[place]);
    let begins_section = |row: &Row| {
        // Most rows are ruled out by a look at their first cell and their name.
        let may_head =
            || [0].iter().chain(&layout.columns).any(|&column| Heading::of(row.cell(column)).is_some());
        first_headings
            .is_some_and(|first| row.cells == first.cells || may_head() && layout::is_plainly_heading(row))
    };
    // Some reports have several tables, each under its own headings.
    for section in rows[titles.len()..].chunk_by(|_, next| !begins_section(next)) {
        let headings = first_headings.and(section.first());
        let body = &section[usize::from(headings.is_some())..];
        let is_same =
            layout.is_chosen || headings.map(|row| &row.cells) == first_headings.map(|row| &row.cells);
        let own_columns =
            if is_same { None } else { headings.and_then(|row| layout::named_columns(row, body)) };
        let labels = if is_same { labels } else { LabelColumns::under(headings) };
        let table = Table::new(headings, body, own_columns.unwrap_or_else(|| layout.columns.clone()), labels);
        entries.extend(body.iter().map(|row| table.entry(row)));
    }
    entries
}

pub fn match_to_players(entries: &mut [ClassListEntry], pupils: &[Pupil]) {
    let entries: Vec<_> = entries.iter_mut().filter(|entry| entry.is_matched).collect();
    let rows: Vec<_> = entries.iter().map(|entry| entry.row()).collect();
    let lines: Vec<_> = entries.iter().map(|entry| entry.line).collect();
    for (entry, matched) in entries.into_iter().zip(match_rows(&rows, pupils)) {
        // A new player keeps any doubt that only the file could raise.
        if matched.outcome.status == Status::New {
            continue;
        }
        entry.status = matched.outcome.status;
        entry.was = matched.outcome.was;
        entry.why = match matched.repeats.map(|index| lines[index]) {
            Some(line) => Some(text("row-namesake").with("line", literal(line))),
            None => matched.outcome.why,
        };
    }
}

/// The rows under one set of headings.
struct Table {
    columns: Vec<usize>,
    /// The name columns that every pupil should have filled in.
    required: Vec<usize>,
    identities: Vec<usize>,
    labels: LabelColumns,
    role: Option<usize>,
    /// Whether rows have more than a name, so that a lone cell is something else.
    is_wide: bool,
    /// Whether a system has written the names as "Moss, Ida".
    is_family_first: bool,
}

impl Table {
    fn new(headings: Option<&Row>, body: &[Row], columns: Vec<usize>, labels: LabelColumns) -> Self {
        let headed = |kind| -> Vec<usize> {
            let cells = headings.map_or(&[][..], |row| &row.cells);
            (0..cells.len()).filter(|&column| Heading::of(&cells[column]) == Some(kind)).collect()
        };
        let is_used = |&column: &usize| body.iter().any(|row| !row.cell(column).is_empty());
        let particles = headed(Heading::Particle);
        let is_required = |column: &usize| {
            let filled = body.iter().filter(|row| !row.cell(*column).is_empty()).count();
            !particles.contains(column) && 3 * filled > body.len()
        };
        let mut table = Self {
            required: columns.iter().copied().filter(is_required).collect(),
            identities: headed(Heading::Identity).into_iter().filter(is_used).collect(),
            role: headed(Heading::Role).first().copied(),
            is_wide: columns.len() > 1 || mostly(body, |row| !row.is_alone()),
            is_family_first: false,
            labels,
            columns,
        };
        if let ([column], Some(headings)) = (&table.columns[..], headings) {
            let is_pupil = |row: &&Row| !table.lacks_identity(row) && table.why_nobody(row).is_none();
            let mut names = body.iter().filter(is_pupil).map(|row| row.cell(*column)).peekable();
            let has_commas = names.peek().is_some() && names.all(|name| name.matches(',').count() == 1);
            table.is_family_first =
                has_commas && !headings.is_alone() && Heading::of(headings.cell(*column)).is_some();
        }
        table
    }

    fn entry(&self, row: &Row) -> ClassListEntry {
        if let Some(why) = self.why_nobody(row) {
            return ClassListEntry::not_a_name(row, why);
        }
        let typed = self.typed_name(row);
        let label = |column: Option<usize>| {
            column.map(|column| tidy_label(unguarded(row.cell(column)))).unwrap_or_default()
        };
        let mut school_id = label(self.labels.school_id);
        if NO_ID.contains(&school_id.to_lowercase().as_str()) {
            school_id.clear();
        }
        let entry = |name: &str, status: Status, why: Option<Text>| ClassListEntry {
            line: row.line,
            text: name.into(),
            status,
            why,
            group: label(self.labels.group),
            school_id: school_id.clone(),
            was: None,
            is_matched: status.is_added(),
        };
        if self.role.is_some_and(|column| words::is_staff_role(row.cell(column))) {
            return entry(&typed, Status::LeftOut, Some(text("row-teacher")));
        }
        let is_partial = self.required.iter().any(|&column| row.cell(column).is_empty())
            || self.is_family_first && !row.filled().any(|cell| cell.contains(','));
        if is_partial && self.lacks_identity(row) {
            return entry(&typed, Status::LeftOut, Some(text("row-lacking")));
        }
        match typed.parse::<Name>() {
            Ok(name) if is_partial => entry(name.as_str(), Status::Doubtful, Some(text("row-half"))),
            Ok(name) => entry(name.as_str(), Status::New, None),
            Err(error) => entry(&typed, Status::LeftOut, Some(error.text())),
        }
    }

    fn why_nobody(&self, row: &Row) -> Option<Text> {
        let typed = self.typed_name(row);
        if row.is_remark() {
            Some(text("row-remark"))
        } else if typed.is_empty() || self.is_wide && !typed.contains(char::is_alphabetic) {
            Some(text("row-nobody"))
        } else if words::is_label(&typed) {
            Some(text("row-label"))
        } else if self.is_wide && row.is_alone() && (is_data(&typed) || typed.contains(':')) {
            Some(text("row-title"))
        } else {
            None
        }
    }

    fn lacks_identity(&self, row: &Row) -> bool {
        !self.identities.is_empty() && self.identities.iter().all(|&column| row.cell(column).is_empty())
    }

    fn typed_name(&self, row: &Row) -> String {
        let parts: Vec<_> = self.columns.iter().map(|&column| unguarded(row.cell(column))).collect();
        let joined = parts.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        let name = SUFFIXES.iter().find_map(|suffix| joined.strip_suffix(suffix)).unwrap_or(&joined);
        match name.split_once(',') {
            Some((family, given)) if self.is_family_first => format!("{} {}", given.trim(), family.trim()),
            _ => name.into(),
        }
    }
}

/// The cell without the apostrophe that keeps a spreadsheet from taking text for a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}
