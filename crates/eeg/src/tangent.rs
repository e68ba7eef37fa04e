//! Covariances as plain vectors: each is seen from the training mean, where their curved space is
//! nearly flat, so that a linear model can separate them.

use nalgebra::{DMatrix, DVector};
use serde::{Deserialize, Serialize};

use super::analyser::Covariances;
use super::filters::BANDS;

/// This share of the mean variance is added to each channel, so that two alike cannot make a matrix singular.
const SHRINKAGE: f64 = 0.01;

/// The upper triangle of each band's matrix.
pub type Features = DVector<f64>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tangent {
    /// The channels of the montage that the tangent space reads.
    pub channels: Vec<usize>,
    /// The inverse square root of each band's mean covariance, a column after another.
    pub whiteners: [Vec<f64>; BANDS.len()],
}

impl Tangent {
    /// The tangent space at the log-Euclidean mean, which needs no iteration.
    pub fn at_mean_of(all: &[&Covariances], channels: &[usize]) -> Self {
        let whitener = |band: usize| {
            let mut sum = DMatrix::zeros(channels.len(), channels.len());
            for covariances in all {
                sum += map_eigenvalues(prepared(&covariances[band], channels), logarithm);
            }
            map_eigenvalues(sum / all.len().max(1) as f64, |value| (-value / 2.0).exp()).as_slice().into()
        };
        Self { channels: channels.into(), whiteners: std::array::from_fn(whitener) }
    }

    pub fn feature_count(&self) -> usize {
        BANDS.len() * self.channels.len() * (self.channels.len() + 1) / 2
    }

    /// Whether a tangent space from a file can be used on a signal of this many channels.
    pub fn fits(&self, channel_count: usize) -> bool {
        (1..=channel_count).contains(&self.channels.len())
            && self.channels.iter().all(|&channel| channel < channel_count)
            && self.whiteners.iter().all(|whitener| whitener.len() == self.channels.len().pow(2))
    }

    pub fn features(&self, covariances: &Covariances) -> Features {
        let size = self.channels.len();
        let mut features = Vec::with_capacity(self.feature_count());
        for (covariance, whitener) in covariances.iter().zip(&self.whiteners) {
            let whitener = DMatrix::from_column_slice(size, size, whitener);
            let flat =
                map_eigenvalues(&whitener * prepared(covariance, &self.channels) * &whitener, logarithm);
            for row in 0..size {
                features.push(flat[(row, row)]);
                // Each entry off the diagonal stands for two.
                features.extend((row + 1..size).map(|column| std::f64::consts::SQRT_2 * flat[(row, column)]));
            }
        }
        features.into()
    }

    /// The RMS microvolts, over all the bands, of each of its channels at the mean.
    pub fn mean_levels(&self) -> Vec<f64> {
        let size = self.channels.len();
        let mean = |whitener: &Vec<f64>| {
            map_eigenvalues(DMatrix::from_column_slice(size, size, whitener), |value| value.powi(-2))
        };
        self.whiteners
            .iter()
            .map(mean)
            .sum::<DMatrix<f64>>()
            .diagonal()
            .iter()
            .map(|power| power.sqrt())
            .collect()
    }
}

fn prepared(covariance: &DMatrix<f64>, channels: &[usize]) -> DMatrix<f64> {
    let size = channels.len();
    let mut part = DMatrix::from_fn(size, size, |row, column| covariance[(channels[row], channels[column])]);
    let floor = SHRINKAGE * part.trace() / covariance.nrows() as f64;
    for place in 0..size {
        part[(place, place)] += floor;
    }
    part
}

fn logarithm(value: f64) -> f64 {
    value.max(1e-12).ln()
}

/// Applies a function to a matrix's eigenvalues. The iterations are bounded, since a matrix from a damaged
/// file may never converge.
fn map_eigenvalues(matrix: DMatrix<f64>, function: impl Fn(f64) -> f64) -> DMatrix<f64> {
    const MAX_ITERATIONS: usize = 500;
    let size = matrix.nrows();
    let Some(mut parts) = matrix.try_symmetric_eigen(f64::EPSILON, MAX_ITERATIONS) else {
        return DMatrix::zeros(size, size);
    };
    parts.eigenvalues.apply(|value| *value = function(*value));
    parts.recompose()
}
