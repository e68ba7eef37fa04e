//! A floor's plan as the player knows it, and the screen that shows all of it.

use super::super::dungeon::grid::{Cell, Grid, Tile};
use super::super::dungeon::{self, Dungeon, Explored, FLOORS, ItemKind, Upgrades};
use super::super::geometry::Vector;
use super::super::world::World;
use crate::controls::Button;
use crate::text::{Hint, Text, text};

/// How many looks the floors have.
pub const THEMES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct FloorMap {
    pub number: u32,
    pub grid: Grid,
    explored: Explored,
    /// Where the key lies, once that has been seen.
    pub key: Option<Cell>,
}

/// The whole floor's map, which is shown from the pause menu and at the staircase.
#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    pub floor: FloorMap,
    pub position: Vector,
    pub facing: Vector,
    pub score: i64,
    pub upgrades: Upgrades,
    pub is_at_stairs: bool,
}

impl FloorMap {
    pub fn of(dungeon: &Dungeon) -> Self {
        let key =
            dungeon.items.iter().find(|item| item.kind == ItemKind::Key).map(|key| Cell::of(key.position));
        Self {
            number: dungeon.floor,
            grid: dungeon.grid.clone(),
            explored: dungeon.explored,
            key: key.filter(|&cell| dungeon::is_explored(&dungeon.explored, cell)),
        }
    }

    /// Returns the floor's look, which changes every three floors.
    pub fn theme(&self) -> usize {
        (self.number as usize - 1) / 3 % THEMES
    }

    /// Returns the cell's tile, or `None` until the cell has been seen.
    pub fn known(&self, cell: Cell) -> Option<Tile> {
        dungeon::is_explored(&self.explored, cell).then(|| self.grid.get(cell))
    }
}

impl MapView {
    pub fn of(world: &World, is_at_stairs: bool) -> Option<Self> {
        let dungeon = world.dungeon()?;
        Some(Self {
            floor: FloorMap::of(dungeon),
            position: world.position,
            facing: world.facing(),
            score: world.score(),
            upgrades: dungeon.upgrades,
            is_at_stairs,
        })
    }

    pub fn title(&self) -> Text {
        text("dungeon-floor-of").with("floor", self.floor.number).with("floors", FLOORS)
    }

    pub fn hints(&self) -> Vec<Hint> {
        if self.is_at_stairs {
            vec![Hint(Button::A, text("dungeon-go-down")), Hint(Button::Menu, text("dungeon-rest"))]
        } else {
            vec![Hint(Button::A, text("resume"))]
        }
    }
}
