//! One floor of the dungeon in play: its doors, its things, and what its enemies can see and hear.

mod bolts;
mod contents;
mod difficulty;
pub mod grid;
mod items;
mod layout;
mod paths;
#[cfg(test)]
mod tests;

pub use self::bolts::{Bolts, MAX_BOLTS};
pub use self::difficulty::Difficulty;
use self::grid::{Cell, Door, Grid, Lock, SIZE, Tile};
pub use self::items::{Item, ItemKind, MAX_ITEMS, Upgrades};
pub use self::layout::FLOORS;
use self::layout::Layout;
use self::paths::Paths;
use super::enemy::body::{Senses, Spell};
use super::enemy::{Enemy, EnemyKind, MAX_ENEMIES};
use super::geometry::Vector;
use super::steps::STEPS_PER_SECOND;

const SEEN_WITHIN: f64 = 44.0;
/// This distance and the next two are in cells, by the shortest way.
const STEPS_HEARD_WITHIN: u8 = 1;
const SHOTS_HEARD_WITHIN: u8 = 8;
const FOLLOWS_WITHIN: u8 = 6;
/// A door opens at this distance from its centre: early enough that it is open when a runner gets there.
const OPENS_WITHIN: f64 = 10.0;
const STAIRS_WITHIN: f64 = 7.0;
const TAKEN_WITHIN: f64 = 4.0;
/// Keeping within this distance of one place counts as staying there.
const LINGERING_WITHIN: f64 = 12.0;
const GHOST_COMES_FROM: f64 = 18.0;
const CRYSTAL_STEPS: u32 = 10 * STEPS_PER_SECOND;
/// While the boss lives, a new crystal comes this long after the last has run out.
const CRYSTAL_RETURNS_AFTER: u32 = 4 * STEPS_PER_SECOND;
const MAX_SUMMONED: usize = 6;

/// The cells that have been seen, with a word for each row and a bit for each cell.
pub type Explored = [u32; SIZE as usize];

pub struct Dungeon {
    pub floor: u32,
    pub difficulty: Difficulty,
    pub grid: Grid,
    pub explored: Explored,
    pub items: Vec<Item>,
    pub bolts: Bolts,
    pub upgrades: Upgrades,
    pub has_key: bool,
    pub steps: u32,
    /// The step until which a crystal gives attention.
    charged_until: u32,
    /// A door that is refusing the player, and its lock.
    refused: Option<(Cell, Lock)>,
    stairs: Cell,
    hall: Cell,
    player_cell: Cell,
    to_player: Paths,
    /// The paths to the key, or to the stairs once the player has the key.
    to_goal: Paths,
    /// Where the player has been staying, and since which step.
    lingering: (Vector, u32),
    last_id: u32,
}

/// A floor as the player comes down to it.
pub struct Arrival {
    pub dungeon: Dungeon,
    pub enemies: Vec<Enemy>,
    pub position: Vector,
    pub heading: f64,
}

impl Dungeon {
    /// Makes a floor. A run's seed gives each of its floors the same plan every time.
    pub fn arrive(
        seed: u64,
        floor: u32,
        difficulty: Difficulty,
        mut upgrades: Upgrades,
        followers: usize,
    ) -> Arrival {
        let mut random = fastrand::Rng::with_seed(seed.wrapping_add(u64::from(floor) << 40));
        upgrades.compass |= difficulty.is_gentle;
        let layout = Layout::new(floor, &mut random);
        let items = contents::items(&layout, floor, (difficulty, upgrades), &mut random);
        let enemies = contents::enemies(&layout, floor, difficulty, followers, &mut random);
        let start = layout.start.centre;
        let key = items.first().map_or(start, |key| Cell::of(key.position));
        let mut dungeon = Self {
            floor,
            difficulty,
            explored: Explored::default(),
            items,
            bolts: Bolts::new(),
            upgrades,
            has_key: false,
            steps: 0,
            charged_until: 0,
            refused: None,
            stairs: layout.stairs,
            hall: layout.exit.centre,
            player_cell: start,
            to_player: Paths::to(start, &layout.grid, Tile::is_passable),
            to_goal: Paths::to(key, &layout.grid, Tile::is_passable),
            lingering: (start.centre(), 0),
            last_id: enemies.len() as u32,
            grid: layout.grid,
        };
        dungeon.explore(start.centre());
        let Vector(x, y) = dungeon.way_to_goal(start.centre());
        Arrival {
            dungeon,
            enemies,
            position: start.centre(),
            heading: y.atan2(x).to_degrees().rem_euclid(360.0),
        }
    }

    /// The share of a crystal's attention that is left, in percent.
    pub fn charge(&self) -> u32 {
        (100 * self.charged_until.saturating_sub(self.steps)).div_ceil(CRYSTAL_STEPS)
    }

