//! What happens in the daemon that browsers and makers' programs can follow.

use mindcade_core::console::{Announcement, Input};
use mindcade_core::records::StoreEvent;
use tokio::sync::broadcast;

/// A follower that falls further behind than this misses the oldest, and delays nobody.
const MAX_UNREAD: usize = 256;

#[derive(Clone)]
pub enum Event {
    /// The room's console has announced something.
    Announced(Announcement),
    /// The results with these ids have been committed.
    Saved(Vec<i64>),
    /// The players or the preferences may have changed.
    Stored,
}

/// The channel on which events are published. It is cheap to clone.
#[derive(Clone)]
pub struct Events(broadcast::Sender<Event>);

impl Default for Events {
    fn default() -> Self {
        Self(broadcast::Sender::new(MAX_UNREAD))
    }
}

impl Events {
    /// Sends an event to every follower. It is no failure if there are none.
    pub fn publish(&self, event: Event) {
        let _ = self.0.send(event);
    }

    /// Publishes the event, if any, that an input from the store stands for.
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
