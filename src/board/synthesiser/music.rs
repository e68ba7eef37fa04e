//! Playing a score, sample by sample. `music.js` does the same in a browser.

use mindcade_core::stage::Music;

use super::RATE;
use super::tone::{Tone, Wavetables};

/// The gain of a part at full volume. Four of the loudest parts then still leave room for an effect.
const PART_GAIN: f32 = 0.4;
/// A note is let go this share of a step early, so that the next can be told from it.
const GAP: f32 = 0.2;
/// The time constants, in seconds, with which the extra parts come and go, and with which the volume changes.
const OPENING: f32 = 0.4;
const FADING: f32 = 0.03;

#[derive(Default)]
pub struct MusicPlayer {
    music: Option<Music>,
    /// How many samples of the score have been played.
    position: u64,
    notes: Vec<SoundingNote>,
    volume: Ramp,
    openness: Ramp,
}

struct SoundingNote {
    tone: Tone,
    gain: f32,
    is_extra: bool,
}

/// A gain that glides to its target, since a jump would click.
#[derive(Default)]
struct Ramp {
    value: f32,
    target: f32,
}

impl Ramp {
    fn next(&mut self, time_constant: f32) -> f32 {
        self.value += (self.target - self.value) / (time_constant * RATE as f32);
        self.value
    }
}

impl MusicPlayer {
    /// Another score begins at its start, while the notes of the last one die away.
    pub fn follow(&mut self, music: Option<Music>, volume_percent: u8) {
        if music.as_ref().map(|music| &music.score) != self.music.as_ref().map(|music| &music.score) {
            self.position = 0;
            for note in &mut self.notes {
                note.tone.release();
            }
        }
        self.volume.target = f32::from(volume_percent) / 100.0;
        self.openness.target = f32::from(music.as_ref().is_some_and(|music| music.is_open));
        self.music = music;
    }

    pub fn next_sample(&mut self, noise: f32, wavetables: &mut Wavetables) -> f32 {
        self.begin_due_notes(wavetables);
        self.position += 1;
        self.notes.retain(|note| note.tone.is_audible());
        let openness = self.openness.next(OPENING);
        let mut sum = 0.0;
        for note in &mut self.notes {
            sum += note.tone.next_sample(noise) * note.gain * if note.is_extra { openness } else { 1.0 };
        }
        sum * self.volume.next(FADING)
    }

    fn begin_due_notes(&mut self, wavetables: &mut Wavetables) {
        let Some(Music { score, .. }) = &self.music else { return };
        let step_length = u64::from(score.step_ms) * u64::from(RATE / 1000);
        if !self.position.is_multiple_of(step_length) {
            return;
        }
        let step = (self.position / step_length) as usize;
        for part in &score.parts {
            let Some(note) = part.steps[step % part.steps.len()] else { continue };
            let held = (f32::from(note.length) - GAP) * step_length as f32;
            self.notes.push(SoundingNote {
                tone: Tone::new(part.voice, note.hertz(), wavetables).held_for(held as u32),
                gain: PART_GAIN * f32::from(part.volume) / 100.0,
                is_extra: part.is_extra,
            });
        }
    }
}
