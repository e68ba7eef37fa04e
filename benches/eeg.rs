//! What classifying and training cost, beside one bare second-order filter on the same samples.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use mindcade_eeg::{Classifier, RATE, SignalKind, train_on_recordings};

type Samples = Vec<Option<[f32; 4]>>;

fn recording(seconds: usize, alpha: f32) -> Samples {
    let mut random = fastrand::Rng::with_seed(seconds as u64);
    let sample = |at: usize| {
        Some(
            [0.24, 0.25, 0.26, 0.27]
                .map(|step| alpha * (step * (at % 9999) as f32).sin() + 12.0 * random.f32()),
        )
    };
    (0..seconds * RATE).map(sample).collect()
}

/// The best of five, in seconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    [(); 5].map(once).into_iter().fold(f64::MAX, f64::min)
}

fn bare_filter(samples: &Samples) -> [[f64; 2]; 4] {
    let mut states = [[0.0; 2]; 4];
    for sample in samples.iter().flatten() {
        for (&value, state) in sample.iter().zip(&mut states) {
            let output = 0.1 * f64::from(value) + state[0];
            *state = [1.2 * output + state[1], -0.4 * output];
        }
    }
    states
}

fn main() -> Result<(), Box<dyn Error>> {
    for minutes in [2, 60] {
        let rest = [recording(30 * minutes, 8.0)];
        let work = [recording(30 * minutes, 2.0)];
        let model = train_on_recordings([&rest, &work])?;
        let all = [&rest[0][..], &work[0]].concat();
        let baseline = time(|| bare_filter(black_box(&all)));
        let training = time(|| train_on_recordings([&rest, &work]));
        let classifying = time(|| {
            let mut classifier = Classifier::new(SignalKind::Waves, Some(model.clone()));
            all.iter()
                .filter_map(|&sample| classifier.push(sample))
                .map(|decision| u64::from(decision.strength))
                .sum::<u64>()
        });
        let share = 100.0 * classifying / (60 * minutes) as f64;
        println!(
            "{minutes} minutes: classifying takes {share:.4} % of a core, {:.0}× the bare filter",
            classifying / baseline
        );
        println!(
            "{minutes} minutes: training takes {:.0} ms, {:.0}× the bare filter",
            1000.0 * training,
            training / baseline
        );
    }
    Ok(())
}
