//! What a player has outside the database: EEG models and recordings, in a folder that goes with them.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};

use super::RecordingStart;
use crate::platform::files::{
    create_folder, folder_of, give_to_folder_owner, listing, sync_folder, write_whole,
};
use crate::platform::text_file;

/// A note of a recording's start is one short line.
const MAX_START_BYTES: usize = 1024;

pub struct PlayerFiles(PathBuf);

impl PlayerFiles {
    /// The folder is named by id, which a rename keeps and nobody else is ever given.
    pub fn new(data: &Path, player: i64) -> Self {
        Self(data.join("eeg").join(player.to_string()))
    }

    pub fn model(&self, headset: &str) -> PathBuf {
        self.0.join(headset.replace(|letter: char| !letter.is_ascii_alphanumeric(), "") + ".model")
    }

    /// The player's EEG models, newest first.
    pub fn models(&self) -> Vec<PathBuf> {
        let mut models = self.ending_in("model");
        models.sort_by_key(|file| Reverse(file.metadata().and_then(|about| about.modified()).ok()));
        models
    }

    /// The player's EEG recordings, oldest first.
    pub fn recordings(&self) -> Vec<PathBuf> {
        self.ending_in("csv")
    }

    /// The recordings, and the notes of when they began.
    pub(super) fn recordings_and_notes(&self) -> Vec<PathBuf> {
        [self.recordings(), self.ending_in("start")].concat()
    }

    /// Creates the next recording's file. Recordings are numbered, since a Pi may not know the date.
    /// `first_time` is the first cell of its first row.
    pub fn new_recording(&self, first_time: &str, start: &RecordingStart) -> io::Result<fs::File> {
        fs::create_dir_all(&self.0)?;
        write_whole(&self.start_file(first_time), &serde_json::to_vec(start)?)?;
        let path = self.next_recording();
        fs::File::create_new(&path).inspect(|_| give_to_folder_owner(&path))
    }

    /// When the recording with this first time began. An earlier release's recording has no note of that.
    pub fn recording_start(&self, first_time: &str) -> Option<RecordingStart> {
        serde_json::from_str(&text_file::read(&self.start_file(first_time), MAX_START_BYTES).ok()?).ok()
    }

    /// The note is named by the recording's first time, since a merge may give the recording another number.
    fn start_file(&self, first_time: &str) -> PathBuf {
        self.0.join(first_time.replace(|letter: char| !letter.is_ascii_digit(), "") + ".start")
    }

    /// Moves every file to another player's folder, and overwrites none. If it is cut off, calling it
    /// again moves the rest.
    pub(super) fn move_into(&self, other: &Self) -> io::Result<()> {
        if !self.0.exists() {
            return Ok(());
        }
        create_folder(&other.0)?;
        for file in listing(&self.0) {
            renameat_with(CWD, &file, CWD, other.free_path_for(&file), RenameFlags::NOREPLACE)?;
        }
        sync_folder(&other.0)?;
        fs::remove_dir(&self.0)?;
        sync_folder(folder_of(&self.0))
    }

    /// A recording whose name is taken gets the next number. Any other file gets a number after its
    /// ending, as in `muse.model.2`, which keeps it without putting it to use.
    fn free_path_for(&self, file: &Path) -> PathBuf {
        let same = self.0.join(file.file_name().unwrap_or_default());
        let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
        if is_free(&same) {
            return same;
        }
        if file.extension().is_some_and(|ending| ending == "csv") {
            return self.next_recording();
        }
        let numbered =
            (2..u32::MAX).map(|number| same.with_added_extension(number.to_string())).find(is_free);
        numbered.unwrap_or(same)
    }

    fn next_recording(&self) -> PathBuf {
        let number =
            |file: &PathBuf| file.file_stem()?.to_str()?.strip_prefix("recording-")?.parse::<u32>().ok();
        let latest = self.recordings().iter().filter_map(number).max().unwrap_or(0);
        self.0.join(format!("recording-{:04}.csv", latest.saturating_add(1)))
    }

    fn ending_in(&self, ending: &str) -> Vec<PathBuf> {
        listing(&self.0)
            .into_iter()
            .filter(|file| file.extension().is_some_and(|own| own == ending))
            .collect()
    }

    /// Whatever cannot be deleted stays, and [`Self::remains`] says so.
    pub(super) fn remove(&self) {
        let _ = fs::remove_dir_all(&self.0);
        let _ = sync_folder(folder_of(&self.0));
    }

    pub(super) fn remains(&self) -> Option<PathBuf> {
        Some(self.0.clone()).filter(|folder| folder.exists())
    }
}
