//! One note at a time. A buzzer plays only its pitch; a synthesiser also gives it its voice.

use crate::text::{Text, literal, text};
use crate::time::Moment;

const LOWEST_MIDI_NOTE: u8 = 24;

/// A pitch; zero is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hertz(pub u16);

impl Hertz {
    pub const SILENCE: Self = Self(0);

    /// Reads a note's name from C1 to B8, a number of hertz that can be heard, or `-` for a rest.
    pub fn named(name: &str) -> Option<Self> {
        /// The eighth octave, from C. Each lower one is half of the one above.
        const TOP_OCTAVE: [u32; 12] =
            [4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902];
        if name == "-" {
            return Some(Self::SILENCE);
        }
        if let Ok(hertz) = name.parse() {
            return (20..=20_000).contains(&hertz).then_some(Self(hertz));
        }
        let semitone = usize::from(midi_note_of(name)? - LOWEST_MIDI_NOTE);
        Some(Self(((2 * TOP_OCTAVE[semitone % 12]) >> (7 - semitone / 12)).div_ceil(2) as u16))
    }
}

/// Reads a note's name from C1 to B8, as MIDI numbers it.
pub(super) fn midi_note_of(name: &str) -> Option<u8> {
    let (letter, sign, octave) = match name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = b"C D EF G A B".iter().position(|known| known.eq_ignore_ascii_case(letter))? as i32;
    let semitone = 12 * (i32::from(*octave) - i32::from(b'1')) + step + sign;
    (0..8 * 12).contains(&semitone).then(|| LOWEST_MIDI_NOTE + semitone as u8)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub pitch: Hertz,
    pub voice: Voice,
    /// When the note began, which tells it from another of the same pitch that follows it at once.
    pub began: Moment,
    /// What a loudspeaker says in place of the note.
    pub letter: Option<char>,
    /// Where two loudspeakers put the note, from -100 on the left to 100 on the right.
    pub pan: i8,
}

impl Note {
    pub fn new(pitch: Hertz, voice: Voice, began: Moment) -> Self {
        Self { pitch, voice, began, letter: None, pan: 0 }
    }
}

/// Notes in order, each as its pitch in hertz and its length in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Melody(pub Voice, pub &'static [(u16, u16)]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    #[default]
    Chip,
    Pluck,
    Bell,
    Organ,
    Marimba,
    Brass,
    Buzz,
    Laser,
    Thud,
    Howl,
    Hum,
}

/// A voice as plain numbers, so that the TV's synthesiser and the browser's sound alike.
#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Patch {
    /// The strength of each harmonic, from the fundamental up.
    pub harmonics: &'static [f32],
    /// The strength of a burst of noise, which dies away with the decay.
    pub noise: f32,
    /// The attack, decay and release are time constants, in seconds.
    pub attack: f32,
    pub decay: f32,
    pub release: f32,
    /// The level that a held note decays to, out of 1.
    pub sustain: f32,
    /// How far the pitch swings, as a share of itself, six times a second.
    pub vibrato: f32,
}

impl Voice {
    pub const ALL: [Self; 11] = [
        Self::Chip,
        Self::Pluck,
        Self::Bell,
        Self::Organ,
        Self::Marimba,
        Self::Brass,
        Self::Buzz,
        Self::Laser,
        Self::Thud,
        Self::Howl,
        Self::Hum,
    ];

    pub fn named(name: &str) -> Result<Self, Text> {
        let names = Self::ALL.map(|voice| format!("{voice:?}").to_lowercase());
        let place = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        place
            .map(|place| Self::ALL[place])
            .ok_or_else(|| text("lua-voice").with("voices", literal(names.join(", "))))
    }

    pub fn patch(self) -> Patch {
        const SQUARE: &[f32] = &[0.8, 0.0, 0.27, 0.0, 0.16, 0.0, 0.11];
        const SAW: &[f32] = &[0.6, 0.3, 0.2, 0.15, 0.12, 0.1, 0.08, 0.07];
        // A small loudspeaker cannot play 42 Hz, so the buzz is heard through its upper harmonics.
        const RASP: &[f32] = &[0.14; 24];
        let plain = |harmonics, decay, sustain, release| Patch {
            harmonics,
            noise: 0.0,
            attack: 0.002,
            decay,
            release,
            sustain,
            vibrato: 0.0,
        };
        match self {
            Self::Chip => plain(SQUARE, 0.1, 0.7, 0.008),
            Self::Pluck => plain(&[0.7, 0.15, 0.05], 0.04, 0.2, 0.03),
            Self::Bell => plain(&[0.7, 0.25, 0.0, 0.15, 0.0, 0.0, 0.06], 0.25, 0.2, 0.16),
            Self::Organ => {
                Patch { attack: 0.006, ..plain(&[0.7, 0.4, 0.25, 0.15, 0.0, 0.08], 0.2, 0.8, 0.03) }
            }
            Self::Marimba => Patch { noise: 0.03, ..plain(&[0.9, 0.2, 0.0, 0.35], 0.12, 0.4, 0.03) },
            Self::Brass => Patch { attack: 0.012, vibrato: 0.005, ..plain(SAW, 0.15, 0.7, 0.07) },
            Self::Buzz => plain(RASP, 0.4, 0.6, 0.04),
            Self::Laser => Patch { noise: 0.35, ..plain(SAW, 0.05, 0.4, 0.035) },
            Self::Thud => Patch { noise: 0.6, ..plain(&[0.8, 0.5, 0.35, 0.2], 0.05, 0.4, 0.06) },
            Self::Hum => Patch { attack: 0.12, vibrato: 0.002, ..plain(&[0.45, 0.15, 0.05], 0.3, 0.9, 0.1) },
            Self::Howl => {
                Patch { attack: 0.03, vibrato: 0.03, ..plain(&[0.6, 0.4, 0.2, 0.05], 0.3, 0.9, 0.12) }
            }
        }
    }
}
