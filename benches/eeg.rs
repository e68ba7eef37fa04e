//! What classifying and training cost, beside one bare second-order filter on the same samples.

use std::hint::black_box;
use std::time::Instant;

use mindcade_eeg::{
    BlockSampler, Classifier, Model, Montage, Sample, SignalKind, TrainingError, train_on_waves,
};

/// A minute of EEG in each state. Longer recordings repeat it, so the memory measured is the pipeline's own.
struct Head {
    montage: Montage,
    minutes: [Vec<Sample>; 2],
}

impl Head {
    fn new(montage: Montage) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let minutes = [8.0, 2.0].map(|alpha| {
            let sample = |at: usize| -> Sample {
                let wave = |channel: usize| alpha * ((0.24 + 0.004 * channel as f32) * at as f32).sin();
                (0..montage.channels().len()).map(|channel| wave(channel) + 12.0 * random.f32()).collect()
            };
            (0..60 * montage.rate()).map(sample).collect()
        });
        Self { montage, minutes }
    }

    fn samples(&self, state: usize, minutes: usize) -> impl Iterator<Item = &Sample> {
        std::iter::repeat_n(&self.minutes[state], minutes).flatten()
    }

    fn train(&self, minutes: usize) -> Result<Model, TrainingError> {
        let states = [0, 1].map(|state| {
            let mut sampler = BlockSampler::new(&self.montage);
            sampler.add("", &self.montage, self.samples(state, minutes / 2).cloned().map(Some));
            sampler.finish()
        });
        train_on_waves(&self.montage, &states)
    }
}

/// Returns the best time of three runs, in seconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    [(); 3].map(once).into_iter().fold(f64::MAX, f64::min)
}

fn bare_filter<'a>(samples: impl Iterator<Item = &'a Sample>) -> [[f64; 2]; 32] {
    let mut states = [[0.0; 2]; 32];
    for sample in samples {
        for (&value, state) in sample.iter().zip(&mut states) {
            let output = 0.1 * f64::from(value) + state[0];
            *state = [1.2 * output + state[1], -0.4 * output];
        }
    }
    states
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
}

fn main() -> Result<(), String> {
    let (four, sixteen) = (
        Head::new(Montage::muse()),
        Head::new(Montage::new(&[""; 16], 250).map_err(|error| format!("{error:?}"))?),
    );
    for (head, minutes) in [(&four, 2), (&sixteen, 2), (&sixteen, 8), (&sixteen, 60)] {
        let montage = &head.montage;
        let model = head.train(minutes).map_err(|error| format!("{error:?}"))?;
        let baseline = time(|| bare_filter(head.samples(0, minutes)));
        let training = time(|| head.train(minutes));
        let classifying = time(|| {
            let mut classifier = Classifier::new(SignalKind::Waves, montage.clone(), Some(model.clone()));
            head.samples(0, minutes).filter_map(|sample| classifier.push(Some(sample))).count()
        });
        println!(
            "{} channels, {minutes} minutes: classifying {:.3} % of a core ({:.0}× the bare filter), training {:.0} ms ({:.0}×), peak {}",
            montage.channels().len(),
            100.0 * classifying / (60 * minutes) as f64,
            classifying / baseline,
            1000.0 * training,
            training / baseline,
            peak_memory().unwrap_or_default(),
        );
    }
    Ok(())
}
