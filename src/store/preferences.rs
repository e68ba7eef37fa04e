//! Storing the choices that were made in the room's menus: options, settings and seats.

use mindcade_core::games::MAX_SEATS;
use mindcade_core::records::{Name, Preference, Preferences};
use rusqlite::Connection;

use super::key_values::{self, Key, OPTIONS_PREFIX, SEAT_PREFIX};
use super::{Result, Store};

impl Store {
    /// Options that cannot be read are left out, and so have their defaults.
    pub fn preferences(&self) -> Result<Preferences> {
        let query = "SELECT substr(key, length(?1) + 1), value FROM preferences WHERE key GLOB ?1 || '*'";
        let mut all = Vec::new();
        for (owner, json) in self.rows(query, [OPTIONS_PREFIX], |row| <(String, String)>::try_from(row))? {
            all.extend(serde_json::from_str(&json).map(|options| Preference::Options { owner, options }));
        }
        for seat in 0..MAX_SEATS {
            let name = key_values::get(&self.connection, Key::Seat(seat))?;
            all.extend(name.map(|name| Preference::Seat { seat, name: Name::trusted(&name) }));
        }
        if !self.value(Key::Pressed)?.is_empty() {
            all.push(Preference::Pressed);
        }
        Ok(all.into_iter().collect())
    }

    pub fn prefer(&mut self, preference: &Preference) -> Result<()> {
        match preference {
            Preference::Options { owner, options } => {
                self.set_value(Key::Options { owner }, &serde_json::json!(options).to_string())
            }
            Preference::Seat { seat, name } => self.set_value(Key::Seat(*seat), name.as_str()),
            Preference::Pressed => self.set_value(Key::Pressed, "yes"),
        }
    }
}

/// Call this before the player's own row is renamed.
pub(super) fn rename_seats(db: &Connection, player: i64, to: &Name) -> Result<()> {
    db.execute(
        "UPDATE preferences SET value = ? WHERE value = (SELECT name FROM players WHERE id = ?) AND key GLOB ? || '*'",
        (to.as_str(), player, SEAT_PREFIX),
    )?;
    Ok(())
}

/// Nobody can have two seats, so a seat passes only to a player who has none.
pub(super) fn pass_seats(db: &Connection, from: &Name, to: &Name) -> Result<()> {
    db.execute(
        "UPDATE preferences SET value = ?2 WHERE value = ?1 AND key GLOB ?3 || '*'
         AND NOT EXISTS (SELECT 1 FROM preferences WHERE value = ?2 AND key GLOB ?3 || '*')",
        (from.as_str(), to.as_str(), SEAT_PREFIX),
    )?;
    Ok(())
}

pub(super) fn forget_seats(db: &Connection, name: &Name) -> Result<()> {
    db.execute(
        "DELETE FROM preferences WHERE value = ? AND key GLOB ? || '*'",
        (name.as_str(), SEAT_PREFIX),
    )?;
    Ok(())
}
