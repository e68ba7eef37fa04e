//! N-back's endless run of colours, and which of them are hits. MindZone earns attention from it too.

use std::collections::VecDeque;

use crate::controls::Pad;

const COLOURS: [Pad; 3] = [Pad::Red, Pad::Green, Pad::Blue];
/// After this many misses in a row, the next colour is a hit.
const MAX_DROUGHT: u32 = 6;
/// How much each hit owed raises the chance of the next. It keeps even a short round close to one
/// hit in three, yet is too weak to make any hit predictable.
const CATCH_UP: f32 = 0.12;

/// The last `level` colours.
struct History {
    level: usize,
    recent: VecDeque<Pad>,
}

impl History {
    /// The colour that would be a hit now.
    fn due(&self) -> Option<Pad> {
        if self.recent.len() == self.level { self.recent.front().copied() } else { None }
    }

    /// Adds a colour, and returns whether it is a hit.
    fn push(&mut self, colour: Pad) -> bool {
        let due = self.due();
        if due.is_some() {
            self.recent.pop_front();
        }
        self.recent.push_back(colour);
        due == Some(colour)
    }
}

pub struct Colours {
    history: History,
    random: fastrand::Rng,
    hits_owed: f32,
    drought: u32,
}

impl Colours {
    pub fn new(level: usize, random: fastrand::Rng) -> Self {
        Self {
            history: History { level, recent: VecDeque::with_capacity(level) },
            random,
            hits_owed: 0.0,
            drought: 0,
        }
    }

    /// The next colour, and whether it is a hit. With only three colours, a miss often matches the
    /// one at n±1, so near misses need no help.
    pub fn deal(&mut self) -> (Pad, bool) {
        let due = self.history.due();
        let chance = 1.0 / 3.0 + CATCH_UP * self.hits_owed;
        let hit = due.is_some() && (self.drought >= MAX_DROUGHT || self.random.f32() < chance);
        if due.is_some() {
            self.hits_owed += 1.0 / 3.0 - f32::from(hit);
            self.drought = if hit { 0 } else { self.drought + 1 };
        }
        let mut allowed = COLOURS.into_iter().filter(|&colour| (Some(colour) == due) == hit);
        let drawn = self.random.u8(..allowed.clone().count() as u8);
        let colour = allowed.nth(drawn.into()).unwrap_or(COLOURS[0]);
        (colour, self.history.push(colour))
    }
}

/// One run of colours in which two levels each have about one hit in three.
pub struct UnevenColours {
    histories: [History; 2],
    hits_owed: [f32; 2],
    random: fastrand::Rng,
}

impl UnevenColours {
    pub fn new(levels: [usize; 2], random: fastrand::Rng) -> Self {
        let histories = levels.map(|level| History { level, recent: VecDeque::new() });
        Self { histories, hits_owed: [0.0; 2], random }
    }

    /// The next colour, and whether it is a hit at each level.
    pub fn deal(&mut self) -> (Pad, [bool; 2]) {
        let due = self.histories.each_ref().map(History::due);
        // Each hit owed doubles the weight of the colour that would pay it.
        let weights = COLOURS.map(|colour| {
            (0..2)
                .filter(|&seat| due[seat] == Some(colour))
                .map(|seat| self.hits_owed[seat])
                .sum::<f32>()
                .exp2()
        });
        let mut left = self.random.f32() * weights.iter().sum::<f32>();
        let drawn = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        let colour = COLOURS[drawn.unwrap_or(0)];
        let hits = self.histories.each_mut().map(|history| history.push(colour));
        // The higher level is owed for its slow start too, or the lower would begin with a lead.
        if due.iter().any(Option::is_some) {
            for (owed, is_hit) in self.hits_owed.iter_mut().zip(hits) {
                *owed += 1.0 / 3.0 - f32::from(is_hit);
            }
        }
        (colour, hits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_levels_each_have_a_third_of_the_same_colours_as_hits() {
        for (low, high) in (1..=7).flat_map(|high| (1..high).map(move |low| (low, high))) {
            let mut colours = UnevenColours::new([low, high], fastrand::Rng::with_seed(high as u64));
            let dealt: Vec<_> = (0..300).map(|_| colours.deal()).collect();
            for (seat, level) in [low, high].into_iter().enumerate() {
                let repeats = (level..300).filter(|&n| dealt[n].0 == dealt[n - level].0);
                assert!(repeats.clone().all(|n| dealt[n].1[seat]));
                assert_eq!(repeats.clone().count(), dealt.iter().filter(|(_, hits)| hits[seat]).count());
                assert!((95..=104).contains(&repeats.count()), "level {level} of {low} and {high}");
            }
        }
    }

    fn check_hits(level: usize, expected: &[usize]) {
        let mut history = History { level, recent: VecDeque::new() };
        let colours = "BRRGBGGGRBRBB".chars().map(|letter| COLOURS["RGB".find(letter).unwrap()]);
        let hits: Vec<_> =
            (1..).zip(colours).filter(|&(_, colour)| history.push(colour)).map(|(n, _)| n).collect();
        assert_eq!(hits, expected);
    }

    #[test]
    fn the_worked_example() {
        check_hits(2, &[6, 8, 11, 12]);
        check_hits(3, &[7, 13]);
        check_hits(4, &[5, 8]);
    }

    #[test]
    fn a_third_are_hits_with_no_long_drought_and_some_near_misses() {
        for level in 1..=12 {
            let mut colours = Colours::new(level, fastrand::Rng::with_seed(level as u64));
            let dealt: Vec<_> = (0..600).map(|_| colours.deal()).collect();
            let hits = dealt.iter().filter(|(_, hit)| *hit).count();
            assert!((190..=206).contains(&hits), "{hits} hits at level {level}");
            assert!(dealt[level..].split(|(_, hit)| *hit).all(|drought| drought.len() <= 6));
            for back in [level - 1, level + 1].into_iter().filter(|&back| back > 0) {
                let lures = (back..600).filter(|&n| !dealt[n].1 && dealt[n].0 == dealt[n - back].0).count();
                assert!(lures > 60, "{lures} near misses at {back} back");
            }
        }
    }
}
