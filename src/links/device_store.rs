//! `devices.json`: what BlueZ does not remember for us.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::watch;

use super::gamepad::Layout;
use crate::devices::DeviceKind;
use crate::platform::health::Health;
use crate::platform::text_file;
use crate::store::write_whole;

const MOST_BYTES: usize = 1024 * 1024;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredDevices {
    /// All but gamepads, oldest first.
    pub devices: Vec<KnownDevice>,
    /// The id of the one in use.
    pub headset: Option<String>,
    pub layouts: BTreeMap<String, Layout>,
    /// Whatever a later release has added, kept for it.
    #[serde(flatten)]
    other: BTreeMap<String, Value>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownDevice {
    pub id: String,
    pub name: String,
    pub kind: DeviceKind,
    #[serde(default)]
    pub is_classic: bool,
}

pub struct DeviceStore {
    file: PathBuf,
    stored: watch::Sender<StoredDevices>,
    health: Health,
}

impl StoredDevices {
    pub fn find(&self, id: &str) -> Option<&KnownDevice> {
        self.devices.iter().find(|device| device.id == id)
    }

    pub fn of_kind(&self, kind: DeviceKind) -> impl Iterator<Item = &KnownDevice> {
        self.devices.iter().filter(move |device| device.kind == kind)
    }
}

impl DeviceStore {
    pub fn open(folder: &Path, health: Health) -> Self {
        let file = folder.join("devices.json");
        let read = match file.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(StoredDevices::default()),
            _ => text_file::read(&file, MOST_BYTES)
                .map_err(|error| error.to_string())
                .and_then(|text| serde_json::from_str(&text).map_err(|error| error.to_string())),
        };
        let stored = read.unwrap_or_else(|cause| {
            health.failing(
                "devices",
                format_args!(
                    "{} is unreadable ({cause}); mend it and restart, or pair again",
                    file.display()
                ),
            );
            StoredDevices::default()
        });
        Self { file, stored: watch::Sender::new(stored), health }
    }

    pub fn get(&self) -> watch::Ref<'_, StoredDevices> {
        self.stored.borrow()
    }

    pub fn subscribe(&self) -> watch::Receiver<StoredDevices> {
        self.stored.subscribe()
    }

    /// If it cannot be saved, it holds until the console is switched off.
    pub fn change(&self, change: impl FnOnce(&mut StoredDevices)) {
        let before = self.get().clone();
        self.stored.send_modify(change);
        if *self.get() == before {
            return;
        }
        let text = serde_json::to_vec_pretty(&*self.get()).unwrap_or_default();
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
        if !self.file.exists() || serde_json::from_str::<StoredDevices>(&text).is_ok() {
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
            KnownDevice {
                id: "A".into(),
                name: "HMSoft".into(),
                kind: DeviceKind::Module,
                is_classic: false,
            },
        );
        DeviceStore::open(folder, health.clone()).change(|stored| stored.devices.push(module));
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
        assert!(DeviceStore::open(folder.path(), Health::default()).get().find("A").is_some());
    }
}
