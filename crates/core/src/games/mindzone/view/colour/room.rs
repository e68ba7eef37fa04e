//! The floor and the ceiling a row at a time, and then the walls a column at a time.

use super::super::Camera;
use super::super::map::FloorMap;
use super::dungeon_textures;
use super::lighting::{Lighting, Shading};
use super::textures::{CEILING, FLOOR, TILE, WALL_COLUMNS, WALL_ROWS, WALLS};
use crate::colour::{Canvas, Colour, HEIGHT, Hue, WIDTH};
use crate::games::mindzone::geometry::HALF_FLOOR;

/// Places in a texture are in 65,536ths of a texel.
const ONE: f64 = 65_536.0;
const FLOOR_TEXELS_A_UNIT: f64 = 13.5;
const CEILING_TEXELS_A_UNIT: f64 = 3.4;
/// Beyond this distance a row is several flagstones deep, and their joints would only sparkle.
const PLAIN_FROM: f64 = 19.0;

/// Draws the room. In the dungeon, it also notes the scale of each column's wall in `walls`.
pub fn draw(
    canvas: &mut Canvas,
    camera: &Camera,
    lighting: &Lighting,
    floor: Option<&FloorMap>,
    walls: &mut [f64],
) {
    let pixels = canvas.pixels_mut();
    for (y, row) in pixels.chunks_exact_mut(WIDTH as usize).enumerate() {
        draw_row(row, y as f64 + 0.5 - camera.horizon, camera, lighting);
    }
    for (x, wall) in (0..).zip(walls) {
        let (texels, distance, light_at) = match floor {
            Some(floor) => {
                let ray = camera.ray(x);
                let hit = floor.grid.cast(camera.position, ray);
                let distance = hit.distance.max(0.1);
                *wall = camera.focal_length / distance;
                // Faces that run one way are lit as if further off, which is what shows a corner.
                (
                    dungeon_textures::column(&hit, ray, floor),
                    distance,
                    distance * if hit.blocks_x { 0.7 } else { 1.2 },
                )
            }
            None => {
                let (wall, distance, along) = camera.wall_at(x);
                let column = ((along + HALF_FLOOR) / (2.0 * HALF_FLOOR) * WALL_COLUMNS as f64) as usize;
                (&WALLS[wall * WALL_COLUMNS + column.min(WALL_COLUMNS - 1)], distance, distance)
            }
        };
        draw_wall_column(pixels, x, camera, (texels, distance), lighting.at(light_at));
    }
}

/// `below` is how far under the horizon the row is.
fn draw_row(row: &mut [Colour], below: f64, camera: &Camera, lighting: &Lighting) {
    let (texture, texels_a_unit, drop) = if below > 0.0 {
        (&*FLOOR, FLOOR_TEXELS_A_UNIT, camera.eye_height)
    } else {
        (&*CEILING, CEILING_TEXELS_A_UNIT, camera.eye_height - camera.wall_height)
    };
    let distance = camera.focal_length * drop / below;
    let shading = lighting.at(distance);
    if below > 0.0 && distance > PLAIN_FROM {
        row.fill(shading[usize::from(Hue::Stone.at(6).0)]);
        return;
    }
    let start = (camera.position + camera.ray(0) * distance) * (texels_a_unit * ONE);
    let step = (camera.ray(1) - camera.ray(0)) * (distance * texels_a_unit * ONE);
    // The texture repeats, so these coordinates may wrap.
    let [mut across, mut down, step_across, step_down] =
        [start.0, start.1, step.0, step.1].map(|value| value as i64 as u32);
    for pixel in row {
        let texel = texture[(down >> 16) as usize % TILE * TILE + (across >> 16) as usize % TILE];
        *pixel = shading[usize::from(texel.0)];
        across = across.wrapping_add(step_across);
        down = down.wrapping_add(step_down);
    }
}

fn draw_wall_column(
    pixels: &mut [Colour],
    x: i32,
    camera: &Camera,
    (texels, distance): (&[Colour; WALL_ROWS], f64),
    shading: &Shading,
) {
    let scale = camera.focal_length / distance;
    let (top, bottom) = (camera.row(camera.wall_height, scale), camera.row(0.0, scale));
    let [first, end] = [top, bottom].map(|row| (row + 0.5).clamp(0.0, HEIGHT.into()) as usize);
    let step = WALL_ROWS as f64 * ONE / (bottom - top);
    let mut down = ((first as f64 + 0.5 - top) * step) as usize;
    for y in first..end {
        pixels[y * WIDTH as usize + x as usize] =
            shading[usize::from(texels[(down >> 16).min(WALL_ROWS - 1)].0)];
        down += step as usize;
    }
}
