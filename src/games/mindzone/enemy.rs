//! What both kinds of enemy have: a body that approaches, strikes and falls.

use super::geometry::Vector;
use super::world::STEPS_PER_SECOND;
use super::{creature, skeleton};

pub const REACH: f64 = 5.0;
/// A blow is seen coming for this many steps, which is the time to back away.
pub const WIND_UP: u32 = 30;
pub const DYING_STEPS: u32 = 45;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EnemyKind {
    Skeleton,
    Creature,
}

impl EnemyKind {
    pub fn radius(self) -> f64 {
        [1.3, 2.2][self as usize]
    }

    pub fn points(self) -> i64 {
        [1, 5][self as usize]
    }
}

/// What an enemy is doing, in its own kind's terms.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Pose {
    Skeleton(skeleton::State),
    Creature(creature::Leaf),
}

#[derive(Clone, Copy)]
pub struct Enemy {
    pub id: u32,
    pub position: Vector,
    pub health: u32,
    /// In steps.
    pub age: u32,
    /// Steps until the next blow can land.
    pub windup: u32,
    pub last_shot: Option<u32>,
    /// Where the creature's attack sequence has got to.
    pub blows: usize,
    pose: Pose,
}

/// What an enemy knows in one step, and the damage that it does in it.
pub struct Senses {
    pub player: Vector,
    pub is_game_over: bool,
    pub step: u32,
    pub damage: u32,
}

impl Enemy {
    pub fn new(id: u32, kind: EnemyKind, position: Vector) -> Self {
        let (health, pose) = match kind {
            EnemyKind::Skeleton => (skeleton::HEALTH, Pose::Skeleton(skeleton::State::Idle)),
            EnemyKind::Creature => (creature::HEALTH, Pose::Creature(creature::Leaf::Idle)),
        };
        Self { id, position, health, age: 0, windup: WIND_UP, last_shot: None, blows: 0, pose }
    }

    pub fn kind(&self) -> EnemyKind {
        if matches!(self.pose, Pose::Skeleton(_)) { EnemyKind::Skeleton } else { EnemyKind::Creature }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn think(&mut self, senses: &mut Senses) {
        self.pose = match self.pose {
            Pose::Skeleton(state) => Pose::Skeleton(state.tick(self, senses)),
            Pose::Creature(_) => Pose::Creature(creature::tick(self, senses)),
        };
    }

    pub fn has_just_spawned(&self) -> bool {
        self.age < STEPS_PER_SECOND
    }

    pub fn can_reach(&self, senses: &Senses) -> bool {
        (senses.player - self.position).length() <= REACH
    }

    /// Only when out of reach. `speed` is in units a second.
    pub fn approach(&mut self, senses: &Senses, speed: f64) {
        let way = senses.player - self.position;
        self.position = self.position + way * (speed / f64::from(STEPS_PER_SECOND) / way.length());
        self.windup = self.windup.saturating_sub(1).max(WIND_UP);
    }

    /// Returns whether the blow landed in this step, which it does once a second.
    pub fn strike(&mut self, senses: &mut Senses, damage: u32) -> bool {
        self.windup -= 1;
        let lands = self.windup == 0;
        if lands {
            (self.windup, senses.damage) = (STEPS_PER_SECOND, damage);
        }
        lands
    }
}
