//! Arcade: the game that plays Lua cartridges.
//!
//! A [`Machine`] is one run of one cartridge, in a Luau state of its own. The cartridge's functions change only
//! a [`World`] of plain values, and a guard stops it when it does too much. [`Arcade`] makes that a game, and so do
//! [`Quick`] and [`Challenge`], for the quick games.

mod api;
mod art;
mod challenge;
mod choices;
mod controls;
mod definition;
mod demo;
mod faults;
mod game;
mod gentle;
mod guard;
mod hints;
mod machine;
mod onsets;
mod quick;
mod quiz;
pub mod reference;
mod results;
mod sandbox;
mod saves;
mod source;
#[cfg(test)]
mod tests;
mod world;

pub use challenge::Challenge;
pub use definition::{Arcade, Scheduling};
pub use demo::{cover, load, try_out};
pub use machine::Machine;
pub use quick::Quick;
pub use world::{FRAME, World};
