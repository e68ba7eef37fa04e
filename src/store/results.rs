//! The results table: one row for each player in each finished game.

use rusqlite::{OptionalExtension, params};
use serde_json::Value;

use super::wall_clock::Stamp;
use super::{Result, Store, players};
use crate::records::{Finished, Name};

/// A row of `mindcade scores --json`.
#[derive(Debug, serde::Serialize)]
pub struct Score {
    pub player: String,
    pub game: String,
    pub mode: String,
    pub score: i64,
    pub won: bool,
    pub duration_ms: i64,
    pub source: String,
    pub wireless: Option<bool>,
    /// UTC, and only to be believed if `clock_set`.
    pub finished_at: String,
    pub clock_set: bool,
    pub measures: Value,
}

impl Store {
    /// One transaction. Returns whether any of its players still exists.
    pub(super) fn record(&mut self, finished: &Finished, stamp: Stamp) -> Result<bool> {
        self.write(|db| {
            let play: i64 =
                db.query_row("SELECT coalesce(max(id), 0) + 1 FROM results", [], |row| row.get(0))?;
            let mut any = false;
            for row in &finished.rows {
                let renamed =
                    db.query_row("SELECT id FROM players WHERE id = ?", [row.player_id], |row| row.get(0));
                let named = players::find(db, &row.player)?.map(|(id, _)| id);
                let Some(player) = named.or(renamed.optional()?) else { continue };
                db.execute(
                    "INSERT INTO results (play, player, game, mode, score, won, duration_ms, source, measures,
                                          finished_at, clock_set, wireless)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    params![
                        play,
                        player,
                        finished.game,
                        finished.mode,
                        row.outcome.score,
                        row.outcome.won,
                        i64::try_from(finished.duration.as_millis()).unwrap_or(i64::MAX),
                        row.source,
                        row.outcome.measures.to_string(),
                        stamp.unix_seconds,
                        stamp.clock_set,
row.is_wireless,
                    ],
                )?;
                if let Some(memo) = &row.outcome.memo {
                    let memo = (player, finished.game, memo.to_string());
                    db.execute("REPLACE INTO memos (player, game, memo) VALUES (?, ?, ?)", memo)?;
                }
                any = true;
            }
            Ok(any)
        })
    }

    /// Oldest first.
    pub fn scores(&self, player: Option<&Name>, game: Option<&str>) -> Result<Vec<Score>> {
        let player =
            player.map(|name| players::require(&self.connection, name)).transpose()?.map(|(id, _)| id);
        let mut query = self.connection.prepare(
            "SELECT name, game, mode, score, won, duration_ms, source,
                    coalesce(strftime('%FT%TZ', finished_at, 'unixepoch'), ''), clock_set, measures, wireless
             FROM results JOIN players ON players.id = player
             WHERE (?1 IS NULL OR player = ?1) AND (?2 IS NULL OR game = ?2)
             ORDER BY results.id",
        )?;
        let scores = query.query_map((player, game), |row| {
            Ok(Score {
                player: row.get(0)?,
                game: row.get(1)?,
                mode: row.get(2)?,
                score: row.get(3)?,
                won: row.get(4)?,
                duration_ms: row.get(5)?,
                source: row.get(6)?,
                wireless: row.get(10)?,
                finished_at: row.get(7)?,
                clock_set: row.get(8)?,
                measures: serde_json::from_str(&row.get::<_, String>(9)?).unwrap_or_default(),
            })
        })?;
        Ok(scores.collect::<rusqlite::Result<_>>()?)
    }
}
