//! Mindcade, a brain-game console.

mod console;
mod games;
mod panel;
mod records;
mod store;
