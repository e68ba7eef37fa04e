//! What is charted and exported of an n-back result.

use serde::Deserialize;
use serde_json::Value;

use crate::games::measures::median;
use crate::games::{LevelRound, Measure, ResultFormat, Scale, Trial};
use crate::text::text;

pub fn result_format() -> ResultFormat {
    let measure =
        |key, title, about, scale, read| Measure { key, title, about, needs_headset: false, scale, read };
    let of_one_stream = || text("measure-stream-about");
    ResultFormat {
        measures: vec![
            measure("level", text("measure-level"), text("measure-level-about"), Scale::Whole, |result| {
                result.measures["level"].as_f64()
            }),
            measure(
                "d_prime",
                text("measure-d-prime"),
                text("measure-d-prime-about"),
                Scale::Real,
                |result| result.measures["d_prime"].as_f64(),
            ),
            measure(
                "reaction_ms",
                text("measure-reaction"),
                text("measure-reaction-about"),
                Scale::ReactionTime,
                |result| median_reaction(result.measures),
            ),
            measure("place_d_prime", text("measure-place-d-prime"), of_one_stream(), Scale::Real, |result| {
                result.measures["place"]["d_prime"].as_f64()
            }),
            measure(
                "letter_d_prime",
                text("measure-letter-d-prime"),
                of_one_stream(),
                Scale::Real,
                |result| result.measures["letter"]["d_prime"].as_f64(),
            ),
            measure(
                "place_reaction_ms",
                text("measure-place-reaction"),
                of_one_stream(),
                Scale::ReactionTime,
                |result| median_reaction(&result.measures["place"]),
            ),
            measure(
                "letter_reaction_ms",
                text("measure-letter-reaction"),
                of_one_stream(),
                Scale::ReactionTime,
                |result| median_reaction(&result.measures["letter"]),
            ),
        ],
        trial_columns: &[
            "colour",
            "target",
            "pressed",
            "reaction_ms",
            "excused",
            "place",
            "letter",
            "letter_target",
            "letter_pressed",
            "letter_reaction_ms",
            "n",
            "onset_ms",
            "letter_shown",
        ],
        trials,
        conditions: &[
            ("letters", "/letters"),
            ("letters_shown", "/letters_shown"),
            ("head_start_ms", "/head_start_ms"),
        ],
        level_round: Some(|measures| {
            Some(LevelRound {
                level: u32::deserialize(&measures["level"]).ok()?,
                reactions_ms: reactions(measures),
            })
        }),
        ..ResultFormat::SCORE_ONLY
    }
}

/// Every trial of a round is at the round's level.
fn trials(measures: &Value) -> Vec<Trial> {
    let mut trials: Vec<Trial> = Vec::deserialize(&measures["trials"]).unwrap_or_default();
    for trial in &mut trials {
        trial.insert("n".into(), measures["level"].clone());
    }
    trials
}

fn reactions(measures: &Value) -> Vec<f64> {
    Vec::deserialize(&measures["reaction_ms"]).unwrap_or_default()
}

/// The median is in milliseconds, rounded to the microsecond.
fn median_reaction(measures: &Value) -> Option<f64> {
    Some((1000.0 * median(reactions(measures))?).round() / 1000.0)
}
