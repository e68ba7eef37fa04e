//! Making one player of two records of the same person.

use std::fs::File;

use mindcade_core::records::PlayerRef;

use super::unfinished::Unfinished;
use super::{DataDir, Result, Store, StoreError, players, preferences};
use crate::platform::files::sync_folder;

impl DataDir {
    /// Gives `into` everything of `from`, who is then removed. Where both have a group, an id, a memo
    /// or a headset's model, that of `into` stays in use.
    pub fn merge_players(&self, store: &mut Store, from: &PlayerRef, into: &PlayerRef) -> Result<()> {
        let mark = |from, into| {
            File::create(self.marker(&Unfinished::Merge { from, into }))?;
            Ok(sync_folder(self.path())?)
        };
        store.locked(|store| {
            let merged = store.merge_rows(from, into, mark);
            // After a refusal this only takes the marker away. If it fails, the next change tries again.
            let _ = self.finish_changes(store);
            merged
        })
    }
}

impl Store {
    /// Merges the players' rows in one transaction. `before_commit` is told the two ids.
    fn merge_rows(
        &mut self,
        from: &PlayerRef,
        into: &PlayerRef,
        before_commit: impl FnOnce(i64, i64) -> Result<()>,
    ) -> Result<()> {
        let database = self.database_id()?;
        self.write(|db| {
            let (from, from_name) = players::require_ref(db, database, from)?;
            let (into, into_name) = players::require_ref(db, database, into)?;
            if from == into {
                return Err(StoreError::SamePlayer);
            }
            for statement in [
                "UPDATE results SET player = ?2 WHERE player = ?1",
                "UPDATE OR IGNORE memos SET player = ?2 WHERE player = ?1",
                "UPDATE players SET class_group = (SELECT class_group FROM players WHERE id = ?1)
                 WHERE id = ?2 AND class_group = ''",
                "UPDATE players SET school_id = (SELECT school_id FROM players WHERE id = ?1)
                 WHERE id = ?2 AND school_id = ''",
            ] {
                db.execute(statement, [from, into])?;
            }
            preferences::pass_seats(db, &from_name, &into_name)?;
            players::delete(db, from, &from_name)?;
            before_commit(from, into)
        })
    }
}
