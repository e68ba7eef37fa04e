//! What is charted and exported of an n-back result.

use serde::Deserialize;

use crate::games::{Measure, Scale, StoredResult};

pub static MEASURES: [Measure; 3] = [
    Measure {
        key: "level",
        title: "N-back level",
        about: "How many colours back.",
        condition: "",
        scale: Scale::Whole,
        read: |result| result.measures["level"].as_f64(),
    },
    Measure {
        key: "d_prime",
        title: "N-back d′",
        about: "How well matches are told from the rest: 0 is guessing, and 3 is nearly perfect.",
        condition: "",
        scale: Scale::Real,
        read: |result| result.measures["d_prime"].as_f64(),
    },
    Measure {
        key: "reaction_ms",
        title: "Reaction time",
        about: "The median on matches. Wireless buttons are slower, so they have a line of their own.",
        condition: "",
        scale: Scale::ReactionTime,
        read: median_reaction,
    },
];

/// The median reaction in milliseconds, to the microsecond.
fn median_reaction(result: &StoredResult) -> Option<f64> {
    let mut times = Vec::<f64>::deserialize(&result.measures["reaction_ms"]).ok()?;
    times.sort_by(f64::total_cmp);
    let lower = times.get(times.len().checked_sub(1)? / 2)?;
    let upper = times.get(times.len() / 2)?;
    Some((500.0 * (lower + upper)).round() / 1000.0)
}
