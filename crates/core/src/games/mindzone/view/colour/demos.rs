//! MindZone's demonstrations, which follow one another.

use super::super::art::Frame;
use super::super::figure::Figure;
use super::super::models::Model;
use super::{figures, hud};
use crate::colour::{Area, Canvas, Colour, DEMO_HEIGHT, DEMO_WIDTH, Hue};
use crate::controls::{Button, Pad};
use crate::games::mindzone::dungeon::ItemKind;
use crate::games::mindzone::enemy::EnemyKind;
use crate::games::mindzone::geometry::Vector;
use crate::games::mindzone::mode::{Mode, Power};

const FLOOR: i32 = 50;
const MIDDLE: i32 = DEMO_WIDTH / 2;
/// Each demonstration takes this many frames.
const LENGTH: u32 = 48;

pub fn demo(canvas: &mut Canvas, mode: Mode, frame: u32) {
    let demos: &[fn(&mut Canvas, i32)] = match (mode.difficulty, mode.power) {
        (Some(_), Power::Earned) => &[key_and_door, earning, shooting],
        (Some(_), _) => &[key_and_door, shooting],
        (None, Power::Earned) => &[earning, shooting],
        (None, _) => &[shooting],
    };
    demos[(frame / LENGTH) as usize % demos.len()](canvas, (frame % LENGTH) as i32);
}

fn paint_room(canvas: &mut Canvas, turned: i32, hue: Hue) {
    canvas.map(Area::new(0, 0, DEMO_WIDTH, DEMO_HEIGHT), |x, y, _| {
        let is_mortar = y % 10 == 9 || (x + turned + y / 10 * 11) % 22 == 0;
        if y < FLOOR { hue.at(if is_mortar { 2 } else { 4 }) } else { Hue::Night.at(3 + (y - FLOOR) / 18) }
    });
}

/// Three colours come on the gun. The third is the same as the second, B is pressed, and the room turns blue.
fn earning(canvas: &mut Canvas, frame: i32) {
    const COLOURS: [Pad; 3] = [Pad::Green, Pad::Red, Pad::Red];
    let is_attentive = frame >= 32;
    paint_room(canvas, 0, if is_attentive { Hue::Cyan } else { Hue::Stone });
    let shown = (frame as usize / 11).min(COLOURS.len() - 1);
    for (place, &colour) in (0..).zip(&COLOURS[..=shown]) {
        hud::draw_stream_light(canvas, Some(colour), MIDDLE - 26 + 26 * place, 20, 9);
    }
    hud::draw_gun(canvas, MIDDLE, 48, if is_attentive { Hue::Cyan } else { Hue::Orange });
    hud::draw_stream_light(
        canvas,
        if frame % 11 < 9 || frame > 22 { Some(COLOURS[shown]) } else { None },
        MIDDLE,
        86,
        11,
    );
    if frame >= 25 {
        canvas.fill(Area::around(MIDDLE + 13, 18, 5, 2), Colour::GOLD);
        canvas.fill(Area::around(MIDDLE + 13, 22, 5, 2), Colour::GOLD);
    }
    if frame < 38 {
        canvas.finger_on(Button::B, 22, 72, (29..34).contains(&frame));
    } else {
        canvas.verdict(true, 22, 78);
    }
}

/// The player walks to the key, and the golden door slides open on the stairs.
fn key_and_door(canvas: &mut Canvas, frame: i32) {
    paint_room(canvas, 0, Hue::Stone);
    let key = Figure::thing(Model::Item(ItemKind::Key), Vector::default());
    let doorway = Area::around(MIDDLE, FLOOR - 19, 44, 40);
    canvas.fill(doorway, Colour::BLACK);
    for step in 0..4 {
        canvas
            .fill(Area::around(MIDDLE, FLOOR - 2 - 6 * step, 40 - 8 * step, 3), Hue::Bone.at(11 - 2 * step));
    }
    canvas.within(doorway, |canvas| {
        let slid = 4 * (frame - 26).max(0);
        canvas.card(Area::new(slid, 0, 44, 42), 0, Hue::Brown, 7);
        figures::draw(canvas, &key, (slid + 22, 36), 1.0, 0);
    });
    if frame < 20 {
        figures::draw(canvas, &key, (MIDDLE, 66 + 2 * frame), 0.7 + f64::from(frame) / 20.0, 0);
    } else {
        figures::draw(canvas, &key, (DEMO_WIDTH - 18, 98), 1.0, 0);
    }
    if frame < 38 {
        canvas.finger_on(Button::Up, 22, 72, frame >= 3);
    } else {
        canvas.verdict(true, 22, 78);
    }
}

/// A skeleton comes, the player turns until it is in the sights, fires, and it falls.
fn shooting(canvas: &mut Canvas, frame: i32) {
    let turned = 5 * (frame - 10).clamp(0, 10);
    paint_room(canvas, turned, Hue::Stone);
    let is_firing = matches!(frame, 25 | 26 | 30 | 31);
    let frames = match frame {
        _ if is_firing => [Frame::Hit; 2],
        32..35 => [Frame::Falling; 2],
        35.. => [Frame::Dead; 2],
        _ if frame / 3 % 2 == 0 => [Frame::Stand, Frame::Step],
        _ => [Frame::Step, Frame::Stand],
    };
    let near = frame.min(30);
    let size = 0.55 + f64::from(near) / 80.0;
    figures::draw(
        canvas,
        &Figure::standing(EnemyKind::Skeleton, frames),
        (MIDDLE + 50 - turned, FLOOR + 2 + near / 3),
        size,
        0,
    );
    hud::draw_crosshair(canvas, MIDDLE, 36, (20..32).contains(&frame));
    if is_firing {
        hud::draw_flash(canvas, MIDDLE, 68, 9, Hue::Orange);
    }
    hud::draw_gun(canvas, MIDDLE, 70 + 2 * i32::from(is_firing), Hue::Orange);
    match frame {
        ..22 => canvas.finger_on(Button::Right, 22, 72, (10..20).contains(&frame)),
        22..36 => canvas.finger_on(Button::A, 22, 72, is_firing),
        _ => canvas.verdict(true, 22, 78),
    }
}
