//! Temporary files and folders that even `kill -9` does not leave for good. Each is locked while it
//! is in use, so one that is not was abandoned, and is removed when the next is made beside it.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use tempfile::{Builder, NamedTempFile, TempDir};

pub const PREFIX: &str = ".mindcade-scratch-";

/// A folder for work in progress.
pub struct Scratch {
    place: TempDir,
    _lock: File,
}

impl Scratch {
    pub fn within(folder: &Path) -> io::Result<Self> {
        remove_abandoned(folder);
        loop {
            // The scratch folder may hold a whole database, in a folder that others share.
            let private = Permissions::from_mode(0o700);
            let place = Builder::new().prefix(PREFIX).permissions(private).tempdir_in(folder)?;
            match File::open(place.path()) {
                Ok(lock) if claim(&lock)? => return Ok(Self { place, _lock: lock }),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }

    pub fn path(&self) -> &Path {
        self.place.path()
    }
}

/// Makes an empty temporary file with the usual permissions.
pub fn file_within(folder: &Path) -> io::Result<NamedTempFile> {
    remove_abandoned(folder);
    loop {
        let usual = Permissions::from_mode(0o666);
        let file = Builder::new().prefix(PREFIX).permissions(usual).tempfile_in(folder)?;
        if claim(file.as_file())? {
            return Ok(file);
        }
    }
}

pub fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes());
        let Some(kind) = entry.file_type().ok().filter(|kind| is_ours && (kind.is_dir() || kind.is_file()))
        else {
            continue;
        };
        if let Ok(lock) = File::open(entry.path())
            && lock.try_lock().is_ok()
        {
            let _ =
                if kind.is_dir() { fs::remove_dir_all(entry.path()) } else { fs::remove_file(entry.path()) };
        }
    }
}

/// Locks a new file. Returns false if another process has already removed it as abandoned.
fn claim(file: &File) -> io::Result<bool> {
    file.lock()?;
    Ok(file.metadata()?.nlink() > 0)
}
