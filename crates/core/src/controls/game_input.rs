//! Everything that a game can be told.

use super::buttons::Button;
use super::control::{Remote, Sticks};
use super::reading::Reading;

pub const MAX_SEATS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameInput {
    /// The first input that every game gets.
    Start,
    /// The moment that the game gave as its deadline has come. The deadline must now move on.
    Deadline,
    /// Where each player has all the buttons, the presses, taps and sticks from now on are this seat's.
    /// Until the first of these they are the first seat's.
    Seat(usize),
    /// The players have too few controllers, and share the buttons until the game is over. It comes just before
    /// the press that starts a game whose status says that it can be shared.
    Shared,
    /// A press can be stamped slightly before a deadline that has already been handled.
    Press(Button),
    Release(Button),
    /// A tap on the item of this number in the picture.
    Choose(usize),
    Sticks(Sticks),
    /// A mouse has moved, by this many degrees to the right.
    Turn(f64),
    Remote(Remote),
    Mind(Reading),
    /// The centre light has reached the display of whoever presses next. Reaction times count from here.
    CentreLit,
    /// Whether the player can hear what the game speaks. They can until the game is told otherwise.
    Hearing(bool),
    /// Play has stopped, and may never go on, so whatever should be kept is due now. It is not replayed.
    Pause,
    /// Play goes on after a pause, which must not cost the player anything. The number is that of the
    /// game's own item in the pause menu, if one was chosen.
    Resume(Option<usize>),
    /// A player's link has been lost, and perhaps their last presses with it, so whatever they were answering
    /// must be asked again. A pause follows.
    Interrupted,
    /// Which seats have a gamepad or a phone of their own. This is only for showing, and is not replayed.
    SeatsHeld([bool; MAX_SEATS]),
    /// A command from the debugger that started the game. It is not replayed.
    Debug(DebugCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum DebugCommand {
    Hold,
    Go,
    Frame,
    Step,
}
