//! Deciding which stored player each row of a class list is: by the school's id first, and then by name.
//!
//! The preview, the command and the import all ask [`match_rows`], so they cannot disagree. Wherever a
//! row could be either of two children, it is left out, since a wrong guess gives away a child's results.

use std::collections::{BTreeMap, BTreeSet};

use mindcade_core::records::Name;
use mindcade_core::text::{Text, literal, text};
use serde::{Deserialize, Serialize};

use super::pupil::{Pupil, by_school_id, label_key, school_id_key, tidy_label};
use super::row::is_data;

/// Words that unrelated names have in common.
const PARTICLES: [&str; 16] =
    ["al", "bin", "da", "de", "del", "den", "der", "di", "dos", "du", "el", "jr", "la", "le", "van", "von"];

const NAME_IS_TAKEN: Text = text("row-player");
const NAME_IS_ABOVE: Text = text("row-above");
const ID_IS_REPEATED: Text = text("row-id-repeated");

/// A pupil as a list gives them. An empty group or id leaves the stored one as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassListRow {
    pub name: String,
    #[serde(default)]
    pub group: String,
    #[serde(default)]
    pub school_id: String,
}

/// What an import would do with one row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassListMatch {
    pub status: Status,
    /// Why the row is left out or should be looked at, in words that follow "as".
    pub why: Option<Text>,
    /// The player whom the row is taken for, as they are stored now.
    pub was: Option<ClassListRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ClassListStatus"))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    New,
    /// The pupil is added, but should be looked at.
    Doubtful,
    /// The pupil is a player already, and nothing changes.
    Known,
    /// The player goes from one group to another.
    Moved,
    /// The player takes the list's name, and its group too.
    Renamed,
    /// The player is given a group or an id for the first time.
    Updated,
    /// The row may be a pupil, but cannot be imported as it stands.
    LeftOut,
    /// The row is a title, a total or the like.
    NotAName,
}

/// A row's match, with the change that carries it out.
pub struct MatchedRow {
    pub outcome: ClassListMatch,
    pub change: Option<PupilChange>,
    /// The index of the earlier row whose name this one repeats.
    pub repeats: Option<usize>,
}

/// A player as they are to be stored.
pub struct PupilChange {
    /// The player's row in the database, or `None` for a new player.
    pub player: Option<i64>,
    pub name: Name,
    pub group: String,
    pub school_id: String,
}

impl Status {
    pub fn is_added(self) -> bool {
        matches!(self, Self::New | Self::Doubtful)
    }

    /// Whether two statuses store the same thing. Some doubts can only be seen in the file, and not in a row.
    pub fn has_same_effect(self, other: Self) -> bool {
        self == other || self.is_added() && other.is_added()
    }
}

/// What importing these rows together would do with each.
pub fn check(rows: &[ClassListRow], pupils: &[Pupil]) -> Vec<ClassListMatch> {
    match_rows(rows, pupils).into_iter().map(|row| row.outcome).collect()
}

/// Returns one match for each row. Changes to known players must be stored before new players are added,
/// since a new player may take a name that a rename frees.
pub fn match_rows(rows: &[ClassListRow], pupils: &[Pupil]) -> Vec<MatchedRow> {
    let groups = GroupSpellings::of(pupils);
    let mut matched = BTreeMap::new();
    let mut listed = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        match row.name.parse::<Name>() {
            Ok(name) => {
                let school_id = tidy_label(&row.school_id);
                let id_key = school_id_key(&school_id);
                listed.push(Listed { index, name, group: groups.spell(&row.group), school_id, id_key });
            }
            Err(error) => drop(matched.insert(index, left_out(error.text()))),
        }
    }
    let mut matcher = Matcher::new(&listed, pupils);
    let (by_id, by_name): (Vec<_>, Vec<_>) =
        listed.iter().partition(|row| matcher.id_holders.contains_key(&row.id_key));
    for row in by_id {
        matched.insert(row.index, matcher.match_by_id(row));
    }
    for row in by_name {
        matched.insert(row.index, matcher.match_by_name(row));
    }
    matched.into_values().collect()
}

/// A row whose name is valid, with its labels tidied.
struct Listed {
    index: usize,
    name: Name,
    group: String,
    school_id: String,
    id_key: String,
}

/// The stored groups, so that `7a` in a list does not split the class `7A`.
struct GroupSpellings<'a> {
    exact: BTreeSet<&'a str>,
    by_key: BTreeMap<String, &'a str>,
}

impl<'a> GroupSpellings<'a> {
    fn of(pupils: &'a [Pupil]) -> Self {
        let exact: BTreeSet<_> = pupils.iter().map(|pupil| pupil.group.as_str()).collect();
        Self { by_key: exact.iter().map(|&group| (label_key(group), group)).collect(), exact }
    }

