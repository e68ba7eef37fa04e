//! Reading a database file without changing it, and deciding whether it is whole.

use std::fs;
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};

use super::{LOCK_WAIT, Result, Store, StoreError, schema};

/// How much of a database is checked before it is used.
#[derive(Clone, Copy, PartialEq)]
pub enum Check {
    /// The players and the preferences, which takes no longer for any number of results.
    Players,
    /// Every page, which leaves open whether the indexes agree with the tables.
    Pages,
    /// Every page, index and text, which takes six times as long as the pages alone.
    Everything,
}

impl Store {
    /// Opens a database read-only, if it passes every check.
    pub(super) fn checked(file: &Path) -> Result<Self> {
        let store = Self::read_only(file)?;
        store.verify()?;
        Ok(store)
    }

    pub(super) fn check(&self, check: Check) -> Result<()> {
        let pragmas: &[&str] = match check {
            Check::Players => &["integrity_check(players)", "integrity_check(preferences)"],
            Check::Pages => &["quick_check(1)"],
            Check::Everything => return self.verify(),
        };
        for pragma in pragmas {
            let verdict: String =
                self.connection.query_row(&format!("PRAGMA {pragma}"), [], |row| row.get(0))?;
            if verdict != "ok" {
                return Err(StoreError::Damaged);
            }
        }
        Ok(())
    }

    /// Even reading needs an index file beside the log, which a full or read-only disk cannot hold.
    /// Nothing else can be writing there, so SQLite is then told to take no locks.
    pub(super) fn read_only(file: &Path) -> Result<Self> {
        let has_log = fs::metadata(with_suffix(file, "-wal")).is_ok_and(|log| log.len() > 0);
        let connection = match connect(file, Access::Shared) {
            Err(StoreError::ReadOnly | StoreError::DiskFull | StoreError::Other(_)) => {
                connect(file, if has_log { Access::Private } else { Access::Immutable })?
            }
            opened => opened?,
        };
        schema::refuse_if_too_new(&connection)?;
        Ok(Self::detached(connection))
    }

    /// Opens a private copy, mends what can be without guessing, and brings it up to date. Every
    /// backup passes through here as it is made, and again as it is restored.
    pub(super) fn mended(file: &Path) -> Result<Self> {
        let mut store = Self::detached(Connection::open(file)?);
        schema::refuse_if_too_new(&store.connection)?;
        store.drop_code().map_err(as_damage)?;
        if matches!(store.verify(), Err(StoreError::Damaged)) {
            store.connection.execute_batch("REINDEX").map_err(as_damage)?;
            store.verify()?;
        }
        if schema::is_blank(&store.connection)? {
            return Err(StoreError::Damaged);
        }
        schema::prepare(&mut store.connection)?;
        // The sqlite3 shell deletes a player and leaves their rows, which a newcomer must not inherit.
        store.connection.execute_batch(
            "DELETE FROM results WHERE player NOT IN (SELECT id FROM players);
             DELETE FROM memos WHERE player NOT IN (SELECT id FROM players);
             PRAGMA journal_mode = DELETE;",
        )?;
        Ok(store)
    }

    fn verify(&self) -> Result<()> {
        match is_whole(&self.connection) {
            Ok(true) => Ok(()),
            Ok(false) => Err(StoreError::Damaged),
            Err(error) => Err(as_damage(error)),
        }
    }

    /// Our tables have no triggers or views, so any that there are would be a stranger's code.
    fn drop_code(&self) -> rusqlite::Result<()> {
        let query = r#"SELECT format('DROP %s IF EXISTS "%w"', type, name) FROM sqlite_schema
                       WHERE type IN ('trigger', 'view')"#;
        let mut query = self.connection.prepare(query)?;
        let statements: Vec<String> =
            query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        for statement in statements {
            self.connection.execute(&statement, [])?;
        }
        Ok(())
    }
}

/// The name of a database's log or index.
pub(super) fn with_suffix(file: &Path, suffix: &str) -> std::path::PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[derive(PartialEq)]
enum Access {
    Shared,
    /// SQLite reads the log, and keeps the log's index in memory.
    Private,
    /// The log is ignored.
    Immutable,
}

fn connect(file: &Path, access: Access) -> Result<Connection> {
    let path = percent_encoding::percent_encode(
        file.as_os_str().as_encoded_bytes(),
        percent_encoding::NON_ALPHANUMERIC,
    );
    let options = match access {
        Access::Shared => "",
        Access::Private => "?vfs=unix-none",
        Access::Immutable => "?immutable=1",
    };
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{path}{options}"), flags)?;
    connection.busy_timeout(LOCK_WAIT)?;
    if access == Access::Private {
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    }
    connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(())).map_err(as_damage)?;
    Ok(connection)
}

/// SQLite's own check compares each index with its table. It does not know which columns there
/// should be, it takes any bytes for text, and it lets a foreign key name a table that does not exist.
fn is_whole(connection: &Connection) -> rusqlite::Result<bool> {
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Ok(false);
    }
    let query = r#"SELECT EXISTS (
        SELECT 1 FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
        WHERE tables.type = 'table' AND lower(keys."table") NOT IN (SELECT lower(name) FROM sqlite_schema))"#;
    if connection.query_row(query, [], |row| row.get(0))? {
        return Ok(false);
    }
    for (table, columns) in schema::expected_columns(connection)? {
        let mut query = connection.prepare(&format!("SELECT {} FROM {table}", columns.join(", ")))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            for column in 0..columns.len() {
                if matches!(row.get_ref(column)?, ValueRef::Text(text) if str::from_utf8(text).is_err()) {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}

/// A header that SQLite rejects, a missing column and a duplicate key are all plain errors to it.
fn as_damage(error: rusqlite::Error) -> StoreError {
    use rusqlite::ErrorCode::{ConstraintViolation, Unknown};
    match error.sqlite_error_code() {
        None | Some(Unknown | ConstraintViolation) => StoreError::Damaged,
        Some(_) => error.into(),
    }
}
