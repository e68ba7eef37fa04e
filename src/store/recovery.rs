//! Finding that the database is damaged, missing or behind its copy, and putting the best that is
//! left in its place. Nothing is deleted on the way.

use std::fmt;
use std::fs;
use std::path::PathBuf;

use mindcade_core::records::RecoverySource;

use super::revision::Revision;
use super::{COPY, Check, DATABASE, DataDir, Result, Store, StoreError, schema};
use crate::platform::files::{listing, put_in_place};

pub struct Recovery {
    pub source: RecoverySource,
    set_aside_as: Option<PathBuf>,
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.set_aside_as {
            Some(file) => {
                write!(f, "the database was damaged or out of date, and is kept as {}", file.display())?
            }
            None => write!(f, "the database was missing")?,
        }
        f.write_str(match self.source {
            RecoverySource::Copy => "; its last good copy is restored",
            RecoverySource::Rebuilt => "; it is rebuilt with all of its rows",
            RecoverySource::Nothing => "; with no copy, scores start afresh",
        })
    }
}

impl DataDir {
    /// Checks the database without writing to it, so one that is damaged or too new stays exactly as it is.
    /// Returns whether its tables are up to date.
    pub(super) fn inspect(&self, check: Check) -> Result<bool> {
        let file = self.path().join(DATABASE);
        // The copy is read first, since a daemon may move both files on meanwhile.
        let copy = self.copy_revision();
        let is_empty = fs::metadata(&file).map_or(true, |metadata| metadata.len() == 0);
        let store = if is_empty { None } else { Some(Store::read_only(&file)?) };
        let mut is_up_to_date = false;
        if let Some(store) = &store {
            store.check(check)?;
            is_up_to_date = schema::is_up_to_date(&store.connection)?;
        }
        let is_sound = match store {
            // A database that has lost its log is whole, but older than its copy.
            Some(store) if !schema::is_blank(&store.connection)? => {
                let revision = store.revision()?;
                !copy.is_some_and(|copy| copy.is_after(&revision) && self.has_good_copy())
            }
            // With a copy beside it, a blank database is not a new one: it has lost its contents.
            _ => !self.path().join(COPY).exists(),
        };
        if is_sound { Ok(is_up_to_date) } else { Err(StoreError::Damaged) }
    }

    /// Replaces the database with the best that is left. It is safe to interrupt, since whatever it leaves
    /// still looks damaged at the next start.
    pub(super) fn recover(&self) -> Result<Recovery> {
        let scratch = self.scratch()?;
        let new = scratch.path().join(DATABASE);
        let copy = self.path().join(COPY);
        let copy_revision = if copy.exists() { unless_damaged(self.check_copy())? } else { None };
        if copy.exists() && copy_revision.is_none() {
            self.set_aside(COPY)?;
        }
        // Where only an index is wrong, the rows may be newer than the copy's.
        let rebuild = || {
            let damaged = Store::read_only(&self.path().join(DATABASE))?;
            damaged.check(Check::Pages)?;
            damaged.vacuum_into(&new)?;
            Store::mended(&new)?.revision()
        };
        let source = match (rebuild().ok(), copy_revision) {
            (Some(rebuilt), copy) if copy.as_ref().is_none_or(|copy| rebuilt.is_after(copy)) => {
                put_in_place(&new, &self.path().join(COPY))?;
                RecoverySource::Rebuilt
            }
            (_, Some(_)) => RecoverySource::Copy,
            (_, None) => RecoverySource::Nothing,
        };
        if source != RecoverySource::Nothing {
            fs::copy(&copy, &new)?;
        }
        let set_aside_as = self.set_aside(DATABASE)?;
        if source != RecoverySource::Nothing {
            put_in_place(&new, &self.path().join(DATABASE))?;
        }
        Ok(Recovery { source, set_aside_as })
    }

    /// If the database has gone from under this connection, what it still sees becomes the copy,
    /// from which the next opening recovers.
    pub(super) fn rescue(&self, store: &mut Store) -> Result<()> {
        if store.location.as_ref().is_some_and(|location| location.is_replaced()) {
            return Ok(());
        }
        fs::create_dir_all(self.path())?;
        self.keep_copy(store)
    }

    /// The copy's revision, or `None` if there is no copy that can be read.
    pub(super) fn copy_revision(&self) -> Option<Revision> {
        Store::read_only(&self.path().join(COPY)).ok()?.revision().ok()
    }

    pub(super) fn damaged_databases(&self) -> Vec<PathBuf> {
        let is_damaged = |file: &PathBuf| {
            file.extension().is_some_and(|end| end.to_string_lossy().starts_with("damaged-"))
        };
        listing(self.path()).into_iter().filter(is_damaged).collect()
    }

    fn has_good_copy(&self) -> bool {
        self.check_copy().is_ok()
    }

    fn check_copy(&self) -> Result<Revision> {
        let copy = Store::checked(&self.path().join(COPY))?;
        if schema::is_blank(&copy.connection)? { Err(StoreError::Damaged) } else { copy.revision() }
    }

    /// Moves a database, with its log, to the first name that is free.
    fn set_aside(&self, name: &str) -> Result<Option<PathBuf>> {
        const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];
        let aside = |number: u32, suffix: &str| self.path().join(format!("{name}.damaged-{number}{suffix}"));
        let is_free = |&number: &u32| SUFFIXES.iter().all(|suffix| !aside(number, suffix).exists());
        let number = (1..u32::MAX).find(is_free).unwrap_or(0);
        for suffix in SUFFIXES {
            let file = self.path().join(format!("{name}{suffix}"));
            if file.exists() {
                fs::rename(file, aside(number, suffix))?;
            }
        }
        Ok(Some(aside(number, "")).filter(|file| file.exists()))
    }
}

fn unless_damaged<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(StoreError::Damaged) => Ok(None),
        result => result.map(Some),
    }
}
