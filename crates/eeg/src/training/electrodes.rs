//! Choosing the electrodes to learn from.

use mindcade_mind::ContactProblem;

use super::{Block, MIN_SECONDS, States, TrainingError};
use crate::HOPS_A_SECOND;
use crate::montage::Montage;
use crate::statistics::quantile;
use crate::window::{self, HOPS_IN_WINDOW, Window};

const MAX_BAD_SHARE: f64 = 0.3;
/// Muscle that is this many times stronger during attention, and over this many microvolts, is a frown or a clench.
const TENSE: (f64, f64) = (2.0, 3.0);

/// Chooses the channels to learn from. It leaves out those that touch badly, and those that are tense during
/// attention, since tensing would otherwise be the way to win.
pub fn choose(montage: &Montage, states: &States<Block>) -> Result<Vec<usize>, TrainingError> {
    let min_channels = *Montage::CHANNELS.start();
    let mut channels: Vec<_> = (0..montage.channels().len()).collect();
    let faults: Vec<_> = channels.iter().map(|&channel| worst_fault(states, channel)).collect();
    let is_bad = |channel: usize| faults[channel].as_ref().is_some_and(|fault| fault.share > MAX_BAD_SHARE);
    channels.retain(|&channel| !is_bad(channel));
    if channels.len() < min_channels {
        let bad = faults.iter().enumerate().filter(|&(channel, _)| is_bad(channel));
        let named = bad.filter_map(|(channel, fault)| Some((montage.describe(channel), fault.as_ref()?)));
        let listed = named.map(|(name, fault)| (name, fault.problem, fault.source.into()));
        return Err(TrainingError::BadElectrodes(listed.collect()));
    }

    channels.retain(|&channel| !is_tense(states, channel));
    if channels.len() < min_channels {
        return Err(TrainingError::Tense);
    }

    // An electrode that comes and goes can spoil most of the time without being bad for much of it.
    while let Some(state) = states.iter().position(|blocks| clean_seconds(blocks, &channels) < MIN_SECONDS) {
        let hops = || states[state].iter().flat_map(|block| &block.hops);
        let spoilt = |&place: &usize| hops().filter(|hop| hop.is_spoilt(channels[place])).count();
        match (0..channels.len()).max_by_key(spoilt) {
            Some(worst) if channels.len() > min_channels => channels.remove(worst),
            _ => {
                let source = states[state].first().map(|block| block.source.clone()).unwrap_or_default();
                return Err(TrainingError::TooLittle(state, source));
            }
        };
    }
    Ok(channels)
}

/// The windows of a block that can be learnt from.
pub fn usable_windows(block: &Block, channels: &[usize]) -> Vec<Window> {
    let is_usable = |window: &Window| {
        window.covariances.is_some() && channels.iter().all(|&channel| window.is_touching(channel))
    };
    Window::each_in(&block.hops, channels).filter(is_usable).collect()
}

fn clean_seconds(blocks: &[Block], channels: &[usize]) -> usize {
    let hops = |block| match usable_windows(block, channels).len() {
        0 => 0,
        windows => windows + HOPS_IN_WINDOW - 1,
    };
    blocks.iter().map(hops).sum::<usize>() / HOPS_A_SECOND
}

struct Fault<'a> {
    share: f64,
    problem: ContactProblem,
    source: &'a str,
}

/// A channel's fault, in whichever state it is bad for more of the time.
fn worst_fault(states: &States<Block>, channel: usize) -> Option<Fault<'_>> {
    let faults = states.iter().filter_map(|blocks| {
        let problems = |block: &Block| -> Vec<_> {
            let ends = 1..=block.hops.len();
            ends.filter_map(|end| window::contact(&block.hops[..end], channel).problem()).collect()
        };
        let found: Vec<_> = blocks.iter().map(problems).collect();
        let (block, worst) = blocks.iter().zip(&found).max_by_key(|(_, problems)| problems.len())?;
        let length: usize = blocks.iter().map(|block| block.hops.len()).sum();
        let share = found.iter().map(Vec::len).sum::<usize>() as f64 / length as f64;
        Some(Fault { share, problem: *worst.last()?, source: &block.source })
    });
    faults.max_by(|a, b| a.share.total_cmp(&b.share))
}

fn is_tense(states: &States<Block>, channel: usize) -> bool {
    let [neutral, attention] = states.each_ref().map(|blocks| {
        let hops = blocks.iter().flat_map(|block| &block.hops).filter(|hop| hop.is_whole);
        quantile(hops.map(|hop| hop.levels[channel].muscle), 0.5)
    });
    attention > (TENSE.0 * neutral).max(TENSE.1)
}
