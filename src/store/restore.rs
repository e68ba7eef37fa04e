//! Restoring a backup. It is unpacked and checked beside the data, and then one rename commits to
//! it: whoever next opens the folder finishes what a power cut interrupted.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use mindcade_core::records::{Name, Pin};
use rusqlite::Connection;
use rusqlite::backup::StepResult;

use super::files::DATABASE;
use super::manifest::{CONFIG, damaged, is_backed_up, open_archive};
use super::scratch::Scratch;
use super::{Backup, BackupReason, DataDir, PlayerFiles, Result, Store, StoreError, Timestamp, schema};
use crate::platform::files::{create_folder, give_to_folder_owner};

const COMMITTED: &str = "restoring";
const FOLDERS: [&str; 2] = ["cartridges", "eeg"];
const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 8 << 30;

/// A backup that has passed every check. Dropping it changes nothing.
pub struct Unpacked {
    pub backup: Backup,
    /// The config file that it was made under.
    pub config: Option<Vec<u8>>,
    place: Scratch,
}

impl DataDir {
    pub fn unpack(&self, file: File) -> Result<Unpacked> {
        let mut archive = open_archive(file)?;
        let mut backup = Backup::of(&mut archive)?;
        let bytes =
            archive.decompressed_size().and_then(|bytes| u64::try_from(bytes).ok()).unwrap_or(u64::MAX);
        if archive.len() > MOST_FILES || bytes > MOST_BYTES {
            return Err(damaged(format_args!("it has over {MOST_FILES} files or {} GiB", MOST_BYTES >> 30)));
        }
        // Once unpacked, and once more in the database's log.
        let disk = rustix::fs::statvfs(self.path()).map_err(io::Error::from)?;
        if 2 * bytes > disk.f_bavail.saturating_mul(disk.f_frsize) {
            return Err(StoreError::DiskFull);
        }
        let place = self.scratch()?;
        for folder in &FOLDERS {
            create_folder(&place.path().join(folder))?;
        }
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(damaged)?;
            let name = entry.name().map_err(damaged)?.into_owned();
            let size = entry.size();
            if is_backed_up(&name) {
                // One byte more, since it is reaching the end that checks the checksum.
                extract(entry.take(size + 1), size, &place.path().join(name))?;
            } else if !entry.is_dir() {
                return Err(damaged(format_args!("{name:?} does not belong in it")));
            }
        }
        if let Some(lost) = backup.files.iter().find(|name| archive.index_for_name(name).is_none()) {
            return Err(damaged(format_args!("{lost:?} is missing from it")));
        }
        let store = open_unpacked(place.path()).map_err(|error| match error {
            StoreError::DiskFull => error,
            StoreError::TooNew(_) => {
                StoreError::BadBackup("the backup is from a newer release; update Mindcade".into())
            }
            _ => damaged("its database fails its checks"),
        })?;
        backup.players = store.players()?;
        Ok(Unpacked { backup, config: fs::read(place.path().join(CONFIG)).ok(), place })
    }

    /// Works under a running daemon. Returns the backup of what it has replaced.
    pub fn restore(&self, store: &mut Store, config: Option<&Path>, unpacked: Unpacked) -> Result<PathBuf> {
        schema::refuse_if_too_new(&store.connection)?;
        let replaced = self.keep_backup(store, config, BackupReason::BeforeRestore, Timestamp::now())?;
        self.carry_over(store, unpacked.place.path())?;
        {
            let _lock = self.lock()?;
            rustix::fs::syncfs(File::open(self.path())?).map_err(io::Error::from)?;
            fs::rename(unpacked.place.path(), self.path().join(COMMITTED))?;
            File::open(self.path())?.sync_all()?;
            self.finish_restoring(&mut store.connection).inspect_err(|_| {
                // Nothing has changed yet, and one that is said to have failed must not happen later.
                if self.path().join(COMMITTED).join(DATABASE).exists() {
                    let _ = fs::rename(self.path().join(COMMITTED), unpacked.place.path());
                }
            })?;
        }
        self.keep_copy(store)?;
        Ok(replaced)
    }

    /// What outlasts a restore: the PIN, the numbers already given out, and the EEG recordings of
    /// players who are in the backup too.
    fn carry_over(&self, store: &Store, place: &Path) -> Result<()> {
        let mut restored = Store { connection: Connection::open(place.join(DATABASE))? };
        let pin = store.preference(Pin::KEY)?;
        if !pin.is_empty() {
            restored.prefer(Pin::KEY, &pin)?;
        }
        for numbering in store.rows("SELECT name, seq FROM sqlite_sequence", [], |row| row.try_into())? {
            let (table, last): (String, i64) = numbering;
            let raise = "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1";
            if restored.connection.execute(raise, (&table, last))? == 0 {
                restored.connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (&table, last))?;
            }
        }
        let is_same_numbering = store.console_id()? == restored.console_id()?;
        for (id, name) in restored.players()? {
            let by_name = super::players::find(&store.connection, &Name::trusted(&name))?.map(|(id, _)| id);
            let Some(here) = is_same_numbering.then_some(id).or(by_name) else { continue };
            for recording in PlayerFiles::new(self.path(), here).recordings() {
                let carried = place.join(format!("eeg/{id}")).join(recording.file_name().unwrap_or_default());
                create_folder(&place.join(format!("eeg/{id}")))?;
                if !carried.exists() {
                    fs::hard_link(&recording, &carried)
                        .or_else(|_| fs::copy(&recording, &carried).map(drop))?;
                }
            }
        }
        Ok(())
    }

    /// Call with the folder locked. Each step can be repeated.
    pub(super) fn finish_restoring(&self, connection: &mut Connection) -> Result<()> {
        let committed = self.path().join(COMMITTED);
        if !committed.exists() {
            return Ok(());
        }
        if committed.join(DATABASE).exists() {
            // One transaction, which other connections see like any other.
            let source = Connection::open(committed.join(DATABASE))?;
            if rusqlite::backup::Backup::new(&source, connection)?.step(-1)? != StepResult::Done {
                return Err(StoreError::Busy);
            }
            drop(source);
            fs::remove_file(committed.join(DATABASE))?;
            File::open(&committed)?.sync_all()?;
            let _ = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        for folder in FOLDERS.into_iter().filter(|folder| committed.join(folder).exists()) {
            if self.path().join(folder).exists() {
                fs::remove_dir_all(self.path().join(folder))?;
            }
            fs::rename(committed.join(folder), self.path().join(folder))?;
        }
        Ok(fs::remove_dir_all(committed)?)
    }
}

