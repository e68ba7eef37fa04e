//! A game's own menu, and its rules.

use super::calendar::CalendarPage;
use super::high_scores::HighScores;
use super::options::OptionsPage;
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::list::List;
use crate::console::state::State;
use crate::controls::Button;
use crate::font::Font;
use crate::games::GameType;
use crate::scene::View;
use crate::scene::view::{Beside, Icon, Item, ListView, RulesView};
use crate::stage::Stage;
use crate::text::text;
use crate::time::Moment;

const ITEMS: [(Icon, &str); 3] = [(Icon::Play, "play"), (Icon::Book, "rules"), (Icon::Star, "high-scores")];

pub struct GamePage {
    game_type: &'static GameType,
    list: List,
    opened: Moment,
}

impl GamePage {
    pub fn new(game_type: &'static GameType, opened: Moment) -> Self {
        Self { game_type, list: List::default(), opened }
    }

    /// The last item is left out for a game that has neither high scores nor a calendar.
    fn item_count(&self) -> usize {
        if self.game_type.is_ranked() || self.game_type.is_routine() { ITEMS.len() } else { ITEMS.len() - 1 }
    }
}

impl Page for GamePage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, self.list.selected(self.item_count())) {
            (Button::A, 0) => OptionsPage::open(self.game_type, at, context),
            (Button::A, 1) => Nav::open(RulesPage::new(self.game_type, context)),
            (Button::A, _) if self.game_type.is_routine() => {
                Nav::open(CalendarPage::of(context.seated(0).reference()))
            }
            (Button::A, _) => HighScores::open(vec![self.game_type], context),
            _ => Nav::stay_if(self.list.handle_press(at, button, self.item_count())),
        }
    }

    fn handle_choice(&mut self, at: Moment, index: usize, _state: &State) -> Option<Button> {
        self.list.handle_choice(at, index, self.item_count())
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let about = &self.game_type.about;
        let item = |index: usize| {
            let (icon, label) = ITEMS[index].clone();
            let is_calendar = icon == Icon::Star && self.game_type.is_routine();
            Item::new(text(if is_calendar { "calendar" } else { label })).icon(icon)
        };
        let mode = state.mode_now(self.game_type, &state.options(about.name), None);
        let beside = Beside::Demo { game: self.game_type, mode, frame: stage.demo_frame(self.opened) };
        View::List(ListView { beside, ..self.list.view(stage, about.title.clone(), self.item_count(), item) })
    }
}

/// A game's rules. They scroll by one of the OLED's lines, or by its screenful with A.
struct RulesPage(RulesView);

impl RulesPage {
    fn new(game: &'static GameType, state: &State) -> Self {
        let lines =
            Font::Body.wrap(&game.about.rules.in_language(state.language()), RulesView::LINE_WIDTH).len();
        Self(RulesView { game, scrolled: 0, most_scrolled: lines.saturating_sub(RulesView::LINES) })
    }
}

impl Page for RulesPage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, _at: Moment, button: Button, _context: &mut Context) -> Nav {
        let RulesView { scrolled, most_scrolled, .. } = self.0;
        self.0.scrolled = most_scrolled.min(match button {
            Button::A if scrolled == most_scrolled => return Nav::Back(1),
            Button::A | Button::Right => scrolled + RulesView::LINES,
            Button::Left => scrolled.saturating_sub(RulesView::LINES),
            Button::Down => scrolled + 1,
            Button::Up => scrolled.saturating_sub(1),
            Button::B | Button::Menu => return Nav::Unused,
        });
        Nav::Stay
    }

    fn show(&self, _stage: &mut Stage, _state: &State) -> View {
        View::Rules(self.0.clone())
    }
}
