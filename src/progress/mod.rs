//! What the stored results say: leaderboards, charts and exports. The store knows no game, and no
//! game knows the store; here the two meet.

mod calendar;
mod charts;
mod class;
mod conditions;
#[cfg(test)]
mod conditions_tests;
pub mod export;
pub mod firestore;
mod leaderboards;
mod player;
pub mod recordings;
mod results;
mod roster;
#[cfg(test)]
mod tests;

pub use class::{class_results, played_tables};
pub use leaderboards::leaderboards;
pub use player::{games_of, of_player, timeline};
pub use roster::{players_json, roster};

/// The types that pages are sent, for `protocol.d.ts`.
#[cfg(test)]
pub fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<roster::RosterEntry>();
    types.visit::<leaderboards::Leaderboard>();
    types.visit::<player::PlayerProgress>();
    types.visit::<class::PlayedTable>();
    types.visit::<class::ClassResults>();
    types.visit::<recordings::KeptRecording>();
}
