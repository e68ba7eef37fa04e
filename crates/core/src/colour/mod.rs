//! Drawing in colour, for the 320×180 picture on a TV or in a browser.

mod art;
mod avatars;
mod canvas;
mod demo;
mod keys;
mod pads;
mod palette;
mod shapes;
mod widgets;
mod writing;

pub use avatars::{animal_pixels, avatar_pixels, player_hue, player_hues};
pub use canvas::{Action, Area, Canvas, HEIGHT, Spot, TouchControls, WIDTH};
pub use demo::{DEMO_HEIGHT, DEMO_WIDTH};
pub use pads::{PadBoard, PadShape};
pub use palette::{Colour, Hue, PALETTE};
pub use widgets::{BODY_BOTTOM, BODY_TOP, MARGIN};
pub use writing::Pen;
