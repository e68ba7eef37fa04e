//! The players table, and the summaries that the menus show.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mindcade_core::records::{Name, PlayerId, PlayerIndex, PlayerRef, Profile, Tally};
use rusqlite::{Connection, OptionalExtension};

use super::schema::SCRIPTED_RESULTS;
use super::{Result, Store, StoreError, looks, preferences};

impl Store {
    /// Adds all of the players, or none.
    pub fn add_players(&mut self, names: &[Name]) -> Result<()> {
        self.write(|db| insert(db, names.iter()))
    }

    /// Returns the player's id, and the name that they had.
    pub fn rename_player(&mut self, player: &PlayerRef, to: &Name) -> Result<(i64, Name)> {
        let database = self.database_id()?;
        self.write(|db| {
            let (id, old) = require_ref(db, database, player)?;
            rename(db, id, to)?;
            Ok((id, old))
        })
    }

    /// Deletes all of the players or none, with their results. Returns the id and the name that each had.
    /// `before_commit` is told each id.
    pub(super) fn remove_players(
        &mut self,
        players: &[PlayerRef],
        before_commit: impl Fn(i64) -> Result<()>,
    ) -> Result<Vec<(i64, Name)>> {
        let database = self.database_id()?;
        self.write(|db| {
            let find = |player| require_ref(db, database, player);
            let removed: BTreeMap<_, _> = players.iter().map(find).collect::<Result<_>>()?;
            for (&id, name) in &removed {
                delete(db, id, name)?;
                before_commit(id)?;
            }
            Ok(removed.into_iter().collect())
        })
    }

    /// Each player's id and name, sorted by name.
    pub fn players(&self) -> Result<Vec<(i64, String)>> {
        let mut players: Vec<(i64, String)> =
            self.rows("SELECT id, name FROM players", [], |row| row.try_into())?;
        players.sort_by_cached_key(|(_, name)| Name::trusted(name));
        Ok(players)
    }

    /// Finds a player, and returns their name as it is stored.
    pub fn player(&self, name: &Name) -> Result<Name> {
        Ok(require(&self.connection, name)?.1)
    }

    /// Returns a reference that still finds the player after a rename.
    pub fn player_ref(&self, name: &Name) -> Result<PlayerRef> {
        let (row, name) = require(&self.connection, name)?;
        Ok(PlayerRef { id: Some(PlayerId { database: self.database_id()?, row }), name })
    }

    pub fn player_by_id(&self, row: i64) -> Result<PlayerRef> {
        let name = name_of(&self.connection, row)?.ok_or(StoreError::NoSuchPlayerId(row))?;
        Ok(PlayerRef { id: Some(PlayerId { database: self.database_id()?, row }), name })
    }

    pub fn profiles(&self) -> Result<PlayerIndex> {
        Ok(PlayerIndex::new(self.database_id()?, self.profiles_in(i64::MIN..=i64::MAX)?))
    }

    pub(super) fn profile(&self, id: i64) -> Result<Option<Profile>> {
        Ok(self.profiles_in(id..=id)?.pop())
    }

    fn profiles_in(&self, ids: RangeInclusive<i64>) -> Result<Vec<Profile>> {
        let database = self.database_id()?;
        let ids = ids.into_inner();
        let mut profiles = BTreeMap::<i64, Profile>::new();
        let query =
            "SELECT id, name, class_group != '' OR school_id != '' FROM players WHERE id BETWEEN ? AND ?";
        self.rows(query, ids, |row| {
            let (row, name, is_pupil): (i64, String, bool) = row.try_into()?;
            let id = Some(PlayerId { database, row });
            profiles.insert(row, Profile { id, is_pupil, ..Profile::new(Name::trusted(&name)) });
            Ok(())
        })?;
        let mut latest = self.connection.prepare(
            &format!("SELECT score FROM results WHERE player = ? AND game = ? AND mode = ? AND id NOT IN ({SCRIPTED_RESULTS})
             ORDER BY id DESC LIMIT ?"),
        )?;
        self.rows(
            &format!(
                "SELECT player, game, mode, max(score), sum(won), count(*) FROM results
                 WHERE player BETWEEN ? AND ? AND id NOT IN ({SCRIPTED_RESULTS}) GROUP BY 1, 2, 3"
            ),
            ids,
            |row| {
                let (id, game, mode, best, wins, plays): (i64, String, String, _, _, _) = row.try_into()?;
                let scores = latest
                    .query_map((id, &game, &mode, Tally::MAX_RECENT_RESULTS as i64), |row| row.get(0))?;
                let mut recent = scores.collect::<rusqlite::Result<Vec<_>>>()?;
                recent.reverse();
                if let Some(profile) = profiles.get_mut(&id) {
                    *profile.tally_mut(&game, &mode) = Tally { best, wins, plays, recent };
                }
                Ok(())
            },
        )?;
        self.rows("SELECT player, game, memo FROM memos WHERE player BETWEEN ? AND ?", ids, |row| {
            let (id, game, memo): (i64, String, String) = row.try_into()?;
            let memo = serde_json::from_str(&memo).ok().map(|memo| (game, memo));
            profiles.entry(id).and_modify(|profile| profile.memos.extend(memo));
            Ok(())
        })?;
        Ok(profiles.into_values().collect())
    }
}

fn insert<'a>(db: &Connection, names: impl Iterator<Item = &'a Name>) -> Result<()> {
    let mut taken = visible_keys(db, None)?;
    for name in names {
        if let Some(other) = taken.insert(name.visible_key(), name.clone()) {
            return Err(StoreError::NameTaken(other));
        }
        insert_row(db, name)?;
    }
    looks::deal(db)
}

