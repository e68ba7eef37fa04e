//! The causal filters that one channel goes through.

use biquad::{Biquad, Coefficients, DirectForm2Transposed, Type};

/// The edges of theta, alpha, low beta and high beta, in hertz. Below them are blinks, and above them muscle.
pub const BANDS: [(f64, f64); 4] = [(4.0, 8.0), (8.0, 13.0), (13.0, 20.0), (20.0, 30.0)];
/// The band of muscle noise, up to where the mains' second harmonic begins.
const MUSCLE: (f64, f64) = (30.0, 90.0);
/// Both mains frequencies are always removed, so that nobody has to say where they live.
const MAINS: [f64; 2] = [50.0, 60.0];
/// This Q makes a notch wide enough for a headset whose clock is a percent off.
const NOTCH_Q: f64 = 3.0;
/// The highest frequency that a filter may have, as a share of half the sample rate.
const MAX_NYQUIST_SHARE: f64 = 0.98;
/// The Q of each of the two sections of a fourth-order Butterworth filter.
const BUTTERWORTH: [f64; 2] = [0.541_196_1, 1.306_563];

struct Cascade(Vec<DirectForm2Transposed<f64>>);

impl Cascade {
    /// Each section is its kind, its frequency and its Q. One that the rate cannot carry is left out.
    fn new(rate: usize, sections: impl IntoIterator<Item = (Type<f64>, f64, f64)>) -> Self {
        let design = |(kind, hertz, q)| {
            let share = Some(hertz / (rate as f64 / 2.0)).filter(|&share| share < MAX_NYQUIST_SHARE)?;
            Coefficients::from_normalized_params(kind, share, q).ok()
        };
        Self(sections.into_iter().filter_map(design).map(DirectForm2Transposed::<f64>::new).collect())
    }

    fn band(rate: usize, low: f64, high: f64) -> Self {
        Self::new(
            rate,
            BUTTERWORTH.into_iter().flat_map(|q| [(Type::HighPass, low, q), (Type::LowPass, high, q)]),
        )
    }

    fn run(&mut self, value: f64) -> f64 {
        self.0.iter_mut().fold(value, |value, section| section.run(value))
    }
}

pub struct Filters {
    drift: Cascade,
    mains: Cascade,
    muscle: Cascade,
    bands: [Cascade; BANDS.len()],
}

pub struct Filtered {
    /// The sample without drift or hum.
    pub clean: f64,
    pub hum: f64,
    pub muscle: f64,
    pub bands: [f64; BANDS.len()],
}

impl Filters {
    pub fn new(rate: usize) -> Self {
        Self {
            drift: Cascade::new(rate, [(Type::HighPass, 1.0, biquad::Q_BUTTERWORTH_F64)]),
            mains: Cascade::new(rate, MAINS.map(|hertz| (Type::Notch, hertz, NOTCH_Q))),
            muscle: Cascade::band(rate, MUSCLE.0, MUSCLE.1),
            bands: BANDS.map(|(low, high)| Cascade::band(rate, low, high)),
        }
    }

    pub fn run(&mut self, value: f64) -> Filtered {
        // A flat line would otherwise decay into subnormal numbers, which are very slow.
        const FLOOR: f64 = 1e-9;
        let steady = self.drift.run(value) + FLOOR;
        let clean = self.mains.run(steady);
        Filtered {
            clean,
            hum: steady - clean,
            muscle: self.muscle.run(clean),
            bands: self.bands.each_mut().map(|band| band.run(clean)),
        }
    }
}
