//! `mindcade cartridge watch`: a Lua cartridge is checked and started again each time that it is saved.

use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use mindcade_core::text::Text;

use crate::cli::data::say;
use crate::daemon::control;
use crate::scripting;
use crate::store::cartridge_kind::Kind;
use crate::store::{DataDir, cartridge_dir};

/// Editors save in many ways, and over network shares, so the file itself is read. It is small.
const BETWEEN_LOOKS: Duration = Duration::from_millis(150);

pub fn run(file: &Path, folder: &DataDir) -> Result<()> {
    ensure!(Kind::of(file) == Kind::Lua, "only a .lua file can be watched; use the Workbench for Brain");
    let mut seen = Kind::Lua.read(file);
    seen.as_ref().map_err(|error| anyhow!("{}: {error}", file.display()))?;
    say(format_args!("Watching {}. Press Ctrl-C to stop.", file.display()));
    let mut tried = None;
    loop {
        thread::sleep(BETWEEN_LOOKS);
        // A console that has gone is reported at the next save.
        if let Ok(Some(printed)) = control::run_script_command(folder, scripting::Command::FetchPrinted) {
            say(format_args!("{}", printed.in_english()));
        }
        let latest = Kind::Lua.read(file);
        // A text that has only just changed may be half written.
        if std::mem::replace(&mut seen, latest) == seen && tried.as_ref() != Some(&seen) {
            match reload(file, seen.clone(), folder) {
                Ok(()) => say(format_args!("Started {}.", file.display())),
                Err(error) => say(format_args!("{}, {error}", file.display())),
            }
            tried = Some(seen.clone());
        }
    }
}

fn reload(file: &Path, source: Result<String, Text>, folder: &DataDir) -> Result<()> {
    let source = source?;
    for warning in mindcade_arcade::try_out(&mindcade_arcade::load(&source)?)? {
        say(format_args!("warning: {}, {warning}", file.display()));
    }
    let command = scripting::Command::Reload { name: cartridge_dir::name_of(file), source };
    let started = control::run_script_command(folder, command);
    started.map(drop).map_err(|error| anyhow!("no mistake was found, but it has not started: {error}"))
}
