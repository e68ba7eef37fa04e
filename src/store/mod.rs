//! Players, results and preferences in SQLite. This module knows no game's rules.

mod error;
mod files;
mod keeper;
mod player_files;
mod players;
mod results;
mod schema;
mod wall_clock;

use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::{Connection, Transaction, TransactionBehavior};

pub use error::StoreError;
pub use files::{Folder, Repair, give_to_folder_owner, write_whole};
pub use keeper::Keeper;
pub use player_files::PlayerFiles;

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

    fn preferences(&self) -> Result<BTreeMap<String, String>> {
        let mut query = self.connection.prepare("SELECT key, value FROM preferences")?;
        Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<rusqlite::Result<_>>()?)
    }

    fn prefer(&mut self, key: &str, value: &str) -> Result<()> {
        self.write(
            |db| Ok(db.execute("REPLACE INTO preferences (key, value) VALUES (?, ?)", [key, value])?),
        )?;
        Ok(())
    }

    fn vacuum_into(&self, file: &Path) -> Result<()> {
        let file = file.as_os_str().as_encoded_bytes();
        self.connection.execute("VACUUM INTO CAST(? AS TEXT)", [file])?;
        Ok(())
    }
}
