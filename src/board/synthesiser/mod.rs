//! The console's sound as samples: its notes, each in its voice, mixed with its music.
//! `synthesiser.js` does the same in a browser.

mod music;
#[cfg(test)]
mod tests;
mod tone;

use mindcade_core::scene::Scene;
use mindcade_core::stage::{Hertz, Music, Note, Volumes};
use mindcade_core::text::Language;

use self::music::MusicPlayer;
use self::tone::{Tone, Wavetables};
use crate::letters;

pub const RATE: u32 = 48_000;
/// The most effects at once: the one that is held, and those that are still dying away.
const MAX_TONES: usize = 4;
/// Speech is quieter than a tone of the same peak.
const SPEECH_GAIN: f32 = 3.0;
/// The peak of a 16-bit sample for one tone alone, which leaves room for effects, speech and music together.
const AMPLITUDE: f32 = 5000.0;

/// All that a scene has for the ear.
#[derive(Clone, Default, PartialEq)]
pub struct Sound {
    note: Note,
    language: Language,
    music: Option<Music>,
    volumes: Volumes,
}

impl Sound {
    pub fn of(scene: &Scene) -> Self {
        Self {
            note: scene.note,
            language: scene.style.language,
            music: scene.music.clone(),
            volumes: scene.volumes,
        }
    }
}

pub struct Synthesiser {
    note: Note,
    effects_gain: f32,
    /// The effects that are sounding, with the newest last.
    tones: Vec<Tone>,
    /// What is left of a spoken letter, which no later note cuts short.
    speech: std::vec::IntoIter<f32>,
    music: MusicPlayer,
    wavetables: Wavetables,
    noise: fastrand::Rng,
}

impl Synthesiser {
    pub fn new() -> Self {
        Self {
            note: Note::default(),
            effects_gain: 1.0,
            tones: Vec::new(),
            speech: Default::default(),
            music: MusicPlayer::default(),
            wavetables: Wavetables::new(),
            noise: fastrand::Rng::with_seed(1),
        }
    }

    pub fn follow(&mut self, sound: Sound) {
        self.effects_gain = f32::from(sound.volumes.effects) / 100.0;
        self.music.follow(sound.music, sound.volumes.music);
        self.play(sound.note, sound.language);
    }

    /// The next left and right samples, at 16 bits.
    pub fn next_samples(&mut self) -> [i16; 2] {
        self.next_frame().map(|side| (AMPLITUDE * side) as i16)
    }

    /// Starts a note and lets go of the one before, unless this is still the same one.
    fn play(&mut self, note: Note, language: Language) {
        if std::mem::replace(&mut self.note, note) == note {
            return;
        }
        for tone in &mut self.tones {
            tone.release();
        }
        if let Some(clip) = note.letter.and_then(|letter| letters::samples(language, letter)) {
            self.speech = resampled(&clip).into_iter();
        } else if note.pitch != Hertz::SILENCE {
            self.tones.drain(..self.tones.len().saturating_sub(MAX_TONES - 1));
            let tone = Tone::new(note.voice, note.pitch.0.into(), &mut self.wavetables);
            self.tones.push(tone.panned(f32::from(note.pan) / 100.0));
        }
    }

    /// The next left and right samples. One tone alone stays within about -1 and 1.
    fn next_frame(&mut self) -> [f32; 2] {
        self.tones.retain(Tone::is_audible);
        let noise = 2.0 * self.noise.f32() - 1.0;
        let mut effects = [SPEECH_GAIN * self.speech.next().unwrap_or(0.0); 2];
        for tone in &mut self.tones {
            let sample = tone.next_sample(noise);
            effects[0] += sample * (1.0 - tone.pan).min(1.0);
            effects[1] += sample * (1.0 + tone.pan).min(1.0);
        }
        let music = self.music.next_sample(noise, &mut self.wavetables);
        effects.map(|side| self.effects_gain * side + music)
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
