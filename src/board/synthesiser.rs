//! The console's notes as samples, each in its voice. `synthesiser.js` does the same in a browser.

use std::f32::consts::TAU;

use mindcade_core::stage::{Hertz, Note, Patch};
use mindcade_core::text::Language;

use crate::letters;

pub const RATE: u32 = 48_000;
const TABLE_LENGTH: usize = 1024;
const VIBRATO_HERTZ: f32 = 6.0;
/// The most tones at once: the one that is held, and those that are still dying away.
const MAX_TONES: usize = 4;
/// A tone that has died away to this, out of 1, cannot be heard.
const INAUDIBLE: f32 = 0.001;
/// The attack lasts this many of its time constants, which brings it to 95 %.
const ATTACK_LENGTH: f32 = 3.0;
/// Speech is quieter than a tone of the same peak.
const SPEECH_GAIN: f32 = 3.0;

pub struct Synthesiser {
    note: Note,
    /// The tones that are sounding, with the newest last.
    tones: Vec<Tone>,
    /// What is left of a spoken letter, which no later note cuts short.
    speech: std::vec::IntoIter<f32>,
    noise: fastrand::Rng,
}

struct Tone {
    patch: Patch,
    pitch: f32,
    /// The stereo position, from -1 on the left to 1 on the right.
    pan: f32,
    /// One period of the waveform.
    table: Vec<f32>,
    /// The position within the period, from 0 to 1.
    phase: f32,
    samples: u32,
    level: f32,
    noise_level: f32,
    is_held: bool,
}

impl Synthesiser {
    pub fn new() -> Self {
        Self {
            note: Note::default(),
            tones: Vec::new(),
            speech: Default::default(),
            noise: fastrand::Rng::with_seed(1),
        }
    }

    /// Starts a note and lets go of the one before, unless this is still the same one.
    pub fn play(&mut self, note: Note, language: Language) {
        if std::mem::replace(&mut self.note, note) == note {
            return;
        }
        for tone in &mut self.tones {
            tone.is_held = false;
        }
        if let Some(clip) = note.letter.and_then(|letter| letters::samples(language, letter)) {
            self.speech = resampled(&clip).into_iter();
        } else if note.pitch != Hertz::SILENCE {
            self.tones.drain(..self.tones.len().saturating_sub(MAX_TONES - 1));
            self.tones.push(Tone::new(note));
        }
    }

    /// The next left and right samples. One tone alone stays within about -1 and 1.
    pub fn next_frame(&mut self) -> [f32; 2] {
        self.tones.retain(|tone| tone.is_held || tone.level > INAUDIBLE);
        let noise = 2.0 * self.noise.f32() - 1.0;
        let mut frame = [SPEECH_GAIN * self.speech.next().unwrap_or(0.0); 2];
        for tone in &mut self.tones {
            let sample = tone.next_sample(noise);
            frame[0] += sample * (1.0 - tone.pan).min(1.0);
            frame[1] += sample * (1.0 + tone.pan).min(1.0);
        }
        frame
    }
}

/// A letter's clip at the synthesiser's rate, by straight lines between its samples.
fn resampled(clip: &[f32]) -> Vec<f32> {
    const STEPS: u32 = RATE / letters::RATE;
    let between = |pair: &[f32]| {
        let (from, to) = (pair[0], pair[1]);
        (0..STEPS).map(move |step| from + (to - from) * step as f32 / STEPS as f32)
    };
    clip.windows(2).flat_map(between).collect()
}

impl Tone {
    fn new(note: Note) -> Self {
        let patch = note.voice.patch();
        let pitch = f32::from(note.pitch.0);
        // A harmonic above half the rate would sound as another pitch.
        let harmonics = || (1..).zip(patch.harmonics).take((RATE as f32 / 2.0 / pitch) as usize);
        let height = |place: usize| {
            let angle = TAU * place as f32 / TABLE_LENGTH as f32;
            harmonics().map(|(number, strength)| strength * (angle * number as f32).sin()).sum()
        };
        let table = (0..TABLE_LENGTH).map(height).collect();
        Self {
            patch,
            pitch,
            pan: f32::from(note.pan) / 100.0,
            table,
            phase: 0.0,
            samples: 0,
            level: 0.0,
            noise_level: patch.noise,
            is_held: true,
        }
    }

