//! What the tests of replays share.

use mindcade_core::console::Effect;
use mindcade_core::records::{Change, FinishedGame};
use mindcade_core::scene::Scene;
use mindcade_core::station::Environment;

/// Keeps the games that end, and answers nothing.
#[derive(Default)]
pub struct Results(pub Vec<FinishedGame>);

impl Environment for Results {
    fn apply(&mut self, effect: Effect, _scene: &Scene) {
        if let Effect::Store(Change::Finish(game)) = effect {
            self.0.push(game);
        }
    }
}
