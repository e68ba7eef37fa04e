//! What is remembered of each player, under a game's name or another.

use mindcade_core::records::MemoEdit;
use rusqlite::{Connection, OptionalExtension};

use super::Result;

/// Applies an edit to the memo as it is stored now, so that nothing from another console is lost.
pub(super) fn edit_memo(db: &Connection, player: i64, game: &str, edit: &MemoEdit) -> Result<()> {
    let query = "SELECT memo FROM memos WHERE player = ? AND game = ?";
    let stored: Option<String> = db.query_row(query, (player, game), |row| row.get(0)).optional()?;
    let memo = edit.applied_to(stored.and_then(|stored| stored.parse().ok()).as_ref());
    db.execute("REPLACE INTO memos (player, game, memo) VALUES (?, ?, ?)", (player, game, memo.to_string()))?;
    Ok(())
}
