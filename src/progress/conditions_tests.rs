//! Results of unlike difficulty can be told apart, in exports and in charts.

use std::collections::BTreeMap;
use std::time::Duration;

use mindcade_core::games::{Catalog, Circumstances, GameType, OptionField, Options};
use mindcade_core::records::{FinishedGame, Name, PlayerResult};
use serde_json::{Value, json};

use super::conditions::heading_with_options;
use crate::games::registry;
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
        export::write(&fixture.store, &Filter::default(), ExportForm { json, trials }, &mut file).unwrap();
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
    let progress = json!(crate::progress::of_player(&fixture.store, &Name::trusted("Ada"), None).unwrap());
    let numbers = |line: &Value| -> Value {
        line["points"].as_array().unwrap().iter().map(|point| point["number"].clone()).collect()
    };
    let lines: Value = progress["lines"].as_array().unwrap().iter().map(numbers).collect();
    assert_eq!(lines, json!([[1, 3], [2, 4]]));
    let fast = &fixture.store.scores([2]).unwrap()[0];
    assert_eq!(heading_with_options(fast, &Catalog::default()).in_english(), "N-back: Solo, Pace: Fast");
}
