//! Pages of fields: a game's options, and the console's settings.

use super::fields::{choose_arrow, fields_view, turn};
use super::roster::Picker;
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::launch::Launch;
use crate::console::settings;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{GameType, OptionField, Options};
use crate::scene::View;
use crate::scene::view::{Beside, FieldsView};
use crate::stage::Stage;
use crate::text::{literal, text};
use crate::time::Moment;

pub struct OptionsPage {
    game_type: &'static GameType,
    options: Options,
    row: usize,
    opened: Moment,
}

impl OptionsPage {
    pub fn new(game_type: &'static GameType, opened: Moment, state: &State) -> Self {
        Self { game_type, options: state.options(game_type.about.name).into_owned(), row: 0, opened }
    }

    pub fn at_players(game_type: &'static GameType, opened: Moment, state: &State) -> Self {
        let page = Self::new(game_type, opened, state);
        let row = page.fields(state).iter().position(|field| field.key == Options::PLAYERS);
        Self { row: row.unwrap_or(0), ..page }
    }

    fn fields(&self, state: &State) -> Vec<OptionField> {
        self.game_type.fields(&self.options, &state.catalog)
    }

    fn confirm(&self, at: Moment, context: &mut Context) -> Nav {
        let game = self.game_type.about.name;
        let fields = self.fields(context);
        let options = self.options.fitted_to(&fields);
        // Playing with the usual options, as most do, writes nothing.
        if options != context.options(game).fitted_to(&fields) {
            context.set_options(game, options.fitted_to(fields.iter().filter(|field| field.is_remembered)));
        }
        Picker::before(Launch::new(self.game_type, options, context.catalog.clone()), at, context)
    }
}

impl Page for OptionsPage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        if button == Button::A {
            return self.confirm(at, context);
        }
        Nav::stay_if(turn(&self.fields(context), &mut self.row, &mut self.options, button))
    }

    fn handle_choice(&mut self, _at: Moment, index: usize, state: &State) -> Option<Button> {
        choose_arrow(self.fields(state).len(), &mut self.row, index)
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let fields = self.fields(state);
        let mode = state.mode_now(self.game_type, &self.options.fitted_to(&fields), None);
        let mut view = fields_view(self.game_type.about.title.clone(), &fields, self.row, &self.options);
        // Several fields can make up one mode, whose name the high scores then go by.
        if fields.iter().filter(|field| field.key == "mode").count() > 1 {
            view.title = self.game_type.mode_name(&mode);
            view.short_title = Some(text("mode-code").with("code", literal(&mode)));
        }
        view.next = Some(text("next"));
        let frame = stage.demo_frame(self.opened);
        view.beside = match self.game_type.preview(&self.options.fitted_to(&fields), &state.catalog, frame) {
            Some(frame) => Beside::Preview { game: self.game_type, frame },
            None => Beside::Demo { game: self.game_type, mode, frame },
        };
        View::Fields(view)
    }
}

#[derive(Default)]
pub struct SettingsPage {
    row: usize,
}

impl Page for SettingsPage {
    fn action(&self, state: &State) -> Action {
        // A device changes only its own player's settings.
        if state.config.device.is_some() { Action::Play } else { Action::ChangeSettings }
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let button = if button == Button::A { Button::Right } else { button };
        let mut options = context.options(settings::KEY).into_owned();
        let is_used = turn(&settings::FIELDS, &mut self.row, &mut options, button);
        context.set_options(settings::KEY, options);
        Nav::stay_if(is_used)
    }

    fn handle_choice(&mut self, _at: Moment, index: usize, _state: &State) -> Option<Button> {
        choose_arrow(settings::FIELDS.len(), &mut self.row, index)
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        // The pads preview the palette and the brightness.
        stage.lights.shade_pads(stage.appearance.palette, 160);
        let view = fields_view(text("settings"), &settings::FIELDS, self.row, &state.options(settings::KEY));
        View::Fields(FieldsView { beside: Beside::Pads, ..view })
    }
}
