//! The scorpion creature's behaviour tree.

use self::Leaf::*;
use self::Node::{Do, Root, Selector, Sequence};
use super::body::{Body, Senses};
use crate::games::mindzone::steps::STEPS_PER_SECOND;

pub const HEALTH: u32 = 100;
const DAMAGE: u32 = 10;
const WALKING_SPEED: f64 = 3.0;
const RUNNING_SPEED: f64 = 7.0;
const RUNS_AFTER: u32 = 90 * STEPS_PER_SECOND;

#[rustfmt::skip]
static TREE: Node = Root(&Selector(&[
    Do(Howl),
    Do(Die),
    Do(Idle),
    Selector(&[Do(Walk), Do(Chase)]),
    Sequence(&[Do(LeftAttack), Do(RightAttack), Do(DoubleAttack)]),
]));

enum Node {
    Root(&'static Node),
    /// Runs the first child that does not fail.
    Selector(&'static [Node]),
    /// Runs each child in turn, moving on when one succeeds. It keeps its place if interrupted.
    Sequence(&'static [Node]),
    Do(Leaf),
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaf {
    Howl,
    Die,
    Idle,
    Walk,
    Chase,
    LeftAttack,
    RightAttack,
    DoubleAttack,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Failure,
    Running(Leaf),
    Success(Leaf),
}

/// Returns the leaf that ran.
pub fn tick(body: &mut Body, senses: &mut Senses) -> Leaf {
    match TREE.tick(body, senses) {
        Outcome::Running(leaf) | Outcome::Success(leaf) => leaf,
        Outcome::Failure => Idle,
    }
}

impl Node {
    fn tick(&self, body: &mut Body, senses: &mut Senses) -> Outcome {
        match self {
            Root(child) => child.tick(body, senses),
            Selector(children) => {
                let mut outcomes = children.iter().map(|child| child.tick(body, senses));
                outcomes.find(|&outcome| outcome != Outcome::Failure).unwrap_or(Outcome::Failure)
            }
            Sequence(children) => match children[body.blows].tick(body, senses) {
                Outcome::Success(leaf) => {
                    body.blows = (body.blows + 1) % children.len();
                    if body.blows == 0 { Outcome::Success(leaf) } else { Outcome::Running(leaf) }
                }
                outcome => outcome,
            },
            Do(leaf) => leaf.tick(body, senses),
        }
    }
}

impl Leaf {
    fn tick(self, body: &mut Body, senses: &mut Senses) -> Outcome {
        match self {
            Howl if senses.is_game_over => {}
            Die if body.health == 0 => {}
            Idle if body.is_idle() => {}
            Walk if senses.step <= RUNS_AFTER && !body.can_reach(senses) => {
                body.approach(senses, WALKING_SPEED)
            }
            Chase if !body.can_reach(senses) => body.approach(senses, RUNNING_SPEED),
            LeftAttack | RightAttack | DoubleAttack => {
                return if body.strike(senses, DAMAGE) {
                    Outcome::Success(self)
                } else {
                    Outcome::Running(self)
                };
            }
            _ => return Outcome::Failure,
        }
        Outcome::Running(self)
    }
}
