//! What the author of a game writes, apart from the [`Game`] itself.

use std::sync::Arc;

use serde_json::Value;

use super::{About, Catalog, Game, Goals, Medium, OptionField, OptionValue, Options, Registry, Seating};
use crate::arcade::Frame;
use crate::colour::Canvas;
use crate::controls::Reading;
use crate::records::{History, Name, Profile};
use crate::time::Moment;

/// A game as the menus see it. [`Registry::with`] adds it to a console.
pub trait GameDefinition {
    /// Everything that can be chosen before a game.
    type Options;
    /// What results are filed under. Each mode has high scores of its own.
    type Mode: OptionValue;

    fn about() -> About;

    /// An option that is missing, or that makes no sense, gets its default.
    fn read_options(options: &Options) -> Self::Options;

    /// Returns what can be chosen, given what is chosen so far. Each field's first choice is its default.
    fn fields(options: &Self::Options, catalog: &Catalog) -> Vec<OptionField>;

    /// Returns what is chosen once the players are known. With no players, returns every field that any
    /// player could get.
    fn seat_fields(_options: &Self::Options, _players: &[SeatedPlayer]) -> Vec<OptionField> {
        Vec::new()
    }

    /// Returns what the menus offer until somebody has chosen otherwise. `sim` keeps each field's own default.
    fn suggested(_surroundings: Surroundings) -> Options {
        Options::default()
    }

    /// The one function that says what a result is filed under. The menus, the Class page and the console
    /// all ask it. A game whose mode then changes in play says so with [`super::Outbox::change_mode`].
    fn mode(options: &Self::Options, circumstances: Circumstances) -> Self::Mode;

    fn seating(_mode: &Self::Mode) -> Seating {
        Seating::Alone
    }

    /// Returns what the medals take in a mode, unless it has none.
    fn goals(_mode: &Self::Mode, _catalog: &Catalog) -> Option<Goals> {
        None
    }

    fn medium(_mode: &Self::Mode, _catalog: &Catalog) -> Medium {
        Medium::Picture
    }

    /// Returns all that the game needs to know of its players' past. A replay holds this, so it must name nobody.
    fn memo(_options: &Self::Options, players: &[&Profile], _remembered: RememberedOptions) -> Option<Value> {
        players.first()?.memos.get(Self::about().name).cloned()
    }

    /// Draws one frame of how the mode is played. The frames go on for ever, ten to a second.
    fn demo(canvas: &mut Canvas, mode: &Self::Mode, frame: u32);

    /// A frame to show beside the options in place of [`Self::demo`], for a game that needs the catalog to make it.
    fn preview(_options: &Self::Options, _catalog: &Catalog, _frame: u32) -> Option<Arc<Frame>> {
        None
    }

    fn start(options: Self::Options, setup: GameSetup, now: Moment) -> Box<dyn Game>;
}

/// Gives what was last chosen in the menus for the game of this name.
pub type RememberedOptions<'a> = &'a dyn Fn(&str) -> Options;

/// What a mode can depend on, besides the options.
#[derive(Clone, Copy, Default)]
pub struct Circumstances<'a> {
    /// What [`GameDefinition::memo`] gave for the players.
    pub memo: Option<&'a Value>,
    /// The headset's latest reading.
    pub reading: Option<Reading>,
}

/// What the menus' first offer can depend on.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub has_headset: bool,
    /// Whether the console belongs to one device, and so to one player.
    pub is_own_console: bool,
}

pub struct SeatedPlayer<'a> {
    pub profile: &'a Profile,
    /// The player's history, once it has been read, unless it is private.
    pub history: Option<&'a History>,
}

pub struct GameSetup {
    pub players: Vec<Name>,
    /// What [`GameDefinition::memo`] gave for the players.
    pub memo: Option<Value>,
    pub has_screen: bool,
    pub seed: u64,
    pub catalog: Catalog,
    /// The console's games, for a game that is made of others.
    pub games: Registry,
    /// Whether a debugger started the game, which then waits for its commands.
    pub is_debugged: bool,
}

impl GameSetup {
    pub fn player(&self, seat: usize) -> Name {
        self.players.get(seat).cloned().unwrap_or_else(Name::guest)
    }
}
