//! What is drawn over the room in colour: the gun, the crosshair, the gauges and the radar.

use super::super::figure::Figure;
use super::super::models::Model;
use super::super::{DungeonHud, FLASH_STEPS, Hud, RECOIL_STEPS, RoomView};
use super::{HORIZON, figures, map};
use crate::colour::{Area, Canvas, Colour, HEIGHT, Hue, Pen, WIDTH};
use crate::controls::{Button, Pad};
use crate::font::Font;
use crate::games::mindzone::dungeon::ItemKind;
use crate::games::mindzone::enemy::EnemyKind;
use crate::games::mindzone::geometry::{HALF_FLOOR, Vector};
use crate::sprite::Sprite;
use crate::stage::Palette;

const MIDDLE: i32 = WIDTH / 2;
const RADAR: (i32, i32) = (WIDTH - 29, 27);
const RADAR_RADIUS: i32 = 19;

pub fn draw(canvas: &mut Canvas, view: &RoomView, hud: &Hud) {
    let hue = if hud.is_attentive { Hue::Cyan } else { Hue::Orange };
    let sway = (hud.distance_walked * 0.7).sin();
    let x = MIDDLE + (5.0 * sway) as i32;
    let top = 132 + (3.0 * sway.abs()) as i32 + RECOIL_STEPS.saturating_sub(hud.since_shot) as i32;
    if hud.since_shot < FLASH_STEPS {
        draw_flash(
            canvas,
            x,
            top - 8,
            if hud.is_attentive && !canvas.style.is_gentle { 24 } else { 14 },
            hue,
        );
    }
    draw_gun(canvas, x, top, hue);
    if let Some(stream) = &hud.stream {
        draw_stream_light(canvas, stream.colour, x, top + 30, 13);
        match stream.verdict {
            Some(is_right) => canvas.verdict(is_right, MIDDLE + 46, 156),
            None if stream.is_pointing_out => {
                canvas.finger_on(Button::B, MIDDLE + 46, 150, view.beat / 30 % 2 == 1)
            }
            None => {}
        }
    }
    draw_crosshair(canvas, MIDDLE, HORIZON, hud.hit_at.is_some());
    if let Some(step) = hud.hit_at {
        draw_sparks(canvas, step, hud.since_shot, hue);
    }
    draw_gauges(canvas, hud);
    match &view.floor {
        Some(floor) => map::draw_corner(canvas, floor, view.position, view.facing),
        None => draw_radar(canvas, view),
    }
    if let Some(dungeon) = &hud.dungeon {
        draw_dungeon(canvas, dungeon);
    }
    if let Some(side) = hud.blow {
        draw_blow(canvas, side);
    }
}

/// Draws the gun from its muzzle down to beyond the picture's foot. Its coils glow in the hue.
pub fn draw_gun(canvas: &mut Canvas, x: i32, top: i32, hue: Hue) {
    let bottom = top + 56;
    canvas.taper(x, (top + 24, bottom), (17, 33), Colour::OUTLINE);
    canvas.taper(x, (top + 25, bottom), (16, 32), Hue::Grey.at(4));
    canvas.taper(x, (top + 25, top + 27), (16, 17), Hue::Grey.at(8));
    canvas.taper(x, (top - 1, bottom), (7, 23), Colour::OUTLINE);
    for (narrower, shade) in [(0, 5), (2, 7), (4, 10)] {
        canvas.taper(x, (top, bottom), (6 - narrower, 22 - 4 * narrower), Hue::Grey.at(shade));
    }
    for (down, half) in [(5, 9), (12, 11), (21, 14)] {
        let coil = Area::around(x, top + down, 2 * half, 4 + down / 10);
        canvas.card(coil, 1, hue, 9);
    }
    canvas.fill(Area::new(x - 1, top - 4, 2, 4), Hue::Grey.at(12));
    canvas.ball(x, top + 40, 8, hue, if hue == Hue::Cyan { 12 } else { 7 });
}

