//! The options that depend on who is playing, such as a handicap.

use super::fields::{choose_arrow, fields_view, turn};
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::launch::Launch;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{OptionField, Options, SeatedPlayer};
use crate::records::PlayerRef;
use crate::scene::View;
use crate::scene::view::Beside;
use crate::stage::Stage;
use crate::text::text;
use crate::time::Moment;

pub struct SeatOptionsPage {
    launch: Launch,
    /// The options that the players have changed. The rest follow the game's suggestions.
    options: Options,
    row: usize,
    opened: Moment,
}

impl SeatOptionsPage {
    /// Opens the page, or goes straight on to the game if it has no such options.
    pub fn before(mut launch: Launch, at: Moment, state: &State) -> Nav {
        launch.players.resize(launch.game_type.seats(&launch.options), PlayerRef::guest());
        let page = Self { launch, options: Options::default(), row: 0, opened: at };
        if page.fields(state).is_empty() { Nav::Play(page.launch) } else { Nav::open(page) }
    }

    fn fields(&self, state: &State) -> Vec<OptionField> {
        let Launch { game_type, options, players, .. } = &self.launch;
        // A handicap shows each player's level to the other.
        let profile_of = if players.len() > 1 { State::past_of } else { State::starting_profile };
        let profiles: Vec<_> = players.iter().map(|player| profile_of(state, player)).collect();
        let pasts = profiles.iter().map(|profile| {
            let is_shown = state.shows_past_of(&profile.reference());
            SeatedPlayer { profile, history: if is_shown { state.history(&profile.name) } else { None } }
        });
        game_type.seat_fields(options, &pasts.collect::<Vec<_>>())
    }
}

impl Page for SeatOptionsPage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_open(&mut self, _at: Moment, context: &mut Context) {
        context.read_histories(&self.launch.players);
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let fields = self.fields(context);
        if button != Button::A {
            return Nav::stay_if(turn(&fields, &mut self.row, &mut self.options, button));
        }
        let mut launch = self.launch.clone();
        for (key, value) in self.options.fitted_to(&fields).iter() {
            launch.options.set(key, value);
        }
        Nav::Play(launch)
    }

    fn handle_choice(&mut self, _at: Moment, index: usize, state: &State) -> Option<Button> {
        choose_arrow(self.fields(state).len(), &mut self.row, index)
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let Launch { game_type, options, catalog, .. } = &self.launch;
        // The title is what was chosen first on the page before, such as the dungeon.
        let title = game_type
            .fields(options, catalog)
            .first()
            .and_then(|field| Some(field.chosen(options)?.label.clone()));
        let mut view = fields_view(
            title.unwrap_or_else(|| game_type.about.title.clone()),
            &self.fields(state),
            self.row,
            &self.options,
        );
        view.next = Some(text("start"));
        let frame = stage.demo_frame(self.opened);
        view.beside = Beside::Demo { game: game_type, mode: state.mode_now(game_type, options, None), frame };
        View::Fields(view)
    }
}
