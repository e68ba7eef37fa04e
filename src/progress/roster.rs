//! The list of players, for the pages and for programs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::class_list::duplicate_ids;
use crate::store::{Pupil, Store, StoreError};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RosterEntry {
    pub id: i64,
    pub name: String,
    /// The player's group, which is empty if they have none.
    pub group: String,
    /// The school's id for the player. It is empty if they have none, and `None` if it is withheld from
    /// whoever asked.
    pub school_id: Option<String>,
    /// The earliest of the players who have the same school's id, if there are several.
    pub duplicate_of: Option<i64>,
    pub plays: i64,
}

/// Every player, sorted by name, with nothing withheld.
pub fn roster(store: &Store) -> Result<Vec<RosterEntry>, StoreError> {
    let plays = store.plays()?;
    let pupils = store.pupils()?;
    let mut earliest = BTreeMap::new();
    for holders in duplicate_ids(&pupils) {
        let first = holders.iter().map(|pupil| pupil.id).min();
        earliest.extend(holders.iter().map(|pupil| (pupil.id, first)));
    }
    let entry = |Pupil { id, name, group, school_id }| RosterEntry {
        id,
        name: name.to_string(),
        group,
        school_id: Some(school_id),
        duplicate_of: earliest.get(&id).copied().flatten(),
        plays: plays.get(&id).copied().unwrap_or(0),
    };
    Ok(pupils.into_iter().map(entry).collect())
}

/// What `mindcade players list --json` prints. A group or an id that a player lacks is left out.
pub fn players_json(store: &Store) -> Result<Value, StoreError> {
    let row = |pupil: &Pupil| {
        let fields =
            [("name", pupil.name.as_str()), ("group", &pupil.group), ("school_id", &pupil.school_id)];
        json!(fields.into_iter().filter(|(_, value)| !value.is_empty()).collect::<BTreeMap<_, _>>())
    };
    Ok(store.pupils()?.iter().map(row).collect())
}