    fn next_sample(&mut self, noise: f32) -> f32 {
        let Patch { attack, decay, release, sustain, vibrato, .. } = self.patch;
        let seconds = self.samples as f32 / RATE as f32;
        self.samples = self.samples.saturating_add(1);
        let (target, time_constant) = match self.is_held {
            true if seconds < ATTACK_LENGTH * attack => (1.0, attack),
            true => (sustain, decay),
            false => (0.0, release),
        };
        self.level += (target - self.level) / (time_constant * RATE as f32);
        self.noise_level -= self.noise_level / (decay * RATE as f32);
        let swing = if vibrato > 0.0 { vibrato * (TAU * VIBRATO_HERTZ * seconds).sin() } else { 0.0 };
        self.phase = (self.phase + self.pitch * (1.0 + swing) / RATE as f32).fract();
        let wave = self.table[(self.phase * TABLE_LENGTH as f32) as usize % TABLE_LENGTH];
        self.level * (wave + self.noise_level * noise)
    }
}

#[cfg(test)]
mod tests {
    use mindcade_core::stage::Voice;

    use super::*;

    fn second_of(synthesiser: &mut Synthesiser, note: Note) -> Vec<f32> {
        synthesiser.play(note, Language::ENGLISH);
        (0..RATE).map(|_| synthesiser.next_frame()[0]).collect()
    }

    /// The amplitude at one frequency.
    fn strength(samples: &[f32], hertz: u16) -> f32 {
        let angles = (0..).map(|place: u32| TAU * (place * u32::from(hertz) % RATE) as f32 / RATE as f32);
        let parts =
            samples.iter().zip(angles).map(|(sample, angle)| (sample * angle.cos(), sample * angle.sin()));
        let (real, imaginary) =
            parts.fold((0.0, 0.0), |sum: (f32, f32), part| (sum.0 + part.0, sum.1 + part.1));
        2.0 * real.hypot(imaginary) / samples.len() as f32
    }

    #[test]
    fn every_voice_keeps_the_pitch_and_dies_away_to_silence() {
        for voice in Voice::ALL {
            let mut synthesiser = Synthesiser::new();
            let held = second_of(&mut synthesiser, Note { pitch: Hertz(209), voice, ..Note::default() });
            assert!(strength(&held, 209) > 0.05, "{voice:?}");
            // A semitone up.
            assert!(strength(&held, 221) < strength(&held, 209) / 5.0, "{voice:?}");
            second_of(&mut synthesiser, Note::default());
            assert!(
                second_of(&mut synthesiser, Note::default()).iter().all(|&sample| sample == 0.0),
                "{voice:?}"
            );
        }
    }

    #[test]
    fn a_letter_is_spoken_to_its_end_in_place_of_its_note() {
        let mut synthesiser = Synthesiser::new();
        synthesiser
            .play(Note { pitch: Hertz(1976), letter: Some('T'), ..Note::default() }, Language::ENGLISH);
        let heard = second_of(&mut synthesiser, Note::default());
        let clip = letters::samples(Language::ENGLISH, 'T').unwrap();
        let expected = clip[..clip.len() - 1].iter().map(|sample| SPEECH_GAIN * sample);
        assert!(heard.iter().step_by(3).zip(expected).all(|(&heard, expected)| heard == expected));
        assert!(heard[3 * clip.len()..].iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn a_note_on_the_right_is_fainter_on_the_left() {
        let left = |pan| {
            strength(
                &second_of(&mut Synthesiser::new(), Note { pitch: Hertz(415), pan, ..Note::default() }),
                415,
            )
        };
        assert_eq!(left(-80), left(0));
        assert!((left(80) / left(0) - 0.2).abs() < 0.01);
    }

    #[test]
    fn voices_differ_in_their_harmonics() {
        let octave = |voice| {
            let note = Note { pitch: Hertz(415), voice, ..Note::default() };
            strength(&second_of(&mut Synthesiser::new(), note), 830)
        };
        assert!(octave(Voice::Chip) < 0.01);
        assert!(octave(Voice::Organ) > 0.2);
    }
}
