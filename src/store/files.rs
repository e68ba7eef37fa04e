//! The data folder: opening its database, taking turns to write, and keeping a checked copy.

use std::fs::{self, File, TryLockError};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use mindcade_core::text::text;
use rusqlite::Connection;

use super::checks::{Check, with_suffix};
use super::recovery::Recovery;
use super::{COPY, DATABASE, LOCK_WAIT, Result, Store, StoreError, earlier_releases, schema};
use crate::platform::files::{give_to_folder_owner, put_in_place};
use crate::platform::temporary::{self, Scratch};

/// A restore of a large database on a Pi holds the folder for about this long.
const FOLDER_WAIT: Duration = Duration::from_secs(120);
const FOLDER_POLL: Duration = Duration::from_millis(5);
/// With less space than this free, a failed write is put down to a full disk.
const MIN_FREE_BYTES: u64 = 64 * 1024;

/// The data folder.
#[derive(Clone)]
pub struct DataDir(PathBuf);

#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    Allowed,
    /// A daemon has the files open, so they must stay where they are.
    Forbidden,
}

impl Repair {
    /// What is checked before anything is written. A running daemon has checked the indexes at its start, and
    /// does so again in each copy.
    fn check(self) -> Check {
        match self {
            Self::Allowed => Check::Everything,
            Self::Forbidden => Check::Pages,
        }
    }
}

/// Where a connection's files were when it opened them.
pub(super) struct Location {
    pub folder: DataDir,
    database: Option<FileId>,
    log: Option<FileId>,
}

/// A device and an inode.
type FileId = (u64, u64);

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
        // The check takes a while, and holding the lock for it would keep a daemon from saving.
        let is_sound = self.inspect(repair.check()).is_ok();
        self.try_open(repair, is_sound).map_err(|error| self.explain(error))
    }

    /// Opens the database for a command that only reads, and checks no more than that will read. If anything is
    /// amiss, or opening has something to write, it is checked in full all the same.
    pub fn open_to_read(&self, repair: Repair, check: Check) -> Result<(Store, Option<Recovery>)> {
        if self.has_unfinished_change() || !matches!(self.inspect(check), Ok(true)) {
            return self.open(repair);
        }
        self.try_open(repair, true).map_err(|error| self.explain(error))
    }

    /// Opens a read-only connection, for a process that has opened the folder already.
    pub fn open_reader(&self) -> Result<Store> {
        let store = Store::read_only(&self.0.join(DATABASE)).map_err(|error| match error {
            StoreError::ReadOnly => StoreError::Other(text("store-cannot-open")),
            error => error,
        })?;
        if schema::is_blank(&store.connection)? { Err(StoreError::Damaged) } else { Ok(store) }
    }

    /// Whether this many more bytes can be written here.
    pub fn has_room(&self, bytes: u64) -> bool {
        let Ok(disk) = rustix::fs::statvfs(&self.0) else { return true };
        let blocks = if rustix::process::geteuid().is_root() { disk.f_bfree } else { disk.f_bavail };
        let is_out_of_inodes = disk.f_files > 0 && disk.f_favail == 0;
        blocks.saturating_mul(disk.f_frsize) >= bytes && !is_out_of_inodes
    }

    /// Replaces the copy, but only with one that is whole, on the disk, and no older.
    pub fn keep_copy(&self, store: &mut Store) -> Result<()> {
        let scratch = self.scratch().map_err(|error| self.explain(error))?;
        let new = scratch.path().join(COPY);
        store.vacuum_into(&new)?;
        let revision = Store::checked(&new)?.revision()?;
        let _lock = if store.holds_lock { None } else { Some(self.lock()?) };
        if !self.copy_revision().is_some_and(|copy| copy.is_after(&revision)) {
            put_in_place(&new, &self.0.join(COPY))?;
        }
        Ok(())
    }

    pub(super) fn scratch(&self) -> Result<Scratch> {
        let scratch = Scratch::within(&self.0)?;
        give_to_folder_owner(scratch.path());
        Ok(scratch)
    }

    /// Locks the folder, so that one process at a time changes the files or looks at them as a set.
    pub(super) fn lock(&self) -> Result<File> {
        let folder = File::open(&self.0)?;
        let start = Instant::now();
        loop {
            match folder.try_lock() {
                Ok(()) => return Ok(folder),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(TryLockError::WouldBlock) if start.elapsed() > FOLDER_WAIT => {
                    return Err(StoreError::Busy);
                }
                Err(TryLockError::WouldBlock) => thread::sleep(FOLDER_POLL),
            }
        }
    }

    /// Recognises a full disk. SQLite says only that it cannot open or write a file, whatever the reason.
    pub(super) fn explain(&self, error: StoreError) -> StoreError {
        let is_read_only = rustix::fs::access(&self.0, rustix::fs::Access::WRITE_OK).is_err();
        match error {
            StoreError::ReadOnly | StoreError::Other(_)
                if !is_read_only && !self.has_room(MIN_FREE_BYTES) =>
            {
                StoreError::DiskFull
            }
            error => error,
        }
    }

    /// Unless the database has just been found sound, it is checked again with the folder locked.
    fn try_open(&self, repair: Repair, is_sound: bool) -> Result<(Store, Option<Recovery>)> {
        fs::create_dir_all(&self.0)?;
        let _lock = self.lock()?;
        temporary::remove_abandoned(&self.0);
        let _ = fs::remove_file(self.0.join(earlier_releases::PARTIAL_COPY));
        let recovery = match if is_sound { Ok(()) } else { self.inspect(repair.check()).map(drop) } {
            Err(StoreError::Damaged) if repair == Repair::Allowed => Some(self.recover()?),
            result => result.map(|()| None)?,
        };
        let mut store = self.connect().or_else(|error| self.open_reader().map_err(|_| error))?;
        let database = self.0.join(DATABASE);
        store.location = Some(Location {
            folder: self.clone(),
            log: file_id(&with_suffix(&database, "-wal")),
            database: file_id(&database),
        });
        if !store.is_read_only() {
            store.holds_lock = true;
            self.finish_changes(&mut store)?;
            store.holds_lock = false;
        }
        Ok((store, recovery))
    }

    fn connect(&self) -> Result<Store> {
        let file = self.0.join(DATABASE);
        let mut connection = Connection::open(&file)?;
        give_to_folder_owner(&file);
        connection.busy_timeout(LOCK_WAIT)?;
        schema::prepare(&mut connection)?;
        Ok(Store::detached(connection))
    }
}

impl Location {
    /// SQLite goes on writing to files that have been deleted or moved, where nobody will read it.
    pub fn has_moved(&self) -> bool {
        let database = self.folder.0.join(DATABASE);
        file_id(&database) != self.database || file_id(&with_suffix(&database, "-wal")) != self.log
    }

    pub fn is_replaced(&self) -> bool {
        file_id(&self.folder.0.join(DATABASE)).is_some_and(|found| Some(found) != self.database)
    }
}

fn file_id(file: &Path) -> Option<FileId> {
    fs::metadata(file).ok().map(|metadata| (metadata.dev(), metadata.ino()))
}
