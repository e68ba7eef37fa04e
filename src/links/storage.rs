//! What the links need of whoever keeps their files.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Called once a file is on the disk, or cannot be put there.
pub type Saved = Box<dyn FnOnce(io::Result<()>) + Send>;

/// In the daemon neither kind of saving waits for the disk, so a real-time thread may ask for it.
pub trait Storage: Send + Sync {
    fn devices_file(&self) -> PathBuf;

    /// Saves the devices file. If the one already there `is_damaged`, it is set aside and not overwritten.
    fn save_devices(&self, text: String, is_damaged: fn(&Path) -> bool, saved: Saved);

    fn model_file(&self, player: i64, headset: &str) -> PathBuf;

    fn save_model(&self, player: i64, headset: &str, text: String, saved: Saved);

    /// Creates the file for a player's new recording. Its first row will have the time `first_time`, and was
    /// taken `age` ago. Unlike saving, this waits for the disk.
    fn create_recording(&self, player: i64, first_time: &str, age: Duration) -> io::Result<File>;
}
