//! What a player touches, or wears.

mod buttons;
mod control;
mod game_input;
mod origin;
mod reading;

pub use buttons::{Button, Pad};
pub use control::{Control, Key, Remote, Sticks};
pub use game_input::{DebugCommand, GameInput, MAX_SEATS};
pub use mindcade_mind::{LossCause, Mind};
pub use origin::{Origin, Reach, Source};
pub use reading::Reading;
