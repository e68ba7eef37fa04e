//! Changes that reach beyond the database: removing a player, merging two, and restoring a backup.
//!
//! Each leaves a marker in the data folder, commits one transaction, and only then touches other
//! files. The commit alone decides: whoever next holds the folder's lock completes a change that
//! has it, and discards one that has not. So nothing is accepted on top of half a change, and
//! completing one never alters what the database says. Every step may be repeated.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::earlier_releases;
use super::manifest::{CONFIG, FOLDERS};
use super::{Backup, BackupReason, DATABASE, DataDir, PlayerFiles, Repair, Result, Store, Timestamp};
use crate::platform::files::{create_folder, listing, sync_folder};
use crate::platform::temporary;

/// The backup of what a restore replaces, in its marker folder.
pub(super) const UNDO: &str = "undo.mindcade";
pub(super) const RESTORED_CONFIG: &str = "restored-config.toml";
const REMOVAL: &str = "unfinished-removal-";
const MERGE: &str = "unfinished-merge-";
const RESTORE: &str = "unfinished-restore-";

pub(super) enum Unfinished {
    /// A removal's marker is an empty file, which even a full disk usually has room for.
    Removal { player: i64 },
    /// A merge's marker is an empty file too.
    Merge { from: i64, into: i64 },
    /// A restore's marker is the folder of what was unpacked.
    Restore { token: String },
    /// A restore that an earlier release began.
    OldRestore,
}

impl DataDir {
    /// Locks the folder for work on the files beside the database. The database is opened only if a change
    /// was cut off.
    pub fn lock_files(&self) -> Result<File> {
        fs::create_dir_all(self.path())?;
        if self.has_unfinished_change() {
            self.open(Repair::Forbidden)?;
        }
        self.lock()
    }

    pub(super) fn has_unfinished_change(&self) -> bool {
        !self.unfinished().is_empty()
    }

    /// Whether this restore has reached the database, but perhaps not yet the files.
    pub(super) fn is_restoring(&self, token: &str) -> bool {
        self.marker(&Unfinished::Restore { token: token.into() }).exists()
    }

    pub(super) fn marker(&self, change: &Unfinished) -> PathBuf {
        self.path().join(match change {
            Unfinished::Removal { player } => format!("{REMOVAL}{player}"),
            Unfinished::Merge { from, into } => format!("{MERGE}{from}-{into}"),
            Unfinished::Restore { token } => format!("{RESTORE}{token}"),
            Unfinished::OldRestore => earlier_releases::RESTORE_MARKER.into(),
        })
    }

    /// Completes or discards each marked change. Call it with the folder locked. Returns false if the copy of
    /// the database is left out of date.
    pub(super) fn finish_changes(&self, store: &mut Store) -> Result<bool> {
        let mut is_copy_fresh = true;
        for change in self.unfinished() {
            let marker = self.marker(&change);
            let is_committed = match &change {
                Unfinished::Removal { player } => store.profile(*player)?.is_none(),
                Unfinished::Merge { from, .. } => store.profile(*from)?.is_none(),
                Unfinished::Restore { token } => store.last_restore()? == *token,
                Unfinished::OldRestore => !marker.join(DATABASE).exists(),
            };
            if is_committed {
                match change {
                    Unfinished::Removal { player } => PlayerFiles::new(self.path(), player).remove(),
                    Unfinished::Merge { from, into } => {
                        if let Err(error) = self.finish_merge(store, from, into) {
                            // The marker stays for another try, and scores are saved meanwhile.
                            log::warn!("a merged player's EEG files are still in eeg/{from}: {error}");
                            continue;
                        }
                    }
                    Unfinished::Restore { .. } | Unfinished::OldRestore => {
                        self.finish_restore(store, &marker)?
                    }
                }
                // What was deleted is overwritten in the database, but would linger in its log.
                let _ = store.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
                if let Err(error) = self.keep_copy(store) {
                    log::warn!("the change is saved, but no fresh copy of the database was made: {error}");
                    is_copy_fresh = false;
                }
            }
            self.remove_marker(&marker)?;
        }
        Ok(is_copy_fresh)
    }

