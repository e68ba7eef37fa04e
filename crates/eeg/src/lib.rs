//! From a headset's packets to a state of mind. This crate knows no transport and no game, and
//! has no clock: [`Reception`] is told the time, and after it time passes only as data does.
//!
//! ```text
//! bytes ──► wire ──► HeadsetEvent ──► Reception ──► Classifier ──► Decision
//!                                                    │  analyser ──► Hop ──► Window ──► Model ──► smoother
//!                                                    └─ Calibration ──► TrainingSet ──► Model
//! ```

mod amplitude;
mod analyser;
mod baseline;
mod calibration;
mod classifier;
mod filters;
mod label;
mod model;
mod montage;
mod quality;
mod reception;
pub mod recording;
mod smoother;
mod statistics;
mod tangent;
#[cfg(test)]
mod tests;
mod training;
mod window;
pub mod wire;

pub use analyser::Analyser;
pub use baseline::{BASELINE_SECONDS, BaselineError};
pub use calibration::{Procedure, SignalKind, TrainingSet};
pub use classifier::{CalibrationError, CalibrationOutcome, Classifier, Decision};
pub use filters::BANDS;
pub use mindcade_mind::{CalibrationProgress, Contact, ContactProblem, Electrode, ElectrodeName, Mind};
pub use model::{Model, Rule};
pub use montage::{LabelledElectrode, Montage, MontageError};
pub use reception::{Placed, Reception, Stamp};
pub use training::{BlockSampler, MIN_SECONDS, NEAR_CHANCE, TrainingError, drift_control, train_on_waves};

/// A decision is made at each hop.
pub const HOPS_A_SECOND: usize = 4;

/// Every channel's value at one instant, in microvolts. A channel that has no value is NaN.
pub type Sample = Vec<f32>;

/// Whatever any headset can say.
#[derive(Clone, Debug, PartialEq)]
pub enum HeadsetEvent {
    /// The channels and rate of the samples that follow. Until a montage comes, they are a Muse's.
    Montage(Montage),
    Sample(Sample),
    /// This many samples, or scores, never came.
    Missing(u32),
    /// A headset's own score from 0 to 100, if it has one, covering this many seconds.
    Score {
        value: Option<f32>,
        seconds: f32,
    },
    /// A headset's own view of its contacts.
    Electrodes(Vec<Electrode>),
    /// A sample that is only for plotting, in microvolts.
    Trace(f32),
    /// A packet failed its check.
    Garbled,
    /// The battery's charge, in percent.
    Battery(u8),
    /// A headset that learns by itself has finished a block.
    Taught,
    /// A headset that learns by itself found the signal too poor to learn from.
    NotTaught,
}

impl HeadsetEvent {
    /// Whether the event is a sample or a score, of which the classifier's signal is made.
    pub fn is_signal(&self) -> bool {
        matches!(self, Self::Sample(_) | Self::Score { .. })
    }
}
