//! Every player, and their order in each game and mode.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::OnceLock;

use super::{Name, Profile, Tally};

/// Points and a place in the roll, best first: by best score, and by wins.
type Orders = [Vec<(i64, usize)>; 2];

/// Sorted by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerIndex {
    profiles: Vec<Profile>,
    /// By game, then by mode. Worked out by whoever makes the roll, so that no press has to.
    orders: OnceLock<BTreeMap<String, BTreeMap<String, Orders>>>,
}

/// One line of a leaderboard.
pub struct Standing<'a> {
    /// Shared by those who tie.
    pub place: usize,
    pub name: &'a Name,
    pub points: i64,
    pub tally: Option<&'a Tally>,
}

impl PlayerIndex {
    pub fn new(mut profiles: Vec<Profile>) -> Self {
        profiles.sort_by(|a, b| a.name.cmp(&b.name));
        let roll = Self { profiles, orders: OnceLock::new() };
        roll.orders();
        roll
    }

    /// The orders are worked out again if they are asked for before the next roll comes.
    pub fn edit(&mut self) -> &mut Vec<Profile> {
        self.orders.take();
        &mut self.profiles
    }

    /// Those in which somebody has a result.
    pub fn modes(&self, game: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.orders().get(game).into_iter().flat_map(|modes| modes.keys().map(String::as_str))
    }

    /// Best first. Skipping some costs nothing.
    pub fn standings<'a>(
        &'a self,
        game: &'a str,
        mode: &'a str,
        by_wins: bool,
        skipped: usize,
    ) -> impl ExactSizeIterator<Item = Standing<'a>> {
        let orders = self.orders().get(game).and_then(|modes| modes.get(mode));
        let order = orders.map_or(&[][..], |orders| &orders[usize::from(by_wins)]);
        order.iter().skip(skipped).map(move |&(points, player)| Standing {
            place: 1 + order.partition_point(|&(better, _)| better > points),
            name: &self.profiles[player].name,
            points,
            tally: self.profiles[player].tally(game, mode),
        })
    }

    fn orders(&self) -> &BTreeMap<String, BTreeMap<String, Orders>> {
        self.orders.get_or_init(|| {
            let mut all = BTreeMap::<String, BTreeMap<String, Orders>>::new();
            for (player, profile) in self.profiles.iter().enumerate() {
                for (game, modes) in &profile.tallies {
                    for (mode, tally) in modes {
                        let [by_best, by_wins] =
                            all.entry(game.clone()).or_default().entry(mode.clone()).or_default();
                        by_best.push((tally.best, player));
                        by_wins.push((tally.wins, player));
                    }
                }
            }
            let orders = all.values_mut().flat_map(BTreeMap::values_mut).flatten();
            orders.for_each(|order| order.sort_by_key(|&(points, _)| Reverse(points)));
            all
        })
    }
}

impl Deref for PlayerIndex {
    type Target = [Profile];

    fn deref(&self) -> &[Profile] {
        &self.profiles
    }
}
