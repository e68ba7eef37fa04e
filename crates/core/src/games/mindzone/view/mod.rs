//! What the player sees, as plain data. Neither making it nor painting it allocates.

mod art;
pub mod colour;
mod dungeon_art;
mod figure;
mod map;
mod models;
pub mod mono;

use self::figure::Figure;
use self::map::FloorMap;
pub use self::map::MapView;
use self::models::Model;
use super::dungeon::grid::Lock;
use super::dungeon::{self, Dungeon, ItemKind, MAX_BOLTS, MAX_ITEMS};
use super::enemy::{MAX_ENEMIES, boss};
use super::geometry::{HALF_FLOOR, Vector};
use super::link::MindLink;
use super::world::World;
use crate::colour::{Canvas, Hue};
use crate::controls::{Button, LossCause, Pad};
use crate::font::Font;
use crate::games::Paint;
use crate::mono::{Pen, Screen};
use crate::sprite::Sprite;
use crate::text::{Hint, Text, text};

const EYE_HEIGHT: f64 = 2.1;
const WALL_HEIGHT: f64 = 12.0;
const DUNGEON_WALL_HEIGHT: f64 = 6.0;
const MAX_FIGURES: usize = MAX_ENEMIES + MAX_ITEMS + MAX_BOLTS;
const FIND_STEPS: u32 = 70;
const BLOW_STEPS: u32 = 24;
const FLASH_STEPS: u32 = 4;
const RECOIL_STEPS: u32 = 8;
const SPARK_STEPS: u32 = 12;
const GO_ON: [Hint; 1] = [Hint(Button::A, text("mindzone-go-on"))];

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a step must not allocate")]
pub enum View {
    Room(RoomView),
    Map(MapView),
    /// The headset is lost, for this reason.
    Lost(LossCause),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    position: Vector,
    facing: Vector,
    eye_height: f64,
    /// Counts the steps, for whatever flickers.
    beat: u32,
    /// The dungeon floor's map, or `None` in the arena.
    floor: Option<FloorMap>,
    figures: [Figure; MAX_FIGURES],
    figure_count: usize,
    /// The gun and the gauges, which are gone once the player has fallen.
    hud: Option<Hud>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Hud {
    health: u32,
    kills: u32,
    score: i64,
    is_attentive: bool,
    /// Steps since attention came or went, if it ever has.
    since_change: Option<u32>,
    /// The attention gauge, in percent.
    gauge: Option<u32>,
    since_shot: u32,
    /// The step of a shot that has just hit.
    hit_at: Option<u32>,
    distance_walked: f64,
    blow: Option<Pad>,
    damage: u32,
    stream: Option<StreamHud>,
    dungeon: Option<DungeonHud>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct StreamHud {
    colour: Option<Pad>,
    /// Whether the claim just made was right.
    verdict: Option<bool>,
    is_pointing_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct DungeonHud {
    has_key: bool,
    /// What has just been picked up.
    found: Option<ItemKind>,
    /// What the door ahead is waiting for.
    wanted: Option<ItemKind>,
    /// The way on, as so far ahead and so far to the left, for a player who has the compass.
    compass: Option<Vector>,
    /// The boss's health and shield, in percent, once it has been met.
    boss: Option<(u32, u32)>,
}

impl DungeonHud {
    fn of(world: &World, dungeon: &Dungeon) -> Self {
        let boss = dungeon::boss(&world.enemies).map(|boss| boss.body).filter(|body| body.is_alert);
        let way = || dungeon.way_to_goal(world.position).with_length(1.0).seen_facing(world.facing());
        Self {
            has_key: dungeon.has_key,
            found: world.last_find.filter(|&(step, _)| world.steps - step < FIND_STEPS).map(|(_, item)| item),
            wanted: dungeon
                .lock_ahead(world.position, world.facing())
                .map(|lock| if lock == Lock::Key { ItemKind::Key } else { ItemKind::Crystal }),
            compass: (dungeon.upgrades.compass && boss.is_none()).then(way),
            boss: boss
                .map(|body| ((100 * body.health).div_ceil(boss::HEALTH), 100 * body.shield / boss::SHIELD)),
        }
    }
}

/// The player's eye. `focal_length` is the pixels to one unit at a distance of one.
struct Camera {
    position: Vector,
    facing: Vector,
    eye_height: f64,
    wall_height: f64,
    focal_length: f64,
    middle: f64,
    horizon: f64,
}

impl RoomView {
    pub(super) fn in_play(world: &World, link: &MindLink, is_attentive: bool) -> Self {
        let charge = world.dungeon().map(Dungeon::charge).filter(|&charge| charge > 0);
        let hud = Hud {
            health: world.health.div_ceil(100),
            kills: world.kills(),
            score: world.score(),
            is_attentive,
            since_change: match world.attention {
                Some((was_attentive, since)) if was_attentive == is_attentive => Some(world.steps - since),
                Some(_) => Some(0),
                None => is_attentive.then_some(0),
            },
            gauge: link.gauge(world.steps).max(charge),
            since_shot: world.last_shot.map_or(u32::MAX, |(step, _)| world.steps - step),
            hit_at: world
                .last_shot
                .filter(|&(step, is_hit)| is_hit && world.steps - step < SPARK_STEPS)
                .map(|(step, _)| step),
            distance_walked: world.distance_walked,
            blow: side_of_blow(world),
            damage: world.shot_damage(is_attentive),
            stream: link.stream().map(|stream| StreamHud {
                colour: stream.colour(),
                verdict: stream.verdict(),
                is_pointing_out: stream.is_pointing_out(),
            }),
            dungeon: world.dungeon().map(|dungeon| DungeonHud::of(world, dungeon)),
        };
        Self::of(world, EYE_HEIGHT, world.steps, Some(hud))
    }

    /// The view sinks to the floor while the winners celebrate, `steps` after the end.
    pub(super) fn falling(world: &World, steps: u32) -> Self {
        Self::of(world, (EYE_HEIGHT - f64::from(steps) / 40.0).max(1.3), world.steps + steps, None)
    }

    fn of(world: &World, eye_height: f64, beat: u32, hud: Option<Hud>) -> Self {
        let mut view = Self {
            position: world.position,
            facing: world.facing(),
            eye_height,
            beat,
            floor: world.dungeon().map(FloorMap::of),
            figures: [Figure::NONE; MAX_FIGURES],
            figure_count: 0,
            hud,
        };
        let is_attentive = hud.is_some_and(|hud| hud.is_attentive);
        let things = world.dungeon().into_iter().flat_map(|dungeon| {
            let items = dungeon.items.iter().filter(|item| is_attentive || !item.hidden);
            let bolts = dungeon.bolts.all().iter().map(|bolt| Figure::thing(Model::Bolt, bolt.position));
            items.map(|item| Figure::thing(Model::Item(item.kind), item.position)).chain(bolts)
        });
        let figures = world.enemies.iter().map(|enemy| Figure::of(enemy, beat)).chain(things);
        for (place, figure) in view.figures.iter_mut().zip(figures) {
            *place = figure;
            view.figure_count += 1;
        }
        view
    }

    fn figures(&self) -> &[Figure] {
        &self.figures[..self.figure_count]
    }

    /// The camera's view is 77° wide, whatever the picture's width.
    fn camera(&self, width: i32, horizon: i32) -> Camera {
        Camera {
            position: self.position,
            facing: self.facing,
            eye_height: self.eye_height,
            wall_height: if self.floor.is_some() { DUNGEON_WALL_HEIGHT } else { WALL_HEIGHT },
            focal_length: f64::from(width) * 0.625,
            middle: f64::from(width) / 2.0,
            horizon: horizon.into(),
        }
    }

    /// Visits the figures in sight from the farthest to the nearest, each with its column and its scale.
    /// `walls` has the scale of the wall in each column, which hides whatever has a smaller one.
    fn for_each_in_sight(&self, camera: &Camera, walls: &[f64], mut visit: impl FnMut(&Figure, f64, f64)) {
        let half_width = art::MAX_HALF_WIDTH as f64 * figure::TEXEL;
        let mut seen = [(0.0, 0.0, 0); MAX_FIGURES];
        let mut count = 0;
        for (index, figure) in self.figures().iter().enumerate() {
            let is_on_screen =
                |&(x, scale): &(f64, f64)| (x - camera.middle).abs() < camera.middle + half_width * scale;
            let is_exposed = |&(x, scale): &(f64, f64)| {
                let wall_at = |x: f64| walls[(x.max(0.0) as usize).min(walls.len() - 1)];
                [-1.0, 0.0, 1.0]
                    .into_iter()
                    .any(|side| wall_at(x + side * figure.model.radius() * scale) < scale)
            };
            if let Some((x, scale)) = camera.project(figure.position).filter(is_on_screen).filter(is_exposed)
            {
                seen[count] = (scale, x, index);
                count += 1;
            }
        }
        seen[..count].sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for &(scale, x, index) in &seen[..count] {
            visit(&self.figures[index], x, scale);
        }
    }
}

impl Camera {
    /// The column in which a place on the floor is seen, and the pixels in a unit there.
    fn project(&self, place: Vector) -> Option<(f64, f64)> {
        let Vector(ahead, left) = (place - self.position).seen_facing(self.facing);
        (ahead > 1.0).then(|| (self.middle - self.focal_length * left / ahead, self.focal_length / ahead))
    }

    fn row(&self, height: f64, scale: f64) -> f64 {
        self.horizon + (self.eye_height - height) * scale
    }

    /// Returns the ray that goes through the middle of a column, and reaches one unit ahead.
    fn ray(&self, column: i32) -> Vector {
        self.facing + self.facing.left() * ((self.middle - f64::from(column) - 0.5) / self.focal_length)
    }

    /// Which of the arena's walls a column shows, how far ahead, and where along it from its middle.
    fn wall_at(&self, column: i32) -> (usize, f64, f64) {
        let (from, ray) = (self.position, self.ray(column));
        let distance = |start: f64, speed: f64| (HALF_FLOOR - start * speed.signum()) / speed.abs();
        let to_x = distance(from.0, ray.0);
        let to_y = distance(from.1, ray.1);
        if to_x < to_y {
            (usize::from(ray.0 < 0.0), to_x, from.1 + ray.1 * to_x)
        } else {
            (2 + usize::from(ray.1 < 0.0), to_y, from.0 + ray.0 * to_y)
        }
    }
}

/// For a short while after a blow, returns the pad that points to where it came from.
pub(super) fn side_of_blow(world: &World) -> Option<Pad> {
    let (_, way) = world.last_blow.filter(|&(step, _)| world.steps - step < BLOW_STEPS)?;
    Some(way.side(world.facing()))
}

fn lost_heading(why: LossCause) -> Text {
    text(if why == LossCause::Uncalibrated { "not-calibrated" } else { "mindzone-lost" })
}

impl Paint for View {
    fn paint_mono(&self, screen: &mut Screen) {
        match self {
            Self::Room(room) => mono::paint(screen, room),
            Self::Map(map) => mono::paint_map(screen, map),
            Self::Lost(why) => {
                screen.heading(lost_heading(*why));
                screen.write(Text::from(*why), Pen::new(Font::Body, 19).centred());
                screen.write(text("mindzone-waiting"), Pen::new(Font::Body, 35).centred());
                screen.hints(&GO_ON);
            }
        }
    }

    fn paint_colour(&self, canvas: &mut Canvas) {
        match self {
            Self::Room(room) => colour::paint(canvas, room),
            Self::Map(map) => colour::paint_map(canvas, map),
            Self::Lost(why) => {
                let body = text("mindzone-waiting-because").with("cause", Text::from(*why));
                canvas.notice((Sprite::HEADSET, Hue::Orange), &lost_heading(*why), &body);
                canvas.hints(&GO_ON);
            }
        }
    }
}