pub fn draw_stream_light(canvas: &mut Canvas, colour: Option<Pad>, x: i32, y: i32, radius: i32) {
    canvas.disc(x, y, radius + 2, Hue::Grey.at(11));
    let Some(colour) = colour else {
        canvas.ball(x, y, radius, Hue::Night, 3);
        return;
    };
    canvas.ball(x, y, radius, Hue::of_pad(colour, canvas.style.palette), 10);
    if canvas.style.palette == Palette::ColourBlind {
        canvas.pad_shape(colour, x, y, radius / 2, Colour::OUTLINE);
    }
}

fn draw_dungeon(canvas: &mut Canvas, hud: &DungeonHud) {
    let draw_item = |canvas: &mut Canvas, item, place, size| {
        figures::draw(canvas, &Figure::thing(Model::Item(item), Vector::default()), place, size, 0);
    };
    if hud.has_key {
        draw_item(canvas, ItemKind::Key, (18, HEIGHT - 22), 1.0);
    }
    if let Some(item) = hud.wanted.or(hud.found) {
        canvas.panel(Area::around(MIDDLE - 56, 128, 44, 36));
        draw_item(canvas, item, (MIDDLE - 62, 143), 1.0);
        let pen = Pen::new(Font::Heading, 128).between(MIDDLE - 48, MIDDLE - 36);
        canvas.write_words(if hud.wanted.is_some() { "?" } else { "+" }, pen);
    }
    if let Some(Vector(ahead, left)) = hud.compass {
        let corner = |degrees: f64, length: f64| {
            let Vector(across, down) = Vector(-left, -ahead).turned(degrees) * length;
            (MIDDLE + across as i32, 18 + down as i32)
        };
        for (grown, colour) in [(2.5, Colour::OUTLINE), (0.0, Colour::GOLD)] {
            for side in [-140.0, 140.0] {
                canvas.triangle(
                    [corner(0.0, 10.0 + grown), corner(side, 9.0 + grown), corner(180.0, 2.0 + grown)],
                    colour,
                );
            }
        }
    }
    if let Some((health, shield)) = hud.boss {
        canvas.bar(Area::around(MIDDLE + 8, 12, 140, 7), (health as usize, 100), Hue::Red);
        canvas.bar(Area::around(MIDDLE + 8, 21, 140, 4), (shield as usize, 100), Hue::Cyan);
    }
}

pub fn draw_flash(canvas: &mut Canvas, x: i32, y: i32, radius: i32, hue: Hue) {
    for (radius, colour) in [(radius, hue.at(10)), (radius * 2 / 3, hue.at(14))] {
        canvas.taper(x, (y - radius, y), (0, radius / 2), colour);
        canvas.taper(x, (y - radius / 2, y + radius / 2), (radius, radius / 4), colour);
        canvas.disc(x, y, radius / 2, colour);
    }
}

pub fn draw_crosshair(canvas: &mut Canvas, x: i32, y: i32, is_on_target: bool) {
    let arms = [(0, -7, 1, 5), (0, 7, 1, 5), (-7, 0, 5, 1), (7, 0, 5, 1)];
    for (across, down, width, height) in arms {
        let arm = Area::around(x + across, y + down, width, height);
        canvas.fill(arm.inset(-1), Colour::OUTLINE);
        canvas.fill(arm, if is_on_target { Colour::GOLD } else { Colour::WHITE });
    }
}

fn draw_sparks(canvas: &mut Canvas, step: u32, age: u32, hue: Hue) {
    let age = f64::from(age);
    for spark in 0..12 {
        let speed = 1.5 + f64::from(spark % 3);
        let Vector(across, down) =
            Vector::towards(f64::from(31 * spark + 37 * step % 360)) * (6.0 + age * speed);
        let (x, y) = (MIDDLE + across as i32, HORIZON + (down + age * age / 7.0) as i32);
        canvas.fill(Area::new(x, y, 2, 2), hue.at(15 - age as i32 / 2));
    }
}

