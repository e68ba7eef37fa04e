//! BrainStation: a cartridge's program runs once a frame, and its tape is the picture.

mod game;
mod lcd;
mod outputs;
mod view;

use std::borrow::Cow;

pub use self::view::View;
use super::{
    About, Catalog, Choice, Circumstances, Game, GameDefinition, GameSetup, Goals, Medium, Needs,
    OptionField, OptionValue, Options, PictureKind, ResultFormat, Role,
};
use crate::colour::Canvas;
use crate::text::{Text, literal, text};
use crate::time::Moment;

pub struct Definition;

const NEEDS: Needs = Needs { picture: PictureKind::Action, ..Needs::NONE };

/// Any name is a mode, since results outlast their cartridge.
#[derive(Clone, Default)]
pub struct CartridgeName(String);

impl OptionValue for CartridgeName {
    fn key(&self) -> Cow<'static, str> {
        self.0.clone().into()
    }

    fn parse(key: &str) -> Option<Self> {
        Some(Self(key.into()))
    }

    fn label(&self) -> Text {
        literal(&self.0)
    }
}

impl GameDefinition for Definition {
    type Options = CartridgeName;
    type Mode = CartridgeName;

    fn about() -> About {
        About {
            name: "brainstation",
            title: literal("BrainStation"),
            rules: text("brainstation-rules"),
            tagline: text("brainstation-tagline"),
            hue: view::HUE,
            art: view::art,
            icon: view::icon,
            shortcut: None,
            eeg_marker: 14,
            role: Role::CartridgePlayer,
            needs: NEEDS,
            results: ResultFormat::SCORE_ONLY,
        }
    }

    fn read_options(options: &Options) -> CartridgeName {
        options.value("mode")
    }

    fn fields(_: &CartridgeName, catalog: &Catalog) -> Vec<OptionField> {
        let choices = catalog.brain.iter().map(|entry| {
            let hint = match &entry.cartridge {
                Ok(cartridge) => about_line(&entry.name, &cartridge.about),
                Err(error) => text("cartridge-broken").with("problem", error.clone()),
            };
            Choice::new(&entry.name, literal(entry.title()), hint)
        });
        vec![OptionField::of_games("mode", choices)]
    }

    fn mode(cartridge: &CartridgeName, _: Circumstances) -> CartridgeName {
        cartridge.clone()
    }

    fn medium(_: &CartridgeName, _: &Catalog) -> Medium {
        Medium::Characters
    }

    fn goals(_: &CartridgeName, _: &Catalog) -> Option<Goals> {
        Some(Goals::scores([10, 25, 50]))
    }

    fn demo(canvas: &mut Canvas, cartridge: &CartridgeName, frame: u32) {
        view::demo(canvas, &cartridge.0, frame);
    }

    fn start(cartridge: CartridgeName, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(game::BrainStation::new(&cartridge.0, &setup, now))
    }
}

/// The catalogues have the built-in cartridges' lines. No other cartridge can take one of their names.
fn about_line(cartridge: &str, own_line: &str) -> Text {
    match cartridge {
        "human-jump" => text("cartridge-human-jump"),
        "quick-sums" => text("cartridge-quick-sums"),
        "star-guard" => text("cartridge-star-guard"),
        _ => literal(own_line),
    }
}
