//! Finding the names in a class list, however a spreadsheet saved it.

mod columns;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, bail, ensure};
use mindcade_core::records::Name;

use self::columns::Layout;
use crate::progress::export::FORMULA_SIGNS;

pub const MOST_BYTES: usize = 1 << 20;
pub const NOT_TEXT: &str = "this is not a text file; in the spreadsheet, save it as CSV";
const MOST_ROWS: usize = 5000;
const MOST_COLUMNS: usize = 200;

/// What an import would do.
pub struct Plan {
    pub new: Vec<Name>,
    /// Notes on which columns were read, and on each thing that was left out.
    pub notes: Vec<String>,
}

/// One that has something in it.
struct Row {
    line: usize,
    cells: Vec<String>,
    is_before_gap: bool,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// A comment, a rule or a fence. A lone `#` heads a column of numbers.
    fn is_remark(&self) -> bool {
        ["# ", "```", "---"].iter().any(|start| self.cell(0).starts_with(start))
    }

    fn skipped(&self, why: &str) -> String {
        let shown: String = self.filled().collect::<Vec<_>>().join(", ").chars().take(60).collect();
        format!("Line {} is left out, as {why}: {}", self.line, shown.replace(char::is_control, " "))
    }
}

/// `columns` count from 1, and are found if there are none.
pub fn plan(text: &str, columns: &[usize], players: &[(i64, String)]) -> Result<Plan> {
    let is_workbook = text.starts_with("PK\x03\x04") || text.starts_with("ÐÏ\x11à");
    ensure!(!is_workbook && !text.contains('\0'), NOT_TEXT);
    let (remarks, rows): (Vec<_>, Vec<_>) = rows(text)?.into_iter().partition(Row::is_remark);
    let Layout { first_row, has_header, columns } = Layout::find(&rows, columns)?;
    let mut plan =
        Plan { new: Vec::new(), notes: remarks.iter().map(|row| row.skipped("a remark")).collect() };
    let titles = &rows[..first_row - usize::from(has_header)];
    plan.notes.extend(titles.iter().map(|row| row.skipped("a title")));
    if rows.iter().any(|row| row.filled().count() > 1) {
        let numbers: Vec<_> = columns.iter().map(|column| (column + 1).to_string()).collect();
        plan.notes.push(format!("The names are from column {}.", numbers.join(", then ")));
    }
    let players: BTreeSet<_> = players.iter().map(|(_, name)| Name::trusted(name)).collect();
    let mut seen = BTreeSet::new();
    for row in &rows[first_row..] {
        let parts: Vec<_> = columns.iter().map(|&column| unguarded(row.cell(column))).collect();
        let typed = parts.join(" ").replace(['\n', '\t'], " ");
        if typed.trim().is_empty()
            || columns::is_summary(row)
            || has_header && row.cells == rows[first_row - 1].cells
        {
            plan.notes.push(row.skipped("it names nobody"));
            continue;
        }
        let name: Name = typed.parse().map_err(|error| anyhow!("line {}: {error}", row.line))?;
        if !seen.insert(name.clone()) {
            plan.notes.push(format!(
                "Line {} has {name} again. If they are two people, tell them apart.",
                row.line
            ));
        } else if players.contains(&name) {
            plan.notes.push(format!("{name} is a player already."));
        } else {
            plan.new.push(name);
        }
    }
    ensure!(!seen.is_empty(), "there are no names in it; put one player on each row");
    Ok(plan)
}

/// The cell without the apostrophe that keeps a spreadsheet from taking text for a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}

fn rows(text: &str) -> Result<Vec<Row>> {
    // Excel's own way to name the separator.
    let first_line = text.lines().next().unwrap_or_default();
    let (text, separators) = match first_line.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] => {
            (&text[first_line.len()..], vec![*separator])
        }
        _ => (text, b"|,;\t".to_vec()),
    };
    // The one that splits the most rows; on a tie the later, since commas also occur in names. One that
    // splits only a few is part of those names.
    let splits = |rows: &Vec<Row>| rows.iter().filter(|row| row.cells.len() > 1).count();
    let best =
        separators.into_iter().map(|separator| split(text, separator)).max_by_key(splits).unwrap_or_default();
    let has_header = best.iter().any(|row| row.cells.len() > 1 && columns::is_header(row));
    let is_one_column = !has_header && 2 * splits(&best) <= best.len()
        || best.iter().find(|row| columns::is_header(row)).is_some_and(|header| header.cells.len() == 1);
    let rows = if is_one_column { split(text, 0) } else { best };
    ensure!(
        rows.len() <= MOST_ROWS,
        "it has over {MOST_ROWS} rows; split it, or check that it is the right file"
    );
    match rows.iter().find(|row| row.cells.iter().rposition(|cell| !cell.is_empty()) >= Some(MOST_COLUMNS)) {
        Some(row) => bail!("line {} has over {MOST_COLUMNS} columns; put one player on each row", row.line),
        None => Ok(rows),
    }
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::<Row>::new();
    let mut next_line = 0;
    for record in reader.into_records().flatten() {
        // A record's position is from before any empty lines.
        let (line, byte) = record.position().map_or((0, 0), |at| (at.line() as usize, at.byte() as usize));
        let line = line + text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        let cells: Vec<_> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        if cells.iter().any(|cell| !cell.trim_matches([',', ';']).is_empty()) {
            if let Some(before) = rows.last_mut() {
                before.is_before_gap = line > next_line;
            }
            next_line = line + 1 + record.as_slice().matches('\n').count();
            rows.push(Row { line, cells, is_before_gap: false });
        }
        if rows.len() > MOST_ROWS {
            break;
        }
    }
    rows
}
