//! Three medals for each game. None is stored: they follow from a player's tallies, so old results count.

use super::{Catalog, GameType, Registry};
use crate::records::{Profile, Tally};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What the medals take in one mode. A game has the best medal of any of its modes.
#[derive(Clone, PartialEq)]
pub struct Goals {
    /// The cartridge's title, in a game where each cartridge has medals of its own.
    pub cartridge: Option<Text>,
    pub counted: Counted,
    /// What each medal takes, from bronze up.
    pub marks: [i64; 3],
}

/// Wins and plays add up over the modes that have the same goals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counted {
    BestScore,
    Wins,
    Plays,
}

/// Where a player stands in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct MedalStanding {
    pub best: Option<Medal>,
    /// What the next medal takes, unless the player has gold.
    pub next: Option<(Counted, i64)>,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// How many medals somebody has whose best is this one.
    pub fn count(best: Option<Self>) -> usize {
        best.map_or(0, |medal| medal as usize + 1)
    }

    pub fn name(self) -> Text {
        text(["medal-bronze", "medal-silver", "medal-gold"][self as usize])
    }
}

impl Goals {
    /// The goals of any game whose scores are not comparable, such as one against other people.
    pub const WINS: Self = Self { cartridge: None, counted: Counted::Wins, marks: [1, 5, 20] };

    pub const fn scores(marks: [i64; 3]) -> Self {
        Self { cartridge: None, counted: Counted::BestScore, marks }
    }

    pub const fn plays(marks: [i64; 3]) -> Self {
        Self { cartridge: None, counted: Counted::Plays, marks }
    }

    fn medal_for(&self, tallies: &[&Tally]) -> Option<Medal> {
        let reached = match self.counted {
            Counted::BestScore => tallies.iter().map(|tally| tally.best).max()?,
            Counted::Wins => tallies.iter().map(|tally| tally.wins).sum(),
            Counted::Plays => tallies.iter().map(|tally| tally.plays).sum(),
        };
        Medal::ALL.into_iter().rfind(|&medal| reached >= self.marks[medal as usize])
    }
}

impl MedalStanding {
    /// Returns `None` for a mode that has no medals.
    pub fn of(profile: &Profile, game: &GameType, mode: &str, catalog: &Catalog) -> Option<Self> {
        let goals = game.goals(mode, catalog)?;
        let own = medals_in(game, profile, catalog)
            .into_iter()
            .find(|(cartridge, _)| *cartridge == goals.cartridge);
        let best = own.and_then(|(_, best)| best);
        Some(Self { best, next: goals.marks.get(Medal::count(best)).map(|&mark| (goals.counted, mark)) })
    }

    /// The next goal in words.
    pub fn goal(&self) -> Text {
        let Some(((counted, mark), medal)) = self.next.zip(Medal::ALL.get(Medal::count(self.best))) else {
            return text("medal-all");
        };
        let goal = match counted {
            Counted::BestScore => text("medal-for-score"),
            Counted::Wins => text("medal-for-wins"),
            Counted::Plays => text("medal-for-plays"),
        };
        goal.with("medal", medal.name()).with("count", mark)
    }
}

/// The title and the best medal of each game in which the player has one.
pub fn medals_of(profile: &Profile, games: Registry, catalog: &Catalog) -> Vec<(Text, Medal)> {
    let of_game = |game: &'static GameType| {
        let titled = |(cartridge, best): (Option<Text>, Option<Medal>)| {
            Some((cartridge.unwrap_or_else(|| game.about.title.clone()), best?))
        };
        medals_in(game, profile, catalog).into_iter().filter_map(titled)
    };
    games.iter().flat_map(of_game).collect()
}

pub fn medal_count(profile: &Profile, games: Registry, catalog: &Catalog) -> usize {
    medals_of(profile, games, catalog).into_iter().map(|(_, best)| Medal::count(Some(best))).sum()
}

/// The best medal in the game, or in each of its cartridges, as far as the player has played it.
fn medals_in(game: &GameType, profile: &Profile, catalog: &Catalog) -> Vec<(Option<Text>, Option<Medal>)> {
    let mut pools = Vec::<(Goals, Vec<&Tally>)>::new();
    for (mode, tally) in profile.tallies.get(game.about.name).into_iter().flatten() {
        let Some(goals) = game.goals(mode, catalog) else { continue };
        match pools.iter_mut().find(|(known, _)| *known == goals) {
            Some((_, tallies)) => tallies.push(tally),
            None => pools.push((goals, vec![tally])),
        }
    }
    let mut medals = Vec::<(Option<Text>, Option<Medal>)>::new();
    for (goals, tallies) in pools {
        let medal = goals.medal_for(&tallies);
        match medals.iter_mut().find(|(cartridge, _)| *cartridge == goals.cartridge) {
            Some((_, best)) => *best = medal.max(*best),
            None => medals.push((goals.cartridge, medal)),
        }
    }
    medals
}
