//! One cell, in whichever way a spreadsheet has rewritten it.

use std::borrow::Cow;

/// As seconds since 1970 this would be the year 5000, so such a time is in a smaller unit.
const MAX_SECONDS: f64 = 1e11;

/// Reads a number. If it has a point and a comma, the later is the decimal mark, and the other groups
/// thousands.
pub fn number(cell: &str) -> Option<f64> {
    cell.parse().ok().or_else(|| {
        let (whole, fraction) = cell.rsplit_once([',', '.'])?;
        format!("{}.{fraction}", whole.replace([',', '.', ' '], "")).parse().ok()
    })
}

/// Reads a time, in seconds from any origin.
/// A date is ignored, since its order of day and month is anyone's guess;
/// midnight is then just a step back.
pub fn time(cell: &str) -> Option<f64> {
    let Some(clock) = cell.split([' ', 'T', 'Z', '+', '-']).find(|part| part.contains(':')) else {
        let count = number(cell).filter(|count| count.is_finite())?;
        let in_each_unit = [1.0, 1e3, 1e6, 1e9].map(|unit| count / unit);
        return Some(in_each_unit.into_iter().find(|&seconds| seconds <= MAX_SECONDS).unwrap_or(count));
    };
    let has_date_but_no_seconds = clock.len() < cell.len() && clock.matches(':').count() == 1;
    let seconds = clock.split(':').try_fold(0.0, |total, part| Some(60.0 * total + number(part)?))?;
    Some(if has_date_but_no_seconds { 60.0 * seconds } else { seconds }).filter(|seconds| seconds.is_finite())
}

/// Reads a time from a column whose heading says that it is in milliseconds, and returns it in seconds.
pub fn milliseconds(cell: &str) -> Option<f64> {
    number(cell).filter(|count| count.is_finite()).map(|count| count / 1000.0).or_else(|| time(cell))
}

/// The whole number above zero that a text begins with, as in `250.0 Hz`.
pub fn leading_number(text: &str) -> Option<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok().filter(|&number| number > 0)
}

/// Mends a row that was cut at its decimal commas. Up to version 4, OpenBCI's GUI writes numbers in the computer's
/// language with a comma and a space between them, as in `7, 12,50, -3,25`.
pub fn join_decimals(pieces: Vec<&str>) -> Vec<Cow<'_, str>> {
    let is_fraction = |at: usize| at > 0 && pieces[at].starts_with(|letter: char| letter.is_ascii_digit());
    let is_sound = |at: usize| {
        if is_fraction(at) {
            !is_fraction(at - 1) && !pieces[at - 1].contains('.') && !pieces[at].contains('.')
        } else {
            pieces[at].is_empty() || pieces[at].starts_with(' ')
        }
    };
    let is_cut = (1..pieces.len()).all(is_sound) && pieces.iter().skip(1).any(|piece| piece.starts_with(' '));
    let mut cells: Vec<Cow<str>> = Vec::with_capacity(pieces.len());
    for (at, &piece) in pieces.iter().enumerate() {
        match cells.last_mut() {
            Some(whole) if is_cut && is_fraction(at) => *whole = format!("{whole}.{piece}").into(),
            _ => cells.push(piece.into()),
        }
    }
    cells
}

pub fn is_blank(cell: &str) -> bool {
    ["", "na", "n/a", "#n/a", "null"].iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}
