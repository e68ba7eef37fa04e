//! What is drawn over the room: the gun, the crosshair, the gauges and the radar.

use super::super::art::Frame;
use super::super::models::Model;
use super::super::{DungeonHud, FLASH_STEPS, Hud, RECOIL_STEPS, RoomView, StreamHud, art};
use super::{Columns, HORIZON, figures, map, span};
use crate::controls::Pad;
use crate::games::mindzone::dungeon::ItemKind;
use crate::games::mindzone::enemy::EnemyKind;
use crate::games::mindzone::geometry::{HALF_FLOOR, Vector};
use crate::mono::{HEIGHT, WIDTH};
use crate::sprite::Sprite;

const MIDDLE: i32 = WIDTH / 2;
const RADAR_RADIUS: i32 = 8;
/// Each numeral is three columns of five pixels.
const NUMERALS: [[u8; 3]; 10] = [
    [31, 17, 31],
    [18, 31, 16],
    [29, 21, 23],
    [21, 21, 31],
    [7, 4, 31],
    [23, 21, 29],
    [31, 21, 29],
    [1, 1, 31],
    [31, 21, 31],
    [23, 21, 31],
];
const HEART: [u8; 5] = [6, 15, 30, 15, 6];
const SKULL: [u8; 5] = [6, 29, 15, 29, 6];
const BOLT: [u8; 5] = [4, 22, 31, 13, 4];

pub fn draw(picture: &mut Columns, view: &RoomView, hud: &Hud, is_gentle: bool) {
    draw_gun(picture, hud, is_gentle);
    draw_crosshair(picture, hud);
    draw_counter(picture, 0, HEART, hud.health);
    draw_counter(picture, WIDTH - 20, SKULL, hud.kills);
    if let Some(percent) = hud.gauge {
        draw_gauge(picture, percent, hud.is_attentive);
    }
    match &view.floor {
        Some(floor) => map::draw_corner(picture, floor, view.position, view.facing),
        None => draw_radar(picture, view),
    }
    if let Some(dungeon) = &hud.dungeon {
        draw_dungeon(picture, dungeon);
    }
    if let Some(stream) = &hud.stream {
        draw_stream(picture, stream);
    }
    if let Some(side) = hud.blow {
        draw_blow(picture, side);
    }
}

/// The colour is a shape on the gun, the same as in the colour-blind palette.
fn draw_stream(picture: &mut Columns, stream: &StreamHud) {
    const TRIANGLE: Sprite = Sprite(&[
        "....#....",
        "....#....",
        "...###...",
        "...###...",
        "..#####..",
        "..#####..",
        ".#######.",
        ".#######.",
        "#########",
    ]);
    const RING: Sprite = Sprite(&[
        "..#####..",
        ".#######.",
        "###...###",
        "##.....##",
        "##.....##",
        "##.....##",
        "###...###",
        ".#######.",
        "..#####..",
    ]);
    const DIAMOND: Sprite = Sprite(&[
        "....#....",
        "...###...",
        "..#####..",
        ".###.###.",
        "###...###",
        ".###.###.",
        "..#####..",
        "...###...",
        "....#....",
    ]);
    const NOTHING: Sprite = Sprite(&["........."; 9]);
    let shape = match stream.colour {
        Some(Pad::Green) => TRIANGLE,
        Some(Pad::Red) => RING,
        Some(_) => DIAMOND,
        None => NOTHING,
    };
    picture.stamp(shape, MIDDLE, HEIGHT - 6);
    match stream.verdict {
        Some(is_right) => {
            picture.stamp(if is_right { Sprite::TICK } else { Sprite::CROSS }, MIDDLE + 21, HEIGHT - 6)
        }
        None if stream.is_pointing_out => picture.stamp(Sprite::KEY_B, MIDDLE + 21, HEIGHT - 6),
        None => {}
    }
}

fn draw_dungeon(picture: &mut Columns, hud: &DungeonHud) {
    let mut draw_item = |item, x: i32, floor: i32| {
        figures::draw(picture, [Model::Item(item).half(Frame::Stand); 2], x.into(), floor.into(), 1.0);
    };
    if hud.has_key {
        draw_item(ItemKind::Key, 6, HEIGHT - 7);
    }
    if let Some(item) = hud.wanted.or(hud.found) {
        draw_item(item, MIDDLE - 26, HEIGHT - 6);
    }
    if hud.wanted.is_some() {
        picture.stamp(Sprite(&["###.", "...#", ".##.", ".#..", "", ".#.."]), MIDDLE - 17, HEIGHT - 16);
    }
    if let Some(Vector(ahead, left)) = hud.compass {
        let sides = [Sprite::UP, Sprite::RIGHT, Sprite::LEFT, Sprite::DOWN];
        let side = if ahead > 0.9 { Pad::Green } else { Vector(ahead.min(0.0), left).side(Vector(1.0, 0.0)) };
        picture.stamp(sides[side as usize], MIDDLE, 4);
    }
    if let Some((health, shield)) = hud.boss {
        for x in 0..50 {
            let bar = |percent: u32, rows: u64| if 2 * x < percent { rows } else { 0 };
            picture.paint(
                MIDDLE - 24 + x as i32,
                span(0, 7),
                bar(health, span(1, 4)) | bar(shield, span(5, 6)),
            );
        }
    }
}

