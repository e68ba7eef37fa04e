//! One player's past by the day, which is read only when it is asked for.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Name;

/// A player's past by the days of the console's time zone. A result whose date is unknown is on no day.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub player: Name,
    /// Today's date, or `None` while the console does not know it.
    pub today: Option<NaiveDate>,
    /// How often each game was finished, by day and then by the game's name. Days with no games are left out.
    pub days: BTreeMap<NaiveDate, BTreeMap<String, u32>>,
    /// The latest results that were played at a level, oldest first.
    pub rounds: Vec<PastRound>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastRound {
    pub day: Option<NaiveDate>,
    pub game: String,
    pub mode: String,
    pub level: u32,
    pub reactions_ms: Vec<f64>,
}

impl History {
    /// How many days have been played since two in a row were last missed. Today is not missed yet.
    pub fn streak(&self) -> Option<usize> {
        let mut later = self.today?;
        let unbroken = self.days.range(..=later).rev().take_while(|&(&day, _)| {
            let missed = (later - day).num_days() - 1;
            later = day;
            missed <= 1
        });
        Some(unbroken.count())
    }

    /// The mean level on each day on which this mode was played.
    pub fn daily_levels(&self, game: &str, mode: &str) -> BTreeMap<NaiveDate, f64> {
        let mut sums = BTreeMap::<NaiveDate, (f64, f64)>::new();
        for round in self.rounds.iter().filter(|round| round.game == game && round.mode == mode) {
            if let Some(day) = round.day {
                let (sum, count) = sums.entry(day).or_default();
                *sum += f64::from(round.level);
                *count += 1.0;
            }
        }
        sums.into_iter().map(|(day, (sum, count))| (day, sum / count)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter for each day up to today, `x` if it was played.
    fn streak(days: &str) -> Option<usize> {
        let dates = || NaiveDate::from_ymd_opt(2026, 12, 28).unwrap().iter_days().take(days.len());
        let today = dates().reduce(NaiveDate::max);
        let played = dates().zip(days.chars()).filter(|&(_, mark)| mark == 'x');
        let days = played.map(|(date, _)| (date, BTreeMap::new())).collect();
        History { player: Name::guest(), today, days, rounds: Vec::new() }.streak()
    }

    #[test]
    fn a_streak_forgives_one_day_and_not_two() {
        for (days, expected) in [
            (".", 0),
            ("x", 1),
            ("xxxxxx", 6),
            ("xxx.", 3),
            ("xxx..", 3),
            ("xxx...", 0),
            ("xx.xx", 4),
            ("x.x.x", 3),
            ("xxx..xx", 2),
        ] {
            assert_eq!(streak(days), Some(expected), "{days}");
        }
        assert_eq!(streak(""), None, "with no date there is no telling");
    }
}
