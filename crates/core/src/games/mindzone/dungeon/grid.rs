//! A floor's tiles, and what they stop: bodies, and rays of sight.

use crate::games::mindzone::geometry::Vector;

/// How many cells the grid has to a side. The middle cell's centre is the origin.
pub const SIZE: i32 = 29;
pub const CELLS: usize = (SIZE * SIZE) as usize;
/// A cell's side, in units.
pub const CELL: f64 = 8.0;
const PILLAR_RADIUS: f64 = 2.0;

/// A cell of the grid: its column along +x, and its row along +y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell(pub i32, pub i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Wall,
    Floor,
    Pillar,
    /// An arch in a wall.
    Stairs,
    Door(Door),
}

/// A door stands across the middle of its cell, and slides aside for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub lock: Lock,
    /// Whether the door's corridor runs along x.
    pub blocks_x: bool,
    /// How far the door has opened, out of [`Self::OPEN`].
    pub opened: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lock {
    None,
    Key,
    Attention,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid([Tile; CELLS]);

/// Where a ray ends.
#[derive(Clone, Copy)]
pub struct Hit {
    pub cell: Cell,
    pub tile: Tile,
    /// The distance to the hit, in lengths of the ray.
    pub distance: f64,
    /// How far across the face the hit is, from 0 to 1.
    pub along: f64,
    /// Whether the face is one that stops movement along x.
    pub blocks_x: bool,
}

impl Cell {
    pub fn of(place: Vector) -> Self {
        let index = |distance: f64| (distance / CELL + f64::from(SIZE) / 2.0) as i32;
        Self(index(place.0), index(place.1))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| Self(x, y)))
    }

    pub fn centre(self) -> Vector {
        Vector(f64::from(self.0 - SIZE / 2), f64::from(self.1 - SIZE / 2)) * CELL
    }

    /// Returns the cell's index in the grid, or `None` if it is off the grid.
    pub fn index(self) -> Option<usize> {
        ((0..SIZE).contains(&self.0) && (0..SIZE).contains(&self.1))
            .then(|| (self.1 * SIZE + self.0) as usize)
    }

    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(across, up)| Self(self.0 + across, self.1 + up))
    }

    /// Returns the square of cells within `reach` of this one.
    pub fn around(self, reach: i32) -> impl Iterator<Item = Self> {
        (-reach..=reach)
            .flat_map(move |up| (-reach..=reach).map(move |across| Self(self.0 + across, self.1 + up)))
    }
}

impl Door {
    /// How many steps a door takes to open.
    pub const OPEN: u8 = 20;
}

impl Tile {
    /// Whether an enemy can find its way through the tile, opening a door if need be.
    pub fn is_passable(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Door(door) => door.lock == Lock::None || door.opened > 0,
            Self::Wall | Self::Pillar | Self::Stairs => false,
        }
    }

    fn fills_cell(self) -> bool {
        match self {
            Self::Wall | Self::Stairs => true,
            Self::Door(door) => door.opened < Door::OPEN * 2 / 3,
            Self::Floor | Self::Pillar => false,
        }
    }
}

impl Grid {
    pub const SOLID: Self = Self([Tile::Wall; CELLS]);

    pub fn get(&self, cell: Cell) -> Tile {
        cell.index().map_or(Tile::Wall, |index| self.0[index])
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = cell.index() {
            self.0[index] = tile;
        }
    }

    pub fn doors(&mut self) -> impl Iterator<Item = &mut Door> {
        self.0.iter_mut().filter_map(|tile| if let Tile::Door(door) = tile { Some(door) } else { None })
    }

