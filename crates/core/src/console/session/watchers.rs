//! The pages that a game is being played through, and how much of it each is known to have shown.

use std::time::Duration;

use crate::console::scene_log::Progress;
use crate::controls::Origin;
use crate::time::{Moment, millis};

/// A shorter stall only holds the game up. After this long its player has lost the thread, and it is paused.
const MAX_STALL: Duration = millis(1600);

#[derive(Default)]
pub struct Watchers(Vec<Watcher>);

struct Watcher {
    origin: Origin,
    /// The newest scene that the page has shown. Scenes go on in a pause, while the game's clock does not.
    scene: u64,
    /// On the game's clock, the page has shown everything up to here, and its presses have been heard.
    shown_until: Moment,
    /// On the console's clock, when the page counts as stalled unless it gets any further.
    stalls_at: Moment,
}

impl Watchers {
    pub fn note(&mut self, now: Moment, origin: Origin, progress: Progress) {
        let Progress { scene, shown_until, is_up_to_date, .. } = progress;
        let stalls_at = now + MAX_STALL;
        let Some(watcher) = self.find(origin) else {
            self.0.push(Watcher { origin, scene, shown_until, stalls_at });
            return;
        };
        if is_up_to_date || scene > watcher.scene || shown_until > watcher.shown_until {
            watcher.stalls_at = stalls_at;
        }
        watcher.scene = watcher.scene.max(scene);
        watcher.shown_until = watcher.shown_until.max(shown_until);
    }

    pub fn contains(&self, origin: Origin) -> bool {
        self.0.iter().any(|watcher| watcher.origin == origin)
    }

    pub fn remove(&mut self, origin: Origin) {
        self.0.retain(|watcher| watcher.origin != origin);
    }

    /// Counts a page as stalled from now until it reports again.
    pub fn mark_stalled(&mut self, now: Moment, origin: Origin) {
        if let Some(watcher) = self.find(origin) {
            watcher.stalls_at = now;
        }
    }

    pub fn remove_stalled(&mut self, now: Moment) {
        self.0.retain(|watcher| watcher.stalls_at > now);
    }

    /// The moment of the game up to which every page has shown it, leaving out one whose press is in hand.
    pub fn shown_until(&self, except: Option<Origin>) -> Option<Moment> {
        let others = self.0.iter().filter(|watcher| Some(watcher.origin) != except);
        others.map(|watcher| watcher.shown_until).min()
    }

    /// Which page will be the first to count as stalled, and when.
    pub fn next_stall(&self) -> Option<(Moment, Origin)> {
        self.0.iter().map(|watcher| (watcher.stalls_at, watcher.origin)).min()
    }

    fn find(&mut self, origin: Origin) -> Option<&mut Watcher> {
        self.0.iter_mut().find(|watcher| watcher.origin == origin)
    }
}