    /// Which way to walk from here to the key, or with the key to the stairs.
    pub fn way_to_goal(&self, from: Vector) -> Vector {
        let cell = Cell::of(from);
        let route = std::iter::successors(self.to_goal.next_from(cell), |&cell| self.to_goal.next_from(cell));
        // Aiming a few cells on, where they can be seen, keeps the arrow from swinging at each one.
        let seen = route
            .take(3)
            .enumerate()
            .take_while(|&(steps, cell)| steps == 0 || self.grid.is_clear(from, cell.centre()));
        seen.last().map_or(cell, |(_, cell)| cell).centre() - from
    }

    /// The lock of a door that the player is facing and cannot open.
    pub fn lock_ahead(&self, player: Vector, facing: Vector) -> Option<Lock> {
        let (cell, lock) = self.refused?;
        let Vector(ahead, left) = (cell.centre() - player).seen_facing(facing);
        (ahead > left.abs()).then_some(lock)
    }

    /// Whether the player is at the stairs and may go down. The boss bars the stairs while it lives.
    pub fn is_at_stairs(&self, player: Vector, enemies: &[Enemy]) -> bool {
        self.has_key && (self.stairs.centre() - player).length() < STAIRS_WITHIN && boss(enemies).is_none()
    }

    /// How many enemies are close behind the player, and will come down the stairs too.
    pub fn followers(&self, enemies: &[Enemy]) -> usize {
        let is_close =
            |enemy: &&Enemy| enemy.is_solid() && enemy.body.is_alert && self.is_within(enemy, FOLLOWS_WITHIN);
        if self.difficulty.is_gentle { 0 } else { enemies.iter().filter(is_close).count() }
    }

    pub fn hear_shot(&self, enemies: &mut [Enemy]) {
        for enemy in enemies {
            enemy.body.is_alert |= self.is_within(enemy, SHOTS_HEARD_WITHIN);
        }
    }

    /// Returns what an enemy knows of the player, and alerts the enemy if it sees or hears them.
    pub fn senses(&self, enemy: &mut Enemy, player: Vector, is_game_over: bool) -> Senses {
        let open = Senses::in_the_open(player, is_game_over, self.steps);
        let position = enemy.body.position;
        let is_near = (player - position).length() < SEEN_WITHIN;
        let sees_player = (is_near || enemy.body.is_alert) && self.grid.is_clear(position, player);
        enemy.body.is_alert |= sees_player || self.is_within(enemy, STEPS_HEARD_WITHIN);
        if sees_player || enemy.kind() == EnemyKind::Ghost {
            return open;
        }
        let waypoint = self.to_player.next_from(Cell::of(position)).map_or(player, Cell::centre);
        Senses { sees_player, waypoint, ..open }
    }

    pub fn cast(&mut self, spell: Spell, from: Vector, player: Vector, enemies: &mut Vec<Enemy>) {
        match spell {
            Spell::Bolts(count) => self.bolts.throw(from, player, count, self.difficulty.bolt_speed),
            Spell::Summon
                if enemies.iter().filter(|enemy| !enemy.is_worth_points).count() >= MAX_SUMMONED => {}
            Spell::Summon => {
                for degrees in [-60.0, 60.0] {
                    let beside = from + (player - from).turned(degrees).with_length(2.0);
                    self.spawn(
                        EnemyKind::Skeleton,
                        self.grid.slide(from, beside, EnemyKind::Boss.radius()),
                        enemies,
                    );
                }
            }
        }
    }

    /// Call once the player and the enemies have moved. Returns whether a door began to open for the player.
    pub fn step(&mut self, player: Vector, is_attentive: bool, enemies: &mut Vec<Enemy>) -> bool {
        self.steps += 1;
        for enemy in enemies.iter_mut().filter(|enemy| enemy.is_solid()) {
            let (from, to) = (enemy.body.was_at, enemy.body.position);
            if from != to {
                enemy.body.position = self.grid.slide(from, to, enemy.kind().radius());
                self.open_doors(enemy.body.position, |lock| lock == Lock::None);
            }
        }
        let has_key = self.has_key;
        let (has_opened, refused) = self.open_doors(player, |lock| match lock {
            Lock::None => true,
            Lock::Key => has_key,
            Lock::Attention => is_attentive,
        });
        self.refused = refused;
        if self.slide_doors() || Cell::of(player) != self.player_cell {
            self.player_cell = Cell::of(player);
            self.to_player = Paths::to(self.player_cell, &self.grid, Tile::is_passable);
            self.explore(player);
        }
        self.haunt(player, enemies);
        self.supply_crystal(player, enemies);
        has_opened
    }

