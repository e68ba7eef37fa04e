//! Filling a floor's rooms with enemies and things to find.

use super::difficulty::Difficulty;
use super::grid::{Cell, Grid, Tile};
use super::items::{Item, ItemKind, MAX_ITEMS, Upgrades};
use super::layout::{FLOORS, Layout, Room};
use super::paths::Paths;
use crate::games::mindzone::enemy::{Enemy, EnemyKind, MAX_ENEMIES};
use crate::games::mindzone::geometry::Vector;
use crate::games::mindzone::steps::STEPS_PER_SECOND;

/// Each kind of enemy, the floor on which it first appears, and what it takes of a room's budget.
const ROSTER: [(EnemyKind, u32, u32); 5] = [
    (EnemyKind::Skeleton, 1, 20),
    (EnemyKind::Bat, 2, 10),
    (EnemyKind::Mage, 3, 30),
    (EnemyKind::Creature, 4, 40),
    (EnemyKind::Knight, 5, 40),
];
/// Followers come no nearer the start than this many cells.
const FOLLOWERS_FROM: u8 = 2;

/// The free cells of one room, in a random order.
struct Places(Vec<Cell>);

impl Places {
    fn of(room: Room, grid: &Grid, random: &mut fastrand::Rng) -> Self {
        let mut cells: Vec<_> =
            room.cells().filter(|&cell| cell != room.centre && grid.get(cell) == Tile::Floor).collect();
        random.shuffle(&mut cells);
        Self(cells)
    }

    fn take(&mut self) -> Option<Vector> {
        Some(self.0.pop()?.centre())
    }
}

pub fn items(
    layout: &Layout,
    floor: u32,
    (difficulty, upgrades): (Difficulty, Upgrades),
    random: &mut fastrand::Rng,
) -> Vec<Item> {
    let mut items = Vec::with_capacity(MAX_ITEMS);
    let mut put = |kind, position: Option<Vector>, hidden| {
        items.extend(position.map(|position| Item { kind, position, hidden }))
    };

    // The key is where fetching it makes the longest way from the start to the stairs.
    let [from_start, from_exit] = [layout.start, layout.exit]
        .map(|room| Paths::to(room.centre, &layout.grid, |tile| matches!(tile, Tile::Floor | Tile::Door(_))));
    let detour = |room: &&Room| {
        [&from_start, &from_exit]
            .map(|paths| u32::from(paths.steps_from(room.centre).unwrap_or(0)))
            .iter()
            .sum::<u32>()
    };
    put(ItemKind::Key, layout.rooms.iter().max_by_key(detour).map(|room| room.centre.centre()), false);

    let mut rooms = layout.rooms.clone();
    random.shuffle(&mut rooms);
    for (number, &room) in rooms.iter().enumerate() {
        let mut places = Places::of(room, &layout.grid, random);
        put(ItemKind::Coins, places.take(), false);
        if number % difficulty.rooms_a_potion == 0 {
            put(ItemKind::Potion, places.take(), false);
        }
        if number % 3 == 1 {
            put(ItemKind::Chest, places.take(), true);
        }
        if number == 2 {
            put(ItemKind::Crystal, places.take(), false);
        }
    }

    let mut vault = Places::of(layout.vault, &layout.grid, random);
    put(upgrades.next(), Some(layout.vault.centre.centre()), false);
    for kind in [ItemKind::Chest, ItemKind::Potion] {
        put(kind, vault.take(), false);
    }
    // Somebody who never has attention still grows stronger, though more slowly.
    if floor.is_multiple_of(3) {
        put(upgrades.with(upgrades.next()).next(), Some(layout.exit.centre.centre()), false);
    }
    items
}

pub fn enemies(
    layout: &Layout,
    floor: u32,
    difficulty: Difficulty,
    followers: usize,
    random: &mut fastrand::Rng,
) -> Vec<Enemy> {
    let mut enemies: Vec<Enemy> = Vec::with_capacity(MAX_ENEMIES);
    let mut put = |kind, position, is_follower: bool| {
        if enemies.len() < MAX_ENEMIES - 1 {
            let mut enemy = Enemy::new(enemies.len() as u32 + 1, kind, position);
            enemy.is_worth_points = !is_follower;
            enemy.body.is_alert = is_follower;
            // The floor's own enemies have risen long ago, and each weaves in its own time.
            enemy.body.age = if is_follower { 0 } else { STEPS_PER_SECOND + 11 * enemy.id };
            enemies.push(enemy);
        }
    };
    if floor == FLOORS {
        put(EnemyKind::Boss, layout.exit.centre.centre(), false);
    }

    let paths = Paths::to(layout.start.centre, &layout.grid, Tile::is_passable);
    let mut cells: Vec<_> = Cell::all()
        .filter(|&cell| {
            layout.grid.get(cell) == Tile::Floor && paths.steps_from(cell) >= Some(FOLLOWERS_FROM)
        })
        .collect();
    cells.sort_by_key(|&cell| paths.steps_from(cell));
    let corners = [Vector(-2.0, -2.0), Vector(2.0, 2.0), Vector(-2.0, 2.0), Vector(2.0, -2.0)];
    for position in
        cells.into_iter().flat_map(|cell| corners.map(|corner| cell.centre() + corner)).take(followers)
    {
        put(EnemyKind::Skeleton, position, true);
    }

    let guarded_exit = (floor > 1 && floor < FLOORS).then_some(layout.exit);
    for room in layout.rooms.iter().copied().chain(guarded_exit) {
        let mut places = Places::of(room, &layout.grid, random);
        let full = difficulty.room_budget.0 + difficulty.room_budget.1 * (floor - 1);
        let mut budget = random.u32(full * 2 / 3..=full * 4 / 3);
        // The floor on which a kind first appears has plenty of that kind, so that the player learns it.
        let weighted = ROSTER.into_iter().chain(ROSTER.into_iter().filter(|&(_, first, _)| first == floor));
        while let Some((kind, _, cost)) = random.choice(
            weighted.clone().filter(|&(_, first, cost)| first <= floor && cost <= budget).collect::<Vec<_>>(),
        ) && let Some(position) = places.take()
        {
            budget -= cost;
            put(kind, position, false);
        }
    }
    enemies
}
