//! Reading a cartridge's text: settings, then `== sprite N ==` sections, then `== program ==`.
//! Text with no sections is a bare program, or an Arduino sketch that holds one.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Cartridge, Glyph, MAX_BYTES, sketch};
use crate::brain::{CELLS, Position, Program, SyntaxError};
use crate::text::{Text, literal, text};

const BARE_FRAME: Duration = Duration::from_millis(400);
const FRAME_MS: std::ops::RangeInclusive<u64> = 20..=10_000;
const MAX_HEADER_CHARS: usize = 80;

/// The sprites of a cartridge that draws none, as rows with spaces between. They are a runner and a monster,
/// each in two poses; the rest are boxes, so that a mistake can be seen.
pub const DEFAULT_SPRITES: [&str; 8] = [
    ".##.. .##.. ..... .###. #.#.# .##.. .#.#. #..#.",
    ".##.. .##.. ..... .###. .###. ..#.. ..#.. ..##.",
    "#...# .###. #.#.# ##### .###. .###. .#.#. #...#",
    ".#.#. .###. #.#.# ##### ##### .###. .#.#. .#.#.",
    BOX,
    BOX,
    BOX,
    BOX,
];
const BOX: &str = "##### #...# #...# #...# #...# #...# #...# #####";

impl Cartridge {
    pub fn parse(source: &str) -> Result<Self, SyntaxError> {
        if source.len() > MAX_BYTES {
            return Err(mistake(1, text("cartridge-too-large").with("most", literal(MAX_BYTES / 1024))));
        }
        let lines: Vec<_> = source.split_inclusive('\n').collect();
        let divider = lines.iter().position(|line| section(line).as_deref() == Some("program"));
        let is_sprite = |line: &&str| section(line).is_some_and(|name| name.starts_with("sprite "));
        if divider.is_none() && (lines.iter().any(is_sprite) || source.trim_start().starts_with("title:")) {
            return Err(mistake(lines.len(), text("cartridge-no-program")));
        }
        let (header, program) = lines.split_at(divider.map_or(0, |line| line + 1));
        let mut cartridge = Self {
            title: None,
            about: String::new(),
            frame: BARE_FRAME,
            sprites: DEFAULT_SPRITES.map(|art| glyph(art.split(' '))),
            score_cell: None,
            tone_cell: None,
            lights_cell: None,
            names: Default::default(),
            program: Program::parse("", 1)?,
            program_line: header.len() as u32 + 1,
        };
        cartridge.read_header(&header[..divider.unwrap_or(0)])?;
        let program = if divider.is_none() && sketch::is_sketch(source) {
            sketch::program(source).ok_or_else(|| mistake(1, text("cartridge-empty-sketch")))?
        } else {
            program.concat()
        };
        cartridge.program = Program::parse(&program, cartridge.program_line)?;
        Ok(cartridge)
    }

    fn read_header(&mut self, lines: &[&str]) -> Result<(), SyntaxError> {
        let mut lines =
            (1..).zip(lines.iter().map(|line| line.trim())).filter(|(_, line)| !line.is_empty()).peekable();
        let mut seen = BTreeSet::new();
        while let Some((number, line)) = lines.next() {
            let key = match section(line) {
                Some(name) => {
                    let rows: Vec<_> =
                        std::iter::from_fn(|| lines.next_if(|(_, line)| section(line).is_none())).collect();
                    self.read_sprite(&name, number, &rows)?
                }
                None if line.starts_with('#') => continue,
                None => self.read_setting(line).map_err(|problem| mistake(number, problem))?,
            };
            if !seen.insert(key.clone()) {
                return Err(mistake(number, text("cartridge-twice").with("key", literal(key))));
            }
        }
        Ok(())
    }

    /// Applies one `key: value` line, and returns its key.
    fn read_setting(&mut self, line: &str) -> Result<String, Text> {
        let (key, value) = line.split_once(':').ok_or(text("cartridge-setting-form"))?;
        let key = key.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let value = value.trim();
        match key.as_str() {
            "title" => self.title = Some(words(value)?).filter(|title| !title.is_empty()),
            "about" => self.about = words(value)?,
            "frame" => {
                let length = value
                    .trim_end_matches("ms")
                    .trim()
                    .parse()
                    .ok()
                    .filter(|length| FRAME_MS.contains(length));
                self.frame = Duration::from_millis(length.ok_or(text("cartridge-frame"))?);
            }
            "score" => self.score_cell = Some(cell(value)?),
            "tone" => self.tone_cell = Some(cell(value)?),
            "lights" => self.lights_cell = Some(cell(value)?),
            named if named.starts_with("cell") => _ = self.names.insert(cell(named)?, words(value)?),
            _ => return Err(text("cartridge-unknown-setting")),
        }
        Ok(key)
    }

