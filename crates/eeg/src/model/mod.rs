//! What calibration learns about one player on one headset, and its file.

mod format_1;

use serde::{Deserialize, Serialize};

use super::analyser::Covariances;
use super::montage::Montage;
use super::tangent::Tangent;
use super::window::Window;

const FORMAT: u32 = 2;
/// With a channel dropped, doubt counts against attention by this much.
const CAUTION: f64 = 0.3;
/// Below this held-out accuracy, the remaining channels do not suffice.
const MIN_ACCURACY_WITHOUT_A_CHANNEL: f64 = 0.75;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    format: u32,
    /// The balanced accuracy on whole held-out blocks, before smoothing.
    pub accuracy: f64,
    pub rule: Rule,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    Waves(WaveRule),
    /// A cut-off, for a headset that gives its own score.
    Threshold(f32),
}

/// The rule for raw EEG. Each list of numbers has one for each channel of the montage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaveRule {
    pub montage: Montage,
    /// The first discriminant reads every electrode that was good. Each of the rest does without some of
    /// those.
    pub discriminants: Vec<Discriminant>,
    pub most_muscle: Vec<f64>,
    /// Each channel's RMS microvolts while the wearer was relaxing.
    pub rest_levels: Vec<f64>,
    /// Each channel's gain, which makes up for today's fit. The list is empty until the model is re-centred.
    #[serde(skip)]
    pub gains: Vec<f64>,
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
    /// The window holds something that calibration never saw.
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
    pub const MAX_BYTES: usize = 1024 * 1024;

    pub fn new(accuracy: f64, rule: Rule) -> Self {
        Self { format: FORMAT, accuracy, rule }
    }

    pub fn parse(text: &str) -> Result<Self, ModelError> {
        let document: serde_json::Value = serde_json::from_str(text).map_err(|_| ModelError::Damaged)?;
        let model = match document["format"].as_u64() {
            Some(1) => format_1::read(document),
            Some(format) if format > FORMAT.into() => return Err(ModelError::TooNew),
            _ => serde_json::from_value(document).ok(),
        };
        model.filter(|model: &Self| model.waves().is_none_or(WaveRule::is_whole)).ok_or(ModelError::Damaged)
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

    pub fn waves(&self) -> Option<&WaveRule> {
        if let Rule::Waves(waves) = &self.rule { Some(waves) } else { None }
    }
}

impl WaveRule {
    pub fn in_use(&self) -> &[usize] {
        self.discriminants.first().map_or(&[], |first| &first.tangent.channels)
    }

    pub fn left_out(&self) -> impl Iterator<Item = usize> {
        (0..self.montage.channels().len()).filter(|channel| !self.in_use().contains(channel))
    }

    /// The first discriminant that needs only good channels, and that was right often enough.
    pub fn discriminant(&self, is_good: impl Fn(usize) -> bool) -> Option<&Discriminant> {
        self.discriminants.iter().find(|one| {
            let channels = &one.tangent.channels;
            (channels == self.in_use() || one.accuracy >= MIN_ACCURACY_WITHOUT_A_CHANNEL)
                && channels.iter().all(|&channel| is_good(channel))
        })
    }

    pub fn evaluate(&self, window: &Window) -> Evidence {
        let Some(discriminant) = self.discriminant(|channel| window.is_touching(channel)) else {
            return Evidence::Unreadable;
        };
        let channels = &discriminant.tangent.channels;
        let is_tense =
            |&channel: &usize| self.gain(channel) * window.muscle[channel] > self.most_muscle[channel];
        let Some(covariances) = &window.covariances else { return Evidence::Spoilt };
        if channels.iter().any(is_tense) {
            return Evidence::Spoilt;
        }
        let recentred = covariances.each_ref().map(|band| {
            band.map_with_location(|row, column, value| value * self.gain(row) * self.gain(column))
        });
        let caution = if channels == self.in_use() { 0.0 } else { CAUTION };
        match discriminant.leaning(&recentred) {
            leaning if leaning.is_finite() => Evidence::Leaning(leaning - caution),
            _ => Evidence::Spoilt,
        }
    }

    fn gain(&self, channel: usize) -> f64 {
        self.gains.get(channel).copied().unwrap_or(1.0)
    }

    fn is_whole(&self) -> bool {
        let count = self.montage.channels().len();
        let fits =
            |one: &Discriminant| one.tangent.fits(count) && one.weights.len() == one.tangent.feature_count();
        !self.discriminants.is_empty()
            && self.discriminants.iter().all(fits)
            && [&self.most_muscle, &self.rest_levels].iter().all(|list| list.len() == count)
    }
}

impl Discriminant {
    fn leaning(&self, covariances: &Covariances) -> f64 {
        let features = self.tangent.features(covariances);
        features.iter().zip(&self.weights).map(|(feature, weight)| feature * weight).sum::<f64>() + self.bias
    }
}
