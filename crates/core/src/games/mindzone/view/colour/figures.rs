//! Enemies and things in colour. Their one-bit art is enlarged, smoothed, lit from above and outlined, once.

use std::sync::LazyLock;

use super::super::Camera;
use super::super::art::{self, Frame, Half};
use super::super::figure::{Figure, TEXEL};
use super::super::models::{LOOKS, Look, Model};
use crate::colour::{Area, Canvas, Colour, Hue, WIDTH};
use crate::games::mindzone::enemy::EnemyKind;

/// A sprite is twice the art's size, with room for the outline.
const COLUMNS: usize = 2 * art::MAX_HALF_WIDTH + 1;
const ROWS: usize = 2 * art::MAX_HEIGHT;
/// No enemy has any black, so black stands for a clear texel.
const CLEAR: Colour = Colour::BLACK;
/// The fewest pixels to a texel. However far an enemy is, it is large enough to make out.
const MIN_SIZE: f64 = 0.45;

/// Half of a sprite. Its rows run from the feet up, and each runs from the middle outward.
type HalfSprite = [[Colour; COLUMNS]; ROWS];

/// The sprites of every frame of every model.
static SPRITES: LazyLock<Vec<Vec<HalfSprite>>> = LazyLock::new(|| {
    let sprites = |look: &Look| {
        look.frames
            .iter()
            .enumerate()
            .map(|(frame, half)| coloured(half, look, frame < Frame::Falling as usize))
            .collect()
    };
    LOOKS.iter().map(sprites).collect()
});

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Nothing,
    Body,
    Hollow,
    Eye,
}

/// Draws a figure at column `x`, where a unit is `scale` pixels. A wall with a larger scale hides it.
pub fn draw_in_room(
    canvas: &mut Canvas,
    figure: &Figure,
    camera: &Camera,
    (x, scale): (f64, f64),
    walls: &[f64],
) {
    let (x, floor) = (x.round() as i32, camera.row(0.0, scale).round() as i32);
    let size = (TEXEL * scale / 2.0).max(MIN_SIZE) * figure.size();
    let is_flashing = figure.frames[0] == Frame::Hit && !canvas.style.is_gentle;
    // Figures darken less than the walls do, so that they stand out.
    let light = if is_flashing { 3 } else { -i32::from(scale < 12.0) - i32::from(scale < 6.0) };
    let shadow_width = (figure.model.radius() * 2.0 * scale * figure.size()) as i32;
    let is_exposed = |x: i32| walls.get(x as usize).is_none_or(|&wall| wall < scale);
    let shadow = Area::around(x, floor, shadow_width, (shadow_width / 12).clamp(1, 5));
    canvas.map(shadow, |x, _, old| if is_exposed(x) { old.lighter(-2) } else { old });
    if figure.has_shield {
        draw_shield(canvas, (x, floor), height(figure, size) * 5 / 9, is_exposed);
    }
    draw_where(canvas, figure, (x, floor), size, light, is_exposed);
    if (1..100).contains(&figure.health) && is_exposed(x) && figure.model != Model::Enemy(EnemyKind::Boss) {
        let top = floor - height(figure, size) - 4;
        canvas.bar(
            Area::around(x, top.max(6), (shadow_width / 2).clamp(10, 40), 3),
            (figure.health.into(), 100),
            Hue::Red,
        );
    }
}

/// A bubble, which is brightest at its rim.
fn draw_shield(canvas: &mut Canvas, (x, floor): (i32, i32), radius: i32, is_exposed: impl Fn(i32) -> bool) {
    let y = floor - radius * 9 / 10;
    let (inner, outer) = ((radius - 1 - radius / 16).pow(2), radius.pow(2));
    canvas.map(Area::around(x, y, 2 * radius, 2 * radius), |across, down, old| {
        match (across - x).pow(2) + (down - y).pow(2) {
            distance if distance >= outer || !is_exposed(across) => old,
            distance if distance >= inner => Hue::Cyan.at(12),
            _ => Hue::Cyan.at(old.shade() + 1),
        }
    });
}

/// Draws a figure with its feet at `place`. `size` is the pixels to a texel, and `light` the shades to add.
pub fn draw(canvas: &mut Canvas, figure: &Figure, place: (i32, i32), size: f64, light: i32) {
    draw_where(canvas, figure, place, size, light, |_| true);
}

