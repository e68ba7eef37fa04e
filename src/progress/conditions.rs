//! What a result was played under: every option of its game, and whatever else the game says changes its
//! difficulty. The columns come from the registry, so a new option needs no line here.

use std::sync::LazyLock;

use mindcade_core::games::{Catalog, GameType, Options};
use mindcade_core::text::{Text, text};
use serde_json::Value;

use super::results::{all_measures, all_trial_columns, heading};
use crate::games::registry;
use crate::store::Score;

/// The option whose value is always part of a result's own `mode`.
const MODE: &str = "mode";

/// The key of each condition of any game, with the name of its column, in the order of the games.
static COLUMNS: LazyLock<Vec<(&'static str, String)>> = LazyLock::new(|| {
    let mut taken = all_trial_columns();
    taken.extend(all_measures().iter().map(|measure| measure.key));
    taken.extend(super::export::fixed_columns());
    let mut columns: Vec<(&str, String)> = Vec::new();
    for game_type in registry().iter() {
        let declared = game_type.about.results.conditions.iter().map(|&(key, _)| key);
        for key in game_type.option_keys().into_iter().chain(declared) {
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
    match score.options.get(key) {
        // Earlier releases stored no options, but some games had theirs among the measures. A figure of the
        // same name, such as the level that was reached, is not what was chosen.
        "" if is_figure || !is_plain(&score.measures[key]) => Value::Null,
        "" => score.measures[key].clone(),
        chosen => chosen.parse::<i64>().map_or_else(|_| chosen.into(), Value::from),
    }
}

fn is_plain(value: &Value) -> bool {
    value.is_string() || value.is_number()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::time::Duration;

    use mindcade_core::games::{Circumstances, OptionField};
    use mindcade_core::records::{FinishedGame, Name, PlayerResult};
    use serde_json::json;

    use super::*;
    use crate::progress::export::{self, ExportForm};
    use crate::store::Filter;
    use crate::store::fixture::StoreFixture;

    /// Every combination of a game's options. Those of its seats, which are many, vary one at a time.
    fn every_way_to_play(game_type: &GameType) -> Vec<Options> {
        let catalog = Catalog::default();
        let vary = |options: &Options, fields: Vec<OptionField>| {
            let mut varied = Vec::new();
            for field in &fields {
                for choice in &field.choices {
                    let mut next = options.clone();
                    next.set(field.key, &choice.value);
                    let mut offered = game_type.fields(&next, &catalog);
                    offered.extend(game_type.seat_fields(&next, &[]));
                    varied.push(next.fitted_to(&offered));
                }
            }
            varied
        };
        let mut ways = vec![game_type.complete(Options::NONE, &catalog).unwrap()];
        let add = |ways: &mut Vec<Options>, more: Vec<Options>| {
            for options in more {
                if !ways.contains(&options) {
                    ways.push(options);
                }
            }
        };
        let mut explored = 0;
        while let Some(options) = ways.get(explored).cloned() {
            add(&mut ways, vary(&options, game_type.fields(&options, &catalog)));
            explored += 1;
        }
        for options in ways.clone() {
            add(&mut ways, vary(&options, game_type.seat_fields(&options, &[])));
        }
        ways
    }

    fn play(fixture: &mut StoreFixture, game_type: &GameType, options: Options, measures: Value) {
        let outcome = mindcade_core::games::outcome(1, false, measures);
        let row = PlayerResult { player: fixture.player("Ada"), source: "sim", is_wireless: false, outcome };
        fixture.record(&FinishedGame {
            ticket: 1,
            game: game_type.about.name,
            mode: game_type.mode(&options, Circumstances::default()),
            options,
            duration: Duration::ZERO,
            rows: vec![row],
            replay: None,
        });
    }

    #[test]
    fn no_two_ways_to_play_any_game_export_alike() {
        let mut fixture = StoreFixture::in_memory(&["Ada"]);
        let mut played = Vec::new();
        for game_type in registry().iter() {
            for options in every_way_to_play(game_type) {
                played.push(format!("{game_type:?} {options:?}"));
                play(&mut fixture, game_type, options, json!({ "trials": [{}], "attention_timeline": [0] }));
            }
        }
        for (json, trials) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut file = Vec::new();
            export::write(&fixture.store, &Filter::default(), ExportForm { json, trials }, &mut file)
                .unwrap();
            let rows: Vec<BTreeMap<String, Value>> = if json {
                serde_json::from_slice(&file).unwrap()
            } else {
                csv::Reader::from_reader(&file[..]).deserialize().map(Result::unwrap).collect()
            };
            assert_eq!(rows.len(), played.len());
            let mut seen = BTreeMap::new();
            for (mut row, way) in rows.into_iter().zip(&played) {
                row.retain(|column, _| column != "id" && column != "play");
                assert_eq!(seen.insert(json!(row).to_string(), way), None, "{way} looks like another");
            }
        }
    }

    #[test]
    fn each_pace_has_a_line_of_its_own_whichever_release_stored_it() {
        let mut fixture = StoreFixture::in_memory(&["Ada"]);
        let nback = registry().find("nback").unwrap();
        for (pace, level) in [("normal", "own"), ("fast", "own"), ("normal", "3"), ("fast", "own")] {
            let options = Options::from_iter([("mode", "solo"), ("pace", pace), ("level", level)]);
            play(&mut fixture, nback, options, json!({ "pace": pace }));
        }
        fixture.forget_options(4);
        let progress =
            json!(crate::progress::of_player(&fixture.store, &Name::trusted("Ada"), None).unwrap());
        let numbers = |line: &Value| -> Value {
            line["points"].as_array().unwrap().iter().map(|point| point["number"].clone()).collect()
        };
        let lines: Value = progress["lines"].as_array().unwrap().iter().map(numbers).collect();
        assert_eq!(lines, json!([[1, 3], [2, 4]]));
        let fast = &fixture.store.scores([2]).unwrap()[0];
        assert_eq!(heading_with_options(fast, &Catalog::default()).in_english(), "N-back: Solo, Pace: Fast");
    }
}
