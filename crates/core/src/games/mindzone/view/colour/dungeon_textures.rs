//! The faces of the dungeon's tiles, made once from a few rules. The lighting gives each theme its hue.

use std::sync::LazyLock;

use super::super::art::{EMBLEMS, Half};
use super::super::dungeon_art::{CRYSTAL, KEY};
use super::super::map::{FloorMap, THEMES};
use super::textures::{FLAME, JOINT, WALL_ROWS, noise};
use crate::colour::{Colour, Hue};
use crate::games::mindzone::dungeon::grid::{Cell, Hit, Lock, Tile};
use crate::games::mindzone::geometry::Vector;

const COLUMNS: i32 = 64;
const ROWS: i32 = WALL_ROWS as i32;
/// For each theme, the width and the height of its stones.
const STONES: [(i32, i32); THEMES] = [(16, 6), (32, 12), (8, 24), (16, 16)];
const BANNER_HUES: [Hue; 4] = [Hue::Red, Hue::Blue, Hue::Violet, Hue::Green];

#[derive(Clone, Copy)]
enum Face {
    Plain,
    Torch,
    /// Each of the four ways that a wall can face has its own banner, to steer by.
    Banner(usize),
    Pillar,
    Door(Lock),
    Stairs,
}

const FACES: [Face; 11] = [
    Face::Plain,
    Face::Torch,
    Face::Banner(0),
    Face::Banner(1),
    Face::Banner(2),
    Face::Banner(3),
    Face::Pillar,
    Face::Door(Lock::None),
    Face::Door(Lock::Key),
    Face::Door(Lock::Attention),
    Face::Stairs,
];

/// The columns of every face in every theme. Each column runs from the top down.
static TEXTURES: LazyLock<Vec<[Colour; WALL_ROWS]>> = LazyLock::new(|| {
    let faces = (0..THEMES).flat_map(|theme| FACES.map(|face| (theme, face)));
    let columns = faces.flat_map(|(theme, face)| (0..COLUMNS).map(move |x| (theme, face, x)));
    columns.map(|(theme, face, x)| std::array::from_fn(|y| texel(theme, face, x, y as i32))).collect()
});

/// Returns the column of texels that `ray` has hit.
pub fn column(hit: &Hit, ray: Vector, floor: &FloorMap) -> &'static [Colour; WALL_ROWS] {
    let Cell(x, y) = hit.cell;
    let is_rising = if hit.blocks_x { ray.0 > 0.0 } else { ray.1 > 0.0 };
    let back = if is_rising { -1 } else { 1 };
    let in_front = if hit.blocks_x { Cell(x + back, y) } else { Cell(x, y + back) };
    let face = match hit.tile {
        Tile::Pillar => 6,
        Tile::Door(door) => 7 + door.lock as usize,
        Tile::Stairs => 10,
        // A door would cut a torch or a banner in two.
        _ if matches!(floor.grid.get(in_front), Tile::Door(_)) => 0,
        Tile::Wall | Tile::Floor => match (x + 3 * y).rem_euclid(7) {
            0 | 4 => 1,
            2 if (x + y) % 2 == 0 => 2 + 2 * usize::from(hit.blocks_x) + usize::from(is_rising),
            _ => 0,
        },
    };
    &TEXTURES
        [(floor.theme() * FACES.len() + face) * COLUMNS as usize + (hit.along * f64::from(COLUMNS)) as usize]
}

