//! The boss circles, throws fans of bolts and raises skeletons. Only attention breaks its shield, and
//! then for a while any shot hurts it.

use super::body::{Body, Senses, Spell};

pub const HEALTH: u32 = 3000;
pub const SHIELD: u32 = 200;
const SPEED: f64 = 6.0;
/// The boss comes this near, and then circles.
const ORBIT: f64 = 26.0;
const CIRCLE_STEPS: u32 = 90;
const CAST_STEPS: u32 = 50;
const STUN_STEPS: u32 = 200;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Idle,
    Circle,
    Cast,
    Stunned,
    Death,
}

impl State {
    pub fn tick(self, body: &mut Body, senses: &mut Senses) -> Self {
        match self {
            _ if body.health == 0 => Self::Death,
            Self::Death => self,
            _ if body.is_idle() || senses.is_game_over => Self::Idle,
            Self::Stunned if body.count_down() => {
                body.shield = SHIELD;
                body.begin(Self::Cast, CAST_STEPS)
            }
            Self::Stunned => self,
            _ if body.shield == 0 => body.begin(Self::Stunned, STUN_STEPS),
            Self::Idle => body.begin(Self::Circle, CIRCLE_STEPS),
            Self::Circle if body.count_down() && senses.sees_player => body.begin(Self::Cast, CAST_STEPS),
            Self::Circle => {
                let is_near = senses.sees_player && body.distance(senses) < ORBIT;
                let sideways = if (body.blows / 2).is_multiple_of(2) { 100.0 } else { -100.0 };
                body.veer(senses, if is_near { sideways } else { 0.0 }, SPEED);
                self
            }
            Self::Cast if body.count_down() => {
                body.blows += 1;
                let bolts = if body.health > HEALTH / 2 { 3 } else { 5 };
                senses.spell =
                    Some(if body.blows.is_multiple_of(3) { Spell::Summon } else { Spell::Bolts(bolts) });
                body.begin(Self::Circle, CIRCLE_STEPS)
            }
            Self::Cast => self,
        }
    }
}
