//! A game, with a replay of all that it is told. Nothing reaches the game any other way, so that
//! the replay cannot miss anything.

use super::{
    ControlScheme, Game, GameInput, GameSetup, GameType, GameView, HeadsetUse, Options, Outbox, Status,
};
use crate::records::{Replay, ReplayEntry};
use crate::stage::Stage;
use crate::time::Moment;

/// A game and its replay. All the moments here are on the game's clock.
pub struct RecordedGame {
    game: Box<dyn Game>,
    replay: Replay,
    began: Moment,
    reached: Moment,
}

impl RecordedGame {
    /// Returns the game, and the mode that its results are filed under.
    pub fn start(
        game_type: &GameType,
        options: &Options,
        setup: GameSetup,
        now: Moment,
        outbox: &mut Outbox,
    ) -> (Self, String) {
        let replay =
            Replay::new(game_type.about.name, options, setup.seed, setup.memo.as_ref(), setup.has_screen);
        let (game, mode) = game_type.start(options, setup, now, outbox);
        (Self { game, replay, began: now, reached: now }, mode)
    }

    /// The latest moment that the game knows of.
    pub fn reached(&self) -> Moment {
        self.reached
    }

    /// The replay of the sitting up to this moment, or `None` if the sitting has outgrown it.
    pub fn replay(&mut self) -> Option<Replay> {
        self.record(self.reached, None);
        let parts = std::mem::take(&mut self.replay.parts);
        if !self.replay.is_whole() {
            return None;
        }
        let mut replay = self.replay.clone();
        replay.parts = parts;
        Some(replay)
    }

    /// Keeps the replay of a part that is no result of its own, to go with the next result's.
    pub fn add_part(&mut self, part: Replay) {
        if self.replay.is_whole() {
            self.replay.parts.push(part);
        }
    }

    /// As much of an input as the game has asked for. Sticks and readings come often, and a head's
    /// readings are nobody's business in a game that has no use for them.
    fn wanted(&self, input: GameInput) -> Option<GameInput> {
        let needs = || self.game.status().needs;
        match input {
            GameInput::Sticks(_) | GameInput::Turn(_) if needs().controls != ControlScheme::Sticks => None,
            GameInput::CentreLit if !needs().centre_lit => None,
            GameInput::Mind(reading) => match needs().headset {
                HeadsetUse::None => None,
                HeadsetUse::Attention => Some(GameInput::Mind(reading.without_waves())),
                HeadsetUse::Waves => Some(input),
            },
            _ => Some(input),
        }
    }

    fn record(&mut self, at: Moment, input: Option<GameInput>) {
        self.replay.push(ReplayEntry { reached: self.reached - self.began, late: self.reached - at, input });
    }
}

impl Game for RecordedGame {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        let Some(input) = self.wanted(input) else { return };
        // A script begins with its game, so it has no way to stamp an input any earlier.
        let at = at.max(self.began);
        self.game.handle(at, input, outbox);
        self.reached = self.reached.max(at);
        // Deadlines and pauses come again by themselves, seats are only for show, and a debugged game is a guest's.
        if !matches!(
            input,
            GameInput::Deadline | GameInput::Pause | GameInput::SeatsHeld(_) | GameInput::Debug(_)
        ) {
            self.record(at, Some(input));
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        self.game.poll_deadline()
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        self.game.show(stage)
    }

    fn status(&self) -> Status<'_> {
        self.game.status()
    }
}
