//! MindZone: a first-person shooter whose gun is powered by attention, in an arena or a dungeon.

mod attention_log;
mod controls;
mod dungeon;
mod earned;
mod enemy;
mod game;
mod geometry;
mod link;
mod mode;
mod options;
mod report;
mod run;
mod sound;
mod spawner;
mod steps;
mod view;
mod world;

use serde_json::Value;

use self::mode::Mode;
use self::options::MindZoneOptions;
pub use self::view::View;
use super::{
    About, CLEAN_SIGNAL, Catalog, Circumstances, ControlScheme, Game, GameDefinition, GameSetup, Goals,
    HeadsetUse, Measure, Needs, OptionField, OptionValue, Options, PictureKind, ResultFormat, Role, Scale,
    SeatedPlayer, Surroundings, Trial,
};
use crate::colour::Canvas;
use crate::text::{literal, text};
use crate::time::Moment;

pub struct Definition;

const NAME: &str = "mindzone";
const NEEDS: Needs = Needs {
    controls: ControlScheme::Sticks,
    headset: HeadsetUse::Attention,
    picture: PictureKind::FirstPerson,
    ..Needs::NONE
};
const ATTENTION_COLUMN: &str = "attention_percent";

const ATTENTION_SHARE: Measure = Measure {
    key: "attention_share",
    title: text("measure-share"),
    about: text("measure-share-about"),
    needs_headset: true,
    scale: Scale::Share,
    // Practice, the stream and play with no headset say nothing about the player's attention.
    read: |result| {
        let had_headset = Mode::parse(result.mode).is_some_and(Mode::has_headset);
        if had_headset { result.measures["attention_share"].as_f64() } else { None }
    },
};

impl GameDefinition for Definition {
    type Options = MindZoneOptions;
    type Mode = Mode;

    fn about() -> About {
        About {
            name: NAME,
            title: literal("MindZone"),
            rules: text("mindzone-rules"),
            tagline: text("mindzone-tagline"),
            hue: view::colour::HUE,
            art: view::colour::art,
            icon: view::mono::icon,
            shortcut: None,
            eeg_marker: 15,
            role: Role::Game,
            needs: NEEDS,
            results: ResultFormat {
                measures: vec![ATTENTION_SHARE, CLEAN_SIGNAL],
                conditions: &[("back", "/stream/back"), ("role", "/role")],
                trial_columns: &[ATTENTION_COLUMN, "n", "onset_ms"],
                trials: seconds,
                attention_column: Some(ATTENTION_COLUMN),
                level_round: None,
            },
        }
    }

    fn read_options(options: &Options) -> MindZoneOptions {
        MindZoneOptions::read(options)
    }

    fn fields(options: &MindZoneOptions, _: &Catalog) -> Vec<OptionField> {
        options.fields()
    }

    fn seat_fields(options: &MindZoneOptions, players: &[SeatedPlayer]) -> Vec<OptionField> {
        let floor = match players.first() {
            Some(player) => options.kept_run(player.profile.memos.get(NAME)).map(|run| run.floor),
            None => options.difficulty.map(|_| 1),
        };
        floor.map(options::run_field).into_iter().collect()
    }

    fn suggested(surroundings: Surroundings) -> Options {
        if surroundings.has_headset {
            Options::default()
        } else {
            Options::from_iter([("map", "dungeon"), ("attention", "earned")])
        }
    }

    fn mode(options: &MindZoneOptions, circumstances: Circumstances) -> Mode {
        let earlier = options.resumed_run(circumstances.memo).map(|run| run.sources).unwrap_or_default();
        let mut sources = earlier.starting(options.attention);
        if let Some(reading) = circumstances.reading {
            sources.note_reading(options.attention, reading);
        }
        Mode::of(options.difficulty, sources)
    }

    fn goals(mode: &Mode, _: &Catalog) -> Option<Goals> {
        Some(Goals::scores(if mode.difficulty.is_some() { [50, 250, 600] } else { [15, 50, 120] }))
    }

    fn demo(canvas: &mut Canvas, mode: &Mode, frame: u32) {
        view::colour::demo(canvas, *mode, frame);
    }

    fn start(options: MindZoneOptions, setup: GameSetup, now: Moment) -> Box<dyn Game> {
        Box::new(game::MindZone::new(options, setup, now))
    }
}

/// Each second of a stored game is a trial.
fn seconds(measures: &Value) -> Vec<Trial> {
    let seconds = measures["attention_timeline"].as_array().into_iter().flatten();
    let first_onset = measures["attention_from_ms"].as_u64();
    let trial = |(second, percent): (u64, &Value)| {
        Trial::from_iter([
            (ATTENTION_COLUMN.into(), percent.as_u64().into()),
            ("n".into(), measures["stream"]["back"].clone()),
            ("onset_ms".into(), first_onset.map(|first| first.saturating_add(1000 * second)).into()),
        ])
    };
    (0..).zip(seconds).map(trial).collect()
}