    /// Where a body ends up that tries to go from one place to another. It slides along what it meets.
    pub fn slide(&self, from: Vector, to: Vector, radius: f64) -> Vector {
        // A longer move could put the body's centre inside a wall, with no telling which way is out.
        let way = to - from;
        let mut place = if way.length() > 0.9 * radius { from + way.with_length(0.9 * radius) } else { to };
        for cell in Cell::of(place).around(1) {
            let (centre, half) = (cell.centre(), CELL / 2.0);
            let (nearest, room) = match self.get(cell) {
                Tile::Pillar => (centre, radius + PILLAR_RADIUS),
                tile if tile.fills_cell() => {
                    let Vector(across, up) = place - centre;
                    (centre + Vector(across.clamp(-half, half), up.clamp(-half, half)), radius)
                }
                _ => continue,
            };
            let gap = place - nearest;
            if gap.dot(gap) < room * room {
                place = nearest + gap.with_length(room);
            }
        }
        if self.get(Cell::of(place)).fills_cell() { from } else { place }
    }

    pub fn is_clear(&self, from: Vector, to: Vector) -> bool {
        self.cast_up_to(from, to - from, 1.0).is_none()
    }

    /// Returns where a ray ends. Every ray does end, since beyond the grid all is wall.
    pub fn cast(&self, from: Vector, ray: Vector) -> Hit {
        let nothing =
            Hit { cell: Cell::of(from), tile: Tile::Wall, distance: f64::MAX, along: 0.0, blocks_x: true };
        self.cast_up_to(from, ray, f64::MAX).unwrap_or(nothing)
    }

    /// Steps from cell to cell, across whichever edge the ray meets first.
    fn cast_up_to(&self, from: Vector, ray: Vector, limit: f64) -> Option<Hit> {
        let mut cell = Cell::of(from);
        let within = from - cell.centre();
        let to_edge =
            |offset: f64, speed: f64| (CELL / 2.0 - offset * speed.signum()) / speed.abs().max(1e-12);
        let (mut to_x, mut to_y) = (to_edge(within.0, ray.0), to_edge(within.1, ray.1));
        let (across, up) = (CELL / ray.0.abs().max(1e-12), CELL / ray.1.abs().max(1e-12));
        let (mut entered, mut blocks_x) = (0.0, true);
        while entered < limit {
            let tile = self.get(cell);
            if tile != Tile::Floor
                && let Some(hit) = meet(tile, cell, (from - cell.centre(), ray), (entered, blocks_x))
            {
                return (hit.distance < limit).then_some(hit);
            }
            blocks_x = to_x < to_y;
            if blocks_x {
                entered = to_x;
                to_x += across;
                cell.0 += ray.0.signum() as i32;
            } else {
                entered = to_y;
                to_y += up;
                cell.1 += ray.1.signum() as i32;
            }
        }
        None
    }
}

/// Where a ray meets a tile, if it does. It starts at `from`, which is measured from the tile's centre,
/// and has come in at this distance through this kind of edge.
fn meet(
    tile: Tile,
    cell: Cell,
    (from, ray): (Vector, Vector),
    (entered, blocks_x): (f64, bool),
) -> Option<Hit> {
    let along_at = |distance: f64, blocks_x: bool| {
        let place = from + ray * distance;
        (if blocks_x { place.1 } else { place.0 }) / CELL + 0.5
    };
    let (distance, along, blocks_x) = match tile {
        Tile::Floor => return None,
        Tile::Wall | Tile::Stairs => (entered, along_at(entered, blocks_x), blocks_x),
        Tile::Door(door) => {
            let distance = if door.blocks_x { -from.0 / ray.0 } else { -from.1 / ray.1 };
            let along = along_at(distance, door.blocks_x);
            let gap = f64::from(door.opened) / f64::from(Door::OPEN);
            if !(distance > 0.0 && (gap..1.0).contains(&along)) {
                return None;
            }
            (distance, along - gap, door.blocks_x)
        }
        Tile::Pillar => {
            let length = ray.length();
            let Vector(ahead, aside) = (from * -1.0).seen_facing(ray * length.recip());
            if ahead < 0.0 || aside.abs() > PILLAR_RADIUS {
                return None;
            }
            let depth = (PILLAR_RADIUS * PILLAR_RADIUS - aside * aside).sqrt();
            ((ahead - depth) / length, aside / PILLAR_RADIUS / 2.0 + 0.5, true)
        }
    };
    Some(Hit { cell, tile, distance, along: along.clamp(0.0, 0.999), blocks_x })
}
