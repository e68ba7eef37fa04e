//! The quick games on a whole console, played by bots that see only the picture.

mod bot;
mod eyes;
mod party;

use std::collections::BTreeSet;

use chrono::NaiveDate;
use mindcade_core::console::Input;
use mindcade_core::controls::{Button, Origin};
use mindcade_core::games::{GameView, quick};
use mindcade_core::records::{FinishedGame, StoreEvent};
use mindcade_core::scene::View;
use mindcade_core::text::Language;
use mindcade_core::time::millis;
use serde_json::Value;

use self::bot::{ADULT, CHILD, Skill, Table};
use super::{Run, fault};
use crate::{load, try_out};

fn games() -> impl Iterator<Item = &'static str> {
    quick::SOURCES.into_iter().map(|(name, _)| name)
}

fn alone(game: &str, skill: Skill, seed: u64) -> Table {
    Table::new(&format!("quick game={game}"), &[skill], seed)
}

fn trials(result: &FinishedGame) -> &[Value] {
    result.rows[0].outcome.measures["trials"].as_array().unwrap()
}

#[test]
fn each_has_no_warning_a_demonstration_with_a_hand_and_its_words_in_every_language() {
    for (name, source) in quick::SOURCES {
        let cartridge = load(source).unwrap();
        assert_eq!(try_out(&cartridge), Ok(Vec::new()), "{name}");
        let frames = crate::demo::frames(&cartridge).unwrap();
        assert!(frames.iter().all(|frame| format!("{:?}", frame.shapes).contains("Hand")), "{name}");
        let about = cartridge.translated(&cartridge.header.about);
        let is_translated =
            |language| language == Language::ENGLISH || about.in_language(language) != cartridge.header.about;
        assert!(Language::all().all(is_translated), "{name}");
    }
}

#[test]
fn a_player_who_looks_wins_each_within_a_minute_and_guessing_mashing_or_idling_loses() {
    for game in games() {
        let won = alone(game, ADULT, 1).play().clone();
        assert!(won.rows[0].outcome.won && won.duration < millis(60_000), "{game}");
        let bronze = quick::find(game).unwrap().cartridge.as_ref().unwrap().header.medals.unwrap()[0];
        for skill in [Skill::Guesser, Skill::Masher, Skill::Idle] {
            let lost = alone(game, skill, 1).play().rows[0].outcome.clone();
            assert!(!lost.won && lost.score < bronze, "{game}: {skill:?} scored {}", lost.score);
        }
    }
}

#[test]
fn a_child_and_an_adult_each_settle_at_about_four_in_five_at_levels_far_apart() {
    for game in games() {
        let [child, adult] = [CHILD, ADULT].map(|skill| {
            let mut table = alone(game, skill, 1);
            table.play();
            let mut answers = Vec::new();
            while answers.len() < 60 {
                answers.extend(trials(table.play()).iter().map(|trial| trial["correct"] == true));
            }
            let share = answers.iter().filter(|&&is_right| is_right).count() as f64 / answers.len() as f64;
            assert!((0.72..0.9).contains(&share), "{game}: {skill:?} gets {share}");
            table.status()["level"].as_u64().unwrap()
        });
        assert!(adult > child + 8, "{game}: {child} and {adult}");
    }
}

/// This is the worked example in `docs/teaching/export.md`.
#[test]
fn whoever_takes_80_ms_longer_when_misled_has_an_interference_of_80() {
    let stroop = Skill::Clockwork(|field| {
        let ink = eyes::answer("stroop", field, &[]).unwrap();
        if eyes::in_middle(field, "words").name.eq_ignore_ascii_case(ink.name()) { 600 } else { 680 }
    });
    let flanker = Skill::Clockwork(|field| {
        if eyes::all(field, "arrow").all(|arrow| arrow.name == eyes::in_middle(field, "arrow").name) {
            600
        } else {
            680
        }
    });
    let glance = Skill::Clockwork(|field| 500 + 80 * eyes::all(field, "dot").count() as u64);
    let search = Skill::Clockwork(|field| 500 + 80 * eyes::all(field, "sprite").count() as u64);
    for (game, skill) in
        [("stroop", stroop), ("flanker", flanker), ("glance", glance), ("odd-one-out", search)]
    {
        let effect = alone(game, skill, 2).play().rows[0].outcome.measures["first_figure"].as_f64().unwrap();
        assert!((effect - 80.0).abs() < 0.01, "{game}: {effect}");
    }
}

