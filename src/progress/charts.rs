//! The points of a player's charts.

use std::collections::BTreeMap;

use mindcade_core::games::{Catalog, Measure, Role};
use mindcade_core::text::Text;
use serde::Serialize;

use super::conditions::heading_with_options;
use super::results::{Figures, all_measures, figures};
use crate::games::registry;
use crate::store::{Store, StoreError};

/// A line has about as many points as a phone is wide. Only those results are read, so a long history is as
/// quick as a short one.
const MAX_POINTS: usize = 300;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    measure: Measure,
    /// The titles of the games that measure it.
    games: Vec<Text>,
}

/// A player's results in one game and mode, with the same options.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    heading: Text,
    /// How many games there were: more than there are points, if those are a sample.
    plays: usize,
    points: Vec<Point>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Point {
    /// The game's place among the games of its mode, from 1.
    number: usize,
    /// When the game ended, in Unix seconds, if the console knew the date.
    at: Option<i64>,
    wireless: bool,
    /// The game's figures, each under its measure's key.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    figures: Figures,
}

/// Returns one chart for each measure.
pub fn charts() -> Vec<Chart> {
    let chart = |measure: &Measure| {
        let games = registry()
            .iter()
            .filter(|game_type| game_type.about.results.measures.iter().any(|own| own.key == measure.key));
        Chart {
            measure: measure.clone(),
            games: games.map(|game_type| game_type.about.title.clone()).collect(),
        }
    };
    all_measures().into_iter().map(chart).collect()
}

/// Returns a line for each game and mode, and one more for each other way in which that was played, such as at
/// another pace. Figures of unlike difficulty thus never share a line.
pub fn lines(store: &Store, ids: &BTreeMap<(String, String), Vec<i64>>) -> Result<Vec<Line>, StoreError> {
    let catalog = Catalog::default();
    let mut lines = Vec::<Line>::new();
    let scripted = store.scripted_results()?;
    for ((game, _), ids) in ids {
        // Each day's challenge is another game, so there is nothing to follow.
        if registry().find(game).is_ok_and(|game| game.about.role == Role::Challenge) {
            continue;
        }
        let ids: Vec<_> = ids.iter().copied().filter(|id| !scripted.contains(id)).collect();
        let first_line = lines.len();
        let mut previous = 0;
        for score in store.scores(sample(ids.len()).map(|place| ids[place]))? {
            let heading = heading_with_options(&score, &catalog);
            let place = (first_line..lines.len()).find(|&place| lines[place].heading == heading);
            let place = place.unwrap_or_else(|| {
                lines.push(Line { heading, plays: 0, points: Vec::new() });
                lines.len() - 1
            });
            let number = 1 + ids.partition_point(|&id| id < score.id);
            // A point of a sample stands for the games since the point before it.
            lines[place].plays += number - previous;
            previous = number;
            lines[place].points.push(Point {
                number,
                at: score.clock_set.then_some(score.unix_seconds),
                wireless: score.wireless.unwrap_or(false),
                figures: figures(&score),
            });
        }
    }
    Ok(lines)
}

/// Picks up to `MAX_POINTS` indexes, evenly spread from the first to the last.
fn sample(length: usize) -> impl Iterator<Item = usize> {
    let count = length.min(MAX_POINTS);
    (0..count).map(move |point| point * (length - 1) / (count - 1).max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_has_both_ends_and_no_point_twice() {
        for length in [1, 2, 299, 300, 301, 100_000] {
            let places: Vec<_> = sample(length).collect();
            assert_eq!(places.len(), length.min(300));
            assert_eq!(places[0], 0);
            assert_eq!(places.last(), Some(&(length - 1)));
            assert!(places.is_sorted_by(|a, b| a < b));
        }
    }
}
