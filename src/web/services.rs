//! What the handlers are given by the daemon.

use std::net::IpAddr;
use std::sync::Arc;

use mindcade_core::console::JoinInfo;
use tokio::sync::watch;

use super::sessions::Sessions;
use crate::classroom::Classroom;
use crate::console_handle::ConsoleHandle;
use crate::events::Events;
use crate::links::Links;
use crate::platform::health::Health;
use crate::store::{DataDir, StoreHandle};

#[derive(Clone)]
pub struct Services {
    pub room: ConsoleHandle,
    pub classroom: Classroom,
    pub store: StoreHandle,
    pub links: Links,
    pub health: Health,
    pub events: Events,
    pub sessions: Sessions,
    /// Extra names that may appear in a `Host` header.
    pub hosts: Vec<String>,
    pub join_info: watch::Receiver<JoinInfo>,
    /// The switch is present if the config keeps the panel to this machine, whose own pages may then open it
    /// to others.
    pub sharing: Option<Sharing>,
    /// Whether even this machine's own browsers need the code.
    pub asks_everybody: bool,
}

#[derive(Clone)]
pub struct Sharing {
    pub is_on: bool,
    pub switch: Arc<dyn Fn(bool) + Send + Sync>,
}

impl Services {
    pub fn folder(&self) -> DataDir {
        DataDir::new(&self.store.paths().data)
    }

    /// The code that a browser at this address must give.
    pub fn code_for(&self, address: IpAddr) -> Option<String> {
        if self.asks_everybody || !address.is_loopback() {
            self.join_info.borrow().code.clone()
        } else {
            None
        }
    }
}
