//! MindZone in one bit. Everything is drawn a whole column at a time.

mod dungeon;
mod figures;
mod hud;
mod map;
mod room;

pub use self::map::paint_map;
use super::{RoomView, art};
use crate::games::mindzone::dungeon::ItemKind;
use crate::mono::{Ink, Screen, WIDTH};
use crate::sprite::Sprite;
use crate::text::text;

const HORIZON: i32 = 27;

/// The picture in the making, as in a [`Screen`]. Drawing outside it is cut off.
struct Columns([u64; WIDTH as usize]);

/// Returns a bit for each row from `top` up to but not including `bottom`. Either may be off the screen.
fn span(top: i32, bottom: i32) -> u64 {
    u64::MAX.unbounded_shl(top.max(0) as u32) & !u64::MAX.unbounded_shl(bottom.max(0) as u32)
}

impl Columns {
    /// Blackens `cover` in one column, and then lights `ink`.
    fn paint(&mut self, x: i32, cover: u64, ink: u64) {
        if let Some(column) = self.0.get_mut(x as usize) {
            *column = *column & !cover | ink;
        }
    }

    fn dot(&mut self, x: i32, y: i32) {
        self.paint(x, 0, span(y, y + 1));
    }

    /// Draws a sprite centred on the place, with a black pixel all round.
    fn stamp(&mut self, sprite: Sprite, x: i32, y: i32) {
        let (left, top) = (x - sprite.width() / 2, y - sprite.0.len() as i32 / 2);
        for column in left - 1..=left + sprite.width() {
            self.paint(column, span(top - 1, top + sprite.0.len() as i32 + 1), 0);
        }
        for (across, down) in sprite.points() {
            self.dot(left + across, top + down);
        }
    }

    fn show(&self, screen: &mut Screen) {
        for (x, column) in (0..).zip(self.0) {
            screen.set_column(x, 0, column, Ink::On);
        }
    }
}

pub fn paint(screen: &mut Screen, view: &RoomView) {
    let mut columns = Columns([0; WIDTH as usize]);
    let camera = view.camera(WIDTH, HORIZON);
    let mut walls = [0.0; WIDTH as usize];
    match &view.floor {
        Some(floor) => dungeon::draw(&mut columns, &camera, floor, &mut walls),
        None => room::draw(&mut columns, &camera),
    }
    figures::draw_all(&mut columns, &camera, view, &walls);
    if let Some(hud) = &view.hud {
        hud::draw(&mut columns, view, hud, screen.style.is_gentle);
    }
    columns.show(screen);
    match view.hud {
        // Making the words allocates, so it is left undone where nobody reads them.
        _ if !screen.keeps_words() => {}
        None => screen.say(text("game-over")),
        Some(hud) => {
            screen.say(text("mindzone-health").with("health", hud.health));
            screen.say(text("mindzone-kills").with("count", hud.kills));
            screen.say(text(if hud.is_attentive { "attention" } else { "neutral" }));
            screen.say(text("mindzone-damage").with("damage", hud.damage));
            if let Some(floor) = &view.floor {
                screen.say(text("dungeon-floor").with("floor", floor.number));
            }
            if let Some(dungeon) = hud.dungeon {
                let wanted = dungeon.wanted.map(|item| {
                    if item == ItemKind::Key { "dungeon-needs-key" } else { "dungeon-needs-attention" }
                });
                for message in wanted.into_iter().chain(dungeon.has_key.then_some("dungeon-has-key")) {
                    screen.say(text(message));
                }
            }
            if let Some(colour) = hud.stream.and_then(|stream| stream.colour) {
                screen.say(text(colour.message()));
            }
        }
    }
}

pub fn icon(screen: &mut Screen, left: i32, top: i32) {
    let mut columns = Columns([0; WIDTH as usize]);
    figures::draw(&mut columns, [&art::SKULL; 2], f64::from(left + 16), f64::from(top + 31), 3.0);
    columns.show(screen);
}
