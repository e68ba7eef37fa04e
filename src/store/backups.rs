//! The backups that the console keeps for itself, and those that it knows of elsewhere.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::NaiveDate;

use super::manifest::Backup;
use super::wall_clock::utc;
use super::{DataDir, Result, Store};
use crate::platform::files::{create_folder, listing, put_in_place, write_whole};

const EXTENSION: &str = "mindcade";
/// Lists the backups that `mindcade backup` has put elsewhere.
const ELSEWHERE: &str = "backups/elsewhere.json";
const MAX_BACKUPS_ELSEWHERE: usize = 100;
const MAX_BACKUPS_BEFORE_RESTORE: usize = 3;

/// Why a backup is made in the data folder.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BackupReason {
    Daily,
    BeforeRestore,
}

/// A backup in the data folder, as its name describes it.
pub(super) struct BackupFile {
    /// Backups are numbered, since a Pi may not know the date.
    pub number: u32,
    pub day: Option<NaiveDate>,
    pub path: PathBuf,
}

impl BackupReason {
    fn prefix(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::BeforeRestore => "before-restore",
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

impl Store {
    /// When one of this console's backups was made, in UTC, by the best date that is known by now.
    pub fn made_at(&self, backup: &Backup) -> Result<Option<String>> {
        match &backup.made_in_doubt {
            Some(moment) => Ok(self.date_of(moment)?.map(utc)),
            None => Ok(Some(backup.made_at.clone())),
        }
    }
}

impl DataDir {
    /// Moves a whole backup in among the others, as the newest of its kind.
    pub(super) fn file_backup(&self, new: &Path, why: BackupReason, day: Option<NaiveDate>) -> Result<()> {
        create_folder(&self.path().join("backups"))?;
        Ok(put_in_place(new, &self.backup_path(why, self.next_backup_number(why), day))?)
    }

    pub(super) fn next_backup_number(&self, why: BackupReason) -> u32 {
        self.kept(why).last().map_or(0, |newest| newest.number).saturating_add(1)
    }

    pub(super) fn backup_path(&self, why: BackupReason, number: u32, day: Option<NaiveDate>) -> PathBuf {
        let day = day.map_or("undated".into(), |day| day.to_string());
        self.path().join(format!("backups/{}-{number:04}-{day}.{EXTENSION}", why.prefix()))
    }

    /// Deletes all but the newest backups from before a restore. One that cannot be deleted does no harm.
    pub(super) fn drop_old_undo_backups(&self) {
        for old in self.kept(BackupReason::BeforeRestore).iter().rev().skip(MAX_BACKUPS_BEFORE_RESTORE) {
            let _ = fs::remove_file(&old.path);
        }
    }

    pub(super) fn newest_backup(&self, why: BackupReason) -> Option<PathBuf> {
        self.kept(why).pop().map(|newest| newest.path)
    }

    /// The newest daily backup, if the database that it was made from has given way to an empty one.
    pub fn backup_of_lost_scores(&self, store: &Store) -> Result<Option<PathBuf>> {
        if !store.players()?.is_empty() || !store.last_restore()?.is_empty() {
            return Ok(None);
        }
        let console = store.console_id()?;
        let mut newest_first = self.kept(BackupReason::Daily).into_iter().rev();
        let readable = newest_first.find_map(|file| Some((Backup::read(&file.path).ok()?, file.path)));
        Ok(readable.filter(|(backup, _)| backup.console != console).map(|(_, file)| file))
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
        let mut backups: Vec<_> = files
            .rev()
            .filter_map(|file| Some((file.path.clone(), Backup::read(&file.path).ok()?)))
            .collect();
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

    /// The kept backups of one kind, oldest first.
    pub(super) fn kept(&self, why: BackupReason) -> Vec<BackupFile> {
        let parse = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?.strip_prefix(why.prefix())?;
            let (number, day) = name.strip_prefix('-')?.trim_end_matches('.').split_once('-')?;
            Some(BackupFile { number: number.parse().ok()?, day: day.parse().ok(), path })
        };
        let mut kept: Vec<_> = listing(&self.path().join("backups")).into_iter().filter_map(parse).collect();
        kept.sort_by_key(|file| (file.number, file.day));
        kept
    }
}
