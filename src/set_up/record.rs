//! What set-up remembers of the boot partition's files from one boot to the next.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

/// The record is stored as `set-up.json`. Both maps go by file name.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The checksums of the files that are applied only once, and of their certificates, while they are on
    /// the card.
    pub applied: BTreeMap<String, String>,
    /// The files that are being wiped. A power cut can leave one with half a password, which would
    /// otherwise be taken for a new one.
    pub wiping: BTreeMap<String, Wipe>,
    /// Whether Imager's files have been on the card since a release that did not read them.
    pub are_files_old: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Wipe {
    pub before: Vec<u8>,
    /// The file's bytes once it is wiped, which are no fewer than `before`'s.
    pub after: Vec<u8>,
    pub then_remove: bool,
}

impl Wipe {
    /// Whether this wipe, stopped at any point, could have left the file as it is `found`.
    pub fn explains(&self, found: Option<&[u8]>) -> bool {
        let Some(found) = found else { return self.then_remove };
        let mut bytes = found.iter().zip(self.before.iter().zip(&self.after));
        (self.before.len()..=self.after.len()).contains(&found.len())
            && bytes.all(|(found, (before, after))| found == before || found == after)
    }
}

pub fn checksum(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(digest(&SHA256, bytes))
}
