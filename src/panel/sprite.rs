//! Small pictures, written as ASCII art.

use super::{Ink, Screen};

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
    pub const MUTED: Self = Self(&["...#......", "..##.#...#", "####..#.#.", "####...#..", "####..#.#.", "..##.#...#", "...#......"]);
    pub const WARNING: Self = Self(&["....#....", "...###...", "...#.#...", "..##.##..", "..#####..", ".###.###.", "#########"]);
}

impl Sprite {
    pub fn width(self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }
}

impl Screen {
    pub fn stamp(&mut self, sprite: Sprite, left: i32, top: i32, ink: Ink) {
        for (y, row) in (top..).zip(sprite.0) {
            for (x, _) in (left..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#') {
                self.set(x, y, ink);
            }
        }
    }
}
