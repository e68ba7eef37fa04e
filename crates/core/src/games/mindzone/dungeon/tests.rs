//! Every floor can be finished, checked by a search of the test's own.

use std::thread;

use super::*;

/// The cells that can be walked to, through doors with these locks.
fn reachable(grid: &Grid, from: Cell, locks: &[Lock]) -> Explored {
    let mut reached = Explored::default();
    let mut edge = vec![from];
    while let Some(cell) = edge.pop() {
        let is_open = match grid.get(cell) {
            Tile::Door(door) => locks.contains(&door.lock),
            tile => tile == Tile::Floor,
        };
        if is_open && !is_explored(&reached, cell) {
            reached[cell.1 as usize] |= 1 << cell.0;
            edge.extend(cell.neighbours());
        }
    }
    reached
}

fn check_floor(seed: u64, floor: u32) {
    let difficulty = Difficulty::ALL[seed as usize % 3];
    let followers = if seed.is_multiple_of(50) { 20 } else { 0 };
    let Arrival { dungeon, enemies, position, .. } =
        Dungeon::arrive(seed, floor, difficulty, Upgrades::default(), followers);
    let Dungeon { grid, items, stairs, .. } = &dungeon;
    let [bare, with_key, with_all] = [1, 2, 3]
        .map(|count| reachable(grid, Cell::of(position), &[Lock::None, Lock::Key, Lock::Attention][..count]));
    let reaches_stairs =
        |reached: &Explored| stairs.neighbours().into_iter().any(|cell| is_explored(reached, cell));

    let keys: Vec<_> = items.iter().filter(|item| item.kind == ItemKind::Key).collect();
    assert!(
        keys.len() == 1 && !keys[0].hidden && is_explored(&bare, Cell::of(keys[0].position)),
        "{seed} {floor}"
    );
    assert!(
        grid.get(*stairs) == Tile::Stairs && reaches_stairs(&with_key) && !reaches_stairs(&bare),
        "{seed} {floor}"
    );
    assert!(with_all != with_key, "{seed} {floor} has no vault");
    assert!(
        Cell::all().all(|cell| grid.get(cell) != Tile::Floor || is_explored(&with_all, cell)),
        "{seed} {floor}"
    );
    assert!(
        items.len() < MAX_ITEMS && items.iter().all(|item| is_explored(&with_all, Cell::of(item.position))),
        "{seed} {floor}"
    );
    assert_eq!(boss(&enemies).is_some(), floor == FLOORS);
    for (place, radius) in
        enemies.iter().map(|enemy| (enemy.body.position, enemy.kind().radius())).chain([(position, 1.0)])
    {
        assert!(
            is_explored(&with_key, Cell::of(place)) && grid.slide(place, place, radius) == place,
            "{seed} {floor}"
        );
    }
    assert!(enemies.iter().all(|enemy| (enemy.body.position - position).length() > 8.0), "{seed} {floor}");
}

#[test]
#[allow(clippy::disallowed_methods, reason = "a hundred thousand floors take two cores half as long")]
fn every_floor_of_ten_thousand_seeds_can_be_finished_without_attention_and_has_nobody_in_a_wall() {
    thread::scope(|scope| {
        for seeds in [0..5000, 5000..10_000] {
            scope.spawn(|| seeds.for_each(|seed| (1..=FLOORS).for_each(|floor| check_floor(seed, floor))));
        }
    });
}

#[test]
fn nothing_is_pushed_through_a_wall_and_sight_is_the_same_both_ways() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..20 {
        let Arrival { dungeon, position: start, .. } =
            Dungeon::arrive(seed, 6, Difficulty::ALL[0], Upgrades::default(), 0);
        let within = reachable(&dungeon.grid, Cell::of(start), &[]);
        let (mut place, mut way) = (start, Vector::default());
        for step in 0..3000 {
            if step % 30 == 0 {
                way = Vector::towards(360.0 * random.f64()) * (5.0 * random.f64());
            }
            place = dungeon.grid.slide(place, place + way, 1.0);
            assert!(
                is_explored(&within, Cell::of(place)) || dungeon.grid.get(Cell::of(place)) == Tile::Pillar
            );
            assert_eq!(dungeon.grid.is_clear(place, start), dungeon.grid.is_clear(start, place));
        }
    }
}

