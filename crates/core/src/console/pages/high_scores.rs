//! The top five of each game and mode that somebody has played. Down shows the next five.

use super::{Nav, Page, draw_turning_heading, turned};
use crate::console::context::Context;
use crate::console::list::draw_scroll_bar;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{self, GameType};
use crate::scene::{Font, Pen, Stage, WIDTH};
use crate::time::Moment;

const ROWS: usize = 5;

pub struct HighScores {
    games: Vec<&'static dyn GameType>,
    table: usize,
    page: usize,
}

impl HighScores {
    pub fn of(games: Vec<&'static dyn GameType>) -> Self {
        Self { games, table: 0, page: 0 }
    }
}

impl Page for HighScores {
    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let tables = games::tables(&self.games, |game| context.players.stored().modes(game));
        match (button, tables.get(self.table).or(tables.last())) {
            (Button::A, None) => return Nav::Back(1),
            (Button::B | Button::Menu, _) | (_, None) => return Nav::Unused,
            (Button::Up | Button::Down, Some(&(game_type, mode))) => {
                let pages = context
                    .players
                    .stored()
                    .standings(game_type.about().name, mode, false, 0)
                    .len()
                    .div_ceil(ROWS);
                self.page = turned(self.page, button == Button::Down, pages);
            }
            _ => (self.table, self.page) = (turned(self.table, button != Button::Left, tables.len()), 0),
        }
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let screen = &mut stage.scene.screen;
        if screen.is_skipped {
            return;
        }
        let tables = games::tables(&self.games, |game| state.players.stored().modes(game));
        let Some(&(game_type, mode)) = tables.get(self.table).or(tables.last()) else {
            screen.heading("High scores");
            screen.write("No scores yet", Pen::new(Font::Title, 20).centred());
            screen.write("Play under your name", Pen::new(Font::Body, 38).centred());
            return screen.write("to get on the board", Pen::new(Font::Body, 48).centred());
        };
        draw_turning_heading(screen, &format!("{} {mode}", game_type.about().title), tables.len() > 1);
        let standings = |first| {
            state.players.stored().standings(game_type.about().name, mode, game_type.seats(mode) > 1, first)
        };
        let length = standings(0).len();
        // The command line can shorten a table on show.
        let first = ROWS * self.page.min(length.saturating_sub(1) / ROWS);
        for (row, standing) in (0..).zip(standings(first).take(ROWS)) {
            let label = format!("{}. {}", standing.place, standing.name);
            let points =
                format!("{}{}", standing.points, if game_type.seats(mode) == 1 { "" } else { " won" });
            let pen = Pen::new(Font::Body, 14 + 10 * row).unspoken();
            screen.write(&label, pen.between(0, WIDTH - 8 - Font::Body.width(&points)).may_shorten());
            screen.write(&points, pen.between(0, WIDTH - 4).flush_right());
            screen.say(format_args!("{label} {points}"));
        }
        draw_scroll_bar(stage, first, ROWS, length.next_multiple_of(ROWS));
    }
}