fn draw_gauges(canvas: &mut Canvas, hud: &Hud) {
    let sign = |canvas: &mut Canvas, sprite, x, y, colour| {
        canvas.stamp(sprite, x, y + 1, 2, Colour::OUTLINE);
        canvas.stamp(sprite, x, y, 2, colour);
    };
    let row = HEIGHT - 15;
    let hue = Hue::of_pad(
        [Pad::Red, Pad::Yellow, Pad::Green][(hud.health as usize / 34).min(2)],
        canvas.style.palette,
    );
    sign(canvas, Sprite::HEART, 17, row, Hue::Red.at(10));
    canvas.bar(Area::new(28, row - 3, 56, 7), (hud.health as usize, 100), hue);
    canvas.write_number(hud.health.into(), Pen::new(Font::Title, row).between(88, 120).flush_left());
    sign(canvas, Sprite::SKULL, WIDTH - 17, row, Hue::Bone.at(12));
    canvas.write_number(hud.score, Pen::new(Font::Large, row).between(210, WIDTH - 29).flush_right());
    if let Some(percent) = hud.gauge {
        let hue = if hud.is_attentive { Hue::Cyan } else { Hue::Grey };
        sign(canvas, Sprite::BOLT, 17, 15, hue.at(12));
        canvas.bar(Area::new(28, 12, 56, 7), (percent as usize, 100), hue);
    }
}

/// Draws the radar, with ahead at the top. Whatever is beyond its range sits on its rim.
fn draw_radar(canvas: &mut Canvas, view: &RoomView) {
    let (x, y) = RADAR;
    canvas.disc(x, y, RADAR_RADIUS + 2, Hue::Night.at(9));
    canvas.disc(x, y, RADAR_RADIUS + 1, Colour::OUTLINE);
    canvas.taper(x, (y - 16, y), (12, 0), Hue::Night.at(5));
    for enemy in view.figures().iter().filter(|enemy| enemy.health > 0) {
        let way = (enemy.position - view.position).seen_facing(view.facing);
        let Vector(ahead, left) = way * (f64::from(RADAR_RADIUS - 1) / way.length().max(HALF_FLOOR));
        let (size, colour) = if enemy.model == Model::Enemy(EnemyKind::Creature) {
            (3, Hue::Orange.at(10))
        } else {
            (2, Hue::Bone.at(13))
        };
        canvas.fill(Area::around(x - left as i32, y - ahead as i32, size, size), colour);
    }
    canvas.stamp(Sprite(&[".#.", "###"]), x, y, 1, Hue::Cyan.at(12));
}

/// An arrowhead towards where the blow came from, and unless flashing is gentle, a red edge there.
fn draw_blow(canvas: &mut Canvas, side: Pad) {
    const EDGE: i32 = 8;
    let (edge, arrow, x, y) = match side {
        Pad::Green => (Area::new(0, 0, WIDTH, EDGE), Sprite::UP, MIDDLE, 22),
        Pad::Blue => (Area::new(0, HEIGHT - EDGE, WIDTH, EDGE), Sprite::DOWN, MIDDLE, 118),
        Pad::Yellow => (Area::new(0, 0, EDGE, HEIGHT), Sprite::LEFT, 22, HORIZON),
        Pad::Red => (Area::new(WIDTH - EDGE, 0, EDGE, HEIGHT), Sprite::RIGHT, WIDTH - 22, HORIZON),
    };
    if !canvas.style.is_gentle {
        canvas.map(edge, |_, _, old| Hue::Red.at(old.shade() / 2 + 5));
    }
    canvas.stamp(arrow, x, y + 1, 3, Colour::OUTLINE);
    canvas.stamp(arrow, x, y, 3, Hue::Red.at(11));
}