fn extract(mut entry: impl Read, size: u64, file: &Path) -> Result<()> {
    if let Some(folder) = file.parent() {
        create_folder(folder)?;
    }
    let mut out = File::create(file)?;
    give_to_folder_owner(file);
    match io::copy(&mut entry, &mut out) {
        Ok(copied) if copied == size => Ok(()),
        Err(error) if error.raw_os_error().is_some() => Err(error.into()),
        _ => Err(damaged("a file in it fails its checksum")),
    }
}

/// Brings it up to date, and proves that this release can use it.
fn open_unpacked(place: &Path) -> Result<Store> {
    let mut store = Store { connection: Connection::open(place.join(DATABASE))? };
    schema::refuse_if_too_new(&store.connection)?;
    let has_rows =
        |store: &Store, query: &str| Ok::<_, StoreError>(store.connection.prepare(query)?.exists([])?);
    // Ours has no code in it, so any that it has is a stranger's.
    if has_rows(&store, "SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view')")?
        || has_rows(&store, "SELECT 1 FROM pragma_integrity_check(1) WHERE integrity_check != 'ok'")?
        || has_rows(&store, "PRAGMA foreign_key_check")?
        || schema::is_blank(&store.connection)?
    {
        return Err(StoreError::Damaged);
    }
    schema::prepare(&mut store.connection)?;
    store.profiles()?;
    store.scores(store.replays()?.pop())?;
    Ok(store)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::files::write_whole;
    use crate::store::Repair;

    #[test]
    fn with_any_byte_of_its_index_wrong_a_backup_is_refused_or_unpacks_whole() {
        let data = tempfile::tempdir().unwrap();
        let folder = DataDir::new(data.path());
        let saved = data.path().join("saved");
        let (mut store, _) = folder.open(Repair::Allowed).unwrap();
        store.add_players(&["Ada".parse().unwrap()]).unwrap();
        let files = ["cartridges/mine.cart", "eeg/1/muse.model"];
        for name in files.iter() {
            write_whole(&data.path().join(name), name.as_bytes()).unwrap();
        }
        folder.back_up(&store, None, &mut File::create(&saved).unwrap()).unwrap();
        let index =
            zip::ZipArchive::new(File::open(&saved).unwrap()).unwrap().central_directory_start() as usize;
        let good = fs::read(&saved).unwrap();
        let mut refusals = 0;
        for at in index..good.len() {
            fs::write(&saved, [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat()).unwrap();
            let Ok(Unpacked { backup, place, .. }) = folder.unpack(File::open(&saved).unwrap()) else {
                refusals += 1;
                continue;
            };
            assert_eq!(backup.players.len(), 1, "byte {at}");
            assert_eq!(
                files.map(|name| fs::read_to_string(place.path().join(name)).unwrap_or_default()),
                files
            );
        }
        assert!((1..good.len() - index).contains(&refusals));
    }
}
