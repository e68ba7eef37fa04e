//! Drawing a floor's plan: rooms on a lattice, joined by a tree of corridors and a few more.
//!
//! The stairs and the vault each have a room at a dead end, so that their doors cannot be walked round,
//! and nothing that the player needs is ever behind one.

use super::grid::{Cell, Door, Grid, Lock, SIZE, Tile};

pub const FLOORS: u32 = 10;
/// The cells from one room's centre to the next.
const PITCH: i32 = 7;

/// A room's column and row on the lattice.
type Spot = (i32, i32);

pub struct Layout {
    pub grid: Grid,
    pub start: Room,
    /// The rooms that can be reached with neither the key nor attention, apart from the start.
    pub rooms: Vec<Room>,
    pub vault: Room,
    /// The room with the stairs, which on the last floor is the boss's hall.
    pub exit: Room,
    pub stairs: Cell,
}

#[derive(Clone, Copy)]
pub struct Room {
    pub centre: Cell,
    low: Cell,
    high: Cell,
}

impl Room {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.low.1..=self.high.1).flat_map(move |y| (self.low.0..=self.high.0).map(move |x| Cell(x, y)))
    }

    /// Makes a room of three to five cells each way.
    fn around(centre: Cell, random: &mut fastrand::Rng) -> Self {
        let is_large = random.u8(..3) == 0;
        let [left, down, right, up] = [(); 4].map(|()| if is_large { 2 } else { random.i32(1..=2) });
        Self {
            centre,
            low: Cell(centre.0 - left, centre.1 - down),
            high: Cell(centre.0 + right, centre.1 + up),
        }
    }

    /// Digs the room. Its pillars stand clear of the walls, and so block no doorway.
    fn dig(self, grid: &mut Grid) {
        let is_hall = self.high.0 - self.low.0 > 4;
        for cell in self.cells() {
            let is_inner = (self.low.0 + 1..self.high.0).contains(&cell.0)
                && (self.low.1 + 1..self.high.1).contains(&cell.1);
            let (across, up) = ((cell.0 - self.centre.0).abs(), (cell.1 - self.centre.1).abs());
            let is_pillar =
                is_inner && if is_hall { across % 3 == 1 && up == 2 } else { (across, up) == (1, 1) };
            grid.set(cell, if is_pillar { Tile::Pillar } else { Tile::Floor });
        }
    }
}

impl Layout {
    /// Draws the plan of a floor. Floors are numbered from 1.
    pub fn new(floor: u32, random: &mut fastrand::Rng) -> Self {
        let (columns, rows) = match floor {
            ..=2 | FLOORS.. => (3, 2),
            3..=5 => (3, 3),
            6..=8 => (4, 3),
            _ => (4, 4),
        };
        let has_hall = floor >= FLOORS;
        let margin = |count: i32| (SIZE - 1 - PITCH * (count - 1)) / 2;
        let corner = Cell(margin(columns), margin(if has_hall { 4 } else { rows }));
        let centre = |(column, row): Spot| Cell(corner.0 + PITCH * column, corner.1 + PITCH * row);

        let (left, right) = if random.bool() { (0, columns - 1) } else { (columns - 1, 0) };
        let (near, far) = if has_hall || random.bool() { (0, rows - 1) } else { (rows - 1, 0) };
        let start = (left, near);
        let vault = if has_hall || random.bool() { (right, near) } else { (left, far) };
        let exit = if has_hall { (1, rows) } else { (right, far) };
        let lattice = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let open: Vec<Spot> = lattice.filter(|&spot| spot != vault && spot != exit).collect();

        let mut grid = Grid::SOLID;
        let mut dig = |room: Room| {
            room.dig(&mut grid);
            room
        };
        let mut rooms: Vec<_> = open.iter().map(|&spot| dig(Room::around(centre(spot), random))).collect();
        let vault_room = dig(Room::around(centre(vault), random));
        let exit_room = dig(match centre(exit) {
            Cell(x, y) if has_hall => {
                Room { centre: Cell(x, y + 2), low: Cell(x - 6, y - 2), high: Cell(x + 6, y + 6) }
            }
            cell => Room::around(cell, random),
        });

        for (from, to) in corridors(&open, start, random) {
            let door = (random.u8(..3) > 0).then_some(Lock::None);
            dig_corridor(&mut grid, (centre(from), centre(to)), random.i32(-1..=1), door);
        }
        let mut join = |spot: Spot, lock| {
            let from = random.choice(neighbours(spot, &open)).unwrap_or(start);
            dig_corridor(&mut grid, (centre(from), centre(spot)), 0, Some(lock));
            (spot.0 - from.0, spot.1 - from.1)
        };
        join(vault, Lock::Attention);
        let (across, up) = join(exit, Lock::Key);
        // The stairs face whoever comes through the door.
        let mut stairs = exit_room.centre;
        while grid.get(stairs) != Tile::Wall {
            stairs = Cell(stairs.0 + across, stairs.1 + up);
        }
        grid.set(stairs, Tile::Stairs);

        let start = rooms.swap_remove(open.iter().position(|&spot| spot == start).unwrap_or(0));
        Self { grid, start, rooms, vault: vault_room, exit: exit_room, stairs }
    }
}

fn neighbours((column, row): Spot, among: &[Spot]) -> Vec<Spot> {
    among.iter().copied().filter(|other| (other.0 - column).abs() + (other.1 - row).abs() == 1).collect()
}

/// A random tree that reaches every spot, and a third of the other joins, so that there are loops to run round.
fn corridors(spots: &[Spot], start: Spot, random: &mut fastrand::Rng) -> Vec<(Spot, Spot)> {
    let mut joins: Vec<_> = spots
        .iter()
        .flat_map(|&from| neighbours(from, spots).into_iter().map(move |to| (from, to)))
        .collect();
    random.shuffle(&mut joins);
    let mut reached = vec![start];
    let mut chosen = Vec::new();
    while let Some(&(from, to)) =
        joins.iter().find(|(from, to)| reached.contains(from) && !reached.contains(to))
    {
        reached.push(to);
        chosen.push((from, to));
    }
    joins.retain(|&(from, to)| from < to && !chosen.contains(&(from, to)) && !chosen.contains(&(to, from)));
    chosen.extend(joins.into_iter().filter(|_| random.u8(..3) == 0));
    chosen
}

/// Digs a straight corridor, `aside` cells off the line between two rooms' centres. Any door is at its first
/// cell.
fn dig_corridor(grid: &mut Grid, (from, to): (Cell, Cell), aside: i32, mut door: Option<Lock>) {
    let (across, up) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    for step in 0..PITCH {
        let cell = Cell(from.0 + across * step + up * aside, from.1 + up * step + across * aside);
        if grid.get(cell) == Tile::Wall {
            let door = door.take().map(|lock| Tile::Door(Door { lock, blocks_x: across != 0, opened: 0 }));
            grid.set(cell, door.unwrap_or(Tile::Floor));
        }
    }
}
