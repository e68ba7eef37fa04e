//! Everybody at once: who leads each game.

use mindcade_core::games::{self, GameType};
use mindcade_core::records::PlayerIndex;
use mindcade_core::text::Text;
use serde::Serialize;

use super::results::heading;
use crate::games::registry;
use crate::store::{Store, StoreError};

const MAX_LEADERS: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leaderboard {
    heading: Text,
    by_wins: bool,
    /// How many players have a place, which may be more than are listed.
    players: usize,
    leaders: Vec<Leader>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Leader {
    place: usize,
    name: String,
    points: i64,
    plays: i64,
}

/// Returns one leaderboard for each game and mode that has been played.
pub fn leaderboards(store: &Store) -> Result<Vec<Leaderboard>, StoreError> {
    let players = store.profiles()?;
    let tables = games::tables(registry().iter(), |game| players.modes(game));
    Ok(tables.into_iter().map(|(game_type, mode)| leaderboard(&players, game_type, mode)).collect())
}

fn leaderboard(players: &PlayerIndex, game_type: &GameType, mode: &str) -> Leaderboard {
    let game = game_type.about.name;
    let by_wins = game_type.seating(mode).is_by_wins();
    let standings = players.standings(game, mode, by_wins, 0);
    let players = standings.len();
    let leaders = standings.take(MAX_LEADERS).map(|standing| Leader {
        place: standing.place,
        name: standing.name.to_string(),
        points: standing.points,
        plays: standing.plays,
    });
    Leaderboard { heading: heading(game, mode), by_wins, players, leaders: leaders.collect() }
}
