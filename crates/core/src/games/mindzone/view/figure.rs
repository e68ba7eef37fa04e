//! An enemy or a thing as it is seen: where it is, and which frames its two halves show.

use super::super::enemy::body::{DYING_STEPS, WIND_UP};
use super::super::enemy::creature::Leaf;
use super::super::enemy::skeleton::State;
use super::super::enemy::{Enemy, EnemyKind, Pose, bat, boss, knight, mage};
use super::super::geometry::Vector;
use super::super::steps::STEPS_PER_SECOND;
use super::art::Frame;
use super::models::Model;

/// The size in the world of one pixel of art.
pub const TEXEL: f64 = 0.16;
const GROWING_STEPS: u32 = 30;
const ITEM_SIZE: f64 = 0.65;
const FLINCH_STEPS: u32 = 7;
/// How long a blow is held after it lands.
const FOLLOW_THROUGH: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub position: Vector,
    pub model: Model,
    /// The left half as the player sees it, and then the right.
    pub frames: [Frame; 2],
    /// The figure's health, in percent.
    pub health: u8,
    /// Whether the boss has its shield up.
    pub has_shield: bool,
    age: u8,
}

impl Figure {
    pub const NONE: Self = Self::standing(EnemyKind::Skeleton, [Frame::Stand; 2]);

    pub const fn standing(kind: EnemyKind, frames: [Frame; 2]) -> Self {
        Self { frames, ..Self::thing(Model::Enemy(kind), Vector(0.0, 0.0)) }
    }

    pub const fn thing(model: Model, position: Vector) -> Self {
        Self {
            position,
            model,
            frames: [Frame::Stand; 2],
            health: 100,
            has_shield: false,
            age: GROWING_STEPS as u8,
        }
    }

    #[inline]
    pub fn of(enemy: &Enemy, beat: u32) -> Self {
        Self {
            position: enemy.body.position,
            model: Model::Enemy(enemy.kind()),
            has_shield: enemy.body.shield > 0,
            frames: frames(enemy, beat),
            health: (100 * enemy.body.health / enemy.kind().full_health()) as u8,
            age: enemy.body.age.min(GROWING_STEPS) as u8,
        }
    }

    /// Returns the figure's size as a share of its art's. An enemy grows out of the floor as it spawns.
    pub fn size(&self) -> f64 {
        match self.model {
            Model::Item(_) => ITEM_SIZE,
            _ => f64::from(self.age + 10) / f64::from(GROWING_STEPS + 10),
        }
    }
}

fn frames(enemy: &Enemy, beat: u32) -> [Frame; 2] {
    use Frame::*;
    let since_shot = enemy.body.last_shot.map_or(u32::MAX, |shot| beat - shot);
    let alternate =
        |period: u32, a, b| if ((beat + 7 * enemy.id) / period).is_multiple_of(2) { [a, b] } else { [b, a] };
    let has_struck = enemy.body.windup > STEPS_PER_SECOND - FOLLOW_THROUGH;
    let is_winding = enemy.body.windup <= WIND_UP;
    match enemy.pose() {
        // These attacks must be seen coming, even under fire.
        Pose::Knight(knight::State::Swing) => [Raise, Strike],
        Pose::Boss(boss::State::Cast) => [Raise; 2],
        _ if since_shot < FLINCH_STEPS => [Hit; 2],
        _ if enemy.body.health == 0 => [if since_shot > DYING_STEPS / 3 { Dead } else { Falling }; 2],
        Pose::Skeleton(State::Chase) => alternate(14, Stand, Step),
        Pose::Skeleton(State::Attack) if has_struck => [Strike, Stand],
        Pose::Skeleton(State::Attack) if is_winding => [Raise, Stand],
        Pose::Skeleton(State::End) => alternate(16, Raise, Step),
        Pose::Creature(Leaf::Howl) => [alternate(12, Howl, Raise)[0]; 2],
        Pose::Creature(Leaf::Walk) => alternate(16, Stand, Step),
        Pose::Creature(Leaf::Chase) => alternate(6, Stand, Step),
        // The creature's left claw is on the player's right. Once a blow has landed, the sequence is at the
        // next.
        Pose::Creature(Leaf::LeftAttack | Leaf::RightAttack | Leaf::DoubleAttack)
            if has_struck || is_winding =>
        {
            let (claw, blow) =
                if has_struck { (Strike, enemy.body.blows + 2) } else { (Raise, enemy.body.blows) };
            [[Stand, claw], [claw, Stand], [claw, claw]][blow % 3]
        }
        Pose::Bat(bat::State::Bite) => [alternate(4, Raise, Step)[0]; 2],
        Pose::Bat(_) => [alternate(8, Stand, Step)[0]; 2],
        Pose::Mage(mage::State::Aim) => [Raise; 2],
        Pose::Mage(mage::State::Seek | mage::State::Dodge) | Pose::Knight(knight::State::Advance) => {
            alternate(16, Stand, Step)
        }
        Pose::Knight(knight::State::Recover) | Pose::Boss(boss::State::Stunned) => [Strike; 2],
        Pose::Ghost(_) => alternate(24, Stand, Step),
        _ => [Stand; 2],
    }
}
