//! Mindcade, a brain-game console. `docs/architecture.md` is the map.
//!
//! The supported interface is the `mindcade` command; [`main`] is all that this library offers.
#![cfg_attr(feature = "internals", allow(missing_docs))]

mod board;
mod brain;
mod cartridge;
mod class_list;
mod cli;
mod config;
mod console;
mod controls;
mod daemon;
mod devices;
mod eeg;
mod games;
mod links;
mod platform;
mod progress;
mod records;
mod scene;
mod set_up;
mod station;
mod store;
mod time;
mod web;

pub use cli::main;

/// For the benchmarks, and free to change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::board::{Edge, Hardware, Lines, Oscillator, PartError, TwoWires};
    pub use crate::brain::naive::Naive;
    pub use crate::brain::{Machine, Program};
    pub use crate::cartridge::Cartridge;
    pub use crate::config::{Paths, board as config};
    pub use crate::console::{Console, Input, Launch};
    pub use crate::controls::{Button, Control, Mind, Origin, Reading, Sticks};
    pub use crate::daemon::run as run_daemon;
    pub use crate::eeg::{Classifier, RATE, SignalKind, train_on_recordings};
    pub use crate::games::{Catalog, Options, find};
    pub use crate::platform::clock::now;
    pub use crate::platform::realtime::{Priority, set_priority};
    pub use crate::progress::{leaderboards, of_player};
    pub use crate::records::StoreEvent;
    pub use crate::station::Station;
    pub use crate::store::{DataDir, Repair};
    pub use crate::time::Moment;
}
