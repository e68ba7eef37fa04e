//! What a game's stored measures say about a player, for charts and exports.

use serde::Serialize;

/// The figures that are followed over time. A game gives those that it measures.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Figures {
    pub memory_span: Option<f64>,
    pub level: Option<f64>,
    pub d_prime: Option<f64>,
    /// The median, on hits.
    pub reaction_ms: Option<f64>,
    /// From 0 to 1.
    pub attention_share: Option<f64>,
}

/// One colour of n-back, or one second of MindZone.
#[derive(Default, Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Trial {
    pub colour: Option<String>,
    pub target: Option<bool>,
    pub pressed: Option<bool>,
    pub reaction_ms: Option<f64>,
    pub attention_percent: Option<u64>,
}