    fn unfinished(&self) -> Vec<Unfinished> {
        let parse = |marker: PathBuf| {
            let name = marker.file_name()?.to_str()?;
            if let Some(player) = name.strip_prefix(REMOVAL) {
                return Some(Unfinished::Removal { player: player.parse().ok()? });
            }
            if let Some((from, into)) = name.strip_prefix(MERGE).and_then(|ids| ids.split_once('-')) {
                return Some(Unfinished::Merge { from: from.parse().ok()?, into: into.parse().ok()? });
            }
            if let Some(token) = name.strip_prefix(RESTORE) {
                return Some(Unfinished::Restore { token: token.into() });
            }
            (name == earlier_releases::RESTORE_MARKER).then_some(Unfinished::OldRestore)
        };
        listing(self.path()).into_iter().filter_map(parse).collect()
    }

    /// If `into` has been removed before the files could be moved, they are removed too.
    fn finish_merge(&self, store: &Store, from: i64, into: i64) -> Result<()> {
        let files = PlayerFiles::new(self.path(), from);
        match store.profile(into)? {
            Some(_) => files.move_into(&PlayerFiles::new(self.path(), into))?,
            None => files.remove(),
        }
        Ok(())
    }

    fn finish_restore(&self, store: &Store, unpacked: &Path) -> Result<()> {
        let undo = unpacked.join(UNDO);
        let undone = Backup::read(&undo).map(|backup| backup.paths()).unwrap_or_default();
        let undone: BTreeSet<_> = undone.iter().map(|file| self.path().join(file)).collect();
        for name in FOLDERS {
            let folder = self.path().join(name);
            // The old folder is put beside the new, since moving a folder elsewhere needs the right to write
            // in it.
            let marker = unpacked.file_name().unwrap_or_default().to_string_lossy();
            let replaced = self.path().join(format!("{name}.before-{}", marker.trim_start_matches(RESTORE)));
            if unpacked.join(name).exists() {
                if folder.symlink_metadata().is_ok() {
                    fs::rename(&folder, &replaced)?;
                }
                fs::rename(unpacked.join(name), &folder)?;
            }
            if unpacked.ends_with(earlier_releases::RESTORE_MARKER) {
                let _ = fs::remove_dir_all(&replaced);
            }
            clear_out(&replaced, &folder, &undone);
        }
        if unpacked.join(CONFIG).exists() {
            fs::rename(unpacked.join(CONFIG), self.path().join(RESTORED_CONFIG))?;
        }
        sync_folder(self.path())?;
        if undo.exists() {
            self.file_backup(&undo, BackupReason::BeforeRestore, store.today(Timestamp::now())?)?;
        }
        self.drop_old_undo_backups();
        Ok(())
    }

    /// A marker folder is renamed first, since half of one would pass for a change that is nearly done.
    fn remove_marker(&self, marker: &Path) -> Result<()> {
        if !marker.is_dir() {
            return Ok(fs::remove_file(marker)?);
        }
        let name = marker.file_name().unwrap_or_default().to_string_lossy();
        fs::rename(marker, self.path().join(format!("{}{name}", temporary::PREFIX)))?;
        temporary::remove_abandoned(self.path());
        Ok(())
    }
}

/// Deletes what the undo backup holds, and moves all else back. What can be neither stays where it is.
fn clear_out(replaced: &Path, folder: &Path, undone: &BTreeSet<PathBuf>) {
    if replaced.is_symlink() {
        let _ = fs::remove_file(replaced);
        return;
    }
    for entry in listing(replaced) {
        let former = folder.join(entry.file_name().unwrap_or_default());
        let holds_undone =
            undone.range(former.clone()..).next().is_some_and(|file| file.starts_with(&former));
        if undone.contains(&former) {
            let _ = fs::remove_file(&entry);
        } else if holds_undone || former.is_dir() && !entry.is_symlink() {
            clear_out(&entry, &former, undone);
        } else if former.symlink_metadata().is_err() {
            let _ = create_folder(folder).and_then(|()| fs::rename(&entry, &former));
        }
    }
    let _ = fs::remove_dir(replaced);
}
