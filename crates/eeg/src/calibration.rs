//! Two minutes of short blocks, relaxing and doing sums by turns. Alternating keeps slow drift from
//! being learnt as a state of mind. A returning player needs only one short rest.

use mindcade_mind::{CalibrationProgress, Electrode};

use super::HOPS_A_SECOND;
use super::analyser::Hop;
use super::baseline::BASELINE_SECONDS;
use super::model::Model;
use super::montage::{LabelledElectrode, Montage};
use super::training::{Block, NEAR_CHANCE, States, TrainingError, train_on_scores, train_on_waves};

const BLOCKS: usize = 12;
const BLOCK_SECONDS: usize = 10;
/// The wearer spends this long at the start of a block reading the screen and changing gear.
const SETTLING_SECONDS: f32 = 2.0;
/// With this many hops skipped, a block's first window ends as the settling time does.
const SETTLING_HOPS: usize = 5;
/// Cortex teaches itself on this many blocks, each about this long. The rest test what it has learnt.
const TAUGHT: (usize, usize) = (8, 8);
/// Any of Cortex's commands counts if it has more power than this.
pub const COMMAND_THRESHOLD: f32 = 20.0;
/// Too few good electrodes for this long end a calibration at once, rather than after two wasted minutes.
const MAX_BAD_SECONDS: f32 = 5.0;
/// A calibration ends once this many seconds of signal are missing, if that is more than have come.
const MAX_MISSING_SECONDS: f32 = 5.0;
/// A signal this many seconds (half a block) late mixes the two states evenly. If undoing the lag gives this
/// accuracy, the signal was late.
const LAG: (usize, f64) = (6, 0.8);

/// What a headset gives, and so how it is calibrated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SignalKind {
    Waves,
    Scores,
    /// The headset gives scores, from a classifier of its own that has to be taught first.
    Commands,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Procedure {
    Full,
    /// One rest, by which a model is re-centred.
    Baseline,
}

pub enum Observation<'a> {
    Hop(&'a Hop),
    Score(Option<f32>),
    /// The signal never came, so the block's clock stands still.
    Missing,
}

pub struct Calibration {
    procedure: Procedure,
    block: usize,
    seconds: f32,
    bad_seconds: f32,
    /// The seconds of signal that have come, and that have not, in all the blocks so far.
    received_seconds: f32,
    missing_seconds: f32,
    gathered: TrainingSet,
}

/// What a calibration has gathered.
pub struct TrainingSet {
    signal_kind: SignalKind,
    montage: Montage,
    hops: Vec<Hop>,
    scores: States<Vec<f32>>,
}

impl SignalKind {
    /// The number of commands that Cortex reports in a second.
    pub const COMMAND_RATE: usize = 8;

    /// The number of samples or scores a second.
    pub fn rate(self, montage: &Montage) -> usize {
        match self {
            Self::Waves => montage.rate(),
            Self::Scores => 1,
            Self::Commands => Self::COMMAND_RATE,
        }
    }

    /// Whether enough of the electrodes touch for a calibration.
    pub fn has_enough(self, electrodes: &[Electrode]) -> bool {
        let good = electrodes.iter().filter(|electrode| electrode.contact.problem().is_none()).count();
        if self == Self::Waves { Montage::CHANNELS.contains(&good) } else { good == electrodes.len() }
    }
}

impl TrainingSet {
    /// Trains a model. That is slow enough on a Pi that it must not share a thread with reception.
    pub fn train(&self) -> Result<Model, TrainingError> {
        match self.signal_kind {
            SignalKind::Scores => train_on_scores(&self.scores, None),
            SignalKind::Commands => train_on_scores(&self.scores, Some(COMMAND_THRESHOLD)),
            SignalKind::Waves => {
                let model = self.train_with_lag(0)?;
                let is_late = || self.train_with_lag(LAG.0).is_ok_and(|late| late.accuracy >= LAG.1);
                if model.accuracy < NEAR_CHANCE && is_late() {
                    Err(TrainingError::Lagging(LAG.0))
                } else {
                    Ok(model)
                }
            }
        }
    }

    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    fn train_with_lag(&self, seconds: usize) -> Result<Model, TrainingError> {
        let mut states = States::default();
        let hops = self.hops.get(seconds * HOPS_A_SECOND..).unwrap_or_default();
        for (number, block) in hops.chunks(BLOCK_SECONDS * HOPS_A_SECOND).enumerate() {
            let hops = block.get(SETTLING_HOPS..).unwrap_or_default().into();
            states[number % 2].push(Block { source: String::new(), hops });
        }
        train_on_waves(&self.montage, &states)
    }
}

