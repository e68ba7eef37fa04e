//! What can go wrong with stored data, each with its remedy.

use std::io;

use mindcade_core::records::{Name, StoreProblem};
use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no player called {0}; `mindcade players list` shows who there is")]
    NoSuchPlayer(Name),
    #[error("that player is gone; reload the page")]
    NoSuchPlayerId(i64),
    #[error("that result is gone; reload the page")]
    NoSuchResult(i64),
    #[error("there is already a player called {0}; choose another name")]
    NameTaken(Name),
    #[error("that id belongs to {0}; merge the two players, or correct that one's id first")]
    SchoolIdTaken(Name),
    #[error("a player cannot be merged into themselves; choose two players")]
    SamePlayer,
    #[error("the players have changed since the list was checked, and nothing was imported; check it again")]
    ImportChanged,
    #[error("{0}")]
    BadBackup(String),
    #[error("the disk is full; free some space")]
    DiskFull,
    #[error(
        "the data folder is read-only or belongs to someone else; check the disk, use sudo, or give --data-dir"
    )]
    ReadOnly,
    #[error(
        "the database has format {0}, which is newer than this release reads, and was left untouched; update Mindcade"
    )]
    TooNew(i64),
    #[error("the database is damaged; restart Mindcade, which sets it aside and restores its last good copy")]
    Damaged,
    #[error("another program has the database locked; close it and try again")]
    Busy,
    #[error("the database has been moved or deleted meanwhile, and nothing was changed; try again")]
    Moved,
    #[error("Mindcade is stopping, and nothing was changed; try again once it is back")]
    Stopped,
    #[error("{0}; check the disk and the data folder")]
    Other(String),
}

impl StoreError {
    pub fn problem(&self) -> StoreProblem {
        match self {
            Self::DiskFull => StoreProblem::DiskFull,
            Self::ReadOnly => StoreProblem::ReadOnly,
            Self::TooNew(_) => StoreProblem::TooNew,
            _ => StoreProblem::Other,
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let extended = error.sqlite_error().map(|error| error.extended_code.get());
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            _ if extended == Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => Self::ReadOnly,
            io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
                Self::Other("a file is in the way of the data folder".into())
            }
            _ => Self::Other(error.to_string()),
        }
    }
}
