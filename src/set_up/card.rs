//! The SD card, as a reader of one of its files sees the rest of it.

use std::collections::BTreeMap;
use std::path::Path;

/// The contents of a folder's files, by name.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What a reader may look up, beyond its own file.
pub struct Card<'a> {
    /// The boot partition's files, as they were before any wipe that did not finish.
    pub boot: &'a Files,
    pub state: &'a Files,
    pub state_folder: &'a Path,
    /// Every network that is stored, in wpa_supplicant's syntax.
    pub stored_networks: String,
    /// Whether a `wpa_supplicant.conf` has ever been taken.
    pub has_taken_networks: bool,
    pub zones: &'a Path,
    /// Asks wpa_supplicant about a config.
    pub check: &'a dyn Fn(&str) -> Vec<Complaint>,
}

/// What wpa_supplicant has against one line of a config.
pub struct Complaint {
    pub line: usize,
    /// wpa_supplicant's own words, without the part that quotes the config.
    pub words: String,
}
