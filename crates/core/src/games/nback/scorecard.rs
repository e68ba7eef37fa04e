//! One player's hits, misses, false alarms and reaction times, and the measures made from them.

use std::borrow::Cow;
use std::time::Duration;

use serde::Serialize;

use super::stimulus::{Letters, Stimulus};
use crate::games::OptionValue;
use crate::games::measures::median;

/// A duel that nobody is playing never ends. The counts go on; the log of trials stops here.
const MAX_LOGGED_TRIALS: usize = 2000;

#[derive(Default)]
pub struct Scorecard {
    pub hits: u32,
    pub misses: u32,
    pub false_alarms: u32,
    correct_rejections: u32,
    log: Vec<TrialRecord>,
}

#[derive(Serialize)]
pub struct TrialRecord {
    #[serde(flatten)]
    pub stimulus: Stimulus,
    pub target: bool,
    pub pressed: bool,
    /// The reaction time is absent without a press, and when a pause came between the colour and the press.
    pub reaction_ms: Option<f64>,
    /// Whether the trial is left out of every count, because of a pause or because the game ended during it.
    pub excused: bool,
    /// When the stimulus appeared, from the start of the round and without pauses.
    pub onset_ms: f64,
    #[serde(skip)]
    pub is_letter_shown: bool,
}

/// The stored result of a round on colours, or of one side of a duel.
#[derive(Serialize)]
pub struct ColourMeasures<'a> {
    #[serde(flatten)]
    summary: Summary,
    level: usize,
    pace: Cow<'static, str>,
    trials: &'a [TrialRecord],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head_start_ms: Option<u64>,
}

/// The stored result of a dual round.
#[derive(Serialize)]
pub struct DualMeasures<'a> {
    #[serde(flatten)]
    both_streams: Summary,
    level: usize,
    /// Whether any of the round's letters was written out on the screen.
    letters_shown: bool,
    /// The same, as the value of the option that would have given it.
    letters: Cow<'static, str>,
    place: Summary,
    letter: Summary,
    trials: Vec<DualTrial<'a>>,
}

#[derive(Serialize)]
struct DualTrial<'a> {
    #[serde(flatten)]
    place: &'a TrialRecord,
    letter_target: bool,
    letter_pressed: bool,
    letter_reaction_ms: Option<f64>,
    letter_shown: bool,
}

#[derive(Serialize)]
struct Summary {
    hits: u32,
    misses: u32,
    false_alarms: u32,
    percent: u32,
    d_prime: f64,
    reaction_ms: Vec<f64>,
}

impl TrialRecord {
    pub fn milliseconds(time: Duration) -> f64 {
        time.as_micros() as f64 / 1000.0
    }
}

impl Scorecard {
    pub fn record(&mut self, trial: TrialRecord) {
        match (trial.target, trial.pressed) {
            _ if trial.excused => {}
            (true, true) => self.hits += 1,
            (true, false) => self.misses += 1,
            (false, true) => self.false_alarms += 1,
            (false, false) => self.correct_rejections += 1,
        }
        if self.log.len() < MAX_LOGGED_TRIALS {
            self.log.push(trial);
        }
    }

    /// The percentage is rounded down, so that the number shown is on the same side of a threshold as the
    /// true one.
    pub fn percent(&self) -> u32 {
        (100 * self.hits).checked_div(self.hits + self.misses + self.false_alarms).unwrap_or(0)
    }

    /// Sensitivity, with the log-linear correction that keeps a perfect round finite.
    /// Answering every colour alike shows none, whatever the correction would make of it.
    pub fn d_prime(&self) -> f64 {
        if self.hits + self.false_alarms == 0
            || self.misses + self.correct_rejections == 0 && self.false_alarms > 0
        {
            return 0.0;
        }
        let z = |yes: u32, no: u32| probit((f64::from(yes) + 0.5) / (f64::from(yes + no) + 1.0));
        z(self.hits, self.misses) - z(self.false_alarms, self.correct_rejections)
    }

    pub fn errors(&self) -> u32 {
        self.misses + self.false_alarms
    }

