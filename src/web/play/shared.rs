//! What the tabs have in common.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use mindcade_core::console::DeviceId;

use super::painting::Painting;

/// A device, and whether its tabs are at its own console or at the room's.
type Place = (DeviceId, bool);

#[derive(Default)]
pub struct SharedByTabs {
    /// The pictures of the room's console.
    pub painting: Painting,
    last_used: Mutex<HashMap<Place, Weak<AtomicU64>>>,
}

impl SharedByTabs {
    /// Holds the number of the tab that was last used, of all that a device has at one console, or 0.
    pub fn last_used(&self, place: Place) -> Arc<AtomicU64> {
        let mut places = self.last_used.lock().unwrap_or_else(PoisonError::into_inner);
        places.retain(|_, tab| tab.strong_count() > 0);
        let last_used = places.get(&place).and_then(Weak::upgrade).unwrap_or_default();
        places.insert(place, Arc::downgrade(&last_used));
        last_used
    }
}