/// Draws a figure only in the columns where it is exposed.
fn draw_where(
    canvas: &mut Canvas,
    figure: &Figure,
    (x, floor): (i32, i32),
    size: f64,
    light: i32,
    is_exposed: impl Fn(i32) -> bool,
) {
    let model = figure.model;
    let halves = figure.frames.map(|frame| &SPRITES[model.index()][model.frame_index(frame)]);
    let columns = 2 * model.half(Frame::Stand).width + 1;
    let reach = (columns as f64 * size) as i32;
    let height = height(figure, size);
    // The stride is in 65,536ths of a texel.
    let stride = (65_536.0 / size) as usize;
    let texel = |pixels: i32| (pixels as usize * stride + stride / 2) >> 16;
    // One row of texels is enlarged once, however many rows of pixels it covers.
    let mut enlarged = [CLEAR; WIDTH as usize];
    let mut enlarged_row = usize::MAX;
    let is_whole = ((x - reach).max(0)..(x + reach).min(WIDTH)).all(&is_exposed);
    canvas.for_each_run(Area::new(x - reach, floor - height, 2 * reach, height), |left, y, run| {
        let row = texel(floor - 1 - y).min(ROWS - 1);
        if std::mem::replace(&mut enlarged_row, row) != row {
            let [left_half, right_half] = halves.map(|half| lit(&half[row], light));
            let (before, after) =
                enlarged[..run.len()].split_at_mut((x - left).clamp(0, run.len() as i32) as usize);
            let right = left + before.len() as i32;
            for (out, pixel) in (x - right..).zip(before.iter_mut().rev()) {
                *pixel = left_half[texel(out).min(COLUMNS - 1)];
            }
            for (out, pixel) in (right - x..).zip(after) {
                *pixel = right_half[texel(out).min(COLUMNS - 1)];
            }
            if !is_whole {
                for (_, pixel) in (left..).zip(&mut enlarged[..run.len()]).filter(|&(x, _)| !is_exposed(x)) {
                    *pixel = CLEAR;
                }
            }
        }
        for (pixel, &colour) in run.iter_mut().zip(&enlarged) {
            *pixel = if colour == CLEAR { *pixel } else { colour };
        }
    });
}

fn height(figure: &Figure, size: f64) -> i32 {
    ((2 * figure.model.half(Frame::Stand).height + 1) as f64 * size) as i32
}

/// Adds `light` shades to a row, but leaves the outline and the clear texels as they are.
fn lit(row: &[Colour; COLUMNS], light: i32) -> [Colour; COLUMNS] {
    row.map(|colour| {
        if colour.0 > Colour::OUTLINE.0 { Colour(colour.0.wrapping_add_signed(light as i8)) } else { colour }
    })
}

/// Colours one half of the art. The shades are from 2 to 12, so that [`lit`] cannot take one into another
/// hue.
fn coloured(half: &Half, look: &Look, is_alive: bool) -> HalfSprite {
    let Look { hue, eyes: (eye, eye_rows), .. } = look;
    let original = |out: i32, up: i32| {
        let (column, row) = (half.width as i32 - 1 - out.max(0), half.height as i32 - 1 - up);
        let has =
            |pixels: &[u32]| column >= 0 && (0..32).contains(&row) && pixels[column as usize] >> row & 1 == 1;
        match (has(&half.ink), has(&half.shadow)) {
            (true, _) => Part::Body,
            (_, true) if is_alive && eye_rows.contains(&row) => Part::Eye,
            (_, true) => Part::Hollow,
            _ => Part::Nothing,
        }
    };
    // Scale2x: a corner takes after its two neighbours where those agree.
    let part = |out: i32, up: i32| {
        let (sideways, upward) = (out.rem_euclid(2) * 2 - 1, up.rem_euclid(2) * 2 - 1);
        let (out, up) = (out.div_euclid(2), up.div_euclid(2));
        let corner = original(out + sideways, up);
        let is_stair = corner == original(out, up + upward)
            && corner != original(out - sideways, up)
            && corner != original(out, up - upward);
        if is_stair { corner } else { original(out, up) }
    };
    let colour = |out: i32, up: i32| match part(out, up) {
        Part::Eye if part(out, up + 1) == Part::Eye => *eye,
        Part::Eye | Part::Hollow => hue.at(2),
        Part::Body if part(out, up + 1) != Part::Body => hue.at(12),
        Part::Body if part(out, up - 1) != Part::Body => hue.at(6),
        Part::Body if part(out + 1, up) != Part::Body || part(out, up - 2) != Part::Body => hue.at(8),
        Part::Body => hue.at(10 - i32::from(*hue == Hue::Orange)),
        Part::Nothing => {
            let neighbours = [(-1, 0), (1, 0), (0, -1), (0, 1)];
            let is_edge = neighbours.into_iter().any(|(x, y)| part(out + x, up + y) != Part::Nothing);
            if is_edge { Colour::OUTLINE } else { CLEAR }
        }
    };
    std::array::from_fn(|up| std::array::from_fn(|out| colour(out as i32, up as i32)))
}
