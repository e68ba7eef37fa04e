//! Today: about ten minutes of games at the player's own levels.

mod art;
mod programme;

use serde_json::{Value, json};

use self::programme::{DailyGame, DailySession};
use super::playlist::Playlist;
use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, Needs, OptionField, Options,
    RememberedOptions, ResultFormat, Role,
};
use crate::colour::Canvas;
use crate::option_enum;
use crate::records::Profile;
use crate::text::{Text, text};
use crate::time::Moment;

pub struct Definition;

option_enum! {
    pub enum Mode {
        Daily = ("daily", text("today-daily"), Text::EMPTY),
    }
}

impl GameDefinition for Definition {
    type Options = ();
    type Mode = Mode;

    fn about() -> About {
        About {
            name: "today",
            title: text("today-title"),
            rules: text("today-rules"),
            tagline: text("today-tagline"),
            hue: art::HUE,
            art: art::art,
            icon: art::icon,
            shortcut: None,
            eeg_marker: 18,
            role: Role::Routine,
            needs: Needs::NONE,
            results: ResultFormat::SCORE_ONLY,
        }
    }

    fn read_options(_: &Options) {}

    fn fields((): &(), _: &Catalog) -> Vec<OptionField> {
        Vec::new()
    }

    fn mode((): &(), _: Circumstances) -> Mode {
        Mode::Daily
    }

    fn memo((): &(), players: &[&Profile], remembered: RememberedOptions) -> Option<Value> {
        Some(json!(DailyGame::all_for(players.first()?, remembered)))
    }

    fn goals(_: &Mode, _: &Catalog) -> Option<Goals> {
        Some(Goals::plays([1, 7, 30]))
    }

    fn demo(canvas: &mut Canvas, _: &Mode, frame: u32) {
        art::demo(canvas, frame);
    }

    fn start((): (), setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(Playlist::new(DailySession::new(&setup), Self::about().title, setup, now))
    }
}
