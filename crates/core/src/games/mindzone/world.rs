//! The player and the enemies, in the arena or on a floor of the dungeon, one fixed step at a time.

use super::controls::Intent;
use super::dungeon::{Arrival, Dungeon, ItemKind};
use super::enemy::body::{DYING_STEPS, REACH, Senses};
use super::enemy::{Enemy, MAX_ENEMIES};
use super::geometry::Vector;
use super::run::Totals;
use super::sound::{SoundChannel, SoundEffect};
use super::spawner::Spawners;
use super::steps::STEPS_PER_SECOND;
use crate::controls::Pad;

/// Health is counted in hundredths, so that healing by 0.01 is exact.
pub const FULL_HEALTH: u32 = 10_000;

const SPEED: f64 = 15.0;
const PLAYER_RADIUS: f64 = 0.5;
/// The player is wider than in the arena, so that no corner comes too near the eye to draw.
const RADIUS_IN_DUNGEON: f64 = 1.6;
const NEUTRAL_DAMAGE: u32 = 10;
const ATTENTIVE_DAMAGE: u32 = 50;
/// A shot may miss by about two degrees.
const AIM_ASSIST: f64 = 0.035;
/// The furthest that an enemy is shoved in one step: quicker than any walks, yet not a jump.
const MAX_SHOVE: f64 = 0.8;
const POTION: u32 = 2500;
const COINS: u32 = 5;
const CHEST: u32 = 20;
/// The nearest enemy that is coming from out of sight is heard this often, within this distance.
const WARNING_STEPS: u32 = 90;
const WARNED_WITHIN: f64 = 24.0;

pub enum Map {
    Arena(Spawners),
    Dungeon(Box<Dungeon>),
}

pub struct World {
    pub steps: u32,
    pub position: Vector,
    /// The player's heading, in degrees from +x towards +y, from 0 to 360.
    pub heading: f64,
    pub health: u32,
    pub enemies: Vec<Enemy>,
    pub totals: Totals,
    pub distance_walked: f64,
    /// The step of the last shot, and whether it hit.
    pub last_shot: Option<(u32, bool)>,
    /// The step of the last blow to the player, and the way to whoever struck it.
    pub last_blow: Option<(u32, Vector)>,
    /// The step at which an item was last picked up, and which item it was.
    pub last_find: Option<(u32, ItemKind)>,
    /// Whether the latest step was attentive, and the step at which that began, if attention has ever come.
    pub attention: Option<(bool, u32)>,
    pub sound: SoundChannel,
    pub map: Map,
}

impl World {
    pub fn arena(random: fastrand::Rng) -> Self {
        Self::new(Map::Arena(Spawners::new(random)), Vec::with_capacity(MAX_ENEMIES))
    }

    /// `steps` goes on from the floor before, if that was in this sitting.
    pub fn floor(arrival: Arrival, health: u32, totals: Totals, steps: u32) -> Self {
        let Arrival { dungeon, enemies, position, heading } = arrival;
        let health = health.min(FULL_HEALTH);
        Self { steps, position, heading, health, totals, ..Self::new(Map::Dungeon(dungeon.into()), enemies) }
    }

    fn new(map: Map, enemies: Vec<Enemy>) -> Self {
        Self {
            steps: 0,
            position: Vector::default(),
            heading: 0.0,
            health: FULL_HEALTH,
            enemies,
            totals: Totals::default(),
            distance_walked: 0.0,
            last_shot: None,
            last_blow: None,
            last_find: None,
            attention: None,
            sound: SoundChannel::default(),
            map,
        }
    }

