//! Making backups, and keeping track of them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use mindcade_core::records::{Name, PlayerRef};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::files::{COPY, DATABASE};
use super::manifest::{Backup, CONFIG, FORMAT, MANIFEST, is_backed_up};
use super::wall_clock::utc;
use super::{DataDir, Result, Store, Timestamp};
use crate::platform::files::{create_folder, listing, replace_from, write_whole};

const EXTENSION: &str = "mindcade";
/// Lists the backups that `mindcade backup` has put elsewhere.
const ELSEWHERE: &str = "backups/elsewhere.json";
const MOST_ELSEWHERE: usize = 100;

/// Why a backup is made in the data folder.
#[derive(Clone, Copy, PartialEq)]
pub enum BackupReason {
    Daily,
    /// The only kind that holds EEG recordings, which a restore might otherwise lose.
    BeforeRestore,
}

impl BackupReason {
    fn prefix(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::BeforeRestore => "before-restore",
        }
    }

    fn most_kept(self) -> usize {
        match self {
            Self::Daily => 7,
            Self::BeforeRestore => 3,
        }
    }
}

impl DataDir {
    /// Safe during play, which it does not hold up.
    pub fn back_up(&self, store: &Store, config: Option<&Path>, to: &mut File) -> Result<Backup> {
        self.pack(store, config, false, Timestamp::now(), to)
    }

    /// Makes one in the data folder, and only then drops the oldest of its kind.
    pub fn keep_backup(
        &self,
        store: &Store,
        config: Option<&Path>,
        why: BackupReason,
        now: Timestamp,
    ) -> Result<PathBuf> {
        let earlier = self.kept(why);
        let number = earlier.last().map_or(0, |&(number, _)| number).saturating_add(1);
        let name = format!("{}-{number:04}-{}.{EXTENSION}", why.prefix(), now.date());
        let file = self.path().join("backups").join(name);
        create_folder(&self.path().join("backups"))?;
        let scratch = self.scratch()?;
        let is_all = why == BackupReason::BeforeRestore;
        replace_from(scratch.path(), &file, |new| self.pack(store, config, is_all, now, new.as_file_mut()))?;
        for (_, old) in earlier.iter().rev().skip(why.most_kept() - 1) {
            fs::remove_file(old)?;
        }
        Ok(file)
    }

    pub fn has_daily_backup(&self, now: Timestamp) -> bool {
        let ending = format!("{}.{EXTENSION}", now.date());
        self.kept(BackupReason::Daily)
            .last()
            .is_some_and(|(_, file)| file.to_string_lossy().ends_with(&ending))
    }

    /// Records a backup's path, so that deleting a player can name it.
    pub fn note_backup(&self, file: &Path) -> Result<()> {
        let mut files = self.noted_backups();
        files.insert(0, file.canonicalize()?);
        files.truncate(MOST_ELSEWHERE);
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

    /// Removes a player from the database and its copy. Returns every backup known to hold them still,
    /// under any name, and any damaged database, which may.
    pub fn remove_player(&self, store: &mut Store, player: &PlayerRef) -> Result<Vec<PathBuf>> {
        let console = store.console_id()?;
        let (id, name) = store.remove_player(player)?;
        let stale_copy =
            self.keep_copy(store).is_err().then(|| self.path().join(COPY)).filter(|copy| copy.exists());
        let is_them = |backup: &Backup| {
            let is_same_numbering = backup.console == console;
            backup
                .players
                .iter()
                .any(|(other, as_)| is_same_numbering && *other == id || Name::trusted(as_) == name)
        };
        let elsewhere =
            self.noted_backups().into_iter().filter_map(|file| Some((Backup::read(&file).ok()?, file)));
        let backups = self.backups().into_iter().chain(elsewhere.map(|(backup, file)| (file, backup)));
        let mut files: Vec<_> = backups.filter(|(_, backup)| is_them(backup)).map(|(file, _)| file).collect();
        files.extend(self.damaged_databases().into_iter().chain(stale_copy));
        files.sort();
        files.dedup();
        Ok(files)
    }

    fn noted_backups(&self) -> Vec<PathBuf> {
        let listed = fs::read(self.path().join(ELSEWHERE)).unwrap_or_default();
        serde_json::from_slice(&listed).unwrap_or_default()
    }

    /// Oldest first. They are numbered, since a Pi may not know the date.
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

    fn pack(
        &self,
        store: &Store,
        config: Option<&Path>,
        is_all: bool,
        now: Timestamp,
        to: &mut File,
    ) -> Result<Backup> {
        let scratch = self.scratch()?;
        let database = scratch.path().join(DATABASE);
        store.vacuum_into(&database)?;
        // From the snapshot, which a game that ends meanwhile cannot change.
        let snapshot = Store { connection: super::files::checked(&database)? };
        let players = snapshot.players()?;
        let theirs = |(id, _): &(i64, String)| listing(&self.path().join(format!("eeg/{id}")));
        let is_wanted = |file: &PathBuf| is_all || file.extension().is_some_and(|kind| kind == "model");
        let own_files = players.iter().flat_map(theirs).filter(is_wanted);
        let own_files = own_files.chain(listing(&self.path().join("cartridges"))).filter_map(|file| {
            let name = file.strip_prefix(self.path()).ok()?.to_string_lossy().into_owned();
            is_backed_up(&name).then_some((name, file))
        });
        let named =
            [(DATABASE.into(), database)].into_iter().chain(config.map(|file| (CONFIG.into(), file.into())));
        let files: BTreeMap<String, PathBuf> =
            named.chain(own_files).filter(|(_, file)| file.is_file()).collect();
        let backup = Backup {
            format: FORMAT,
            made_at: utc(now.unix_seconds),
            console: snapshot.console_id()?,
            players,
            results: snapshot.plays()?.iter().map(|(_, count)| count).sum(),
            files: files.keys().cloned().collect(),
        };

        let mut zip = ZipWriter::new(BufWriter::new(to));
        // On a Pi, the quickest level is several times quicker for a file that is little larger.
        let options = SimpleFileOptions::default().compression_level(Some(1)).large_file(true);
        zip.start_file(MANIFEST, options).map_err(io::Error::from)?;
        serde_json::to_writer(&mut zip, &backup).map_err(io::Error::from)?;
        for (name, file) in files {
            zip.start_file(name, options).map_err(io::Error::from)?;
            io::copy(&mut File::open(file)?, &mut zip)?;
        }
        zip.finish().map_err(io::Error::from)?.flush()?;
        Ok(backup)
    }
}