    /// Reads a sprite's section, and returns the section's name without any description.
    fn read_sprite(
        &mut self,
        name: &str,
        line: usize,
        rows: &[(usize, &str)],
    ) -> Result<String, SyntaxError> {
        let number = name
            .strip_prefix("sprite")
            .and_then(|rest| rest.split_whitespace().next()?.parse::<usize>().ok());
        let number = number.filter(|&number| number < self.sprites.len());
        let number = number.ok_or_else(|| mistake(line, text("cartridge-section")))?;
        if let Some((line, _)) =
            rows.iter().find(|(_, row)| row.len() != 5 || row.contains(|pixel| !"#.".contains(pixel)))
        {
            return Err(mistake(*line, text("cartridge-sprite-row")));
        }
        if rows.len() != 8 {
            return Err(mistake(line, text("cartridge-sprite-rows").with("rows", literal(rows.len()))));
        }
        self.sprites[number] = glyph(rows.iter().map(|&(_, row)| row));
        Ok(format!("sprite {number}"))
    }
}

fn mistake(line: usize, problem: Text) -> SyntaxError {
    SyntaxError { at: Position { line: line as u32, column: 1 }, problem }
}

/// The name in a line such as `== program ==`, which has no operator in it.
fn section(line: &str) -> Option<String> {
    Some(line.trim().strip_prefix("==")?.trim_matches('=').trim().to_lowercase())
}

fn words(value: &str) -> Result<String, Text> {
    if value.chars().count() > MAX_HEADER_CHARS {
        return Err(text("cartridge-words").with("most", literal(MAX_HEADER_CHARS)));
    }
    Ok(value.replace(char::is_control, " "))
}

fn cell(value: &str) -> Result<usize, Text> {
    let number = value.to_lowercase().trim_start_matches("cell").trim().parse().ok();
    number.filter(|&number| number < CELLS).ok_or(text("cartridge-cell"))
}

/// Makes a glyph from rows of `#` and `.`.
pub fn glyph<'a>(rows: impl Iterator<Item = &'a str>) -> Glyph {
    let mut columns = Glyph::default();
    for (y, row) in rows.enumerate() {
        for (column, pixel) in columns.iter_mut().zip(row.bytes()) {
            *column |= u8::from(pixel == b'#') << y;
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_program_gets_the_defaults() {
        let cartridge = Cartridge::parse("==== setup ====\n+").unwrap();
        assert!(cartridge.frame == BARE_FRAME);
        assert!(cartridge.title.is_none());
        assert!(cartridge.score_cell.is_none());
        assert_eq!(cartridge.sprites[4], [0xff, 0x81, 0x81, 0x81, 0xff]);
    }

    #[test]
    fn spacing_and_case_make_no_difference() {
        let text = format!(
            "\tTitle :  A, b.\nFRAME:\t50ms\nscore: 9\ncell  12: x\n== Sprite 7 dot ==\n\t#....  \n\n{}===program===",
            ".....\n".repeat(7)
        );
        let cartridge = Cartridge::parse(&text).unwrap();
        assert_eq!(cartridge.title.as_deref(), Some("A, b."));
        assert_eq!(cartridge.frame.as_millis(), 50);
        assert_eq!(cartridge.sprites[7], [1, 0, 0, 0, 0]);
        assert_eq!(
            [1, 9, 12, 13, 50].map(|cell| cartridge.cell_names()[cell].clone()),
            ["up", "score", "x", "", "x 1"]
        );
    }

    #[test]
    fn mistakes_name_their_line_in_the_file() {
        for (text, expected) in [
            ("title: a\n\n== program ==\n+\n ]", "line 5, column 2: this ] closes nothing"),
            ("title: a\n+", "line 2, column 1: there is no program"),
            ("speed: 3\n== program ==", "line 1, column 1: there is no such setting"),
            ("\nframe: 0\n== program ==", "line 2, column 1: give the frame in milliseconds"),
            ("score: cell 100\n== program ==", "line 1, column 1: name a cell"),
            ("tone: 9\ntone: 8\n== program ==", "line 2, column 1: tone is given twice"),
            ("== sprite 8 ==\n== program ==", "line 1, column 1: a section is"),
            ("== sprite 0 ==\n#####\n##\n== program ==", "line 3, column 1: a sprite's row is five"),
            ("== sprite 0 ==\n#####\n== program ==", "line 1, column 1: this sprite has 1 rows"),
        ] {
            let error = Cartridge::parse(text).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
