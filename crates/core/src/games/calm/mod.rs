//! Calm: a sunrise, the lights and a steady sound follow the player's EEG.

mod feedback;
mod options;
mod report;
mod sitting;
mod view;

use self::options::{CalmOptions, Mode};
pub use self::view::View;
use super::{
    About, CLEAN_SIGNAL, Catalog, Circumstances, Game, GameDefinition, GameSetup, Goals, HeadsetUse, Measure,
    Needs, OptionField, Options, ResultFormat, Role, Scale,
};
use crate::colour::Canvas;
use crate::text::text;
use crate::time::Moment;

pub struct Definition;

const NEEDS: Needs = Needs { headset: HeadsetUse::Waves, steady_beat: true, ..Needs::NONE };

const ABOVE_BASELINE: Measure = Measure {
    key: "above_baseline",
    title: text("measure-above"),
    about: text("measure-above-about"),
    needs_headset: true,
    scale: Scale::Share,
    read: |result| result.measures["above_baseline"].as_f64(),
};

const BASELINE_CHANGE: Measure = Measure {
    key: "baseline_change",
    title: text("measure-change"),
    about: text("measure-change-about"),
    needs_headset: true,
    scale: Scale::Real,
    read: |result| result.measures["baseline_change"].as_f64(),
};

impl GameDefinition for Definition {
    type Options = CalmOptions;
    type Mode = Mode;

    fn about() -> About {
        About {
            name: "calm",
            title: text("calm-title"),
            rules: text("calm-rules"),
            tagline: text("calm-tagline"),
            hue: view::HUE,
            art: view::art,
            icon: view::icon,
            shortcut: None,
            eeg_marker: 19,
            role: Role::Exercise,
            needs: NEEDS,
            results: ResultFormat {
                measures: vec![ABOVE_BASELINE, BASELINE_CHANGE, CLEAN_SIGNAL],
                trial_columns: &["rewarded_percent", "artefact_percent"],
                ..ResultFormat::SCORE_ONLY
            },
        }
    }

    fn read_options(options: &Options) -> CalmOptions {
        CalmOptions::read(options)
    }

    fn fields(_: &CalmOptions, _: &Catalog) -> Vec<OptionField> {
        CalmOptions::fields()
    }

    fn mode(options: &CalmOptions, circumstances: Circumstances) -> Mode {
        let is_simulated = circumstances.reading.is_some_and(|reading| !reading.is_live);
        Mode { target: options.target, is_simulated }
    }

    fn goals(_: &Mode, _: &Catalog) -> Option<Goals> {
        Some(Goals::plays([1, 5, 20]))
    }

    fn demo(canvas: &mut Canvas, _: &Mode, frame: u32) {
        view::demo(canvas, frame);
    }

    fn start(options: CalmOptions, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(sitting::Calm::new(options, &setup, now))
    }
}
