//! Turning a view into pixels. Each output paints for itself, on its own thread, and only the newest view.

mod charts;
mod colour;
mod common;
mod mono;
#[cfg(test)]
mod tests;

pub use colour::paint as paint_colour;
pub use mono::paint as paint_mono;
