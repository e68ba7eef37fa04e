//! Finding the pupils in a class list, however a school's system or a spreadsheet saved it, and
//! matching them to the players. Nothing here reads or writes the store.

mod child;
mod delimited;
mod entries;
mod headings;
mod labels;
mod layout;
mod matching;
mod name_columns;
mod notices;
mod number;
mod pupil;
mod row;
#[cfg(test)]
mod tests;
mod words;
mod workbook;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use mindcade_core::text::{Text, literal, text};
use serde::{Deserialize, Serialize};

pub use self::child::{CHILD_COMMAND, serve_as_child};
pub use self::entries::ClassListEntry;
use self::layout::{HEADING_SEARCH_ROWS, Layout, Section};
pub use self::matching::{ClassListMatch, ClassListRow, PupilChange, Status, check, match_rows};
use self::notices::{Label, Notices};
pub use self::pupil::{Pupil, duplicate_ids, school_id_key, tidy_label};
pub use self::row::{FORMULA_SIGNS, excerpt};
use self::row::{MAX_COLUMNS, MAX_ROWS, Row};
use self::workbook::Sheets;
use crate::platform::text_file;

pub const MAX_BYTES: usize = 4 << 20;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// These bytes begin an .xls file, and any workbook that has a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Corrections to the guesses. Whatever is left out is guessed.
#[derive(Default, Serialize, Deserialize, clap::Args)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ImportChoices", optional_fields))]
pub struct Choices {
    /// The columns that hold the name, such as 3,2, if the wrong ones are found
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    pub columns: Vec<usize>,
    /// The line that holds the headings, or 0 for none, if the wrong one is found
    #[arg(long, value_name = "LINE")]
    pub heading: Option<usize>,
    /// A text file's encoding, such as windows-1250 or shift_jis, if its letters come out wrong
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// A workbook's sheet, if the wrong one is read
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The column that holds each pupil's class or group, or 0 for none, if the wrong one is found; 3,4 joins a year and a section
    #[arg(long = "group-column", value_name = "N,...", value_delimiter = ',')]
    pub group_columns: Vec<usize>,
    /// The column that holds the school's id for each pupil, or 0 for none, if the wrong one is found
    #[arg(long, value_name = "N")]
    pub id_column: Option<usize>,
    /// The group of every pupil for whom the list gives none
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
}

/// What an import would do, and how the file was read.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassListPlan {
    #[serde(flatten)]
    pub origin: Origin,
    /// The line of the headings, or 0 if there are none.
    pub heading: usize,
    /// The lines that could hold the headings, each with the start of its text.
    pub top_lines: Vec<(usize, String)>,
    /// The name columns, counted from 1, in the order in which they are joined.
    pub columns: Vec<usize>,
    /// The columns that make the group, counted from 1.
    pub group_columns: Vec<usize>,
    /// The column of the id, counted from 1, or 0 for none.
    pub id_column: usize,
    /// Which other columns might hold names.
    pub name_notice: Option<Text>,
    /// That some or all of the pupils have no group, and which other columns might hold one.
    pub group_notice: Option<Text>,
    /// The same for the ids.
    pub id_notice: Option<Text>,
    /// Each column's heading, or else its first cell.
    pub column_labels: Vec<String>,
    pub entries: Vec<ClassListEntry>,
    /// Why there is nobody to add, and what to do about it.
    pub problem: Option<Text>,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ClassListOrigin"))]
pub struct Origin {
    /// A text file's encoding.
    pub encoding: Option<String>,
    /// Whether the encoding is from before Unicode, and so can only be guessed.
    pub is_legacy: bool,
    /// The sheet that was read, and all those that the workbook shows.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
}

impl ClassListPlan {
    /// Plans an import. It refuses only a file that no choice could make readable.
    pub fn read(bytes: &[u8], choices: &Choices, pupils: &[Pupil]) -> Result<Self, Text> {
        let is_workbook = bytes.starts_with(ZIP_SIGNATURE);
        let mut plan = if is_workbook { child::parse(bytes, choices)? } else { Self::parse(bytes, choices)? };
        entries::match_to_players(&mut plan.entries, pupils);
        Ok(plan)
    }

