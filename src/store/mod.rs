//! Players, results and preferences in SQLite, and the files beside them. This module knows no game's rules.

mod backups;
pub mod cartridge_dir;
mod daily;
mod error;
mod files;
mod history;
mod manifest;
mod player_files;
mod players;
mod restore;
mod results;
mod schema;
mod scratch;
mod service;
mod wall_clock;
mod write_queue;

use std::collections::BTreeMap;
use std::path::Path;

pub use backups::BackupReason;
pub use error::StoreError;
pub use files::{DataDir, Repair};
pub use history::Rivalry;
pub use manifest::Backup;
use mindcade_core::records::Pin;
pub use player_files::PlayerFiles;
pub use restore::Unpacked;
pub use results::{Filter, Score};
use rusqlite::{Connection, Transaction, TransactionBehavior};
pub use service::{StoreHandle, StoreService};
pub use wall_clock::Timestamp;
pub use write_queue::WriteQueue;

pub struct Store {
    connection: Connection,
}

type Result<T> = std::result::Result<T, StoreError>;

impl Store {
    /// Forgets everything when dropped.
    fn in_memory() -> Result<Self> {
        let mut store = Self { connection: Connection::open_in_memory()? };
        schema::prepare(&mut store.connection)?;
        Ok(store)
    }

    fn is_read_only(&self) -> bool {
        self.connection.is_readonly(rusqlite::MAIN_DB).unwrap_or(true)
    }

    /// Takes the write lock first, so that two writers queue instead of failing half-way.
    fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::refuse_if_too_new(&transaction)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }

    /// Empty if it is not set.
    pub fn preference(&self, key: &str) -> Result<String> {
        Ok(self.preferences()?.remove(key).unwrap_or_default())
    }

    /// What tells this database's numbering from any other's.
    pub fn console_id(&self) -> Result<String> {
        self.preference("console")
    }

    /// `None` removes it.
    pub fn set_pin(&mut self, pin: Option<Pin>) -> Result<()> {
        let salt: String = self.connection.query_row("SELECT hex(randomblob(8))", [], |row| row.get(0))?;
        self.prefer(Pin::KEY, &pin.map(|pin| pin.sealed(&salt)).unwrap_or_default())
    }

    /// The console's id as a number, for a [`PlayerId`](mindcade_core::records::PlayerId).
    fn database_id(&self) -> Result<u64> {
        Ok(u64::from_str_radix(&self.console_id()?, 16).unwrap_or_default())
    }

    /// Changes whenever another connection has committed.
    fn data_version(&self) -> Result<i64> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    pub fn bytes(&self) -> Result<u64> {
        let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(self.connection.query_row(query, [], |row| row.get::<_, i64>(0))?.unsigned_abs())
    }

    fn preferences(&self) -> Result<BTreeMap<String, String>> {
        let mut query = self.connection.prepare("SELECT key, value FROM preferences")?;
        Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn prefer(&mut self, key: &str, value: &str) -> Result<()> {
        self.write(
            |db| Ok(db.execute("REPLACE INTO preferences (key, value) VALUES (?, ?)", [key, value])?),
        )?;
        Ok(())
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
