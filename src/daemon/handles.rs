//! The ways to reach each part of the daemon.

use tokio::sync::watch;

use super::engine::Engine;
use crate::links::Links;
use crate::platform::health::Health;
use crate::store::StoreHandle;
use crate::web::ConsoleSnapshot;

#[derive(Clone)]
pub struct Handles {
    pub engine: Engine,
    pub store: StoreHandle,
    pub snapshot: watch::Receiver<ConsoleSnapshot>,
    pub health: Health,
    pub links: Links,
}
