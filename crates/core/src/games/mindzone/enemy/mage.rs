//! The mage keeps its distance and throws bolts, which walls and pillars stop.

use super::body::{Body, Senses, Spell};

pub const HEALTH: u32 = 40;
const SPEED: f64 = 5.0;
const RANGE: f64 = 40.0;
/// The mage backs away from a player who is nearer than this.
const TOO_NEAR: f64 = 16.0;
/// The mage aims for this long, which is the player's time to get behind something or to shoot first.
const AIM_STEPS: u32 = 50;
const DODGE_STEPS: u32 = 80;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Idle,
    Seek,
    Aim,
    Dodge,
    Death,
}

impl State {
    pub fn tick(self, body: &mut Body, senses: &mut Senses) -> Self {
        match self {
            _ if body.health == 0 => Self::Death,
            Self::Death => self,
            _ if body.is_idle() || senses.is_game_over => Self::Idle,
            Self::Idle | Self::Seek if senses.sees_player && body.distance(senses) <= RANGE => {
                body.begin(Self::Aim, AIM_STEPS)
            }
            Self::Idle | Self::Seek => {
                body.approach(senses, SPEED);
                Self::Seek
            }
            Self::Aim if !senses.sees_player => Self::Seek,
            Self::Aim if body.count_down() => {
                senses.spell = Some(Spell::Bolts(1));
                body.blows += 1;
                body.begin(Self::Dodge, DODGE_STEPS)
            }
            Self::Aim => self,
            Self::Dodge if body.count_down() => Self::Seek,
            Self::Dodge => {
                let degrees = if body.distance(senses) < TOO_NEAR { 150.0 } else { 90.0 };
                body.veer(senses, if body.blows.is_multiple_of(2) { degrees } else { -degrees }, SPEED);
                self
            }
        }
    }
}
