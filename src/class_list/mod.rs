//! Finding the pupils in a class list, however a school's system or a spreadsheet saved it, and
//! matching them to the players. Nothing here reads or writes the store.

mod delimited;
mod entries;
mod layout;
mod matching;
mod ods_size;
mod pupil;
mod row;
#[cfg(test)]
mod tests;
mod words;
mod workbook;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use mindcade_core::text::{Text, literal, text};
use serde::{Deserialize, Serialize};

pub use self::entries::{ClassListEntry, FORMULA_SIGNS};
use self::layout::{HEADING_SEARCH_ROWS, LabelColumns, Layout};
pub use self::matching::{ClassListMatch, ClassListRow, PupilChange, Status, check, match_rows};
pub use self::pupil::{Pupil, duplicate_ids, school_id_key, tidy_label};
pub use self::row::excerpt;
use self::row::{MAX_COLUMNS, MAX_ROWS, Row};
use self::workbook::Workbook;
use crate::platform::text_file;

pub const MAX_BYTES: usize = 4 << 20;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// These bytes begin an .xls file, and any workbook that has a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Corrections to the guesses. Whatever is left out is guessed.
#[derive(Default, Deserialize, clap::Args)]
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
    /// The column that holds each pupil's class or group, or 0 for none, if the wrong one is found
    #[arg(long, value_name = "N")]
    pub group_column: Option<usize>,
    /// The column that holds the school's id for each pupil, or 0 for none, if the wrong one is found
    #[arg(long, value_name = "N")]
    pub id_column: Option<usize>,
    /// The group of every pupil for whom the list gives none
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
}

/// What an import would do, and how the file was read.
#[derive(Serialize)]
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
    /// The columns of the group and the id, counted from 1, or 0 for none.
    pub group_column: usize,
    pub id_column: usize,
    /// Each column's heading, or else its first cell.
    pub column_labels: Vec<String>,
    pub entries: Vec<ClassListEntry>,
    /// Why there is nobody to add, and what to do about it.
    pub problem: Option<Text>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ClassListOrigin"))]
pub struct Origin {
    /// A text file's encoding.
    pub encoding: Option<&'static str>,
    /// Whether the encoding is from before Unicode, and so can only be guessed.
    pub is_legacy: bool,
    /// The sheet that was read, and all those that the workbook shows.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
}

impl ClassListPlan {
    /// Plans an import. It refuses only a file that no choice could make readable.
    pub fn read(bytes: &[u8], choices: &Choices, pupils: &[Pupil]) -> Result<Self, Text> {
        let (rows, origin) = read_rows(bytes, choices)?;
        if rows.len() > MAX_ROWS {
            return Err(text("class-list-rows").with("most", literal(MAX_ROWS)));
        }
        if let [row] = &rows[..]
            && row.filled().count() >= MAX_COLUMNS
        {
            return Err(text("class-list-wide").with("line", literal(row.line)).with("most", MAX_COLUMNS));
        }
        let layout = Layout::find(&rows, choices.heading, &choices.columns)?;
        let found = LabelColumns::under(layout.heading.map(|place| &rows[place]));
        let width = row::width(&rows);
        if choices.group_column.max(choices.id_column) > Some(width) {
            return Err(text("class-list-columns").with("width", literal(width)));
        }
        let label_columns = LabelColumns {
            group: choices.group_column.map_or(found.group, |column| column.checked_sub(1)),
            school_id: choices.id_column.map_or(found.school_id, |column| column.checked_sub(1)),
        };
        let mut entries = entries::read(&rows, &layout, label_columns);
        for entry in entries.iter_mut().filter(|entry| entry.group.is_empty()) {
            entry.group = tidy_label(choices.group.as_deref().unwrap_or_default());
        }
        entries::match_to_players(&mut entries, pupils);
        let has_names = entries.iter().any(|entry| entry.status != Status::NotAName);
        let problem = if has_names {
            None
        } else if layout.columns.is_empty() && layout.first_row < rows.len() {
            Some(text("class-list-no-column"))
        } else {
            Some(text("class-list-no-names"))
        };
        let labels = rows.get(layout.heading.unwrap_or(layout.first_row));
        Ok(Self {
            origin,
            heading: layout.heading.map_or(0, |place| rows[place].line),
            top_lines: rows.iter().take(HEADING_SEARCH_ROWS).map(|row| (row.line, row.excerpt())).collect(),
            columns: layout.columns.iter().map(|column| column + 1).collect(),
            group_column: label_columns.group.map_or(0, |column| column + 1),
            id_column: label_columns.school_id.map_or(0, |column| column + 1),
            column_labels: (0..row::width(&rows))
                .map(|column| row::excerpt(labels.map_or("", |row| row.cell(column))))
                .collect(),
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
        if self.column_labels.len() > 1 && !self.columns.is_empty() {
            let numbers: Vec<_> = self.columns.iter().map(usize::to_string).collect();
            notes.push(format!("The names are from column {}.", numbers.join(", then ")));
        }
        for (what, column) in [("groups", self.group_column), ("school's ids", self.id_column)] {
            notes.extend((column > 0).then(|| format!("The {what} are from column {column}.")));
        }
        notes.extend(self.entries.iter().filter_map(ClassListEntry::note));
        notes
    }
}

fn read_rows(bytes: &[u8], choices: &Choices) -> Result<(Vec<Row>, Origin), Text> {
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return Err(text("class-list-xls"));
    }
    if bytes.starts_with(ZIP_SIGNATURE) {
        return read_workbook(bytes, choices.sheet.as_deref());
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
        Origin { encoding: Some(encoding.name()), is_legacy, ..Origin::default() },
    ))
}

/// School systems export web pages and XML under the name .xls, and TextEdit saves rich text.
fn is_markup(text: &str) -> bool {
    let start = text.trim_start().chars().take(9).collect::<String>().to_lowercase();
    ["<!doctype", "<html", "<table", "<?xml", "{\\rtf"].iter().any(|tag| start.starts_with(tag))
}

/// Reads the chosen sheet, or else the first with headings, or else the first with anything on it.
fn read_workbook(bytes: &[u8], chosen: Option<&str>) -> Result<(Vec<Row>, Origin), Text> {
    let mut workbook = Workbook::open(bytes)?;
    let sheets = workbook.visible_sheets();
    let mut sheet = chosen.map(String::from);
    if let Some(chosen) = &sheet {
        if !sheets.contains(chosen) {
            return Err(text("class-list-sheet")
                .with("name", literal(format_args!("{chosen:?}")))
                .with("sheets", literal(format_args!("{sheets:?}"))));
        }
    } else {
        for name in &sheets {
            let rows = workbook.rows(name)?;
            if layout::heading_row(&rows).is_some() {
                sheet = Some(name.clone());
                break;
            }
            if sheet.is_none() && !rows.is_empty() {
                sheet = Some(name.clone());
            }
        }
    }
    let rows = sheet.as_ref().map(|name| workbook.rows(name)).transpose()?.unwrap_or_default();
    Ok((rows, Origin { sheet, sheets, ..Origin::default() }))
}
