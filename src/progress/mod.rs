//! What the stored results say: leaderboards, charts and exports. The store knows no game, and no
//! game knows the store; here the two meet.

mod calendar;
mod charts;
mod class;
pub mod export;
pub mod firestore;
mod leaderboards;
mod player;
pub mod recordings;
mod results;
mod roster;
#[cfg(test)]
mod tests;

pub use class::{ClassResults, PlayedTable, class_results, played_tables};
pub use leaderboards::{Leaderboard, leaderboards};
pub use player::{PlayedGame, PlayerProgress, games_of, of_player, timeline};
pub use roster::{RosterEntry, players_json, roster};
