//! Two minutes of short blocks, relaxing and doing sums by turns. Alternating keeps slow drift from
//! being learnt as a state of mind.

use mindcade_mind::CalibrationProgress;

use super::Electrode;
use super::analyser::Window;
use super::model::Model;
use super::training::{Blocks, TrainingError, train_on_scores, train_on_waves};

const BLOCKS: usize = 12;
const BLOCK_SECONDS: f32 = 10.0;
/// The start of a block goes on reading the screen and changing gear.
const SETTLING_SECONDS: f32 = 2.0;
/// Cortex teaches itself on this many blocks, each about this long. The rest test what it has learnt.
const TAUGHT: (usize, f32) = (8, 8.0);
/// Any of Cortex's commands that has some power counts.
pub const COMMAND_THRESHOLD: f32 = 20.0;
/// An electrode that is bad for this long ends it at once, rather than after two wasted minutes.
const MOST_BAD_SECONDS: f32 = 5.0;

/// What a headset gives, and so how it is calibrated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SignalKind {
    Waves,
    Scores,
    /// Scores, from a classifier of its own that has to be taught first.
    Commands,
}

pub enum Observation<'a> {
    Window(&'a Window),
    Score(Option<f32>),
}

pub struct Calibration {
    signal_kind: SignalKind,
    block: usize,
    seconds: f32,
    bad_seconds: f32,
    windows: Blocks<Window>,
    scores: Blocks<f32>,
}

/// What a complete calibration has gathered.
pub struct TrainingSet {
    signal_kind: SignalKind,
    windows: Blocks<Window>,
    scores: Blocks<f32>,
}

impl TrainingSet {
    /// Slow enough on a Pi that it must not share a thread with reception.
    pub fn train(&self) -> Result<Model, TrainingError> {
        match self.signal_kind {
            SignalKind::Waves => train_on_waves(&self.windows),
            SignalKind::Scores => train_on_scores(&self.scores, None),
            SignalKind::Commands => train_on_scores(&self.scores, Some(COMMAND_THRESHOLD)),
        }
    }
}

impl Calibration {
    pub fn new(signal_kind: SignalKind) -> Self {
        let mut calibration = Self {
            signal_kind,
            block: 0,
            seconds: 0.0,
            bad_seconds: 0.0,
            windows: Blocks::default(),
            scores: Blocks::default(),
        };
        calibration.begin_block();
        calibration
    }

    pub fn progress(&self) -> CalibrationProgress {
        let length = if self.is_taught() { TAUGHT.1 } else { BLOCK_SECONDS };
        let seconds_left = (length - self.seconds).ceil() as u8;
        CalibrationProgress {
            block: self.block,
            blocks: BLOCKS,
            is_attention: self.block % 2 == 1,
            seconds_left,
            is_taught: self.is_taught(),
        }
    }

    /// Returns what to train on once it is complete, or why it cannot be.
    pub fn add(
        &mut self,
        observation: Observation,
        electrodes: &[Electrode],
        seconds: f32,
    ) -> Option<Result<TrainingSet, TrainingError>> {
        let bad = electrodes.iter().find_map(|electrode| Some((electrode, electrode.contact.problem()?)));
        self.bad_seconds = if bad.is_some() { self.bad_seconds + seconds } else { 0.0 };
        if let Some((electrode, problem)) = bad.filter(|_| self.bad_seconds >= MOST_BAD_SECONDS) {
            return Some(Err(TrainingError::BadElectrode(electrode.name.clone(), problem)));
        }
        self.seconds += seconds;
        if self.is_taught() || self.seconds <= SETTLING_SECONDS {
            return None;
        }
        let state = self.block % 2;
        match observation {
            Observation::Window(window) => self.windows[state].last_mut()?.push(window.clone()),
            Observation::Score(score) => {
                self.scores[state].last_mut()?.extend(score.filter(|_| bad.is_none()))
            }
        }
        if self.seconds >= BLOCK_SECONDS {
            self.next_block();
        }
        (self.block == BLOCKS).then(|| {
            let windows = std::mem::take(&mut self.windows);
            let scores = std::mem::take(&mut self.scores);
            Ok(TrainingSet { signal_kind: self.signal_kind, windows, scores })
        })
    }

    pub fn handle_taught(&mut self) {
        if self.is_taught() {
            self.next_block();
        }
    }

    fn is_taught(&self) -> bool {
        self.signal_kind == SignalKind::Commands && self.block < TAUGHT.0
    }

    fn next_block(&mut self) {
        self.block += 1;
        self.seconds = 0.0;
        self.begin_block();
    }

    fn begin_block(&mut self) {
        if self.block < BLOCKS && !self.is_taught() {
            self.windows[self.block % 2].push(Vec::new());
            self.scores[self.block % 2].push(Vec::new());
        }
    }
}
