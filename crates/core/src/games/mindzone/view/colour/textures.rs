//! The arena's walls, the floor and the ceiling, made once from a few rules.

use std::sync::LazyLock;

use super::super::art::EMBLEMS;
use crate::colour::{Colour, Hue};

/// The width of a whole wall, at four texels to a unit.
pub const WALL_COLUMNS: usize = 380;
pub const WALL_ROWS: usize = 48;
pub const TILE: usize = 64;
/// The joints between stones have a hue of their own, so that attention can light them.
pub const JOINT: Hue = Hue::Mint;
/// Only flames are of this hue, which keeps its brightness at any distance.
pub const FLAME: Hue = Hue::Yellow;

const BAY: i32 = 76;
const BANNER_HUES: [Hue; 4] = [Hue::Red, Hue::Orange, Hue::Violet, Hue::Green];

/// Each wall's columns, from the top down.
pub static WALLS: LazyLock<Vec<[Colour; WALL_ROWS]>> = LazyLock::new(|| {
    let column = |place: usize| {
        std::array::from_fn(|y| wall(place / WALL_COLUMNS, (place % WALL_COLUMNS) as i32, y as i32))
    };
    (0..4 * WALL_COLUMNS).map(column).collect()
});
pub static FLOOR: LazyLock<[Colour; TILE * TILE]> = LazyLock::new(|| tile(floor));
pub static CEILING: LazyLock<[Colour; TILE * TILE]> = LazyLock::new(|| tile(ceiling));

fn tile(texel: fn(i32, i32) -> Colour) -> [Colour; TILE * TILE] {
    std::array::from_fn(|place| texel((place % TILE) as i32, (place / TILE) as i32))
}

/// Returns a number from 0 up to `range`, which is always the same for a place.
pub fn noise(x: i32, y: i32, range: i32) -> i32 {
    fastrand::Rng::with_seed((x * 7919 + y) as u64).i32(0..range)
}

/// Five bays between pillars that hold torches, with the wall's own banner in the middle one.
fn wall(number: usize, x: i32, y: i32) -> Colour {
    let from_pillar = (x % BAY).min(BAY - 1 - x % BAY);
    let from_middle = (2 * x + 1 - WALL_COLUMNS as i32).abs() / 2;
    let torchlight = (34 - (from_pillar.pow(2) + (y - 24).pow(2)).isqrt()).max(0) / 9;
    match (from_pillar, y) {
        (0, 19..27) | (1, 21..27) => FLAME.at(if from_pillar == 0 && y > 21 { 15 } else { 10 }),
        (0..3, 27) | (0, 28..32) => Hue::Grey.at(2),
        (0..5, _) | (5, ..3 | 44..) => {
            Hue::Stone.at(7 + torchlight - i32::from(from_pillar >= 4) * 2 - i32::from(y % 12 == 2))
        }
        _ if from_middle < 24 && y >= 2 && y < 38 + from_middle % 12 / 2 => banner(number, from_middle, y),
        _ => {
            let (course, along) = (y / 6, x + y / 6 % 2 * 7);
            match (along % 14, y % 6) {
                (0, _) | (_, 5) => JOINT.at(3 + torchlight),
                (_, top) => {
                    Hue::Stone.at(5 + torchlight + noise(along / 14, course, 3) / 2 + i32::from(top == 0)
                        - i32::from(y < 6))
                }
            }
        }
    }
}

/// Each wall has its own colour and emblem, to steer by.
fn banner(number: usize, from_middle: i32, y: i32) -> Colour {
    let emblem = &EMBLEMS[number];
    let column = (emblem.width as i32 - 1 - from_middle * emblem.width as i32 / 18).max(-1);
    let row = (y - 5) * emblem.height as i32 / 32;
    let is_inked = column >= 0 && (5..37).contains(&y) && emblem.ink[column as usize] >> row & 1 == 1;
    match (from_middle, y) {
        (_, 2) => Hue::Brown.at(7),
        (22.., _) => Hue::Bone.at(10),
        _ if is_inked => Hue::Bone.at(13),
        _ => BANNER_HUES[number].at(7 + i32::from(from_middle / 4 % 2 == 0)),
    }
}

/// Four flagstones, bevelled and a little worn.
fn floor(x: i32, y: i32) -> Colour {
    const STONE: i32 = 32;
    let shade = 6 + (x / STONE + y / STONE) % 2;
    match (x % STONE, y % STONE) {
        (0, _) | (_, 0) => JOINT.at(3),
        (1, _) | (_, 1) => Hue::Stone.at(shade + 1),
        (31, _) | (_, 31) => Hue::Stone.at(shade - 1),
        _ => Hue::Stone.at(shade - i32::from(noise(x / 3, y / 3, 14) == 0)),
    }
}

/// Beams, with a dark vault between them.
fn ceiling(x: i32, y: i32) -> Colour {
    match x.min(y) {
        0..6 => Hue::Brown.at(7),
        6..9 => Hue::Brown.at(4),
        _ if x % 32 == 4 || y % 32 == 4 => JOINT.at(2),
        _ => Hue::Stone.at(4),
    }
}
