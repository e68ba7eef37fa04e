//! Keeps the links' files in the data folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::links::{Saved, Storage};
use crate::platform::files::write_whole;
use crate::store::{PlayerFiles, RecordingStart, StoreHandle, Timestamp};

pub struct LinkStorage {
    data: PathBuf,
    store: Option<StoreHandle>,
}

impl LinkStorage {
    /// The storage of the daemon, in which the store's thread does the writing.
    pub fn through(store: StoreHandle) -> Arc<dyn Storage> {
        Arc::new(Self { data: store.paths().data.clone(), store: Some(store) })
    }

    /// The storage of a command, which writes for itself.
    pub fn direct(data: &Path) -> Arc<dyn Storage> {
        Arc::new(Self { data: data.into(), store: None })
    }

    fn save(&self, write: impl FnOnce() -> io::Result<()> + Send + 'static, saved: Saved) {
        match &self.store {
            Some(store) => store.write_file(move || saved(write())),
            None => saved(write()),
        }
    }
}

impl Storage for LinkStorage {
    fn devices_file(&self) -> PathBuf {
        self.data.join("devices.json")
    }

    fn save_devices(&self, text: String, is_damaged: fn(&Path) -> bool, saved: Saved) {
        let file = self.devices_file();
        let write = move || {
            if file.exists() && is_damaged(&file) {
                fs::rename(&file, file.with_extension("json.damaged"))?;
            }
            write_whole(&file, text.as_bytes())
        };
        self.save(write, saved);
    }

    fn model_file(&self, player: i64, headset: &str) -> PathBuf {
        PlayerFiles::new(&self.data, player).model(headset)
    }

    fn save_model(&self, player: i64, headset: &str, text: String, saved: Saved) {
        let file = self.model_file(player, headset);
        self.save(move || write_whole(&file, text.as_bytes()), saved);
    }

    fn create_recording(&self, player: i64, first_time: &str, age: Duration) -> io::Result<File> {
        PlayerFiles::new(&self.data, player)
            .new_recording(first_time, &RecordingStart::before(Timestamp::now(), age))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::config::Paths;
    use crate::store::StoreService;

    #[test]
    fn in_the_daemon_the_caller_never_touches_the_disk() {
        let data = tempfile::tempdir().unwrap();
        let (service, store) =
            StoreService::new(&Paths { data: data.path().into(), config: None }, Default::default());
        let storage = LinkStorage::through(store.clone());
        let (sender, outcomes) = mpsc::channel();
        storage.save_devices("{}".into(), |_| false, Box::new(move |outcome| sender.send(outcome).unwrap()));
        assert!(!storage.devices_file().exists());
        store.stop();
        service.run(drop);
        outcomes.try_recv().unwrap().unwrap();
        assert_eq!(fs::read_to_string(storage.devices_file()).unwrap(), "{}");
    }
}
