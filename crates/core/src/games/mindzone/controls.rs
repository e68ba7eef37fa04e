//! From buttons and sticks to what the player means to do in one step.

use super::geometry::Vector;
use super::steps::STEPS_PER_SECOND;
use crate::controls::{Button, Sticks};

/// The slowest turn, in degrees a second.
/// A turn starts slowly, for aiming, and is at full speed after half a second.
const MIN_TURN: f64 = 40.0;
const MAX_TURN: f64 = 180.0;
const STEPS_TO_FASTEST: u32 = 30;

pub struct Intent {
    /// The movement forward and leftward, which is never longer than 1.
    pub movement: Vector,
    /// The rate of turn, in degrees a second, leftward.
    pub turn: f64,
}

#[derive(Default)]
pub struct Controls {
    pub sticks: Sticks,
    held: [bool; 7],
    /// The buttons pressed since the last step, so that a tap between two steps still counts for one.
    tapped: [bool; 7],
    /// The direction of the current turn, and how many steps it has lasted.
    turning: (f64, u32),
    /// How far a mouse has asked to turn since the last step, in degrees to the right.
    pending_turn: f64,
}

impl Controls {
    pub fn press(&mut self, button: Button) {
        self.held[button as usize] = true;
        self.tapped[button as usize] = true;
    }

    pub fn release(&mut self, button: Button) {
        self.held[button as usize] = false;
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    pub fn add_turn(&mut self, degrees: f64) {
        self.pending_turn = (self.pending_turn + degrees).clamp(-90.0, 90.0);
    }

    pub fn release_all(&mut self) {
        *self = Self { sticks: self.sticks, ..Self::default() };
    }

    pub fn next_intent(&mut self) -> Intent {
        let tapped = std::mem::take(&mut self.tapped);
        let is_down = |button: Button| self.held[button as usize] || tapped[button as usize];
        let axis = |more, less| f64::from(i8::from(is_down(more)) - i8::from(is_down(less)));
        let sideways = axis(Button::Left, Button::Right);
        let (strafe, turn) = if is_down(Button::B) { (sideways, 0.0) } else { (0.0, sideways) };
        let movement =
            Vector(axis(Button::Up, Button::Down) + self.sticks.forward, strafe - self.sticks.rightward);

        let steps = if turn == self.turning.0 { (self.turning.1 + 1).min(STEPS_TO_FASTEST) } else { 0 };
        self.turning = (turn, steps);
        let speed =
            MIN_TURN + (MAX_TURN - MIN_TURN) * (f64::from(steps) / f64::from(STEPS_TO_FASTEST)).powi(2);
        // Squaring a stick's lean gives fine aim near its centre.
        let lean = self.sticks.turn * self.sticks.turn.abs();
        Intent {
            movement: movement * movement.length().max(1.0).recip(),
            turn: (turn * speed - lean * MAX_TURN).clamp(-MAX_TURN, MAX_TURN)
                - std::mem::take(&mut self.pending_turn) * f64::from(STEPS_PER_SECOND),
        }
    }
}
