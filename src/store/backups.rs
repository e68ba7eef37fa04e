//! The backups that the console keeps for itself, and those that it knows of elsewhere.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::manifest::Backup;
use super::pack::Contents;
use super::{DataDir, Result, Store, Timestamp};
use crate::platform::files::{create_folder, listing, put_in_place, write_whole};

const EXTENSION: &str = "mindcade";
/// Lists the backups that `mindcade backup` has put elsewhere.
const ELSEWHERE: &str = "backups/elsewhere.json";
const MAX_BACKUPS_ELSEWHERE: usize = 100;

/// Why a backup is made in the data folder.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BackupReason {
    Daily,
    BeforeRestore,
}

impl BackupReason {
    fn prefix(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::BeforeRestore => "before-restore",
        }
    }

    fn max_kept(self) -> usize {
        match self {
            Self::Daily => 7,
            Self::BeforeRestore => 3,
        }
    }
}

pub fn lost_scores_advice(backup: &Path) -> String {
    let backup = backup.to_string_lossy();
    let quoted = shlex::try_quote(&backup).unwrap_or(backup.clone());
    format!(
        "there are no players here, but a daily backup has the earlier ones; run: mindcade restore {quoted}"
    )
}

impl DataDir {
    /// Makes a daily backup, and only then drops the oldest.
    pub fn keep_daily_backup(&self, store: &Store, config: Option<&Path>, now: Timestamp) -> Result<()> {
        let scratch = self.scratch()?;
        let new = scratch.path().join("daily");
        self.pack(store, config, Contents::Usual, now, scratch.path(), &mut File::create(&new)?)?;
        self.file_backup(&new, BackupReason::Daily, now)?;
        self.drop_old_backups(BackupReason::Daily);
        Ok(())
    }

    /// Moves a whole backup in among the others, as the newest of its kind.
    pub(super) fn file_backup(&self, new: &Path, why: BackupReason, now: Timestamp) -> Result<()> {
        let number = self.kept(why).last().map_or(0, |&(number, _)| number).saturating_add(1);
        let name = format!("{}-{number:04}-{}.{EXTENSION}", why.prefix(), now.date());
        create_folder(&self.path().join("backups"))?;
        Ok(put_in_place(new, &self.path().join("backups").join(name))?)
    }

    /// Deletes the oldest backups beyond the limit. A backup that cannot be deleted does no harm.
    pub(super) fn drop_old_backups(&self, why: BackupReason) {
        for (_, old) in self.kept(why).iter().rev().skip(why.max_kept()) {
            let _ = fs::remove_file(old);
        }
    }

    pub(super) fn newest_backup(&self, why: BackupReason) -> Option<PathBuf> {
        self.kept(why).pop().map(|(_, file)| file)
    }

    /// The newest daily backup, if the database that it was made from has given way to an empty one.
    pub fn backup_of_lost_scores(&self, store: &Store) -> Result<Option<PathBuf>> {
        if !store.players()?.is_empty() || !store.last_restore()?.is_empty() {
            return Ok(None);
        }
        let console = store.console_id()?;
        let mut newest_first = self.kept(BackupReason::Daily).into_iter().rev();
        let readable = newest_first.find_map(|(_, file)| Some((Backup::read(&file).ok()?, file)));
        Ok(readable.filter(|(backup, _)| backup.console != console).map(|(_, file)| file))
    }

    pub fn has_daily_backup(&self, now: Timestamp) -> bool {
        let ending = format!("{}.{EXTENSION}", now.date());
        self.newest_backup(BackupReason::Daily).is_some_and(|file| file.to_string_lossy().ends_with(&ending))
    }

    /// Records a backup's path, so that deleting a player can name it.
    pub fn note_backup(&self, file: &Path) -> Result<()> {
        let mut files = self.noted_backups();
        files.insert(0, file.canonicalize()?);
        files.truncate(MAX_BACKUPS_ELSEWHERE);
        Ok(write_whole(&self.path().join(ELSEWHERE), &serde_json::to_vec(&files).map_err(io::Error::from)?)?)
    }

    /// The backups in the data folder, newest first.
    pub fn backups(&self) -> Vec<(PathBuf, Backup)> {
        let files =
            [BackupReason::Daily, BackupReason::BeforeRestore].into_iter().flat_map(|why| self.kept(why));
        let mut backups: Vec<_> =
            files.rev().filter_map(|(_, file)| Some((file.clone(), Backup::read(&file).ok()?))).collect();
        backups.sort_by(|(_, a), (_, b)| b.made_at.cmp(&a.made_at));
        backups
    }

    /// The backups made by `mindcade backup` that can still be read.
    pub(super) fn backups_elsewhere(&self) -> Vec<(PathBuf, Backup)> {
        let read = |file: PathBuf| Backup::read(&file).ok().map(|backup| (file, backup));
        self.noted_backups().into_iter().filter_map(read).collect()
    }

    fn noted_backups(&self) -> Vec<PathBuf> {
        let listed = fs::read(self.path().join(ELSEWHERE)).unwrap_or_default();
        serde_json::from_slice(&listed).unwrap_or_default()
    }

    /// The kept backups of one kind, oldest first. They are numbered, since a Pi may not know the date.
    fn kept(&self, why: BackupReason) -> Vec<(u32, PathBuf)> {
        let number = |file: &Path| {
            let name = file.file_name()?.to_str()?.strip_suffix(EXTENSION)?;
            name.strip_prefix(why.prefix())?.split('-').nth(1)?.parse().ok()
        };
        let files = listing(&self.path().join("backups")).into_iter();
        let mut kept: Vec<_> = files.filter_map(|file| Some((number(&file)?, file))).collect();
        kept.sort();
        kept
    }
}
