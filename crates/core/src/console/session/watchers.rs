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
    /// On the game's clock, the page has shown everything up to here, and its presses have been heard.
    shown_until: Moment,
    /// On the console's clock, when the page last got any further, or had nothing more to show.
    progressed_at: Moment,
}

impl Watchers {
    pub fn note(&mut self, now: Moment, origin: Origin, progress: Progress) {
        let Progress { shown_until, is_up_to_date, .. } = progress;
        let Some(watcher) = self.0.iter_mut().find(|watcher| watcher.origin == origin) else {
            self.0.push(Watcher { origin, shown_until, progressed_at: now });
            return;
        };
        if is_up_to_date || shown_until > watcher.shown_until {
            watcher.progressed_at = now;
        }
        watcher.shown_until = watcher.shown_until.max(shown_until);
    }

    /// Returns whether the page was being waited for.
    pub fn remove(&mut self, origin: Origin) -> bool {
        let before = self.0.len();
        self.0.retain(|watcher| watcher.origin != origin);
        self.0.len() < before
    }

    /// The moment of the game up to which every page has shown it, leaving out one whose press is in hand.
    pub fn shown_until(&self, except: Option<Origin>) -> Option<Moment> {
        let others = self.0.iter().filter(|watcher| Some(watcher.origin) != except);
        others.map(|watcher| watcher.shown_until).min()
    }

    /// Which page will be the first to count as stalled, and when.
    pub fn next_stall(&self) -> Option<(Moment, Origin)> {
        self.0.iter().map(|watcher| (watcher.progressed_at + MAX_STALL, watcher.origin)).min()
    }
}
