//! The commands that belong to the SD image.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use anyhow::{Result, bail, ensure};
use mindcade_core::text::Text;

use crate::set_up::{self, Folders, SetUpError};

/// The updater is a script, so that a broken daemon can still be rolled back.
const UPDATER: &str = "/usr/lib/mindcade/update";
/// The status that asks `prepare` to make the boot partition writable, and to run `set-up` again.
const BOOT_IS_READ_ONLY: i32 = 3;

#[derive(clap::Subcommand)]
pub enum Update {
    /// Say which version is running, and what is in the other slot
    Status,
    /// Check a bundle, write it to the other slot, let any game finish, and reboot
    Install { bundle: PathBuf },
    /// Reboot into the version that was running before
    Rollback,
}

#[derive(clap::Args)]
pub struct SetUp {
    boot: PathBuf,
    state: PathBuf,
    /// The state folder will not outlast this boot
    #[arg(long)]
    keep_secrets: bool,
    /// Print each line as a bulletin, which the console can translate
    #[arg(long)]
    bulletin: bool,
}

pub fn update(command: &Update) -> Result<()> {
    ensure!(
        Path::new(UPDATER).exists(),
        "this is not the Mindcade SD image; update by installing a newer package"
    );
    let mut updater = Command::new(UPDATER);
    match command {
        Update::Status => updater.arg("status"),
        Update::Install { bundle } => updater.arg("install").arg(bundle),
        Update::Rollback => updater.arg("rollback"),
    };
    bail!("cannot run {UPDATER}: {}; reboot and try again", updater.exec())
}

/// Prints the lines of a bulletin in English, for a script that also speaks to a terminal or the journal.
pub fn print_bulletin(lines: &[String]) -> Result<()> {
    for line in lines {
        writeln!(io::stdout(), "{}", Text::from_line(line))?;
    }
    Ok(())
}

/// Prints each mistake and any failure, a line each, for the console to show.
pub fn set_up(SetUp { boot, state, keep_secrets, bulletin }: &SetUp) -> Result<()> {
    let zones = Path::new(crate::platform::time_zone::ZONES);
    let folders = Folders { boot, state, zones, supplicant: Path::new(set_up::SUPPLICANT) };
    let report = set_up::apply(&folders, !keep_secrets);
    let mut output = io::stdout();
    let line = |text: &Text| if *bulletin { serde_json::json!(text).to_string() } else { text.in_english() };
    if let Err(error) = &report.result {
        writeln!(io::stderr(), "{}", line(&error.text()))?;
    }
    for mistake in &report.mistakes {
        writeln!(output, "{}", line(mistake))?;
    }
    match report.result {
        Ok(()) => Ok(()),
        Err(SetUpError::BootIsReadOnly) => process::exit(BOOT_IS_READ_ONLY),
        Err(_) => process::exit(1),
    }
}
