//! How far a database has come, so that an older state of it never replaces a newer one.

use std::fmt;

use rusqlite::Connection;

use super::key_values::Key;
use super::{Result, Store};

pub struct Revision {
    /// The console's id, which is empty in a database from before consoles had ids.
    console: String,
    count: i64,
}

impl Revision {
    /// Whether this revision is the later one. Two different consoles' databases are in no order.
    pub fn is_after(&self, other: &Self) -> bool {
        let is_related = self.console == other.console || self.console.is_empty() || other.console.is_empty();
        is_related && self.count > other.count
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.console, self.count)
    }
}

impl Store {
    /// The revision counts the ids given out as well as commits, since earlier releases do not count commits.
    pub fn revision(&self) -> Result<Revision> {
        let query = "SELECT CAST(total(seq) AS INTEGER) FROM sqlite_sequence";
        let ids: i64 = self.connection.query_row(query, [], |row| row.get(0))?;
        Ok(Revision { console: self.console_id()?, count: ids.saturating_add(self.commits()?) })
    }

    pub(super) fn commits(&self) -> Result<i64> {
        Ok(self.value(Key::Commits)?.parse().unwrap_or(0))
    }
}

/// Counts one commit. Call it inside each transaction.
pub(super) fn count_commit(db: &Connection) -> Result<()> {
    let upsert = "INSERT INTO preferences (key, value) VALUES (?, '1')
                  ON CONFLICT DO UPDATE SET value = CAST(value + 1 AS TEXT)";
    db.execute(upsert, [Key::Commits.name()])?;
    Ok(())
}
