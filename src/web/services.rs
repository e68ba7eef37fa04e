//! What the handlers are given by the daemon.

use std::sync::Arc;

use mindcade_core::console::{Activity, Input};
use mindcade_core::games::Probe;
use mindcade_core::scene::Scene;
use tokio::sync::watch;

use crate::links::Links;
use crate::platform::health::Health;
use crate::store::StoreHandle;

#[derive(Clone)]
pub struct Services {
    /// Stamps an input, and gives it to the console.
    pub send_input: Arc<dyn Fn(Input) + Send + Sync>,
    pub snapshot: watch::Receiver<ConsoleSnapshot>,
    pub store: StoreHandle,
    pub links: Links,
    pub health: Health,
    /// Extra names that may appear in a `Host` header.
    pub hosts: Vec<String>,
    pub code: Option<String>,
}

/// What browsers are shown. Only the newest matters, so a slow one skips ahead and delays nobody.
#[derive(Clone, Default)]
pub struct ConsoleSnapshot {
    pub scene: Scene,
    pub activity: Activity,
    pub probe: Option<Box<Probe>>,
}
