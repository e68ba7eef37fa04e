//! What calibration learns about one player on one headset, and its file.

use serde::{Deserialize, Serialize};

use super::CHANNELS;
use super::analyser::{Covariances, Window};
use super::tangent::{FEATURES, Tangent};

const FORMAT: u32 = 1;
/// With a channel dropped, doubt counts against attention by this much.
const CAUTION: f64 = 0.3;
/// Below this held-out accuracy, the remaining channels do not suffice.
const LEAST_WITHOUT_A_CHANNEL: f64 = 0.75;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    format: u32,
    /// Balanced, on whole held-out blocks, before smoothing.
    pub accuracy: f64,
    pub rule: Rule,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// For raw EEG: one discriminant with every channel, and one without each.
    Waves { discriminants: Vec<Discriminant>, most_muscle: [f64; CHANNELS] },
    /// A cut-off, for a headset that gives its own score.
    Threshold(f32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discriminant {
    pub tangent: Tangent,
    pub weights: Vec<f64>,
    pub bias: f64,
    pub accuracy: f64,
}

/// What one window says.
pub enum Evidence {
    /// The model's output, from -1 at the mean of neutral to 1 at the mean of attention.
    Leaning(f64),
    /// It holds something that calibration never saw.
    Spoilt,
    /// Too few electrodes are touching.
    Unreadable,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ModelError {
    #[error("it is not a Mindcade EEG model, or is damaged; train it again")]
    Damaged,
    #[error("it comes from a newer Mindcade; update, or train it again")]
    TooNew,
}

impl Model {
    pub const MOST_BYTES: usize = 256 * 1024;

    pub fn new(accuracy: f64, rule: Rule) -> Self {
        Self { format: FORMAT, accuracy, rule }
    }

    pub fn parse(text: &str) -> Result<Self, ModelError> {
        let document: serde_json::Value = serde_json::from_str(text).map_err(|_| ModelError::Damaged)?;
        if document["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(ModelError::TooNew);
        }
        let is_whole = |model: &Self| match &model.rule {
            Rule::Waves { discriminants, .. } => {
                !discriminants.is_empty() && discriminants.iter().all(|one| one.weights.len() == FEATURES)
            }
            Rule::Threshold(_) => true,
        };
        serde_json::from_value(document).ok().filter(is_whole).ok_or(ModelError::Damaged)
    }

    pub fn to_text(&self) -> String {
        format!("{}\n", serde_json::json!(self))
    }

    pub fn percent(&self) -> u8 {
        (100.0 * self.accuracy).round() as u8
    }

    pub fn threshold(&self) -> Option<f32> {
        if let Rule::Threshold(threshold) = self.rule { Some(threshold) } else { None }
    }

    pub fn evaluate(&self, window: &Window) -> Evidence {
        let Rule::Waves { discriminants, most_muscle } = &self.rule else { return Evidence::Unreadable };
        let dropped = window.bad_channels().next();
        let suffices = |one: &&Discriminant| {
            one.tangent.dropped == dropped && (dropped.is_none() || one.accuracy >= LEAST_WITHOUT_A_CHANNEL)
        };
        let Some(discriminant) =
            discriminants.iter().find(suffices).filter(|_| window.bad_channels().count() < 2)
        else {
            return Evidence::Unreadable;
        };
        let is_tense = (0..CHANNELS)
            .any(|channel| Some(channel) != dropped && window.muscle[channel] > most_muscle[channel]);
        let leaning = window
            .covariances
            .as_ref()
            .filter(|_| !is_tense)
            .map(|covariances| discriminant.leaning(covariances));
        let caution = if dropped.is_some() { CAUTION } else { 0.0 };
        leaning
            .filter(|leaning| leaning.is_finite())
            .map_or(Evidence::Spoilt, |leaning| Evidence::Leaning(leaning - caution))
    }
}

impl Discriminant {
    fn leaning(&self, covariances: &Covariances) -> f64 {
        self.tangent
            .features(covariances)
            .iter()
            .zip(&self.weights)
            .map(|(feature, weight)| feature * weight)
            .sum::<f64>()
            + self.bias
    }
}
