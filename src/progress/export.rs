//! Results and trials as CSV or JSON.

use std::io::{BufWriter, Write};

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::games::Trial;
use crate::store::{Filter, Score, Store};

/// In a spreadsheet, a cell that begins with one of these is a formula.
pub const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

const RESULT_COLUMNS: &str = "id play player game mode score won duration_ms source wireless finished_at clock_set \
                              memory_span level d_prime reaction_ms attention_share";
const TRIAL_COLUMNS: &str =
    "id player game mode finished_at trial colour target pressed reaction_ms attention_percent";

#[derive(Clone, Copy, serde::Deserialize)]
pub struct Form {
    pub json: bool,
    pub trials: bool,
}

#[derive(Serialize)]
struct TrialRow<'a> {
    id: i64,
    player: &'a str,
    game: &'a str,
    mode: &'a str,
    finished_at: &'a str,
    trial: usize,
    #[serde(flatten)]
    facts: Trial,
}

/// To a file that a spreadsheet may open. Without the mark, Excel takes CSV for Windows-1252.
pub fn write_file(store: &Store, filter: &Filter, form: Form, mut out: impl Write) -> Result<usize> {
    out.write_all(if form.json { "" } else { "\u{feff}" }.as_bytes())?;
    write(store, filter, form, out)
}

/// Returns the number of rows.
pub fn write(store: &Store, filter: &Filter, form: Form, out: impl Write) -> Result<usize> {
    let mut count = 0;
    if form.json {
        let mut out = BufWriter::new(out);
        each_row(store, filter, form, |row| {
            count += 1;
            Ok(write!(out, "{}{row}", if count == 1 { "[" } else { ",\n" })?)
        })?;
        writeln!(out, "{}]", if count == 0 { "[" } else { "" })?;
        out.flush()?;
    } else {
        let columns: Vec<_> = if form.trials { TRIAL_COLUMNS } else { RESULT_COLUMNS }.split(' ').collect();
        let mut out = csv::Writer::from_writer(out);
        out.write_record(&columns).map_err(plain)?;
        each_row(store, filter, form, |row| {
            count += 1;
            out.write_record(columns.iter().map(|&column| cell(&row[column]))).map_err(plain)
        })?;
        out.flush()?;
    }
    Ok(count)
}

/// A result with its figures.
pub(super) fn result_row(mut score: Score, with_measures: bool) -> Value {
    let figures = json!(super::figures(&score));
    let measures = score.measures.take();
    let mut row = json!(score);
    row.as_object_mut()
        .zip(figures.as_object())
        .into_iter()
        .for_each(|(row, figures)| row.extend(figures.clone()));
    row["measures"] = if with_measures { measures } else { Value::Null };
    row
}

fn each_row(
    store: &Store,
    filter: &Filter,
    form: Form,
    mut each: impl FnMut(Value) -> Result<()>,
) -> Result<()> {
    store.each_score(filter, |score| {
        if !form.trials {
            return each(result_row(score, form.json));
        }
        let Score { id, player, game, mode, finished_at, .. } = &score;
        let mut trials = (1..).zip(super::trials(&score));
        trials.try_for_each(|(trial, facts)| {
            each(json!(TrialRow { id: *id, player, game, mode, finished_at, trial, facts }))
        })
    })
}

/// Text stays text. Some spreadsheets split at semicolons whatever the file meant, so those count too.
fn cell(value: &Value) -> String {
    let defused = |part: &str| {
        [if part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) { "'" } else { "" }, part].concat()
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.split(';').map(defused).collect::<Vec<_>>().join(";"),
        other => other.to_string(),
    }
}

/// So that a closed pipe is recognised as one.
fn plain(error: csv::Error) -> anyhow::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => anyhow::anyhow!("{other:?}"),
    }
}
