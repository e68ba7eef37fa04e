//! The database's files: opening them, keeping a checked copy, and recovering from damage.

use std::fmt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::scratch::Scratch;
use super::{Result, Store, StoreError, schema};
use crate::platform::files::{give_to_folder_owner, listing, replace_from};

pub(super) const DATABASE: &str = "mindcade.db";
pub(super) const COPY: &str = "mindcade.db.copy";
/// An earlier release made each copy here, and may have been killed at it.
const ABANDONED_COPY: &str = "mindcade.db.partial";
const LOCK_WAIT: Duration = Duration::from_secs(5);

/// The data folder.
#[derive(Clone)]
pub struct DataDir(PathBuf);

#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    Allowed,
    /// A daemon has the files open, so they must stay where they are.
    Forbidden,
}

pub struct Recovery {
    pub from_copy: bool,
    set_aside_as: Option<PathBuf>,
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.set_aside_as {
            Some(file) => write!(f, "the database was damaged and is kept as {}", file.display())?,
            None => write!(f, "the database was missing")?,
        }
        f.write_str(if self.from_copy {
            "; its last good copy is restored"
        } else {
            "; with no copy, scores start afresh"
        })
    }
}

impl DataDir {
    pub fn new(path: &Path) -> Self {
        // SQLite would take a relative path that starts with `file:` for a URI.
        Self(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Creates whatever is missing. Where nothing can be written, the store is still readable.
    pub fn open(&self, repair: Repair) -> Result<(Store, Option<Recovery>)> {
        let _lock = self.lock()?;
        Scratch::remove_abandoned(&self.0);
        let _ = fs::remove_file(self.0.join(ABANDONED_COPY));
        let recovery = match self.inspect() {
            Err(StoreError::Damaged) if repair == Repair::Allowed => Some(self.recover()?),
            result => result.map(|()| None)?,
        };
        let mut store = self.connect().or_else(|error| self.readable().ok_or(error))?;
        if !store.is_read_only() {
            self.finish_restoring(&mut store.connection)?;
        }
        Ok((store, recovery))
    }

    /// A connection that can only read, for a process that has opened the folder already.
    pub fn open_reader(&self) -> Result<Store> {
        let reader = self.readable().ok_or(StoreError::Other("the database cannot be opened".into()))?;
        schema::refuse_if_too_new(&reader.connection)?;
        Ok(reader)
    }

    /// Where the data folder cannot be written, the system's temporary folder serves.
    pub(super) fn scratch(&self) -> Result<Scratch> {
        Ok(Scratch::within(&self.0).or_else(|_| Scratch::within(&std::env::temp_dir()))?)
    }

    pub(super) fn damaged_databases(&self) -> Vec<PathBuf> {
        let is_damaged = |file: &PathBuf| {
            file.extension().is_some_and(|end| end.to_string_lossy().starts_with("damaged-"))
        };
        listing(&self.0).into_iter().filter(is_damaged).collect()
    }

    /// Replaces the copy, but only with one that is whole and on the disk.
    pub fn keep_copy(&self, store: &Store) -> Result<()> {
        let _lock = self.lock()?;
        self.replace(COPY, |scratch| store.vacuum_into(scratch))
    }

    pub fn has_copy(&self) -> bool {
        self.0.join(COPY).exists()
    }

    /// One process at a time looks at the files as a set.
    pub(super) fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.0)?;
        let folder = File::open(&self.0)?;
        folder.lock()?;
        Ok(folder)
    }

    fn readable(&self) -> Option<Store> {
        let connection = read_only(&self.0.join(DATABASE)).ok()?;
        matches!(schema::is_blank(&connection), Ok(false)).then_some(Store { connection })
    }

    fn connect(&self) -> Result<Store> {
        let file = self.0.join(DATABASE);
        let mut connection = Connection::open(&file)?;
        give_to_folder_owner(&file);
        connection.busy_timeout(LOCK_WAIT)?;
        schema::prepare(&mut connection)?;
        Ok(Store { connection })
    }

    /// Writes nothing to the database, so one that is damaged or too new stays exactly as it is.
    fn inspect(&self) -> Result<()> {
        let file = self.0.join(DATABASE);
        let is_empty = fs::metadata(&file).map_or(true, |metadata| metadata.len() == 0);
        // With a copy beside it, a blank database is not a new one: it has lost its contents.
        let is_blank = is_empty || schema::is_blank(&checked(&file)?)?;
        if is_blank && self.has_copy() { Err(StoreError::Damaged) } else { Ok(()) }
    }

    /// Safe to interrupt: whatever is left still looks damaged at the next start.
    fn recover(&self) -> Result<Recovery> {
        let set_aside_as = self.set_aside(DATABASE)?;
        let copy = self.0.join(COPY);
        let from_copy = match self.has_copy().then(|| checked(&copy).and_then(|copy| schema::is_blank(&copy)))
        {
            None => false,
            Some(Ok(true) | Err(StoreError::Damaged)) => self.set_aside(COPY).map(|_| false)?,
            Some(result) => result.map(|_| true)?,
        };
        if from_copy {
            self.replace(DATABASE, |scratch| Ok(fs::copy(&copy, scratch).map(drop)?))?;
        }
        Ok(Recovery { from_copy, set_aside_as })
    }

    /// Moves a database, with its log, to the first name that is free.
    fn set_aside(&self, name: &str) -> Result<Option<PathBuf>> {
        const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];
        let aside = |number: u32, suffix: &str| self.0.join(format!("{name}.damaged-{number}{suffix}"));
        let is_free = |&number: &u32| SUFFIXES.iter().all(|suffix| !aside(number, suffix).exists());
        let number = (1..u32::MAX).find(is_free).unwrap_or(0);
        for suffix in SUFFIXES {
            let file = self.0.join(format!("{name}{suffix}"));
            if file.exists() {
                fs::rename(file, aside(number, suffix))?;
            }
        }
        Ok(Some(aside(number, "")).filter(|file| file.exists()))
    }

    fn replace(&self, name: &str, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let staging = Scratch::within(&self.0)?;
        replace_from(staging.path(), &self.0.join(name), |new| {
            write(new.path())?;
            checked(new.path()).map(drop)
        })
    }
}

pub(super) fn checked(file: &Path) -> Result<Connection> {
    let connection = read_only(file)?;
    schema::refuse_if_too_new(&connection)?;
    let result: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if result == "ok" { Ok(connection) } else { Err(StoreError::Damaged) }
}

/// Even reading needs an index file beside the log. A full or read-only disk cannot hold one, and
/// then the database is read as a plain, unchanging file.
fn read_only(file: &Path) -> Result<Connection> {
    let escaped: String =
        file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let open = |options: &str| -> Result<Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(format!("file:{escaped}{options}"), flags)?;
        connection.busy_timeout(LOCK_WAIT)?;
        match connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(())) {
            // A header that SQLite rejects as "unsupported file format" comes back as a plain error.
            Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::Unknown) => {
                Err(StoreError::Damaged)
            }
            read => Ok(read.map(|()| connection)?),
        }
    };
    match open("") {
        Err(StoreError::ReadOnly | StoreError::DiskFull | StoreError::Other(_)) => open("?immutable=1"),
        opened => opened,
    }
}
