//! The replays table, and which replays give way when it is full.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};

use super::{Result, Store};

/// Replays are kept for the latest results only, within both of these limits.
const MAX_REPLAYS: usize = 200;
const MAX_TOTAL_BYTES: i64 = 4 << 20;

#[derive(Clone, Copy)]
struct ReplaySize {
    result: i64,
    player: i64,
    bytes: i64,
}

impl Store {
    /// The id and replay script of this result, or of the latest that has a replay if none is given.
    pub fn replay(&self, result: Option<i64>) -> Result<Option<(i64, String)>> {
        let query =
            "SELECT result, script FROM replays WHERE ?1 IS NULL OR result = ?1 ORDER BY result DESC LIMIT 1";
        Ok(self.connection.query_row(query, [result], |row| row.try_into()).optional()?)
    }

    /// The ids of the results that have a replay.
    pub fn replays(&self) -> Result<Vec<i64>> {
        self.rows("SELECT result FROM replays", [], |row| row.get(0))
    }
}

/// Stores the newest result's replay, if there is room for it.
pub(super) fn keep(db: &Connection, result: i64, player: i64, script: &str) -> Result<()> {
    // The sqlite3 shell can leave a replay whose result is gone. That counts as nobody's.
    let mut query = db.prepare(
        "SELECT result, coalesce(player, 0), octet_length(script) FROM replays
         LEFT JOIN results ON id = result ORDER BY result",
    )?;
    let sizes = query.query_map([], |row| {
        Ok(ReplaySize { result: row.get(0)?, player: row.get(1)?, bytes: row.get(2)? })
    })?;
    let mut sizes = sizes.collect::<rusqlite::Result<Vec<_>>>()?;
    sizes.push(ReplaySize { result, player, bytes: script.len() as i64 });
    let surplus = surplus(sizes);
    // A replay that would have to go itself takes no other with it.
    if surplus.contains(&result) {
        return Ok(());
    }
    for old in surplus {
        db.execute("DELETE FROM replays WHERE result = ?", [old])?;
    }
    db.execute("REPLACE INTO replays (result, script) VALUES (?, ?)", (result, script))?;
    Ok(())
}

/// Takes the replays oldest first, and returns the results of those that must go. For want of bytes, whoever
/// takes up the most loses their oldest, so that one player's long games cost nobody else a short one.
fn surplus(mut kept: Vec<ReplaySize>) -> Vec<i64> {
    let too_old = kept.len().saturating_sub(MAX_REPLAYS);
    let mut surplus: Vec<_> = kept.drain(..too_old).map(|replay| replay.result).collect();
    while kept.iter().map(|replay| replay.bytes).sum::<i64>() > MAX_TOTAL_BYTES {
        let mut shares = BTreeMap::<i64, i64>::new();
        for replay in &kept {
            *shares.entry(replay.player).or_default() += replay.bytes;
        }
        let largest = shares.values().max();
        let place = kept.iter().position(|replay| shares.get(&replay.player) == largest);
        surplus.push(kept.remove(place.unwrap_or(0)).result);
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::fixture::StoreFixture;

    /// Stores a replay of so many KiB for each of these players in turn, and returns which are left, from 1.
    fn left(replays: &[(&str, usize)]) -> Vec<i64> {
        let mut fixture = StoreFixture::with_players(&["Ada", "Ben", "Cy"]);
        for (result, &(name, size)) in (1..).zip(replays) {
            fixture.play("simon", "classic", &[(name, 1)], None);
            let player = fixture.player(name).row();
            keep(&fixture.store.connection, result, player, &"x".repeat(size << 10)).unwrap();
        }
        fixture.store.replays().unwrap()
    }

    #[test]
    fn a_replay_that_does_not_fit_costs_nobody_theirs() {
        assert_eq!(left(&[("Ada", 1), ("Ben", 1), ("Ben", 5000), ("Cy", 1)]), [1, 2, 4]);
        assert_eq!(left(&[("Ada", 100), ("Ben", 1), ("Ben", 4000)]), [1, 2]);
    }

    #[test]
    fn whoever_takes_up_the_most_makes_room() {
        assert_eq!(left(&[("Ada", 1), ("Ben", 3000), ("Ben", 3000)]), [1, 3]);
        assert_eq!(left(&[("Ada", 1), ("Ben", 4000), ("Cy", 200)]), [1, 3]);
    }

    #[test]
    fn only_the_latest_two_hundred_are_kept() {
        let sizes = (1..=202).map(|result| ReplaySize { result, player: result, bytes: 1 });
        assert_eq!(surplus(sizes.collect()), [1, 2]);
    }
}
