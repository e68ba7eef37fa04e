//! Whether a signal is large enough to be EEG. One in the wrong unit is not, and no artefact would show in it.

use crate::analyser::Hop;
use crate::statistics::quantile;

/// The least RMS microvolts between 4 and 30 Hz. The quietest channel of 96 real recordings has four times this.
const MIN_LEVEL: f64 = 0.5;
/// A channel's level is judged by no fewer hops than this.
const MIN_HOPS: usize = 4;

/// The usual RMS microvolts in the bands, of each channel that is not dead.
pub fn levels<'a>(hops: impl Iterator<Item = &'a Hop> + Clone, channels: usize) -> Vec<f64> {
    let level = |channel: usize| {
        let alive = hops.clone().filter(|hop| hop.is_whole && hop.levels[channel].raw_range > 0.0);
        let power = |hop: &Hop| hop.covariances.iter().map(|band| band[(channel, channel)]).sum::<f64>();
        (alive.clone().count() >= MIN_HOPS).then(|| quantile(alive.map(power), 0.5).sqrt())
    };
    (0..channels).filter_map(level).collect()
}

pub fn is_too_small(levels: &[f64]) -> bool {
    !levels.is_empty() && levels.iter().all(|&level| level < MIN_LEVEL)
}
