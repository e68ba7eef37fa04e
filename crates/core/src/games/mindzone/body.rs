//! What both kinds of enemy have: a body that approaches, strikes and falls.

use super::geometry::Vector;
use super::steps::STEPS_PER_SECOND;

pub const REACH: f64 = 5.0;
/// A blow is seen coming for this many steps, which is the time to back away.
pub const WIND_UP: u32 = 30;
pub const DYING_STEPS: u32 = 45;

#[derive(Clone, Copy)]
pub struct Body {
    pub position: Vector,
    pub health: u32,
    /// Steps since it spawned.
    pub age: u32,
    /// Steps until the next blow can land.
    pub windup: u32,
    pub last_shot: Option<u32>,
    /// Where the creature's attack sequence has got to.
    pub blows: usize,
}

/// What an enemy knows in one step, and the damage that it does in it.
pub struct Senses {
    pub player: Vector,
    pub is_game_over: bool,
    pub step: u32,
    pub damage: u32,
}

impl Body {
    pub fn new(position: Vector, health: u32) -> Self {
        Self { position, health, age: 0, windup: WIND_UP, last_shot: None, blows: 0 }
    }

    pub fn has_just_spawned(&self) -> bool {
        self.age < STEPS_PER_SECOND
    }

    pub fn can_reach(&self, senses: &Senses) -> bool {
        (senses.player - self.position).length() <= REACH
    }

    /// Walks towards the player, if out of reach. `speed` is in units a second.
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
            self.windup = STEPS_PER_SECOND;
            senses.damage = damage;
        }
        lands
    }
}
