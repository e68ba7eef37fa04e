//! What a Lua cartridge's `draw` has made: a list of shapes, as plain data.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Bitmap, Phrase, TileMap, Translations, no_asset};
use crate::colour::{Action, Area, Colour, HEIGHT, Hue, TouchControls, WIDTH};
use crate::controls::{Button, Pad};
use crate::name::Name;
use crate::text::Text;

pub type Point = (i32, i32);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// Later shapes draw over earlier ones.
    pub shapes: Vec<Shape>,
    /// The cartridge's own picture for the OLED, in the OLED's pixels.
    pub oled_shapes: Option<Vec<Shape>>,
    pub art: Arc<Art>,
    pub players: Arc<[Name]>,
    pub touch: TouchControls,
}

/// What every frame of a cartridge shares.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Art {
    pub sprites: Vec<Bitmap>,
    pub sprite_numbers: BTreeMap<String, usize>,
    pub translations: Translations,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Clear(Colour),
    Rectangle(Area, Colour),
    Outline(Area, Colour),
    Circle {
        centre: Point,
        radius: i32,
        colour: Colour,
    },
    Line([Point; 2], Colour),
    Triangle([Point; 3], Colour),
    /// The size is from 1 to 4. The place is the middle of the words, or else their top left corner.
    Words {
        phrase: Box<Phrase>,
        at: Point,
        colour: Colour,
        size: u8,
        is_centred: bool,
    },
    Sprite {
        number: usize,
        corner: Point,
        scale: i32,
        is_mirrored: bool,
    },
    Map(Arc<TileMap>, Point),
    Animal {
        seat: usize,
        centre: Point,
        scale: i32,
    },
    Pad {
        pad: Pad,
        centre: Point,
        radius: i32,
        is_lit: bool,
    },
    /// A pad's shape, which is drawn only for those who cannot see its colour.
    Mark {
        pad: Pad,
        centre: Point,
        radius: i32,
    },
    Sign(Sign, Point),
    /// What a tap on the area does.
    Spot(Area, Action),
}

/// The pictures that the console's own demonstrations use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Hand,
    Tick,
    Cross,
    /// A or B, as the player's controller has it.
    Key(Button),
}

impl Frame {
    pub const BACKDROP: Colour = Hue::Night.at(2);
}

impl Art {
    pub fn sprite_number(&self, name: &str) -> Result<usize, Text> {
        self.sprite_numbers.get(name).copied().ok_or_else(|| no_asset("sprite", name))
    }
}

impl Shape {
    /// About how many pixels painting the shape touches, at most.
    pub fn cost(&self, art: &Art) -> u32 {
        /// A pixel that is set by itself takes this many times as long as one in a run.
        const LONE_PIXEL: i32 = 8;
        let of_box = |width: i32, height: i32| width.clamp(1, WIDTH) * height.clamp(1, HEIGHT);
        let cost = match self {
            Self::Clear(_) | Self::Map(..) => WIDTH * HEIGHT,
            Self::Rectangle(area, _) | Self::Outline(area, _) | Self::Spot(area, _) => {
                of_box(area.width, area.height)
            }
            Self::Sign(..) => 4 * of_box(24, 24),
            Self::Circle { radius, .. } | Self::Mark { radius, .. } => of_box(2 * radius, 2 * radius),
            Self::Pad { radius, .. } => 4 * of_box(2 * radius, 2 * radius),
            Self::Line([from, to], _) => LONE_PIXEL * (from.0 - to.0).abs().max((from.1 - to.1).abs()),
            Self::Triangle(corners, _) => {
                let reach = |axis: fn(&Point) -> i32| {
                    corners.iter().map(axis).max().unwrap_or(0) - corners.iter().map(axis).min().unwrap_or(0)
                };
                of_box(reach(|corner| corner.0).max(4 * LONE_PIXEL), reach(|corner| corner.1))
            }
            Self::Words { phrase, size, .. } => {
                let letters = phrase.english.len() + phrase.values.iter().map(String::len).sum::<usize>();
                // A letter has some twenty pixels, and as many again in its shadow.
                LONE_PIXEL * 40 * i32::from(*size) * letters as i32
            }
            Self::Sprite { number, scale, .. } => {
                let sprite = &art.sprites[*number];
                of_box(sprite.width * scale, sprite.height * scale)
            }
            Self::Animal { scale, .. } => 16 * 16 * scale * scale.max(&LONE_PIXEL),
        };
        cost.unsigned_abs()
    }
}
