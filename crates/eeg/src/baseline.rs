//! Re-centring a model when the headset has been put on again, which changes each electrode's gain.

use super::HOPS_A_SECOND;
use super::analyser::Hop;
use super::model::WaveRule;
use super::montage::LabelledElectrode;
use super::statistics::quantile;
use super::training::REST_QUANTILE;
use super::window::Window;

pub const BASELINE_SECONDS: usize = 15;
const MIN_CLEAN_SECONDS: usize = 5;
/// An electrode whose gain has changed beyond this factor, either way, is not where it was.
const MAX_GAIN: f64 = 3.0;

#[derive(Debug, PartialEq)]
pub enum BaselineError {
    /// Too little of the rest was clean.
    TooLittle,
    /// This electrode is not where it was.
    Changed(LabelledElectrode),
}

impl WaveRule {
    /// Scales each channel so that this rest is as strong as the calibration's was. A refusal changes nothing.
    pub fn recentre(&mut self, rest: &[Hop]) -> Result<(), BaselineError> {
        let windows: Vec<_> =
            Window::each_in(rest, self.in_use()).filter(|window| window.covariances.is_some()).collect();
        let min_windows = MIN_CLEAN_SECONDS * HOPS_A_SECOND;
        if windows.len() < min_windows {
            return Err(BaselineError::TooLittle);
        }
        let gain = |(channel, then): (usize, &f64)| {
            let touching = || windows.iter().filter(|window| window.is_touching(channel));
            let now = quantile(touching().filter_map(|window| window.level(channel)), REST_QUANTILE);
            (touching().count() >= min_windows).then(|| then / now)
        };
        let gains: Vec<_> = self.rest_levels.iter().enumerate().map(gain).collect();
        // An electrode that is not touching is no fault, if play can do without it.
        let is_readable = self.discriminant(|channel| gains[channel].is_some()).is_some();
        let has_changed = |&&channel: &&usize| {
            gains[channel].map_or(!is_readable, |gain| !(MAX_GAIN.recip()..=MAX_GAIN).contains(&gain))
        };
        if let Some(&channel) = self.in_use().iter().find(has_changed) {
            return Err(BaselineError::Changed(self.montage.describe(channel)));
        }
        self.gains =
            gains.into_iter().map(|gain| gain.filter(|gain| gain.is_finite()).unwrap_or(1.0)).collect();
        Ok(())
    }
}
