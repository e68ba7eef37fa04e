//! The console, its games and the Brain language, as pure state machines and plain values.
//!
//! Nothing here touches a file, a device, a thread or the clock: no dependency can, and `clippy.toml`
//! refuses the parts of the standard library that do. Its items are not a supported interface.

pub mod access;
pub mod arcade;
pub mod brain;
pub mod cartridge;
pub mod colour;
pub mod console;
pub mod controls;
pub mod devices;
pub mod font;
pub mod games;
mod layout;
pub mod lcd;
pub mod look;
pub mod marker;
pub mod mono;
mod name;
pub mod painters;
pub mod qr;
pub mod records;
pub mod scene;
pub mod sprite;
pub mod stage;
pub mod station;
pub mod style;
pub mod text;
pub mod time;
