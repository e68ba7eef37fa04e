//! What a player has outside the database: EEG models and recordings, in a folder that goes with them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::platform::files::{give_to_folder_owner, listing};

pub struct PlayerFiles(PathBuf);

impl PlayerFiles {
    /// The folder is named by id, which a rename keeps and nobody else is ever given.
    pub fn new(data: &Path, player: i64) -> Self {
        Self(data.join("eeg").join(player.to_string()))
    }

    pub fn model(&self, headset: &str) -> PathBuf {
        self.0.join(headset.replace(|letter: char| !letter.is_ascii_alphanumeric(), "") + ".model")
    }

    /// Oldest first.
    pub fn recordings(&self) -> Vec<PathBuf> {
        listing(&self.0)
            .into_iter()
            .filter(|file| file.extension().is_some_and(|kind| kind == "csv"))
            .collect()
    }

    /// Numbered, since a Pi may not know the date.
    pub fn new_recording(&self) -> io::Result<fs::File> {
        fs::create_dir_all(&self.0)?;
        let number =
            |file: &PathBuf| file.file_stem()?.to_str()?.strip_prefix("recording-")?.parse::<u32>().ok();
        let latest = self.recordings().iter().filter_map(number).max().unwrap_or(0);
        let path = self.0.join(format!("recording-{:04}.csv", latest.saturating_add(1)));
        fs::File::create_new(&path).inspect(|_| give_to_folder_owner(&path))
    }

    pub(super) fn remove(&self) -> io::Result<()> {
        fs::remove_dir_all(&self.0)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }
}
