//! What is stored when a cartridge ends its game, and what is charted and exported of that.

use mindcade_core::games::{
    GameEnd, Measure, Ranking, ResultFormat, Scale, Trial, median, outcome, seat_name,
};
use mindcade_core::records::Name;
use mindcade_core::text::{Text, text};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::world::{Seat, Verdict, World};

#[derive(Serialize)]
struct Measures<'a> {
    frames: u32,
    level: u32,
    /// The share of the judged trials that were right.
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<f64>,
    /// The median of the trials that were not wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    reaction_ms: Option<f64>,
    /// The cartridge's own measures, by name.
    figures: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_figure: Option<f64>,
    trials: &'a [Trial],
}

pub fn format() -> ResultFormat {
    let measure =
        |key, title, about, scale, read| Measure { key, title, about, needs_headset: false, scale, read };
    ResultFormat {
        measures: vec![
            measure(
                "accuracy",
                text("measure-accuracy"),
                text("measure-accuracy-about"),
                Scale::Share,
                |result| result.measures["accuracy"].as_f64(),
            ),
            measure(
                "answer_ms",
                text("measure-reaction"),
                text("measure-answer-about"),
                Scale::ReactionTime,
                |result| result.measures["reaction_ms"].as_f64(),
            ),
            measure(
                "first_figure",
                text("measure-figure"),
                text("measure-figure-about"),
                Scale::Real,
                |result| result.measures["first_figure"].as_f64(),
            ),
        ],
        conditions: &[("cartridge_level", "/level"), ("figures", "/figures")],
        trial_columns: &[
            "stimulus",
            "response",
            "condition",
            "correct",
            "reaction_ms",
            "onset_ms",
            "answer",
            "load",
            "question_level",
        ],
        ..ResultFormat::SCORE_ONLY
    }
}

/// The ending, but for its times and its detail.
pub fn ending(world: &World, verdict: Verdict, players: &[Name]) -> GameEnd {
    let is_alone = world.seats.len() == 1;
    let ahead_of = |seat: usize| {
        let rank = |seat: usize| (verdict == Verdict::Winner(seat), world.seats[seat].score);
        (0..world.seats.len()).filter(|&other| rank(other) > rank(seat)).count()
    };
    let places: Vec<_> = (0..world.seats.len()).map(|seat| 1 + ahead_of(seat)).collect();
    let leaders: Vec<_> = (0..places.len()).filter(|&seat| places[seat] == 1).collect();
    let winner = match (verdict, &leaders[..]) {
        (Verdict::Winner(seat), _) => Some(seat),
        (Verdict::ByScore, &[seat]) if !is_alone => Some(seat),
        _ => None,
    };
    let outcomes = world
        .seats
        .iter()
        .enumerate()
        .map(|(index, seat)| outcome(seat.score, winner == Some(index), measures(seat, world)));
    GameEnd {
        headline: match winner {
            Some(_) if is_alone => text("you-win"),
            Some(seat) => text("duel-winner").with("name", seat_name(players, seat)),
            None => text("cartridge-game-over"),
        },
        outcomes: outcomes.collect(),
        ranking: if is_alone { Ranking::WonOrLost } else { Ranking::Places(places) },
        ..GameEnd::default()
    }
}

/// How many of the answers were right, in words, for a game for one that has judged any.
pub fn accuracy_alone(world: &World) -> Option<Text> {
    let [seat] = &world.seats[..] else { return None };
    // It is rounded down, so that it never seems to reach a mark that was missed.
    let percent = (100.0 * measures(seat, world).accuracy? + 1e-9) as i64;
    Some(text("percent-right").with("percent", percent))
}

fn measures<'a>(seat: &'a Seat, world: &World) -> Measures<'a> {
    let is_correct = |trial: &Trial| trial.get("correct").and_then(Value::as_bool);
    let judged: Vec<_> = seat.trials.iter().filter_map(is_correct).collect();
    let right = judged.iter().filter(|&&is_right| is_right).count();
    let not_wrong = seat.trials.iter().filter(|trial| is_correct(trial) != Some(false));
    Measures {
        frames: world.updates,
        level: seat.kept.level,
        accuracy: (!judged.is_empty()).then(|| right as f64 / judged.len() as f64),
        reaction_ms: median(not_wrong.filter_map(|trial| trial.get("reaction_ms")?.as_f64())),
        figures: seat.figures.iter().map(|(name, value)| (name.clone(), (*value).into())).collect(),
        first_figure: seat.figures.first().map(|&(_, value)| value),
        trials: &seat.trials,
    }
}
