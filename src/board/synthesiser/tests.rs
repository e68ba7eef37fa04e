use std::f32::consts::TAU;
use std::sync::Arc;

use mindcade_core::stage::{Score, Tune, Voice};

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
    let (real, imaginary) = parts.fold((0.0, 0.0), |sum: (f32, f32), part| (sum.0 + part.0, sum.1 + part.1));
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
fn a_click_is_heard_even_if_it_ends_before_its_first_sample_is_made() {
    let mut synthesiser = Synthesiser::new();
    synthesiser.play(Note { pitch: Hertz(1568), voice: Voice::Pluck, ..Note::default() }, Language::ENGLISH);
    assert!(second_of(&mut synthesiser, Note::default()).iter().any(|&sample| sample > 0.3));
}

#[test]
fn a_letter_is_spoken_to_its_end_in_place_of_its_note() {
    let mut synthesiser = Synthesiser::new();
    synthesiser.play(Note { pitch: Hertz(1976), letter: Some('T'), ..Note::default() }, Language::ENGLISH);
    let heard = second_of(&mut synthesiser, Note::default());
    let clip = letters::samples(Language::ENGLISH, 'T').unwrap();
    let expected = clip[..clip.len() - 1].iter().map(|sample| SPEECH_GAIN * sample);
    assert!(heard.iter().step_by(3).zip(expected).all(|(&heard, expected)| heard == expected));
    assert!(heard[3 * clip.len()..].iter().all(|&sample| sample == 0.0));
}

