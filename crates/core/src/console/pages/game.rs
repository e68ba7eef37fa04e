//! A game's own menu, and its rules.

use super::calendar::CalendarPage;
use super::high_scores::HighScores;
use super::options::OptionsPage;
use super::roster::Picker;
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::launch::Launch;
use crate::console::list::List;
use crate::console::state::State;
use crate::controls::Button;
use crate::font::Font;
use crate::games::{GameType, OptionField, Seating};
use crate::records::PlayerRef;
use crate::scene::View;
use crate::scene::view::{Beside, Icon, Item, ListView, RulesView};
use crate::stage::Stage;
use crate::text::text;
use crate::time::Moment;

#[derive(Clone, Copy)]
enum GameItem {
    Play,
    OtherPlayer,
    Options,
    Rules,
    HighScores,
    Calendar,
}

pub struct GamePage {
    game_type: &'static GameType,
    list: List,
    opened: Moment,
}

impl GamePage {
    pub fn new(game_type: &'static GameType, opened: Moment) -> Self {
        Self { game_type, list: List::default(), opened }
    }

    fn items(&self, state: &State) -> Vec<GameItem> {
        let game = self.game_type;
        let fields = game.fields(&state.options(game.about.name), &state.catalog);
        let offered = [
            (GameItem::Play, true),
            (GameItem::OtherPlayer, state.config.device.is_none()),
            (GameItem::Options, fields.iter().any(|field| field.choices.len() > 1)),
            (GameItem::Rules, true),
            (GameItem::HighScores, game.is_ranked()),
            (GameItem::Calendar, game.is_routine()),
        ];
        offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(item, _)| item).collect()
    }

    /// The game as it was last chosen, with nobody seated yet.
    fn launch(&self, state: &State) -> Launch {
        let options = state.options(self.game_type.about.name);
        let options = options.fitted_to(&self.game_type.fields(&options, &state.catalog));
        Launch::new(self.game_type, options, state.catalog.clone())
    }

    /// A game for a group first asks how many there are.
    fn ask_who_plays(&self, at: Moment, state: &State) -> Nav {
        let launch = self.launch(state);
        match self.game_type.seating_with(&launch.options) {
            Seating::Group | Seating::Together => {
                Nav::open(OptionsPage::at_players(self.game_type, at, state))
            }
            Seating::Alone | Seating::Duel | Seating::Team => Picker::before(launch, at, state),
        }
    }
}

/// Whoever sat in each of the room's seats last, or nobody if a seat would have to be asked about. A class takes
/// turns at one console, so it is always asked, or one pupil's result would go to another.
fn last_players(launch: &Launch, state: &State) -> Vec<PlayerRef> {
    if state.config.device.is_some() || state.policy().has_class_list {
        return Vec::new();
    }
    let mut players = Vec::new();
    for seat in 0..launch.game_type.seats(&launch.options) {
        match state.preferences.seat(seat).and_then(|name| state.players.named(name)) {
            Some(last) if last.name.is_guest() || !players.contains(&last.reference()) => {
                players.push(last.reference())
            }
            _ => return Vec::new(),
        }
    }
    players
}

impl Page for GamePage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let items = self.items(context);
        if button != Button::A {
            return Nav::stay_if(self.list.handle_press(at, button, items.len()));
        }
        match items[self.list.selected(items.len())] {
            GameItem::Play => {
                let launch = self.launch(context);
                let players = last_players(&launch, context);
                let is_barred = |player| !context.may_play_as(context.origin(), player);
                if players.is_empty() || players.iter().any(is_barred) {
                    return self.ask_who_plays(at, context);
                }
                Picker::before(Launch { players, ..launch }, at, context)
            }
            GameItem::OtherPlayer => self.ask_who_plays(at, context),
            GameItem::Options => Nav::open(OptionsPage::new(self.game_type, at, context)),
            GameItem::Rules => Nav::open(RulesPage::new(self.game_type, context)),
            GameItem::HighScores => HighScores::open(vec![self.game_type], context),
            GameItem::Calendar => Nav::open(CalendarPage::of(context.seated(0).reference())),
        }
    }

    fn handle_choice(&mut self, at: Moment, index: usize, state: &State) -> Option<Button> {
        self.list.handle_choice(at, index, self.items(state).len())
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let game = self.game_type;
        let launch = self.launch(state);
        let items = self.items(state);
        let has_games = game.fields(&launch.options, &state.catalog).iter().any(OptionField::is_of_games);
        let item = |index: usize| match (items[index], &last_players(&launch, state)[..]) {
            (GameItem::Play, [player]) => Item::new(text("play-as-name").with("name", &player.name))
                .icon(Icon::Player(player.name.clone())),
            (GameItem::Play, _) => Item::new(text("play")).icon(Icon::Play),
            (GameItem::OtherPlayer, _) => Item::new(text("other-player")).icon(Icon::Person),
            (GameItem::Options, _) if has_games => Item::new(text("other-game")).icon(Icon::Sliders),
            (GameItem::Options, _) => Item::new(text("options")).icon(Icon::Sliders),
            (GameItem::Rules, _) => Item::new(text("rules")).icon(Icon::Book),
            (GameItem::HighScores, _) => Item::new(text("high-scores")).icon(Icon::Star),
            (GameItem::Calendar, _) => Item::new(text("calendar")).icon(Icon::Star),
        };
        let mode = state.mode_now(game, &launch.options, None);
        let frame = stage.demo_frame(self.opened);
        let footnote = Some(game.mode_name(&mode));
        let beside = match game.preview(&state.dated(game, &launch.options), &state.catalog, frame) {
            Some(frame) => Beside::Preview { game, frame },
            None => Beside::Demo { game, mode, frame },
        };
        View::List(ListView {
            beside,
            footnote,
            ..self.list.view(stage, game.about.title.clone(), items.len(), item)
        })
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
