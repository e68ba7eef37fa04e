//! A backup's format: a zip file of the database, cartridges, EEG models and the config, behind a
//! manifest that says whose they are.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use mindcade_core::text::{Text, literal, text};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{BootMoment, DATABASE, Result, StoreError};

pub(super) const FORMAT: u32 = 1;
pub(super) const MANIFEST: &str = "mindcade-backup.json";
pub(super) const CONFIG: &str = "config.toml";
pub(super) const FOLDERS: [&str; 2] = ["cartridges", "eeg"];
/// Each file takes about half a kilobyte of memory, both to back up and to restore.
pub(super) const MAX_FILES: usize = 100_000;
pub(super) const MAX_MANIFEST_BYTES: u64 = 16 << 20;
/// The most names in a file's path below one of [`FOLDERS`].
pub(super) const MAX_DEPTH: usize = 8;
/// Escaping the slash keeps the archive as flat as earlier releases need.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'/').add(b'\\');

/// A backup's manifest.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub format: u32,
    /// When the backup was made, in UTC, as far as the console then knew.
    pub made_at: String,
    /// When the backup was made, if the clock was not set.
    #[serde(default)]
    pub(super) made_in_doubt: Option<BootMoment>,
    /// The backup's number among the daily ones, if it was made as one.
    #[serde(default)]
    pub(super) daily_number: Option<u32>,
    pub console: String,
    pub players: Vec<(i64, String)>,
    pub results: i64,
    /// The names of the archive's other files. A zip file's checksums cover neither its names nor their
    /// number.
    pub(super) files: BTreeSet<String>,
    /// Whether the last part of each name is percent-encoded, and so may be any bytes, or a path.
    #[serde(default)]
    pub(super) has_escaped_names: bool,
}

/// The only part of a manifest that can be read whatever its format.
#[derive(Deserialize)]
struct Versioned {
    format: u64,
}

impl Backup {
    pub fn read(file: &Path) -> Result<Self> {
        Self::of(&mut open_archive(File::open(file)?)?)
    }

    pub(super) fn of(archive: &mut ZipArchive<impl Read + io::Seek>) -> Result<Self> {
        let not_ours = || StoreError::BadBackup(text("backup-not-ours"));
        let mut manifest = archive.by_name(MANIFEST).map_err(|_| not_ours())?.take(MAX_MANIFEST_BYTES);
        let mut json = Vec::new();
        manifest.read_to_end(&mut json).map_err(|error| damaged(literal(error)))?;
        let Versioned { format } = serde_json::from_slice(&json).map_err(|_| not_ours())?;
        if format > FORMAT.into() {
            return Err(StoreError::BadBackup(text("backup-newer")));
        }
        serde_json::from_slice(&json).map_err(|_| not_ours())
    }

    /// Where a file in the archive belongs in the data folder. Nothing else is ever unpacked, so no
    /// name can lead out of it.
    pub(super) fn path_of(&self, name: &str) -> Option<PathBuf> {
        if [MANIFEST, DATABASE, CONFIG].contains(&name) {
            return Some(name.into());
        }
        let (folder, rest) = name.rsplit_once('/')?;
        let rest = if self.has_escaped_names { percent_decode_str(rest).collect() } else { Vec::from(rest) };
        let is_held = is_backed_up_folder(folder) && is_plain(&rest);
        is_held.then(|| Path::new(folder).join(OsStr::from_bytes(&rest)))
    }

    pub(super) fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().filter_map(|name| self.path_of(name)).collect()
    }
}

/// The name in the archive for a path in the data folder, or `None` if no backup holds that.
pub(super) fn name_of(path: &Path) -> Option<String> {
    let folder = path.ancestors().filter_map(Path::to_str).find(|folder| is_backed_up_folder(folder))?;
    let rest = path.strip_prefix(folder).ok()?.as_os_str().as_bytes();
    // Letters beyond ASCII stay readable, to people and to earlier releases.
    let mut name = format!("{folder}/");
    for chunk in rest.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match u8::try_from(letter) {
                Ok(byte) if byte.is_ascii() => name.extend(percent_encode(&[byte], ESCAPED)),
                _ => name.push(letter),
            }
        }
        name.extend(percent_encode(chunk.invalid(), ESCAPED));
    }
    is_plain(rest).then_some(name)
}

pub(super) fn damaged(cause: Text) -> StoreError {
    StoreError::BadBackup(text("backup-damaged").with("detail", cause))
}

pub(super) fn open_archive(file: File) -> Result<ZipArchive<impl Read + Seek>> {
    ZipArchive::new(BufReader::new(file)).map_err(|_| StoreError::BadBackup(text("backup-cut-short")))
}

fn is_backed_up_folder(folder: &str) -> bool {
    folder == "cartridges" || folder.strip_prefix("eeg/").is_some_and(|player| player.parse::<u64>().is_ok())
}

fn is_plain(path: &[u8]) -> bool {
    let names = || path.split(|&byte| byte == b'/');
    names().count() <= MAX_DEPTH
        && names().all(|name| !name.is_empty() && name[0] != b'.' && !name.contains(&0))
}
