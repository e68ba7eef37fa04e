//! The results table: one row for each player in each finished game.

use mindcade_core::controls::Source;
use mindcade_core::records::{FinishedGame, MemoEdit, Name, Options, PlayerRef};
use rusqlite::{OptionalExtension, params};
use serde_json::Value;

use super::memos::edit_memo;
use super::wall_clock::{Timestamp, utc};
use super::{Result, Store, StoreError, dates, players, replays};
use crate::platform::time_zone::TimeZone;

const SCORES: &str = "
    SELECT results.id, play, player, name, game, mode, score, won, duration_ms, source, wireless,
           finished_at, clock_set, measures, class_group, school_id, iif(clock_set, coalesce(date_source, 'clock'), NULL),
           options
    FROM results CROSS JOIN players ON players.id = player";

/// A row of `mindcade scores --json`.
#[derive(Debug, serde::Serialize)]
pub struct Score {
    pub id: i64,
    /// An id that is shared by the results of all who played one game together.
    pub play: i64,
    #[serde(skip)]
    pub player_id: i64,
    pub player: String,
    pub game: String,
    pub mode: String,
    pub score: i64,
    pub won: bool,
    pub duration_ms: i64,
    pub source: String,
    pub wireless: Option<bool>,
    /// When the game ended, in UTC. It is only to be believed if `clock_set`.
    pub finished_at: String,
    #[serde(skip)]
    pub unix_seconds: i64,
    pub clock_set: bool,
    pub measures: Value,
    /// The group and the school's id that the player has today. Either may be empty.
    pub group: String,
    pub school_id: String,
    /// Where the date came from: `clock`, `teacher` or `browser`.
    pub date_source: Option<String>,
    /// The day on which the game ended in the console's time zone, if the date is known.
    pub day: Option<String>,
    /// The options that the game was started with. There are none where an earlier release stored the result.
    #[serde(skip)]
    pub options: Options,
}

impl Score {
    /// Whether a script had a hand in the game.
    pub fn is_scripted(&self) -> bool {
        self.source == Source::Script.name()
    }
}

#[derive(Default)]
pub struct Filter {
    pub player: Option<Name>,
    pub game: Option<&'static str>,
    pub mode: Option<String>,
    pub group: Option<String>,
    /// The range of dates, in Unix seconds. Either bound leaves out the results whose date is unknown.
    pub from: Option<i64>,
    pub until: Option<i64>,
}

