//! The games that this process offers. Every console, chart and export takes them from here.

use std::sync::OnceLock;

use mindcade_arcade::{Arcade, Challenge, Quick, Scheduling};
use mindcade_core::games::{BUILT_IN_GAMES, Registry};

use crate::platform::realtime;

static GAMES: OnceLock<Registry> = OnceLock::new();

struct RealTimeThreads;

impl Scheduling for RealTimeThreads {
    fn unhurried(work: &mut dyn FnMut()) {
        realtime::at_ordinary_priority(work);
    }
}

/// Chooses the games. Only the first choice counts, and it must be made before anything asks for the games.
pub fn choose(games: Registry) {
    GAMES.get_or_init(|| with_lua_games(games));
}

pub fn registry() -> Registry {
    *GAMES.get_or_init(|| with_lua_games(*BUILT_IN_GAMES))
}

/// The core has no Lua, so the games that need it join the others here. A program's own game keeps a name or
/// marker that it has taken.
fn with_lua_games(games: Registry) -> Registry {
    let games = games.with::<Arcade<RealTimeThreads>>().unwrap_or(games);
    let games = games.with::<Quick<RealTimeThreads>>().unwrap_or(games);
    games.with::<Challenge<RealTimeThreads>>().unwrap_or(games)
}
