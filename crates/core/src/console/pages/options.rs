//! Pages of fields: a game's options, and the console's settings.

use super::roster::Picker;
use super::{Nav, Page, turned};
use crate::console::context::Context;
use crate::console::launch::Launch;
use crate::console::settings;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{GameType, OptionField, Options};
use crate::scene::{Font, Ink, Pen, Screen, Sprite, Stage, WIDTH, area};
use crate::time::Moment;

const ROW_HEIGHT: i32 = 10;
const VALUE_RIGHT: i32 = WIDTH - 9;

pub struct OptionsPage {
    game_type: &'static dyn GameType,
    options: Options,
    row: usize,
}

impl OptionsPage {
    /// Goes straight on to the players if the game has nothing to choose.
    pub fn open(game_type: &'static dyn GameType, at: Moment, context: &mut Context) -> Nav {
        let page =
            Self { game_type, options: context.preferences.options(game_type.about().name).clone(), row: 0 };
        if page.fields(context).is_empty() { page.confirm(at, context) } else { Nav::open(page) }
    }

    fn fields(&self, state: &State) -> Vec<OptionField> {
        self.game_type.fields(&self.options, &state.catalog)
    }

    fn confirm(&self, at: Moment, context: &mut Context) -> Nav {
        let options = self.options.fitted_to(&self.fields(context));
        context.set_options(self.game_type.about().name, options.clone());
        Nav::open(Picker::new(Launch::new(self.game_type, options, context.catalog.clone()), at, context))
    }
}

impl Page for OptionsPage {
    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        if button == Button::A {
            return self.confirm(at, context);
        }
        Nav::stay_if(turn(&self.fields(context), &mut self.row, &mut self.options, button))
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let fields = self.fields(state);
        let screen = &mut stage.scene.screen;
        // Several fields can make up one mode, whose name the high scores then go by.
        let is_composed = fields.iter().filter(|field| field.key == "mode").count() > 1;
        let fitted = self.options.fitted_to(&fields);
        screen.heading(&if is_composed {
            format!("Mode {}", fitted.mode())
        } else {
            self.game_type.about().title.into()
        });
        draw_fields(screen, &fields, self.row, &self.options, Some("Next"));
    }
}

#[derive(Default)]
pub struct SettingsPage {
    row: usize,
}

impl Page for SettingsPage {
    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        let button = if button == Button::A { Button::Right } else { button };
        let mut options = context.preferences.options(settings::KEY).clone();
        let is_used = turn(&settings::FIELDS, &mut self.row, &mut options, button);
        context.set_options(settings::KEY, options);
        Nav::stay_if(is_used)
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        // The pads preview the palette and the brightness.
        stage.scene.lights.shade_pads(stage.appearance.palette, 160);
        stage.scene.screen.heading("Settings");
        draw_fields(
            &mut stage.scene.screen,
            &settings::FIELDS,
            self.row,
            state.preferences.options(settings::KEY),
            None,
        );
    }
}

/// Up and down pick a field; left and right change it. Returns whether the button was one of those.
fn turn(fields: &[OptionField], row: &mut usize, options: &mut Options, button: Button) -> bool {
    match (button, fields.get(*row)) {
        (Button::Up | Button::Down, _) => *row = turned(*row, button == Button::Down, fields.len()),
        (Button::Left | Button::Right, Some(field)) => {
            let position = turned(field.position(options), button == Button::Right, field.choices.len());
            if let Some(choice) = field.choices.get(position) {
                options.set(field.key, &choice.value);
            }
        }
        _ => return false,
    }
    true
}

fn draw_fields(
    screen: &mut Screen,
    fields: &[OptionField],
    selected: usize,
    options: &Options,
    a_does: Option<&str>,
) {
    if screen.is_skipped {
        return;
    }
    let chosen = fields.iter().filter_map(|field| Some((field, field.choices.get(field.position(options))?)));
    let mut hint = "";
    for (row, (field, choice)) in chosen.enumerate() {
        let top = 15 + ROW_HEIGHT * row as i32;
        let is_selected = row == selected;
        let pen = Pen::new(Font::Body, top).ink(Ink::from(!is_selected)).unspoken();
        let value_left = Font::Body.width(field.label) + 14;
        if is_selected {
            let arrow = (VALUE_RIGHT - Font::Body.width(&choice.label)).max(value_left) - 7;
            screen.fill(area(0, top, WIDTH, ROW_HEIGHT), Ink::On);
            screen.stamp(Sprite::LEFT, arrow, top + 1, Ink::Off);
            screen.stamp(Sprite::RIGHT, VALUE_RIGHT + 3, top + 1, Ink::Off);
            hint = &choice.hint;
        }
        screen.write(field.label, pen.between(3, WIDTH));
        screen.write(&choice.label, pen.between(value_left, VALUE_RIGHT).flush_right().may_shorten());
        screen.say(format_args!("{}{}: {}", if is_selected { "> " } else { "" }, field.label, choice.label));
    }
    match a_does.filter(|_| fields.len() < 4) {
        Some(label) => {
            screen.write(hint, Pen::new(Font::Small, 46).centred().may_shorten());
            screen.hints(&[(Sprite::KEY_SIDEWAYS, "Change"), (Sprite::KEY_A, label)]);
        }
        None => screen.write(hint, Pen::new(Font::Small, 56).centred()),
    }
}
