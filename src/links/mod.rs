//! Controllers, phones and headsets: evdev, Bluetooth, Cortex, LSL and OSC. This module knows no game, and
//! hands its files to a [`Storage`].
//!
//! Each worker takes the commands that are its own, replies to each, and writes its part of the one
//! `Devices` that everybody watches.

mod bluetooth;
mod commands;
mod device_store;
mod gamepad;
mod headset;
mod hub;
mod scope;
mod sharing;
mod storage;
mod uart;

pub use bluetooth::AdapterPolicy;
pub use commands::Outcome;
pub use hub::Links;
pub use scope::Scope;
pub use storage::{Saved, Storage};
use tokio::task::JoinSet;

use self::commands::Worker;
use crate::config::Config;

/// The workers stop when this is dropped.
pub type Workers = JoinSet<()>;

/// Starts every worker that the config allows. An appliance has no other use for its radio or its gamepads.
pub fn start(links: &Links, config: &Config, is_appliance: bool) -> Workers {
    let policy = match config.bluetooth.enabled {
        Some(false) => AdapterPolicy::Forbidden,
        None if !is_appliance => AdapterPolicy::Guest,
        _ => AdapterPolicy::Owner,
    };
    let mut workers = start_radio(links, config, policy);
    workers.spawn(headset::run(links.clone(), links.take_commands(Worker::Headset), config.clone()));
    if config.sharing.is_on() {
        workers.spawn(sharing::run(links.clone(), config.sharing.clone()));
    }
    if config.gamepads.enabled != Some(false) {
        workers.spawn(gamepad::run(links.clone(), is_appliance || config.gamepads.enabled.is_some()));
    }
    workers
}

pub fn start_radio(links: &Links, config: &Config, policy: AdapterPolicy) -> Workers {
    links.reset();
    let commands = links.take_commands(Worker::Radio);
    let mut workers = JoinSet::new();
    workers.spawn(bluetooth::run(links.clone(), commands, policy, config.bluetooth.adapter.clone()));
    workers
}
