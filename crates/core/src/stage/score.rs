//! Reading a score. `docs/making-games/lua-file.md` describes the format.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Voice;
use super::sound::midi_note_of;
use crate::text::{Text, literal, text};

const MAX_PARTS: usize = 4;
const MAX_STEPS: usize = 1024;
/// Beats a minute. A beat is two steps.
const TEMPOS: RangeInclusive<u16> = 30..=240;
const USUAL_TEMPO: u16 = 120;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MusicScore"))]
pub struct Score {
    pub step_ms: u16,
    pub parts: Vec<Part>,
}

/// One voice of a score. Each part repeats at its own length, so a short one can be a rhythm under a long one.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MusicPart"))]
pub struct Part {
    pub voice: Voice,
    /// The volume, in percent.
    pub volume: u8,
    /// Whether the part is heard only while the music is open.
    pub is_extra: bool,
    /// The note that begins at each step, if one does.
    pub steps: Vec<Option<MusicNote>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MusicNote {
    /// The pitch as MIDI numbers it, with middle C at 60.
    pub midi: u8,
    /// How many steps the note is held for.
    pub length: u16,
}

impl Default for Score {
    fn default() -> Self {
        Self { step_ms: step_ms(USUAL_TEMPO), parts: Vec::new() }
    }
}

impl Score {
    /// Each line comes with its number, which is returned with any mistake in it.
    pub fn parse<'a>(lines: impl IntoIterator<Item = (usize, &'a str)>) -> Result<Self, (usize, Text)> {
        let mut score = Self::default();
        for (number, line) in lines {
            score.read_line(line).map_err(|problem| (number, problem))?;
        }
        score.parts.retain(|part| !part.steps.is_empty());
        Ok(score)
    }

    fn read_line(&mut self, line: &str) -> Result<(), Text> {
        let spaced = line.replace(['|', ','], " ");
        match spaced.split_whitespace().take_while(|word| !word.starts_with('#')).collect::<Vec<_>>()[..] {
            [] => {}
            ["tempo", ref rest @ ..] => {
                let tempo = rest.concat().parse().ok().filter(|tempo| TEMPOS.contains(tempo));
                let refusal = text("music-tempo").with("least", literal(TEMPOS.start()));
                self.step_ms = step_ms(tempo.ok_or(refusal.with("most", literal(TEMPOS.end())))?);
            }
            ["part", ..] if self.parts.len() == MAX_PARTS => return Err(too_long()),
            ["part", ref rest @ ..] => self.parts.push(Part::begin(rest)?),
            ref steps => {
                let part = self.parts.last_mut().ok_or(text("music-part"))?;
                steps.iter().try_for_each(|step| part.add_step(step))?;
            }
        }
        Ok(())
    }
}

impl Part {
    fn begin(words: &[&str]) -> Result<Self, Text> {
        let (is_extra, words) = words.strip_suffix(&["extra"]).map_or((false, words), |rest| (true, rest));
        let (voice, volume) = match words {
            [voice] => (voice, Some(100)),
            [voice, volume] => (voice, volume.parse().ok().filter(|&volume| volume <= 100)),
            _ => return Err(text("music-part")),
        };
        Ok(Self {
            voice: Voice::named(voice)?,
            volume: volume.ok_or(text("music-part"))?,
            is_extra,
            steps: Vec::new(),
        })
    }

    fn add_step(&mut self, word: &str) -> Result<(), Text> {
        if self.steps.len() == MAX_STEPS {
            return Err(too_long());
        }
        let note = match word {
            "-" => None,
            "." => {
                self.hold();
                None
            }
            name => {
                let midi =
                    midi_note_of(name).ok_or_else(|| text("music-step").with("step", literal(name)))?;
                Some(MusicNote { midi, length: 1 })
            }
        };
        self.steps.push(note);
        Ok(())
    }

    /// Lengthens the note that is sounding. After a rest there is none, and the rest goes on.
    fn hold(&mut self) {
        let latest =
            (1..).zip(self.steps.iter_mut().rev()).find_map(|(age, note)| Some((age, note.as_mut()?)));
        if let Some((age, note)) = latest
            && note.length == age
        {
            note.length += 1;
        }
    }
}

impl MusicNote {
    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.midi) - 69.0) / 12.0).exp2()
    }
}

fn step_ms(tempo: u16) -> u16 {
    30_000 / tempo
}

fn too_long() -> Text {
    text("music-size").with("parts", literal(MAX_PARTS)).with("steps", literal(MAX_STEPS))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(source: &str) -> Result<Score, (usize, String)> {
        Score::parse((1..).zip(source.lines())).map_err(|(line, problem)| (line, problem.in_english()))
    }

    #[test]
    fn a_dot_holds_a_note_across_bars_and_lines_and_a_dash_ends_it() {
        let score = parse("tempo 150\n# A comment\npart bell 40 extra\nC4 . | . # C5\n. - . A#4").unwrap();
        let note = |midi, length| Some(MusicNote { midi, length });
        let steps = vec![note(60, 4), None, None, None, None, None, note(70, 1)];
        assert_eq!(
            score,
            Score {
                step_ms: 200,
                parts: vec![Part { voice: Voice::Bell, volume: 40, is_extra: true, steps }]
            }
        );
    }

    #[test]
    fn a_mistake_names_its_line_and_says_what_to_write() {
        let long = format!("part hum\n{}", "C4 ".repeat(MAX_STEPS + 1));
        for (source, line, advice) in [
            ("C4 E4", 1, "part bell 80"),
            ("tempo 1000", 1, "30 to 240"),
            ("tempo", 1, "30 to 240"),
            ("part hum 101", 1, "part bell 80"),
            ("part tuba", 1, "marimba"),
            ("part hum\nC4\nH4", 3, "H4"),
            (&"part hum\n".repeat(5), 5, "4 parts"),
            (&long, 2, "1024 steps"),
        ] {
            let (named_line, problem) = parse(source).unwrap_err();
            assert_eq!(named_line, line, "{problem}");
            assert!(problem.contains(advice), "{problem}");
        }
    }
}
