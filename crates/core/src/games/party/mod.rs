//! A party: a few games, in which everybody plays at their own level, and points for each.

mod art;
mod quick_party;
mod scorebook;
mod turns;

use serde_json::{Value, json};

use self::quick_party::QuickParty;
use self::turns::{Levels, PartyOfTurns};
use super::playlist::Playlist;
use super::seating::players_field;
use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, Needs, OptionField, Options,
    RememberedOptions, ResultFormat, Role, Seating, Surroundings, quick,
};
use crate::colour::Canvas;
use crate::option_enum;
use crate::records::Profile;
use crate::sprite::Sprite;
use crate::text::text;
use crate::time::Moment;

pub struct Definition;

option_enum! {
    pub enum Mode {
        Short = ("short", text("party-short"), text("party-short-hint")),
        Long = ("long", text("party-long"), text("party-long-hint")),
        Quick = ("quick", text("party-quick"), text("party-quick-hint")),
    }
}

impl GameDefinition for Definition {
    type Options = Mode;
    type Mode = Mode;

    fn about() -> About {
        About {
            name: "party",
            title: text("party-title"),
            rules: text("party-rules"),
            tagline: text("party-tagline"),
            hue: art::HUE,
            art: art::art,
            icon: art::icon,
            shortcut: None,
            eeg_marker: 17,
            role: Role::Game,
            needs: Needs::NONE,
            results: ResultFormat {
                trial_columns: &[
                    "part",
                    "goal",
                    "part_score",
                    "points",
                    "n",
                    "onset_ms",
                    "part_mode",
                    "part_number",
                ],
                ..ResultFormat::SCORE_ONLY
            },
        }
    }

    fn read_options(options: &Options) -> Mode {
        options.value("mode")
    }

    fn fields(_: &Mode, _: &Catalog) -> Vec<OptionField> {
        let mode = OptionField::of::<Mode>("mode", text("mode"));
        vec![players_field(), mode.with_pictures([Sprite::PERSON, Sprite::CLOCK, Sprite::BOLT])]
    }

    fn suggested(_: Surroundings) -> Options {
        Options::from_iter([("mode", "quick")])
    }

    fn mode(mode: &Mode, _: Circumstances) -> Mode {
        *mode
    }

    fn seating(mode: &Mode) -> Seating {
        if *mode == Mode::Quick { Seating::Together } else { Seating::Group }
    }

    fn goals(_: &Mode, _: &Catalog) -> Option<Goals> {
        Some(Goals::WINS)
    }

    fn memo(mode: &Mode, players: &[&Profile], _: RememberedOptions) -> Option<Value> {
        Some(match mode {
            Mode::Quick => quick::memo(players),
            Mode::Short | Mode::Long => {
                json!(players.iter().map(|profile| Levels::of(profile)).collect::<Vec<_>>())
            }
        })
    }

    fn demo(canvas: &mut Canvas, _: &Mode, frame: u32) {
        art::demo(canvas, frame);
    }

    fn start(mode: Mode, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        let title = Self::about().title;
        match mode {
            Mode::Quick => Box::new(Playlist::new(QuickParty::new(&setup), title, setup, now)),
            Mode::Short | Mode::Long => {
                Box::new(Playlist::new(PartyOfTurns::new(mode, &setup), title, setup, now))
            }
        }
    }
}
