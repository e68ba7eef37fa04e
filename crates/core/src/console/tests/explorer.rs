//! A bot that explores the dungeon as a careful person might: it knows only the map that has filled in,
//! fights only what it can see, and looks ten times a second.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::Deserialize;
use serde_json::Value;

use super::*;
use crate::controls::Sticks;
use crate::games::Phase;

pub const LOOKS_EVERY_MS: u64 = 100;
const SIZE: i32 = 29;
const CELL: f64 = 8.0;

/// Its column, and its row from the top.
type Cell = (i32, i32);

#[derive(Deserialize)]
pub struct Floor {
    pub floor: u32,
    pub health: f64,
    pub position: [f64; 2],
    pub heading: f64,
    pub attention: bool,
    pub key: bool,
    pub map: Vec<String>,
    pub explored: Vec<String>,
    pub enemies: Vec<Thing>,
    pub items: Vec<Thing>,
    pub bolts: Vec<Value>,
}

#[derive(Deserialize)]
pub struct Thing {
    pub kind: String,
    pub position: [f64; 2],
    #[serde(default)]
    pub state: String,
    #[serde(default)]
    pub health: u32,
    #[serde(default)]
    pub hidden: bool,
}

pub struct Explorer {
    /// How many of the stream's matches it claims, from 0 to 1.
    pub diligence: f64,
    pub shoots: bool,
    pub walks: bool,
    /// Whether it backs away from what is close.
    pub dodges: bool,
    random: fastrand::Rng,
    colours: Vec<Rgb>,
    was_lit: bool,
    floor: u32,
    visited: BTreeSet<Cell>,
}

impl Floor {
    pub fn of(status: Value) -> Self {
        Self::deserialize(status).unwrap()
    }

    pub fn tile(&self, (column, row): Cell) -> u8 {
        self.map
            .get(row as usize)
            .and_then(|line| line.as_bytes().get(column as usize).copied())
            .unwrap_or(b'#')
    }

    pub fn distance(&self, place: [f64; 2]) -> f64 {
        (place[0] - self.position[0]).hypot(place[1] - self.position[1])
    }

    pub fn can_see(&self, [x, y]: [f64; 2]) -> bool {
        let steps = 2.0 * self.distance([x, y]);
        (0..steps as u32).all(|step| {
            let share = f64::from(step) / steps;
            let place = [
                self.position[0] + (x - self.position[0]) * share,
                self.position[1] + (y - self.position[1]) * share,
            ];
            let [centre_x, centre_y] = centre(cell_of(place));
            match self.tile(cell_of(place)) {
                b'o' => (place[0] - centre_x).hypot(place[1] - centre_y) > 2.1,
                tile => b"./".contains(&tile),
            }
        })
    }

    /// How many degrees to the left a place is.
    pub fn bearing(&self, [x, y]: [f64; 2]) -> f64 {
        ((y - self.position[1]).atan2(x - self.position[0]).to_degrees() - self.heading + 900.0) % 360.0
            - 180.0
    }

    fn is_known(&self, (column, row): Cell) -> bool {
        self.explored[row as usize].as_bytes()[column as usize] != b' '
    }