fn draw_gun(
    picture: &mut Columns,
    &Hud { since_shot, is_attentive, distance_walked, .. }: &Hud,
    is_gentle: bool,
) {
    let sway = (distance_walked * 0.7).sin();
    let x = f64::from(MIDDLE) + 2.0 * sway;
    let floor = f64::from(HEIGHT + 1) + sway.abs() + f64::from(RECOIL_STEPS.saturating_sub(since_shot)) / 2.0;
    if since_shot < FLASH_STEPS {
        let size = if is_attentive && !is_gentle { 2.0 } else { 1.0 };
        figures::draw(picture, [&art::FLASH; 2], x, floor - 15.0 + 2.0 * size, size);
    }
    figures::draw(picture, [if is_attentive { &art::CHARGED_GUN } else { &art::GUN }; 2], x, floor, 1.0);
}

/// Draws the crosshair. Sparks fly from it after a hit.
fn draw_crosshair(picture: &mut Columns, hud: &Hud) {
    let y = HORIZON;
    let arms = span(y - 8, y - 5) | span(y + 6, y + 9);
    for x in MIDDLE - 1..=MIDDLE + 1 {
        picture.paint(x, arms, if x == MIDDLE { arms } else { 0 });
    }
    for x in [-8, -7, -6, 6, 7, 8] {
        picture.paint(MIDDLE + x, span(y - 1, y + 2), span(y, y + 1));
    }
    if let Some(step) = hud.hit_at {
        let age = f64::from(hud.since_shot);
        for spark in 0..7 {
            let Vector(across, down) = Vector::towards(f64::from(51 * spark + 37 * step % 360))
                * (4.0 + age * (1.0 + f64::from(spark % 3) / 2.0));
            let (x, y) = (MIDDLE + across as i32, y + (down + age * age / 16.0) as i32);
            picture.paint(x, span(y - 1, y + 3), span(y, y + 2));
        }
    }
}

fn draw_columns(picture: &mut Columns, left: i32, top: i32, columns: &[u8]) {
    for (x, &column) in (left..).zip(columns) {
        picture.paint(x, 0, u64::from(column) << top);
    }
}

fn draw_counter(picture: &mut Columns, left: i32, icon: [u8; 5], value: u32) {
    for x in left..left + 20 {
        picture.paint(x, span(HEIGHT - 7, HEIGHT), 0);
    }
    draw_columns(picture, left + 1, HEIGHT - 6, &icon);
    let value = value.min(999);
    for (x, power) in
        (left + 8..).step_by(4).zip([100, 10, 1].into_iter().filter(|&power| power <= value.max(1)))
    {
        draw_columns(picture, x, HEIGHT - 6, &NUMERALS[(value / power % 10) as usize]);
    }
}

/// Draws the attention gauge, whose bar is thick in attention and thin otherwise.
fn draw_gauge(picture: &mut Columns, percent: u32, is_attentive: bool) {
    const LENGTH: i32 = 20;
    for x in 0..LENGTH + 10 {
        picture.paint(x, span(0, 7), 0);
    }
    draw_columns(picture, 1, 1, &BOLT);
    for x in 0..LENGTH {
        let bar = if is_attentive { span(1, 6) } else { span(3, 4) };
        let is_filled = 100 * x < LENGTH * percent as i32;
        picture.paint(
            8 + x,
            0,
            if is_filled {
                bar
            } else if x == LENGTH - 1 {
                span(1, 6)
            } else {
                0
            },
        );
    }
}

/// Draws the radar, with ahead at the top. Whatever is beyond its range sits on its rim.
fn draw_radar(picture: &mut Columns, view: &RoomView) {
    let x = WIDTH - 2 - RADAR_RADIUS;
    let y = RADAR_RADIUS + 1;
    let frame = span(0, 2 * y + 1);
    let inside = span(1, 2 * y);
    for across in -RADAR_RADIUS - 2..=RADAR_RADIUS + 1 {
        let edge = [frame & !inside, frame, 0][(across.abs() - RADAR_RADIUS).max(0) as usize];
        picture.paint(x + across, span(0, 2 * y + 2), edge);
    }
    for (across, down) in [(0, -1), (-1, 0), (0, 0), (1, 0)] {
        picture.dot(x + across, y + down);
    }
    for enemy in view.figures().iter().filter(|enemy| enemy.health > 0) {
        let Vector(ahead, left) = (enemy.position - view.position).seen_facing(view.facing)
            * (f64::from(RADAR_RADIUS) / HALF_FLOOR);
        let [across, down] = [-left, -ahead]
            .map(|reach| ((reach + 0.5f64.copysign(reach)) as i32).clamp(1 - RADAR_RADIUS, RADAR_RADIUS - 1));
        picture.paint(
            x + across,
            0,
            span(y + down, y + down + 1 + i32::from(enemy.model == Model::Enemy(EnemyKind::Creature))),
        );
    }
}

/// An arrowhead at the edge that the blow came from.
fn draw_blow(picture: &mut Columns, side: Pad) {
    const SIZE: i32 = 7;
    for step in -SIZE..=SIZE {
        let depth = SIZE - step.abs();
        let (x, top, bottom) = match side {
            Pad::Green => (MIDDLE + step, SIZE - depth, SIZE),
            Pad::Blue => (MIDDLE + 26 + step, HEIGHT - SIZE - 1, HEIGHT - SIZE - 1 + depth),
            _ if step > 0 => continue,
            Pad::Yellow => (depth, HEIGHT / 2 - depth, HEIGHT / 2 + depth),
            Pad::Red => (WIDTH - 1 - depth, HEIGHT / 2 - depth, HEIGHT / 2 + depth),
        };
        picture.paint(x, span(top - 2, bottom + 2), span(top, bottom));
        if side == Pad::Blue {
            picture.paint(x - 52, span(top - 2, bottom + 2), span(top, bottom));
        }
    }
}
