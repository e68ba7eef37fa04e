//! The players as one console sees them: the store's snapshot, and its own guest.

use std::sync::Arc;

use crate::records::{Name, PlayerIndex, PlayerRef, Profile};

pub struct Players {
    /// The stored players, shared with the store and with any other console. A change made here goes to a
    /// copy, which stands in until the next snapshot, so menus never wait for a disk and work on when it
    /// fails.
    snapshot: Arc<PlayerIndex>,
    /// The guest's profile, which lasts until the console is switched off.
    guest: Profile,
}

impl Default for Players {
    fn default() -> Self {
        Self { snapshot: Arc::default(), guest: Profile::new(Name::guest()) }
    }
}

impl Players {
    /// Everybody but the guest.
    pub fn stored(&self) -> &PlayerIndex {
        &self.snapshot
    }

    /// Guest first, then every player.
    pub fn everyone(&self) -> impl Iterator<Item = &Profile> {
        std::iter::once(&self.guest).chain(self.snapshot.profiles())
    }

    pub fn guest(&self) -> &Profile {
        &self.guest
    }

    pub fn named(&self, name: &Name) -> Option<&Profile> {
        if name.is_guest() { Some(&self.guest) } else { self.snapshot.named(name) }
    }

    pub fn find(&self, player: &PlayerRef) -> Option<&Profile> {
        if player.is_guest() { Some(&self.guest) } else { self.snapshot.find(player) }
    }

    /// The best that anybody has done.
    pub fn record(&self, game: &str, mode: &str) -> Option<i64> {
        let leader = self.snapshot.standings(game, mode, false, 0).next().map(|leader| leader.points);
        leader.max(self.guest.tally(game, mode).map(|tally| tally.best))
    }

    pub fn set_snapshot(&mut self, snapshot: Arc<PlayerIndex>) {
        self.snapshot = snapshot;
    }

    /// Adds a player, or replaces the one of that name.
    pub fn insert(&mut self, profile: Profile) {
        if profile.name.is_guest() {
            self.guest = profile;
        } else {
            Arc::make_mut(&mut self.snapshot).insert(profile);
        }
    }

    pub fn remove(&mut self, name: &Name) {
        Arc::make_mut(&mut self.snapshot).remove(name);
    }
}
