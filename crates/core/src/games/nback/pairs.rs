//! The places and letters of a dual round, with as many matches in one stream as in the other.

/// How many places there are, and how many letters.
pub const KINDS: usize = 8;
/// Jaeggi and others give each stream six matches, two of which come together.
const JAEGGI_MATCHES: usize = 6;

#[derive(Clone, Copy, Default, PartialEq)]
enum Step {
    #[default]
    Plain,
    Match,
    /// A near miss: the same as one step before or after the one that would match.
    Lure,
}

pub struct Pairs {
    level: usize,
    random: fastrand::Rng,
    /// What the scored trials still to come are to be, the next one last.
    plan: Vec<[Step; 2]>,
    /// The steps of the plan that the last two trials were dealt, the latest first.
    dealt: [Option<[Step; 2]>; 2],
    streams: [Stream; 2],
    /// Whether near misses are left to chance, as they were in the study.
    has_chance_lures: bool,
}

#[derive(Default)]
struct Stream {
    history: Vec<usize>,
    /// Lures that were planned where none was possible.
    lures_owed: usize,
}

impl Pairs {
    /// Plans a round. Of the trials that can be compared, about a quarter are matches and an eighth are
    /// lures.
    pub fn new(level: usize, trials: usize, mut random: fastrand::Rng) -> Self {
        let comparable = trials - level;
        // The matches vary by one either way, so that counting them does not tell what is to come.
        let matches = (comparable + 2) / 4 + random.usize(..3) - 1;
        Self::planned(level, comparable, (matches, (comparable + 4) / 8), random)
    }

    pub fn jaeggi(level: usize, trials: usize, random: fastrand::Rng) -> Self {
        Self { has_chance_lures: true, ..Self::planned(level, trials - level, (JAEGGI_MATCHES, 0), random) }
    }

    fn planned(
        level: usize,
        comparable: usize,
        (matches, lures): (usize, usize),
        mut random: fastrand::Rng,
    ) -> Self {
        let together = (matches + 1) / 3;
        let mut plan = vec![[Step::Plain; 2]; comparable];
        for step in &mut plan[..matches] {
            step[0] = Step::Match;
        }
        for step in &mut plan[matches - together..][..matches] {
            step[1] = Step::Match;
        }
        for stream in 0..2 {
            random.shuffle(&mut plan);
            for step in plan.iter_mut().filter(|step| step[stream] == Step::Plain).take(lures) {
                step[stream] = Step::Lure;
            }
        }
        random.shuffle(&mut plan);
        // The first trials have nothing to match.
        plan.resize(comparable + level, [Step::Plain; 2]);
        Self { level, random, plan, dealt: [None; 2], streams: Default::default(), has_chance_lures: false }
    }

    /// Returns the next place and letter, and whether each is a match. A trial that is not scored uses up
    /// none of the plan.
    pub fn deal(&mut self, is_scored: bool) -> ([usize; 2], [bool; 2]) {
        self.dealt = [if is_scored { self.plan.pop() } else { None }, self.dealt[0]];
        let steps = self.dealt[0].unwrap_or_default();
        ([0, 1].map(|stream| self.draw(stream, steps[stream])), steps.map(|step| step == Step::Match))
    }

    /// A trial will not be scored after all, so its step goes back, to come at any time. `age` is 0 for the
    /// last trial, and 1 for the one before.
    pub fn take_back(&mut self, age: usize) {
        if let Some(steps) = self.dealt[age].take() {
            let unfilled = self.level.saturating_sub(self.streams[0].history.len() - 1);
            let place = if unfilled > 0 { self.plan.len() } else { self.random.usize(..=self.plan.len()) };
            self.plan.insert(place, steps);
        }
    }

    fn draw(&mut self, stream: usize, step: Step) -> usize {
        let Stream { history, lures_owed } = &mut self.streams[stream];
        let back = |steps: usize| history.get(history.len().checked_sub(steps)?).copied();
        let due = back(self.level);
        let near = [back(self.level - 1), back(self.level + 1)];
        let others = (0..KINDS).filter(|&kind| Some(kind) != due);
        let (lures, plain): (Vec<_>, Vec<_>) = others.partition(|&kind| near.contains(&Some(kind)));
        *lures_owed += usize::from(step == Step::Lure);
        let choices = match due {
            Some(due) if step == Step::Match => vec![due],
            _ if self.has_chance_lures => [lures, plain].concat(),
            _ if *lures_owed > 0 && !lures.is_empty() => {
                *lures_owed -= 1;
                lures
            }
            _ => plain,
        };
        let kind = self.random.choice(choices).unwrap_or(0);
        history.push(kind);
        kind
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// Counts a round's matches and lures in each stream from what is shown, and those that come together.
    fn count(mut pairs: Pairs, level: usize, trials: usize) -> ([usize; 2], [usize; 2], usize) {
        let dealt: Vec<_> = (0..trials).map(|_| pairs.deal(true)).collect();
        let repeats = |trial: usize, stream: usize, back: usize| {
            (1..=trial).contains(&back) && dealt[trial].0[stream] == dealt[trial - back].0[stream]
        };
        for (trial, (kinds, hits)) in dealt.iter().enumerate() {
            assert_eq!(*hits, [0, 1].map(|stream| repeats(trial, stream, level)));
            assert!(kinds.iter().all(|&kind| kind < KINDS));
        }
        let is_lure = |trial, stream| {
            !repeats(trial, stream, level)
                && (repeats(trial, stream, level - 1) || repeats(trial, stream, level + 1))
        };
        (
            [0, 1].map(|stream| dealt.iter().filter(|(_, hits)| hits[stream]).count()),
            [0, 1].map(|stream| (0..trials).filter(|&trial| is_lure(trial, stream)).count()),
            dealt.iter().filter(|(_, hits)| *hits == [true; 2]).count(),
        )
    }

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_quarter_match_in_each_stream_and_an_eighth_are_lures(level in 1..=12_usize, seed: u64) {
            let trials = 20 + level * level;
            let (matches, lures, together) = count(Pairs::new(level, trials, fastrand::Rng::with_seed(seed)), level, trials);
            let comparable = (trials - level) as f64;
            prop_assert_eq!(matches[0], matches[1]);
            prop_assert!((matches[0] as f64 - comparable / 4.0).abs() <= 1.5);
            prop_assert!((1..=matches[0] / 2).contains(&together));
            // A lure that is planned for the very end may find no place.
            prop_assert!(lures.iter().all(|&lures| (-2.0..=0.5).contains(&(lures as f64 - comparable / 8.0))), "{lures:?}");
        }

        #[test]
        fn jaeggis_rounds_have_six_matches_a_stream_with_two_together(level in 1..=12_usize, seed: u64) {
            let (matches, _, together) = count(Pairs::jaeggi(level, 20 + level, fastrand::Rng::with_seed(seed)), level, 20 + level);
            prop_assert_eq!((matches, together), ([6, 6], 2));
        }
    }
}
