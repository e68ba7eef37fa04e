//! Sharing the classroom's thread. A turn is at most one frame of one station, and goes to whichever of those
//! that are due has used the least time lately. A light station thus waits for no more than the frame that
//! is under way, and heavy ones share what is left.

use std::time::Duration;

use mindcade_core::time::Moment;

use super::Stations;
use crate::classroom::slot::{QueuedInputs, StationId};

impl Stations {
    /// Holds inputs that run frames, as a debugger's do, until the station's turn.
    pub fn queue(&mut self, id: StationId, inputs: QueuedInputs) {
        if let Some(slot) = self.slots.get_mut(&id) {
            slot.queue.push_back(inputs);
        }
    }

    /// The station whose turn it is, if any is due.
    pub fn next_turn(&self, now: Moment) -> Option<StationId> {
        let due = self.slots.iter().filter(|(_, slot)| slot.turn_due().is_some_and(|due| due <= now));
        due.min_by_key(|(_, slot)| slot.load.at(now)).map(|(&id, _)| id)
    }

    /// Call [`Self::charge`] afterwards.
    pub fn take_turn(&mut self, id: StationId, now: Moment) {
        match self.slots.get_mut(&id).and_then(|slot| slot.queue.pop_front()) {
            Some(QueuedInputs { inputs, done }) => {
                for input in inputs {
                    self.handle(id, now, input);
                }
                let _ = done.send(());
            }
            None => self.guarded(id, now, |station| station.tick_live(now)),
        }
    }

    /// Notes what a station's turn has cost.
    pub fn charge(&mut self, id: StationId, cost: Duration, now: Moment) {
        if let Some(slot) = self.slots.get_mut(&id) {
            slot.load.add(cost, now);
        }
    }
}
