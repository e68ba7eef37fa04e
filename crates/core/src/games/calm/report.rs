//! What a session changed, against its own first seconds. No threshold has a part in that.

use crate::games::measures::median;
use crate::games::{ScoreRow, ScoreTable};
use crate::text::{Text, literal, text};

/// A change is clear if it is more than this share of the baseline's spread. Twenty seconds place the
/// baseline to within about a fifth of its spread, so noise alone seldom gets that far.
const CLEAR_SHARE: f64 = 0.6;

/// The usual level of the signal at first and afterwards. Every figure is from 0 to 100.
pub struct Change {
    baseline: f64,
    spread: f64,
    level: f64,
}

impl Change {
    /// Returns `None` unless both stretches have some clean signal.
    pub fn between(baseline: &[f64], afterwards: &[f64]) -> Option<Self> {
        Some(Self {
            baseline: median(baseline.iter().copied())?,
            spread: spread(baseline),
            level: median(afterwards.iter().copied())?,
        })
    }

    pub fn points(&self) -> f64 {
        self.level - self.baseline
    }

    pub fn headline(&self) -> Text {
        text(match self.points() / self.spread {
            share if share > CLEAR_SHARE => "calm-rose",
            share if share < -CLEAR_SHARE => "calm-fell",
            _ => "calm-unchanged",
        })
    }

    /// `target` names what the figures are of.
    pub fn table(&self, target: Text) -> ScoreTable {
        let (baseline, level) = (self.baseline.round() as i64, self.level.round() as i64);
        let change = if level == baseline { "0".into() } else { format!("{:+}", level - baseline) };
        ScoreTable(vec![
            row(target, Text::EMPTY),
            row(text("calm-at-first"), literal(baseline)),
            row(text("calm-afterwards"), literal(level)),
            row(text("calm-change"), literal(change)),
        ])
    }
}

/// The last screen's table for a session with too little clean signal to compare.
pub fn empty_table(target: Text) -> ScoreTable {
    ScoreTable(vec![row(target, Text::EMPTY), row(text("calm-change"), literal("-"))])
}

/// The distance between the quartiles. It is at least 1, so that a steady signal has some.
pub fn spread(values: &[f64]) -> f64 {
    (quartile(values, 3) - quartile(values, 1)).max(1.0)
}

pub fn quartile(values: &[f64], quarter: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() * quarter / 4).copied().unwrap_or(0.0)
}

fn row(label: Text, value: Text) -> ScoreRow {
    ScoreRow { label, value, ..ScoreRow::default() }
}
