//! Mindcade, a brain-game console.

mod panel;
mod records;
