//! What a player touches and sees. This module knows nothing else in the crate.

mod controller;
mod digits;
mod event;
mod font;
mod lights;
mod scene;
mod screen;
mod sound;
mod sprite;
mod stage;
mod text;
mod time;

pub use controller::{Controller, Gesture, Key, Remote};
pub use digits::Digits;
pub use event::{Button, Event, Input, Mind, Pad, Reach, Reading, Source, Sticks};
pub use font::Font;
pub use lights::{Lights, Palette, Rgb};
pub use scene::{Glow, Scene};
pub use screen::{HEIGHT, Ink, Screen, WIDTH, area};
pub use sound::{Hertz, Melody};
pub use sprite::Sprite;
pub use stage::{Look, Stage};
pub use text::Pen;
pub use time::{Moment, millis};