impl Calibration {
    pub fn new(procedure: Procedure, signal_kind: SignalKind, montage: Montage) -> Self {
        let gathered = TrainingSet { signal_kind, montage, hops: Vec::new(), scores: States::default() };
        let mut calibration = Self {
            procedure,
            block: 0,
            seconds: 0.0,
            bad_seconds: 0.0,
            received_seconds: 0.0,
            missing_seconds: 0.0,
            gathered,
        };
        calibration.begin_block();
        calibration
    }

    pub fn progress(&self) -> CalibrationProgress {
        CalibrationProgress {
            block: self.block,
            blocks: self.blocks(),
            is_attention: self.block % 2 == 1,
            seconds_left: (self.block_seconds() - self.seconds).ceil() as u8,
            is_taught: self.is_taught(),
        }
    }

    /// Adds an observation. Returns whether the calibration is complete, or why it cannot be.
    pub fn add(
        &mut self,
        observation: Observation,
        electrodes: &[Electrode],
        seconds: f32,
    ) -> Result<bool, TrainingError> {
        if matches!(observation, Observation::Missing) {
            return self.add_missing(seconds).map(|()| false);
        }
        self.received_seconds += seconds;
        let has_enough = self.gathered.signal_kind.has_enough(electrodes);
        self.bad_seconds = if has_enough { 0.0 } else { self.bad_seconds + seconds };
        if self.bad_seconds >= MAX_BAD_SECONDS {
            let fault = |one: &Electrode| {
                Some((
                    LabelledElectrode { name: one.name.clone(), label: None },
                    one.contact.problem()?,
                    String::new(),
                ))
            };
            return Err(TrainingError::BadElectrodes(electrodes.iter().filter_map(fault).take(1).collect()));
        }
        self.seconds += seconds;
        if self.is_taught() {
            return Ok(false);
        }
        match observation {
            Observation::Hop(hop) => self.gathered.hops.push(hop.clone()),
            Observation::Score(score) => {
                let score = if has_enough && self.seconds > SETTLING_SECONDS { score } else { None };
                if let Some(block) = self.gathered.scores[self.block % 2].last_mut() {
                    block.extend(score);
                }
            }
            Observation::Missing => {}
        }
        if self.seconds >= self.block_seconds() {
            self.next_block();
        }
        Ok(self.block == self.blocks())
    }

    pub fn finish(self) -> (Procedure, TrainingSet) {
        (self.procedure, self.gathered)
    }

    pub fn handle_taught(&mut self) {
        if self.is_taught() {
            self.next_block();
        }
    }

    fn add_missing(&mut self, seconds: f32) -> Result<(), TrainingError> {
        // A headset that is being taught has the whole signal, whatever reaches the console.
        if !self.is_taught() {
            self.missing_seconds += seconds;
        }
        if self.missing_seconds > MAX_MISSING_SECONDS.max(self.received_seconds) {
            return Err(TrainingError::Patchy);
        }
        Ok(())
    }

    fn blocks(&self) -> usize {
        if self.procedure == Procedure::Full { BLOCKS } else { 1 }
    }

    fn block_seconds(&self) -> f32 {
        (match self.procedure {
            Procedure::Baseline => BASELINE_SECONDS,
            Procedure::Full if self.is_taught() => TAUGHT.1,
            Procedure::Full => BLOCK_SECONDS,
        }) as f32
    }

    fn is_taught(&self) -> bool {
        self.gathered.signal_kind == SignalKind::Commands && self.block < TAUGHT.0
    }

    fn next_block(&mut self) {
        self.block += 1;
        self.seconds = 0.0;
        self.begin_block();
    }

    fn begin_block(&mut self) {
        if self.block < self.blocks() && !self.is_taught() {
            self.gathered.scores[self.block % 2].push(Vec::new());
        }
    }
}
