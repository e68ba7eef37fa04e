//! MemoryBlink: forty levels of sequence memory against the clock, in sixteen modes.

mod game;
mod mode;
mod view;

use self::mode::Mode;
pub use self::view::View;
use super::measures::{SequenceTrial, memory_span};
use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, Medium, Needs, OptionField,
    Options, ResultFormat, Role,
};
use crate::colour::Canvas;
use crate::controls::Pad;
use crate::text::{literal, text};
use crate::time::Moment;

pub struct Definition;

impl GameDefinition for Definition {
    type Options = Mode;
    type Mode = Mode;

    fn about() -> About {
        About {
            name: "memory-blink",
            title: literal("MemoryBlink"),
            rules: text("memory-blink-rules"),
            tagline: text("memory-blink-tagline"),
            hue: view::HUE,
            art: view::art,
            icon: view::icon,
            shortcut: Some((Pad::Red, None)),
            eeg_marker: 12,
            role: Role::Game,
            needs: Needs::NONE,
            results: ResultFormat {
                measures: vec![memory_span(|result| Some(result.score as f64))],
                trial_columns: SequenceTrial::COLUMNS,
                ..ResultFormat::SCORE_ONLY
            },
        }
    }

    fn read_options(options: &Options) -> Mode {
        options.value("mode")
    }

    fn fields(mode: &Mode, _: &Catalog) -> Vec<OptionField> {
        mode.fields()
    }

    fn mode(mode: &Mode, _: Circumstances) -> Mode {
        *mode
    }

    fn medium(mode: &Mode, _: &Catalog) -> Medium {
        if mode.has_one_colour() { Medium::PadsOfOneColour } else { Medium::Pads }
    }

    fn goals(_: &Mode, _: &Catalog) -> Option<Goals> {
        Some(Goals::scores([5, 8, 12]))
    }

    fn demo(canvas: &mut Canvas, mode: &Mode, frame: u32) {
        view::look(*mode).paint_demo(canvas, frame);
    }

    fn start(mode: Mode, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(game::MemoryBlink::new(mode, &setup, now))
    }
}
