//! Covariances as plain vectors: each is seen from the training mean, where their curved space is
//! nearly flat, so that a linear model can separate them.

use nalgebra::{Matrix4, SVector};
use serde::{Deserialize, Serialize};

use super::CHANNELS;
use super::analyser::Covariances;
use super::filters::BANDS;

/// The upper triangle of each band's matrix.
pub const FEATURES: usize = BANDS.len() * CHANNELS * (CHANNELS + 1) / 2;
/// Of the mean variance, added to each channel, so that two alike cannot make a matrix singular.
const SHRINKAGE: f64 = 0.01;

pub type Features = SVector<f64, FEATURES>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tangent {
    /// A channel that it does without.
    pub dropped: Option<usize>,
    /// The inverse square root of each band's mean covariance.
    whiteners: [[[f64; CHANNELS]; CHANNELS]; BANDS.len()],
}

impl Tangent {
    /// The tangent space at the log-Euclidean mean, which needs no iteration.
    pub fn at_mean_of(all: &[&Covariances], dropped: Option<usize>) -> Self {
        let whitener = |band: usize| {
            let logarithms = all
                .iter()
                .map(|covariances| map_eigenvalues(prepared(covariances[band], dropped), logarithm));
            map_eigenvalues(logarithms.sum::<Matrix4<f64>>() / all.len().max(1) as f64, |value| {
                (-value / 2.0).exp()
            })
            .into()
        };
        Self { dropped, whiteners: std::array::from_fn(whitener) }
    }

    pub fn features(&self, covariances: &Covariances) -> Features {
        Features::from_iterator(covariances.iter().zip(self.whiteners).flat_map(|(&covariance, whitener)| {
            let whitener = Matrix4::from(whitener);
            let flat = map_eigenvalues(whitener * prepared(covariance, self.dropped) * whitener, logarithm);
            // Each entry off the diagonal stands for two.
            let entry = move |row, column| {
                flat[(row, column)] * if row == column { 1.0 } else { std::f64::consts::SQRT_2 }
            };
            (0..CHANNELS).flat_map(move |row| (row..CHANNELS).map(move |column| entry(row, column)))
        }))
    }
}

/// A dropped channel becomes a constant that is unrelated to the others, and so says nothing.
fn prepared(mut covariance: Matrix4<f64>, dropped: Option<usize>) -> Matrix4<f64> {
    if let Some(channel) = dropped.filter(|&channel| channel < CHANNELS) {
        covariance.fill_row(channel, 0.0);
        covariance.fill_column(channel, 0.0);
    }
    covariance += Matrix4::identity() * (SHRINKAGE * covariance.trace() / CHANNELS as f64);
    if let Some(channel) = dropped.filter(|&channel| channel < CHANNELS) {
        covariance[(channel, channel)] = 1.0;
    }
    covariance
}

fn logarithm(value: f64) -> f64 {
    value.max(1e-12).ln()
}

/// Bounded, since the matrix may have come from a damaged file and never converge.
fn map_eigenvalues(matrix: Matrix4<f64>, function: impl Fn(f64) -> f64) -> Matrix4<f64> {
    const MOST_ITERATIONS: usize = 200;
    matrix.try_symmetric_eigen(f64::EPSILON, MOST_ITERATIONS).map_or(Matrix4::zeros(), |mut parts| {
        parts.eigenvalues.apply(|value| *value = function(*value));
        parts.recompose()
    })
}
