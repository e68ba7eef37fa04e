//! One note in one voice, from its attack until it has died away.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use mindcade_core::stage::{Patch, Voice};

use super::RATE;

const TABLE_LENGTH: usize = 1024;
const VIBRATO_HERTZ: f32 = 6.0;
/// A tone that has died away to this, out of 1, cannot be heard.
const INAUDIBLE: f32 = 0.001;
/// The attack lasts this many of its time constants, which brings it to 95 %.
const ATTACK_LENGTH: f32 = 3.0;
/// A tone is held for at least this many samples, since a click's end can reach the mixer along with its start.
const SHORTEST_HOLD: u32 = RATE / 100;

pub struct Wavetables {
    /// A table is made while the card is waiting for samples, so it looks up its sines here.
    sines: [f32; TABLE_LENGTH],
    /// One period of each voice, by how many of its harmonics are kept.
    tables: BTreeMap<(Voice, usize), Arc<[f32]>>,
}

impl Wavetables {
    pub fn new() -> Self {
        let sines = std::array::from_fn(|place| (TAU * place as f32 / TABLE_LENGTH as f32).sin());
        Self { sines, tables: BTreeMap::new() }
    }

    fn get(&mut self, voice: Voice, pitch: f32) -> Arc<[f32]> {
        let harmonics = voice.patch().harmonics;
        // A harmonic above half the rate would sound as another pitch.
        let count = harmonics.len().min((RATE as f32 / 2.0 / pitch) as usize);
        let height = |place: usize| {
            (1..)
                .zip(&harmonics[..count])
                .map(|(number, strength)| strength * self.sines[place * number % TABLE_LENGTH])
                .sum()
        };
        self.tables.entry((voice, count)).or_insert_with(|| (0..TABLE_LENGTH).map(height).collect()).clone()
    }
}

pub struct Tone {
    patch: Patch,
    pitch: f32,
    /// The stereo position, from -1 on the left to 1 on the right.
    pub pan: f32,
    table: Arc<[f32]>,
    /// The position within the period, from 0 to 1.
    phase: f32,
    /// The tone's age, and the age at which it is let go, in samples.
    age: u32,
    released_at: u32,
    level: f32,
    noise_level: f32,
}

impl Tone {
    /// A tone that is held until it is released.
    pub fn new(voice: Voice, pitch: f32, wavetables: &mut Wavetables) -> Self {
        let patch = voice.patch();
        Self {
            patch,
            pitch,
            pan: 0.0,
            table: wavetables.get(voice, pitch),
            phase: 0.0,
            age: 0,
            released_at: u32::MAX,
            level: 0.0,
            noise_level: patch.noise,
        }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn held_for(self, samples: u32) -> Self {
        Self { released_at: samples, ..self }
    }

    pub fn release(&mut self) {
        self.released_at = self.released_at.min(SHORTEST_HOLD);
    }

    pub fn is_audible(&self) -> bool {
        self.age < self.released_at || self.level > INAUDIBLE
    }

    pub fn next_sample(&mut self, noise: f32) -> f32 {
        let Patch { attack, decay, release, sustain, vibrato, .. } = self.patch;
        let seconds = self.age as f32 / RATE as f32;
        let (target, time_constant) = match self.age < self.released_at {
            true if seconds < ATTACK_LENGTH * attack => (1.0, attack),
            true => (sustain, decay),
            false => (0.0, release),
        };
        self.age = self.age.saturating_add(1);
        self.level += (target - self.level) / (time_constant * RATE as f32);
        self.noise_level -= self.noise_level / (decay * RATE as f32);
        let swing = if vibrato > 0.0 { vibrato * (TAU * VIBRATO_HERTZ * seconds).sin() } else { 0.0 };
        self.phase = (self.phase + self.pitch * (1.0 + swing) / RATE as f32).fract();
        self.level * (self.wave() + self.noise_level * noise)
    }

    /// The waveform's height, by a straight line between two entries. The nearest entry alone would hiss.
    fn wave(&self) -> f32 {
        let place = self.phase * TABLE_LENGTH as f32;
        let before = self.table[place as usize % TABLE_LENGTH];
        let after = self.table[(place as usize + 1) % TABLE_LENGTH];
        before + (after - before) * place.fract()
    }
}
