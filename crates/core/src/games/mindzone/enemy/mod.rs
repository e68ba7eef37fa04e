//! An enemy: a body, and the state machine or tree that moves it.

pub mod bat;
pub mod body;
pub mod boss;
pub mod creature;
pub mod ghost;
pub mod knight;
pub mod mage;
pub mod skeleton;

use self::body::{Body, Senses};
use super::geometry::Vector;

/// The arena spawns this many in six minutes with no kills. Room for them is made at the start.
pub const MAX_ENEMIES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnemyKind {
    Skeleton,
    Creature,
    Bat,
    Mage,
    Knight,
    Ghost,
    Boss,
}

impl EnemyKind {
    /// The arena has only the first two kinds.
    pub const ALL: [Self; 7] =
        [Self::Skeleton, Self::Creature, Self::Bat, Self::Mage, Self::Knight, Self::Ghost, Self::Boss];

    pub fn name(self) -> &'static str {
        ["skeleton", "creature", "bat", "mage", "knight", "ghost", "boss"][self as usize]
    }

    pub fn radius(self) -> f64 {
        [1.3, 2.2, 1.3, 1.3, 1.6, 1.5, 2.6][self as usize]
    }

    pub fn full_health(self) -> u32 {
        [
            skeleton::HEALTH,
            creature::HEALTH,
            bat::HEALTH,
            mage::HEALTH,
            knight::HEALTH,
            ghost::HEALTH,
            boss::HEALTH,
        ][self as usize]
    }

    pub fn points(self) -> u32 {
        [1, 5, 1, 3, 4, 0, 100][self as usize]
    }
}

/// What an enemy is doing, in its own kind's terms.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Pose {
    Skeleton(skeleton::State),
    Creature(creature::Leaf),
    Bat(bat::State),
    Mage(mage::State),
    Knight(knight::State),
    Ghost(ghost::State),
    Boss(boss::State),
}

#[derive(Clone, Copy)]
pub struct Enemy {
    pub id: u32,
    pub body: Body,
    /// Whether killing the enemy scores. Skeletons that the boss raises do not, since they never run out.
    pub is_worth_points: bool,
    kind: EnemyKind,
    pose: Pose,
}

impl Enemy {
    pub fn new(id: u32, kind: EnemyKind, position: Vector) -> Self {
        let pose = match kind {
            EnemyKind::Skeleton => Pose::Skeleton(skeleton::State::Idle),
            EnemyKind::Creature => Pose::Creature(creature::Leaf::Idle),
            EnemyKind::Bat => Pose::Bat(bat::State::Idle),
            EnemyKind::Mage => Pose::Mage(mage::State::Idle),
            EnemyKind::Knight => Pose::Knight(knight::State::Idle),
            EnemyKind::Ghost => Pose::Ghost(ghost::State::Idle),
            EnemyKind::Boss => Pose::Boss(boss::State::Idle),
        };
        let shield = if kind == EnemyKind::Boss { boss::SHIELD } else { 0 };
        let body = Body { shield, ..Body::new(position, kind.full_health()) };
        Self { id, body, is_worth_points: true, kind, pose }
    }

    pub fn kind(&self) -> EnemyKind {
        self.kind
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Whether the enemy can be shot, and is in the way of others.
    pub fn is_solid(&self) -> bool {
        self.body.health > 0 && self.kind != EnemyKind::Ghost
    }

    pub fn think(&mut self, senses: &mut Senses) {
        let body = &mut self.body;
        self.pose = match self.pose {
            Pose::Skeleton(state) => Pose::Skeleton(state.tick(body, senses)),
            Pose::Creature(_) => Pose::Creature(creature::tick(body, senses)),
            Pose::Bat(state) => Pose::Bat(state.tick(body, senses)),
            Pose::Mage(state) => Pose::Mage(state.tick(body, senses)),
            Pose::Knight(state) => Pose::Knight(state.tick(body, senses)),
            Pose::Ghost(state) => Pose::Ghost(state.tick(body, senses)),
            Pose::Boss(state) => Pose::Boss(state.tick(body, senses)),
        };
    }

    /// Returns whether the shot did anything. A shield stops every shot but an attentive one.
    pub fn take_shot(&mut self, damage: u32, is_attentive: bool, step: u32) -> bool {
        self.body.is_alert = true;
        let is_shielded =
            self.body.shield > 0 || matches!(self.pose, Pose::Knight(state) if state.is_shielded());
        if is_shielded && !is_attentive {
            return false;
        }
        let struck = if self.body.shield > 0 { &mut self.body.shield } else { &mut self.body.health };
        *struck = struck.saturating_sub(damage);
        self.body.last_shot = Some(step);
        true
    }
}
