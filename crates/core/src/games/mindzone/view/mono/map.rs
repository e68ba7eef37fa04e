//! The map in one bit: a corner of it over the game, or the whole floor. North is up.

use super::super::map::{FloorMap, MapView};
use super::{Columns, span};
use crate::font::Font;
use crate::games::mindzone::dungeon::grid::{Cell, Door, SIZE, Tile};
use crate::games::mindzone::geometry::Vector;
use crate::mono::{Pen, Screen, WIDTH};
use crate::text::text;

/// The corner map shows this many cells each way from the player.
const REACH: i32 = 5;

pub fn draw_corner(picture: &mut Columns, floor: &FloorMap, position: Vector, facing: Vector) {
    const SIDE: i32 = 2 * (2 * REACH + 1);
    for x in WIDTH - SIDE - 1..WIDTH {
        picture.paint(x, span(0, SIDE + 1), 0);
    }
    let Cell(x, y) = Cell::of(position);
    draw_cells(
        picture,
        floor,
        Cell(x, y).around(REACH),
        (WIDTH - SIDE - 2 * (x - REACH), 2 * (y + REACH)),
        (position, facing),
    );
}

pub fn paint_map(screen: &mut Screen, view: &MapView) {
    const LEFT: i32 = 2 * SIZE + 2;
    let mut picture = Columns([0; WIDTH as usize]);
    draw_cells(&mut picture, &view.floor, Cell::all(), (0, 2 * SIZE - 4), (view.position, view.facing));
    picture.show(screen);
    let pen = |font, top| Pen::new(font, top).between(LEFT, WIDTH).centred();
    screen.write(view.title(), pen(Font::Body, 2));
    screen.write(text("score").with("score", view.score), pen(Font::Body, 15));
    screen.write(text("dungeon-power").with("count", view.upgrades.power()), pen(Font::Small, 31));
    screen.write(text("dungeon-armour").with("count", view.upgrades.armour()), pen(Font::Small, 41));
    screen.hints(&view.hints());
}

/// Draws two pixels to a cell, with cell 0, 0 at `origin`. Known floor is lit, and what stands on it is dark.
fn draw_cells(
    picture: &mut Columns,
    floor: &FloorMap,
    cells: impl Iterator<Item = Cell>,
    origin: (i32, i32),
    (position, facing): (Vector, Vector),
) {
    let corner = |Cell(x, y): Cell| (origin.0 + 2 * x, origin.1 - 2 * y);
    for cell in cells {
        let pattern: [u64; 2] = match floor.known(cell) {
            None | Some(Tile::Wall | Tile::Pillar) => continue,
            _ if floor.key == Some(cell) => [0b00, 0b00],
            Some(Tile::Door(Door { opened: 0, .. }) | Tile::Stairs) => [0b01, 0b10],
            Some(Tile::Floor | Tile::Door(_)) => [0b11, 0b11],
        };
        let (x, y) = corner(cell);
        for (x, column) in (x..).zip(pattern) {
            picture.paint(x, 0, column.unbounded_shl(y as u32));
        }
    }
    // The player is a dark blot, with a dark line the way that they face.
    let (x, y) = corner(Cell::of(position));
    for column in x..x + 2 {
        picture.paint(column, span(y, y + 2), 0);
    }
    for reach in [1.5, 2.5] {
        let (x, y) =
            ((f64::from(x + 1) + reach * facing.0) as i32, (f64::from(y + 1) - reach * facing.1) as i32);
        picture.paint(x, span(y, y + 1), 0);
    }
}
