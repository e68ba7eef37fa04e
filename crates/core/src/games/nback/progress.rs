//! A player's own level in each mode for one, and how a round changes it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::mode::SoloMode;
use crate::records::{MemoEdit, MemoEntries};

pub const TOP_LEVEL: usize = 12;
const POOR_ROUNDS_ALLOWED: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub level: usize,
    /// How many poor rounds there have been since the level last changed.
    poor_rounds: u32,
}

impl Progress {
    pub fn at(level: usize) -> Self {
        Self { level: level.clamp(1, TOP_LEVEL), poor_rounds: 0 }
    }

    /// Returns the player's progress in this mode, or `None` if they have no level of their own in it yet.
    pub fn read(memo: Option<&Value>, mode: SoloMode) -> Option<Self> {
        Self::among(memo?.as_object()?, mode)
    }

    /// Returns the edit that keeps this progress, which one round has made of `before`. If the player has
    /// played on another console meanwhile, only a rise beyond their level there counts.
    pub fn edit(self, before: Option<Self>, mode: SoloMode) -> MemoEdit {
        MemoEdit::new(move |entries| {
            let is_kept = Self::among(entries, mode).is_none_or(|stored| {
                before.is_some_and(|before| before == stored || self.level > before.level.max(stored.level))
            });
            match memo_key(mode) {
                _ if !is_kept => {}
                Some(key) => {
                    entries.insert(key.into(), json!(self));
                }
                None => {
                    entries.insert("level".into(), self.level.into());
                    entries.insert("poor_rounds".into(), self.poor_rounds.into());
                }
            }
        })
    }

    fn among(entries: &MemoEntries, mode: SoloMode) -> Option<Self> {
        let stored = match memo_key(mode) {
            Some(key) => Self::deserialize(entries.get(key)?).ok()?,
            None => Self::deserialize(entries).ok()?,
        };
        let is_sane = (1..=TOP_LEVEL).contains(&stored.level) && stored.poor_rounds < POOR_ROUNDS_ALLOWED;
        is_sane.then_some(stored)
    }

    pub fn after(self, percent: u32, mode: SoloMode) -> Self {
        let poor_rounds = self.poor_rounds + 1;
        if mode.is_good(percent) {
            Self::at(self.level + 1)
        } else if !mode.is_poor(percent) {
            self
        } else if mode == SoloMode::Jaeggi || poor_rounds >= POOR_ROUNDS_ALLOWED {
            Self::at(self.level - 1)
        } else {
            Self { poor_rounds, ..self }
        }
    }
}

/// Returns the key of a mode's progress in the memo. Progress on colours is at the top level, where every
/// release looks for it.
fn memo_key(mode: SoloMode) -> Option<&'static str> {
    match mode {
        SoloMode::Colours => None,
        SoloMode::Dual => Some("dual"),
        SoloMode::Jaeggi => Some("jaeggi"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_follows_each_modes_thresholds() {
        for (mode, percents, level) in [
            (SoloMode::Dual, &[80][..], 4),
            (SoloMode::Dual, &[79, 50, 49, 49], 3),
            (SoloMode::Dual, &[49, 79, 49, 49], 2),
            (SoloMode::Jaeggi, &[90], 4),
            (SoloMode::Jaeggi, &[85, 75], 3),
            (SoloMode::Jaeggi, &[70], 2),
            (SoloMode::Colours, &[100; 20], TOP_LEVEL),
            (SoloMode::Jaeggi, &[0; 20], 1),
        ] {
            let after =
                percents.iter().fold(Progress::at(3), |progress, &percent| progress.after(percent, mode));
            assert_eq!(after.level, level, "{mode:?} {percents:?}");
        }
    }

    #[test]
    fn each_mode_keeps_its_own_level_in_one_memo() {
        let first_release = json!({ "level": 5, "poor_rounds": 1 });
        let memo = Progress::at(2).edit(None, SoloMode::Dual).applied_to(Some(&first_release));
        let levels = [SoloMode::Colours, SoloMode::Dual, SoloMode::Jaeggi]
            .map(|mode| Progress::read(Some(&memo), mode).map(|progress| progress.level));
        assert_eq!(levels, [Some(5), Some(2), None]);
        assert_eq!(
            Progress::at(2).edit(None, SoloMode::Colours).applied_to(Some(&json!([7]))),
            json!({ "level": 2, "poor_rounds": 0 })
        );
    }

    #[test]
    fn a_round_from_a_stale_level_changes_the_stored_one_only_by_rising_beyond_it() {
        for (stored, before, after, expected) in [
            (3, Some(3), 2, 2),
            (6, Some(3), 4, 6),
            (6, Some(3), 2, 6),
            (2, Some(5), 5, 2),
            (4, Some(4), 5, 5),
            (4, Some(6), 7, 7),
            (2, None, 9, 2),
        ] {
            let edit = Progress::at(after).edit(before.map(Progress::at), SoloMode::Colours);
            let memo = edit.applied_to(Some(&json!(Progress::at(stored))));
            assert_eq!(memo["level"], expected, "{before:?} to {after}, with {stored} stored");
        }
    }
}
