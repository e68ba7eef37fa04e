//! `devices.json`: what BlueZ does not remember for us.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use mindcade_core::devices::DeviceKind;
use mindcade_core::text::{Text, literal, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::{oneshot, watch};

use super::gamepad::Layout;
use super::storage::Storage;
use crate::platform::health::Health;
use crate::platform::text_file;

const MAX_BYTES: usize = 1024 * 1024;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredDevices {
    /// Every device but gamepads, oldest first.
    pub devices: Vec<KnownDevice>,
    /// The id of the headset in use.
    pub headset: Option<String>,
    /// The id of the LSL stream that was last chosen among several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lsl_stream: Option<String>,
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
    storage: Arc<dyn Storage>,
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
    pub fn open(storage: Arc<dyn Storage>, health: Health) -> Self {
        let file = storage.devices_file();
        let stored = read(&file).unwrap_or_else(|cause| {
            health.failing(
                "devices",
                text("part-devices-unreadable").with("file", literal(file.display())).with("cause", cause),
            );
            StoredDevices::default()
        });
        Self { storage, stored: watch::Sender::new(stored), health }
    }

    pub fn get(&self) -> watch::Ref<'_, StoredDevices> {
        self.stored.borrow()
    }

    pub fn subscribe(&self) -> watch::Receiver<StoredDevices> {
        self.stored.subscribe()
    }

    /// Applies a change at once, and saves it. The receiver closes when saving is over, and need not be
    /// waited for. What cannot be saved holds until the console is switched off.
    pub fn update(&self, change: impl FnOnce(&mut StoredDevices)) -> oneshot::Receiver<()> {
        let (done, is_done) = oneshot::channel();
        let health = self.health.clone();
        let file = self.storage.devices_file();
        let saved = move |outcome: io::Result<()>| {
            match outcome {
                Ok(()) => health.forget("devices"),
                Err(error) => health.failing(
                    "devices",
                    text("part-devices-not-saved")
                        .with("file", literal(file.display()))
                        .with("detail", literal(error)),
                ),
            }
            drop(done);
        };
        // The file is saved from inside the lock, so that two threads' versions reach the disk in order.
        self.stored.send_if_modified(|stored| {
            let before = stored.clone();
            change(stored);
            if *stored != before {
                let text = serde_json::to_string_pretty(stored).unwrap_or_default();
                self.storage.save_devices(text, |file| read(file).is_err(), Box::new(saved));
            }
            *stored != before
        });
        is_done
    }
}

fn read(file: &Path) -> Result<StoredDevices, Text> {
    if file.metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Ok(StoredDevices::default());
    }
    let text = text_file::read(file, MAX_BYTES).map_err(|error| error.text())?;
    serde_json::from_str(&text).map_err(literal)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::daemon::LinkStorage;

    fn add_module(folder: &Path) -> Health {
        let health = Health::default();
        let module = KnownDevice {
            id: "A".into(),
            name: "HMSoft".into(),
            kind: DeviceKind::Module,
            is_classic: false,
        };
        DeviceStore::open(LinkStorage::direct(folder), health.clone())
            .update(|stored| stored.devices.push(module));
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
        assert!(
            DeviceStore::open(LinkStorage::direct(folder.path()), Health::default())
                .get()
                .find("A")
                .is_some()
        );
    }
}
