//! Every player, and their order in each game and mode.
//!
//! A clone shares every profile and leaderboard with the original, and a change copies only those
//! that it touches. The store can thus publish a new snapshot for each result.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Name;
use super::profile::{PlayerRef, Profile, Tally};
use crate::look::Look;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerIndex {
    /// The database that the players' ids belong to.
    database: u64,
    /// The profiles, sorted by name.
    profiles: Vec<Arc<Profile>>,
    /// How many of the profiles are pupils'.
    pupils: usize,
    /// The leaderboards by game, then by mode. An empty one is removed.
    leaderboards: BTreeMap<String, BTreeMap<String, Arc<Leaderboard>>>,
}

/// One line of a leaderboard.
pub struct Standing<'a> {
    /// The player's place, which those who tie share.
    pub place: usize,
    pub name: &'a Name,
    pub points: i64,
    pub plays: i64,
}

/// The ranks in one game and mode. They are kept sorted, so that no press has to sort them.
#[derive(Clone, Debug, Default, PartialEq)]
struct Leaderboard {
    by_best: Vec<Rank>,
    by_wins: Vec<Rank>,
}

/// A player's entry in a leaderboard. Ranks sort best first, and then by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    points: Reverse<i64>,
    name: Name,
    plays: i64,
}

impl PlayerIndex {
    pub fn new(database: u64, mut profiles: Vec<Profile>) -> Self {
        profiles.sort_by(|a, b| a.name.cmp(&b.name));
        let mut index = Self { database, ..Self::default() };
        for profile in profiles {
            index.insert(profile);
        }
        index
    }

    /// Every profile, sorted by name.
    pub fn profiles(&self) -> impl ExactSizeIterator<Item = &Profile> {
        self.profiles.iter().map(Arc::as_ref)
    }

    pub fn named(&self, name: &Name) -> Option<&Profile> {
        self.position(name).ok().map(|position| &*self.profiles[position])
    }

    pub fn find(&self, player: &PlayerRef) -> Option<&Profile> {
        let named = self.named(&player.name);
        if player.row_in(self.database).is_none() {
            return named;
        }
        // Unless the player was renamed, the name finds them without a scan.
        named.into_iter().chain(self.profiles()).find(|profile| profile.id == player.id)
    }

    /// Whether anybody has a group or a school's id.
    pub fn has_class_list(&self) -> bool {
        self.pupils > 0
    }

    /// The modes in which somebody has a result.
    pub fn modes(&self, game: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.leaderboards.get(game).into_iter().flat_map(|modes| modes.keys().map(String::as_str))
    }

    /// A leaderboard's lines, best first. Skipping some costs nothing.
    pub fn standings<'a>(
        &'a self,
        game: &str,
        mode: &str,
        by_wins: bool,
        skipped: usize,
    ) -> impl ExactSizeIterator<Item = Standing<'a>> + use<'a> {
        let ranks: &[Rank] = match self.leaderboards.get(game).and_then(|modes| modes.get(mode)) {
            Some(leaderboard) if by_wins => &leaderboard.by_wins,
            Some(leaderboard) => &leaderboard.by_best,
            None => &[],
        };
        ranks.iter().skip(skipped).map(move |rank| Standing {
            place: 1 + ranks.partition_point(|other| other.points < rank.points),
            name: &rank.name,
            points: rank.points.0,
            plays: rank.plays,
        })
    }

    /// Adds a player, or replaces the one of that name.
    pub fn insert(&mut self, profile: Profile) {
        let look = profile.memos.get(Look::MEMO).and_then(Look::from_memo);
        let new = Arc::new(Profile { name: profile.name.with_look(look), ..profile });
        let old = match self.position(&new.name) {
            Ok(position) => Some(std::mem::replace(&mut self.profiles[position], new.clone())),
            Err(position) => {
                self.profiles.insert(position, new.clone());
                None
            }
        };
        self.pupils += usize::from(new.is_pupil);
        self.pupils -= usize::from(old.as_ref().is_some_and(|old| old.is_pupil));
        self.rerank(old.as_deref(), Some(&new));
    }

    pub fn remove(&mut self, name: &Name) {
        if let Ok(position) = self.position(name) {
            let old = self.profiles.remove(position);
            self.pupils -= usize::from(old.is_pupil);
            self.rerank(Some(&old), None);
        }
    }

    fn position(&self, name: &Name) -> Result<usize, usize> {
        self.profiles.binary_search_by(|profile| profile.name.cmp(name))
    }

    /// Replaces a player's old ranks with the new. A leaderboard on which they are alike is left alone, and
    /// so stays shared.
    fn rerank(&mut self, old: Option<&Profile>, new: Option<&Profile>) {
        for (name, game, mode, _) in tallies_unlike(old, new) {
            let Some(modes) = self.leaderboards.get_mut(game) else { continue };
            let Some(leaderboard) = modes.get_mut(mode) else { continue };
            Arc::make_mut(leaderboard).remove(name);
            if leaderboard.by_best.is_empty() {
                modes.remove(mode);
            }
            if modes.is_empty() {
                self.leaderboards.remove(game);
            }
        }
        for (name, game, mode, tally) in tallies_unlike(new, old) {
            let modes = self.leaderboards.entry(game.into()).or_default();
            Arc::make_mut(modes.entry(mode.into()).or_default()).insert(name, tally);
        }
    }
}

impl Leaderboard {
    fn insert(&mut self, name: &Name, tally: &Tally) {
        for (ranks, points) in [(&mut self.by_best, tally.best), (&mut self.by_wins, tally.wins)] {
            let rank = Rank { points: Reverse(points), name: name.clone(), plays: tally.plays };
            ranks.insert(ranks.partition_point(|other| *other < rank), rank);
        }
    }

    fn remove(&mut self, name: &Name) {
        self.by_best.retain(|rank| rank.name != *name);
        self.by_wins.retain(|rank| rank.name != *name);
    }
}

/// The name, game, mode and tally of each line that `profile` has and `other` has not.
fn tallies_unlike<'a>(
    profile: Option<&'a Profile>,
    other: Option<&Profile>,
) -> Vec<(&'a Name, &'a str, &'a str, &'a Tally)> {
    let Some(profile) = profile else { return Vec::new() };
    let is_shown_alike =
        |name: &Name| name.as_str() == profile.name.as_str() && name.look() == profile.name.look();
    let other = other.filter(|other| is_shown_alike(&other.name));
    let mut unlike = Vec::new();
    for (game, modes) in &profile.tallies {
        for (mode, tally) in modes {
            if other.and_then(|other| other.tally(game, mode)) != Some(tally) {
                unlike.push((&profile.name, game.as_str(), mode.as_str(), tally));
            }
        }
    }
    unlike
}
