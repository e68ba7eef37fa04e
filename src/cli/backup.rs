//! `mindcade backup` and `mindcade restore`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::data::{self, Data, count};
use crate::config::{Config, Paths};
use crate::daemon::control::{self, Request};
use crate::platform::files::write_whole;
use crate::platform::text_file;
use crate::store::Backup;

#[derive(clap::Args)]
pub struct Restore {
    /// From `mindcade backup`, or from the data folder's backups
    file: PathBuf,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

pub fn back_up(file: &Path, paths: &Paths) -> Result<()> {
    let Data { store, folder } = Data::open(paths)?;
    ensure!(
        file.metadata().map_or(true, |found| found.is_file()),
        "{} is not a file; give the name of one",
        file.display()
    );
    let backup = data::save(file, paths, |out| Ok(folder.back_up(&store, paths.config.as_deref(), out)?))?;
    if let Err(error) = folder.note_backup(file) {
        log::warn!("deleting a player will not name this backup: {error}");
    }
    Ok(writeln!(io::stdout(), "Saved {} to {}.", contents(&backup), file.display())?)
}

pub fn restore(Restore { file, yes }: &Restore, paths: &Paths) -> Result<()> {
    ensure!(file.is_file(), "there is no file {}; check the path", file.display());
    let Data { mut store, folder } = Data::open(paths)?;
    let opened =
        File::open(file).map_err(|error| anyhow!("{}: {error}; check its permissions", file.display()))?;
    let mut unpacked = folder.unpack(opened).map_err(|error| anyhow!("{}: {error}", file.display()))?;
    let held = contents(&unpacked.backup);
    let config = unpacked.config.take();
    let here = count(store.players()?.len(), "player");
    data::confirm(
        *yes,
        &format!("Replace everything here ({here}) with {held} from {}?", unpacked.backup.made_at),
    )?;
    let is_busy = control::ask(&folder, Request::Status)?.is_some_and(|daemon| daemon.is_busy);
    ensure!(!is_busy, "a game is under way; leave it, and try again");
    let replaced = folder.restore(&mut store, paths.config.as_deref(), unpacked);
    data::tell_daemon(&folder);
    writeln!(io::stdout(), "Restored {held}. What was here is kept as {}.", replaced?.display())?;
    config.map_or(Ok(()), |config| restore_config(&config, paths))
}

/// Replaces the config in use, if that can be done. Otherwise it is left where its owner can find it.
fn restore_config(config: &[u8], paths: &Paths) -> Result<()> {
    let in_use =
        paths.config.as_ref().and_then(|file| file.canonicalize().ok()).filter(|file| file.is_file());
    if in_use.as_ref().is_some_and(|file| fs::read(file).is_ok_and(|current| current == config)) {
        return Ok(());
    }
    let is_valid = Config::parse(&text_file::decode(config)).is_ok();
    let words = match in_use.filter(|file| is_valid && write_whole(file, config).is_ok()) {
        Some(file) => format!("{} is restored too; restart Mindcade to use it.", file.display()),
        None => {
            let file = paths.data.join("restored-config.toml");
            write_whole(&file, config)?;
            format!("The backup's config was not applied, and is in {}.", file.display())
        }
    };
    Ok(writeln!(io::stdout(), "{words}")?)
}

fn contents(backup: &Backup) -> String {
    format!("{} and {}", count(backup.players.len(), "player"), count(backup.results, "result"))
}
