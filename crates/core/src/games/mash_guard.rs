//! Where A both fires and answers a question, a player in mid-volley must get to see the question.

use std::time::Duration;

use crate::time::{Moment, millis};

/// Presses closer together than this are one volley. Somebody who is taking aim still fires this often.
const VOLLEY_GAP: Duration = millis(1000);
/// How long a score is on show before any press can take it away.
const READING_TIME: Duration = millis(1000);
/// After this long, even a press in a volley counts: the player has seen the question, and is still pressing.
const GRACE: Duration = millis(2500);

#[derive(Default)]
pub struct MashGuard {
    last_press: Option<Moment>,
}

impl MashGuard {
    /// Notes a press of A that can only be a shot.
    pub fn note_press(&mut self, at: Moment) {
        self.last_press = Some(at);
    }

    /// Notes a press of A that may be an answer, and returns whether it is meant as one. `asked` is when the
    /// question came up, if there is one.
    pub fn is_deliberate(&mut self, at: Moment, asked: Option<Moment>) -> bool {
        let is_in_volley = self.last_press.replace(at).is_some_and(|earlier| at - earlier < VOLLEY_GAP);
        !is_in_volley || asked.is_none_or(|asked| at >= asked + GRACE)
    }

    /// Notes a press of A after the game's end, and returns whether it starts a new game.
    pub fn may_restart(&mut self, at: Moment, score_shown: Moment) -> bool {
        self.is_deliberate(at, Some(score_shown)) && at >= score_shown + READING_TIME
    }
}
