//! The database's table of single values. It is named `preferences`, but the preferences proper, the PIN
//! and the store's own bookkeeping each have a module, and meet only here.
//!
//! The previous release reads and writes every one of these rows after a rollback, so each keeps its
//! table, its key and its form.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, Store};

pub(super) const OPTIONS_PREFIX: &str = "options.";
pub(super) const SEAT_PREFIX: &str = "seat.";
pub(super) const BOOT_DATE_PREFIX: &str = "boot-date.";

#[derive(Clone, Copy)]
pub(super) enum Key<'a> {
    // These belong to `preferences.rs`.
    Options {
        owner: &'a str,
    },
    Seat(usize),
    Pressed,
    // These belong to `pin_lock.rs`.
    Pin,
    Leaderboards,
    /// The id that tells this database's numbering from any other's.
    ConsoleId,
    /// How many commits there have been.
    Commits,
    /// The token of the restore that the database came from.
    LastRestore,
    // These belong to `dates/`.
    /// When the latest boot that has a date began.
    BootDate,
    /// When this boot began.
    DateOfBoot(&'a str),
    TimeZone,
}

impl Key<'_> {
    pub(super) fn name(self) -> String {
        match self {
            Self::Options { owner } => format!("{OPTIONS_PREFIX}{owner}"),
            Self::Seat(seat) => format!("{SEAT_PREFIX}{}", seat + 1),
            Self::Pressed => "pressed".into(),
            Self::Pin => "pin".into(),
            Self::Leaderboards => "leaderboards".into(),
            Self::ConsoleId => "console".into(),
            Self::Commits => "revision".into(),
            Self::LastRestore => "restore".into(),
            Self::BootDate => "boot-date".into(),
            Self::DateOfBoot(boot) => format!("{BOOT_DATE_PREFIX}{boot}"),
            Self::TimeZone => "time-zone".into(),
        }
    }
}

pub(super) fn get(db: &Connection, key: Key) -> Result<Option<String>> {
    let query = "SELECT value FROM preferences WHERE key = ?";
    Ok(db.query_row(query, [key.name()], |row| row.get(0)).optional()?)
}

pub(super) fn set(db: &Connection, key: Key, value: &str) -> Result<()> {
    db.execute("REPLACE INTO preferences (key, value) VALUES (?, ?)", (key.name(), value))?;
    Ok(())
}

/// Returns `None` if the key is not set, or holds something else.
pub(super) fn get_json<T: DeserializeOwned>(db: &Connection, key: Key) -> Result<Option<T>> {
    Ok(get(db, key)?.and_then(|json| serde_json::from_str(&json).ok()))
}

pub(super) fn set_json(db: &Connection, key: Key, value: &impl Serialize) -> Result<()> {
    set(db, key, &serde_json::json!(value).to_string())
}

impl Store {
    /// Returns an empty string if the key is not set.
    pub(super) fn value(&self, key: Key) -> Result<String> {
        Ok(get(&self.connection, key)?.unwrap_or_default())
    }

    pub(super) fn set_value(&mut self, key: Key, value: &str) -> Result<()> {
        self.write(|db| set(db, key, value))
    }
}
