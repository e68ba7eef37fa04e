//! What the player sees. Everything is drawn a whole column at a time, and nothing is allocated.

mod art;
mod figures;
mod hud;
mod room;

use super::geometry::Vector;
use super::link::MindLink;
use super::world::{FULL_HEALTH, World};
use crate::controls::Pad;
use crate::scene::{Font, Ink, Pen, Rgb, Screen, Sprite, Stage, WIDTH};
use crate::time::{Moment, millis};

/// Pixels that one unit covers at a distance of one. It gives a view 77° wide.
const FOCAL_LENGTH: f64 = 80.0;
const HORIZON: f64 = 27.0;
const EYE_HEIGHT: f64 = 2.1;
const ATTENTION: Rgb = Rgb(0, 220, 255);

/// The picture in the making, as in a [`Screen`]. Drawing outside it is cut off.
struct Canvas([u64; WIDTH as usize]);

struct Camera {
    position: Vector,
    facing: Vector,
    eye_height: f64,
}

impl Camera {
    /// The column in which a place on the floor is seen, and the pixels in a unit there.
    fn project(&self, place: Vector) -> Option<(f64, f64)> {
        let Vector(ahead, left) = (place - self.position).seen_facing(self.facing);
        (ahead > 1.0).then(|| (f64::from(WIDTH) / 2.0 - FOCAL_LENGTH * left / ahead, FOCAL_LENGTH / ahead))
    }

    fn row(&self, height: f64, scale: f64) -> f64 {
        HORIZON + (self.eye_height - height) * scale
    }
}

/// The rows from `top` up to but not including `bottom`, wherever those are.
fn span(top: i32, bottom: i32) -> u64 {
    u64::MAX.unbounded_shl(top.max(0) as u32) & !u64::MAX.unbounded_shl(bottom.max(0) as u32)
}

impl Canvas {
    fn of(world: &World, eye_height: f64, beat: u32) -> Self {
        let mut canvas = Self([0; WIDTH as usize]);
        let camera = Camera { position: world.position, facing: world.facing(), eye_height };
        room::draw(&mut canvas, &camera);
        figures::draw_enemies(&mut canvas, &camera, world, beat);
        canvas
    }

    /// Blackens `cover` in one column, and then lights `ink`.
    fn paint(&mut self, x: i32, cover: u64, ink: u64) {
        if let Some(column) = self.0.get_mut(x as usize) {
            *column = *column & !cover | ink;
        }
    }

    fn dot(&mut self, x: i32, y: i32) {
        self.paint(x, 0, span(y, y + 1));
    }

    fn show(&self, screen: &mut Screen) {
        for (x, column) in (0..).zip(self.0) {
            screen.set_column(x, 0, column, Ink::On);
        }
    }
}

pub fn draw_play(stage: &mut Stage, world: &World, link: &MindLink) {
    let is_attentive = link.is_attentive(world.steps);
    let palette = stage.appearance.palette;
    let lights = &mut stage.scene.lights;
    let lit = (6 * world.health).div_ceil(FULL_HEALTH) as usize;
    let colour = palette.colour([Pad::Red, Pad::Yellow, Pad::Green][lit.saturating_sub(1) / 2]);
    lights.score = std::array::from_fn(|light| if light < lit { colour } else { Rgb::OFF });
    lights.centre = if is_attentive { ATTENTION } else { Rgb::OFF };
    lights.shade_pads(palette, 16);
    if let Some(side) = hud::side_of_blow(world).filter(|_| !stage.appearance.gentle) {
        lights.set_pad(side, palette.colour(side));
    }

    let screen = &mut stage.scene.screen;
    if !screen.is_skipped {
        let mut canvas = Canvas::of(world, EYE_HEIGHT, world.steps);
        hud::draw(&mut canvas, world, is_attentive, link.gauge(world.steps), stage.appearance.gentle);
        canvas.show(screen);
        screen.say(format_args!("Health {}", world.health.div_ceil(100)));
        screen.say(format_args!("Kills {}", world.kills[0] + world.kills[1]));
        screen.say(if is_attentive { "Attention" } else { "Neutral" });
        screen.say(format_args!("Damage {}", super::world::shot_damage(is_attentive)));
    }
}

/// The view sinks to the floor while the winners celebrate.
pub fn draw_epilogue(stage: &mut Stage, world: &World, since: Moment) {
    let beat = 2 * stage.periods_since(since, millis(33)) as u32;
    let eye_height = (EYE_HEIGHT - f64::from(beat) / 40.0).max(1.3);
    Canvas::of(world, eye_height, world.steps + beat).show(&mut stage.scene.screen);
    stage.scene.screen.say("Game over");
}

pub fn draw_lost(stage: &mut Stage, why: &str) {
    stage.scene.lights.centre = Rgb::AMBER;
    let screen = &mut stage.scene.screen;
    screen.heading("Headset lost");
    screen.write(why, Pen::new(Font::Body, 19).centred().may_shorten());
    screen.write("The game is waiting", Pen::new(Font::Body, 35).centred());
    screen.hints(&[(Sprite::KEY_A, "Go on without it")]);
}

pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    let mut canvas = Canvas([0; WIDTH as usize]);
    figures::draw(&mut canvas, [&art::SKULL; 2], f64::from(left + 16), f64::from(top + 31), 3.0);
    canvas.show(screen);
}
