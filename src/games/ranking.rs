//! Leaderboards, for the OLED and the browser alike.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Kind;
use crate::records::{Name, Profile, Tally};

/// One line of a leaderboard.
pub struct Standing<'a> {
    /// Shared by those who tie.
    pub place: usize,
    pub name: &'a Name,
    pub points: i64,
    pub tally: &'a Tally,
}

/// Each game and mode that any of these players has a result in.
pub fn tables<'a>(
    games: &[&'static dyn Kind],
    players: impl IntoIterator<Item = &'a Profile> + Copy,
) -> Vec<(&'static dyn Kind, &'a str)> {
    let modes = |&kind: &&'static dyn Kind| {
        let played = players.into_iter().filter_map(|profile| profile.tallies.get(kind.about().name));
        let mut modes = BTreeSet::new();
        modes.extend(played.flat_map(|modes| modes.keys().map(String::as_str)));
        modes.into_iter().map(move |mode| (kind, mode))
    };
    games.iter().flat_map(modes).collect()
}

/// Best first.
pub fn standings<'a>(players: &'a [Profile], kind: &dyn Kind, mode: &str) -> Vec<Standing<'a>> {
    let standing = |profile: &'a Profile| {
        let tally = profile.tally(kind.about().name, mode)?;
        let points = if kind.seats(mode) == 1 { tally.best } else { tally.wins };
        Some(Standing { place: 1, name: &profile.name, points, tally })
    };
    let mut standings: Vec<_> = players.iter().filter_map(standing).collect();
    standings.sort_by_key(|standing| Reverse(standing.points));
    for index in 1..standings.len() {
        let is_tied = standings[index].points == standings[index - 1].points;
        standings[index].place = if is_tied { standings[index - 1].place } else { index + 1 };
    }
    standings
}
