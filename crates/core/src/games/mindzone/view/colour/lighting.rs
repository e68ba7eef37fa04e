//! How a texel's colour changes with distance, and with attention.

use super::super::map::THEMES;
use super::super::{FLASH_STEPS, RoomView};
use super::textures::{FLAME, JOINT};
use crate::colour::{Colour, Hue};

/// The light falls by a shade at each of these distances.
const FALLOFF: [f64; 6] = [5.5, 8.0, 13.0, 24.0, 44.0, 72.0];
const LEVELS: usize = FALLOFF.len() + 1;
/// How many units in a step attention spreads outward, or draws back.
const SPREAD: f64 = 4.0;

/// The hue that stone takes in each theme of the dungeon.
const STONE_HUES: [Hue; THEMES] = [Hue::Stone, Hue::Lime, Hue::Night, Hue::Red];

/// What each colour looks like in one light.
pub type Shading = [Colour; 256];

pub struct Lighting {
    /// The shadings of the ordinary world and of the attentive one, at each distance.
    shadings: [[Shading; LEVELS]; 2],
    /// The world is attentive this far out.
    attentive_within: f64,
}

impl Lighting {
    pub fn new(view: &RoomView, is_gentle: bool) -> Self {
        let (is_attentive, since_change) =
            view.hud.map_or((false, None), |hud| (hud.is_attentive, hud.since_change));
        let spread = since_change.map_or(f64::MAX, |steps| f64::from(steps) * SPREAD);
        let is_firing = !is_gentle && view.hud.is_some_and(|hud| hud.since_shot < FLASH_STEPS);
        let flicker = (view.beat / 9 % 3) as i32 - 1;
        let stone = STONE_HUES[view.floor.as_ref().map_or(0, |floor| floor.theme())];
        // Slate is a dark hue, and the others are strong ones.
        let stone_shade = match stone {
            Hue::Stone => 0,
            Hue::Night => 3,
            _ => -2,
        };
        let shading = |is_attentive: bool, level: usize| -> Shading {
            let light = 2 - level as i32 + i32::from(is_firing && level < 3);
            std::array::from_fn(|colour| match Colour(colour as u8) {
                colour if view.hud.is_none() => Hue::Red.at(colour.shade() + light - 3),
                colour if is_attentive => attentive(colour, light),
                colour if colour.is_of(FLAME) => colour.lighter(flicker),
                colour if colour.is_of(JOINT) || colour.is_of(Hue::Stone) => {
                    stone.at(colour.shade() + light + stone_shade)
                }
                colour => colour.lighter(light),
            })
        };
        Self {
            shadings: [false, true]
                .map(|is_attentive| std::array::from_fn(|level| shading(is_attentive, level))),
            attentive_within: if is_attentive { spread } else { 100.0 - spread },
        }
    }

    pub fn at(&self, distance: f64) -> &Shading {
        let level = FALLOFF.iter().filter(|&&limit| distance > limit).count();
        &self.shadings[usize::from(distance < self.attentive_within)][level]
    }
}

/// Stone turns to dark blue glass, with light in every joint.
fn attentive(colour: Colour, light: i32) -> Colour {
    if colour.is_of(FLAME) {
        Hue::Cyan.at(colour.shade() + 3)
    } else if colour.is_of(JOINT) {
        Hue::Cyan.at(colour.shade() + 6 + light)
    } else if colour.is_of(Hue::Stone) || colour.is_of(Hue::Brown) {
        Hue::Indigo.at(colour.shade() + light - 1)
    } else {
        colour.lighter(light + 1)
    }
}
