//! What can go wrong with stored data, each with its remedy.

use std::io;

use mindcade_core::records::{Name, StoreProblem};
use mindcade_core::text::{Text, literal, text};
use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum StoreError {
    NoSuchPlayer(Name),
    NoSuchPlayerId(i64),
    NoSuchResult(i64),
    NameTaken(Name),
    SchoolIdTaken(Name),
    SamePlayer,
    ImportChanged,
    BadBackup(Text),
    BadCartridge(Text),
    DiskFull,
    ReadOnly,
    TooNew(i64),
    Damaged,
    Busy,
    Moved,
    Stopped,
    Other(Text),
}

impl StoreError {
    pub fn text(&self) -> Text {
        match self {
            Self::NoSuchPlayer(name) => text("store-no-player").with("name", literal(name)),
            Self::NoSuchPlayerId(_) => text("store-player-gone"),
            Self::NoSuchResult(_) => text("store-result-gone"),
            Self::NameTaken(name) => text("store-name-taken").with("name", literal(name)),
            Self::SchoolIdTaken(name) => text("store-id-taken").with("name", literal(name)),
            Self::SamePlayer => text("store-same-player"),
            Self::ImportChanged => text("store-import-changed"),
            Self::BadBackup(problem) | Self::BadCartridge(problem) => problem.clone(),
            Self::DiskFull => text("store-disk-full"),
            Self::ReadOnly => text("store-read-only"),
            Self::TooNew(format) => text("store-too-new").with("format", literal(format)),
            Self::Damaged => text("store-damaged"),
            Self::Busy => text("store-locked"),
            Self::Moved => text("store-moved"),
            Self::Stopped => text("store-stopped"),
            Self::Other(cause) => text("store-failed").with("cause", cause.clone()),
        }
    }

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
            _ => Self::Other(literal(error)),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => Self::ReadOnly,
            io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
                Self::Other(text("store-file-in-the-way"))
            }
            _ => Self::Other(literal(error)),
        }
    }
}
