//! The one pipeline, for play and for `eeg classify` alike: a headset event goes in, and a
//! [`Decision`] comes out each time that there is something to decide.

use mindcade_mind::{CalibrationProgress, ContactProblem, LossCause, Mind};

use super::analyser::{Analyser, Hop};
use super::baseline::BaselineError;
use super::calibration::{Calibration, Observation, Procedure, SignalKind, TrainingSet};
use super::filters::BANDS;
use super::model::{Evidence, Model, Rule, WaveRule};
use super::montage::Montage;
use super::smoother::Smoother;
use super::training::TrainingError;
use super::window::{HOPS_KEPT, Window};
use super::{Electrode, HOPS_A_SECOND, HeadsetEvent};

/// The threshold for a score until there is a model. NeuroSky's scale puts the ordinary between 40 and 60.
const UNCALIBRATED_THRESHOLD: f32 = 60.0;
/// A score this far from the threshold is full evidence.
const SCORE_SPREAD: f32 = 10.0;
/// A gap can spoil decisions for as long as a window reaches back.
const RECOVERY_SECONDS: f32 = HOPS_KEPT as f32 / HOPS_A_SECOND as f32;

pub struct Decision {
    pub mind: Mind,
    pub strength: u8,
    /// RMS microvolts in each band, over the channels that are touching.
    pub bands: Option<[f32; BANDS.len()]>,
    /// Whether a blink, a clench or a bad contact has just spoilt the signal.
    pub is_artefact: bool,
    /// Whether the signal never came. The state is then not attention, whatever came before.
    pub is_missing: bool,
    /// Whether signal was lost so lately that this, and not the wearer, may be what spoils the decision.
    pub is_recovering: bool,
}

pub enum CalibrationOutcome {
    /// The data for training. A model from it is not used until it is put in [`Classifier::model`].
    Gathered(TrainingSet),
    Recentred,
    Failed(CalibrationError),
}

#[derive(Debug, PartialEq)]
pub enum CalibrationError {
    Training(TrainingError),
    Baseline(BaselineError),
    /// There is no model of this signal to re-centre.
    Uncalibrated,
    /// A headset that learns by itself found the signal too poor.
    NotTaught,
}

pub struct Classifier {
    signal_kind: SignalKind,
    /// The wearer's model. One that was trained on other electrodes than the signal has is as good as none.
    pub model: Option<Model>,
    pub electrodes: Vec<Electrode>,
    montage: Montage,
    analyser: Analyser,
    hops: Vec<Hop>,
    smoother: Smoother,
    /// How long the signal has been coming without a gap.
    whole_seconds: f32,
    calibration: Option<Calibration>,
    outcome: Option<CalibrationOutcome>,
}

impl Classifier {
    pub fn new(signal_kind: SignalKind, montage: Montage, model: Option<Model>) -> Self {
        Self {
            signal_kind,
            model,
            electrodes: Vec::new(),
            analyser: Analyser::new(&montage),
            montage,
            hops: Vec::new(),
            smoother: Smoother::default(),
            whole_seconds: 0.0,
            calibration: None,
            outcome: None,
        }
    }

    pub fn handle_event(&mut self, event: &HeadsetEvent, mut on_decision: impl FnMut(Decision)) {
        match event {
            HeadsetEvent::Montage(montage) => {
                *self = Self::new(self.signal_kind, montage.clone(), self.model.take());
            }
            HeadsetEvent::Sample(sample) => {
                if let Some(decision) = self.push(Some(sample)) {
                    on_decision(decision);
                }
            }
            &HeadsetEvent::Missing(count) if self.signal_kind != SignalKind::Waves => {
                let seconds = count as f32 / self.signal_kind.rate(&self.montage) as f32;
                let silence = Some(LossCause::Silence);
                on_decision(self.decide(&Evidence::Unreadable, Observation::Missing, silence, seconds));
            }
            &HeadsetEvent::Missing(count) => {
                for _ in 0..count {
                    if let Some(decision) = self.push(None) {
                        on_decision(decision);
                    }
                }
            }
            &HeadsetEvent::Score { value, seconds } => on_decision(self.handle_score(value, seconds)),
            HeadsetEvent::Electrodes(electrodes) => self.electrodes.clone_from(electrodes),
            HeadsetEvent::Taught => {
                if let Some(calibration) = &mut self.calibration {
                    calibration.handle_taught();
                }
            }
            HeadsetEvent::NotTaught => {
                self.outcome =
                    self.calibration.take().map(|_| CalibrationOutcome::Failed(CalibrationError::NotTaught))
            }
            HeadsetEvent::Trace(_) | HeadsetEvent::Garbled | HeadsetEvent::Battery(_) => {}
        }
    }

    /// Takes a sample, or `None` for one that never came. Returns a decision at the end of each hop.
    pub fn push(&mut self, sample: Option<&[f32]>) -> Option<Decision> {
        self.analyser.push(sample).map(|hop| self.handle_hop(hop))
    }

    pub fn montage(&self) -> &Montage {
        &self.montage
    }

    /// The newest sample, fit to plot.
    pub fn clean(&self) -> impl Iterator<Item = f32> {
        self.analyser.clean()
    }

    /// The model's rule for raw EEG, if it has this signal's channels.
    pub fn waves(&self) -> Option<&WaveRule> {
        self.model.as_ref()?.waves().filter(|waves| waves.montage.has_channels_of(&self.montage))
    }

    pub fn needs_calibration(&self) -> bool {
        match self.signal_kind {
            SignalKind::Waves => self.waves().is_none(),
            SignalKind::Commands => self.model.is_none(),
            SignalKind::Scores => false,
        }
    }

