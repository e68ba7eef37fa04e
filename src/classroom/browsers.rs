//! `browsers.json`: what is remembered of each browser between visits. It is kept apart from the
//! database, so that no restore can bring back a name that has been released.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use mindcade_core::console::DeviceId;
use mindcade_core::console::settings::PersonalOptions;
use mindcade_core::records::{PlayerId, Row};
use serde::{Deserialize, Serialize};

use crate::platform::files::write_whole;

/// This is a large school's worth. Beyond it the browser that has been away longest is forgotten.
const MAX_BROWSERS: usize = 1000;
/// This is a term of lessons. Older results are seen only once the teacher has confirmed the name.
const MAX_RESULTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Browsers(BTreeMap<DeviceId, Browser>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Browser {
    pub claim: Option<StoredClaim>,
    /// Whether the browser has said that it is a guest's, and so is not asked for a name.
    pub is_guest: bool,
    pub guest_options: PersonalOptions,
    /// A count that is higher for a browser that was changed more recently.
    recency: u64,
}

/// A browser's hold on a player. It has no name in it, so that nothing of a deleted player is left here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredClaim {
    database: u64,
    pub row: Row,
    pub is_confirmed: bool,
    /// The ids of the results that were played on the device under this name.
    pub results: BTreeSet<i64>,
}

impl StoredClaim {
    pub fn new(PlayerId { database, row }: PlayerId) -> Self {
        Self { database, row, is_confirmed: false, results: BTreeSet::new() }
    }

    pub fn player(&self) -> PlayerId {
        PlayerId { database: self.database, row: self.row }
    }

    pub fn add_results(&mut self, results: &[i64]) {
        self.results.extend(results);
        while self.results.len() > MAX_RESULTS {
            self.results.pop_first();
        }
    }
}

impl Browsers {
    /// A file that cannot be read costs each pupil only the choosing of their name again.
    pub fn load(data: &Path) -> Self {
        let loaded = std::fs::read(file(data)).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
        loaded.unwrap_or_else(|error| {
            if error.kind() != io::ErrorKind::NotFound {
                log::warn!("browsers.json is unreadable ({error}), so every browser will ask for a name");
            }
            Self::default()
        })
    }

    pub fn save(&self, data: &Path) -> io::Result<()> {
        write_whole(&file(data), &serde_json::to_vec(self)?)
    }

    pub fn get(&self, device: DeviceId) -> Option<&Browser> {
        self.0.get(&device)
    }

    pub fn claim_of(&self, device: DeviceId) -> Option<&StoredClaim> {
        self.get(device)?.claim.as_ref()
    }

    /// Returns a browser's record to change, and adds one if the browser is not known.
    pub fn edit(&mut self, device: DeviceId) -> &mut Browser {
        if self.0.len() >= MAX_BROWSERS
            && !self.0.contains_key(&device)
            && let Some((&oldest, _)) = self.0.iter().min_by_key(|(_, browser)| browser.recency)
        {
            self.0.remove(&oldest);
        }
        let latest = self.0.values().map(|browser| browser.recency).max().unwrap_or(0);
        let browser = self.0.entry(device).or_default();
        browser.recency = latest.saturating_add(1);
        browser
    }

    /// Drops the claims that match, and returns whether there were any.
    pub fn drop_claims(&mut self, is_dropped: impl Fn(&StoredClaim) -> bool) -> bool {
        let dropped =
            self.0.values_mut().filter_map(|browser| browser.claim.take_if(|claim| is_dropped(claim)));
        dropped.count() > 0
    }

    /// Every browser will ask for a name again. Guests' options stay with their devices.
    pub fn release_all(&mut self) {
        for browser in self.0.values_mut() {
            browser.claim = None;
            browser.is_guest = false;
        }
        self.0.retain(|_, browser| !browser.guest_options.is_empty());
    }
}

fn file(data: &Path) -> PathBuf {
    data.join("browsers.json")
}
