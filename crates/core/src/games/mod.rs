//! The games, and the door through which the console reaches them.
//!
//! A [`GameDefinition`] says what a game is and how it starts, in the game's own types. A [`Game`] is one
//! in play. A [`Registry`] holds the definitions that a console offers, each as a [`GameType`].

mod about;
mod brainstation;
mod built_in;
mod calm;
mod catalog;
mod colour_stream;
mod definition;
mod demo;
mod door;
mod drawing;
mod ending;
mod game_type;
mod mash_guard;
mod measures;
mod medals;
mod memory_blink;
mod mindzone;
mod nback;
mod options;
mod party;
pub mod playlist;
mod probe;
pub mod quick;
mod recall;
mod recorded_game;
mod registry;
mod score_table;
mod seating;
mod seats_view;
mod simon;
mod span;
mod status;
mod today;
mod view;

pub use about::{ART_SIZE, About, Medium, Role};
pub use built_in::BUILT_IN_GAMES;
pub use catalog::{BUILT_IN, Catalog, CatalogEntry, LuaEntry, button_cell};
pub use definition::{
    Circumstances, GameDefinition, GameSetup, RememberedOptions, SeatedPlayer, Surroundings,
};
pub use demo::Demo;
pub use door::{Game, GameEvent, Outbox};
pub use drawing::{DrawCommand, Drawing};
pub use ending::{FinishedPart, GameEnd, Ranking, outcome};
pub use game_type::GameType;
pub use mash_guard::MashGuard;
pub use measures::{CLEAN_SIGNAL, LevelRound, Measure, ResultFormat, Scale, StoredResult, Trial, median};
pub use medals::{Counted, Goals, Medal, MedalStanding, medal_count, medals_of};
pub use options::{Choice, OptionEnum, OptionError, OptionField, OptionValue};
pub use probe::Probe;
pub use recorded_game::RecordedGame;
pub use registry::{GameClash, Registry, UnknownGame, tables};
pub use score_table::{ScoreRow, ScoreTable};
pub use seating::{Seating, seat_name};
pub use seats_view::SeatsView;
pub use status::{
    ButtonOwners, ControlScheme, DetailFields, Details, HeadsetUse, Needs, Phase, PictureKind, Status,
};
pub use view::{GameView, Paint};

pub use crate::controls::{DebugCommand, GameInput, MAX_SEATS};
pub use crate::records::{MemoEdit, Options};
