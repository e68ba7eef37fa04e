//! Where A both fires and answers a question, a player in mid-volley must get to see the question.

use std::time::Duration;

use crate::time::{Moment, millis};

const VOLLEY_GAP: Duration = millis(600);
/// After this, even a volley counts: they have seen it, and are still pressing.
const GRACE: Duration = millis(2500);

#[derive(Default)]
pub struct MashGuard {
    last_press: Option<Moment>,
}

impl MashGuard {
    /// Call at every press of A, with when the question came up if there is one.
    pub fn is_deliberate(&mut self, at: Moment, asked: Option<Moment>) -> bool {
        let is_in_volley = self.last_press.replace(at).is_some_and(|earlier| at - earlier < VOLLEY_GAP);
        !is_in_volley || asked.is_none_or(|asked| at - asked >= GRACE)
    }
}
