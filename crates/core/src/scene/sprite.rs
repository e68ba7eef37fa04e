//! Small pictures, written as ASCII art, and the shape that stands for each colour.

use embedded_graphics::prelude::Point;
use embedded_graphics::primitives::{Circle, Triangle};

use super::{Ink, Screen, area};
use crate::controls::Pad;

/// Rows of `#` for ink and `.` for nothing.
#[derive(Clone, Copy, Debug)]
pub struct Sprite(pub &'static [&'static str]);

#[rustfmt::skip]
impl Sprite {
    pub const LEFT: Self = Self(&["...#", "..##", ".###", "####", ".###", "..##", "...#"]);
    pub const RIGHT: Self = Self(&["#...", "##..", "###.", "####", "###.", "##..", "#..."]);
    pub const KEY_A: Self = Self(&[".#####.", "###.###", "##.#.##", "##...##", "##.#.##", "##.#.##", ".#####."]);
    pub const KEY_B: Self = Self(&[".#####.", "##..###", "##.#.##", "##..###", "##.#.##", "##..###", ".#####."]);
    pub const KEY_MENU: Self = Self(&[".#####.", "#.....#", "#######", "#.....#", "#######", "#.....#", ".#####."]);
    pub const KEY_SIDEWAYS: Self = Self(&[".......", "..#.#..", ".##.##.", "###.###", ".##.##.", "..#.#..", "......."]);
    pub const PERSON: Self = Self(&["..###..", "..###..", "..###..", ".......", ".#####.", "#######", "#######"]);
    pub const STAR: Self = Self(&["...#...", "...#...", "#######", ".#####.", "..###..", ".##.##.", ".#...#."]);
    pub const PLAY: Self = Self(&[".#.....", ".###...", ".#####.", ".######", ".#####.", ".###...", ".#....."]);
    pub const BOOK: Self = Self(&["#######", "#.....#", "#.###.#", "#.....#", "#.##..#", "#.....#", "#######"]);
    pub const PLUS: Self = Self(&[".......", "...#...", "...#...", ".#####.", "...#...", "...#...", "......."]);
    pub const GAMEPAD: Self = Self(&[".......", ".#####.", "#.###.#", "#######", "###.###", "##...##", "......."]);
    pub const HEADSET: Self = Self(&[".......", "..#....", "..#..#.", "##.#.##", "...#.#.", "....#..", "......."]);
    pub const PHONE: Self = Self(&[".#####.", ".#...#.", ".#...#.", ".#...#.", ".#####.", ".##.##.", ".#####."]);
    pub const MUTED: Self = Self(&["...#......", "..##.#...#", "####..#.#.", "####...#..", "####..#.#.", "..##.#...#", "...#......"]);
    pub const WARNING: Self = Self(&["....#....", "...###...", "...#.#...", "..##.##..", "..#####..", ".###.###.", "#########"]);
}

impl Sprite {
    pub fn width(self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }
}

impl Screen {
    /// A triangle for green, a circle for red, a square for yellow and a diamond for blue.
    pub fn shape(&mut self, pad: Pad, centre: Point, radius: i32, ink: Ink) {
        let at = |x: i32, y: i32| centre + Point::new(x, y) * radius;
        let span = 2 * radius + 1;
        match pad {
            Pad::Green => self.fill(Triangle::new(at(0, -1), at(-1, 1), at(1, 1)), ink),
            Pad::Red => self.fill(Circle::with_center(centre, span as u32), ink),
            Pad::Yellow => self.fill(area(centre.x - radius, centre.y - radius, span, span), ink),
            Pad::Blue => {
                self.fill(Triangle::new(at(-1, 0), at(1, 0), at(0, -1)), ink);
                self.fill(Triangle::new(at(-1, 0), at(1, 0), at(0, 1)), ink);
            }
        }
    }

    pub fn stamp(&mut self, sprite: Sprite, left: i32, top: i32, ink: Ink) {
        for (y, row) in (top..).zip(sprite.0) {
            for (x, _) in (left..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#') {
                self.set(x, y, ink);
            }
        }
    }
}
