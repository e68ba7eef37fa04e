//! Giving each player an animal that differs from the others'. It is stored, so that nobody's changes when
//! somebody else comes, goes or chooses.

use mindcade_core::look::{AnimalCounts, Look};
use mindcade_core::records::{MemoEdit, Name};
use rusqlite::Connection;

use super::memos::edit_memo;
use super::{Result, Store};

const WITHOUT_LOOK: &str = "SELECT id, name FROM players
    WHERE NOT EXISTS (SELECT 1 FROM memos WHERE player = players.id AND game = ?) ORDER BY id";

impl Store {
    /// Deals animals to those who have none, such as players from an earlier release or a class list.
    pub(super) fn deal_looks(&mut self) -> Result<()> {
        let is_needed = self.connection.prepare(WITHOUT_LOOK)?.exists([Look::MEMO])?;
        if is_needed { self.write(|db| deal(db)) } else { Ok(()) }
    }
}

pub(super) fn deal(db: &Connection) -> Result<()> {
    let mut query = db.prepare("SELECT memo FROM memos WHERE game = ?")?;
    let memos = query
        .query_map([Look::MEMO], |row| row.get::<_, String>(0))?
        .collect::<rusqlite::Result<Vec<_>>>()?;
    let looks = memos.iter().filter_map(|memo| Look::from_memo(&memo.parse().ok()?));
    let mut counts: AnimalCounts = looks.map(|look| look.animal).collect();

    let mut query = db.prepare(WITHOUT_LOOK)?;
    let players = query.query_map([Look::MEMO], |row| <(i64, String)>::try_from(row))?;
    for (id, name) in players.collect::<rusqlite::Result<Vec<_>>>()? {
        let look = counts.deal(Name::trusted(&name).look().animal);
        edit_memo(db, id, Look::MEMO, &MemoEdit::set_all(look.to_memo()))?;
    }
    Ok(())
}
