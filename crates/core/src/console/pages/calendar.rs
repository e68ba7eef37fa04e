//! A player's last five weeks: the days that they played, their streak and their level.

use chrono::{Datelike, Days};

use super::{Nav, Page, turned};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::principals::see_past;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{GameType, Registry};
use crate::records::{History, PlayerRef};
use crate::scene::View;
use crate::scene::view::{CalendarDay, CalendarView, Icon, NoticeView, Table};
use crate::stage::Stage;
use crate::text::{Hint, text};
use crate::time::Moment;

pub struct CalendarPage {
    player: PlayerRef,
    /// The index of the mode whose levels are charted, counting from the one that was played last.
    table: usize,
}

impl CalendarPage {
    pub fn of(player: PlayerRef) -> Self {
        Self { player, table: 0 }
    }

    fn tables<'a>(&self, state: &'a State) -> Vec<(&'static GameType, &'a str)> {
        state
            .history(&self.player.name)
            .map(|history| state.games.tables_with_levels(history))
            .unwrap_or_default()
    }

    fn view(&self, games: Registry, history: &History) -> Option<CalendarView> {
        let today = history.today?;
        let tables = games.tables_with_levels(history);
        let table = tables.get(self.table).map(|&(game_type, mode)| Table {
            game: game_type,
            mode: mode.into(),
            has_others: tables.len() > 1,
        });
        let levels = table
            .as_ref()
            .map(|table| history.daily_levels(table.game.about.name, &table.mode))
            .unwrap_or_default();
        let shown = 7 * (CalendarView::WEEKS - 1) + today.weekday().number_from_monday() as usize;
        let first = today.checked_sub_days(Days::new(shown as u64 - 1))?;
        let days = first.iter_days().take(shown).map(|day| CalendarDay {
            number: day.day(),
            is_played: history.days.contains_key(&day),
            has_routine: games.has_routine(history, day),
            level: levels.get(&day).copied(),
        });
        Some(CalendarView {
            player: history.player.clone(),
            days: days.collect(),
            streak: history.streak()?,
            table,
        })
    }
}

impl Page for CalendarPage {
    fn action(&self, _state: &State) -> Action {
        see_past(&self.player)
    }

    fn handle_open(&mut self, _at: Moment, context: &mut Context) {
        context.read_histories(std::slice::from_ref(&self.player));
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match button {
            Button::A => Nav::Back(1),
            Button::Left | Button::Right => {
                self.table = turned(self.table, button == Button::Right, self.tables(context).len());
                Nav::Stay
            }
            _ => Nav::Unused,
        }
    }

    fn show(&self, _stage: &mut Stage, state: &State) -> View {
        let excuse = match state.history(&self.player.name).map(|history| self.view(state.games, history)) {
            Some(Some(view)) => return View::Calendar(view),
            Some(None) => text("calendar-no-date"),
            None if self.player.is_guest() => text("calendar-guest"),
            None if state.store_problem.is_some() => text("not-being-saved"),
            None => text("calendar-reading"),
        };
        let icon = Icon::Player(self.player.name.clone());
        View::Notice(NoticeView::new(icon, text("calendar"), excuse, &[Hint(Button::A, text("ok"))]))
    }
}
