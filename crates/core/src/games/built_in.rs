//! The games that come with the console.

use std::sync::LazyLock;

use super::{
    GameType, Registry, brainstation, calm, memory_blink, mindzone, nback, party, simon, span, today,
};

/// The games are in the order of the home page.
pub static BUILT_IN_GAMES: LazyLock<Registry> = LazyLock::new(|| {
    Registry::new([
        GameType::of::<simon::Definition>(),
        GameType::of::<memory_blink::Definition>(),
        GameType::of::<nback::Definition>(),
        GameType::of::<brainstation::Definition>(),
        GameType::of::<mindzone::Definition>(),
        GameType::of::<span::Definition>(),
        GameType::of::<party::Definition>(),
        GameType::of::<today::Definition>(),
        GameType::of::<calm::Definition>(),
    ])
});
