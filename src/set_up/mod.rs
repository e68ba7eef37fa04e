//! Set-up from the SD card's boot partition, at every boot: `mindcade.txt`, and whatever Raspberry Pi
//! Imager has left. What is right is applied, and what is wrong is reported.
//!
//! This file reads and writes. `plan` decides what to write, and in which order.

mod config;
mod imager;
mod own_file;
mod plan;
mod reading;
mod record;
#[cfg(test)]
mod tests;
mod values;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use mindcade_core::text::{Text, literal, text};

use self::plan::{Files, SetUpPlan, Step};
use crate::platform::files::write_whole;

/// The largest file that is read from the boot partition. Imager's are a few KiB.
const MAX_BYTES: usize = 64 * 1024;

pub struct Folders<'a> {
    pub boot: &'a Path,
    /// The state folder, which holds one small file for each setting.
    pub state: &'a Path,
    pub zones: &'a Path,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub enum SetUpError {
    NotStored(io::Error),
    /// Everything is stored, and running again on a writable partition finishes the job.
    BootIsReadOnly,
    NotWiped(io::Error),
}

impl SetUpError {
    pub fn text(&self) -> Text {
        match self {
            Self::NotStored(error) => text("set-up-not-stored").with("detail", literal(error.kind())),
            Self::BootIsReadOnly => text("set-up-read-only"),
            Self::NotWiped(error) => text("set-up-not-wiped").with("detail", literal(error.kind())),
        }
    }
}

pub struct SetUpReport {
    /// The mistakes that were found, as one short line each.
    pub mistakes: Vec<Text>,
    pub result: Result<(), SetUpError>,
}

/// Secrets are wiped from the boot partition only if the state folder `is_durable`, and only once
/// they are in it.
pub fn apply(folders: &Folders, is_durable: bool) -> SetUpReport {
    match make_plan(folders, is_durable) {
        Ok(SetUpPlan { steps, mistakes }) => {
            SetUpReport { mistakes, result: steps.iter().try_for_each(|step| perform(step, folders)) }
        }
        Err(error) => SetUpReport { mistakes: Vec::new(), result: Err(SetUpError::NotStored(error)) },
    }
}

fn make_plan(folders: &Folders, is_durable: bool) -> io::Result<SetUpPlan> {
    let mut state = Files::new();
    for name in plan::STATE_FILES {
        if let Some(bytes) = read_if_present(&folders.state.join(name), u64::MAX)? {
            state.insert(name, bytes);
        }
    }
    let mut boot = Files::new();
    let mut unreadable = Vec::new();
    for name in imager::FORMS.iter().map(|form| form.file).chain([own_file::NAME]) {
        // One byte more than the limit shows that a file is over it.
        match read_if_present(&folders.boot.join(name), MAX_BYTES as u64 + 1) {
            Ok(Some(bytes)) => {
                boot.insert(name, bytes);
            }
            Ok(None) => {}
            Err(error) => unreadable.push(
                text("set-up-unreadable").with("file", literal(name)).with("detail", literal(error.kind())),
            ),
        }
    }
    let mut plan = plan::make(&boot, &state, folders.zones, is_durable);
    plan.mistakes.extend(unreadable);
    Ok(plan)
}

fn read_if_present(path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    let mut bytes = Vec::new();
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Performs one step, which is on the card when this returns.
fn perform(step: &Step, folders: &Folders) -> Result<(), SetUpError> {
    let not_wiped = |error: io::Error| match error.kind() {
        ErrorKind::ReadOnlyFilesystem => SetUpError::BootIsReadOnly,
        _ => SetUpError::NotWiped(error),
    };
    match step {
        Step::Store(name, bytes) => {
            write_whole(&folders.state.join(name), bytes).map_err(SetUpError::NotStored)
        }
        Step::Overwrite(name, bytes) => overwrite(&folders.boot.join(name), bytes).map_err(not_wiped),
        Step::Remove(name) => remove(folders.boot, name).map_err(not_wiped),
    }
}

/// The file is not truncated, since FAT would leave the old text in its freed clusters.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn remove(folder: &Path, name: &str) -> io::Result<()> {
    fs::remove_file(folder.join(name))?;
    File::open(folder)?.sync_all()
}
