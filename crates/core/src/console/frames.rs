//! The frames of a game of action, which a station may be too busy to run on time.

use super::Console;
use crate::controls::Reading;
use crate::time::Moment;

impl Console {
    /// When a game of action has its next frame.
    pub(crate) fn next_frame(&self) -> Option<Moment> {
        self.session.as_ref()?.next_frame()
    }

    /// Lets the clock of a game of action slip, so that its next frame is due no earlier than `earliest`.
    pub(crate) fn delay_frames_to(&mut self, earliest: Moment) {
        let Some(session) = &mut self.session else { return };
        if let Some(due) = session.next_frame().filter(|&due| due < earliest) {
            session.slip(earliest - due);
            // The time that is left out has no place on the game's clock, so no reading may go stale in it.
            if let Some(Reading { stale_at: Some(stale_at), .. }) = &mut self.state.reading {
                *stale_at = earliest.max(*stale_at);
            }
        }
    }
}
