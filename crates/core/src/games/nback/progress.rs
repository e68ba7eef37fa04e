//! A player's own level in each mode for one, and how a round changes it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::mode::SoloMode;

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

    pub fn read(memo: Option<&Value>, mode: SoloMode) -> Self {
        let stored = memo.map(|memo| memo_key(mode).map_or(memo, |key| &memo[key]));
        let is_sane = |stored: &Self| {
            (1..=TOP_LEVEL).contains(&stored.level) && stored.poor_rounds < POOR_ROUNDS_ALLOWED
        };
        stored.and_then(|stored| Self::deserialize(stored).ok()).filter(is_sane).unwrap_or(Self::at(1))
    }

    /// Returns the memo with this progress in it, and the other modes as they were.
    pub fn written_into(self, memo: Option<&Value>, mode: SoloMode) -> Value {
        let mut memo = memo.filter(|memo| memo.is_object()).cloned().unwrap_or(json!({}));
        if let Some(key) = memo_key(mode) {
            memo[key] = json!(self);
        } else {
            memo["level"] = self.level.into();
            memo["poor_rounds"] = self.poor_rounds.into();
        }
        memo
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
        let memo = Progress::at(2).written_into(Some(&first_release), SoloMode::Dual);
        let levels = [SoloMode::Colours, SoloMode::Dual, SoloMode::Jaeggi]
            .map(|mode| Progress::read(Some(&memo), mode).level);
        assert_eq!(levels, [5, 2, 1]);
        assert_eq!(
            Progress::at(2).written_into(Some(&json!([7])), SoloMode::Colours),
            json!({ "level": 2, "poor_rounds": 0 })
        );
    }
}
