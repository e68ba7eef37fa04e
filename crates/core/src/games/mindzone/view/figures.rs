//! Enemies, scaled and outlined, the far ones first so that the near ones cover them.

use super::super::body::{DYING_STEPS, WIND_UP};
use super::super::creature::Leaf;
use super::super::enemy::{Enemy, Pose};
use super::super::skeleton::State;
use super::super::steps::STEPS_PER_SECOND;
use super::super::world::{MOST_ENEMIES, World};
use super::art::{self, Half, creature, skeleton};
use super::{Camera, Canvas, span};
use crate::scene::WIDTH;

/// The size in the world of one pixel of art.
const TEXEL: f64 = 0.16;
/// Smaller than this, detail is noise, so a figure is a solid shape; and it never gets much smaller.
const SILHOUETTE_SIZE: f64 = 0.5;
const SMALLEST_SIZE: f64 = 0.38;
const FLINCH_STEPS: u32 = 7;
/// How long a blow is held after it lands.
const FOLLOW_THROUGH: u32 = 14;
/// Half of the widest figure, in art pixels.
const WIDEST: f64 = art::WIDEST_HALF as f64;

pub fn draw_enemies(canvas: &mut Canvas, camera: &Camera, world: &World, beat: u32) {
    let mut seen = [(0.0, 0.0, 0); MOST_ENEMIES];
    let mut count = 0;
    for (index, enemy) in world.enemies.iter().enumerate() {
        let is_on_screen = |&(x, scale): &(f64, f64)| {
            (x - f64::from(WIDTH) / 2.0).abs() < f64::from(WIDTH) / 2.0 + WIDEST * TEXEL * scale
        };
        if let Some((x, scale)) = camera.project(enemy.body.position).filter(is_on_screen) {
            seen[count] = (scale, x, index);
            count += 1;
        }
    }
    seen[..count].sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    for &(scale, x, index) in &seen[..count] {
        let enemy = &world.enemies[index];
        // It grows out of the floor as it spawns.
        let growth = (f64::from(enemy.body.age + 10) / 40.0).min(1.0);
        draw(
            canvas,
            frame(enemy, beat),
            x,
            camera.row(0.0, scale),
            (TEXEL * scale).max(SMALLEST_SIZE) * growth,
        );
    }
}

/// The left half as the player sees it, and then the right.
fn frame(enemy: &Enemy, beat: u32) -> [&'static Half; 2] {
    let since_shot = enemy.body.last_shot.map_or(u32::MAX, |shot| beat - shot);
    let alternate =
        |period: u32, a, b| if ((beat + 7 * enemy.id) / period).is_multiple_of(2) { [a, b] } else { [b, a] };
    let has_struck = enemy.body.windup > STEPS_PER_SECOND - FOLLOW_THROUGH;
    let is_winding = enemy.body.windup <= WIND_UP;
    let falling = usize::from(since_shot > DYING_STEPS / 3);
    match enemy.pose() {
        Pose::Skeleton(_) if since_shot < FLINCH_STEPS => [&skeleton::HIT; 2],
        Pose::Creature(_) if since_shot < FLINCH_STEPS => [&creature::HIT; 2],
        Pose::Skeleton(State::Death) => [[&skeleton::CRUMBLING, &skeleton::BONES][falling]; 2],
        Pose::Creature(_) if enemy.body.health == 0 => [[&creature::SAGGING, &creature::DEAD][falling]; 2],
        Pose::Skeleton(State::Chase) => alternate(14, &skeleton::STAND, &skeleton::STEP),
        Pose::Skeleton(State::Attack) if has_struck => [&skeleton::STRIKE, &skeleton::STAND],
        Pose::Skeleton(State::Attack) if is_winding => [&skeleton::RAISE, &skeleton::STAND],
        Pose::Skeleton(State::End) => alternate(16, &skeleton::RAISE, &skeleton::STEP),
        Pose::Skeleton(_) => [&skeleton::STAND; 2],
        Pose::Creature(Leaf::Howl) => [alternate(12, &creature::HOWL, &creature::RAISE)[0]; 2],
        Pose::Creature(Leaf::Walk) => alternate(16, &creature::STAND, &creature::STEP),
        Pose::Creature(Leaf::Chase) => alternate(6, &creature::STAND, &creature::STEP),
        // Its left claw is on the player's right. Once a blow has landed, the sequence is at the next.
        Pose::Creature(Leaf::LeftAttack | Leaf::RightAttack | Leaf::DoubleAttack)
            if has_struck || is_winding =>
        {
            let (claw, blow) = if has_struck {
                (&creature::STRIKE, enemy.body.blows + 2)
            } else {
                (&creature::RAISE, enemy.body.blows)
            };
            [[&creature::STAND, claw], [claw, &creature::STAND], [claw, claw]][blow % 3]
        }
        Pose::Creature(_) => [&creature::STAND; 2],
    }
}

/// Stands two halves, the second mirrored, with their middle at `x` and their feet at `floor`.
/// `size` is the screen pixels to one of the art's.
pub fn draw(canvas: &mut Canvas, halves: [&Half; 2], x: f64, floor: f64, size: f64) {
    let middle = x.round() as i32;
    let floor = floor.round();
    let height = halves[0].height;
    // The screen rows that each row of art covers. Shrunk, some cover none.
    let mut rows = [0; art::TALLEST];
    let mut top = (floor - size * height as f64 + 0.5) as i32;
    for (texel, rows) in rows[..height].iter_mut().enumerate() {
        let bottom = (floor - size * (height - texel - 1) as f64 + 0.5) as i32;
        *rows = span(std::mem::replace(&mut top, bottom), bottom);
    }
    let enlarge = |mut texels: u32| {
        let mut pixels = 0;
        while texels != 0 {
            pixels |= rows[texels.trailing_zeros() as usize % art::TALLEST];
            texels &= texels - 1;
        }
        pixels
    };
    // In 256ths of an art pixel. Each half is drawn outwards from the middle, as far as the screen's edge.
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
            canvas.paint(start + way * out, body | body << 1 | body >> 1 | inner_body, ink);
            if out > 0 && body != inner_body {
                canvas.paint(start + way * (out - 1), body, inner_ink);
            }
            if next >= half.width {
                break;
            }
            inner_ink = ink;
            inner_body = body;
        }
    }
}
