//! What is needed to start a game.

use crate::games::{Catalog, GameType, Options};
use crate::records::PlayerRef;

/// A game to start. Guests fill any seat left empty.
#[derive(Clone)]
pub struct Launch {
    pub game_type: &'static GameType,
    /// The game's options, as [`GameType::complete`] returned them.
    pub options: Options,
    pub players: Vec<PlayerRef>,
    pub catalog: Catalog,
    /// The debugger that starts it, if one does. The game is then held before its first instruction.
    pub debugger: Option<u64>,
    pub overrides: LaunchOverrides,
}

/// Values that a replay supplies, and that the console otherwise finds for itself.
#[derive(Clone, Default)]
pub struct LaunchOverrides {
    pub seed: Option<u64>,
    pub memo: Option<serde_json::Value>,
    pub has_screen: Option<bool>,
}

impl Launch {
    /// A launch with nobody seated yet.
    pub fn new(game_type: &'static GameType, options: Options, catalog: Catalog) -> Self {
        Self {
            game_type,
            options,
            players: Vec::new(),
            catalog,
            debugger: None,
            overrides: LaunchOverrides::default(),
        }
    }
}
