//! The quick games' cartridges, and the names by which other games start one. Their rules are all in their Lua.

use std::sync::LazyLock;

use serde_json::Value;

use super::LuaEntry;
use crate::records::Profile;

/// The game that plays them, and the key of its option that says which.
pub const NAME: &str = "quick";
pub const GAME: &str = "game";
/// The mode for one player's turn at a party.
pub const SHORT: &str = "short";
/// In a cartridge's mode of this name, two play on one set of buttons, and A and B are their green pads.
pub const RACE: &str = "race";

/// The name and the text of each quick game.
pub const SOURCES: [(&str, &str); 12] = [
    ("quick-draw", include_str!("../../../../cartridges/quick/quick-draw.lua")),
    ("odd-one-out", include_str!("../../../../cartridges/quick/odd-one-out.lua")),
    ("stroop", include_str!("../../../../cartridges/quick/stroop.lua")),
    ("flanker", include_str!("../../../../cartridges/quick/flanker.lua")),
    ("go-no-go", include_str!("../../../../cartridges/quick/go-no-go.lua")),
    ("glance", include_str!("../../../../cartridges/quick/glance.lua")),
    ("more", include_str!("../../../../cartridges/quick/more.lua")),
    ("sums", include_str!("../../../../cartridges/quick/sums.lua")),
    ("rotation", include_str!("../../../../cartridges/quick/rotation.lua")),
    ("cups", include_str!("../../../../cartridges/quick/cups.lua")),
    ("what-changed", include_str!("../../../../cartridges/quick/what-changed.lua")),
    ("missing", include_str!("../../../../cartridges/quick/missing.lua")),
];

pub fn entries() -> &'static [LuaEntry] {
    static ENTRIES: LazyLock<[LuaEntry; SOURCES.len()]> =
        LazyLock::new(|| SOURCES.map(|(name, text)| LuaEntry::new(name, Ok(text.into()))));
    &*ENTRIES
}

pub fn find(name: &str) -> Option<&'static LuaEntry> {
    entries().iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
}

/// Each player's levels in all the quick games.
pub fn memo(players: &[&Profile]) -> Value {
    players.iter().map(|player| player.personal_memo(NAME).cloned()).collect()
}
