//! Linear discriminant analysis, and testing on whole blocks that it has not seen.

use nalgebra::DMatrix;

use super::States;
use crate::tangent::Features;

const MAX_FOLDS: usize = 6;
/// How far the classes' covariance is pulled towards a sphere: the features outnumber the evidence.
const SHRINKAGE: f64 = 0.2;

/// Weights and a bias, scaled so that the two means fall on -1 and 1.
pub fn separate(states: &[Vec<&Features>; 2], size: usize) -> (Features, f64) {
    let mean = |state: &Vec<&Features>| {
        state.iter().fold(Features::zeros(size), |sum, &features| sum + features) / state.len().max(1) as f64
    };
    let means = states.each_ref().map(mean);
    let mut deviations = DMatrix::zeros(size, states[0].len() + states[1].len());
    let scaled = states.iter().zip(&means).flat_map(|(state, mean)| {
        state.iter().map(move |&features| (features - mean) / (state.len() as f64).sqrt())
    });
    for (mut column, deviation) in deviations.column_iter_mut().zip(scaled) {
        column.copy_from(&deviation);
    }
    let sphere = SHRINKAGE * deviations.norm_squared() / size as f64;
    let difference = &means[1] - &means[0];
    // The scatter matrix is never formed: with 32 channels it would have four million entries.
    let direction =
        solve(|x| &deviations * deviations.tr_mul(x) * (1.0 - SHRINKAGE) + x * sphere, &difference);
    let weights = &direction * (2.0 / direction.dot(&difference).max(f64::MIN_POSITIVE.sqrt()));
    let bias = -weights.dot(&(&means[0] + &means[1])) / 2.0;
    (weights, bias)
}

/// Solves a linear system by conjugate gradients, for a matrix that is symmetric and positive.
fn solve(multiply: impl Fn(&Features) -> Features, wanted: &Features) -> Features {
    const MAX_STEPS: usize = 100;
    const TOLERANCE: f64 = 1e-3;
    let mut solution = Features::zeros(wanted.len());
    let (mut residual, mut direction) = (wanted.clone(), wanted.clone());
    for _ in 0..MAX_STEPS {
        let product = multiply(&direction);
        let error = residual.norm_squared();
        let stride = error / direction.dot(&product);
        if !stride.is_finite() || error.sqrt() <= TOLERANCE * wanted.norm() {
            break;
        }
        solution += &direction * stride;
        residual -= product * stride;
        direction = &residual + direction * (residual.norm_squared() / error);
    }
    solution
}

/// Balanced accuracy over folds of whole blocks.
pub fn held_out<T, Learnt>(
    blocks: &States<Vec<T>>,
    learn: impl Fn([Vec<&T>; 2]) -> Learnt,
    is_attention: impl Fn(&Learnt, &T) -> bool,
) -> f64 {
    let folds = blocks[0].len().min(blocks[1].len()).clamp(2, MAX_FOLDS);
    let mut tallies = [(0.0, 0.0); 2];
    for fold in 0..folds {
        let part = |state: usize, is_held_out: bool| {
            let numbered = blocks[state].iter().enumerate();
            numbered
                .filter(move |(place, _)| (place % folds == fold) == is_held_out)
                .flat_map(|(_, block)| block)
        };
        let learnt = learn([0, 1].map(|state| part(state, false).collect()));
        for (state, (right, tested)) in tallies.iter_mut().enumerate() {
            for item in part(state, true) {
                *right += f64::from(is_attention(&learnt, item) == (state == 1));
                *tested += 1.0;
            }
        }
    }
    tallies.into_iter().map(|(right, tested)| right / f64::max(tested, 1.0) / 2.0).sum()
}