    fn spell(&self, typed: &str) -> String {
        let group = tidy_label(typed);
        match self.by_key.get(&label_key(&group)) {
            Some(&stored) if !self.exact.contains(group.as_str()) => stored.into(),
            _ => group,
        }
    }
}

/// Names are keyed by [`Name::visible_key`], and ids by [`school_id_key`].
struct Matcher<'a> {
    id_holders: BTreeMap<String, Vec<&'a Pupil>>,
    /// Earlier releases could store several names that look the same.
    name_holders: BTreeMap<String, Vec<&'a Pupil>>,
    /// The names that the list gives each id.
    names_of_id: BTreeMap<String, BTreeSet<String>>,
    /// The ids, of those that nobody has yet, that the list gives each name.
    new_ids_of_name: BTreeMap<String, BTreeSet<String>>,
    /// This is false if the list's ids contradict more stored names than they confirm, as row numbers do.
    trusts_ids: bool,
    /// The row that each player has been matched to so far.
    claimed_players: BTreeMap<i64, usize>,
    /// The row that has taken each name that no player had.
    claimed_names: BTreeMap<String, usize>,
    renamed_players: BTreeSet<i64>,
}

impl<'a> Matcher<'a> {
    fn new(listed: &[Listed], pupils: &'a [Pupil]) -> Self {
        let id_holders = by_school_id(pupils);
        let mut name_holders = BTreeMap::<_, Vec<_>>::new();
        for pupil in pupils {
            name_holders.entry(pupil.name.visible_key()).or_default().push(pupil);
        }
        let mut names_of_id = BTreeMap::<_, BTreeSet<_>>::new();
        let mut new_ids_of_name = BTreeMap::<_, BTreeSet<_>>::new();
        let mut confirmed = 0;
        let mut contradicted = 0;
        for row in listed.iter().filter(|row| !row.id_key.is_empty()) {
            names_of_id.entry(row.id_key.clone()).or_default().insert(row.name.visible_key());
            let Some(holders) = id_holders.get(&row.id_key) else {
                new_ids_of_name.entry(row.name.visible_key()).or_default().insert(row.id_key.clone());
                continue;
            };
            if find_named(holders, &row.name).is_some() {
                confirmed += 1;
            } else if !holders.iter().any(|pupil| share_a_word(&pupil.name, &row.name)) {
                contradicted += 1;
            }
        }
        Self {
            id_holders,
            name_holders,
            names_of_id,
            new_ids_of_name,
            trusts_ids: contradicted <= confirmed,
            claimed_players: BTreeMap::new(),
            claimed_names: BTreeMap::new(),
            renamed_players: BTreeSet::new(),
        }
    }

    /// Matches a row whose id some player has.
    fn match_by_id(&mut self, row: &Listed) -> MatchedRow {
        let holders = self.id_holders.get(&row.id_key).cloned().unwrap_or_default();
        let duplicate = match holders[..] {
            [first, second, ..] => Some(
                text("row-id-stored-twice")
                    .with("name", literal(&first.name))
                    .with("other", literal(&second.name)),
            ),
            _ => None,
        };
        if let Some(pupil) = find_named(&holders, &row.name) {
            return self.claim(row, pupil, &pupil.name, duplicate);
        }
        let [pupil] = holders[..] else { return left_out(duplicate.unwrap_or_default()) };
        if self.is_id_repeated(row) {
            return left_out(ID_IS_REPEATED);
        }
        if !self.trusts_ids || !share_a_word(&pupil.name, &row.name) {
            return left_out(text("row-id-of-other").with("name", literal(&pupil.name)));
        }
        let key = row.name.visible_key();
        if self.name_holders.contains_key(&key) || self.claimed_names.contains_key(&key) {
            let why = text("row-name-kept").with("name", literal(&pupil.name));
            return self.claim(row, pupil, &pupil.name, Some(why));
        }
        let name = if is_new_name(&pupil.name, &row.name) { &row.name } else { &pupil.name };
        self.claim(row, pupil, name, None)
    }

    /// Matches a row with no id, or with one that no player has.
    fn match_by_name(&mut self, row: &Listed) -> MatchedRow {
        if self.is_id_repeated(row) {
            return left_out(ID_IS_REPEATED);
        }
        let key = row.name.visible_key();
        if let Some(&other) = self.claimed_names.get(&key) {
            return repeat(row, other);
        }
        let holder = self.name_holders.get(&key).and_then(|holders| find_named(holders, &row.name));
        match holder.filter(|pupil| !self.renamed_players.contains(&pupil.id)) {
            Some(pupil) if !row.id_key.is_empty() && !pupil.school_id.is_empty() => {
                left_out(text("row-other-id").with("id", literal(&pupil.school_id)))
            }
            // The list has namesakes, and nothing says which of them the player is.
            Some(_) if self.new_ids_of_name.get(&key).is_some_and(|ids| ids.len() > 1) => {
                left_out(NAME_IS_TAKEN)
            }
            Some(pupil) => self.claim(row, pupil, &pupil.name, None),
            None => {
                self.claimed_names.insert(key, row.index);
                add(row)
            }
        }
    }

