//! The top five of each game and mode that somebody has played. Down shows the next five.

use super::trend::Trend;
use super::{Nav, Page, turned};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{self, GameType};
use crate::scene::View;
use crate::scene::view::{ScoresView, Table};
use crate::stage::Stage;
use crate::time::Moment;

const ROWS: usize = ScoresView::ROWS;

pub struct HighScores {
    games: Vec<&'static GameType>,
    table: usize,
    page: usize,
}

impl HighScores {
    /// Opens the high scores. Where results are hidden, a browser's own console shows its own player's trend
    /// instead.
    pub fn open(games: Vec<&'static GameType>, state: &State) -> Nav {
        if state.config.device.is_some() && !state.allows(state.audience(), Action::SeeEverybody) {
            return Nav::open(Trend::as_far_as_shown(state.seated(0).reference()));
        }
        Nav::open(Self { games, table: 0, page: 0 })
    }
}

impl Page for HighScores {
    fn action(&self, _state: &State) -> Action {
        Action::SeeEverybody
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let tables = games::tables(self.games.iter().copied(), |game| context.players.stored().modes(game));
        match (button, tables.get(self.table).or(tables.last())) {
            (Button::A, None) => return Nav::Back(1),
            (Button::B | Button::Menu, _) | (_, None) => return Nav::Unused,
            (Button::Up | Button::Down, Some(&(game_type, mode))) => {
                let pages = context
                    .players
                    .stored()
                    .standings(game_type.about.name, mode, false, 0)
                    .len()
                    .div_ceil(ROWS);
                self.page = turned(self.page, button == Button::Down, pages);
            }
            _ => {
                self.table = turned(self.table, button != Button::Left, tables.len());
                self.page = 0;
            }
        }
        Nav::Stay
    }

    fn show(&self, _stage: &mut Stage, state: &State) -> View {
        let tables = games::tables(self.games.iter().copied(), |game| state.players.stored().modes(game));
        let Some(&(game_type, mode)) = tables.get(self.table).or(tables.last()) else {
            return View::Scores(None);
        };
        let game = game_type.about.name;
        let is_by_wins = game_type.seating(mode).is_by_wins();
        let standings = |first| state.players.stored().standings(game, mode, is_by_wins, first);
        let length = standings(0).len();
        // The command line can shorten a table on show.
        let first = ROWS * self.page.min(length.saturating_sub(1) / ROWS);
        let rows = standings(first)
            .take(ROWS)
            .map(|standing| (standing.place, standing.name.clone(), standing.points));
        let table = Table { game: game_type, mode: mode.into(), has_others: tables.len() > 1 };
        View::Scores(Some(ScoresView { table, is_by_wins, rows: rows.collect(), first, length }))
    }
}
