//! The walls, by casting a ray for each column, and the flagstones' corners.

use super::super::{Camera, WALL_HEIGHT, art};
use super::{Columns, span};
use crate::games::mindzone::geometry::{HALF_FLOOR, Vector};
use crate::mono::WIDTH;

const EMBLEM_WIDTH: f64 = 14.0;
const PILLAR_WIDTH: f64 = 1.5;
/// Beyond this distance, mortar fades to dots. Within it, a solid emblem would be large enough to hide an
/// enemy.
const FAR: f64 = 26.0;
const FLAGSTONE: f64 = 9.5;
const EVERY_FOURTH_ROW: u64 = 0x1111_1111_1111_1111;

/// Distant walls get fewer, larger bricks: in one bit, fine detail turns to noise.
fn courses(distance: f64) -> i32 {
    if distance < FAR { 6 } else { 3 }
}

/// Returns a wall's shading. A nearer wall is lighter, but never so light as to hide an enemy.
fn shade(distance: f64, x: i32) -> u64 {
    match (distance as u32, x % 4) {
        (0..12, 1 | 3) => EVERY_FOURTH_ROW << 2,
        (0..12, 0) | (12..26, 0) => EVERY_FOURTH_ROW,
        (12..26, 2) => EVERY_FOURTH_ROW << 2,
        _ => 0,
    }
}

pub fn draw(picture: &mut Columns, camera: &Camera) {
    let mut previous_along = None;
    for x in 0..WIDTH {
        let (wall, distance, along) = camera.wall_at(x);
        let row =
            |height: f64| camera.row(height, camera.focal_length / distance).clamp(-1.0, 65.0).floor() as i32;
        let top = row(WALL_HEIGHT);
        let bottom = row(0.0);
        let before = previous_along.replace(along).unwrap_or(along);
        let half_tone = 0x5555_5555_5555_5555 << (x % 2);
        let face = if along.abs() > HALF_FLOOR - PILLAR_WIDTH {
            span(top, bottom) & half_tone
        } else if along.abs() < EMBLEM_WIDTH / 2.0 {
            emblem(&art::EMBLEMS[wall], along, row) & if distance < FAR { half_tone } else { u64::MAX }
        } else {
            bricks(courses(distance), [before, along], row)
                & if distance < FAR { u64::MAX } else { half_tone }
                | span(top, bottom) & shade(distance, x)
        };
        picture.paint(x, 0, face | span(top, top + 1) | span(bottom, bottom + 1));
    }
    let corners =
        (-4..=4).flat_map(|x| (-4..=4).map(move |y| Vector(f64::from(x), f64::from(y)) * FLAGSTONE));
    for (x, scale) in corners.filter_map(|corner| camera.project(corner)).filter(|&(_, scale)| scale > 2.0) {
        let x = x as i32;
        let y = camera.row(0.0, scale) as i32;
        let reach = i32::from(scale > 5.0);
        for x in x - reach..=x + reach {
            picture.dot(x, y);
        }
    }
}

/// Mortar, with an upright joint wherever one lies between this column's ray and the last one's.
fn bricks(courses: i32, rays: [f64; 2], row: impl Fn(f64) -> i32) -> u64 {
    let height = WALL_HEIGHT / f64::from(courses);
    let crosses = [0.0, 0.5].map(|offset| {
        let [before, here] = rays.map(|along| ((along + HALF_FLOOR) / (2.0 * height) + offset) as i32);
        before != here
    });
    let mut below = row(0.0);
    (1..=courses).fold(0, |mortar, course| {
        let top = row(height * f64::from(course));
        let bottom = std::mem::replace(&mut below, top);
        mortar | span(top, if crosses[course as usize % 2] { bottom.max(top + 1) } else { top + 1 })
    })
}

/// Returns one column of an emblem. Each wall has its own emblem, to steer by.
fn emblem(half: &art::Half, along: f64, row: impl Fn(f64) -> i32) -> u64 {
    let from_middle = (along.abs() / (EMBLEM_WIDTH / 2.0) * half.width as f64) as usize;
    let pixels = half.ink[half.width - 1 - from_middle.min(half.width - 1)];
    let unit = WALL_HEIGHT / half.height as f64;
    let inked = (0..half.height)
        .filter(|texel| pixels >> texel & 1 == 1)
        .map(|texel| WALL_HEIGHT - unit * texel as f64);
    inked.fold(0, |column, top| column | span(row(top), row(top - unit)))
}
