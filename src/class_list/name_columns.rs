//! Which columns make a pupil's name, and in which order.

use super::headings::Headings;
use super::row::{self, MAX_OTHER_COLUMNS, Merge, Row, is_data, is_varied, mostly};
use super::words::{Heading, Word};

/// The name columns that the headings point to. `body` settles what the words leave open.
pub fn by_headings(headings: &Headings, body: &[Row]) -> Option<Vec<usize>> {
    // Of "Preferred name" and "First name", this picks the one that is filled in for more pupils.
    let find = |kind| {
        headings.columns(kind).rev().max_by_key(|&column| {
            let count = |holds: fn(&str) -> bool| body.iter().filter(|row| holds(row.cell(column))).count();
            (!holds_logins(body, column), count(is_words), Word::Person.is_in(headings.row.cell(column)))
        })
    };
    let leading = find(Heading::LeadingFamily);
    let given = find(Heading::Given);
    let family = leading.or(find(Heading::Family));
    let is_spare =
        |column| may_hold_names(headings, column) && holds_names(body, column) && !holds_logins(body, column);
    // Some systems head their logins "Name".
    let has_true_names = (0..row::width(body)).any(is_spare);
    let is_usable = |&column: &usize| {
        let is_number = |row: &Row| is_data(row.cell(column)) && !row.cell(column).contains(' ');
        let is_code =
            mostly(body, is_number) && (has_true_names || headings.kind(column) == Some(Heading::Person));
        let is_empty =
            body.iter().all(|row| row.cell(column).is_empty()) && headings.row.merge(column + 1).is_none();
        !(is_code || has_true_names && (is_empty || holds_logins(body, column)))
    };
    let full = find(Heading::FullName).filter(is_usable);
    let whole = [Heading::Name, Heading::Person].into_iter().find_map(|kind| find(kind).filter(is_usable));

    let (given, family) = match (given, family, full, whole) {
        (Some(given), Some(family), ..) => (given, family),
        // This is "Nom" and "Prénom" beside "Nom complet".
        (Some(given), None, Some(_), Some(whole)) if !has_spaces(body, whole) => (given, whole),
        (_, _, Some(full), _) => return Some(spanned(headings, body, full)),
        (Some(given), None, None, Some(whole)) => (given, whole),
        (None, Some(family), None, Some(whole)) => (whole, family),
        (None, None, None, whole) => return Some(spanned(headings, body, whole?)),
        (Some(half), None, None, None) | (None, Some(half), None, None) => {
            // A column that is headed "Nombre" or "Họ tên" often holds the whole name.
            let is_whole = has_spaces(body, half) && headings.kind(half) != Some(Heading::Family);
            let is_other_half = |&column: &usize| {
                headings.kind(column).is_none() && !headings.row.cell(column).is_empty() && is_spare(column)
            };
            let mut neighbours = [half.checked_add(1), half.checked_sub(1)].into_iter().flatten();
            match neighbours.find(is_other_half) {
                Some(other) if !is_whole && given.is_some() => (half, other),
                Some(other) if !is_whole => (other, half),
                _ => return Some(spanned(headings, body, half)),
            }
        }
    };
    for (whole, half) in [(family, given), (given, family)] {
        if includes(headings, body, whole, half) {
            return Some(vec![whole]);
        }
    }
    let parts = if leading.is_some() {
        [Some(family), find(Heading::Particle), Some(given), None]
    } else {
        [Some(given), find(Heading::Particle), Some(family), find(Heading::SecondFamily)]
    };
    Some(parts.into_iter().flatten().collect())
}

/// The first column that holds names, with the next if both look like halves of names.
pub fn by_contents(headings: &Headings, body: &[Row]) -> Vec<usize> {
    let open: Vec<_> = (0..row::width(body)).filter(|&column| may_hold_names(headings, column)).collect();
    let mut likely: Vec<_> = open.iter().copied().filter(|&column| holds_names(body, column)).collect();
    if !likely.iter().all(|&column| holds_logins(body, column)) {
        likely.retain(|&column| !holds_logins(body, column));
    }
    if let Some(&first) = likely.first() {
        let is_half = likely.contains(&(first + 1)) && !has_spaces(body, first);
        return if is_half { vec![first, first + 1] } else { vec![first] };
    }
    // With nothing else to choose, even "Player 1" is a name.
    let filled: Vec<_> =
        open.into_iter().filter(|&column| body.iter().any(|row| !row.cell(column).is_empty())).collect();
    match filled[..] {
        [only] if body.iter().any(|row| row.cell(only).contains(char::is_alphabetic)) => filled,
        _ => Vec::new(),
    }
}

