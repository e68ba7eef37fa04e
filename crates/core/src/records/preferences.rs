//! What the room's console remembers of the choices that were made in its menus.

use std::collections::BTreeMap;

use super::Name;
use super::options::Options;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// The options that were chosen last, by a game's name or by the settings' key.
    options: BTreeMap<String, Options>,
    /// Who sat in each seat last.
    seats: BTreeMap<usize, Name>,
    /// Whether anybody has been able to press a button, so that the welcome is no longer needed.
    pub was_ever_pressed: bool,
}

/// One choice to remember.
#[derive(Clone, Debug, PartialEq)]
pub enum Preference {
    Options { owner: String, options: Options },
    Seat { seat: usize, name: Name },
    Pressed,
}

impl Preferences {
    pub fn options(&self, owner: &str) -> &Options {
        self.options.get(owner).unwrap_or(Options::NONE)
    }

    pub fn seat(&self, seat: usize) -> Option<&Name> {
        self.seats.get(&seat)
    }

    /// Remembers a choice, and returns whether that changed anything.
    pub fn apply(&mut self, preference: &Preference) -> bool {
        match preference {
            Preference::Options { owner, options } => {
                self.options.insert(owner.clone(), options.clone()).as_ref() != Some(options)
            }
            Preference::Seat { seat, name } => {
                self.seats.insert(*seat, name.clone()).is_none_or(|before| before.as_str() != name.as_str())
            }
            Preference::Pressed => !std::mem::replace(&mut self.was_ever_pressed, true),
        }
    }
}

impl FromIterator<Preference> for Preferences {
    fn from_iter<All: IntoIterator<Item = Preference>>(all: All) -> Self {
        let mut preferences = Self::default();
        for preference in all {
            preferences.apply(&preference);
        }
        preferences
    }
}

impl Preference {
    /// Whether storing this makes it pointless to store the earlier one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Options { owner, .. }, Self::Options { owner: other, .. }) => owner == other,
            (Self::Seat { seat, .. }, Self::Seat { seat: other, .. }) => seat == other,
            _ => self == earlier,
        }
    }
}
