//! Folders for work in progress.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use crate::platform::files::{give_to_folder_owner, listing};

/// It is locked while in use, so one that is not was abandoned.
pub(super) struct Scratch {
    place: TempDir,
    _lock: File,
}

impl Scratch {
    const PREFIX: &str = ".mindcade-scratch-";

    pub fn within(folder: &Path) -> io::Result<Self> {
        let place = tempfile::Builder::new().prefix(Self::PREFIX).tempdir_in(folder)?;
        let lock = File::open(place.path())?;
        lock.lock()?;
        give_to_folder_owner(place.path());
        Ok(Self { place, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.place.path()
    }

    /// An abandoned one may hold a whole database. An empty one may be about to be locked.
    pub fn remove_abandoned(folder: &Path) {
        for place in listing(folder) {
            let is_ours =
                place.file_name().is_some_and(|name| name.to_string_lossy().starts_with(Self::PREFIX));
            if is_ours
                && !listing(&place).is_empty()
                && File::open(&place).is_ok_and(|lock| lock.try_lock().is_ok())
            {
                let _ = fs::remove_dir_all(place);
            }
        }
    }
}