    /// The next cell on the shortest way to one that is wanted.
    fn step_towards(&self, is_wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let start = cell_of(self.position);
        let mut first_steps = BTreeMap::from([(start, start)]);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            if is_wanted(cell) {
                return Some(first_steps[&cell]);
            }
            for next in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| (cell.0 + x, cell.1 + y)) {
                let is_open = match self.tile(next) {
                    b'L' | b'>' => self.key,
                    b'A' => self.attention,
                    tile => b"./+".contains(&tile),
                };
                if is_open
                    && self.tile(cell) != b'>'
                    && self.is_known(cell)
                    && !first_steps.contains_key(&next)
                {
                    first_steps.insert(next, if cell == start { next } else { first_steps[&cell] });
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

pub fn cell_of([x, y]: [f64; 2]) -> Cell {
    ((x / CELL).round() as i32 + SIZE / 2, SIZE / 2 - (y / CELL).round() as i32)
}

pub fn centre((column, row): Cell) -> [f64; 2] {
    [f64::from(column - SIZE / 2) * CELL, f64::from(SIZE / 2 - row) * CELL]
}

impl Explorer {
    pub fn new(diligence: f64) -> Self {
        Self {
            diligence,
            shoots: true,
            walks: true,
            dodges: true,
            random: fastrand::Rng::with_seed(1),
            colours: Vec::new(),
            was_lit: false,
            floor: 0,
            visited: BTreeSet::new(),
        }
    }

    /// What it does on one look at the console.
    pub fn look(&mut self, console: &Console) -> Vec<Input> {
        let (_, status) = console.game().unwrap();
        let tap = |button| [down(button, Origin::SIM), up(button, Origin::SIM)];
        if status.phase == Phase::Stairs {
            return tap(Button::A).into();
        }
        let floor = Floor::of(status.to_json().into());
        if std::mem::replace(&mut self.floor, floor.floor) != floor.floor {
            self.visited.clear();
        }
        self.visited.insert(cell_of(floor.position));
        let (sticks, fires) = self.steer(&floor);
        let mut inputs = vec![Input::Control(Origin::SIM, Control::Sticks(sticks))];
        inputs.push(if fires { down(Button::A, Origin::SIM) } else { up(Button::A, Origin::SIM) });
        // A held button fires by itself, four times a second.
        if fires && console.held_keys.is_down(Button::A) {
            inputs.pop();
        }
        if self.sees_match(console.scene().lights.centre) {
            inputs.extend(tap(Button::B));
        }
        inputs
    }

    fn sees_match(&mut self, centre: Rgb) -> bool {
        let is_lit = centre != Rgb::OFF;
        if std::mem::replace(&mut self.was_lit, is_lit) || !is_lit {
            return false;
        }
        self.colours.push(centre);
        self.colours.iter().rev().nth(1) == Some(&centre) && self.random.f64() < self.diligence
    }

    /// Its sticks, and whether it fires.
    fn steer(&mut self, floor: &Floor) -> (Sticks, bool) {
        let has_boss = floor.enemies.iter().any(|enemy| enemy.kind == "boss" && enemy.health > 0);
        let is_target = |enemy: &&Thing| {
            let is_safe =
                enemy.kind == "ghost" || enemy.kind == "boss" && !floor.attention && enemy.state != "stunned";
            self.shoots
                && enemy.health > 0
                && !is_safe
                && floor.distance(enemy.position) < 40.0
                && floor.can_see(enemy.position)
        };
        let target = floor
            .enemies
            .iter()
            .filter(is_target)
            .min_by(|a, b| floor.distance(a.position).total_cmp(&floor.distance(b.position)));
        let turn = |bearing: f64| -(bearing.abs() / 22.0).min(1.0).sqrt().copysign(bearing);
        if let Some(enemy) = target {
            let bearing = floor.bearing(enemy.position) + 6.0 * (self.random.f64() - 0.5);
            let is_baiting = enemy.kind == "knight" && enemy.state == "advance";
            let is_close = floor.distance(enemy.position) < 7.0 && !is_baiting;
            let forward = if is_close && self.dodges { -0.7 } else { 0.0 };
            let rightward = if self.dodges && !floor.bolts.is_empty() { 0.6 } else { 0.0 };
            return (Sticks { forward, rightward, turn: turn(bearing) }, bearing.abs() < 12.0);
        }
        let is_wanted = |item: &&Thing| {
            (floor.attention || !item.hidden)
                && (item.kind != "potion" || floor.health < 75.0)
                && (item.kind != "crystal" || !floor.attention)
                && floor.is_known(cell_of(item.position))
        };
        let items: Vec<_> = floor.items.iter().filter(is_wanted).map(|item| cell_of(item.position)).collect();
        let next = floor
            .step_towards(|cell| items.contains(&cell))
            .or_else(|| floor.step_towards(|cell| floor.tile(cell) == b'>' && !has_boss))
            .or_else(|| floor.step_towards(|cell| floor.tile(cell) == b'L'))
            .or_else(|| floor.step_towards(|cell| !floor.is_known(cell)))
            .or_else(|| floor.step_towards(|cell| floor.tile(cell) == b'.' && !self.visited.contains(&cell)));
        let Some(next) = next.filter(|_| self.walks) else { return (Sticks::default(), false) };
        let bearing = floor.bearing(centre(next));
        (
            Sticks {
                forward: if bearing.abs() < 40.0 { 1.0 } else { 0.0 },
                rightward: 0.0,
                turn: turn(bearing),
            },
            false,
        )
    }
}

impl Bench {
    pub fn floor(&self) -> Floor {
        Floor::of(self.status())
    }

    /// Lets the bot play until something is so. It keeps no scenes, which would be many.
    pub fn explore(&mut self, explorer: &mut Explorer, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let limit = self.now + 3_600_000;
        while !is_done(self) {
            assert!(self.now < limit && self.phase() != "over", "stuck on {:?}", self.text());
            for input in explorer.look(self.console()) {
                self.send(input);
            }
            self.now += LOOKS_EVERY_MS;
            self.send(Input::Tick);
            self.station.environment.scenes.clear();
        }
        self
    }
}
