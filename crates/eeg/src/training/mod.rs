//! Learning a [`Model`] from blocks of each state.

mod blocks;
mod electrodes;
mod linear;

use mindcade_mind::ContactProblem;

pub use self::blocks::{Block, BlockSampler};
use self::electrodes::usable_windows;
use self::linear::{held_out, separate};
use super::model::{Discriminant, Model, Rule, WaveRule};
use super::montage::{LabelledElectrode, Montage};
use super::statistics::quantile;
use super::tangent::{Features, Tangent};
use super::window::Window;
use super::{HOPS_A_SECOND, amplitude};

/// A model less accurate than this may be guessing. Two minutes hold about a hundred independent seconds, on
/// which luck alone can come near it.
pub const NEAR_CHANCE: f64 = 0.65;
/// A level at rest is taken below the median, since restlessness only ever raises it.
pub const REST_QUANTILE: f64 = 0.25;
/// Each state needs this many clean seconds.
pub const MIN_SECONDS: usize = 12;
/// Muscle beyond this multiple of calibration's ninetieth percentile is a clench.
const CLENCH: f64 = 3.0;
/// The most spare discriminants. Each does without one electrode or, where there are many, without its share
/// of them.
const SPARE_DISCRIMINANTS: usize = 4;

#[derive(Debug, PartialEq)]
pub enum TrainingError {
    /// Each electrode, its problem, and the file in which it had that, if any.
    BadElectrodes(Vec<(LabelledElectrode, ContactProblem, String)>),
    /// There is too little of a state (0 is neutral, 1 is attention). The string is its first file, if any.
    TooLittle(usize, String),
    /// Muscles were much tenser during attention.
    Tense,
    /// The signal comes about this many seconds late.
    Lagging(usize),
    /// Most of the signal never came.
    Patchy,
    /// The signal is too small to be EEG in microvolts.
    TooSmall,
}

/// The items of the neutral state, and then those of attention.
pub type States<T> = [Vec<T>; 2];

pub fn train_on_waves(montage: &Montage, states: &States<Block>) -> Result<Model, TrainingError> {
    let hops = states.iter().flatten().flat_map(|block| &block.hops);
    if amplitude::is_too_small(&amplitude::levels(hops, montage.channels().len())) {
        return Err(TrainingError::TooSmall);
    }
    let in_use = electrodes::choose(montage, states)?;
    let windows = windows_of(states, &in_use);
    let each_channel = |figure: &dyn Fn(usize) -> f64| (0..montage.channels().len()).map(figure).collect();
    let muscle = |state: usize, channel: usize| {
        quantile(windows[state].iter().flatten().map(|window| window.muscle[channel]), 0.9)
    };
    let rest_level = |channel| {
        quantile(windows[0].iter().flatten().filter_map(|window| window.level(channel)), REST_QUANTILE)
    };
    let groups = in_use.chunks(in_use.len().div_ceil(SPARE_DISCRIMINANTS));
    let spares =
        groups.map(|group| in_use.iter().copied().filter(|channel| !group.contains(channel)).collect());
    let sets = [in_use.clone()]
        .into_iter()
        .chain(spares)
        .filter(|set: &Vec<_>| Montage::CHANNELS.contains(&set.len()));
    let rule = WaveRule {
        montage: montage.clone(),
        discriminants: sets.map(|channels| discriminant(&windows, &channels)).collect(),
        most_muscle: each_channel(&|channel| CLENCH * muscle(0, channel).max(muscle(1, channel))),
        rest_levels: each_channel(&rest_level),
        gains: Vec::new(),
    };
    Ok(Model::new(rule.discriminants[0].accuracy, Rule::Waves(rule)))
}

/// How well each state's first half is told from its second, on average. The state is the same in
/// both, so whatever is above a half is drift. `None` if there is too little to say.
pub fn drift_control(model: &Model, states: &States<Block>) -> Option<f64> {
    const MIN_HOPS: usize = 4 * HOPS_A_SECOND;
    let in_use = model.waves()?.in_use();
    let accuracy = |blocks: &Vec<Block>| {
        // Each block is halved, so that even three make two of each kind.
        let halves = blocks.iter().flat_map(|block| block.hops.chunks(block.hops.len().div_ceil(2).max(1)));
        let long_enough = halves.filter(|hops| hops.len() >= MIN_HOPS);
        let mut early: Vec<_> =
            long_enough.map(|hops| Block { source: String::new(), hops: hops.into() }).collect();
        let late = early.split_off(early.len() / 2);
        (early.len() >= 2).then(|| discriminant(&windows_of(&[early, late], in_use), in_use).accuracy)
    };
    let accuracies: Vec<_> = states.iter().filter_map(accuracy).collect();
    (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64)
}

/// Finds the best threshold, or only tests the one given as `fixed`.
pub fn train_on_scores(blocks: &States<Vec<f32>>, fixed: Option<f32>) -> Result<Model, TrainingError> {
    if let Some(state) = whole(blocks).iter().position(|scores| scores.len() < MIN_SECONDS) {
        return Err(TrainingError::TooLittle(state, String::new()));
    }
    let learn = |states: [Vec<&f32>; 2]| {
        let [neutral, attention] =
            states.map(|scores| quantile(scores.into_iter().map(|&score| score.into()), 0.5));
        fixed.unwrap_or(f64::midpoint(neutral, attention) as f32)
    };
    let accuracy = held_out(blocks, learn, |threshold, score| score > threshold);
    Ok(Model::new(accuracy, Rule::Threshold(learn(whole(blocks)))))
}

fn windows_of(states: &States<Block>, in_use: &[usize]) -> States<Vec<Window>> {
    states.each_ref().map(|blocks| blocks.iter().map(|block| usable_windows(block, in_use)).collect())
}

fn whole<T>(blocks: &States<Vec<T>>) -> [Vec<&T>; 2] {
    blocks.each_ref().map(|state| state.iter().flatten().collect())
}

/// The tangent space is placed once, without looking at the labels; the rest is learnt for each fold.
fn discriminant(windows: &States<Vec<Window>>, channels: &[usize]) -> Discriminant {
    // Windows overlap, so half of them give the same mean.
    let all = windows.iter().flatten().flatten().step_by(2).filter_map(|window| window.covariances.as_ref());
    let tangent = Tangent::at_mean_of(&all.collect::<Vec<_>>(), channels);
    let features_of = |block: &Vec<Window>| {
        block.iter().filter_map(|window| Some(tangent.features(window.covariances.as_ref()?))).collect()
    };
    let features: States<Vec<Features>> =
        windows.each_ref().map(|state| state.iter().map(features_of).collect());
    let learn = |states: [Vec<&Features>; 2]| separate(&states, tangent.feature_count());
    let accuracy = held_out(&features, learn, |(weights, bias), features| weights.dot(features) + bias > 0.0);
    let (weights, bias) = learn(whole(&features));
    Discriminant { tangent, weights: weights.as_slice().into(), bias, accuracy }
}
