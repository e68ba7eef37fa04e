//! What becomes of each row of a class list.

use mindcade_core::records::Name;
use mindcade_core::text::{Text, literal, text};
use serde::{Deserialize, Serialize};

use super::labels::{LabelColumns, LabelFinder};
use super::layout::{Layout, Section};
use super::matching::{ClassListRow, Status, match_rows};
use super::pupil::Pupil;
use super::row::{self, Merge, Row, is_data, mostly, unguarded};
use super::words::{self, Heading, Word};

/// What video meetings add to a name.
const SUFFIXES: [&str; 5] = [" (Guest)", " (External)", " (Unverified)", " (Gast)", " (Extern)"];

#[derive(Serialize, Deserialize)]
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
/// `labels` are the first table's, and a later table with other headings has its own.
pub fn read(layout: &Layout, labels: &LabelColumns) -> Vec<ClassListEntry> {
    let titles = layout.titles.iter();
    let mut entries: Vec<_> = titles.map(|row| ClassListEntry::not_a_name(row, text("row-title"))).collect();
    for section in [&layout.first].into_iter().chain(&layout.later) {
        let table = Table::new(section);
        let labels =
            if section.is_like(&layout.first) { labels.clone() } else { label_finder(section, &[]).find() };
        entries.extend(section.body.iter().map(|row| table.entry(row, &labels)));
    }
    entries
}

/// Gathers the pupils' rows of the first table, and of those later ones that have the same headings.
pub fn label_finder<'a>(first: &'a Section, later: &'a [Section]) -> LabelFinder<'a> {
    let mut pupils = Vec::new();
    for section in [first].into_iter().chain(later.iter().filter(|section| section.is_like(first))) {
        let table = Table::new(section);
        pupils.extend(section.body.iter().filter(|row| table.why_nobody(row).is_none()));
    }
    LabelFinder { headings: &first.headings, pupils, name_columns: &first.name_columns }
}

pub fn match_to_players(entries: &mut [ClassListEntry], pupils: &[Pupil]) {
    let mut entries: Vec<_> = entries.iter_mut().filter(|entry| entry.status.is_added()).collect();
    for entry in &mut entries {
        entry.is_matched = true;
    }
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

/// How the rows of one section are read.
struct Table {
    columns: Vec<usize>,
    /// The name columns that every pupil should have filled in.
    required: Vec<usize>,
    identities: Vec<usize>,
    role: Option<usize>,
    /// Whether rows have more than a name, so that a lone cell is something else.
    is_wide: bool,
    /// Whether a system has written the names as "Moss, Ida".
    is_family_first: bool,
}

impl Table {
    fn new(Section { headings, body, name_columns: columns }: &Section) -> Self {
        let is_identity = |&column: &usize| {
            headings.kind(column).is_some_and(Heading::is_identity)
                && body.iter().any(|row| !row.cell(column).is_empty())
        };
        let is_required = |&column: &usize| {
            let filled = body.iter().filter(|row| !row.cell(column).is_empty()).count();
            let is_optional =
                matches!(headings.kind(column), Some(Heading::Particle | Heading::SecondFamily));
            !is_optional && 3 * filled > body.len()
        };
        let mut table = Self {
            columns: columns.clone(),
            required: columns.iter().copied().filter(is_required).collect(),
            identities: (0..headings.row.cells.len()).filter(is_identity).collect(),
            role: headings.columns(Heading::Role).next(),
            is_wide: columns.len() > 1 || mostly(body, |row| !row.is_alone()),
            is_family_first: false,
        };
        if let [column] = columns[..] {
            let is_pupil = |row: &&Row| !table.lacks_identity(row) && table.why_nobody(row).is_none();
            let mut names = body.iter().filter(is_pupil).map(|row| row.cell(column)).peekable();
            let has_commas = names.peek().is_some() && names.all(|name| name.matches(',').count() == 1);
            table.is_family_first = has_commas && !headings.row.is_alone() && headings.kind(column).is_some();
        }
        table
    }

    fn entry(&self, row: &Row, labels: &LabelColumns) -> ClassListEntry {
        if let Some(why) = self.why_nobody(row) {
            return ClassListEntry::not_a_name(row, why);
        }
        let typed = self.typed_name(row);
        let entry = |name: &str, status: Status, why: Option<Text>| ClassListEntry {
            line: row.line,
            text: name.into(),
            status,
            why,
            group: labels.group_of(row),
            school_id: labels.school_id_of(row),
            was: None,
            is_matched: false,
        };
        if self.role.is_some_and(|column| Word::Staff.is_all_of(row.cell(column))) {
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
        } else if self
            .columns
            .iter()
            .all(|&column| row.merge(column) == Some(Merge::Above) || row.cell(column).is_empty())
        {
            Some(text("row-continued"))
        } else if words::is_label(&typed) {
            Some(text("row-label"))
        } else if self.is_wide
            && row.is_alone()
            && (is_data(&typed) || typed.contains(':') || self.is_banner(row))
        {
            Some(text("row-title"))
        } else {
            None
        }
    }

    /// Whether a cell is merged across more of the table than the name's own columns.
    fn is_banner(&self, row: &Row) -> bool {
        row.merged_columns(Merge::Left).any(|column| !self.columns.contains(&column))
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