/// Returns the new player's id. The caller has checked that the name is free.
pub(super) fn insert_row(db: &Connection, name: &Name) -> Result<i64> {
    db.execute("INSERT INTO players (name, key) VALUES (?, ?)", [name.as_str(), name.key()])?;
    Ok(db.last_insert_rowid())
}

/// Refuses a name that looks like another player's.
pub(super) fn rename(db: &Connection, id: i64, to: &Name) -> Result<()> {
    if let Some(other) = visible_keys(db, Some(id))?.remove(&to.visible_key()) {
        return Err(StoreError::NameTaken(other));
    }
    set_name(db, id, to)
}

/// The player keeps their seats. The caller has checked that the name is free.
pub(super) fn set_name(db: &Connection, id: i64, to: &Name) -> Result<()> {
    preferences::rename_seats(db, id, to)?;
    db.execute("UPDATE players SET name = ?, key = ? WHERE id = ?", (to.as_str(), to.key(), id))?;
    Ok(())
}

/// Deletes a player with their results, memos and seats.
pub(super) fn delete(db: &Connection, id: i64, name: &Name) -> Result<()> {
    db.execute("DELETE FROM players WHERE id = ?", [id])?;
    preferences::forget_seats(db, name)
}

/// The player of exactly this name, or else one whose name looks the same.
pub(super) fn find(db: &Connection, name: &Name) -> Result<Option<(i64, Name)>> {
    let found = |row: &rusqlite::Row| Ok((row.get(0)?, Name::trusted(&row.get::<_, String>(1)?)));
    let exact = db.query_row("SELECT id, name FROM players WHERE key = ?", [name.key()], found).optional()?;
    if exact.is_some() {
        return Ok(exact);
    }
    let wanted = name.visible_key();
    let mut query = db.prepare("SELECT id, name FROM players ORDER BY id")?;
    let players = query.query_map([], found)?.collect::<rusqlite::Result<Vec<_>>>()?;
    Ok(players.into_iter().find(|(_, name)| name.visible_key() == wanted))
}

pub(super) fn require(db: &Connection, name: &Name) -> Result<(i64, Name)> {
    find(db, name)?.ok_or_else(|| no_such(name))
}

/// Finds a player by id if the id is from this database, so that a newcomer under an old name is never taken
/// for them. Otherwise it goes by name.
pub(super) fn resolve(db: &Connection, database: u64, player: &PlayerRef) -> Result<Option<(i64, Name)>> {
    let Some(id) = player.row_in(database) else { return find(db, &player.name) };
    Ok(name_of(db, id)?.map(|name| (id, name)))
}

pub(super) fn require_ref(db: &Connection, database: u64, player: &PlayerRef) -> Result<(i64, Name)> {
    resolve(db, database, player)?.ok_or_else(|| no_such(&player.name))
}

fn name_of(db: &Connection, id: i64) -> Result<Option<Name>> {
    let name = db.query_row("SELECT name FROM players WHERE id = ?", [id], |row| row.get::<_, String>(0));
    Ok(name.optional()?.map(|name| Name::trusted(&name)))
}

fn no_such(name: &Name) -> StoreError {
    StoreError::NoSuchPlayer(name.clone())
}

/// Every player's name but one, by [`Name::visible_key`].
fn visible_keys(db: &Connection, except: Option<i64>) -> Result<BTreeMap<String, Name>> {
    let mut query = db.prepare("SELECT name FROM players WHERE id IS NOT ?")?;
    let names = query.query_map([except], |row| {
        let name = Name::trusted(&row.get::<_, String>(0)?);
        Ok((name.visible_key(), name))
    })?;
    Ok(names.collect::<rusqlite::Result<_>>()?)
}
