//! A player's days, streak and daily levels, for their page. Dates are written as `2026-12-25`.

use crate::games::registry;
use std::collections::BTreeMap;

use chrono::Days;
use mindcade_core::records::History;
use mindcade_core::text::Text;
use serde::Serialize;

/// The calendar is sent more days than a page has room for.
const DAYS_SENT: Days = Days::new(70);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Calendar {
    today: String,
    streak: usize,
    days: BTreeMap<String, PlayedDay>,
    levels: Vec<DailyLevels>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayedDay {
    games: u32,
    /// Whether Today was finished.
    has_routine: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyLevels {
    heading: Text,
    /// Each date with its mean level, oldest first.
    means: Vec<(String, f64)>,
}

impl Calendar {
    pub fn of(history: &History) -> Option<Self> {
        let today = history.today?;
        let days = history.days.range(today.checked_sub_days(DAYS_SENT)?..=today).map(|(&day, games)| {
            (
                day.to_string(),
                PlayedDay { games: games.values().sum(), has_routine: registry().has_routine(history, day) },
            )
        });
        let levels = registry().tables_with_levels(history).into_iter().map(|(game_type, mode)| {
            let means = history.daily_levels(game_type.about.name, mode).into_iter();
            DailyLevels {
                heading: game_type.table_title(mode),
                means: means.map(|(day, mean)| (day.to_string(), mean)).collect(),
            }
        });
        Some(Self {
            today: today.to_string(),
            streak: history.streak()?,
            days: days.collect(),
            levels: levels.filter(|levels| !levels.means.is_empty()).collect(),
        })
    }
}
