//! A player as a school knows them, and how their group and id are tidied and compared.

use std::collections::BTreeMap;

use mindcade_core::records::Name;

use super::number;

/// The longest group or id, in characters.
const MAX_LABEL_CHARS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// The player's row in the database.
    pub id: i64,
    pub name: Name,
    /// The group and the school's id are empty if they are not known.
    pub group: String,
    pub school_id: String,
}

/// A group or an id as it is stored: on one line, and cut to length.
pub fn tidy_label(typed: &str) -> String {
    let words = typed
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty());
    let cut: String = words.collect::<Vec<_>>().join(" ").chars().take(MAX_LABEL_CHARS).collect();
    cut.trim_end().into()
}

/// Two ids are the same exactly when their keys are equal. Case is ignored, and so is what a
/// spreadsheet does to a number: it drops leading zeros, and may add `.0` or mark the thousands.
pub fn school_id_key(school_id: &str) -> String {
    let key = label_key(school_id);
    let digits = number::plain_id(&key);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return key;
    }
    match digits.trim_start_matches('0') {
        "" => "0".into(),
        number => number.into(),
    }
}

/// Each set of pupils who share one id. Earlier releases could store a pupil twice.
pub fn duplicate_ids(pupils: &[Pupil]) -> Vec<Vec<&Pupil>> {
    by_school_id(pupils).into_values().filter(|holders| holders.len() > 1).collect()
}

/// The pupils who have an id, by [`school_id_key`].
pub(super) fn by_school_id(pupils: &[Pupil]) -> BTreeMap<String, Vec<&Pupil>> {
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for pupil in pupils.iter().filter(|pupil| !pupil.school_id.is_empty()) {
        holders.entry(school_id_key(&pupil.school_id)).or_default().push(pupil);
    }
    holders
}

/// A label without its case, its normal form and its invisible characters, as names are compared.
pub(super) fn label_key(label: &str) -> String {
    Name::trusted(label).visible_key()
}
