//! Questions about the past that the indexes can answer, however many results there are.

use std::collections::BTreeMap;

use mindcade_core::records::Name;

use super::{Result, Store, players};

/// A player's games for two against one opponent.
#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rivalry {
    /// `None` gathers guests and deleted players.
    pub opponent: Option<String>,
    pub won: i64,
    pub lost: i64,
}

impl Store {
    /// A player's results by game and mode, oldest first.
    pub fn result_ids(&self, player: &Name) -> Result<BTreeMap<(String, String), Vec<i64>>> {
        let (player, _) = players::require(&self.connection, player)?;
        let query = "SELECT game, mode, id FROM results WHERE player = ? ORDER BY game, mode, id";
        let mut ids = BTreeMap::<_, Vec<_>>::new();
        self.rows(query, [player], |row| {
            ids.entry((row.get(0)?, row.get(1)?)).or_default().push(row.get(2)?);
            Ok(())
        })?;
        Ok(ids)
    }

    /// Most played first.
    pub fn rivalries(&self, player: &Name, game: &str, mode: &str) -> Result<Vec<Rivalry>> {
        // The two rows of a play are written together, so they are neighbours.
        let query = "
            SELECT name, sum(own.won), sum(NOT own.won) FROM results AS own
            LEFT JOIN results AS other ON other.id IN (own.id - 1, own.id + 1) AND other.play = own.play
            LEFT JOIN players ON players.id = other.player
            WHERE own.player = ? AND own.game = ? AND own.mode = ?
            GROUP BY other.player ORDER BY count(*) DESC, key";
        self.rows(query, (players::require(&self.connection, player)?.0, game, mode), |row| {
            Ok(Rivalry { opponent: row.get(0)?, won: row.get(1)?, lost: row.get(2)? })
        })
    }

    /// How many results each player has, sorted by name.
    pub fn plays(&self) -> Result<Vec<(String, i64)>> {
        let query =
            "SELECT name, (SELECT count(*) FROM results WHERE player = players.id) FROM players ORDER BY key";
        self.rows(query, [], |row| row.try_into())
    }

    /// How many results each game has.
    pub fn counts(&self) -> Result<Vec<(String, i64)>> {
        self.rows("SELECT game, count(*) FROM results GROUP BY game", [], |row| row.try_into())
    }
}
