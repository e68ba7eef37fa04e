//! The quick games as the menus see them.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::sync::Arc;

use mindcade_core::arcade::Frame;
use mindcade_core::colour::Canvas;
use mindcade_core::games::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, LuaEntry, OptionField,
    OptionValue, Options, RememberedOptions, Role, Seating, quick,
};
use mindcade_core::records::Profile;
use mindcade_core::text::{Text, literal, text};
use mindcade_core::time::Moment;
use serde_json::Value;

use crate::choices::Choices;
use crate::definition::{Scheduling, choice_of};
use crate::game::{ArcadeGame, NEEDS, Sitting};
use crate::saves::Kept;
use crate::{art, demo, results};

pub struct Quick<S>(PhantomData<S>);

/// A quick game's results are filed as a cartridge's are, and shown under its title.
pub struct QuickMode(Choices);

impl OptionValue for QuickMode {
    fn key(&self) -> Cow<'static, str> {
        self.0.key()
    }

    fn parse(key: &str) -> Option<Self> {
        Choices::parse(key).map(Self)
    }

    fn label(&self) -> Text {
        let name = &self.0.cartridge;
        self.0.label_with(quick::find(name).map_or_else(|| literal(name), LuaEntry::translated_title))
    }
}

fn entry_of(name: &str) -> &'static LuaEntry {
    quick::find(name).unwrap_or(&quick::entries()[0])
}

pub fn preview<S: Scheduling>(entry: &LuaEntry, step: u32) -> Option<Arc<Frame>> {
    demo::frame_at(entry.cartridge.as_ref().ok()?, step, S::unhurried)
}

impl<S: Scheduling> GameDefinition for Quick<S> {
    type Options = Choices;
    type Mode = QuickMode;

    fn about() -> About {
        About {
            name: quick::NAME,
            title: text("quick-title"),
            rules: text("quick-rules"),
            tagline: text("quick-tagline"),
            hue: art::QUICK_HUE,
            art: art::quick_tile,
            icon: art::quick_icon,
            shortcut: None,
            eeg_marker: 21,
            role: Role::Game,
            needs: NEEDS,
            results: results::format(),
        }
    }

    fn read_options(options: &Options) -> Choices {
        Choices {
            cartridge: entry_of(options.get(quick::GAME)).name.clone(),
            ..Choices::read(options, quick::GAME)
        }
    }

    fn fields(choices: &Choices, _: &Catalog) -> Vec<OptionField> {
        let entry = entry_of(&choices.cartridge);
        let games = OptionField::of_games(quick::GAME, quick::entries().iter().map(choice_of));
        let others = entry.cartridge.as_ref().map(|cartridge| choices.fields(cartridge));
        [games].into_iter().chain(others.unwrap_or_default()).collect()
    }

    fn mode(choices: &Choices, _: Circumstances) -> QuickMode {
        QuickMode(choices.clone())
    }

    fn seating(mode: &QuickMode) -> Seating {
        mode.0.seating()
    }

    fn goals(mode: &QuickMode, _: &Catalog) -> Option<Goals> {
        mode.0.goals(quick::find(&mode.0.cartridge)?)
    }

    fn memo(_: &Choices, players: &[&Profile], _: RememberedOptions) -> Option<Value> {
        Some(quick::memo(players))
    }

    fn demo(canvas: &mut Canvas, _: &QuickMode, _: u32) {
        art::demo(canvas, art::quick_tile);
    }

    fn preview(choices: &Choices, _: &Catalog, frame: u32) -> Option<Arc<Frame>> {
        preview::<S>(entry_of(&choices.cartridge), frame)
    }

    fn start(choices: Choices, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        let kept = |seat: usize| Kept::read(setup.memo.as_ref().map(|memo| &memo[seat][&choices.cartridge]));
        let sitting = Sitting {
            entry: Some(entry_of(&choices.cartridge).clone()),
            memo_name: Some(quick::NAME),
            kept: (0..choices.players).map(kept).collect(),
            choices,
            hue: art::QUICK_HUE,
            is_introduced: true,
            fixed_seed: None,
        };
        Box::new(ArcadeGame::new(sitting, &setup, now, S::unhurried))
    }
}