    pub fn dungeon(&self) -> Option<&Dungeon> {
        if let Map::Dungeon(dungeon) = &self.map { Some(dungeon) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.health == 0
    }

    pub fn score(&self) -> i64 {
        self.totals.points.into()
    }

    pub fn kills(&self) -> u32 {
        self.totals.kills.iter().sum()
    }

    pub fn shot_damage(&self, is_attentive: bool) -> u32 {
        let extra = self.dungeon().map_or(0, |dungeon| dungeon.upgrades.extra_damage());
        extra + if is_attentive { ATTENTIVE_DAMAGE } else { NEUTRAL_DAMAGE }
    }

    pub fn facing(&self) -> Vector {
        Vector::towards(self.heading)
    }

    pub fn step(&mut self, intent: Intent, is_attentive: bool) {
        if is_attentive != self.attention.is_some_and(|(was_attentive, _)| was_attentive) {
            self.attention = Some((is_attentive, self.steps));
        }
        self.steps += 1;
        self.totals.steps += 1;
        self.move_player(&intent);
        self.health = (self.health + u32::from(is_attentive)).min(FULL_HEALTH);
        self.enemies.retain(|enemy| {
            enemy.body.health > 0 || enemy.body.last_shot.is_some_and(|shot| self.steps < shot + DYING_STEPS)
        });
        for enemy in &mut self.enemies {
            enemy.body.age += 1;
            enemy.body.was_at = enemy.body.position;
        }
        self.let_enemies_think();
        self.keep_enemies_apart();
        self.step_arena();
        self.step_dungeon(is_attentive);
        if self.is_over() {
            self.let_enemies_think();
            self.sound.play(SoundEffect::Howl, self.steps);
        }
    }

    pub fn fire(&mut self, is_attentive: bool) {
        let (position, step) = (self.position, self.steps);
        let damage = self.shot_damage(is_attentive);
        let target = self.target();
        if let Map::Dungeon(dungeon) = &self.map {
            dungeon.hear_shot(&mut self.enemies);
        }
        self.totals.shots += 1;
        self.last_shot = Some((step, target.is_some()));
        self.sound.play(if is_attentive { SoundEffect::ChargedShot } else { SoundEffect::Shot }, step);
        let Some(enemy) = target.and_then(|target| self.enemies.get_mut(target)) else { return };
        self.totals.hits += 1;
        if !enemy.take_shot(damage, is_attentive, step) {
            self.last_shot = Some((step, false));
            self.sound.play(SoundEffect::Blocked, step);
        } else if enemy.body.health == 0 {
            enemy.think(&mut Senses::in_the_open(position, false, step));
            self.totals.kills[enemy.kind() as usize] += 1;
            self.totals.points += if enemy.is_worth_points { enemy.kind().points() } else { 0 };
            self.sound.play(SoundEffect::Kill, step);
        }
    }

    /// The nearest enemy in the line of fire.
    fn target(&self) -> Option<usize> {
        let facing = self.facing();
        let dungeon = self.dungeon();
        let assist = dungeon.map_or(AIM_ASSIST, |dungeon| dungeon.difficulty.aim_assist);
        let in_line = self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_solid()).filter_map(
            |(place, enemy)| {
                let seen @ Vector(ahead, aside) = (enemy.body.position - self.position).seen_facing(facing);
                let is_in_sights = ahead > 0.0 && aside.abs() <= enemy.kind().radius() + assist * ahead;
                let is_exposed = |dungeon: &Dungeon| {
                    // Half of the enemy may stand out from behind a corner.
                    let in_line = self.position + facing * ahead;
                    dungeon.grid.is_clear(self.position, enemy.body.position)
                        || aside.abs() <= enemy.kind().radius()
                            && dungeon.grid.is_clear(self.position, in_line)
                };
                (is_in_sights && dungeon.is_none_or(is_exposed)).then(|| (seen.length(), place))
            },
        );
        Some(in_line.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    fn move_player(&mut self, intent: &Intent) {
        let step = f64::from(STEPS_PER_SECOND).recip();
        self.heading = (self.heading + intent.turn * step + 360.0) % 360.0;
        let way = self.facing() * intent.movement.0 + self.facing().left() * intent.movement.1;
        let wanted = self.position + way * (SPEED * step);
        self.position = match &self.map {
            Map::Arena(_) => wanted.inside_walls(PLAYER_RADIUS),
            Map::Dungeon(dungeon) => dungeon.grid.slide(self.position, wanted, RADIUS_IN_DUNGEON),
        };
        self.distance_walked += way.length() * SPEED * step;
    }

    fn step_arena(&mut self) {
        let Map::Arena(spawners) = &mut self.map else { return };
        while let Some((kind, position)) = spawners.poll(self.steps) {
            if self.enemies.len() < MAX_ENEMIES {
                self.enemies.push(Enemy::new(spawners.spawned, kind, position));
                self.sound.play(SoundEffect::Spawn, self.steps);
            }
        }
    }

    fn step_dungeon(&mut self, is_attentive: bool) {
        let Map::Dungeon(dungeon) = &mut self.map else { return };
        if dungeon.step(self.position, is_attentive, &mut self.enemies) {
            self.sound.play(SoundEffect::Door, self.steps);
        }
        let blow = dungeon.bolts.step(&dungeon.grid, self.position);
        let can_heal = (1..=FULL_HEALTH - POTION / 5).contains(&self.health);
        if let Some(item) = dungeon.pick_up(self.position, is_attentive, can_heal) {
            match item {
                ItemKind::Potion => self.health = (self.health + POTION).min(FULL_HEALTH),
                ItemKind::Coins => self.totals.points += COINS,
                ItemKind::Chest => self.totals.points += CHEST,
                _ => {}
            }
            self.last_find = Some((self.steps, item));
            self.sound.play(SoundEffect::PickUp, self.steps);
        }
        if let Some((damage, way)) = blow {
            self.hurt(damage, way);
        }
        if self.steps.is_multiple_of(WARNING_STEPS) {
            self.warn_of_nearest();
        }
    }

    fn warn_of_nearest(&mut self) {
        let facing = self.facing();
        let coming = self.enemies.iter().filter(|enemy| enemy.body.is_alert && enemy.body.health > 0);
        let ways = coming.map(|enemy| enemy.body.position - self.position);
        let unseen = ways.filter(|way| way.length() < WARNED_WITHIN && way.side(facing) != Pad::Green);
        if let Some(way) = unseen.min_by(|a, b| a.length().total_cmp(&b.length())) {
            self.sound.warn(way, facing, self.steps);
        }
    }

    /// `way` leads to where the blow came from.
    fn hurt(&mut self, damage: u32, way: Vector) {
        let hundredths = self.dungeon().map_or(100, |dungeon| dungeon.upgrades.damage_taken());
        self.health = self.health.saturating_sub(hundredths * damage);
        self.last_blow = Some((self.steps, way));
        self.sound.play(SoundEffect::Hurt, self.steps);
    }

    fn let_enemies_think(&mut self) {
        let is_game_over = self.is_over();
        for place in 0..self.enemies.len() {
            let enemy = &mut self.enemies[place];
            let was_alert = enemy.body.is_alert;
            let mut senses = match &self.map {
                Map::Arena(_) => Senses::in_the_open(self.position, is_game_over, self.steps),
                Map::Dungeon(dungeon) => dungeon.senses(enemy, self.position, is_game_over),
            };
            enemy.think(&mut senses);
            let (position, is_alert) = (enemy.body.position, enemy.body.is_alert);
            if senses.damage > 0 {
                self.hurt(senses.damage, position - self.position);
            }
            if is_alert != was_alert || senses.spell.is_some() {
                self.sound.warn(position - self.position, self.facing(), self.steps);
            }
            if let (Some(spell), Map::Dungeon(dungeon)) = (senses.spell, &mut self.map) {
                dungeon.cast(spell, position, self.position, &mut self.enemies);
            }
        }
    }

    /// Eases apart each pair of enemies that overlaps. Enemies that have reached the player stand firm, so
    /// that a crowd queues instead of crushing its front rank; and one that is still rising is stepped round.
    fn keep_enemies_apart(&mut self) {
        let player = self.position;
        let mut rest = &mut self.enemies[..];
        let give = |enemy: &Enemy| match enemy.body.position - player {
            _ if enemy.body.has_just_spawned() => 0.0,
            way if way.dot(way) <= REACH * REACH => 0.05,
            _ => 1.0,
        };
        while let [one, others @ ..] = rest {
            let radius = one.kind().radius();
            for other in others.iter_mut() {
                let gap = other.body.position - one.body.position;
                let room = radius + other.kind().radius();
                if gap.dot(gap) < room * room && one.is_solid() && other.is_solid() {
                    let length = gap.length();
                    let gives = [give(one), give(other)];
                    let way = if length > 1e-6 { gap * length.recip() } else { Vector(0.6, 0.8) };
                    let shove = way * ((room - length).min(MAX_SHOVE) / f64::max(gives[0] + gives[1], 1e-6));
                    one.body.position = one.body.position - shove * gives[0];
                    other.body.position = other.body.position + shove * gives[1];
                }
            }
            if let Map::Arena(_) = self.map {
                one.body.position = one.body.position.inside_walls(radius);
            }
            rest = others;
        }
    }
}