    /// Starts a calibration, or stops it if given `None`.
    pub fn calibrate(&mut self, procedure: Option<Procedure>) {
        self.calibration =
            procedure.map(|procedure| Calibration::new(procedure, self.signal_kind, self.montage.clone()));
        self.outcome = None;
    }

    pub fn progress(&self) -> Option<CalibrationProgress> {
        self.calibration.as_ref().map(Calibration::progress)
    }

    /// Returns how a calibration ended, the first time that it is asked.
    pub fn poll_outcome(&mut self) -> Option<CalibrationOutcome> {
        self.outcome.take()
    }

    fn handle_hop(&mut self, hop: Hop) -> Decision {
        self.hops.drain(..self.hops.len().saturating_sub(HOPS_KEPT - 1));
        self.hops.push(hop.clone());
        let all: Vec<_> = (0..self.montage.channels().len()).collect();
        let in_use = self.waves().map_or(&all[..], WaveRule::in_use);
        let window = Window::of(&self.hops, in_use);
        let evidence = match self.waves() {
            Some(waves) if !hop.is_silent => waves.evaluate(&window),
            _ => Evidence::Unreadable,
        };
        let good: Vec<_> = in_use.iter().copied().filter(|&channel| window.is_touching(channel)).collect();
        let is_artefact = !window.is_fresh
            || window.covariances.is_none()
            || 2 * good.len() < in_use.len()
            || matches!(evidence, Evidence::Spoilt);
        let rms = |band: nalgebra::DMatrix<f64>| {
            (good.iter().map(|&channel| band[(channel, channel)]).sum::<f64>() / good.len() as f64).sqrt()
                as f32
        };
        let bands =
            if good.is_empty() { None } else { window.covariances.map(|covariances| covariances.map(rms)) };
        let electrode = |(channel, contact)| Electrode { name: self.montage.place(channel), contact };
        self.electrodes = window.contacts.into_iter().enumerate().map(electrode).collect();
        let silence = hop.is_silent.then_some(LossCause::Silence);
        let observation = if hop.is_missing { Observation::Missing } else { Observation::Hop(&hop) };
        let decision = self.decide(&evidence, observation, silence, 1.0 / HOPS_A_SECOND as f32);
        Decision { bands, is_artefact, ..decision }
    }

    fn handle_score(&mut self, score: Option<f32>, seconds: f32) -> Decision {
        let threshold = self.model.as_ref().and_then(Model::threshold).unwrap_or(UNCALIBRATED_THRESHOLD);
        let is_touching = 2 * self.problems().count() < self.electrodes.len().max(1);
        let evidence = match score {
            _ if !is_touching || self.needs_calibration() => Evidence::Unreadable,
            Some(score) => Evidence::Leaning(((score - threshold) / SCORE_SPREAD).into()),
            None => Evidence::Spoilt,
        };
        self.decide(&evidence, Observation::Score(score), None, seconds)
    }

    fn decide(
        &mut self,
        evidence: &Evidence,
        observation: Observation,
        problem: Option<LossCause>,
        seconds: f32,
    ) -> Decision {
        let is_missing = matches!(observation, Observation::Missing);
        let has_gap = is_missing || matches!(observation, Observation::Hop(hop) if !hop.is_whole);
        self.whole_seconds = if has_gap { 0.0 } else { self.whole_seconds + seconds };
        let is_recovering = self.whole_seconds <= RECOVERY_SECONDS;
        let step =
            self.calibration.as_mut().map(|under_way| under_way.add(observation, &self.electrodes, seconds));
        match step {
            Some(Ok(true)) => self.outcome = self.calibration.take().map(|done| self.conclude(done)),
            Some(Err(error)) => {
                self.outcome = self
                    .calibration
                    .take()
                    .map(|_| CalibrationOutcome::Failed(CalibrationError::Training(error)));
            }
            _ => {}
        }
        let uncalibrated = self.needs_calibration().then_some(LossCause::Uncalibrated);
        let cause = problem
            .or(uncalibrated)
            .unwrap_or(self.problems().next().unwrap_or(ContactProblem::Loose).loss_cause());
        let smoothed = self.smoother.update(evidence, cause, seconds.into());
        let mind = match smoothed {
            _ if uncalibrated.is_some() => Mind::Lost(cause),
            _ if is_missing => smoothed.without_attention(),
            _ => smoothed,
        };
        let is_artefact = !matches!(evidence, Evidence::Leaning(_));
        Decision {
            mind,
            strength: self.smoother.strength(),
            bands: None,
            is_artefact,
            is_missing,
            is_recovering,
        }
    }

    fn conclude(&mut self, calibration: Calibration) -> CalibrationOutcome {
        let fits = self.waves().is_some();
        match (calibration.finish(), self.model.as_mut().map(|model| &mut model.rule)) {
            ((Procedure::Full, gathered), _) => CalibrationOutcome::Gathered(gathered),
            ((Procedure::Baseline, rest), Some(Rule::Waves(waves))) if fits => {
                match waves.recentre(rest.hops()) {
                    Ok(()) => CalibrationOutcome::Recentred,
                    Err(error) => CalibrationOutcome::Failed(CalibrationError::Baseline(error)),
                }
            }
            _ => CalibrationOutcome::Failed(CalibrationError::Uncalibrated),
        }
    }

    fn problems(&self) -> impl Iterator<Item = ContactProblem> {
        self.electrodes.iter().filter_map(|electrode| electrode.contact.problem())
    }
}