#[test]
fn a_note_on_the_right_is_fainter_on_the_left() {
    let left = |pan| {
        strength(&second_of(&mut Synthesiser::new(), Note { pitch: Hertz(415), pan, ..Note::default() }), 415)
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

const SECOND: usize = RATE as usize;
/// A jump of this height is 46 dB below one tone alone.
const SMOOTH: f32 = 0.005;

fn music_at(volume: u8, music: Music) -> Sound {
    Sound { music: Some(music), volumes: Volumes { music: volume, effects: 100 }, ..Sound::default() }
}

fn opened(tune: Tune) -> Music {
    Music { is_open: true, ..tune.music() }
}

fn render(synthesiser: &mut Synthesiser, sound: Sound, samples: usize) -> Vec<f32> {
    synthesiser.follow(sound);
    (0..samples).map(|_| synthesiser.next_frame()[0]).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The height of the largest jump. An eighth difference all but removes waves, and makes a jump 35 times as high.
fn roughness(samples: &[f32]) -> f32 {
    let difference = |samples: Vec<f32>| samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    peak(&(0..8).fold(samples.to_vec(), |samples, _| difference(samples))) / 35.0
}

/// The share of the sound's energy, from C3 to B6, that is on these notes of the octave.
fn share_on(notes: &[u8], samples: &[f32]) -> f32 {
    let pieces = || samples.chunks_exact(SECOND / 5).step_by(17);
    let energy = |midi: u8| {
        let hertz = (440.0 * ((f32::from(midi) - 69.0) / 12.0).exp2()).round() as u16;
        pieces().map(|piece| strength(piece, hertz).powi(2)).sum::<f32>()
    };
    let energies: Vec<_> = (48..96).map(|midi| (midi, energy(midi))).collect();
    let on_notes = energies.iter().filter(|(midi, _)| notes.contains(&(midi % 12))).map(|(_, energy)| energy);
    on_notes.sum::<f32>() / energies.iter().map(|(_, energy)| energy).sum::<f32>()
}

/// With `MUSIC=FOLDER`, each tune is also written there, to be heard with `aplay -f FLOAT_LE -r 48000`.
#[test]
fn each_tune_stays_in_its_key_and_loops_with_no_click_gap_or_clipping() {
    const WHITE_KEYS: &[u8] = &[0, 2, 4, 5, 7, 9, 11];
    const PENTATONIC: &[u8] = &[0, 2, 4, 7, 9];
    for tune in Tune::ALL {
        let score = tune.music().score;
        let key = if tune == Tune::Calm { PENTATONIC } else { WHITE_KEYS };
        let mut notes = score.parts.iter().flat_map(|part| part.steps.iter().flatten());
        assert!(notes.all(|note| key.contains(&(note.midi % 12))), "{tune:?}");
        let steps = score.parts.iter().map(|part| part.steps.len()).max().unwrap();
        let is_in_step = score.parts.iter().all(|part| steps % part.steps.len() == 0);
        assert!(is_in_step || tune == Tune::Calm, "{tune:?} has a part that drifts");

        let seam = steps * usize::from(score.step_ms) * SECOND / 1000;
        let heard = render(&mut Synthesiser::new(), music_at(100, opened(tune)), seam + 2 * SECOND);
        if let Some(folder) = std::env::var_os("MUSIC") {
            let bytes: Vec<_> = heard.iter().flat_map(|sample| (sample / 2.0).to_le_bytes()).collect();
            std::fs::write(std::path::Path::new(&folder).join(format!("{tune:?}.raw")), bytes).unwrap();
        }
        assert!((0.15..1.5).contains(&peak(&heard)), "{tune:?} peaks at {}", peak(&heard));
        assert!(roughness(&heard) < SMOOTH, "{tune:?} clicks by {}", roughness(&heard));
        assert!(share_on(key, &heard) > 0.9, "{tune:?} has {} in its key", share_on(key, &heard));
        let round_the_seam = &heard[seam - SECOND..];
        assert!(round_the_seam.chunks(SECOND / 2).all(|piece| peak(piece) > 0.03), "{tune:?} has a gap");
    }
}

#[test]
fn changing_the_tune_its_volume_or_its_openness_never_clicks_though_a_cut_would() {
    let mut synthesiser = Synthesiser::new();
    let changes = [
        music_at(100, Tune::Home.music()),
        music_at(20, Tune::Home.music()),
        music_at(100, Tune::Dungeon.music()),
        music_at(100, opened(Tune::Dungeon)),
        music_at(100, Tune::Party.music()),
        Sound::default(),
    ];
    let mut heard: Vec<_> =
        changes.into_iter().flat_map(|sound| render(&mut synthesiser, sound, 31_111)).collect();
    assert!(roughness(&heard) < SMOOTH, "{}", roughness(&heard));
    assert_eq!(peak(&render(&mut synthesiser, Sound::default(), 2 * SECOND)[SECOND..]), 0.0);
    heard[20_000..21_000].fill(0.0);
    assert!(roughness(&heard) > 2.0 * SMOOTH);
}

#[test]
fn the_dungeons_melody_is_heard_only_while_it_is_open() {
    let first_note = |music| strength(&render(&mut Synthesiser::new(), music_at(100, music), SECOND), 659);
    assert!(first_note(opened(Tune::Dungeon)) > 5.0 * first_note(Tune::Dungeon.music()));
}

#[test]
fn each_volume_changes_only_its_own_sound() {
    let strengths = |music, effects| {
        let note = Note { pitch: Hertz(415), ..Note::default() };
        let sound = Sound { note, volumes: Volumes { music, effects }, ..music_at(0, Tune::Calm.music()) };
        let heard = render(&mut Synthesiser::new(), sound, SECOND);
        [131, 415].map(|hertz| strength(&heard, hertz))
    };
    let full = strengths(100, 100);
    for (music, effects) in [(40, 100), (100, 40)] {
        let heard = strengths(music, effects);
        assert_eq!(
            [0, 1].map(|place| (10.0 * heard[place] / full[place]).round() as u8),
            [music / 10, effects / 10]
        );
    }
}

#[test]
fn the_loudest_score_beside_the_loudest_effect_does_not_clip() {
    for voice in Voice::ALL {
        let part = format!("part {voice:?}\nA3\n");
        let source = format!("tempo 240\n{}", part.repeat(4));
        let score = Arc::new(Score::parse((1..).zip(source.lines())).unwrap());
        let note = Note { pitch: Hertz(220), voice: Voice::Buzz, ..Note::default() };
        let sound = Sound { note, ..music_at(100, Music { score, is_open: true }) };
        let loudest = AMPLITUDE * peak(&render(&mut Synthesiser::new(), sound, SECOND));
        assert!(loudest < f32::from(i16::MAX), "{voice:?} reaches {loudest}");
    }
}
