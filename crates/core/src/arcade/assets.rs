//! A Lua cartridge's sprites, maps and sounds.

use std::collections::BTreeMap;

use super::{Art, Block, mistake};
use crate::colour::{Colour, Hue};
use crate::stage::{Hertz, Voice};
use crate::text::{Text, literal, text};

const MAX_SPRITE_SIZE: usize = 32;
const MAX_MAP_COLUMNS: usize = 256;
const MAX_MAP_ROWS: usize = 64;
const MAX_NOTES: usize = 128;
const MAX_NOTE_MS: u16 = 10_000;
/// The letter of each hue but the first, in the palette's order.
const HUE_LETTERS: &str = "asnroylgmcbivpt";

#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// Row after row. A clear pixel has no colour.
    pub pixels: Vec<Option<Colour>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    pub columns: usize,
    /// The letters, row after row.
    pub tiles: Vec<u8>,
    /// The number of the sprite that each letter is drawn as.
    pub legend: BTreeMap<u8, usize>,
    pub tile_size: (i32, i32),
}

#[derive(Debug, PartialEq)]
pub struct Sound {
    pub voice: Voice,
    /// Each note's pitch, and its length in milliseconds.
    pub notes: Vec<(Hertz, u16)>,
}

impl Bitmap {
    pub(super) fn parse(block: &Block) -> Result<Self, Text> {
        let rows: Vec<_> = block.rows.iter().filter(|(_, row)| !row.is_empty()).collect();
        let width = rows.first().map_or(0, |(_, row)| row.chars().count());
        if ![width, rows.len()].iter().all(|size| (1..=MAX_SPRITE_SIZE).contains(size)) {
            return Err(mistake(block.line, text("lua-sprite-size").with("most", literal(MAX_SPRITE_SIZE))));
        }
        let mut pixels = Vec::new();
        for &&(line, row) in &rows {
            if row.chars().count() != width {
                return Err(mistake(line, text("lua-sprite-width").with("width", literal(width))));
            }
            for letter in row.chars() {
                let colour = colour_of(letter);
                if colour.is_none() && letter != '.' {
                    return Err(mistake(line, text("lua-sprite-letter").with("letter", literal(letter))));
                }
                pixels.push(colour);
            }
        }
        Ok(Self { width: width as i32, height: rows.len() as i32, pixels })
    }

    pub fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        if x < self.width { *self.pixels.get((y * self.width + x) as usize)? } else { None }
    }
}

/// A small letter is a hue itself, and its capital is that hue's shadow.
fn colour_of(letter: char) -> Option<Colour> {
    Some(match letter {
        'w' => Colour::WHITE,
        'W' => Hue::Grey.at(12),
        'k' => Colour::BLACK,
        'K' => Hue::Night.at(4),
        _ => {
            let hue = Hue::ALL[1 + HUE_LETTERS.find(letter.to_ascii_lowercase())?];
            hue.at(if letter.is_ascii_lowercase() { 9 } else { 5 })
        }
    })
}

impl TileMap {
    pub(super) fn parse(block: &Block, art: &Art) -> Result<Self, Text> {
        let form = |line| mistake(line, text("lua-map-form"));
        let mut parts = block.rows.split(|(_, row)| row.is_empty()).filter(|part| !part.is_empty());
        let (Some(entries), Some(rows), None) = (parts.next(), parts.next(), parts.next()) else {
            return Err(form(block.line));
        };
        let mut legend = BTreeMap::new();
        let mut tile_size = None;
        for &(line, entry) in entries {
            let (letter, rest) = entry.split_at_checked(1).ok_or_else(|| form(line))?;
            let name = rest.trim().strip_prefix('=').ok_or_else(|| form(line))?.trim();
            let number = art.sprite_number(name).map_err(|problem| mistake(line, problem))?;
            tile_size.get_or_insert((art.sprites[number].width, art.sprites[number].height));
            legend.insert(letter.as_bytes()[0], number);
        }
        if let Some(&(line, _)) = rows.iter().find(|(_, row)| !row.is_ascii()) {
            return Err(form(line));
        }
        let columns = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(1);
        if columns > MAX_MAP_COLUMNS || rows.len() > MAX_MAP_ROWS {
            let problem = text("lua-map-size").with("columns", literal(MAX_MAP_COLUMNS));
            return Err(mistake(block.line, problem.with("rows", literal(MAX_MAP_ROWS))));
        }
        let tiles = rows.iter().flat_map(|(_, row)| format!("{row:.<columns$}").into_bytes()).collect();
        Ok(Self { columns, tiles, legend, tile_size: tile_size.unwrap_or((1, 1)) })
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    /// Where a place is in [`Self::tiles`], if it is on the map.
    pub fn index(&self, column: i32, row: i32) -> Option<usize> {
        let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
        (column < self.columns && row < self.rows()).then(|| row * self.columns + column)
    }

    pub fn sprite_at(&self, column: i32, row: i32) -> Option<usize> {
        self.legend.get(&self.tiles[self.index(column, row)?]).copied()
    }
}

impl Sound {
    pub(super) fn parse(block: &Block) -> Result<Self, Text> {
        let voice = block
            .option
            .map_or(Ok(Voice::Chip), Voice::named)
            .map_err(|problem| mistake(block.line, problem))?;
        let mut notes = Vec::new();
        for &(line, row) in &block.rows {
            for note in row.split(',').map(str::trim).filter(|note| !note.is_empty()) {
                let parsed = note.split_once(char::is_whitespace).and_then(|(pitch, length)| {
                    let length =
                        length.trim().parse().ok().filter(|length| (1..=MAX_NOTE_MS).contains(length));
                    Hertz::named(pitch).zip(length)
                });
                notes
                    .push(parsed.ok_or_else(|| mistake(line, text("lua-note").with("note", literal(note))))?);
            }
        }
        if notes.len() > MAX_NOTES {
            return Err(mistake(block.line, text("lua-sound-length").with("most", literal(MAX_NOTES))));
        }
        Ok(Self { voice, notes })
    }
}
