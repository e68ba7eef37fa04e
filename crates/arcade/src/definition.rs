//! Arcade as the menus see it.

use std::marker::PhantomData;
use std::sync::Arc;

use mindcade_core::arcade::Frame;
use mindcade_core::colour::Canvas;
use mindcade_core::games::{
    About, Catalog, Choice, Circumstances, Game, GameDefinition, GameSetup, Goals, LuaEntry, Medium,
    OptionField, Options, RememberedOptions, Role, Seating,
};
use mindcade_core::records::Profile;
use mindcade_core::text::{literal, text};
use mindcade_core::time::Moment;
use serde_json::Value;

use crate::choices::Choices;
use crate::game::{ArcadeGame, NEEDS, Sitting};
use crate::saves::Kept;
use crate::{art, demo, results};

const NAME: &str = "arcade";

/// How the console's threads make way while a cartridge runs.
pub trait Scheduling {
    /// Does the work at ordinary priority, even on a real-time thread.
    fn unhurried(work: &mut dyn FnMut());
}

pub struct Arcade<S>(PhantomData<S>);

impl<S: Scheduling> GameDefinition for Arcade<S> {
    type Options = Choices;
    type Mode = Choices;

    fn about() -> About {
        About {
            name: NAME,
            title: literal("Arcade"),
            rules: text("arcade-rules"),
            tagline: text("arcade-tagline"),
            hue: art::HUE,
            art: art::tile,
            icon: art::icon,
            shortcut: None,
            eeg_marker: 20,
            role: Role::LuaPlayer,
            needs: NEEDS,
            results: results::format(),
        }
    }

    fn read_options(options: &Options) -> Choices {
        Choices::read(options, Options::CARTRIDGE)
    }

    fn fields(choices: &Choices, catalog: &Catalog) -> Vec<OptionField> {
        let cartridges = OptionField::of_games(Options::CARTRIDGE, catalog.lua.iter().map(choice_of));
        let others = choices.cartridge(catalog).map(|cartridge| choices.fields(cartridge));
        [cartridges].into_iter().chain(others.unwrap_or_default()).collect()
    }

    fn mode(choices: &Choices, _: Circumstances) -> Choices {
        choices.clone()
    }

    fn seating(choices: &Choices) -> Seating {
        choices.seating()
    }

    fn goals(choices: &Choices, catalog: &Catalog) -> Option<Goals> {
        choices.goals(catalog.find_lua(&choices.cartridge)?)
    }

    fn medium(choices: &Choices, catalog: &Catalog) -> Medium {
        let needs_screen = choices.cartridge(catalog).is_none_or(|cartridge| cartridge.header.needs_screen);
        if needs_screen { Medium::Picture } else { Medium::Pads }
    }

    /// A cartridge is given only its own entry of each player's memo.
    fn memo(choices: &Choices, players: &[&Profile], _: RememberedOptions) -> Option<Value> {
        let entry = |player: &&Profile| player.personal_memo(NAME)?.get(&choices.cartridge).cloned();
        let entries: Vec<_> = players.iter().map(entry).collect();
        entries.iter().any(Option::is_some).then(|| entries.into())
    }

    fn demo(canvas: &mut Canvas, _: &Choices, _: u32) {
        art::demo(canvas, art::tile);
    }

    fn preview(choices: &Choices, catalog: &Catalog, frame: u32) -> Option<Arc<Frame>> {
        demo::frame_at(choices.cartridge(catalog)?, frame, S::unhurried)
    }

    fn start(choices: Choices, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        let sitting = Sitting {
            entry: setup.catalog.find_lua(&choices.cartridge).cloned(),
            memo_name: Some(NAME),
            kept: (0..choices.players)
                .map(|seat| Kept::read(setup.memo.as_ref().map(|memo| &memo[seat])))
                .collect(),
            choices,
            hue: art::HUE,
            is_introduced: false,
            fixed_seed: None,
        };
        Box::new(ArcadeGame::new(sitting, &setup, now, S::unhurried))
    }
}

pub fn choice_of(entry: &LuaEntry) -> Choice {
    let hint = match &entry.cartridge {
        Ok(cartridge) if cartridge.header.about.is_empty() && cartridge.header.wants_headset => {
            text("arcade-headset")
        }
        Ok(cartridge) => cartridge.translated(&cartridge.header.about),
        Err(error) => text("cartridge-broken").with("problem", error.clone()),
    };
    Choice::new(&entry.name, entry.translated_title(), hint)
}