/// The columns that are not read, but might hold a second list beside the first, or the rest of each name.
pub fn passed_over(headings: &Headings, body: &[Row], used: &[usize]) -> Vec<usize> {
    let is_half = matches!(*used, [only] if !has_spaces(body, only));
    let might_be = |&column: &usize| match headings.row.cell(column) {
        heading if !heading.is_empty() && used.iter().any(|&own| headings.row.cell(own) == heading) => true,
        _ => is_half && headings.kind(column).is_none(),
    };
    let unused = (0..row::width(body)).filter(|column| !used.contains(column));
    let has_names = |&column: &usize| {
        body.iter().any(|row| is_words(row.cell(column)))
            && is_varied(body, column)
            && !holds_logins(body, column)
    };
    unused.filter(might_be).filter(has_names).take(MAX_OTHER_COLUMNS).collect()
}

/// The columns of a name that has one heading, which may span several.
fn spanned(headings: &Headings, body: &[Row], first: usize) -> Vec<usize> {
    let merged = (first + 1..).take_while(|&column| headings.row.merge(column) == Some(Merge::Left));
    let has_words = |&column: &usize| body.iter().any(|row| is_words(row.cell(column)));
    let columns: Vec<_> = [first].into_iter().chain(merged).filter(has_words).collect();
    // Saving a sheet as text leaves only a gap where the heading was merged.
    let next = first + 1;
    let may_be_half = headings.kind(first) == Some(Heading::LeadingFamily) || !has_spaces(body, first);
    let is_other_half = headings.row.cell(next).is_empty()
        && holds_names(body, next)
        && holds_logins(body, next) == holds_logins(body, first);
    match columns[..] {
        [] => vec![first],
        [only] if only == first && may_be_half && is_other_half => vec![first, next],
        _ => columns,
    }
}

/// Whether a column's heading, if it has one, leaves open that it holds the pupils' names.
fn may_hold_names(headings: &Headings, column: usize) -> bool {
    headings.kind(column).is_none_or(Heading::is_name)
}

fn holds_names(body: &[Row], column: usize) -> bool {
    mostly(body, |row| is_words(row.cell(column))) && is_varied(body, column)
}

/// Logins are written as "imoss", "Ida.Moss" or "MossIda", and few names are.
fn holds_logins(body: &[Row], column: usize) -> bool {
    mostly(body, |row| {
        let cell = row.cell(column);
        let has_hump = cell
            .chars()
            .zip(cell.chars().skip(1))
            .any(|(one, next)| one.is_lowercase() && next.is_uppercase());
        // The hump of "McKay" or "DeWitt" comes within the first three letters.
        let is_run_together =
            has_hump && !cell.chars().skip(1).take(2).any(char::is_uppercase) && !cell.starts_with("Mac");
        !cell.contains([' ', ','])
            && (cell.starts_with(|letter: char| letter.is_ascii_lowercase())
                || cell.trim_end_matches('.').contains(['.', '_'])
                || is_run_together)
    })
}

fn has_spaces(body: &[Row], column: usize) -> bool {
    mostly(body, |row| row.cell(column).contains(char::is_whitespace))
}

/// Whether one column holds whole names, of which the other repeats a part.
fn includes(headings: &Headings, body: &[Row], whole: usize, half: usize) -> bool {
    let repeats = |row: &Row| {
        let (whole, half) = (row.cell(whole).to_lowercase(), row.cell(half).to_lowercase());
        let padded = |name: &str| format!(" {} ", name.replace([',', '　'], " "));
        // Chinese, Japanese and Korean names have no spaces between their parts.
        let is_unspaced = half.chars().all(row::is_east_asian);
        !half.is_empty()
            && whole != half
            && (padded(&whole).contains(&padded(&half)) || is_unspaced && whole.contains(&half))
    };
    // Beside "Name", the part may be a nickname for most pupils. Beside "Surname", one Lê Anh Anh proves nothing.
    let may_be_whole = matches!(headings.kind(whole), Some(Heading::Name | Heading::Person));
    mostly(body, repeats) || may_be_whole && has_spaces(body, whole) && body.iter().any(repeats)
}

/// Whether a cell has letters, and more than an initial.
fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && cell.len() > 1 && !is_data(cell)
}
