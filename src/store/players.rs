//! The players table, and the summaries that the menus show.

use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::{Connection, OptionalExtension};

use super::{PlayerFiles, Result, Store, StoreError};
use crate::records::{Change, Name, PlayerIndex, Profile, Tally};

impl Store {
    /// Adds all of them, or none.
    pub fn add_players(&mut self, names: &[Name]) -> Result<()> {
        self.write(|db| {
            names.iter().try_for_each(|name| {
                refuse_if_taken(db, name, None)?;
                db.execute("INSERT INTO players (name, key) VALUES (?, ?)", [name.as_str(), name.key()])?;
                Ok(())
            })
        })
    }

    pub fn rename_player(&mut self, from: &Name, to: &Name) -> Result<()> {
        self.write(|db| {
            let (id, old) = require(db, from)?;
            refuse_if_taken(db, to, Some(id))?;
            db.execute("UPDATE players SET name = ?, key = ? WHERE id = ?", (to.as_str(), to.key(), id))?;
            let seats = (to.as_str(), old.as_str(), Change::seat_key(0), Change::seat_key(1));
            db.execute("UPDATE preferences SET value = ? WHERE value = ? AND key IN (?, ?)", seats)?;
            Ok(())
        })
    }

    /// Their results, models and recordings go with them. The files go first, since after the row
    /// nothing would say whose they were. Returns the id that they had.
    pub(super) fn remove_player(&mut self, name: &Name) -> Result<i64> {
        let id = self.write(|db| {
            let (id, name) = require(db, name)?;
            if let Some(folder) = db.path().and_then(|file| Path::new(file).parent()) {
                PlayerFiles::new(folder, id).remove()?;
            }
            db.execute("DELETE FROM players WHERE id = ?", [id])?;
            let seats = (name.as_str(), Change::seat_key(0), Change::seat_key(1));
            db.execute("DELETE FROM preferences WHERE value = ? AND key IN (?, ?)", seats)?;
            Ok(id)
        })?;
        // Their rows are overwritten in the database, but would linger in its log.
        let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        Ok(id)
    }

    /// Each one's id and name, sorted by name.
    pub fn players(&self) -> Result<Vec<(i64, String)>> {
        self.rows("SELECT id, name FROM players ORDER BY key", [], |row| row.try_into())
    }

    /// The name as it is stored.
    pub fn player(&self, name: &Name) -> Result<Name> {
        Ok(require(&self.connection, name)?.1)
    }

    pub fn profiles(&self) -> Result<PlayerIndex> {
        let mut profiles = BTreeMap::<i64, Profile>::new();
        self.rows("SELECT id, name FROM players", [], |row| {
            let (id, name): (i64, String) = row.try_into()?;
            profiles.insert(id, Profile { id: Some(id), ..Profile::new(Name::trusted(&name)) });
            Ok(())
        })?;
        let mut latest = self.connection.prepare(
            "SELECT score FROM results WHERE player = ? AND game = ? AND mode = ? ORDER BY id DESC LIMIT ?",
        )?;
        self.rows(
            "SELECT player, game, mode, max(score), sum(won), count(*) FROM results GROUP BY 1, 2, 3",
            [],
            |row| {
                let (id, game, mode, best, wins, plays): (i64, String, String, _, _, _) = row.try_into()?;
                let scores =
                    latest.query_map((id, &game, &mode, Tally::MOST_RECENT as i64), |row| row.get(0))?;
                let mut recent = scores.collect::<rusqlite::Result<Vec<_>>>()?;
                recent.reverse();
                if let Some(profile) = profiles.get_mut(&id) {
                    *profile.tally_mut(&game, &mode) = Tally { best, wins, plays, recent };
                }
                Ok(())
            },
        )?;
        self.rows("SELECT player, game, memo FROM memos", [], |row| {
            let (id, game, memo): (i64, String, String) = row.try_into()?;
            let memo = serde_json::from_str(&memo).ok().map(|memo| (game, memo));
            profiles.entry(id).and_modify(|profile| profile.memos.extend(memo));
            Ok(())
        })?;
        Ok(PlayerIndex::new(profiles.into_values().collect()))
    }
}

pub(super) fn find(db: &Connection, name: &Name) -> Result<Option<(i64, Name)>> {
    let found = |row: &rusqlite::Row| Ok((row.get(0)?, Name::trusted(&row.get::<_, String>(1)?)));
    Ok(db.query_row("SELECT id, name FROM players WHERE key = ?", [name.key()], found).optional()?)
}

pub(super) fn require(db: &Connection, name: &Name) -> Result<(i64, Name)> {
    find(db, name)?.ok_or_else(|| StoreError::NoSuchPlayer(name.clone()))
}

fn refuse_if_taken(db: &Connection, name: &Name, except_by: Option<i64>) -> Result<()> {
    match find(db, name)? {
        Some((id, taken)) if Some(id) != except_by => Err(StoreError::NameTaken(taken)),
        _ => Ok(()),
    }
}
