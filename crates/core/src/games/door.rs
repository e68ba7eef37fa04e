//! The one door of a game in play: an input goes in, and events come out.

use super::{FinishedPart, GameEnd, GameInput, GameView, OptionValue, Probe, Status};
use crate::records::MemoEdit;
use crate::stage::Stage;
use crate::time::Moment;

/// A game in play. Its moments are on the game's own clock, which stands still during a pause.
///
/// No method has a default, so a game that wraps another cannot forget to forward one.
pub trait Game: Send {
    /// Sticks, headset readings, [`GameInput::CentreLit`] and [`GameInput::Hearing`] come only while the status
    /// asks for them.
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox);

    /// Returns when the rules next act by themselves. Animation is scheduled by the [`Stage`] instead.
    fn poll_deadline(&self) -> Option<Moment>;

    /// Sets the lights, the sound and the digits, and returns what is on the screen.
    fn show(&self, stage: &mut Stage) -> GameView;

    /// Returns where the game stands. This is asked several times for each input, so it should be cheap.
    fn status(&self) -> Status<'_>;
}

/// What a game tells whoever hosts it.
pub enum GameEvent {
    /// The game is over, and its status says so until the next one begins.
    Finished(Box<GameEnd>),
    /// A game within this one has ended.
    PartFinished(Box<FinishedPart>),
    /// Results are filed under this mode from now on.
    ModeChanged(String),
    /// A player's memo for this game changes, even though the game is not over.
    Remember { seat: usize, game: &'static str, memo: MemoEdit },
    /// The insides of a game that a debugger started.
    Probe(Box<Probe>),
    /// A line for a cartridge's author, which the cartridge printed or which names its fault.
    Printed(String),
}

#[derive(Default)]
pub struct Outbox(Vec<GameEvent>);

impl Outbox {
    pub fn push(&mut self, event: GameEvent) {
        self.0.push(event);
    }

    pub fn finish(&mut self, ending: GameEnd) {
        self.push(GameEvent::Finished(Box::new(ending)));
    }

    pub fn change_mode(&mut self, mode: &impl OptionValue) {
        self.push(GameEvent::ModeChanged(mode.key().into()));
    }

    /// Changes the first player's memo.
    pub fn remember(&mut self, game: &'static str, memo: MemoEdit) {
        self.push(GameEvent::Remember { seat: 0, game, memo });
    }

    /// Removes and returns the events, oldest first.
    pub fn take(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.0)
    }
}
