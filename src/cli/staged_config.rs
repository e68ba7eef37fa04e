//! A backup's config, on its way to replacing the one in use.
//!
//! It waits beside that one, under its restore's token, until the restore has committed. So a command
//! that is killed in between leaves it to the next, and only those who may write the config can plant one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::config::Paths;
use crate::platform::files::{folder_of, listing, sync_folder, write_whole};
use crate::store::Store;

const PREFIX: &str = ".mindcade-restored-config-";

/// A config that is waiting beside the one in use. Dropping this takes the file away, unless [`finish`] has
/// put it in place.
pub struct StagedConfig {
    file: PathBuf,
    _lock: File,
}

impl StagedConfig {
    pub fn new(in_use: &Path, config: &[u8], token: &str) -> io::Result<Self> {
        for stale in staged_beside(in_use) {
            if File::open(&stale).is_ok_and(|lock| lock.try_lock().is_ok()) {
                let _ = fs::remove_file(stale);
            }
        }
        let file = in_use.with_file_name(format!("{PREFIX}{token}"));
        write_whole(&file, config)?;
        let lock = File::open(&file)?;
        lock.lock()?;
        Ok(Self { file, _lock: lock })
    }
}

impl Drop for StagedConfig {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.file);
    }
}

/// The config file itself, behind any links.
pub fn in_use(paths: &Paths) -> Option<PathBuf> {
    paths.config.as_ref()?.canonicalize().ok().filter(|file| file.is_file())
}

/// Puts the config of the latest restore in place, if it is still waiting.
pub fn finish(paths: &Paths, store: &Store) {
    if let (Some(file), Ok(token)) = (in_use(paths), store.last_restore())
        && fs::rename(file.with_file_name(format!("{PREFIX}{token}")), &file).is_ok()
    {
        let _ = sync_folder(folder_of(&file));
    }
}

fn staged_beside(in_use: &Path) -> Vec<PathBuf> {
    let is_staged =
        |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
    listing(folder_of(in_use)).into_iter().filter(is_staged).collect()
}
