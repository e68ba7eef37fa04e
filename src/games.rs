//! The games that this process offers. Every console, chart and export takes them from here.

use std::sync::OnceLock;

use mindcade_core::games::{BUILT_IN_GAMES, Registry};

static GAMES: OnceLock<Registry> = OnceLock::new();

/// Chooses the games. Only the first choice counts, and it must be made before anything asks for the games.
pub fn choose(games: Registry) {
    GAMES.get_or_init(|| games);
}

pub fn registry() -> Registry {
    *GAMES.get_or_init(|| *BUILT_IN_GAMES)
}
