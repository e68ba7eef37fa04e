//! A game in figures: for `sim` while it is played, and for the store once it is over.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::attention_log::StreamTally;
use super::dungeon::grid::{CELL, Cell, Door, Lock, SIZE, Tile};
use super::dungeon::{self, Dungeon};
use super::enemy::EnemyKind;
use super::link::MindLink;
use super::steps::length_of;
use super::world::World;
use crate::games::DetailFields;

/// A stored result. In the dungeon its figures are of the whole run.
#[derive(Serialize)]
pub struct Measures {
    kills: BTreeMap<&'static str, u32>,
    seconds: f64,
    shots: u32,
    accuracy: f64,
    attention_share: f64,
    attention_timeline: Vec<u32>,
    /// How far into the run the timeline begins. That is 0 unless an earlier release kept the run.
    attention_from_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stream: Option<StreamTally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<TeamRole>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TeamRole {
    Shooter,
    Mind,
}

pub fn write_details(fields: &mut DetailFields, world: &World, is_attentive: bool) {
    let enemies = world.enemies.iter().map(|enemy| {
        json!({ "id": enemy.id, "kind": enemy.kind().name(), "state": enemy.pose(), "health": enemy.body.health, "position": enemy.body.position })
    });
    fields
        .set("health", f64::from(world.health) / 100.0)
        .set("kills", world.kills())
        .set("position", world.position)
        .set("heading", world.heading)
        .set("attention", is_attentive)
        .set("enemies", enemies.collect::<Vec<_>>());
    let Some(dungeon) = world.dungeon() else { return };
    fields
        .set("floor", dungeon.floor)
        .set("map", rows(dungeon, |_| true))
        .set("explored", rows(dungeon, |cell| dungeon::is_explored(&dungeon.explored, cell)))
        .set("cell", CELL)
        .set("key", dungeon.has_key)
        .set("items", &dungeon.items)
        .set("bolts", dungeon.bolts.all())
        .set("upgrades", dungeon.upgrades);
}

/// Returns the map as text, from the highest y down, with a space for each cell that is not shown.
fn rows(dungeon: &Dungeon, is_shown: impl Fn(Cell) -> bool) -> Vec<String> {
    let letter = |cell| match dungeon.grid.get(cell) {
        _ if !is_shown(cell) => ' ',
        Tile::Wall => '#',
        Tile::Floor => '.',
        Tile::Pillar => 'o',
        Tile::Stairs => '>',
        Tile::Door(Door { opened: 1.., .. }) => '/',
        Tile::Door(Door { lock: Lock::None, .. }) => '+',
        Tile::Door(Door { lock: Lock::Key, .. }) => 'L',
        Tile::Door(Door { lock: Lock::Attention, .. }) => 'A',
    };
    (0..SIZE).rev().map(|y| (0..SIZE).map(|x| letter(Cell(x, y))).collect()).collect()
}

pub fn accuracy(world: &World) -> f64 {
    f64::from(world.totals.hits) / f64::from(world.totals.shots.max(1))
}

pub fn measures(world: &World, link: &MindLink, role: Option<TeamRole>) -> Measures {
    let kinds = if world.dungeon().is_some() { &EnemyKind::ALL[..] } else { &EnemyKind::ALL[..2] };
    let killable = kinds.iter().filter(|&&kind| kind != EnemyKind::Ghost);
    let log = link.log();
    Measures {
        kills: killable.map(|&kind| (kind.name(), world.totals.kills[kind as usize])).collect(),
        seconds: length_of(world.totals.steps).as_secs_f64(),
        shots: world.totals.shots,
        accuracy: accuracy(world),
        attention_share: log.share(),
        attention_timeline: log.timeline(),
        attention_from_ms: length_of(world.totals.steps.saturating_sub(log.steps)).as_millis() as u64,
        floor: world.dungeon().map(|dungeon| dungeon.floor),
        difficulty: world.dungeon().map(|dungeon| dungeon.difficulty.name),
        stream: log.stream,
        role,
    }
}
