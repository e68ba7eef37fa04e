//! The console's copy of the stored preferences: options, seats and the PIN.

use std::collections::BTreeMap;

use crate::games::Options;
use crate::records::Change;

/// How the keys of preferences that hold options begin.
const OPTIONS: &str = "options.";

#[derive(Default)]
pub struct Preferences {
    values: BTreeMap<String, String>,
    /// Parsed once, since they are read at every redraw.
    options: BTreeMap<String, Options>,
    is_loaded: bool,
}

/// The preference that holds a game's options, or the settings, as JSON.
pub fn options_key(owner: &str) -> String {
    [OPTIONS, owner].concat()
}

impl Preferences {
    pub fn loaded(values: BTreeMap<String, String>) -> Self {
        let parse = |(key, json): (&String, &String)| {
            Some((key.strip_prefix(OPTIONS)?.into(), serde_json::from_str(json).ok()?))
        };
        Self { options: values.iter().filter_map(parse).collect(), values, is_loaded: true }
    }

    /// Whether the store has said what they are.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Empty if it is not set.
    pub fn get(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    /// Returns what to store, unless nothing has changed.
    pub fn set(&mut self, key: String, value: String) -> Option<Change> {
        let old = self.values.insert(key.clone(), value.clone());
        (old.as_ref() != Some(&value)).then_some(Change::Prefer { key, value })
    }

    /// What was last chosen for a game, or for the settings.
    pub fn options(&self, owner: &str) -> &Options {
        self.options.get(owner).unwrap_or(Options::NONE)
    }

    pub fn set_options(&mut self, owner: &str, options: Options) -> Option<Change> {
        let json = serde_json::to_string(&options).unwrap_or_default();
        self.options.insert(owner.into(), options);
        self.set(options_key(owner), json)
    }
}
