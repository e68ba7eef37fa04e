//! A group's results in one game and mode.

use mindcade_core::games::{self};
use mindcade_core::scene::view::{Bin, DistributionView};
use mindcade_core::text::Text;
use serde::Serialize;

use super::results::heading;
use crate::games::registry;
use crate::store::{Filter, Store, StoreError};

/// A game and mode that somebody has played.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedTable {
    game: &'static str,
    mode: String,
    heading: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassResults {
    pupils: Vec<PupilResults>,
    not_played: Vec<String>,
    /// The pupils who have no result between the dates, but one with no date, which may belong there.
    undated: Vec<String>,
    /// The distribution of the pupils' best scores.
    pub bins: Vec<Bin>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PupilResults {
    name: String,
    plays: usize,
    first: i64,
    latest: i64,
    best: i64,
}

pub fn played_tables(store: &Store) -> Result<Vec<PlayedTable>, StoreError> {
    let players = store.profiles()?;
    let tables =
        games::tables(registry().iter(), |game| players.modes(game)).into_iter().map(|(game_type, mode)| {
            let game = game_type.about.name;
            PlayedTable { game, mode: mode.into(), heading: heading(game, mode) }
        });
    Ok(tables.collect())
}

pub fn class_results(store: &Store, filter: &Filter) -> Result<ClassResults, StoreError> {
    let scores = store.scores_by_player(filter)?;
    let with_undated = store.players_with_undated_results(filter)?;
    let mut pupils = Vec::new();
    let mut undated = Vec::new();
    let mut not_played = Vec::new();
    for pupil in store.pupils()? {
        let name = pupil.name.to_string();
        match scores.get(&pupil.id).map(Vec::as_slice) {
            Some(all @ [first, ..]) => {
                let (latest, best) =
                    (all[all.len() - 1], all.iter().fold(*first, |best, &score| best.max(score)));
                pupils.push(PupilResults { name, plays: all.len(), first: *first, latest, best });
            }
            _ if with_undated.contains(&pupil.id) => undated.push(name),
            _ if filter.group.as_ref().is_none_or(|group| *group == pupil.group) => not_played.push(name),
            _ => {}
        }
    }
    let bins = bins(&pupils.iter().map(|pupil| pupil.best).collect::<Vec<_>>());
    Ok(ClassResults { pupils, not_played, undated, bins })
}

/// Counts scores into bins of one round width, from the lowest score to the highest.
fn bins(scores: &[i64]) -> Vec<Bin> {
    let (Some(&low), Some(&high)) = (scores.iter().min(), scores.iter().max()) else { return Vec::new() };
    let mut widths = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let fits = |&width: &i64| {
        high.div_euclid(width).abs_diff(low.div_euclid(width)) < DistributionView::MAX_BINS.unsigned_abs()
    };
    let width = widths.find(fits).unwrap_or(i64::MAX);
    let bin = |number: i64| Bin {
        from: number.saturating_mul(width),
        to: number.saturating_mul(width).saturating_add(width - 1),
        players: scores.iter().filter(|score| score.div_euclid(width) == number).count(),
    };
    (low.div_euclid(width)..=high.div_euclid(width)).map(bin).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_is_in_one_of_at_most_ten_bins() {
        for (scores, first) in [
            (&[4, 6, 6][..], (4, 4)),
            (&[-4, 4], (-4, -4)),
            (&[33, 100, 412], (0, 49)),
            (&[i64::MIN, i64::MAX], (i64::MIN, i64::MIN + 1_999_999_999_999_999_999)),
        ] {
            let bins = bins(scores);
            assert!(bins.len() <= 10);
            assert_eq!((bins[0].from, bins[0].to), first);
            assert_eq!(bins.iter().map(|bin| bin.players).sum::<usize>(), scores.len());
        }
    }
}
