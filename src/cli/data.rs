//! What the commands that read or change stored data have in common.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::staged_config;
use crate::config::Paths;
use crate::daemon::control::{self, Request};
use crate::platform::files::write_whole_with;
use crate::store::{Check, DataDir, Recovery, Repair, Store, StoreError, Timestamp, lost_scores_advice};

pub struct Data {
    pub store: Store,
    pub folder: DataDir,
}

impl Data {
    /// Opens the data for a command that changes it, or backs it up.
    pub fn open(paths: &Paths) -> Result<Self> {
        Self::open_without_advice(paths)?.with_advice()
    }

    /// Opens the data for a command that only reads what `check` covers.
    pub fn open_to_read(paths: &Paths, check: Check) -> Result<Self> {
        let data = Self::open_by(paths, |folder| folder.open_to_read(repair(folder), check))?;
        let now = Timestamp::now();
        // Dating results is a change, which needs the full check.
        if now.clock_set && data.store.has_results_in_doubt(now).unwrap_or(false) {
            drop(data);
            return Self::open(paths);
        }
        data.with_advice()
    }

    pub fn open_without_advice(paths: &Paths) -> Result<Self> {
        let mut data = Self::open_by(paths, |folder| folder.open(repair(folder)))?;
        let now = Timestamp::now();
        if data.store.has_results_in_doubt(now).unwrap_or(false) {
            // Where nothing can be written, the results only stay undated.
            let _ = data.store.follow_clock(now);
        }
        Ok(data)
    }

    fn open_by(
        paths: &Paths,
        open: impl FnOnce(&DataDir) -> Result<(Store, Option<Recovery>), StoreError>,
    ) -> Result<Self> {
        let folder = DataDir::new(&paths.data);
        let (store, recovery) =
            open(&folder).map_err(|error| anyhow!("cannot use {}: {error}", paths.data.display()))?;
        if let Some(recovery) = recovery {
            log::warn!("{recovery}");
        }
        staged_config::finish(paths, &store);
        Ok(Self { store, folder })
    }

    fn with_advice(self) -> Result<Self> {
        if let Some(backup) = self.folder.backup_of_lost_scores(&self.store)? {
            log::warn!("{}", lost_scores_advice(&backup));
        }
        Ok(self)
    }

    /// Call after a change: refreshes the checked copy, and the menus of a running daemon.
    pub fn finish(mut self) {
        if let Err(error) = self.folder.keep_copy(&mut self.store) {
            log::warn!("the change is saved, but no fresh copy of the database was made: {error}");
        }
        tell_daemon(&self.folder);
    }
}

pub fn repair(folder: &DataDir) -> Repair {
    if control::is_running(folder) { Repair::Forbidden } else { Repair::Allowed }
}

pub fn tell_daemon(folder: &DataDir) {
    if let Err(error) = control::ask(folder, Request::Reload) {
        log::warn!("the change is saved, but {error}");
    }
}

/// Prints what a command is changing. Whether anybody reads that alters neither the change nor the
/// exit status.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Asks the question, unless `yes` is set. Anything but a yes, including no input at all, is a refusal.
pub fn confirm(yes: bool, question: &str) -> Result<()> {
    const MAX_ANSWER_BYTES: u64 = 64;
    if yes {
        return Ok(());
    }
    let mut answer = String::new();
    let asked = write!(io::stdout(), "{question} [y/N] ")
        .and_then(|()| io::stdout().flush())
        .and_then(|()| io::stdin().lock().take(MAX_ANSWER_BYTES).read_line(&mut answer));
    if asked.is_err() || !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
        bail!("nothing was changed; answer y, or give --yes");
    }
    Ok(())
}

/// Replaces a file only with a whole one, and never one of the console's own.
pub fn save<T>(file: &Path, paths: &Paths, write: impl FnOnce(&mut File) -> Result<T>) -> Result<T> {
    let existing = file.canonicalize().ok();
    let is_ours = |own: Option<PathBuf>| own.is_some() && own == existing;
    let is_database = existing
        .as_ref()
        .and_then(|file| file.file_name()?.to_str())
        .is_some_and(|name| name.starts_with("mindcade.db"));
    if is_database || is_ours(paths.config.as_ref().and_then(|config| config.canonicalize().ok())) {
        bail!("{} is one of Mindcade's own files; choose another name", file.display());
    }
    let written = match &existing {
        // A stream such as /dev/stdout is written directly, since a rename would replace it.
        _ if file.metadata().is_ok_and(|found| !found.is_file()) => {
            File::create(file).map_err(Into::into).and_then(|mut stream| write(&mut stream))
        }
        existing => write_whole_with(existing.as_deref().unwrap_or(file), write),
    };
    written.map_err(|error| match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(kind) => anyhow!("cannot write {}: {kind}; check the folder and the disk", file.display()),
        None => error,
    })
}

/// A number and its noun, as in "1 player" and "2 players".
pub fn count<N: Display>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number.to_string() == "1" { "" } else { "s" })
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
