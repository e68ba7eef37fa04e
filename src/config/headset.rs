//! The headsets that are named in the config rather than paired.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Bounded;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [headset] section")]
pub struct Headset {
    pub serial: Option<PathBuf>,
    pub replay: ReplayFiles,
}

/// One recording, or one of neutral and one of attention.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct ReplayFiles(pub Vec<PathBuf>);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [cortex] section")]
pub struct Cortex {
    /// A file of its own, since anyone may read the config, and its mistakes are quoted.
    pub credentials: Option<PathBuf>,
    pub ca_file: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    pub host: String,
    pub port: Bounded<1, 65_535>,
    pub headset: Option<String>,
}

/// A certificate's SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Fingerprint(pub [u8; 32]);

impl Default for Cortex {
    fn default() -> Self {
        Self {
            credentials: None,
            ca_file: None,
            fingerprint: None,
            host: "localhost".into(),
            port: Bounded(6868),
            headset: None,
        }
    }
}

impl super::Config {
    /// A relative path means beside the config file.
    pub(super) fn anchor_paths(&mut self, folder: &Path) {
        let single = [
            &mut self.headset.serial,
            &mut self.cortex.credentials,
            &mut self.cortex.ca_file,
            &mut self.firestore.credentials,
        ];
        for path in single.into_iter().flatten().chain(&mut self.headset.replay.0) {
            *path = folder.join(&path);
        }
    }
}

impl TryFrom<toml::Value> for ReplayFiles {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let listed = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let files: Option<Vec<_>> = listed.iter().map(|file| file.as_str().map(PathBuf::from)).collect();
        files
            .filter(|files| files.len() <= 2)
            .map(Self)
            .ok_or("give one file, or two as in [\"rest.csv\", \"sums.csv\"]")
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;

    /// Parses a fingerprint as openssl or a browser shows it.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let shown = text.rsplit('=').next().unwrap_or_default().chars();
        let digits: Option<Vec<_>> = shown
            .filter(|&letter| letter != ':' && !letter.is_whitespace())
            .map(|digit| digit.to_digit(16))
            .collect();
        let digits = digits
            .filter(|digits| digits.len() == 64)
            .ok_or("give the certificate's SHA-256, as 64 hex digits")?;
        Ok(Self(std::array::from_fn(|at| (16 * digits[2 * at] + digits[2 * at + 1]) as u8)))
    }
}
