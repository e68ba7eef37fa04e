//! N-back: press when what is shown, or said, is what it was n steps ago.

mod duel;
mod handicap;
mod measures;
mod mode;
mod options;
mod pairs;
mod progress;
mod scorecard;
mod solo;
mod stimulus;
mod trials;
mod tug;
mod view;

use self::mode::Mode;
use self::options::NBackOptions;
pub use self::view::View;
use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, Medium, Needs, OptionField,
    Options, Role, SeatedPlayer, Seating, Surroundings,
};
use crate::colour::Canvas;
use crate::controls::Pad;
use crate::text::{literal, text};
use crate::time::Moment;

pub struct Definition;

const NAME: &str = "nback";
const NEEDS: Needs = Needs { centre_lit: true, steady_beat: true, ..Needs::NONE };

impl GameDefinition for Definition {
    type Options = NBackOptions;
    type Mode = Mode;

    fn about() -> About {
        About {
            name: NAME,
            title: literal("N-back"),
            rules: text("nback-rules"),
            tagline: text("nback-tagline"),
            hue: view::HUE,
            art: view::art,
            icon: view::icon,
            shortcut: Some((Pad::Yellow, Some("duel"))),
            eeg_marker: 13,
            role: Role::Game,
            needs: NEEDS,
            results: measures::result_format(),
        }
    }

    fn read_options(options: &Options) -> NBackOptions {
        NBackOptions::read(options)
    }

    fn fields(options: &NBackOptions, _: &Catalog) -> Vec<OptionField> {
        options.fields()
    }

    fn seat_fields(options: &NBackOptions, players: &[SeatedPlayer]) -> Vec<OptionField> {
        if options.mode == Mode::Handicap { handicap::fields(NAME, players) } else { Vec::new() }
    }

    fn suggested(surroundings: Surroundings) -> Options {
        if surroundings.is_own_console { Options::from_iter([("mode", "solo")]) } else { Options::default() }
    }

    fn mode(options: &NBackOptions, _: Circumstances) -> Mode {
        options.mode
    }

    fn seating(mode: &Mode) -> Seating {
        if mode.for_one().is_some() { Seating::Alone } else { Seating::Duel }
    }

    fn medium(mode: &Mode, _: &Catalog) -> Medium {
        if mode.has_two_streams() { Medium::Picture } else { Medium::Centre }
    }

    fn goals(_: &Mode, _: &Catalog) -> Option<Goals> {
        // Pressing at every colour of a high level gives a high score, but no win.
        Some(Goals::WINS)
    }

    fn demo(canvas: &mut Canvas, mode: &Mode, frame: u32) {
        if mode.has_two_streams() { view::dual_demo(canvas, 1, frame) } else { view::demo(canvas, 1, frame) }
    }

    fn start(options: NBackOptions, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        match options.mode.for_one() {
            Some(mode) => Box::new(solo::Solo::new(mode, &options, setup, now)),
            None => Box::new(duel::Duel::new(&options, &setup, now)),
        }
    }
}
