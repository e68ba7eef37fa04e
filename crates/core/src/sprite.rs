//! Small pictures in one colour, written as ASCII art.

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
    pub const KEY_DOWN: Self = Self(&[".......", ".......", "#######", ".#####.", "..###..", "...#...", "......."]);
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
    pub const UP: Self = Self(&["...#...", "..###..", ".#####.", "#######"]);
    pub const DOWN: Self = Self(&["#######", ".#####.", "..###..", "...#..."]);
    pub const TICK: Self = Self(&["......#", ".....##", "#...##.", "##.##..", ".###...", "..#...."]);
    pub const CROSS: Self = Self(&["##...##", ".##.##.", "..###..", "..###..", ".##.##.", "##...##"]);
    pub const HEART: Self = Self(&[".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."]);
    pub const SKULL: Self = Self(&[".#####.", "#######", "#..#..#", "#######", ".##.##.", ".#.#.#."]);
    pub const BOLT: Self = Self(&["...##..", "..##...", ".#####.", "...##..", "..##...", ".##...."]);
    pub const WARNING: Self = Self(&["....#....", "...###...", "...#.#...", "..##.##..", "..#####..", ".###.###.", "#########"]);
}

impl Sprite {
    pub fn width(self) -> i32 {
        self.0.first().map_or(0, |row| row.len() as i32)
    }

    /// The position of each inked pixel, from the sprite's top left corner.
    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        let inked = |(y, row): (i32, &&'static str)| {
            (0..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#').map(move |(x, _)| (x, y))
        };
        (0..).zip(self.0).flat_map(inked)
    }
}
