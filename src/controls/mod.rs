//! What a player touches.

mod controller;
mod event;

pub use controller::{Controller, Gesture, Key, Remote};
pub use event::{Button, Event, Input, Mind, Pad, Reach, Reading, Source, Sticks};
