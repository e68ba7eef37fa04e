//! One running console, the room's or a browser's own, as the tokio thread sees it.

use std::sync::Arc;

use mindcade_core::console::{Activity, Input};
use mindcade_core::games::Probe;
use mindcade_core::scene::Scene;
use mindcade_core::time::Moment;
use tokio::sync::watch;

use crate::platform::clock;

#[derive(Clone)]
pub struct ConsoleHandle {
    /// Takes an input with the moment at which it happened.
    pub send: Arc<dyn Fn(Moment, Input) + Send + Sync>,
    pub snapshot: watch::Receiver<ConsoleSnapshot>,
}

/// What browsers are shown. Only the newest matters, so a slow one skips ahead and delays nobody.
#[derive(Clone, Default)]
pub struct ConsoleSnapshot {
    pub scene: Scene,
    pub activity: Activity,
    pub probe: Option<Box<Probe>>,
    /// Whether there are so many first-person pictures to paint that each has half its frames.
    pub is_slowed: bool,
}

impl ConsoleHandle {
    /// Sends an input that happens now.
    pub fn post(&self, input: Input) {
        (self.send)(clock::now(), input);
    }
}
