//! Music as plain data: a score of up to four parts, which the TV and the browsers each play for themselves.

use std::sync::{Arc, LazyLock};

use super::Score;

/// What is to be heard. A player begins a score again whenever it is given another one.
#[derive(Clone, Debug, PartialEq)]
pub struct Music {
    pub score: Arc<Score>,
    /// Whether the score's extra parts are heard.
    pub is_open: bool,
}

/// How loud the music and the effects are, in percent.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 60, effects: 100 }
    }
}

/// The console's own tunes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tune {
    Home,
    Party,
    Results,
    Calm,
    Dungeon,
}

impl Tune {
    pub const ALL: [Self; 5] = [Self::Home, Self::Party, Self::Results, Self::Calm, Self::Dungeon];

    /// Finds a tune by the name that cartridges know it by.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tune| tune.file().0 == name)
    }

    pub fn music(self) -> Music {
        static SCORES: LazyLock<[Arc<Score>; 5]> = LazyLock::new(|| {
            Tune::ALL.map(|tune| Score::parse((1..).zip(tune.file().1.lines())).unwrap_or_default().into())
        });
        Music { score: SCORES[self as usize].clone(), is_open: false }
    }

    /// The tune's name and its text.
    fn file(self) -> (&'static str, &'static str) {
        match self {
            Self::Home => ("home", include_str!("../../../../music/home.score")),
            Self::Party => ("party", include_str!("../../../../music/party.score")),
            Self::Results => ("results", include_str!("../../../../music/results.score")),
            Self::Calm => ("calm", include_str!("../../../../music/calm.score")),
            Self::Dungeon => ("dungeon", include_str!("../../../../music/dungeon.score")),
        }
    }
}
