//! Results and trials as CSV or JSON.

use std::io::{BufWriter, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::conditions::{self, conditions};
use super::results::{
    LAST_COLUMNS, RESULT_COLUMNS, TRIAL_COLUMNS, all_measures, all_trial_columns, figures, trials,
};
use crate::class_list::FORMULA_SIGNS;
use crate::store::{Filter, Score, Store, StoreError};

const CLASS_COLUMNS: [&str; 3] = ["group", "school_id", "date_source"];

#[derive(Clone, Copy, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExportForm {
    pub json: bool,
    pub trials: bool,
}

/// Writes a file that a spreadsheet may open. Without a byte order mark, Excel takes CSV for Windows-1252.
pub fn write_file(store: &Store, filter: &Filter, form: ExportForm, mut out: impl Write) -> Result<usize> {
    out.write_all(if form.json { "" } else { "\u{feff}" }.as_bytes())?;
    write(store, filter, form, out)
}

/// Writes what `mindcade scores --json` prints, a result at a time.
pub fn write_scores_json(store: &Store, filter: &Filter, out: impl Write) -> Result<()> {
    write(store, filter, ExportForm { json: true, trials: false }, out).map(drop)
}

/// One result, as it is in `mindcade scores --json`.
pub fn score_json(store: &Store, result: i64) -> Result<Value, StoreError> {
    let score = store.scores([result])?.pop().ok_or(StoreError::NoSuchResult(result))?;
    Ok(result_row(score, true))
}

/// Writes an export, and returns the number of rows.
pub fn write(store: &Store, filter: &Filter, form: ExportForm, out: impl Write) -> Result<usize> {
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
        let columns = columns(form);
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

fn columns(form: ExportForm) -> Vec<&'static str> {
    let (first, games_own) = match form.trials {
        true => (TRIAL_COLUMNS, all_trial_columns()),
        false => (RESULT_COLUMNS, all_measures().iter().map(|measure| measure.key).collect()),
    };
    let later = games_own.into_iter().filter(|&column| first.split(' ').all(|known| known != column));
    // New columns go last, so that the earlier ones keep their places.
    let last = if form.trials { &LAST_COLUMNS[..] } else { &LAST_COLUMNS[..1] };
    first.split(' ').chain(later).chain(conditions::columns()).chain(last.iter().copied()).collect()
}

/// A result with its figures and its conditions.
pub(super) fn result_row(mut score: Score, with_measures: bool) -> Value {
    let figures = figures(&score);
    let conditions = conditions(&score);
    let measures = score.measures.take();
    let mut row = json!(score);
    for (key, figure) in figures {
        row[key] = figure.into();
    }
    for (column, value) in conditions {
        row[column] = value;
    }
    row["measures"] = if with_measures { measures } else { Value::Null };
    row
}

fn each_row(
    store: &Store,
    filter: &Filter,
    form: ExportForm,
    mut each: impl FnMut(Value) -> Result<()>,
) -> Result<()> {
    let trial_columns = all_trial_columns();
    store.each_score(filter, |score| {
        if !form.trials {
            return each(result_row(score, form.json));
        }
        let Score { id, player, game, mode, finished_at, group, school_id, date_source, .. } = &score;
        let conditions = conditions(&score);
        for (number, mut trial) in (1..).zip(trials(&score)) {
            let mut row =
                json!({ "id": id, "player": player, "game": game, "mode": mode, "finished_at": finished_at, "day": score.day, "trial": number });
            for (column, value) in CLASS_COLUMNS.into_iter().zip([json!(group), json!(school_id), json!(date_source)]) {
                row[column] = value;
            }
            row["source"] = json!(score.source);
            for &column in &trial_columns {
                row[column] = trial.remove(column).unwrap_or_default();
            }
            for (column, value) in &conditions {
                row[column] = value.clone();
            }
            each(row)?;
        }
        Ok(())
    })
}

/// Formats a CSV cell so that no spreadsheet takes text for a formula. Some split at semicolons whatever the
/// file meant, so the text after each semicolon is guarded too.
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

/// Unwraps an I/O error, so that a closed pipe is recognised as one.
fn plain(error: csv::Error) -> anyhow::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => anyhow::anyhow!("{other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_games_option_takes_another_columns_name() {
        for trials in [false, true] {
            let columns = columns(ExportForm { trials, json: false });
            let distinct: std::collections::BTreeSet<_> = columns.iter().collect();
            assert_eq!(distinct.len(), columns.len(), "{columns:?}");
        }
    }
}
