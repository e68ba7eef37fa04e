//! What the stored results say: leaderboards, charts and exports. The store knows no game, and no
//! game knows the store; here the two meet.

mod charts;
pub mod export;
pub mod firestore;

use serde_json::{Value, json};

use crate::games::{self, Figures, GAMES, Trial};
use crate::records::Name;
use crate::store::{Score, Store, StoreError};

const LEADERS: usize = 100;
const LATEST: usize = 12;

pub fn players(store: &Store) -> Result<Value, StoreError> {
    Ok(store.plays()?.into_iter().map(|(name, plays)| json!({ "name": name, "plays": plays })).collect())
}

/// One for each game and mode that has been played.
pub fn leaderboards(store: &Store) -> Result<Value, StoreError> {
    let profiles = store.profiles()?;
    let boards = games::tables(GAMES, |game| profiles.modes(game)).into_iter().map(|(game_type, mode)| {
        let standings = profiles.standings(game_type.about().name, mode, game_type.seats(mode) > 1, 0);
        let count = standings.len();
        let leaders = standings.take(LEADERS).map(|standing| {
            json!({ "place": standing.place, "name": standing.name.as_str(), "points": standing.points, "plays": standing.tally.map(|tally| tally.plays) })
        });
        json!({
            "title": title(game_type.about().name, mode),
            "by_wins": game_type.seats(mode) > 1,
            "players": count,
            "leaders": leaders.collect::<Vec<_>>(),
        })
    });
    Ok(boards.collect())
}

/// One player's charts, duels and latest games.
pub fn of_player(store: &Store, name: &Name) -> Result<Value, StoreError> {
    let (ids, replays) = (store.result_ids(name)?, store.replays()?);
    let mut duels = Vec::new();
    for (game, mode) in
        ids.keys().filter(|(game, mode)| games::find(game).is_ok_and(|game_type| game_type.seats(mode) > 1))
    {
        duels.extend(store.rivalries(name, game, mode)?);
    }
    let latest = |of: Option<&str>| -> Result<Vec<Value>, StoreError> {
        let groups = ids.iter().filter(|((game, _), _)| of.is_none_or(|of| of == game));
        let mut latest: Vec<_> = groups.flat_map(|(_, ids)| ids.iter().rev().take(LATEST)).copied().collect();
        latest.sort_by(|a, b| b.cmp(a));
        let row = |score: &Score| {
            json!({
                "id": score.id,
                "title": title(&score.game, &score.mode),
                "score": score.score,
                "at": score.clock_set.then_some(score.unix_seconds),
                "has_replay": replays.contains(&score.id),
            })
        };
        Ok(store.scores(latest.into_iter().take(LATEST))?.iter().map(row).collect())
    };
    Ok(json!({
        "name": store.player(name)?.as_str(),
        "lines": charts::lines(store, &ids)?,
        "duels": duels,
        "latest": latest(None)?,
        "timelines": latest(Some("mindzone"))?,
    }))
}

/// How attentive each second of a game was, in percent.
pub fn timeline(store: &Store, result: i64) -> Result<Vec<u64>, StoreError> {
    Ok(store.scores([result])?.iter().flat_map(trials).filter_map(|trial| trial.attention_percent).collect())
}

/// A later release may have stored a game that this one lacks.
fn title(game: &str, mode: &str) -> String {
    format!("{} {mode}", games::find(game).map_or(game, |game_type| game_type.about().title))
}

fn figures(score: &Score) -> Figures {
    games::find(&score.game)
        .map(|game_type| game_type.figures(&score.mode, score.score, &score.measures))
        .unwrap_or_default()
}

fn trials(score: &Score) -> Vec<Trial> {
    games::find(&score.game).map(|game_type| game_type.trials(&score.measures)).unwrap_or_default()
}
