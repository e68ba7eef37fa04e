//! Undoing what a spreadsheet does to a whole number when it saves a sheet as text.

use std::borrow::Cow;

/// What stands between the thousands, in one country or another.
const GROUP_SEPARATORS: [char; 5] = [',', '.', ' ', '\'', '’'];

/// The digits of a whole number that is written as 6.0, as 4.101E+03 or in full-width digits.
/// Any other text is returned as it is.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.chars().all(|letter| ('０'..='９').contains(&letter)) {
        return text.chars().filter_map(deunicode::deunicode_char).collect();
    }
    let Some((whole, fraction, exponent)) = parts(text) else { return text.into() };
    match fraction.split_at_checked(exponent) {
        Some((shifted, rest)) if rest.bytes().all(|digit| digit == b'0') => {
            format!("{whole}{shifted}").into()
        }
        _ => text.into(),
    }
}

/// Like [`plain`], but also for 4,101 and 4.101, which in an id are thousands and not fractions.
pub fn plain_id(text: &str) -> Cow<'_, str> {
    let groups: Vec<_> = text.split(GROUP_SEPARATORS).collect();
    let is_grouped = groups.iter().all(|group| is_digits(group))
        && groups[0].len() <= 3
        && !text.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if is_grouped { groups.concat().into() } else { plain(text) }
}

/// Whether a number has lost its last digits, as one of twelve digits has in 1.23457E+11.
pub fn is_rounded(text: &str) -> bool {
    parts(text).is_some_and(|(_, fraction, exponent)| fraction.len() < exponent)
}

/// A number's digits before its point, those after it, and its exponent.
fn parts(text: &str) -> Option<(&str, &str, usize)> {
    let (mantissa, exponent) = text.split_once("E+").or(text.split_once("e+")).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let is_number =
        is_digits(whole) && (fraction.is_empty() || is_digits(fraction)) && !mantissa.ends_with(['.', ',']);
    if is_number { Some((whole, fraction, exponent.parse().ok()?)) } else { None }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