    /// Finds the pupils in this process, with no cap on what a library takes, and matches them to nobody.
    pub fn parse(bytes: &[u8], choices: &Choices) -> Result<Self, Text> {
        let (rows, origin) = read_rows(bytes, choices)?;
        if rows.len() > MAX_ROWS {
            return Err(text("class-list-rows").with("most", literal(MAX_ROWS)));
        }
        if let [row] = &rows[..]
            && row.filled().count() >= MAX_COLUMNS
        {
            return Err(text("class-list-wide").with("line", literal(row.line)).with("most", MAX_COLUMNS));
        }
        let width = row::width(&rows);
        let mut chosen = choices.columns.iter().chain(&choices.group_columns).chain(&choices.id_column);
        if chosen.any(|&column| column > width) || choices.columns.contains(&0) {
            return Err(text("class-list-columns").with("width", literal(width)));
        }
        let layout = Layout::find(&rows, choices.heading, &choices.columns)?;
        let Section { headings, body, name_columns } = &layout.first;
        let finder = entries::label_finder(&layout.first, &layout.later);
        let mut labels = finder.find();
        if !choices.group_columns.is_empty() {
            labels.group = choices.group_columns.iter().filter_map(|column| column.checked_sub(1)).collect();
        }
        if let Some(column) = choices.id_column {
            labels.school_id = column.checked_sub(1);
        }
        let mut entries = entries::read(&layout, &labels);
        let is_pupil = |entry: &&ClassListEntry| entry.status.is_added();
        // A column that gives nobody a group or an id is not said to have been read.
        let has_groups = entries.iter().filter(is_pupil).any(|entry| !entry.group.is_empty());
        let has_ids = entries.iter().filter(is_pupil).any(|entry| !entry.school_id.is_empty());
        for entry in entries.iter_mut().filter(|entry| entry.group.is_empty()) {
            entry.group = tidy_label(choices.group.as_deref().unwrap_or_default());
        }

        let has_names = entries.iter().any(|entry| entry.status != Status::NotAName);
        let problem = if has_names {
            None
        } else if name_columns.is_empty() && !body.is_empty() {
            Some(text("class-list-no-column"))
        } else {
            Some(text("class-list-no-names"))
        };
        let top_row = if headings.row.cells.is_empty() { body.first() } else { Some(&headings.row) };
        let column_labels: Vec<_> =
            (0..width).map(|column| row::excerpt(top_row.map_or("", |row| row.cell(column)))).collect();
        let notices = Notices { entries: &entries, column_labels: &column_labels };
        // Whoever has chosen a column is not told of others, and whoever has chosen none is told nothing.
        let other_names = if choices.columns.is_empty() {
            name_columns::passed_over(headings, body, name_columns)
        } else {
            Vec::new()
        };
        let name_notice = notices.about_columns(text("import-other-names"), &other_names);
        let group_notice = match choices.group_columns[..] {
            [] => notices.about(Label::Group, &finder.other_groups(&labels)),
            [0] => None,
            _ => notices.about(Label::Group, &[]),
        };
        let id_notice = match choices.id_column {
            None => notices.about(Label::SchoolId, &finder.other_ids(&labels)),
            Some(0) => None,
            Some(_) => notices.about(Label::SchoolId, &[]),
        };
        let from_one = |columns: &[usize]| columns.iter().map(|column| column + 1).collect();
        Ok(Self {
            origin,
            heading: headings.row.line,
            top_lines: rows.iter().take(HEADING_SEARCH_ROWS).map(|row| (row.line, row.excerpt())).collect(),
            columns: from_one(name_columns),
            group_columns: if has_groups { from_one(&labels.group) } else { Vec::new() },
            id_column: if has_ids { labels.school_id.map_or(0, |column| column + 1) } else { 0 },
            name_notice,
            group_notice,
            id_notice,
            column_labels,
            entries,
            problem,
        })
    }

    /// The rows to import, and the status that each is expected to have.
    pub fn rows(&self) -> Result<(Vec<ClassListRow>, Vec<Status>), Text> {
        if let Some(problem) = &self.problem {
            return Err(problem.clone());
        }
        let matched = self.entries.iter().filter(|entry| entry.is_matched);
        Ok(matched.map(|entry| (entry.row(), entry.status)).unzip())
    }

    pub fn count(&self, status: Status) -> usize {
        self.entries.iter().filter(|entry| entry.status == status).count()
    }

    /// How the file was read, and every row that is left out or should be looked at.
    pub fn notes(&self) -> Vec<String> {
        let Origin { encoding, is_legacy, sheet, sheets } = &self.origin;
        let mut notes = Vec::new();
        if let Some(encoding) = encoding
            && *is_legacy
        {
            notes
                .push(format!("It is read as {encoding}. If letters look wrong, choose another --encoding."));
        }
        if let Some(sheet) = sheet
            && sheets.len() > 1
        {
            notes.push(format!("The sheet {sheet:?} is read. --sheet chooses among {sheets:?}."));
        }
        let id_columns = if self.id_column > 0 { vec![self.id_column] } else { Vec::new() };
        for (what, columns) in
            [("names", &self.columns), ("groups", &self.group_columns), ("school's ids", &id_columns)]
        {
            if self.column_labels.len() > 1 && !columns.is_empty() {
                let numbers: Vec<_> = columns.iter().map(usize::to_string).collect();
                notes.push(format!("The {what} are from column {}.", numbers.join(", then ")));
            }
        }
        notes.extend(self.entries.iter().filter_map(ClassListEntry::note));
        if let Some(notice) = &self.name_notice {
            notes.push(format!("{notice} --columns chooses the columns of the name."));
        }
        if let Some(notice) = &self.group_notice {
            notes.push(format!("{notice} --group-column chooses a column, and --group names a group."));
        }
        if let Some(notice) = &self.id_notice {
            notes.push(format!("{notice} --id-column chooses a column."));
        }
        notes
    }
}

fn read_rows(bytes: &[u8], choices: &Choices) -> Result<(Vec<Row>, Origin), Text> {
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return Err(text("class-list-xls"));
    }
    if bytes.starts_with(ZIP_SIGNATURE) {
        let Sheets { names, picked, rows } = workbook::read(bytes, choices.sheet.as_deref())?;
        return Ok((rows, Origin { sheet: picked, sheets: names, ..Origin::default() }));
    }
    let encoding = match &choices.encoding {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| text("class-list-encoding").with("name", literal(format_args!("{label:?}"))))?,
        None => text_file::guess_encoding(bytes),
    };
    let (content, encoding) = text_file::decode_as(bytes, encoding);
    if content.contains('\0') || content.starts_with("%PDF-") || is_markup(&content) {
        return Err(text("class-list-not-text"));
    }
    let is_legacy = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    Ok((
        delimited::rows(&content),
        Origin { encoding: Some(encoding.name().into()), is_legacy, ..Origin::default() },
    ))
}

/// School systems export web pages and XML under the name .xls, and TextEdit saves rich text.
fn is_markup(text: &str) -> bool {
    let start = text.trim_start().chars().take(9).collect::<String>().to_lowercase();
    ["<!doctype", "<html", "<table", "<?xml", "{\\rtf"].iter().any(|tag| start.starts_with(tag))
}
