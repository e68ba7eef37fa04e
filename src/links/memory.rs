//! `devices.json`: what BlueZ does not remember for us.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::watch;

use super::gamepad::Layout;
use crate::devices::Kind;
use crate::health::Health;
use crate::store::write_whole;
use crate::text_file;

const MOST_BYTES: usize = 1024 * 1024;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remembered {
    /// All but gamepads, oldest first.
    pub devices: Vec<Acquaintance>,
    /// The id of the one in use.
    pub headset: Option<String>,
    pub layouts: BTreeMap<String, Layout>,
    /// Whatever a later release has added, kept for it.
    #[serde(flatten)]
    other: BTreeMap<String, Value>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Acquaintance {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    #[serde(default)]
    pub is_classic: bool,
}

pub struct Memory {
    file: PathBuf,
    remembered: watch::Sender<Remembered>,
    health: Health,
}

impl Remembered {
    pub fn find(&self, id: &str) -> Option<&Acquaintance> {
        self.devices.iter().find(|device| device.id == id)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Acquaintance> {
        self.devices.iter().filter(move |device| device.kind == kind)
    }
}

impl Memory {
    pub fn open(folder: &Path, health: Health) -> Self {
        let file = folder.join("devices.json");
        let read = match file.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Remembered::default()),
            _ => text_file::read(&file, MOST_BYTES)
                .map_err(|error| error.to_string())
                .and_then(|text| serde_json::from_str(&text).map_err(|error| error.to_string())),
        };
        let remembered = read.unwrap_or_else(|cause| {
            health.failing(
                "devices",
                format_args!(
                    "{} is unreadable ({cause}); mend it and restart, or pair again",
                    file.display()
                ),
            );
            Remembered::default()
        });
        Self { file, remembered: watch::Sender::new(remembered), health }
    }

    pub fn recall(&self) -> watch::Ref<'_, Remembered> {
        self.remembered.borrow()
    }

    pub fn subscribe(&self) -> watch::Receiver<Remembered> {
        self.remembered.subscribe()
    }

    /// If it cannot be saved, it holds until the console is switched off.
    pub fn change(&self, change: impl FnOnce(&mut Remembered)) {
        let before = self.recall().clone();
        self.remembered.send_modify(change);
        if *self.recall() == before {
            return;
        }
        let text = serde_json::to_vec_pretty(&*self.recall()).unwrap_or_default();
        match self.keep_damaged().and_then(|()| write_whole(&self.file, &text)) {
            Ok(()) => self.health.forget("devices"),
            Err(error) => self.health.failing(
                "devices",
                format_args!("cannot save {}: {error}; check the disk", self.file.display()),
            ),
        }
    }

    fn keep_damaged(&self) -> std::io::Result<()> {
        let text = text_file::read(&self.file, MOST_BYTES).unwrap_or_default();
        if !self.file.exists() || serde_json::from_str::<Remembered>(&text).is_ok() {
            return Ok(());
        }
        std::fs::rename(&self.file, self.file.with_extension("json.damaged"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add_module(folder: &Path) -> Health {
        let (health, module) = (
            Health::default(),
            Acquaintance { id: "A".into(), name: "HMSoft".into(), kind: Kind::Module, is_classic: false },
        );
        Memory::open(folder, health.clone()).change(|remembered| remembered.devices.push(module));
        health
    }

    #[test]
    fn nothing_in_the_file_is_lost_whether_it_is_newer_or_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("devices.json");
        std::fs::write(&file, "\u{feff}{\"later\": [1]}").unwrap();
        assert!(add_module(folder.path()).conditions().is_empty());
        assert!(std::fs::read_to_string(&file).unwrap().contains("later"));

        std::fs::write(&file, "{ cut sho").unwrap();
        add_module(folder.path());
        assert_eq!(std::fs::read_to_string(file.with_extension("json.damaged")).unwrap(), "{ cut sho");
        assert!(Memory::open(folder.path(), Health::default()).recall().find("A").is_some());
    }
}
