//! What happens in the daemon that browsers and makers' programs can follow.

use mindcade_core::console::{Announcement, Input};
use mindcade_core::records::StoreEvent;
use tokio::sync::broadcast;

/// A follower that falls further behind than this misses the oldest, and delays nobody.
const MAX_UNREAD: usize = 256;

#[derive(Clone)]
pub enum Event {
    /// From the room's console.
    Announced(Announcement),
    /// The results with these ids have been committed.
    Saved(Vec<i64>),
    /// The players or the preferences may have changed.
    Stored,
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Events(broadcast::Sender<Event>);

impl Default for Events {
    fn default() -> Self {
        Self(broadcast::Sender::new(MAX_UNREAD))
    }
}

impl Events {
    /// It is no failure if nobody is following.
    pub fn publish(&self, event: Event) {
        let _ = self.0.send(event);
    }

    /// Takes what the store publishes.
    pub fn follow_store(&self, input: &Input) {
        match input {
            Input::Store(StoreEvent::Saved { results, .. }) => self.publish(Event::Saved(results.clone())),
            Input::Store(StoreEvent::Players(_) | StoreEvent::Preferences(_)) => self.publish(Event::Stored),
            _ => {}
        }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Event> {
        self.0.subscribe()
    }
}
