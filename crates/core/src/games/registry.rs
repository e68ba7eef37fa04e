//! The games that a console offers, and the questions that span them all.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::{GameDefinition, GameType, Role, Seating};
use crate::marker::Marker;
use crate::records::History;
use crate::text::{Text, literal, text};

/// The numbers that EEG recordings keep for the starts of games.
const EEG_MARKERS: RangeInclusive<u8> = 11..=49;

/// The games are in the order of the home page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Registry(&'static [&'static GameType]);

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
pub struct UnknownGame {
    name: String,
    known: String,
}

impl UnknownGame {
    pub fn text(&self) -> Text {
        text("game-unknown")
            .with("name", literal(format_args!("{:?}", self.name)))
            .with("known", literal(&self.known))
    }
}

/// Why a game cannot be added. Only the game's author can meet this.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum GameClash {
    #[error("there is already a game called {0}; give yours another name")]
    Name(&'static str),
    #[error("the EEG marker {0} is not free; give your game an unused one from 11 to 49")]
    EegMarker(u8),
}

impl Registry {
    pub(super) fn new(games: impl IntoIterator<Item = GameType>) -> Self {
        Self(games.into_iter().map(|game| &*Box::leak(game.into())).collect::<Vec<_>>().leak())
    }

    /// Returns these games and then one more. Call it at start-up, since a registry is never freed.
    pub fn with<D: GameDefinition>(self) -> Result<Self, GameClash> {
        let game = &*Box::leak(Box::new(GameType::of::<D>()));
        let marker = game.about.eeg_marker;
        if self.find(game.about.name).is_ok() {
            return Err(GameClash::Name(game.about.name));
        }
        if !EEG_MARKERS.contains(&marker) || self.started_by(Marker(marker.into())).is_some() {
            return Err(GameClash::EegMarker(marker));
        }
        Ok(Self([self.0, &[game]].concat().leak()))
    }

    pub fn iter(self) -> impl Iterator<Item = &'static GameType> {
        self.0.iter().copied()
    }

    pub fn find(self, name: &str) -> Result<&'static GameType, UnknownGame> {
        self.iter().find(|game| game.about.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<_> = self.iter().map(|game| game.about.name).collect();
            UnknownGame { name: name.into(), known: known.join(", ") }
        })
    }

    /// The game whose start this marker marks.
    pub fn started_by(self, marker: Marker) -> Option<&'static GameType> {
        self.iter().find(|game| u32::from(game.about.eeg_marker) == marker.0)
    }

    /// A marker in words, which for the start of a game has its name.
    pub fn marker_name(self, marker: Marker) -> String {
        self.started_by(marker)
            .map_or_else(|| marker.to_string(), |game| format!("start/{}", game.about.name))
    }

    pub fn cartridge_player(self) -> Option<&'static GameType> {
        self.iter().find(|game| game.about.role == Role::CartridgePlayer)
    }

    pub fn lua_player(self) -> Option<&'static GameType> {
        self.iter().find(|game| game.about.role == Role::LuaPlayer)
    }

    /// Returns the modes in which a player has a level of their own, with the latest played first.
    pub fn tables_with_levels(self, history: &History) -> Vec<(&'static GameType, &str)> {
        let mut tables = Vec::new();
        for round in history.rounds.iter().rev() {
            if let Ok(game) = self.find(&round.game)
                && !tables.contains(&(game, round.mode.as_str()))
                && game.seating(&round.mode) == Seating::Alone
            {
                tables.push((game, round.mode.as_str()));
            }
        }
        tables
    }

    /// Whether a routine was finished on this day.
    pub fn has_routine(self, history: &History, day: NaiveDate) -> bool {
        let is_routine = |name: &String| self.find(name).is_ok_and(GameType::is_routine);
        history.days.get(&day).is_some_and(|games| games.keys().any(is_routine))
    }
}

/// Lists each of these games that has scores to compare, in each of the modes that `modes` gives for its
/// name.
pub fn tables<'a, Modes: Iterator<Item = &'a str>>(
    games: impl IntoIterator<Item = &'static GameType>,
    modes: impl Fn(&'static str) -> Modes,
) -> Vec<(&'static GameType, &'a str)> {
    let mut tables = Vec::new();
    for game in games.into_iter().filter(|game| game.is_ranked()) {
        let own = modes(game.about.name).map(|mode| (game, mode));
        if game.about.role == Role::Challenge {
            tables.extend(own.max_by_key(|(_, day)| day.parse::<NaiveDate>().ok()));
        } else {
            tables.extend(own);
        }
    }
    tables
}
