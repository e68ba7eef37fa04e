//! Simon: repeat a sequence that grows by one step each round.

mod group;
mod options;
mod solo;
mod view;

use self::options::{Mode, SimonOptions};
pub use self::view::View;
use super::measures::{SequenceTrial, memory_span};
use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, Medium, Needs, OptionField,
    OptionValue, Options, ResultFormat, Role, Seating,
};
use crate::colour::Canvas;
use crate::controls::Pad;
use crate::text::{literal, text};
use crate::time::Moment;

pub struct Definition;

impl GameDefinition for Definition {
    type Options = SimonOptions;
    type Mode = Mode;

    fn about() -> About {
        About {
            name: "simon",
            title: literal("Simon"),
            rules: text("simon-rules"),
            tagline: text("simon-tagline"),
            hue: view::LOOK.hue,
            art: view::art,
            icon: view::icon,
            shortcut: Some((Pad::Green, None)),
            eeg_marker: 11,
            role: Role::Game,
            needs: Needs::NONE,
            results: ResultFormat {
                // In a group the length reached is the doing of them all.
                measures: vec![memory_span(|result| {
                    let is_group = Mode::parse(result.mode).is_some_and(Mode::is_for_group);
                    if is_group { None } else { Some(result.score as f64) }
                })],
                trial_columns: SequenceTrial::COLUMNS,
                ..ResultFormat::SCORE_ONLY
            },
        }
    }

    fn read_options(options: &Options) -> SimonOptions {
        SimonOptions::read(options)
    }

    fn fields(options: &SimonOptions, _: &Catalog) -> Vec<OptionField> {
        options.fields()
    }

    fn mode(options: &SimonOptions, _: Circumstances) -> Mode {
        options.mode
    }

    fn seating(mode: &Mode) -> Seating {
        if mode.is_for_group() { Seating::Group } else { Seating::Alone }
    }

    fn medium(_: &Mode, _: &Catalog) -> Medium {
        Medium::Pads
    }

    fn goals(mode: &Mode, _: &Catalog) -> Option<Goals> {
        // Retry always ends with ten rounds.
        Some(if matches!(mode, Mode::Standard | Mode::Classic) {
            Goals::scores([4, 7, 10])
        } else {
            Goals::WINS
        })
    }

    fn demo(canvas: &mut Canvas, mode: &Mode, frame: u32) {
        view::demo(canvas, *mode, frame);
    }

    fn start(options: SimonOptions, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        if options.mode.is_for_group() {
            Box::new(group::GroupGame::new(options.mode, setup, now))
        } else {
            Box::new(solo::Simon::new(options, setup, now))
        }
    }
}
