//! A run through the dungeon as it stands at a staircase, which is what is kept of it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::attention_log::AttentionLog;
use super::dungeon::{Difficulty, FLOORS, Upgrades};
use super::link::SourcesUsed;
use crate::records::{MemoEdit, MemoEntries};

/// No run counts nearly this high. A memo comes from a file, and adding to its figures must not overflow.
const MAX_COUNT: u32 = 100_000_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// The floor that comes next.
    pub floor: u32,
    /// The player's health, in hundredths.
    pub health: u32,
    #[serde(default)]
    pub followers: usize,
    #[serde(default)]
    pub upgrades: Upgrades,
    #[serde(default)]
    pub totals: Totals,
    #[serde(default)]
    pub sources: SourcesUsed,
    #[serde(default)]
    pub attention: AttentionLog,
}

/// Which run is kept, and at which floor.
#[derive(Clone, Copy, PartialEq)]
pub struct Checkpoint {
    pub seed: u64,
    floor: u32,
}

/// What a game has come to so far.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub points: u32,
    /// The kills of each kind of enemy.
    pub kills: [u32; 7],
    pub shots: u32,
    pub hits: u32,
    pub steps: u32,
}

impl Run {
    /// Reads the run that is kept at this difficulty. A memo has one run for each difficulty.
    pub fn read(memo: Option<&Value>, difficulty: Difficulty) -> Option<Self> {
        Self::among(memo?.as_object()?, difficulty.name)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { seed: self.seed, floor: self.floor }
    }

    /// Returns the edit that keeps this run, in place of the one that its sitting `knew` to be kept. It erases
    /// nothing that another console has kept since: it waits behind another run, and yields to a deeper floor
    /// of its own.
    pub fn keep(&self, knew: Option<Checkpoint>, difficulty: Difficulty) -> MemoEdit {
        let own = self.checkpoint();
        let run = json!(self);
        MemoEdit::new(move |entries| {
            let keys = [difficulty.name.to_owned(), waiting_key(difficulty)];
            let kept = keys.each_ref().map(|key| Self::among(entries, key).map(|run| run.checkpoint()));
            let place = match kept.iter().position(|kept| kept.is_some_and(|kept| kept.seed == own.seed)) {
                Some(place) if kept[place].is_some_and(|kept| kept.floor > own.floor) => return,
                Some(place) => place,
                None => usize::from(kept[0].is_some() && kept[0] != knew),
            };
            entries.insert(keys[place].clone(), run.clone());
        })
    }

    /// Returns the edit that forgets a run which has ended, unless another console has taken it further. Any
    /// run that was waiting takes its place.
    pub fn forget(ended: Checkpoint, difficulty: Difficulty) -> MemoEdit {
        MemoEdit::new(move |entries| {
            let waiting = waiting_key(difficulty);
            let holds_it = |key| Self::among(entries, key).is_some_and(|run| run.checkpoint() == ended);
            if holds_it(difficulty.name) {
                let next = entries.remove(&waiting).unwrap_or_default();
                entries.insert(difficulty.name.into(), next);
            } else if holds_it(&waiting) {
                entries.remove(&waiting);
            }
        })
    }

    fn among(entries: &MemoEntries, key: &str) -> Option<Self> {
        let mut run = Self::deserialize(entries.get(key)?).ok()?;
        let Totals { points, kills, shots, hits, steps } = run.totals;
        if !run.attention.fits(steps) {
            run.attention = AttentionLog::default();
        }
        let is_sane = kills.into_iter().chain([points, shots, hits, steps]).all(|count| count < MAX_COUNT);
        (is_sane && (1..=FLOORS).contains(&run.floor) && run.health > 0).then_some(run)
    }
}

/// The key of a second run at one difficulty, which only playing on two consoles at once can leave.
fn waiting_key(difficulty: Difficulty) -> String {
    format!("{}-waiting", difficulty.name)
}

#[cfg(test)]
mod tests {
    use super::*;

    const EASY: Difficulty = Difficulty::ALL[0];

    fn run(seed: u64, floor: u32) -> Run {
        Run::deserialize(json!({ "seed": seed, "floor": floor, "health": 1 })).unwrap()
    }

    /// Returns the seed and floor of the run that is offered after each edit.
    fn offered(edits: &[MemoEdit]) -> Vec<Option<(u64, u32)>> {
        let mut memo = json!({ "easy": run(1, 2) });
        let apply = |edit: &MemoEdit| {
            memo = edit.applied_to(Some(&memo));
            Run::read(Some(&memo), EASY).map(|run| (run.seed, run.floor))
        };
        edits.iter().map(apply).collect()
    }

    fn keep(seed: u64, floor: u32) -> MemoEdit {
        run(seed, floor).keep(Some(run(1, 2).checkpoint()), EASY)
    }

    fn forget(seed: u64, floor: u32) -> MemoEdit {
        Run::forget(run(seed, floor).checkpoint(), EASY)
    }

    #[test]
    fn a_stale_sitting_erases_no_run_that_was_kept_meanwhile() {
        assert_eq!(offered(&[keep(7, 2), forget(1, 2)]), [Some((7, 2)); 2]);
        assert_eq!(offered(&[keep(1, 5), keep(1, 3), forget(1, 3)]), [Some((1, 5)); 3]);
    }

    #[test]
    fn a_run_that_finds_its_place_taken_waits_for_the_other_to_end() {
        assert_eq!(
            offered(&[keep(7, 2), keep(1, 3), keep(1, 4), forget(7, 2), forget(1, 4)]),
            [Some((7, 2)), Some((7, 2)), Some((7, 2)), Some((1, 4)), None]
        );
        assert_eq!(offered(&[keep(7, 2), keep(1, 3), forget(1, 3), forget(7, 2)])[3], None);
    }
}
