//! The bolts that mages and the boss throw.

use super::grid::Grid;
use crate::games::mindzone::geometry::Vector;
use crate::games::mindzone::steps::STEPS_PER_SECOND;

pub const MAX_BOLTS: usize = 32;
const DAMAGE: u32 = 8;
const HITS_WITHIN: f64 = 1.4;
const FAN_DEGREES: f64 = 16.0;

pub struct Bolts(Vec<Bolt>);

#[derive(serde::Serialize)]
pub struct Bolt {
    pub position: Vector,
    /// The velocity, in units a second.
    velocity: Vector,
}

impl Bolts {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MAX_BOLTS))
    }

    pub fn all(&self) -> &[Bolt] {
        &self.0
    }

    pub fn throw(&mut self, from: Vector, at: Vector, count: u32, speed: f64) {
        for place in (0..count).take(MAX_BOLTS - self.0.len()) {
            let degrees = FAN_DEGREES * (f64::from(place) - f64::from(count - 1) / 2.0);
            self.0.push(Bolt { position: from, velocity: (at - from).turned(degrees).with_length(speed) });
        }
    }

    /// Moves the bolts. Returns any damage to the player, and the direction that it came from.
    pub fn step(&mut self, grid: &Grid, player: Vector) -> Option<(u32, Vector)> {
        let mut blow = None;
        self.0.retain_mut(|bolt| {
            let from = bolt.position;
            bolt.position = from + bolt.velocity * f64::from(STEPS_PER_SECOND).recip();
            let has_hit = (bolt.position - player).length() < HITS_WITHIN;
            if has_hit {
                // A whole fan from close by hurts no more than one bolt.
                blow = Some((DAMAGE, bolt.velocity * -1.0));
            }
            !has_hit && grid.is_clear(from, bolt.position)
        });
        blow
    }
}
