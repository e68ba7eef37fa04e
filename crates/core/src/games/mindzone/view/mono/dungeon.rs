//! A floor's walls, doors and pillars, by casting a ray for each column.
//!
//! One bit has no shades, so a shape is told by its edges, and masonry is drawn only where it is near.

use super::super::Camera;
use super::super::art::Half;
use super::super::dungeon_art::{CRYSTAL, KEY};
use super::super::map::FloorMap;
use super::{Columns, span};
use crate::games::mindzone::dungeon::grid::{CELL, Cell, Hit, Lock, Tile};
use crate::games::mindzone::geometry::Vector;
use crate::mono::WIDTH;

/// Beyond this distance, masonry would be noise.
const DETAILED_WITHIN: f64 = 30.0;
/// For each theme, its courses to a wall and its stones to a cell. With no stones it has only bands.
const MASONRY: [(i32, f64); 4] = [(4, 2.0), (2, 1.0), (1, 4.0), (6, 0.0)];

/// One column of one face.
struct Strip<'a> {
    camera: &'a Camera,
    x: i32,
    scale: f64,
    /// How far along the face the previous column was, and how far this one is.
    along: [f64; 2],
}

/// Draws the dungeon, and notes the scale of each column's wall in `walls`.
pub fn draw(picture: &mut Columns, camera: &Camera, floor: &FloorMap, walls: &mut [f64; WIDTH as usize]) {
    let mut before: Option<(Hit, u64)> = None;
    for (x, wall) in (0..).zip(&mut *walls) {
        let hit = floor.grid.cast(camera.position, camera.ray(x));
        *wall = camera.focal_length / hit.distance.max(0.1);
        let along = [before.map_or(hit.along, |(before, _)| before.along), hit.along];
        let strip = Strip { camera, x, scale: *wall, along };
        let whole = strip.between(0.0, 1.0);
        let ink = match before.replace((hit, whole)) {
            Some((before, taller)) if is_edge(&before, &hit) => whole | taller,
            _ => strip.line(0.0) | strip.line(1.0) | strip.face(&hit, floor.theme()),
        };
        picture.paint(x, 0, ink);
    }
    // Dots on the floor show that the player is moving.
    for cell in Cell::of(camera.position).around(3) {
        for corner in [Vector(0.0, 0.0), Vector(CELL / 2.0, CELL / 2.0)] {
            if let Some((x, scale)) = camera.project(cell.centre() + corner)
                && x >= 0.0
                && walls.get(x as usize).is_some_and(|&wall| wall < 0.9 * scale)
            {
                picture.dot(x as i32, camera.row(0.0, scale) as i32);
            }
        }
    }
}

/// Whether two neighbouring rays end on faces that do not run on into each other.
fn is_edge(before: &Hit, hit: &Hit) -> bool {
    let plane = |hit: &Hit| (hit.blocks_x, if hit.blocks_x { hit.cell.0 } else { hit.cell.1 });
    before.cell != hit.cell && (before.tile != hit.tile || hit.tile != Tile::Wall)
        || plane(before) != plane(hit)
}

impl Strip<'_> {
    /// `height` is from 0 at the floor to 1 at the ceiling.
    fn row(&self, height: f64) -> i32 {
        self.camera.row(height * self.camera.wall_height, self.scale).clamp(-2.0, 65.0).floor() as i32
    }

    fn line(&self, height: f64) -> u64 {
        span(self.row(height), self.row(height) + 1)
    }

    fn between(&self, low: f64, high: f64) -> u64 {
        span(self.row(high), self.row(low) + 1)
    }

    /// Whether one of this many joints to a face lies between this column and the one before.
    fn crosses(&self, joints: f64, offset: f64) -> bool {
        let [before, here] = self.along.map(|along| (along * joints + offset) as i32);
        before != here
    }

    fn half_tone(&self) -> u64 {
        0x5555_5555_5555_5555 << (self.x % 2)
    }

    fn face(&self, hit: &Hit, theme: usize) -> u64 {
        let from_middle = (hit.along - 0.5).abs();
        match hit.tile {
            Tile::Door(door) => match door.lock {
                Lock::None if self.crosses(5.0, 0.0) => self.between(0.0, 1.0),
                Lock::None => self.between(0.2, 0.26) | self.between(0.72, 0.78),
                Lock::Key => self.between(0.0, 1.0) & !self.emblem(&KEY[0], from_middle),
                Lock::Attention if from_middle < 0.24 => self.emblem(&CRYSTAL[0], from_middle),
                Lock::Attention => self.between(0.0, 1.0) & self.half_tone(),
            },
            Tile::Stairs if from_middle > 0.36 => self.between(0.0, 1.0),
            Tile::Stairs => {
                let steps = (1..5).filter(|&step| from_middle < 0.4 - 0.07 * f64::from(step));
                steps.fold(self.between(0.9 - 2.0 * from_middle * from_middle, 1.0), |ink, step| {
                    ink | self.line(0.12 * f64::from(step))
                })
            }
            Tile::Pillar if from_middle > 0.3 => self.between(0.0, 1.0) & self.half_tone(),
            Tile::Pillar => self.line(0.1) | self.line(0.9),
            Tile::Wall | Tile::Floor if hit.distance > DETAILED_WITHIN => 0,
            Tile::Wall | Tile::Floor => self.masonry(MASONRY[theme]) & self.half_tone(),
        }
    }

    fn masonry(&self, (courses, stones): (i32, f64)) -> u64 {
        (0..courses).fold(0, |mortar, course| {
            let [low, high] = [course, course + 1].map(|course| f64::from(course) / f64::from(courses));
            let has_joint = self.crosses(stones, 0.5 * f64::from(course % 2));
            mortar | if has_joint { self.between(low, high) } else { self.line(high) }
        })
    }

    /// An item's picture, in the middle of a door.
    fn emblem(&self, half: &Half, from_middle: f64) -> u64 {
        const TEXELS_A_FACE: f64 = 26.0;
        const TEXEL_HEIGHT: f64 = 0.055;
        let Some(column) = half.width.checked_sub(1 + (from_middle * TEXELS_A_FACE) as usize) else {
            return 0;
        };
        let inked = (0..half.height).filter(|texel| half.ink[column] >> texel & 1 == 1);
        let tops = inked.map(|texel| 0.8 - TEXEL_HEIGHT * texel as f64);
        tops.fold(0, |ink, top| ink | span(self.row(top), self.row(top - TEXEL_HEIGHT)))
    }
}
