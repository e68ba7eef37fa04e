//! Pages of dials: a game's options, and the console's settings.

use super::roster::Picker;
use super::{Nav, Page, turned};
use crate::console::ledger::Ledger;
use crate::console::session::Launch;
use crate::console::settings;
use crate::games::{Dial, Kind, Options};
use crate::panel::{Button, Font, Ink, Moment, Pen, Screen, Sprite, Stage, WIDTH, area};

const ROW_HEIGHT: i32 = 10;
const VALUE_RIGHT: i32 = WIDTH - 9;

pub struct OptionsPage {
    kind: &'static dyn Kind,
    options: Options,
    row: usize,
}

impl OptionsPage {
    /// Goes straight on to the players if the game has nothing to choose.
    pub fn open(kind: &'static dyn Kind, at: Moment, ledger: &mut Ledger) -> Nav {
        let page = Self { kind, options: ledger.options(kind.about().name).clone(), row: 0 };
        if page.dials(ledger).is_empty() { page.confirm(at, ledger) } else { Nav::open(page) }
    }

    fn dials(&self, ledger: &Ledger) -> Vec<Dial> {
        self.kind.dials(&self.options, &ledger.shelf)
    }

    fn confirm(&self, at: Moment, ledger: &mut Ledger) -> Nav {
        let options = self.options.fitted_to(&self.dials(ledger));
        ledger.options_mut(self.kind.about().name).clone_from(&options);
        Nav::open(Picker::new(Launch::new(self.kind, options, ledger.shelf.clone()), at, ledger))
    }
}

impl Page for OptionsPage {
    fn handle_press(&mut self, at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        if button == Button::A {
            return self.confirm(at, ledger);
        }
        Nav::stay_if(turn(&self.dials(ledger), &mut self.row, &mut self.options, button))
    }

    fn draw(&self, stage: &mut Stage, ledger: &Ledger) {
        let (dials, screen) = (self.dials(ledger), &mut stage.scene.screen);
        // Several dials can make up one mode, whose name the high scores then go by.
        let is_composed = dials.iter().filter(|dial| dial.key == "mode").count() > 1;
        let fitted = self.options.fitted_to(&dials);
        screen.heading(&if is_composed {
            format!("Mode {}", fitted.mode())
        } else {
            self.kind.about().title.into()
        });
        draw_dials(screen, &dials, self.row, &self.options, Some("Next"));
    }
}

#[derive(Default)]
pub struct SettingsPage {
    row: usize,
}

impl Page for SettingsPage {
    fn handle_press(&mut self, _at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        let button = if button == Button::A { Button::Right } else { button };
        Nav::stay_if(turn(&settings::DIALS, &mut self.row, ledger.options_mut(settings::KEY), button))
    }

    fn draw(&self, stage: &mut Stage, ledger: &Ledger) {
        // The pads preview the palette and the brightness.
        stage.scene.lights.shade_pads(stage.look.palette, 160);
        stage.scene.screen.heading("Settings");
        draw_dials(&mut stage.scene.screen, &settings::DIALS, self.row, ledger.options(settings::KEY), None);
    }
}

/// Up and down pick a dial; left and right turn it. Returns whether the button was one of those.
fn turn(dials: &[Dial], row: &mut usize, options: &mut Options, button: Button) -> bool {
    match (button, dials.get(*row)) {
        (Button::Up | Button::Down, _) => *row = turned(*row, button == Button::Down, dials.len()),
        (Button::Left | Button::Right, Some(dial)) => {
            let position = turned(dial.position(options), button == Button::Right, dial.choices.len());
            dial.choices.get(position).into_iter().for_each(|choice| options.set(dial.key, &choice.value));
        }
        _ => return false,
    }
    true
}

fn draw_dials(screen: &mut Screen, dials: &[Dial], selected: usize, options: &Options, a_does: Option<&str>) {
    if screen.is_skipped {
        return;
    }
    let chosen = dials.iter().filter_map(|dial| Some((dial, dial.choices.get(dial.position(options))?)));
    let mut hint = "";
    for (row, (dial, choice)) in chosen.enumerate() {
        let (top, is_selected) = (15 + ROW_HEIGHT * row as i32, row == selected);
        let pen = Pen::new(Font::Body, top).ink(Ink::from(!is_selected)).unspoken();
        let value_left = Font::Body.width(dial.label) + 14;
        if is_selected {
            let arrow = (VALUE_RIGHT - Font::Body.width(&choice.label)).max(value_left) - 7;
            screen.fill(area(0, top, WIDTH, ROW_HEIGHT), Ink::On);
            screen.stamp(Sprite::LEFT, arrow, top + 1, Ink::Off);
            screen.stamp(Sprite::RIGHT, VALUE_RIGHT + 3, top + 1, Ink::Off);
            hint = &choice.hint;
        }
        screen.write(dial.label, pen.between(3, WIDTH));
        screen.write(&choice.label, pen.between(value_left, VALUE_RIGHT).flush_right().may_shorten());
        screen.say(format_args!("{}{}: {}", if is_selected { "> " } else { "" }, dial.label, choice.label));
    }
    match a_does.filter(|_| dials.len() < 4) {
        Some(label) => {
            screen.write(hint, Pen::new(Font::Small, 46).centred().may_shorten());
            screen.hints(&[(Sprite::KEY_SIDEWAYS, "Change"), (Sprite::KEY_A, label)]);
        }
        None => screen.write(hint, Pen::new(Font::Small, 56).centred()),
    }
}
