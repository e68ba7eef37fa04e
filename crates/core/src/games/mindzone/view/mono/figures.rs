//! Enemies and things, scaled and outlined, the far ones first so that the near ones cover them.

use super::super::art::{self, Half};
use super::super::figure::TEXEL;
use super::super::{Camera, RoomView};
use super::{Columns, span};
use crate::games::mindzone::geometry::Vector;
use crate::mono::WIDTH;

/// Below this size detail is noise, so a figure is a solid shape. A figure never gets much smaller.
const SILHOUETTE_SIZE: f64 = 0.5;
const MIN_SIZE: f64 = 0.38;

pub fn draw_all(picture: &mut Columns, camera: &Camera, view: &RoomView, walls: &[f64; WIDTH as usize]) {
    view.for_each_in_sight(camera, walls, |figure, x, scale| {
        let halves = figure.frames.map(|frame| figure.model.half(frame));
        let size = (TEXEL * scale).max(MIN_SIZE) * figure.size();
        let floor = camera.row(0.0, scale);
        let reach = (halves[0].width as f64 * size) as i32 + 4;
        let columns =
            (x as i32 - reach).clamp(0, WIDTH) as usize..(x as i32 + reach).clamp(0, WIDTH) as usize;
        let before = picture.0;
        if figure.has_shield {
            draw_shield(picture, x as i32, floor - size * halves[0].height as f64 / 2.0, reach - 1);
        }
        draw(picture, halves, x, floor, size);
        for column in columns.filter(|&column| walls[column] > scale) {
            picture.0[column] = before[column];
        }
    });
}

/// A ring of dots.
fn draw_shield(picture: &mut Columns, x: i32, y: f64, radius: i32) {
    for dot in 0..24 {
        let Vector(across, down) = Vector::towards(15.0 * f64::from(dot)) * f64::from(radius);
        picture.dot(x + across as i32, (y + down) as i32);
    }
}

/// Stands two halves, the second mirrored, with their middle at `x` and their feet at `floor`.
/// `size` is the screen pixels to one of the art's.
pub fn draw(picture: &mut Columns, halves: [&Half; 2], x: f64, floor: f64, size: f64) {
    let middle = x.round() as i32;
    let floor = floor.round();
    let height = halves[0].height;
    // The screen rows that each row of art covers. Shrunk, some cover none.
    let mut rows = [0; art::MAX_HEIGHT];
    let mut top = (floor - size * height as f64 + 0.5) as i32;
    for (texel, rows) in rows[..height].iter_mut().enumerate() {
        let bottom = (floor - size * (height - texel - 1) as f64 + 0.5) as i32;
        *rows = span(std::mem::replace(&mut top, bottom), bottom);
    }
    let enlarge = |mut texels: u32| {
        let mut pixels = 0;
        while texels != 0 {
            pixels |= rows[texels.trailing_zeros() as usize % art::MAX_HEIGHT];
            texels &= texels - 1;
        }
        pixels
    };
    // The stride is in 256ths of an art pixel. Each half is drawn outwards from the middle, as far as the
    // screen's edge.
    let stride = (256.0 / size) as usize;
    for (half, start, way) in [(halves[0], middle - 1, -1), (halves[1], middle, 1)] {
        let mut texel = usize::MAX;
        let mut ink = 0;
        let mut body = 0;
        let (hidden, visible) =
            if way < 0 { (start + 1 - WIDTH, start + 1) } else { (-start, WIDTH - start) };
        let mut inner_ink = 0;
        let mut inner_body = 0;
        for out in hidden.max(0)..visible {
            let next = (out as usize * stride + stride / 2) / 256;
            if next != texel {
                let column = half.width.checked_sub(next + 1);
                texel = next;
                ink = column.map_or(0, |column| enlarge(half.ink[column]));
                body = ink | column.map_or(0, |column| enlarge(half.shadow[column]));
                if size < SILHOUETTE_SIZE {
                    ink = body;
                }
            }
            // A black pixel all round lifts the figure off whatever is behind it.
            picture.paint(start + way * out, body | body << 1 | body >> 1 | inner_body, ink);
            if out > 0 && body != inner_body {
                picture.paint(start + way * (out - 1), body, inner_ink);
            }
            if next >= half.width {
                break;
            }
            inner_ink = ink;
            inner_body = body;
        }
    }
}
