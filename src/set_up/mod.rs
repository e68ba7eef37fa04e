//! Set-up from the SD card's boot partition, at every boot: `mindcade.txt`, `wpa_supplicant.conf`, and
//! whatever Raspberry Pi Imager has left. What is right is applied, and what is wrong is reported.
//!
//! This file reads and writes. `plan` decides what to write, and in which order.

mod card;
mod config;
mod forms;
mod imager;
mod login_files;
mod own_file;
mod plan;
mod reading;
mod record;
mod source;
mod supplicant;
#[cfg(test)]
mod tests;
mod values;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use mindcade_core::text::{Text, literal, text};

use self::card::Files;
use self::forms::FORMS;
use self::plan::{SetUpPlan, Step};
pub use self::supplicant::check::PROGRAM as SUPPLICANT;
use crate::platform::files::write_whole;
use crate::platform::text_file;

/// The largest file that is read from the boot partition. Imager's are a few KiB.
const MAX_BYTES: usize = 64 * 1024;

pub struct Folders<'a> {
    pub boot: &'a Path,
    /// The state folder, which holds one small file for each setting.
    pub state: &'a Path,
    pub zones: &'a Path,
    /// The program that checks a `wpa_supplicant.conf`, if it is installed.
    pub supplicant: &'a Path,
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

/// Boots a card that is in memory, with no time zones and no wpa_supplicant, for a fuzzer. Returns the
/// mistakes.
#[cfg(feature = "internals")]
pub fn apply_in_memory(boot: &mut Files, state: &mut Files) -> Vec<Text> {
    let nowhere = Path::new("/nonexistent");
    let folders = Folders { boot: nowhere, state: nowhere, zones: nowhere, supplicant: nowhere };
    let SetUpPlan { steps, mistakes } = plan::make(boot, state, &folders, &|_| Vec::new(), true);
    for step in steps {
        match step {
            Step::Store(name, bytes) => state.insert(name, bytes),
            Step::Forget(name) => state.remove(&name),
            Step::Overwrite(name, bytes) => boot.insert(name, bytes),
            Step::Remove(name) => boot.remove(&name),
        };
    }
    mistakes
}

fn make_plan(folders: &Folders, is_durable: bool) -> io::Result<SetUpPlan> {
    let mut state = Files::new();
    for name in list(folders.state)?.into_iter().filter(|name| plan::is_state_file(name)) {
        let bytes = fs::read(folders.state.join(&name))?;
        state.insert(name, bytes);
    }
    let (boot, unreadable) = read_boot(folders.boot, &plan::files_being_wiped(&state))?;
    // wpa_supplicant is given the paths of certificates, and runs in another folder.
    let state_folder = std::path::absolute(folders.state)?;
    let check = |config: &str| supplicant::check::ask(folders.supplicant, config);
    let mut plan =
        plan::make(&boot, &state, &Folders { state: &state_folder, ..*folders }, &check, is_durable);
    plan.mistakes.extend(unreadable);
    Ok(plan)
}

/// Reads set-up's files, and the certificates that they name. A file that a power cut left `half_wiped` may
/// name them no longer. Also returns a mistake for each file that cannot be read.
fn read_boot(folder: &Path, half_wiped: &Files) -> io::Result<(Files, Vec<Text>)> {
    let mut unreadable = Vec::new();
    let mut read_all = |names: Vec<String>| {
        let mut files = Files::new();
        for name in names {
            match read_start(&folder.join(&name)) {
                Ok(bytes) => {
                    files.insert(name, bytes);
                }
                Err(error) => unreadable.push(
                    text("set-up-unreadable")
                        .with("file", literal(name))
                        .with("detail", literal(error.kind())),
                ),
            }
        }
        files
    };
    let (settings, mut others): (Vec<_>, Vec<_>) =
        list(folder)?.into_iter().partition(|name| FORMS.iter().any(|form| form.is_called(name)));
    let mut files = read_all(settings);
    let texts = files.values().chain(half_wiped.values()).map(|bytes| text_file::decode(bytes));
    let named: Vec<_> = texts.flat_map(|text| supplicant::named_files(&text)).collect();
    others.retain(|found| named.iter().any(|name| supplicant::is_named(found, name)));
    files.extend(read_all(others));
    Ok((files, unreadable))
}

/// The names in a folder, which has none if it does not exist.
fn list(folder: &Path) -> io::Result<Vec<String>> {
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

/// One byte more than the limit shows that a file is over it.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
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
        Step::Forget(name) => remove(folders.state, name).map_err(SetUpError::NotStored),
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
