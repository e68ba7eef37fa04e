//! Span, the Corsi block test: repeat longer and longer paths over nine blocks.

mod board;
mod corsi;
mod view;

pub use self::view::View;
use super::measures::memory_span;
use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, Measure, Needs, OptionField,
    Options, ResultFormat, Role, Scale,
};
use crate::colour::Canvas;
use crate::option_enum;
use crate::sprite::Sprite;
use crate::text::text;
use crate::time::Moment;

pub struct Definition;

option_enum! {
    pub enum Direction {
        Forward = ("forward", text("toggle-forward"), text("toggle-forward-hint")),
        Backward = ("backward", text("toggle-backward"), text("toggle-backward-hint")),
    }
}

const TOTAL_SCORE: Measure = Measure {
    key: "total_score",
    title: text("measure-total"),
    about: text("measure-total-about"),
    needs_headset: false,
    scale: Scale::Whole,
    read: |result| result.measures["total_score"].as_f64(),
};

impl GameDefinition for Definition {
    type Options = Direction;
    type Mode = Direction;

    fn about() -> About {
        About {
            name: "span",
            title: text("span-title"),
            rules: text("span-rules"),
            tagline: text("span-tagline"),
            hue: view::HUE,
            art: view::art,
            icon: view::icon,
            shortcut: None,
            eeg_marker: 16,
            role: Role::Game,
            needs: Needs::NONE,
            results: ResultFormat {
                measures: vec![memory_span(|result| Some(result.score as f64)), TOTAL_SCORE],
                trial_columns: &[
                    "length",
                    "sequence",
                    "shown_ms",
                    "response",
                    "response_ms",
                    "correct",
                    "practice",
                    "onset_ms",
                ],
                ..ResultFormat::SCORE_ONLY
            },
        }
    }

    fn read_options(options: &Options) -> Direction {
        options.value("direction")
    }

    fn fields(_: &Direction, _: &Catalog) -> Vec<OptionField> {
        vec![
            OptionField::of::<Direction>("direction", text("toggle-order"))
                .with_pictures([Sprite::FORWARD, Sprite::BACKWARD]),
        ]
    }

    fn mode(direction: &Direction, _: Circumstances) -> Direction {
        *direction
    }

    fn goals(_: &Direction, _: &Catalog) -> Option<Goals> {
        Some(Goals::scores([4, 5, 7]))
    }

    fn demo(canvas: &mut Canvas, direction: &Direction, frame: u32) {
        view::demo(canvas, *direction == Direction::Backward, frame);
    }

    fn start(direction: Direction, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(corsi::CorsiTest::new(direction, &setup, now))
    }
}
