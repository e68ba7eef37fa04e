//! The one pipeline, for play and for `eeg classify` alike: a headset event goes in, and a
//! [`Decision`] comes out each time that there is something to decide.

use mindcade_mind::{CalibrationProgress, ContactProblem, Mind};

use super::analyser::{Analyser, Window};
use super::calibration::{Calibration, Observation, SignalKind, TrainingSet};
use super::filters::BANDS;
use super::model::{Evidence, Model};
use super::smoother::Smoother;
use super::{CHANNELS, ELECTRODES, Electrode, HOP, HeadsetEvent, RATE, Sample};

/// NeuroSky's scale puts the ordinary between 40 and 60.
const UNCALIBRATED_THRESHOLD: f32 = 60.0;
/// A score this far from the threshold is full evidence.
const SCORE_SPREAD: f32 = 10.0;

pub struct Decision {
    pub mind: Mind,
    pub strength: u8,
    /// RMS microvolts in each band, over the channels that are touching.
    pub bands: Option<[f32; BANDS.len()]>,
}

pub struct Classifier {
    signal_kind: SignalKind,
    pub model: Option<Model>,
    pub electrodes: Vec<Electrode>,
    analyser: Analyser,
    smoother: Smoother,
    calibration: Option<Calibration>,
    outcome: Option<Result<TrainingSet, String>>,
}

impl Classifier {
    pub fn new(signal_kind: SignalKind, model: Option<Model>) -> Self {
        let (analyser, smoother) = Default::default();
        Self {
            signal_kind,
            model,
            electrodes: Vec::new(),
            analyser,
            smoother,
            calibration: None,
            outcome: None,
        }
    }

    pub fn handle_event(&mut self, event: &HeadsetEvent, mut on_decision: impl FnMut(Decision)) {
        match event {
            &HeadsetEvent::Sample(sample) => {
                if let Some(decision) = self.push(Some(sample)) {
                    on_decision(decision);
                }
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
            HeadsetEvent::Taught(Ok(())) => {
                if let Some(calibration) = &mut self.calibration {
                    calibration.handle_taught();
                }
            }
            HeadsetEvent::Taught(Err(why)) => {
                self.outcome = self.calibration.take().map(|_| Err(why.clone()))
            }
            HeadsetEvent::Trace(_) | HeadsetEvent::Garbled | HeadsetEvent::Battery(_) => {}
        }
    }

    /// `None` is a sample that never came.
    pub fn push(&mut self, sample: Option<Sample>) -> Option<Decision> {
        self.analyser.push(sample).map(|window| self.handle_window(&window))
    }

    /// The newest sample, fit to plot.
    pub fn clean(&self) -> Sample {
        self.analyser.clean()
    }

    pub fn needs_calibration(&self) -> bool {
        self.model.is_none() && self.signal_kind != SignalKind::Scores
    }

    pub fn set_calibrating(&mut self, is_calibrating: bool) {
        self.calibration = is_calibrating.then(|| Calibration::new(self.signal_kind));
        self.outcome = None;
    }

    pub fn progress(&self) -> Option<CalibrationProgress> {
        self.calibration.as_ref().map(Calibration::progress)
    }

    /// How a calibration ended, once. A model is not used until it is put in [`Self::model`].
    pub fn poll_outcome(&mut self) -> Option<Result<TrainingSet, String>> {
        self.outcome.take()
    }

    fn handle_window(&mut self, window: &Window) -> Decision {
        let electrode = |((_, name), contact): ((&str, &str), _)| Electrode { name: name.into(), contact };
        self.electrodes = ELECTRODES.into_iter().zip(window.contacts).map(electrode).collect();
        let evidence = self
            .model
            .as_ref()
            .filter(|_| !window.is_silent)
            .map_or(Evidence::Unreadable, |model| model.evaluate(window));
        let good: Vec<_> =
            (0..CHANNELS).filter(|&channel| window.contacts[channel].problem().is_none()).collect();
        let rms = |band: nalgebra::Matrix4<f64>| {
            (good.iter().map(|&channel| band[(channel, channel)]).sum::<f64>() / good.len() as f64).sqrt()
                as f32
        };
        let bands = window.covariances.filter(|_| !good.is_empty()).map(|covariances| covariances.map(rms));
        let silence = window.is_silent.then_some("It has gone quiet");
        Decision {
            bands,
            ..self.decide(&evidence, Observation::Window(window), silence, HOP as f32 / RATE as f32)
        }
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
        problem: Option<&'static str>,
        seconds: f32,
    ) -> Decision {
        if let Some(outcome) = self
            .calibration
            .as_mut()
            .and_then(|calibration| calibration.add(observation, &self.electrodes, seconds))
        {
            self.calibration = None;
            self.outcome = Some(outcome.map_err(|error| error.to_string()));
        }
        let uncalibrated = self.needs_calibration().then_some("Calibrate it in Devices");
        let advice = problem
            .or(uncalibrated)
            .unwrap_or(self.problems().next().unwrap_or(ContactProblem::Loose).advice());
        let mind = self.smoother.update(evidence, advice, seconds.into());
        Decision { mind, strength: self.smoother.strength(), bands: None }
    }

    fn problems(&self) -> impl Iterator<Item = ContactProblem> {
        self.electrodes.iter().filter_map(|electrode| electrode.contact.problem())
    }
}
