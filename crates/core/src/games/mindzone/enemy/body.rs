//! What every kind of enemy has: a body that approaches, strikes and falls.

use crate::games::mindzone::geometry::Vector;
use crate::games::mindzone::steps::STEPS_PER_SECOND;

pub const REACH: f64 = 5.0;
/// A blow is seen coming for this many steps, which is the time to back away.
pub const WIND_UP: u32 = 30;
pub const DYING_STEPS: u32 = 45;

#[derive(Clone, Copy)]
pub struct Body {
    pub position: Vector,
    /// Where the body was before this step.
    pub was_at: Vector,
    pub health: u32,
    /// What is left of the boss's shield. It is 0 for any other enemy.
    pub shield: u32,
    /// Whether the enemy has seen or heard the player.
    pub is_alert: bool,
    /// The steps since the enemy spawned.
    pub age: u32,
    /// Steps until the next blow can land, or until a timed state ends.
    pub windup: u32,
    pub last_shot: Option<u32>,
    /// Where the enemy's sequence of attacks has got to.
    pub blows: usize,
}

/// What an enemy knows in one step, and the damage that it does or the spell that it casts in it.
pub struct Senses {
    pub player: Vector,
    /// Whether no wall is between the enemy and the player.
    pub sees_player: bool,
    /// Where to walk to get to the player.
    pub waypoint: Vector,
    pub is_game_over: bool,
    /// The current step, counted from the start of the floor.
    pub step: u32,
    pub damage: u32,
    pub spell: Option<Spell>,
}

#[derive(Clone, Copy)]
pub enum Spell {
    /// A fan of this many bolts, thrown at the player.
    Bolts(u32),
    Summon,
}

impl Senses {
    /// Returns the senses of an enemy with nothing between it and the player.
    pub fn in_the_open(player: Vector, is_game_over: bool, step: u32) -> Self {
        Self { player, sees_player: true, waypoint: player, is_game_over, step, damage: 0, spell: None }
    }
}

impl Body {
    pub fn new(position: Vector, health: u32) -> Self {
        Self {
            position,
            was_at: position,
            health,
            shield: 0,
            is_alert: true,
            age: 0,
            windup: WIND_UP,
            last_shot: None,
            blows: 0,
        }
    }

    pub fn has_just_spawned(&self) -> bool {
        self.age < STEPS_PER_SECOND
    }

    pub fn is_idle(&self) -> bool {
        self.has_just_spawned() || !self.is_alert
    }

    pub fn distance(&self, senses: &Senses) -> f64 {
        (senses.player - self.position).length()
    }

    pub fn can_reach(&self, senses: &Senses) -> bool {
        senses.sees_player && self.distance(senses) <= REACH
    }

    /// Goes one step at this many degrees to the left of the way to the player.
    pub fn veer(&mut self, senses: &Senses, degrees: f64, speed: f64) {
        let way = (senses.waypoint - self.position).turned(degrees);
        self.position = self.position + way.with_length(speed / f64::from(STEPS_PER_SECOND));
    }

    /// Begins a state that lasts this many steps.
    pub fn begin<State>(&mut self, state: State, steps: u32) -> State {
        self.windup = steps;
        state
    }

    /// Counts one step of a timed state, and returns whether it was the last.
    pub fn count_down(&mut self) -> bool {
        self.windup = self.windup.saturating_sub(1);
        self.windup == 0
    }

    /// Walks towards the player, if out of reach. `speed` is in units a second.
    pub fn approach(&mut self, senses: &Senses, speed: f64) {
        let way = senses.waypoint - self.position;
        self.position = self.position + way * (speed / f64::from(STEPS_PER_SECOND) / way.length().max(1e-9));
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