    /// Takes one thing that the player is standing by. A potion is left for when it is needed.
    pub fn pick_up(&mut self, player: Vector, is_attentive: bool, is_hurt: bool) -> Option<ItemKind> {
        let can_be_taken = |item: &Item| {
            (item.position - player).length() < TAKEN_WITHIN
                && (is_attentive || !item.hidden)
                && (is_hurt || item.kind != ItemKind::Potion)
        };
        let kind = self.items.swap_remove(self.items.iter().position(can_be_taken)?).kind;
        match kind {
            ItemKind::Key => {
                self.has_key = true;
                let is_way = |tile: Tile| {
                    tile.is_passable() || matches!(tile, Tile::Door(door) if door.lock == Lock::Key)
                };
                self.to_goal = Paths::to(self.stairs, &self.grid, is_way);
            }
            ItemKind::Crystal => self.charged_until = self.steps + CRYSTAL_STEPS,
            _ => self.upgrades = self.upgrades.with(kind),
        }
        Some(kind)
    }

    fn is_within(&self, enemy: &Enemy, cells: u8) -> bool {
        self.to_player.steps_from(Cell::of(enemy.body.position)).is_some_and(|steps| steps <= cells)
    }

    fn spawn(&mut self, kind: EnemyKind, position: Vector, enemies: &mut Vec<Enemy>) {
        if enemies.len() < MAX_ENEMIES {
            self.last_id += 1;
            let mut enemy = Enemy::new(self.last_id, kind, position);
            enemy.is_worth_points = false;
            enemies.push(enemy);
        }
    }

    /// Opens the doors near a place. Returns whether any began to open, and any door that refused, with its
    /// lock.
    fn open_doors(&mut self, place: Vector, may_open: impl Fn(Lock) -> bool) -> (bool, Option<(Cell, Lock)>) {
        let mut outcome = (false, None);
        for cell in Cell::of(place).around(1) {
            if let Tile::Door(door @ Door { opened: 0, .. }) = self.grid.get(cell)
                && (cell.centre() - place).length() < OPENS_WITHIN
            {
                if may_open(door.lock) {
                    self.grid.set(cell, Tile::Door(Door { opened: 1, ..door }));
                    outcome.0 = true;
                } else {
                    outcome.1 = Some((cell, door.lock));
                }
            }
        }
        outcome
    }

    /// Moves the doors that are opening, and returns whether any has just come fully open.
    fn slide_doors(&mut self) -> bool {
        let mut has_finished = false;
        for door in self.grid.doors().filter(|door| (1..Door::OPEN).contains(&door.opened)) {
            door.opened += 1;
            has_finished |= door.opened == Door::OPEN;
        }
        has_finished
    }

    /// Marks each cell near by that can be seen, and any door, pillar or stairs beside such a cell.
    fn explore(&mut self, player: Vector) {
        for cell in Cell::of(player).around(5) {
            if self.grid.get(cell).is_passable() && self.grid.is_clear(player, cell.centre()) {
                let fixtures = cell
                    .neighbours()
                    .into_iter()
                    .filter(|&next| !matches!(self.grid.get(next), Tile::Floor | Tile::Wall));
                for Cell(x, y) in fixtures.chain([cell]) {
                    self.explored[y as usize] |= 1 << x;
                }
            }
        }
    }

    fn haunt(&mut self, player: Vector, enemies: &mut Vec<Enemy>) {
        if (player - self.lingering.0).length() > LINGERING_WITHIN {
            self.lingering = (player, self.steps);
        }
        let is_due = self.steps >= self.lingering.1 + self.difficulty.seconds_to_ghost * STEPS_PER_SECOND;
        if is_due && enemies.iter().all(|enemy| enemy.kind() != EnemyKind::Ghost) {
            // The ghost comes from behind, so that running from it takes the player onward.
            self.spawn(
                EnemyKind::Ghost,
                player + self.way_to_goal(player).with_length(-GHOST_COMES_FROM),
                enemies,
            );
        }
    }

    /// The boss's shield must strand nobody, so its hall never runs out of crystals. Each crystal comes on
    /// the side away from the player.
    fn supply_crystal(&mut self, player: Vector, enemies: &[Enemy]) {
        if self.floor < FLOORS
            || self.steps < self.charged_until + CRYSTAL_RETURNS_AFTER
            || boss(enemies).is_none()
        {
            return;
        }
        let places = [-3, 3].map(|across| Cell(self.hall.0 + across, self.hall.1).centre());
        if self.items.iter().all(|item| !places.contains(&item.position)) {
            let position = places[usize::from(player.0 < self.hall.centre().0)];
            self.items.push(Item { kind: ItemKind::Crystal, position, hidden: false });
        }
    }
}

pub fn boss(enemies: &[Enemy]) -> Option<&Enemy> {
    enemies.iter().find(|enemy| enemy.kind() == EnemyKind::Boss && enemy.body.health > 0)
}

pub fn is_explored(explored: &Explored, cell: Cell) -> bool {
    cell.index().is_some() && explored[cell.1 as usize] >> cell.0 & 1 == 1
}
