//! A backup's format: a zip file of the database, cartridges, EEG models and the config, behind a
//! manifest that says whose they are.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::files::DATABASE;
use super::{Result, StoreError};

pub(super) const FORMAT: u32 = 1;
pub(super) const MANIFEST: &str = "mindcade-backup.json";
pub(super) const CONFIG: &str = "config.toml";
const LONGEST_MANIFEST: u64 = 4 << 20;

/// A backup's manifest.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub format: u32,
    /// UTC.
    pub made_at: String,
    pub console: String,
    pub players: Vec<(i64, String)>,
    pub results: i64,
    /// Every other file in it. A zip file's checksums cover neither its names nor their number.
    pub(super) files: BTreeSet<String>,
}

impl Backup {
    pub fn read(file: &Path) -> Result<Self> {
        Self::of(&mut open_archive(File::open(file)?)?)
    }

    pub(super) fn of(archive: &mut ZipArchive<impl Read + io::Seek>) -> Result<Self> {
        let not_ours =
            || StoreError::BadBackup("this is not a Mindcade backup; give a file made by backup".into());
        let manifest = archive.by_name(MANIFEST).map_err(|_| not_ours())?.take(LONGEST_MANIFEST);
        let manifest: serde_json::Value =
            serde_json::from_reader(io::BufReader::new(manifest)).map_err(damaged)?;
        if manifest["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(StoreError::BadBackup("the backup is from a newer release; update Mindcade".into()));
        }
        serde_json::from_value(manifest).map_err(|_| not_ours())
    }
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> StoreError {
    StoreError::BadBackup(format!("the backup is damaged ({cause}); copy it again, or use another"))
}

pub(super) fn open_archive(file: File) -> Result<ZipArchive<impl Read + Seek>> {
    ZipArchive::new(BufReader::new(file)).map_err(|_| {
        StoreError::BadBackup(
            "this is not a Mindcade backup, or is cut short; give a whole file made by backup".into(),
        )
    })
}

/// Nothing else is ever unpacked, so no name can lead out of the folder.
pub(super) fn is_backed_up(name: &str) -> bool {
    let is_plain = |file: &str| !file.is_empty() && !file.starts_with('.') && !file.contains('\0');
    match name.split('/').collect::<Vec<_>>()[..] {
        [MANIFEST | DATABASE | CONFIG] => true,
        ["cartridges", file] => is_plain(file),
        ["eeg", player, file] => player.parse::<u64>().is_ok() && is_plain(file),
        _ => false,
    }
}