impl Store {
    /// Stores a game in one transaction. Returns a player id and a result id for each player who still
    /// exists.
    pub(super) fn record(&mut self, finished: &FinishedGame, stamp: Timestamp) -> Result<Vec<(i64, i64)>> {
        let database = self.database_id()?;
        self.write(|db| {
            let play: i64 =
                db.query_row("SELECT coalesce(max(id), 0) + 1 FROM results", [], |row| row.get(0))?;
            let mut recorded = Vec::new();
            for row in &finished.rows {
                let Some((player, _)) = players::resolve(db, database, &row.player)? else { continue };
                db.execute(
                    "INSERT INTO results (play, player, game, mode, score, won, duration_ms, source, measures,
                                          finished_at, clock_set, wireless, options)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
                        serde_json::json!(finished.options).to_string(),
                    ],
                )?;
                let result = db.last_insert_rowid();
                if let Some(replay) = &finished.replay {
                    replays::keep(db, result, player, &replay.to_string())?;
                }
                if let Some(memo) = &row.outcome.memo {
                    edit_memo(db, player, finished.game, memo)?;
                }
                recorded.push((player, result));
            }
            dates::date_new_results(db, play, stamp)?;
            Ok(recorded)
        })
    }

    /// Changes a game's memo for a player, and returns the player's id.
    pub(super) fn remember(&mut self, player: &PlayerRef, game: &str, memo: &MemoEdit) -> Result<i64> {
        let database = self.database_id()?;
        self.write(|db| {
            let (id, _) = players::require_ref(db, database, player)?;
            edit_memo(db, id, game, memo)?;
            Ok(id)
        })
    }

    pub fn result_owner(&self, result: i64) -> Result<PlayerRef> {
        let query = "SELECT player FROM results WHERE id = ?";
        let player = self.connection.query_row(query, [result], |row| row.get(0)).optional()?;
        self.player_by_id(player.ok_or(StoreError::NoSuchResult(result))?)
    }

    /// Deletes one result with its replay. Whoever else played that game keeps theirs.
    pub(super) fn remove_result(&mut self, result: i64) -> Result<()> {
        self.write(|db| match db.execute("DELETE FROM results WHERE id = ?", [result])? {
            0 => Err(StoreError::NoSuchResult(result)),
            _ => Ok(()),
        })
    }

    /// Gives one result to another player.
    pub(super) fn move_result(&mut self, result: i64, to: &PlayerRef) -> Result<()> {
        let database = self.database_id()?;
        self.write(|db| {
            let (player, _) = players::require_ref(db, database, to)?;
            match db.execute("UPDATE results SET player = ? WHERE id = ?", [player, result])? {
                0 => Err(StoreError::NoSuchResult(result)),
                _ => Ok(()),
            }
        })
    }

    /// Visits the matching results oldest first, and one at a time, since a year's results may not fit in
    /// memory.
    pub fn each_score<E: From<StoreError>>(
        &self,
        filter: &Filter,
        mut each: impl FnMut(Score) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let player =
            filter.player.as_ref().map(|name| players::require(&self.connection, name)).transpose()?;
        let query = format!(
            "{SCORES} WHERE (?1 IS NULL OR player = ?1) AND (?2 IS NULL OR game = ?2) AND (?3 IS NULL OR mode = ?3)
             AND (?4 IS NULL OR class_group = ?4) AND (?5 IS NULL OR clock_set AND finished_at >= ?5)
             AND (?6 IS NULL OR clock_set AND finished_at < ?6) ORDER BY results.id"
        );
        let zone = self.time_zone()?;
        let mut query = self.connection.prepare(&query).map_err(StoreError::from)?;
        let scores = query.query_map(
            (player.map(|(id, _)| id), filter.game, &filter.mode, &filter.group, filter.from, filter.until),
            |row| read_score(row, &zone),
        );
        for score in scores.map_err(StoreError::from)? {
            each(score.map_err(StoreError::from)?)?;
        }
        Ok(())
    }

    /// The results that still exist, in the order given.
    pub fn scores(&self, ids: impl IntoIterator<Item = i64>) -> Result<Vec<Score>> {
        let mut query = self.connection.prepare(&format!("{SCORES} WHERE results.id = ?"))?;
        let zone = self.time_zone()?;
        let found = ids
            .into_iter()
            .filter_map(|id| query.query_row([id], |row| read_score(row, &zone)).optional().transpose());
        Ok(found.collect::<rusqlite::Result<_>>()?)
    }
}

fn read_score(row: &rusqlite::Row, zone: &TimeZone) -> rusqlite::Result<Score> {
    let day = if row.get(12)? { zone.day(row.get(11)?) } else { None };
    Ok(Score {
        id: row.get(0)?,
        play: row.get(1)?,
        player_id: row.get(2)?,
        player: row.get(3)?,
        game: row.get(4)?,
        mode: row.get(5)?,
        score: row.get(6)?,
        won: row.get(7)?,
        duration_ms: row.get(8)?,
        source: row.get(9)?,
        wireless: row.get(10)?,
        finished_at: utc(row.get(11)?),
        unix_seconds: row.get(11)?,
        clock_set: row.get(12)?,
        measures: serde_json::from_str(&row.get::<_, String>(13)?).unwrap_or_default(),
        group: row.get(14)?,
        school_id: row.get(15)?,
        date_source: row.get(16)?,
        day: day.map(|day| day.to_string()),
        options: row
            .get::<_, Option<String>>(17)?
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default(),
    })
}
