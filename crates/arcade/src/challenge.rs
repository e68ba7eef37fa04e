//! The daily challenge: one quick game, from its first level, with the same seed for everybody on that day.

use std::borrow::Cow;
use std::marker::PhantomData;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use mindcade_core::arcade::Frame;
use mindcade_core::colour::Canvas;
use mindcade_core::games::{
    About, Catalog, Choice, Circumstances, Game, GameDefinition, GameSetup, Goals, LuaEntry, OptionField,
    OptionValue, Options, RememberedOptions, Role, quick,
};
use mindcade_core::records::Profile;
use mindcade_core::text::{Text, literal, text};
use mindcade_core::time::Moment;
use serde_json::Value;

use crate::choices::Choices;
use crate::definition::Scheduling;
use crate::game::{ArcadeGame, NEEDS, Sitting};
use crate::quick::preview;
use crate::saves::Kept;
use crate::{art, results};

const UNDATED: &str = "undated";
/// Going this far down the list each day visits all twelve games, and puts unlike ones next to each other.
const STRIDE: usize = 5;

pub struct Challenge<S>(PhantomData<S>);

/// The challenge's date. A console that has never learnt the date has one challenge until it does.
#[derive(Clone, Copy, Default)]
pub struct Day(Option<NaiveDate>);

impl Day {
    fn number(self) -> u32 {
        self.0.map_or(0, |date| date.num_days_from_ce().unsigned_abs())
    }

    fn entry(self) -> &'static LuaEntry {
        &quick::entries()[self.number() as usize * STRIDE % quick::entries().len()]
    }
}

impl OptionValue for Day {
    fn key(&self) -> Cow<'static, str> {
        self.0.map_or(UNDATED.into(), |date| date.to_string().into())
    }

    fn parse(key: &str) -> Option<Self> {
        Some(Self(key.parse().ok()))
    }

    fn label(&self) -> Text {
        let date = self.0.map_or(text("progress-no-date"), literal);
        text("list").with("list", self.entry().translated_title()).with("next", date)
    }
}

impl<S: Scheduling> GameDefinition for Challenge<S> {
    type Options = Day;
    type Mode = Day;

    fn about() -> About {
        About {
            name: "challenge",
            title: text("challenge-title"),
            rules: text("challenge-rules"),
            tagline: text("challenge-tagline"),
            hue: art::CHALLENGE_HUE,
            art: art::challenge_tile,
            icon: art::challenge_icon,
            shortcut: None,
            eeg_marker: 22,
            role: Role::Challenge,
            needs: NEEDS,
            results: results::format(),
        }
    }

    fn read_options(options: &Options) -> Day {
        options.value(Options::DAY)
    }

    /// The menus have nothing to choose. A replay or a script may name any date.
    fn fields(day: &Day, _: &Catalog) -> Vec<OptionField> {
        let value = if day.0.is_some() { day.key() } else { Options::TODAY.into() };
        let field = OptionField::new(
            Options::DAY,
            text("challenge-title"),
            [Choice::new(value, text("today-title"), Text::EMPTY)],
        );
        vec![OptionField { is_remembered: false, form: Some(literal("today, 2027-01-31")), ..field }]
    }

    fn mode(day: &Day, _: Circumstances) -> Day {
        *day
    }

    fn goals(_: &Day, _: &Catalog) -> Option<Goals> {
        Some(Goals::WINS)
    }

    fn memo(_: &Day, _: &[&Profile], _: RememberedOptions) -> Option<Value> {
        None
    }

    fn demo(canvas: &mut Canvas, _: &Day, _: u32) {
        art::demo(canvas, art::challenge_tile);
    }

    fn preview(day: &Day, _: &Catalog, frame: u32) -> Option<Arc<Frame>> {
        preview::<S>(day.entry(), frame)
    }

    fn start(day: Day, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        let sitting = Sitting {
            entry: Some(day.entry().clone()),
            choices: Choices { cartridge: day.entry().name.clone(), mode: None, players: 1 },
            memo_name: None,
            kept: vec![Kept::default()],
            hue: art::CHALLENGE_HUE,
            is_introduced: true,
            fixed_seed: Some(day.number().into()),
        };
        Box::new(ArcadeGame::new(sitting, &setup, now, S::unhurried))
    }
}
