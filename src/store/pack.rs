//! Making a backup. It must pass whatever a restore will ask of it, or it is not made.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use mindcade_core::text::{literal, text};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::manifest::{self, Backup, CONFIG, FOLDERS, FORMAT, MANIFEST, MAX_FILES, MAX_MANIFEST_BYTES};
use super::wall_clock::utc;
use super::{DATABASE, DataDir, Result, Store, StoreError, Timestamp};
use crate::platform::files::listing;
use crate::platform::temporary::Scratch;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contents {
    Usual,
    /// The usual contents, as the daily backup of this number.
    Daily(u32),
    /// The backup also holds EEG recordings, which a restore might otherwise lose.
    Everything,
}

impl DataDir {
    /// Writes a backup, without holding up play. It needs room for a copy of the database, and finds that in
    /// `spare` if the data folder is full or read-only.
    pub fn back_up(
        &self,
        store: &Store,
        config: Option<&Path>,
        spare: &Path,
        to: &mut File,
    ) -> Result<Backup> {
        let here = if self.has_room(2 * store.bytes()?) { self.scratch().ok() } else { None };
        let scratch = here.map_or_else(|| Scratch::within(spare), Ok)?;
        self.pack(store, config, Contents::Usual, Timestamp::now(), scratch.path(), to)
    }

    pub(super) fn pack(
        &self,
        store: &Store,
        config: Option<&Path>,
        contents: Contents,
        now: Timestamp,
        scratch: &Path,
        to: &mut File,
    ) -> Result<Backup> {
        let database = scratch.join("snapshot.db");
        store.vacuum_into(&database)?;
        // The manifest is drawn from the snapshot, which a game that ends meanwhile cannot change.
        let snapshot = Store::mended(&database)?;
        let restore = snapshot.last_restore()?;
        let mut backup = Backup {
            format: FORMAT,
            made_at: utc(snapshot.believed_time(now)?.unwrap_or(now.unix_seconds)),
            made_in_doubt: if now.clock_set { None } else { Some(now.moment()) },
            daily_number: if let Contents::Daily(number) = contents { Some(number) } else { None },
            console: snapshot.console_id()?,
            players: snapshot.players()?,
            results: snapshot.plays()?.values().sum(),
            files: Default::default(),
            has_escaped_names: true,
        };
        drop(snapshot);
        let is_undisturbed =
            || -> Result<bool> { Ok(!self.is_restoring(&restore) && store.last_restore()? == restore) };
        let was_undisturbed = is_undisturbed()?;

        let mut files = self.files_to_back_up(&backup.players, contents);
        files.insert(DATABASE.into(), database.clone());
        files.extend(config.filter(|file| file.is_file()).map(|file| (CONFIG.into(), file.into())));
        if files.len() >= MAX_FILES {
            return Err(too_many_files());
        }
        write_archive(&mut backup, files, to)?;
        fs::remove_file(database)?;
        if !(was_undisturbed && is_undisturbed()?) {
            return Err(StoreError::BadBackup(text("backup-during-restore")));
        }
        Ok(backup)
    }

    /// The cartridge and EEG files to back up, by their names in the archive.
    fn files_to_back_up(&self, players: &[(i64, String)], contents: Contents) -> BTreeMap<String, PathBuf> {
        let [cartridges, eeg] = FOLDERS.map(|name| self.path().join(name));
        let mut files = Vec::new();
        find_files(&cartridges, manifest::MAX_DEPTH, &mut files);
        if contents == Contents::Everything {
            find_files(&eeg, manifest::MAX_DEPTH, &mut files);
        } else {
            let theirs = players.iter().flat_map(|(id, _)| listing(&eeg.join(id.to_string())));
            files.extend(theirs.filter(|file| file.is_file() && file.extension() == Some("model".as_ref())));
        }
        let named = |file: PathBuf| Some((manifest::name_of(file.strip_prefix(self.path()).ok()?)?, file));
        files.into_iter().filter_map(named).collect()
    }
}

/// Hidden folders, such as Git's, and links to folders are left alone.
fn find_files(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) {
    for entry in listing(folder) {
        let is_hidden = entry.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if entry.is_file() {
            files.push(entry);
        } else if depth > 1 && !is_hidden && !entry.is_symlink() {
            find_files(&entry, depth - 1, files);
        }
    }
}

/// The manifest comes last, so that it lists only what was there to be read.
fn write_archive(backup: &mut Backup, files: BTreeMap<String, PathBuf>, to: &mut File) -> Result<()> {
    let mut zip = ZipWriter::new(BufWriter::new(to));
    // On a Pi, the quickest level is several times quicker for a file that is little larger.
    let options = SimpleFileOptions::default().compression_level(Some(1)).large_file(true);
    for (name, path) in files {
        let mut file = match File::open(&path) {
            Ok(file) => file,
            Err(error) if error.kind() == ErrorKind::NotFound && name != DATABASE => continue,
            Err(error) => {
                let words = text("backup-cannot-read")
                    .with("file", literal(path.display()))
                    .with("detail", literal(error));
                return Err(StoreError::BadBackup(words));
            }
        };
        zip.start_file(&name, options).map_err(io::Error::from)?;
        io::copy(&mut file, &mut zip)?;
        backup.files.insert(name);
    }
    let manifest = serde_json::to_vec(backup).map_err(io::Error::from)?;
    if manifest.len() as u64 > MAX_MANIFEST_BYTES {
        return Err(too_many_files());
    }
    zip.start_file(MANIFEST, options).map_err(io::Error::from)?;
    zip.write_all(&manifest)?;
    Ok(zip.finish().map_err(io::Error::from)?.flush()?)
}

fn too_many_files() -> StoreError {
    StoreError::BadBackup(
        text("backup-too-many-files")
            .with("most", literal(MAX_FILES))
            .with("size", literal(MAX_MANIFEST_BYTES >> 20)),
    )
}
