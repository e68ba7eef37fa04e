//! One button's contact bounce. A press counts at its first edge; then the contact is left to
//! settle, and its level is read again in case it changed meanwhile.

use std::time::Duration;

use mindcade_core::time::Moment;

/// Whether the button went down (true) or up, and when.
pub type Transition = (bool, Moment);

pub struct Debouncer {
    settling_time: Duration,
    is_down: bool,
    since: Moment,
    settling: Option<Settling>,
}

#[derive(Clone, Copy)]
struct Settling {
    until: Moment,
    /// Whether the latest edge said that the button is down.
    level: bool,
    /// The stamp for a change that only shows afterwards: the first edge that was not reported.
    unreported: Option<Moment>,
}

impl Debouncer {
    pub fn new(settling_time: Duration, is_down: bool, now: Moment) -> Self {
        Self { settling_time, is_down, since: now, settling: None }
    }

    pub fn held_since(&self) -> Option<Moment> {
        self.is_down.then_some(self.since)
    }

    /// When the contact will have settled, and its level should be read.
    pub fn poll_deadline(&self) -> Option<Moment> {
        Some(self.settling?.until)
    }

    pub fn handle_edge(&mut self, is_down: bool, at: Moment) -> [Option<Transition>; 2] {
        // Edges can queue up behind a late reader. The level then was what the last of them said.
        let overdue = self.settling.filter(|settling| settling.until <= at);
        let earlier = overdue.and_then(|settling| self.handle_level(settling.level, settling.until));
        let change = match &mut self.settling {
            Some(settling) if at < settling.until => {
                settling.level = is_down;
                None
            }
            _ if is_down != self.is_down => Some(self.change(at, at)),
            // The kernel reads an edge's direction after the fact, and bounce can make it wrong.
            _ => {
                self.settling =
                    Some(Settling { until: at + self.settling_time, level: is_down, unreported: Some(at) });
                None
            }
        };
        [earlier, change]
    }

    /// The level as read at `now`. It is ignored while the contact is settling.
    pub fn handle_level(&mut self, is_down: bool, now: Moment) -> Option<Transition> {
        if self.poll_deadline().is_some_and(|until| now < until) {
            return None;
        }
        let unreported = self.settling.take().and_then(|settling| settling.unreported);
        (is_down != self.is_down).then(|| self.change(unreported.unwrap_or(now), now))
    }

    fn change(&mut self, at: Moment, now: Moment) -> Transition {
        self.is_down = !self.is_down;
        self.since = at;
        self.settling =
            Some(Settling { until: now + self.settling_time, level: self.is_down, unreported: None });
        (self.is_down, at)
    }
}

#[cfg(test)]
mod tests {
    use mindcade_core::time::millis;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// A finger's movement: how long the contact then rests, and the gaps between its bounces in µs.
    type Movement = (u64, Vec<(u64, u64)>);

    fn movement(rest_ms: std::ops::Range<u64>) -> impl Strategy<Value = Movement> {
        (rest_ms, prop::collection::vec((1..900_u64, 1..900_u64), 0..5))
    }

    /// The edges of these presses, and the changes that a player meant by them.
    fn contact(presses: &[[Movement; 2]]) -> (Vec<Transition>, Vec<Transition>) {
        let mut at = Moment::ZERO;
        let mut edges = Vec::new();
        let mut meant = Vec::new();
        for ((rest, bounces), is_down) in presses.iter().flatten().zip([true, false].into_iter().cycle()) {
            meant.push((is_down, at));
            edges.push((is_down, at));
            for (gap, level) in bounces.iter().flat_map(|&(open, shut)| [(open, !is_down), (shut, is_down)]) {
                at = at + Duration::from_micros(gap);
                edges.push((level, at));
            }
            at = at + millis(*rest);
        }
        (edges, meant)
    }

    /// A prompt reader reads the level at each deadline; a late one gets all the edges first.
    fn debounced(edges: &[Transition], is_prompt: bool, first_edges_lie: &[Transition]) -> Vec<Transition> {
        let mut button = Debouncer::new(millis(20), false, Moment::ZERO);
        let mut changes = Vec::new();
        let mut level = false;
        for &(is_down, at) in edges {
            while let Some(due) = button.poll_deadline().filter(|&due| is_prompt && due <= at) {
                changes.extend(button.handle_level(level, due));
            }
            changes.extend(
                button
                    .handle_edge(is_down != first_edges_lie.contains(&(is_down, at)), at)
                    .into_iter()
                    .flatten(),
            );
            level = is_down;
        }
        while let Some(due) = button.poll_deadline() {
            changes.extend(button.handle_level(level, due));
        }
        changes
    }

    proptest! {
            #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

            #[test]
            fn one_press_is_one_event_stamped_at_its_first_edge(
                presses in prop::collection::vec([movement(20..200), movement(20..200)], 1..10),
                is_prompt: bool,
            ) {
                let (edges, meant) = contact(&presses);
                prop_assert_eq!(debounced(&edges, is_prompt, &[]), meant);
            }

            #[test]
            fn even_if_the_kernel_misreads_that_edge(presses in prop::collection::vec([movement(40..200), movement(40..200)], 1..10)) {
                let (edges, meant) = contact(&presses);
                prop_assert_eq!(debounced(&edges, true, &meant), meant);
            }

            #[test]
            fn a_tap_shorter_than_the_bounce_is_still_one_press_and_is_released(
                presses in prop::collection::vec([movement(1..25), movement(45..200)], 1..10),
                is_prompt: bool,
            ) {
                let (edges, meant) = contact(&presses);
                let changes = debounced(&edges, is_prompt, &[]);
                prop_assert_eq!(changes.len(), meant.len());
                for (change, meant) in changes.chunks(2).zip(meant.chunks(2)) {
    prop_assert!(change[0] == meant[0]);
    prop_assert!(!change[1].0);
                }
            }
        }
}