#[test]
fn the_other_effects_follow_from_the_exported_trials() {
    let played = |game| {
        let result = alone(game, Skill::Person { slowness: 1.0, slips: 0.3 }, 3).play().clone();
        (result.rows[0].outcome.measures["first_figure"].as_f64().unwrap(), trials(&result).to_vec())
    };
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let number = |trial: &Value, key: &str| trial[key].as_f64().unwrap();
    let is_right = |trial: &Value| f64::from(trial["correct"] == true);

    let (false_alarms, trials) = played("go-no-go");
    let cactuses =
        trials.iter().filter(|trial| trial["stimulus"] == "cactus" && trial["response"] != "early");
    assert_eq!(false_alarms, mean(cactuses.map(|trial| f64::from(trial["response"] == "any")).collect()));
    assert!(false_alarms > 0.0);

    let (capacity, trials) = played("what-changed");
    let held = |trial| {
        let cards = number(trial, "load").min(4.0);
        number(trial, "load") * (cards * is_right(trial) - 1.0) / (cards - 1.0)
    };
    assert!((capacity - mean(trials.iter().map(held).collect())).abs() < 1e-9);

    for game in ["rotation", "more"] {
        let (slope, mut trials) = played(game);
        trials.retain(|trial| trial["correct"] == true);
        let centred = |key| {
            let middle = mean(trials.iter().map(|trial| number(trial, key)).collect());
            trials.iter().map(|trial| number(trial, key) - middle).collect::<Vec<_>>()
        };
        let product = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
        let loads = centred("load");
        assert!(
            (slope - product(&loads, &centred("reaction_ms")) / product(&loads, &loads)).abs() < 1e-6,
            "{game}"
        );
    }
}

#[test]
fn each_seat_is_timed_from_its_own_question_on_its_own_display() {
    let mut table = Table::new(
        "quick game=flanker players=2",
        &[Skill::Clockwork(|_| 500), Skill::Clockwork(|_| 730)],
        1,
    );
    table.tap(Origin::SIM, Button::A);
    while table.station.console().scene().lights.centre.0 == 0 {
        table.step();
    }
    // The first to press is on a display that is 100 ms late.
    let onset = table.station.now();
    table.step();
    table.station.handle(onset + millis(100), Input::CentreLit);
    while !table.is_over() {
        table.step();
    }
    let rows = &table.station.environment.0[0].rows;
    let medians = [0, 1].map(|seat| rows[seat].outcome.measures["reaction_ms"].as_f64().unwrap().round());
    assert_eq!(medians, [400.0, 730.0]);
}

#[test]
fn a_pause_costs_no_question_and_walking_away_costs_no_level() {
    let mut table = alone("stroop", Skill::Clockwork(|_| 600), 1);
    table.play();
    let level = table.status()["level"].clone();
    table.bots.clear();
    table.wait(millis(3000));
    table.tap(Origin::SIM, Button::A);
    table.wait(millis(1500));
    for _ in 0..5 {
        table.wait(millis(500));
        table.tap(Origin::SIM, Button::Menu);
        table.tap(Origin::SIM, Button::A);
        table.wait(millis(600));
    }
    table.wait(millis(40_000));
    let first_onset = trials(&table.station.environment.0[1])[0]["onset_ms"].as_u64().unwrap();
    assert!(first_onset > 3500, "{first_onset}");
    assert_eq!(table.status()["level"], level);
}

#[test]
fn memory_games_have_no_music_and_the_others_have() {
    for game in games() {
        let mut table = alone(game, ADULT, 1);
        table.tap(Origin::SIM, Button::A);
        table.wait(millis(3000));
        let is_silent = table.station.console().scene().music.is_none();
        assert_eq!(is_silent, ["what-changed", "cups", "missing"].contains(&game), "{game}");
    }
}

