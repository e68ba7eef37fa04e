//! A player's latest scores in each game and mode, as bars.

use super::{Nav, Page, draw_turning_heading, turned, write_lines};
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{self, GAMES, GameType};
use crate::records::{PlayerRef, Profile, Tally};
use crate::scene::{Font, Ink, Pen, Screen, Stage, WIDTH, area};
use crate::time::Moment;

const TOP: i32 = 16;
const HEIGHT: i32 = 36;
const BAR: i32 = 5;
const LEFT: i32 = WIDTH - BAR * Tally::MOST_RECENT as i32;

pub struct Trend {
    player: PlayerRef,
    table: usize,
}

impl Trend {
    pub fn of(player: PlayerRef) -> Self {
        Self { player, table: 0 }
    }
}

impl Page for Trend {
    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, tables(context.players.find(&self.player)).len()) {
            (Button::B | Button::Menu, _) => return Nav::Unused,
            (_, 0) => return Nav::Back(1),
            (_, count) => {
                self.table = turned(self.table, !matches!(button, Button::Left | Button::Up), count)
            }
        }
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let screen = &mut stage.scene.screen;
        let profile = state.players.find(&self.player);
        let tables = tables(profile);
        let shown = tables.get(self.table).or(tables.last());
        let Some((title, tally)) = shown.and_then(|&(game_type, mode)| {
            Some((
                format!("{} {mode}", game_type.about().title),
                profile?.tally(game_type.about().name, mode)?,
            ))
        }) else {
            screen.heading(self.player.name.as_str());
            return write_lines(screen, "No games yet. Play one, and the scores are charted here.", 22);
        };
        draw_turning_heading(screen, &title, tables.len() > 1);
        draw_bars(screen, &tally.recent);
        let footnote = Pen::new(Font::Small, 56).may_shorten();
        let latest = tally.recent.last().unwrap_or(&0);
        screen.write(&format!("Last {latest}, best {}", tally.best), footnote.between(0, 84));
        screen.write(direction(&tally.recent), footnote.between(84, WIDTH).flush_right());
    }
}

fn tables(profile: Option<&Profile>) -> Vec<(&'static dyn GameType, &str)> {
    profile.map(|profile| games::tables(GAMES, |game| profile.modes(game))).unwrap_or_default()
}

/// A duellist's lead can be below zero, so the bars grow from wherever that is.
fn draw_bars(screen: &mut Screen, scores: &[i64]) {
    let (low, high) = scores.iter().fold((0, 1), |(low, high), &score| (score.min(low), score.max(high)));
    let y = |score: i64| {
        TOP + (f64::from(HEIGHT) * (high as f64 - score as f64) / (high as f64 - low as f64)) as i32
    };
    for (score, top) in [(high, TOP - 1), (low, TOP + HEIGHT - 6)] {
        let pen = Pen::new(Font::Small, top).between(0, LEFT - 3).flush_right();
        screen.write(&score.to_string(), pen.unspoken().may_shorten());
    }
    for x in (LEFT..WIDTH).step_by(2) {
        screen.set(x, y(0), Ink::On);
    }
    for (place, &score) in (0..).zip(scores) {
        let top = y(score.max(0));
        let bottom = y(score.min(0));
        screen.fill(area(LEFT + BAR * place, top, BAR - 1, bottom - top + 1), Ink::On);
    }
}

/// The later half against the earlier, where they differ by more than a tenth.
fn direction(scores: &[i64]) -> &'static str {
    let sum = |scores: &[i64]| scores.iter().map(|&score| score as f64).sum::<f64>();
    let half = scores.len() / 2;
    let earlier = sum(&scores[..half]);
    let later = sum(&scores[scores.len() - half..]);
    match later - earlier {
        _ if half < 2 => "",
        gain if gain > earlier.abs() / 10.0 => "Rising",
        gain if -gain > earlier.abs() / 10.0 => "Falling",
        _ => "Steady",
    }
}
