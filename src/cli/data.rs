//! What the commands that read or change stored data have in common.

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow, bail};

use crate::config::Places;
use crate::daemon::control::{self, Request};
use crate::store::{Folder, Repair, Store};

pub struct Data {
    pub store: Store,
    folder: Folder,
}

impl Data {
    pub fn open(places: &Places) -> Result<Self> {
        let folder = Folder::new(&places.data);
        let opened = folder.open(repair(&folder));
        let (store, recovery) =
            opened.map_err(|error| anyhow!("cannot use {}: {error}", places.data.display()))?;
        recovery.inspect(|recovery| log::warn!("{recovery}"));
        Ok(Self { store, folder })
    }

    /// Call after a change: refreshes the checked copy, and the menus of a running daemon.
    pub fn finish(self) {
        if let Err(error) = self.folder.keep_copy(&self.store) {
            log::warn!("the change is saved, but no fresh copy of the database was made: {error}");
        }
        tell_daemon(&self.folder);
    }
}

pub fn repair(folder: &Folder) -> Repair {
    if control::is_running(folder) { Repair::Forbidden } else { Repair::Allowed }
}

pub fn tell_daemon(folder: &Folder) {
    if let Err(error) = control::ask(folder, Request::Reload) {
        log::warn!("the change is saved, but {error}");
    }
}

/// Anything but a yes, including no input at all, is a refusal.
pub fn confirm(yes: bool, question: &str) -> Result<()> {
    if yes {
        return Ok(());
    }
    write!(io::stdout(), "{question} [y/N] ")?;
    io::stdout().flush()?;
    let mut answer = String::new();
    io::stdin().lock().read_line(&mut answer)?;
    if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
        bail!("nothing was changed; answer y, or give --yes");
    }
    Ok(())
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