fn texel(theme: usize, face: Face, x: i32, y: i32) -> Colour {
    let from_middle = (2 * x + 1 - COLUMNS).abs() / 2;
    match face {
        Face::Plain => masonry(theme, x, y, 0),
        Face::Torch => match (from_middle, y) {
            (0, 11..21) | (1, 13..21) | (2, 16..21) => {
                FLAME.at(if from_middle < 2 && y > 15 { 15 } else { 10 })
            }
            (0..4, 21) | (0..2, 22..24) | (0, 24..30) => Hue::Grey.at(2),
            _ => masonry(theme, x, y, (30 - (from_middle.pow(2) + (y - 18).pow(2)).isqrt()).max(0) / 8),
        },
        Face::Banner(number) if from_middle < 13 && (4..34 + from_middle / 2).contains(&y) => {
            match (from_middle, y) {
                (_, 4) => Hue::Brown.at(7),
                (12, _) => Hue::Bone.at(10),
                _ if is_inked(&EMBLEMS[number], from_middle, (y - 8).div_euclid(2)) => Hue::Bone.at(13),
                _ => BANNER_HUES[number].at(7),
            }
        }
        Face::Banner(_) => masonry(theme, x, y, 0),
        Face::Pillar => {
            let rounding = 3 - ((x - 26).pow(2) + 60) / 260;
            match y {
                3 | 43 => JOINT.at(2 + rounding),
                4..43 => Hue::Stone.at(5 + rounding - i32::from(x % 10 < 2)),
                _ => Hue::Stone.at(6 + rounding),
            }
        }
        Face::Door(lock) => door(lock, from_middle, x, y),
        Face::Stairs => stairs(theme, from_middle, x, y),
    }
}

fn masonry(theme: usize, x: i32, y: i32, light: i32) -> Colour {
    let (width, height) = STONES[theme];
    let (course, along) = (y / height, x + y / height % 2 * width / 2);
    let is_joint = along % width == 0 || y % height == height - 1;
    match theme {
        // Moss hangs in the second theme, and fire shows through the joints of the last.
        1 if y < 3 + noise(x / 2, 1, 9) + noise(x / 8, 2, 7) => Hue::Green.at(4 + light + noise(x, y / 2, 2)),
        3 if is_joint && y > 20 => FLAME.at(6 + (y - 20) / 7),
        _ if is_joint => JOINT.at(3 + light),
        _ => {
            let is_pitted = noise(x / 2, y / 2, 16) == 0;
            let shade = 5 + noise(along % COLUMNS / width, course, 3) / 2 + i32::from(y % height == 0);
            Hue::Stone.at(shade + light - i32::from(is_pitted) - i32::from(y >= ROWS - 2))
        }
    }
}

fn door(lock: Lock, from_middle: i32, x: i32, y: i32) -> Colour {
    let has_emblem = |half| is_inked(half, from_middle / 2, (y - 11).div_euclid(2));
    let is_frame = from_middle > 28 || !(3..ROWS - 3).contains(&y);
    match lock {
        Lock::None if matches!(y, 9..13 | 35..39) => {
            Hue::Grey.at(if x % 8 == 4 && y % 2 == 0 { 9 } else { 5 })
        }
        Lock::None => Hue::Brown.at(if x % 8 == 0 {
            3
        } else {
            7 + noise(x / 8, 0, 2) - i32::from(noise(x, y / 6, 7) == 0)
        }),
        Lock::Key if is_frame || has_emblem(&KEY[0]) => FLAME.at(10),
        Lock::Key => Hue::Grey.at(if x % 8 == 0 { 2 } else { 4 }),
        Lock::Attention if is_frame || has_emblem(&CRYSTAL[0]) => Hue::Cyan.at(13),
        Lock::Attention => Hue::Blue.at(5 + (from_middle + (y - ROWS / 2).abs()) / 4 % 2),
    }
}

/// An arch, with steps that grow narrower and dimmer as they go.
fn stairs(theme: usize, from_middle: i32, x: i32, y: i32) -> Colour {
    let from_arch = (from_middle.pow(2) + (y - 26).min(0).pow(2)).isqrt();
    let step = (ROWS - 1 - y) / 4;
    match from_arch {
        25.. => masonry(theme, x, y, 1),
        21.. => FLAME.at(9),
        _ if step < 6 && from_middle < 21 - 3 * step => Hue::Bone.at(11 - step - 3 * i32::from(y % 4 > 1)),
        _ => Colour::BLACK,
    }
}

fn is_inked(half: &Half, from_middle: i32, row: i32) -> bool {
    let column = half.width.checked_sub(1 + from_middle as usize);
    column.is_some_and(|column| (0..half.height as i32).contains(&row) && half.ink[column] >> row & 1 == 1)
}
