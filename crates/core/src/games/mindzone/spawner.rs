//! Three spawners that circle the centre.

use super::enemy::EnemyKind;
use super::geometry::Vector;
use super::steps::STEPS_PER_SECOND;

const RADIUS: f64 = 45.0;
const DEGREES_PER_SECOND: f64 = 100.0;
/// Each spawner's first spawn, the interval after that, and the interval's spread either way, in seconds.
const TIMETABLE: [[f64; 3]; 3] = [[5.0, 7.0, 1.0], [7.0, 10.0, 2.0], [11.0, 9.0, 1.5]];
/// The chance, in percent, that the first spawn is a creature. The chance rises by one with every spawn.
const FIRST_CREATURE_CHANCE: u32 = 15;
const MAX_CREATURE_CHANCE: u32 = 75;

pub struct Spawners {
    random: fastrand::Rng,
    due: [u32; 3],
    pub spawned: u32,
}

fn steps(seconds: f64) -> u32 {
    (seconds * f64::from(STEPS_PER_SECOND)).round() as u32
}

impl Spawners {
    pub fn new(random: fastrand::Rng) -> Self {
        Self { random, due: TIMETABLE.map(|[first, ..]| steps(first)), spawned: 0 }
    }

    /// Returns one enemy that is due, and its place. Call it until it returns `None`.
    pub fn poll(&mut self, step: u32) -> Option<(EnemyKind, Vector)> {
        let spawner = self.due.iter().position(|&due| due <= step)?;
        let [_, interval, spread] = TIMETABLE[spawner];
        self.due[spawner] = step + self.random.u32(steps(interval - spread)..=steps(interval + spread));
        let is_creature =
            self.random.u32(..100) < (FIRST_CREATURE_CHANCE + self.spawned).min(MAX_CREATURE_CHANCE);
        self.spawned += 1;
        let degrees =
            120.0 * spawner as f64 + DEGREES_PER_SECOND * f64::from(step) / f64::from(STEPS_PER_SECOND);
        Some((
            if is_creature { EnemyKind::Creature } else { EnemyKind::Skeleton },
            Vector::towards(degrees) * RADIUS,
        ))
    }
}
