//! Mindcade, a brain-game console. `docs/architecture.md` is the map.
//!
//! The supported interface is the `mindcade` command; [`main`] is all that this library offers.

mod cli;
mod clock;
mod config;
mod console;
mod daemon;
mod games;
mod health;
mod panel;
mod records;
mod store;
mod text_file;
mod web;

pub use cli::main;
