//! What was chosen for a game or for the settings, as the text that is stored and sent.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub const NONE: &'static Self = &Self(BTreeMap::new());

    /// Returns an empty string if the key is not set.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.0.insert(key.to_owned(), value.to_owned());
    }

    /// Sets each of `others`, and leaves the rest as they are.
    pub fn set_all(&mut self, others: &Self) {
        self.0.extend(others.0.clone());
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Options {
    fn from_iter<Pairs: IntoIterator<Item = (&'a str, &'a str)>>(pairs: Pairs) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}
