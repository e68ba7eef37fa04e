//! One buzzer for many effects: a new one cuts in unless something more important is sounding.

use super::geometry::Vector;
use super::steps::length_of;
use crate::controls::Pad;
use crate::stage::{Melody, Voice};
use crate::time::millis;

/// The game's sounds, from the least important to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum SoundEffect {
    Spawn,
    Door,
    Shot,
    ChargedShot,
    Blocked,
    /// The stream has shown this colour.
    Colour(Pad),
    /// Something is coming from the side that this pad is on.
    Threat(Pad),
    Kill,
    PickUp,
    Claim(bool),
    Hurt,
    Howl,
}

impl SoundEffect {
    pub fn melody(self) -> Melody {
        match self {
            Self::Spawn => Melody(Voice::Howl, &[(110, 50), (147, 70)]),
            Self::Shot => Melody(Voice::Laser, &[(900, 17), (600, 17), (350, 33)]),
            Self::ChargedShot => Melody(Voice::Laser, &[(2200, 17), (1500, 33), (900, 33), (450, 33)]),
            Self::Door => Melody(Voice::Thud, &[(98, 120), (110, 120)]),
            Self::Blocked => Melody(Voice::Bell, &[(2637, 30), (2093, 50)]),
            Self::Colour(Pad::Red) => Melody(Voice::Marimba, &[(310, 110)]),
            Self::Colour(Pad::Green) => Melody(Voice::Marimba, &[(415, 110)]),
            Self::Colour(_) => Melody(Voice::Marimba, &[(209, 110)]),
            // One buzzer tells the side too: high is ahead, low is behind, falling is left and rising is right.
            Self::Threat(Pad::Green) => Melody(Voice::Buzz, &[(587, 70), (0, 30), (587, 70)]),
            Self::Threat(Pad::Blue) => Melody(Voice::Buzz, &[(131, 70), (0, 30), (131, 70)]),
            Self::Threat(Pad::Yellow) => Melody(Voice::Buzz, &[(392, 80), (196, 90)]),
            Self::Threat(Pad::Red) => Melody(Voice::Buzz, &[(196, 80), (392, 90)]),
            Self::PickUp => Melody(Voice::Pluck, &[(1047, 50), (1319, 50), (1568, 50), (2093, 90)]),
            Self::Claim(true) => Melody(Voice::Brass, &[(523, 60), (784, 60), (1047, 120)]),
            Self::Claim(false) => Melody(Voice::Buzz, &[(98, 220)]),
            Self::Kill => Melody(Voice::Bell, &[(660, 50), (990, 50), (1320, 70)]),
            Self::Hurt => Melody(Voice::Thud, &[(120, 70), (80, 100)]),
            Self::Howl => {
                Melody(Voice::Howl, &[(300, 120), (450, 120), (600, 350), (520, 150), (400, 200), (260, 300)])
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sound {
    pub effect: SoundEffect,
    pub step: u32,
    /// Where the sound is, from -100 on the left to 100 on the right.
    pub pan: i8,
}

#[derive(Default)]
pub struct SoundChannel(Option<Sound>);

impl SoundChannel {
    pub fn play(&mut self, effect: SoundEffect, step: u32) {
        self.start(Sound { effect, step, pan: 0 });
    }

    /// `way` leads from the player to the threat.
    pub fn warn(&mut self, way: Vector, facing: Vector, step: u32) {
        let Vector(_, left) = way.with_length(90.0).seen_facing(facing);
        self.start(Sound { effect: SoundEffect::Threat(way.side(facing)), step, pan: -left as i8 });
    }

    pub fn latest(&self) -> Option<Sound> {
        self.0
    }

    fn start(&mut self, sound: Sound) {
        let is_outranked = self.0.is_some_and(|Sound { effect, step, .. }| {
            let length = millis(effect.melody().1.iter().map(|&(_, ms)| u64::from(ms)).sum());
            effect > sound.effect && length_of(sound.step - step) < length
        });
        if !is_outranked {
            self.0 = Some(sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_comes_from_the_side_that_its_threat_is_on_and_has_that_sides_tune() {
        let facing = Vector::towards(90.0);
        for (way, side, pan) in [
            (Vector(0.0, 9.0), Pad::Green, 0),
            (Vector(0.0, -9.0), Pad::Blue, 0),
            (Vector(-9.0, 0.0), Pad::Yellow, -90),
            (Vector(8.0, 6.0), Pad::Red, 72),
        ] {
            let mut channel = SoundChannel::default();
            channel.warn(way, facing, 0);
            let sound = channel.latest().unwrap();
            assert!(sound.effect == SoundEffect::Threat(side) && (sound.pan - pan).abs() <= 1, "{side:?}");
        }
    }
}
