//! What a headset tells a game.

use mindcade_mind::Mind;

use crate::time::Moment;

/// What a headset's classifier reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub mind: Mind,
    /// The strength of attention, in percent.
    pub strength: u8,
    /// Whether the reading is from a head, rather than a recording or a script.
    pub is_live: bool,
    /// When the headset counts as lost, unless another reading has come.
    pub stale_at: Option<Moment>,
    /// RMS microvolts of theta, alpha, low beta and high beta, from a headset that gives raw EEG.
    pub bands: Option<[f32; 4]>,
    /// Whether a blink, a clench or a bad contact has just spoilt the signal.
    pub is_artefact: bool,
    /// Whether the signal has just failed to come, for too short a time to count as lost.
    pub is_missing: bool,
    /// Whether signal was lost so lately that this may be why the reading is unusable. It changes only what
    /// the player is told, so a replay leaves it out.
    pub is_recovering: bool,
}

impl Reading {
    /// A reading that has no bands, and that stays good until the next one.
    pub fn new(mind: Mind, strength: u8, is_live: bool) -> Self {
        Self {
            mind,
            strength,
            is_live,
            stale_at: None,
            bands: None,
            is_artefact: false,
            is_missing: false,
            is_recovering: false,
        }
    }

    /// What is left of the reading while the signal is missing, which earns nothing.
    pub fn without_signal(self) -> Self {
        Self { mind: self.mind.without_attention(), is_missing: true, ..self }
    }

    pub fn without_waves(self) -> Self {
        Self { bands: None, is_artefact: false, is_recovering: false, ..self }
    }
}