/// A floor with the player beside one of its doors, and that door's cell.
fn at_door(lock: Lock) -> (Dungeon, Vector, Cell) {
    let Arrival { dungeon, position, .. } = Dungeon::arrive(1, 5, Difficulty::ALL[0], Upgrades::default(), 0);
    let outside = reachable(&dungeon.grid, Cell::of(position), &[Lock::None]);
    let door = Cell::all()
        .find(|&cell| matches!(dungeon.grid.get(cell), Tile::Door(door) if door.lock == lock))
        .unwrap();
    let beside = door.neighbours().into_iter().find(|&cell| is_explored(&outside, cell)).unwrap();
    (dungeon, beside.centre(), door)
}

#[test]
fn each_lock_yields_only_to_its_own_and_the_door_then_stays_open() {
    for (lock, has_key, is_attentive, opens) in [
        (Lock::Key, false, true, false),
        (Lock::Key, true, false, true),
        (Lock::Attention, true, false, false),
        (Lock::Attention, false, true, true),
    ] {
        let (mut dungeon, player, door) = at_door(lock);
        dungeon.has_key = has_key;
        dungeon.step(player, is_attentive, &mut Vec::new());
        let towards = (door.centre() - player).with_length(1.0);
        assert_eq!(dungeon.lock_ahead(player, towards), Some(lock).filter(|_| !opens));
        assert_eq!(dungeon.lock_ahead(player, towards.left()), None);
        for _ in 0..Door::OPEN {
            dungeon.step(player, false, &mut Vec::new());
        }
        assert_eq!(
            dungeon.grid.slide(door.centre(), door.centre(), 1.0) == door.centre()
                && dungeon.grid.get(door).is_passable(),
            opens
        );
    }
}

#[test]
fn a_hidden_chest_is_taken_only_in_attention() {
    let (mut dungeon, ..) = at_door(Lock::Key);
    let place = dungeon.items.iter().find(|item| item.hidden).unwrap().position;
    assert_eq!(
        [false, true].map(|is_attentive| dungeon.pick_up(place, is_attentive, true)),
        [None, Some(ItemKind::Chest)]
    );
}

#[test]
fn a_pillar_or_a_step_aside_saves_the_player_from_a_bolt() {
    let mut grid = Grid::SOLID;
    for cell in Cell(14, 14).around(2) {
        grid.set(cell, if cell == Cell(14, 14) { Tile::Pillar } else { Tile::Floor });
    }
    let is_hit = |y: f64, stepped: f64| {
        let mut bolts = Bolts::new();
        bolts.throw(Vector(-12.0, y), Vector(12.0, y), 1, 20.0);
        (0..200).any(|_| bolts.step(&grid, Vector(12.0, y + stepped)).is_some())
    };
    assert_eq!([is_hit(8.0, 0.0), is_hit(0.0, 0.0), is_hit(8.0, 2.0)], [true, false, false]);
}

#[test]
fn shields_stop_plain_shots_until_a_knight_swings_or_attention_has_stunned_the_boss() {
    let think = |enemy: &mut Enemy, distance: f64, steps: u32| {
        enemy.body.age = STEPS_PER_SECOND;
        for step in 0..steps {
            enemy.think(&mut Senses::in_the_open(enemy.body.position + Vector(distance, 0.0), false, step));
        }
    };
    let mut knight = Enemy::new(1, EnemyKind::Knight, Vector::default());
    think(&mut knight, 20.0, 5);
    assert_eq!([false, true].map(|is_attentive| knight.take_shot(10, is_attentive, 0)), [false, true]);
    think(&mut knight, 3.0, 1);
    assert!(knight.take_shot(10, false, 0));

    let mut boss = Enemy::new(2, EnemyKind::Boss, Vector::default());
    assert!((0..100).all(|_| !boss.take_shot(25, false, 0)));
    assert!((0..4).all(|_| boss.take_shot(50, true, 0)) && boss.body.health == EnemyKind::Boss.full_health());
    think(&mut boss, 20.0, 100);
    assert!(boss.take_shot(10, false, 0) && boss.body.health < EnemyKind::Boss.full_health());
    think(&mut boss, 20.0, 200);
    assert!(!boss.take_shot(10, false, 0));
}
