//! Asks a stored result's own game what it means. A later release may have stored a game that this
//! one lacks, which then has a name and a score and no more.

use std::collections::BTreeMap;

use mindcade_core::games::{GameType, Measure, Role, StoredResult, Trial};
use mindcade_core::text::{Text, literal};

use crate::games::registry;
use crate::store::Score;

// The exported columns of every release stay where they were. Any other follows them.
pub const RESULT_COLUMNS: &str = "id play player game mode score won duration_ms source wireless finished_at clock_set \
                              memory_span level d_prime reaction_ms attention_share group school_id date_source \
                              place_d_prime letter_d_prime place_reaction_ms letter_reaction_ms total_score \
                              above_baseline";
pub const TRIAL_COLUMNS: &str = "id player game mode finished_at trial colour target pressed reaction_ms excused \
                             attention_percent group school_id date_source length sequence shown_ms response \
                             response_ms correct place letter letter_target letter_pressed letter_reaction_ms \
                             practice part goal part_score points rewarded_percent artefact_percent";
/// A game's row ends with the first of these, and a trial's with both.
pub const LAST_COLUMNS: [&str; 2] = ["day", "source"];

/// Every measure that any game declares, by key. A measure that a result lacks is `None`.
pub type Figures = BTreeMap<&'static str, Option<f64>>;

/// Every game's measures, each once, in the order of the games.
pub fn all_measures() -> Vec<&'static Measure> {
    let mut all: Vec<&Measure> = Vec::new();
    for measure in registry().iter().flat_map(|game_type| &game_type.about.results.measures) {
        if all.iter().all(|known| known.key != measure.key) {
            all.push(measure);
        }
    }
    all
}

/// Every game's trial columns, each once, in the order of the games.
pub fn all_trial_columns() -> Vec<&'static str> {
    let mut all = Vec::new();
    for &column in registry().iter().flat_map(|game_type| game_type.about.results.trial_columns) {
        if !all.contains(&column) {
            all.push(column);
        }
    }
    all
}

pub fn attention_games() -> impl Iterator<Item = &'static GameType> {
    registry().iter().filter(|game_type| game_type.about.results.attention_column.is_some())
}

/// The game and its mode, in words. A game that this release does not have goes by its stored names.
pub fn heading(game: &str, mode: &str) -> Text {
    registry()
        .find(game)
        .map_or_else(|_| literal(format_args!("{game} {mode}")), |game_type| game_type.table_title(mode))
}

/// A result's score, unless it is one that a moving goal has set, which people are not shown.
pub fn shown_score(score: &Score) -> Option<i64> {
    let is_exercise =
        registry().find(&score.game).is_ok_and(|game_type| game_type.about.role == Role::Exercise);
    if is_exercise { None } else { Some(score.score) }
}

pub fn figures(score: &Score) -> Figures {
    let result = StoredResult { mode: &score.mode, score: score.score, measures: &score.measures };
    let own = registry()
        .find(&score.game)
        .map(|game_type| &game_type.about.results.measures[..])
        .unwrap_or_default();
    let mut figures: Figures = all_measures().into_iter().map(|measure| (measure.key, None)).collect();
    figures.extend(own.iter().map(|measure| (measure.key, (measure.read)(&result))));
    figures
}

pub fn trials(score: &Score) -> Vec<Trial> {
    registry()
        .find(&score.game)
        .map(|game_type| (game_type.about.results.trials)(&score.measures))
        .unwrap_or_default()
}
