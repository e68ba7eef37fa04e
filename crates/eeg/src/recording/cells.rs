//! One cell, in whichever way a spreadsheet has rewritten it.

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
        // As seconds since 1970 this would be the year 5000, so it is milliseconds.
        return number(cell)
            .filter(|count| count.is_finite())
            .map(|count| if count > 1e11 { count / 1000.0 } else { count });
    };
    let has_date_but_no_seconds = clock.len() < cell.len() && clock.matches(':').count() == 1;
    let seconds = clock.split(':').try_fold(0.0, |total, part| Some(60.0 * total + number(part)?))?;
    Some(if has_date_but_no_seconds { 60.0 * seconds } else { seconds }).filter(|seconds| seconds.is_finite())
}

pub fn is_blank(cell: &str) -> bool {
    ["", "na", "n/a", "#n/a", "null"].iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}
