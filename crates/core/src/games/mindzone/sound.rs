//! One buzzer for many effects: a new one cuts in unless something more important is sounding.

use super::steps::length_of;
use crate::scene::Melody;
use crate::time::millis;

/// The game's sounds, from the least important to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum SoundEffect {
    Spawn,
    Shot,
    ChargedShot,
    Kill,
    Hurt,
    Howl,
}

impl SoundEffect {
    pub fn melody(self) -> Melody {
        Melody(match self {
            Self::Spawn => &[(110, 50), (147, 70)],
            Self::Shot => &[(900, 17), (600, 17), (350, 33)],
            Self::ChargedShot => &[(2200, 17), (1500, 33), (900, 33), (450, 33)],
            Self::Kill => &[(660, 50), (990, 50), (1320, 70)],
            Self::Hurt => &[(120, 70), (80, 100)],
            Self::Howl => &[(300, 120), (450, 120), (600, 350), (520, 150), (400, 200), (260, 300)],
        })
    }
}

#[derive(Default)]
pub struct Voice(Option<(SoundEffect, u32)>);

impl Voice {
    pub fn play(&mut self, effect: SoundEffect, step: u32) {
        let is_outranked = self.0.is_some_and(|(sounding, since)| {
            sounding > effect
                && length_of(step - since)
                    < millis(sounding.melody().0.iter().map(|&(_, ms)| u64::from(ms)).sum())
        });
        if !is_outranked {
            self.0 = Some((effect, step));
        }
    }

    /// The latest sound, and the step at which it began.
    pub fn latest(&self) -> Option<(SoundEffect, u32)> {
        self.0
    }
}
