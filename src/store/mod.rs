//! Players, results and preferences in SQLite, and the files beside them. This module knows no game's rules.

mod backups;
pub mod cartridge_dir;
pub mod cartridge_kind;
pub mod cartridge_picture;
mod checks;
mod daily;
mod dates;
mod earlier_releases;
mod error;
mod files;
#[cfg(test)]
pub mod fixture;
mod history;
mod key_values;
mod looks;
mod manifest;
mod memos;
mod merge;
mod pack;
mod pin_lock;
mod player_files;
mod players;
mod preferences;
mod pupils;
mod recording_start;
mod recovery;
mod removal;
mod replays;
mod restore;
mod results;
mod revision;
mod schema;
mod service;
mod stick;
#[cfg(test)]
mod tests;
mod unfinished;
mod wall_clock;
mod write_queue;

use std::path::Path;
use std::time::Duration;

use backups::BackupReason;
pub use backups::lost_scores_advice;
pub use checks::Check;
pub use dates::{DateOffer, DateSource};
pub use error::StoreError;
use files::Location;
pub use files::{DataDir, Repair};
pub use history::Rivalry;
use key_values::Key;
pub use manifest::Backup;
pub use player_files::PlayerFiles;
pub use pupils::PlayerEdit;
pub use recording_start::RecordingStart;
pub use recovery::Recovery;
pub use restore::Unpacked;
pub use results::{Filter, Score};
use rusqlite::{Connection, Transaction, TransactionBehavior};
pub use service::{StoreHandle, StoreService};
pub use stick::{FoundBackup, Stick, StickWatcher, Sticks, not_copied};
pub use wall_clock::{BootMoment, Timestamp};
pub use write_queue::WriteQueue;

pub use crate::class_list::{Pupil, tidy_label};

const DATABASE: &str = "mindcade.db";
const COPY: &str = "mindcade.db.copy";
/// How long to wait for another program's transaction.
const LOCK_WAIT: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
    /// Where the files were opened. It is `None` for a reader, and for a database that nobody else can see.
    location: Option<Location>,
    holds_lock: bool,
}

type Result<T> = std::result::Result<T, StoreError>;

impl Store {
    fn detached(connection: Connection) -> Self {
        Self { connection, location: None, holds_lock: false }
    }

    /// Opens a store that forgets everything when it is dropped.
    fn in_memory() -> Result<Self> {
        let mut store = Self::detached(Connection::open_in_memory()?);
        schema::prepare(&mut store.connection)?;
        Ok(store)
    }

    fn is_read_only(&self) -> bool {
        self.connection.is_readonly(rusqlite::MAIN_DB).unwrap_or(true)
    }

    /// Whether the store's files have been deleted, moved or replaced since it opened them.
    fn has_moved(&self) -> bool {
        self.location.as_ref().is_some_and(Location::has_moved)
    }

    /// Runs `work` with the data folder to itself, and with no earlier change left half done.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let location = if self.holds_lock { None } else { self.location.as_ref() };
        let Some(Location { folder, .. }) = location else {
            return work(self);
        };
        let folder = folder.clone();
        if self.is_read_only() {
            return Err(folder.explain(StoreError::ReadOnly));
        }
        let lock = folder.lock();
        if self.has_moved() {
            return Err(StoreError::Moved);
        }
        let _lock = lock?;
        self.holds_lock = true;
        let done = folder.finish_changes(self).and_then(|_| work(self));
        self.holds_lock = false;
        done.map_err(|error| folder.explain(error))
    }

    /// Runs `work` in a transaction. It takes the write lock first, so that two writers queue instead of
    /// failing half-way.
    fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.locked(|store| {
            let transaction = store.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            schema::refuse_if_too_new(&transaction)?;
            let done = work(&transaction)?;
            revision::count_commit(&transaction)?;
            transaction.commit()?;
            Ok(done)
        })
    }

    /// The id that tells this database's numbering from any other's.
    pub fn console_id(&self) -> Result<String> {
        self.value(Key::ConsoleId)
    }

    fn random_token(&self) -> Result<String> {
        Ok(self.connection.query_row("SELECT hex(randomblob(8))", [], |row| row.get(0))?)
    }

    /// The console's id as a number, for a [`PlayerId`](mindcade_core::records::PlayerId).
    fn database_id(&self) -> Result<u64> {
        Ok(u64::from_str_radix(&self.console_id()?, 16).unwrap_or_default())
    }

    /// A number that changes whenever another connection has committed.
    fn data_version(&self) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    pub fn bytes(&self) -> Result<u64> {
        let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(self.connection.query_row(query, [], |row| row.get::<_, i64>(0))?.unsigned_abs())
    }

    fn rows<T>(
        &self,
        query: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare(query)?.query_map(parameters, read)?.collect::<rusqlite::Result<_>>()?)
    }

    fn vacuum_into(&self, file: &Path) -> Result<()> {
        let file = file.as_os_str().as_encoded_bytes();
        self.connection.execute("VACUUM INTO CAST(? AS TEXT)", [file])?;
        Ok(())
    }
}
