//! The spoken letters of dual n-back, which `scripts/make-letters` makes.

use include_dir::{Dir, include_dir};
use mindcade_core::text::Language;

/// Each clip is a WAV file of one channel, at this rate and 16 bits.
pub const RATE: u32 = 16_000;
const HEADER_BYTES: usize = 44;

static CLIPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/letters");

/// A letter's clip as a WAV file. A language that has no clips yet gets the English one.
pub fn wav(language: Language, letter: char) -> Option<&'static [u8]> {
    let in_language = |language: Language| CLIPS.get_file(format!("{}/{letter}.wav", language.code()));
    Some(in_language(language).or_else(|| in_language(Language::ENGLISH))?.contents())
}

/// A letter's clip as samples from -1 to 1.
pub fn samples(language: Language, letter: char) -> Option<Vec<f32>> {
    let (pairs, _) = wav(language, letter)?.get(HEADER_BYTES..)?.as_chunks();
    Some(pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clip_is_of_the_one_format_begins_at_once_and_is_short() {
        for (language, letter) in
            Language::all().flat_map(|language| "CHKLQRST".chars().map(move |letter| (language, letter)))
        {
            let file = wav(language, letter).unwrap();
            assert_eq!(
                file[22..28],
                [&[1, 0][..], &RATE.to_le_bytes()].concat(),
                "one channel, and the rate"
            );
            assert_eq!(&file[34..40], b"\x10\0data");
            let samples = samples(language, letter).unwrap();
            assert!((2000..12_000).contains(&samples.len()), "{} {letter}", language.code());
            assert!(samples[..800].iter().any(|sample| sample.abs() > 0.01), "{} {letter}", language.code());
        }
    }
}
