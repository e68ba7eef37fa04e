//! What a result was played under: every option of its game, and whatever else the game says changes its
//! difficulty. The columns come from the registry, so a new option needs no line here.

use std::collections::HashMap;
use std::sync::LazyLock;

use mindcade_core::games::{Catalog, GameType, Options};
use mindcade_core::text::{Text, text};
use serde_json::Value;

use super::results::{LAST_COLUMNS, RESULT_COLUMNS, TRIAL_COLUMNS, all_measures, all_trial_columns, heading};
use crate::games::registry;
use crate::store::Score;

/// The option whose value is always part of a result's own `mode`.
const MODE: &str = "mode";

/// The keys of each game's options, which take some finding.
static OPTION_KEYS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    registry().iter().map(|game_type| (game_type.about.name, game_type.option_keys())).collect()
});

/// The key of each condition of any game, with the name of its column, in the order of the games.
static COLUMNS: LazyLock<Vec<(&'static str, String)>> = LazyLock::new(|| {
    let mut taken = all_trial_columns();
    taken.extend(all_measures().iter().map(|measure| measure.key));
    taken.extend(RESULT_COLUMNS.split(' ').chain(TRIAL_COLUMNS.split(' ')).chain(LAST_COLUMNS));
    let mut columns: Vec<(&str, String)> = Vec::new();
    for game_type in registry().iter() {
        let declared = game_type.about.results.conditions.iter().map(|&(key, _)| key);
        for key in OPTION_KEYS[game_type.about.name].iter().copied().chain(declared) {
            if key != MODE && columns.iter().all(|&(known, _)| known != key) {
                columns.push((key, if taken.contains(&key) { format!("chosen_{key}") } else { key.into() }));
            }
        }
    }
    columns
});

pub fn columns() -> impl Iterator<Item = &'static str> {
    COLUMNS.iter().map(|(_, column)| column.as_str())
}

/// Returns every column with the result's value, which is null where nothing was stored.
pub fn conditions(score: &Score) -> Vec<(&'static str, Value)> {
    let game_type = registry().find(&score.game).ok();
    COLUMNS.iter().map(|(key, column)| (column.as_str(), condition(game_type, score, key))).collect()
}

/// The game and its mode in words, and then any option that sets this result apart from the mode's usual ones.
pub fn heading_with_options(score: &Score, catalog: &Catalog) -> Text {
    let heading = heading(&score.game, &score.mode);
    let Ok(game_type) = registry().find(&score.game) else { return heading };
    let mut options = score.options.clone();
    if options == *Options::NONE {
        options.set(MODE, &score.mode);
    }
    for (key, _) in COLUMNS.iter() {
        match condition(Some(game_type), score, key) {
            Value::Null => {}
            Value::String(value) => options.set(key, &value),
            value => options.set(key, &value.to_string()),
        }
    }
    let unusual = game_type.unusual_options(&options, catalog).into_iter();
    unusual.fold(heading, |list, next| text("list").with("list", list).with("next", next))
}

fn condition(game_type: Option<&GameType>, score: &Score, key: &str) -> Value {
    let format = game_type.map(|game_type| &game_type.about.results);
    let declared = format.and_then(|format| format.conditions.iter().find(|&&(known, _)| known == key));
    if let Some(played) = declared.and_then(|(_, pointer)| score.measures.pointer(pointer)) {
        return played.clone();
    }
    let is_figure = format.is_some_and(|format| format.measures.iter().any(|measure| measure.key == key));
    let is_own = declared.is_some() || game_type.is_none_or(|game_type| has_option(game_type, key));
    match score.options.get(key) {
        // Earlier releases stored no options, but some games had theirs among the measures. A figure of the
        // same name, such as the level that was reached, is not what was chosen.
        "" if !is_own || is_figure || !is_plain(&score.measures[key]) => Value::Null,
        "" => score.measures[key].clone(),
        chosen => chosen.parse::<i64>().map_or_else(|_| chosen.into(), Value::from),
    }
}

fn has_option(game_type: &GameType, key: &str) -> bool {
    OPTION_KEYS.get(game_type.about.name).is_some_and(|keys| keys.contains(&key))
}

fn is_plain(value: &Value) -> bool {
    value.is_string() || value.is_number()
}
