//! A Lua cartridge as plain data: its header, the assets in its comments, and the frames that it draws.
//! Running its code is the `mindcade-arcade` crate's job.

mod assets;
mod colour_painter;
mod frame;
mod header;
mod mono_painter;
mod spans;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub use assets::{Bitmap, Sound, TileMap};
pub use frame::{Art, Frame, Point, Shape, Sign};
pub use header::Header;
pub use words::{Phrase, Translations, name_marker};

use crate::stage::Score;
use crate::text::{Text, literal, text};

/// Compiling is not metered, and this much takes a few hundredths of a second.
pub const MAX_BYTES: usize = 64 * 1024;
pub const TEMPLATE: &str = include_str!("../../../../cartridges/template.lua");

/// The name and the text of each built-in cartridge.
pub const BUILT_IN: [(&str, &str); 5] = [
    ("snake", include_str!("../../../../cartridges/snake.lua")),
    ("pong", include_str!("../../../../cartridges/pong.lua")),
    ("whack-a-light", include_str!("../../../../cartridges/whack-a-light.lua")),
    ("cave-hop", include_str!("../../../../cartridges/cave-hop.lua")),
    ("balloon", include_str!("../../../../cartridges/balloon.lua")),
];

pub struct LuaCartridge {
    pub source: String,
    pub header: Header,
    pub art: Arc<Art>,
    pub maps: BTreeMap<String, Arc<TileMap>>,
    pub sounds: BTreeMap<String, Arc<Sound>>,
    pub scores: BTreeMap<String, Arc<Score>>,
    /// Its compiled code or the mistake in its spelling, once a host has wanted it.
    pub bytecode: OnceLock<Result<Arc<[u8]>, Text>>,
    /// The frames of its demonstration, once a menu has wanted them.
    pub demo: OnceLock<Vec<Arc<Frame>>>,
}

/// A comment of the form `--[[ KIND NAME`, down to its `]]`.
struct Block<'a> {
    /// The line that the block opens on, from 1.
    line: usize,
    kind: &'a str,
    name: &'a str,
    /// Whatever follows the name.
    option: Option<&'a str>,
    /// The lines inside, each with its number.
    rows: Vec<(usize, &'a str)>,
}

/// The size of words whose letters are nearest to `zoom` times as high as those of `size`.
pub fn zoomed_size(size: u8, zoom: f64) -> u8 {
    let height = |size: u8| f64::from(colour_painter::FONTS[usize::from(size - 1)].1);
    let misfit = |other: u8| (height(other) - zoom * height(size)).abs();
    (1..=4).min_by(|&one, &other| misfit(one).total_cmp(&misfit(other))).unwrap_or(size)
}

/// A problem, with the line of the cartridge that it is on.
pub fn mistake(line: usize, problem: Text) -> Text {
    let place = text("lua-place").with("line", literal(line));
    text("cartridge-mistake").with("place", place).with("problem", problem)
}

/// `kind` is the word that would begin the missing block.
pub fn no_asset(kind: &str, name: &str) -> Text {
    /// A cartridge can make a name of any length.
    const MAX_QUOTED: usize = 40;
    let name: String = name.chars().take(MAX_QUOTED).collect();
    text("lua-no-asset").with("kind", literal(kind)).with("name", literal(name.escape_debug()))
}

impl LuaCartridge {
    /// Reads all but the code.
    pub fn parse(source: &str) -> Result<Self, Text> {
        if source.len() > MAX_BYTES {
            return Err(text("cartridge-too-large").with("most", literal(MAX_BYTES / 1024)));
        }
        let header = Header::parse(source)?;
        let blocks = blocks(source)?;
        let of_kind = |kind| blocks.iter().filter(move |block| block.kind == kind);
        let mut art = Art::default();
        for block in of_kind("sprite") {
            art.sprite_numbers.insert(block.name.into(), art.sprites.len());
            art.sprites.push(Bitmap::parse(block)?);
        }
        for block in of_kind("words") {
            art.translations.add(block)?;
        }
        let maps = of_kind("map").map(|block| Ok((block.name.into(), TileMap::parse(block, &art)?.into())));
        let maps = maps.collect::<Result<_, Text>>()?;
        let sounds = of_kind("sound").map(|block| Ok((block.name.into(), Sound::parse(block)?.into())));
        let sounds = sounds.collect::<Result<_, Text>>()?;
        let scores = of_kind("music").map(|block| {
            let score = Score::parse(block.rows.clone()).map_err(|(line, problem)| mistake(line, problem))?;
            Ok((block.name.into(), score.into()))
        });
        let scores = scores.collect::<Result<_, Text>>()?;
        Ok(Self {
            source: source.into(),
            header,
            art: art.into(),
            maps,
            sounds,
            scores,
            bytecode: OnceLock::new(),
            demo: OnceLock::new(),
        })
    }

    /// Words from the header, in whichever language they are shown in.
    pub fn translated(&self, english: &str) -> Text {
        self.art.translations.text(english)
    }
}

fn blocks(source: &str) -> Result<Vec<Block<'_>>, Text> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut lines = (1..).zip(source.lines());
    while let Some((line, opening)) = lines.next() {
        let words: Vec<_> = opening.strip_prefix("--[[").unwrap_or_default().split_whitespace().collect();
        // Any other comment may begin with one of these words too, but goes on as a sentence.
        let (kind, name, option) = match words[..] {
            [kind @ ("sprite" | "map" | "sound" | "music" | "words"), name] => (kind, name, None),
            [kind @ "sound", name, voice] => (kind, name, Some(voice)),
            _ => continue,
        };
        if opening.contains("]]") {
            continue;
        }
        if blocks.iter().any(|block| (block.kind, block.name) == (kind, name)) {
            return Err(mistake(
                line,
                text("cartridge-twice").with("key", literal(format_args!("{kind} {name}"))),
            ));
        }
        let mut rows = Vec::new();
        loop {
            match lines.next().map(|(number, row)| (number, row.trim())) {
                Some((_, "]]" | "--]]")) => break,
                Some(row) if !row.1.contains("]]") && !row.1.starts_with("--[[") => rows.push(row),
                _ => return Err(mistake(line, text("lua-block-open"))),
            }
        }
        blocks.push(Block { line, kind, name, option, rows });
    }
    Ok(blocks)
}
