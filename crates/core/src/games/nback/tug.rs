//! The duel's tug of war. Presses are ranked by their timestamps, not by the order they arrive in.

use std::time::Duration;

use super::trials::Press;
use crate::time::{Moment, millis};

/// How long a press waits for a rival stamped at or before it: longer than any wired path takes
/// to deliver one, and too short to notice.
const SETTLE: Duration = millis(30);
pub const WINNING_LEAD: i64 = 4;

#[derive(Default)]
pub struct Tug {
    /// The lead is positive when player 1 is ahead.
    pub lead: i64,
    /// The presses that are yet to be scored, sorted by timestamp.
    waiting: Vec<Press>,
    /// The latest trials whose hits have been claimed.
    claimed: [usize; 2],
}

impl Tug {
    pub fn handle_press(&mut self, press: Press) {
        let place = self.waiting.partition_point(|earlier| earlier.at <= press.at);
        self.waiting.insert(place, press);
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        Some(self.waiting.first()?.at + SETTLE)
    }

    /// Scores the earliest press together with any at the same instant, so that a tie cancels out.
    /// Returns whether that was a point won, a point lost, or neither.
    pub fn settle(&mut self) -> Option<bool> {
        let first = *self.waiting.first()?;
        let together = self
            .waiting
            .iter()
            .take_while(|press| (press.at, press.is_hit) == (first.at, first.is_hit))
            .count();
        let pull: i64 =
            self.waiting.drain(..together).map(|press| if press.seat == 0 { 1 } else { -1 }).sum();
        if !first.is_hit {
            self.lead -= pull;
            return Some(false);
        }
        // A head start can hold a press back until the next trial has been claimed.
        let unclaimed = std::mem::replace(&mut self.claimed[first.trial % 2], first.trial) != first.trial;
        (unclaimed && pull != 0).then(|| {
            self.lead += pull;
            true
        })
    }

    pub fn winner(&self) -> Option<usize> {
        (self.lead.abs() >= WINNING_LEAD).then_some(usize::from(self.lead < 0))
    }

    /// The score light that shows the lead, moving outward toward the leader.
    pub fn light(&self) -> Option<usize> {
        match self.lead {
            1..=3 => Some((3 - self.lead) as usize),
            -3..=-1 => Some((2 - self.lead) as usize),
            _ => None,
        }
    }
}