    fn is_id_repeated(&self, row: &Listed) -> bool {
        self.names_of_id.get(&row.id_key).is_some_and(|names| names.len() > 1)
    }

    /// Takes the row for this pupil, who is to be called `name`, unless another row has been.
    fn claim(&mut self, row: &Listed, pupil: &Pupil, name: &Name, why: Option<Text>) -> MatchedRow {
        if let Some(&other) = self.claimed_players.get(&pupil.id) {
            return repeat(row, other);
        }
        self.claimed_players.insert(pupil.id, row.index);
        let group = if row.group.is_empty() { &pupil.group } else { &row.group };
        let school_id = if pupil.school_id.is_empty() { &row.school_id } else { &pupil.school_id };
        let status = if *name != pupil.name {
            self.renamed_players.insert(pupil.id);
            self.claimed_names.insert(name.visible_key(), row.index);
            Status::Renamed
        } else if *group != pupil.group && !pupil.group.is_empty() {
            Status::Moved
        } else if *group != pupil.group || *school_id != pupil.school_id {
            Status::Updated
        } else {
            Status::Known
        };
        let was = ClassListRow {
            name: pupil.name.to_string(),
            group: pupil.group.clone(),
            school_id: pupil.school_id.clone(),
        };
        let change = (status != Status::Known).then(|| PupilChange {
            player: Some(pupil.id),
            name: name.clone(),
            group: group.clone(),
            school_id: school_id.clone(),
        });
        MatchedRow { outcome: ClassListMatch { status, why, was: Some(was) }, change, repeats: None }
    }
}

fn add(row: &Listed) -> MatchedRow {
    let why = doubt(&row.name);
    let status = if why.is_some() { Status::Doubtful } else { Status::New };
    let change = PupilChange {
        player: None,
        name: row.name.clone(),
        group: row.group.clone(),
        school_id: row.school_id.clone(),
    };
    let outcome = ClassListMatch { status, why, was: None };
    MatchedRow { outcome, change: Some(change), repeats: None }
}

fn left_out(why: Text) -> MatchedRow {
    let outcome = ClassListMatch { status: Status::LeftOut, why: Some(why), was: None };
    MatchedRow { outcome, change: None, repeats: None }
}

/// Leaves out a row whose name the row at `other` has taken. That row may be a later one, if it was matched
/// by id.
fn repeat(row: &Listed, other: usize) -> MatchedRow {
    if other < row.index {
        MatchedRow { repeats: Some(other), ..left_out(NAME_IS_ABOVE) }
    } else {
        left_out(NAME_IS_TAKEN)
    }
}

/// The pupil of exactly this name, or else one whose name looks the same.
fn find_named<'a>(pupils: &[&'a Pupil], name: &Name) -> Option<&'a Pupil> {
    let exact = pupils.iter().find(|pupil| pupil.name == *name);
    exact.or_else(|| pupils.iter().find(|pupil| pupil.name.visible_key() == name.visible_key())).copied()
}

fn doubt(name: &Name) -> Option<Text> {
    let name = name.as_str();
    if name.contains(['?', '\u{fffd}']) {
        Some(text("row-lost-letters"))
    } else if is_data(name) || name.contains(':') {
        Some(text("row-unlike"))
    } else {
        None
    }
}

/// Whether the listed name is a real change, and not the stored one reordered, cut short or damaged.
fn is_new_name(stored: &Name, listed: &Name) -> bool {
    let parts = |name: &Name| name.as_str().split(' ').count();
    let stored_words = words(stored);
    let listed_words = words(listed);
    // A list that lacks a column has fewer parts. Dropping half of a hyphenated surname leaves as many.
    let is_cut_short =
        parts(listed) < parts(stored) && (parts(listed) == 1 || listed_words.is_subset(&stored_words));
    stored_words != listed_words && !is_cut_short && doubt(listed).is_none()
}

fn share_a_word(one: &Name, other: &Name) -> bool {
    let is_initial = |word: &str| word.len() == 1;
    words(one).intersection(&words(other)).any(|word| !is_initial(word) && !PARTICLES.contains(word))
}

/// A name's words, without case or accents.
fn words(name: &Name) -> BTreeSet<&str> {
    let is_separator =
        |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation() || letter == '’';
    name.sort_key().split(is_separator).filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests;