    /// Adds up the counts of both cards, without their trials.
    pub fn pooled([first, second]: &[Self; 2]) -> Self {
        Self {
            hits: first.hits + second.hits,
            misses: first.misses + second.misses,
            false_alarms: first.false_alarms + second.false_alarms,
            correct_rejections: first.correct_rejections + second.correct_rejections,
            log: Vec::new(),
        }
    }

    pub fn median_reaction(&self) -> Option<f64> {
        median(self.reactions())
    }

    pub fn measures(&self, level: usize, pace: Cow<'static, str>) -> ColourMeasures<'_> {
        ColourMeasures { summary: self.summary(), level, pace, trials: &self.log, head_start_ms: None }
    }

    pub fn dual_measures(cards: &[Self; 2], level: usize, percent: u32) -> DualMeasures<'_> {
        let [places, letters] = cards;
        let trials = places.log.iter().zip(&letters.log).map(|(place, letter)| DualTrial {
            place,
            letter_target: letter.target,
            letter_pressed: letter.pressed,
            letter_reaction_ms: letter.reaction_ms,
            letter_shown: letter.is_letter_shown,
        });
        let reaction_ms = places.reactions().chain(letters.reactions()).collect();
        let letters_shown = letters.log.iter().any(|trial| trial.is_letter_shown);
        DualMeasures {
            both_streams: Summary { percent, reaction_ms, ..Self::pooled(cards).summary() },
            level,
            letters_shown,
            letters: if letters_shown { Letters::Shown } else { Letters::Spoken }.key(),
            place: places.summary(),
            letter: letters.summary(),
            trials: trials.collect(),
        }
    }

    fn reactions(&self) -> impl Iterator<Item = f64> {
        self.log.iter().filter(|trial| trial.target && !trial.excused).filter_map(|trial| trial.reaction_ms)
    }

    fn summary(&self) -> Summary {
        Summary {
            hits: self.hits,
            misses: self.misses,
            false_alarms: self.false_alarms,
            percent: self.percent(),
            d_prime: (self.d_prime() * 1000.0).round() / 1000.0,
            reaction_ms: self.reactions().collect(),
        }
    }
}

/// The inverse of the standard normal distribution, by Newton's method from the middle.
fn probit(probability: f64) -> f64 {
    (0..30).fold(0.0, |z: f64, _| {
        let density = (-z * z / 2.0).exp() / std::f64::consts::TAU.sqrt();
        // The area from 0 to z is the density times z + z³/3 + z⁵/(3·5) + …
        let terms = (1..100).scan(z, |term, n| {
            *term *= z * z / f64::from(2 * n + 1);
            Some(*term)
        });
        z - (0.5 + density * (z + terms.sum::<f64>()) - probability) / density
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probit_matches_the_tables() {
        for (probability, z) in [(0.5, 0.0), (0.975, 1.959_964), (0.1, -1.281_552), (0.999_99, 4.264_891)] {
            assert!((probit(probability) - z).abs() < 1e-5, "{probability}");
        }
    }

    #[test]
    fn d_prime_uses_the_log_linear_correction() {
        // Rates of 9.5/10 and 0.5/20, whose z-scores are 1.6449 and -1.9600.
        let perfect = Scorecard { hits: 9, correct_rejections: 19, ..Scorecard::default() };
        assert!((perfect.d_prime() - 3.6048).abs() < 1e-3);
    }

    /// The expected values are from Python's `statistics.NormalDist().inv_cdf`.
    #[test]
    fn d_prime_agrees_with_worked_examples() {
        for (hits, misses, false_alarms, correct_rejections, expected) in
            [(6, 0, 0, 16, 3.3547), (4, 2, 3, 13, 1.1869), (20, 5, 10, 15, 1.0445), (1, 5, 9, 7, -0.9396)]
        {
            let card = Scorecard { hits, misses, false_alarms, correct_rejections, log: Vec::new() };
            assert!((card.d_prime() - expected).abs() < 1e-4, "{hits} {misses} {false_alarms}");
        }
    }

    #[test]
    fn never_pressing_and_always_pressing_show_no_sensitivity() {
        assert_eq!(Scorecard { misses: 7, correct_rejections: 14, ..Scorecard::default() }.d_prime(), 0.0);
        assert_eq!(Scorecard { hits: 7, false_alarms: 14, ..Scorecard::default() }.d_prime(), 0.0);
    }
}