#[test]
fn a_race_gives_a_to_one_player_and_b_to_the_other() {
    let mut table = Table::new("quick game=quick-draw mode=race", &[Skill::Idle, Skill::Idle], 1);
    table.tap(Origin::SIM, Button::A);
    while !table.is_over() {
        table.step();
        if let View::Game(GameView::Frame(frame)) = &table.station.console().scene().view
            && eyes::is_open(&eyes::field_of(frame, 1))
        {
            table.wait(millis(200));
            table.tap(Origin::SIM, Button::B);
            table.wait(millis(100));
        }
    }
    let rows = &table.station.environment.0[0].rows;
    assert_eq!([0, 1].map(|seat| rows[seat].outcome.won), [false, true]);
}

#[test]
fn a_days_challenge_is_the_same_on_any_console_and_at_every_try_and_another_tomorrow() {
    let questions = |result: &FinishedGame| {
        let asked = trials(result).iter().map(|trial| format!("{} {}", trial["stimulus"], trial["answer"]));
        (result.mode.clone(), asked.collect::<Vec<_>>())
    };
    let on = |day: u32, seed| {
        let mut table = Table::new("challenge", &[Skill::Clockwork(|_| 400)], seed);
        table.send(Input::Leave);
        table.send(Input::Store(StoreEvent::Today(NaiveDate::from_ymd_opt(2027, 1, day))));
        for button in [Button::Left; 7].into_iter().chain([Button::A, Button::A, Button::Down, Button::A]) {
            table.tap(Origin::SIM, button);
        }
        table
    };
    let mut table = on(5, 1);
    let first = questions(table.play());
    assert_eq!(first.0, "2027-01-05");
    assert_eq!(questions(table.play()), first);
    assert_eq!(questions(on(5, 2).play()), first);
    assert_ne!(questions(on(6, 1).play()).1, first.1);
}

#[test]
fn a_quiz_that_lacks_something_says_what() {
    for (game, advice) in [
        ("", "quiz needs ask"),
        ("ask = print, seconds = 5", "seconds = { 6, 0.6 }"),
        ("ask = print, word = true", r#"quiz has no "word"; check its spelling against ask, "#),
        ("ask = function() end", "ask gave nil"),
        ("ask = function() return { answer = 'purple' } end", r#"ask gave {answer = "purple"}"#),
        ("ask = function() return { choises = { 1, 2, 3, 4 } } end", "ask gave {choises = {1, 2, 3, 4}}"),
        ("ask = function() return { choices = { 1, 2, 3 } } end", "four choices, and this one has {1, 2, 3}"),
        (
            "ask = function() return { choices = { 1, 2, 3, 4 }, answer = 5 } end",
            "5 is not one of {1, 2, 3, 4}",
        ),
        (
            "ask = function() return { choices = { 1, 2, 3, 2 }, answer = 2 } end",
            "2 comes twice in {1, 2, 3, 2}",
        ),
    ] {
        let problem = fault(&format!("\n\nupdate = quiz({{ {game} }})"));
        assert!(problem.starts_with("line 3:") && problem.contains(advice), "{problem}");
    }
}

#[test]
fn a_bad_question_is_blamed_on_the_call_of_quiz_however_that_is_written() {
    for call in ["quiz{ ask = print }", "quiz ({ ask = print })", "make({ ask = print })"] {
        let problem = fault(&format!("local make = quiz\n\nupdate = {call}\n-- quiz(game) made that."));
        assert!(problem.starts_with("line 3:"), "{call}: {problem}");
    }
}

#[test]
fn the_card_that_a_question_names_is_right_however_often_its_table_is_given() {
    let source = "local only = { text = 'Two twos?', choices = { 1, 2, 3, 4 }, answer = 4 }
        update, draw = quiz({ words = true, ask = function() return only end, show = function(question)
          print(question.shown[question.answer])
        end })";
    let mut run = Run::start(source, 0).unwrap();
    run.frames(1000).unwrap();
    assert!(run.machine.world().seats[0].trials.len() > 3);
    assert_eq!(run.machine.world().seats[0].trials[0]["stimulus"], "Two twos?");
    assert_eq!(BTreeSet::from_iter(run.output()), BTreeSet::from(["4".into()]));
}

#[test]
fn the_warm_up_ends_at_the_top_level_so_that_a_faultless_player_gets_full_marks() {
    let mut table = Table::new("quick game=sums mode=short", &[Skill::Clockwork(|_| 300)], 1);
    assert!((80..100).contains(&table.play().rows[0].outcome.score));
    assert_eq!(table.play().rows[0].outcome.score, 100);
}
