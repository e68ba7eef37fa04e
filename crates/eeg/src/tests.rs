//! The pipeline on a made-up head. `scripts/check-eeg` measures it on real ones.

use std::f32::consts::TAU;

use mindcade_mind::Mind;

use super::training::TrainingError;
use super::*;

/// Alpha waves that attention suppresses, on noise, hum and an offset.
struct Head {
    random: fastrand::Rng,
    count: u32,
}

type Upset = fn(&mut fastrand::Rng, f32, &mut Sample);

fn noise(random: &mut fastrand::Rng, rms: f32) -> f32 {
    (random.f32() + random.f32() + random.f32() - 1.5) * 2.0 * rms
}

impl Head {
    fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), count: 0 }
    }

    fn think(&mut self, is_attentive: bool, seconds: usize, upset: Upset) -> Vec<Option<Sample>> {
        let sample = |_| {
            self.count += 1;
            let time = self.count as f32 / RATE as f32;
            let (alpha, beta) = if is_attentive { (2.0, 4.0) } else { (8.0, 1.0) };
            let mut sample = std::array::from_fn(|channel| {
                let wave = |hertz: f32| (TAU * (hertz + 0.37 * channel as f32) * time).sin();
                800.0
                    + alpha * wave(9.5)
                    + beta * wave(22.0)
                    + 30.0 * (TAU * 60.0 * time).sin()
                    + noise(&mut self.random, 4.0)
            });
            upset(&mut self.random, time, &mut sample);
            Some(sample)
        };
        (0..seconds * RATE).map(sample).collect()
    }
}

const CALM: Upset = |_, _, _| {};
const LOOSE: Upset =
    |random, time, sample| sample[3] += 400.0 * (TAU * 50.0 * time).sin() + noise(random, 80.0);
const CLENCHED: Upset = |random, _, sample| sample.iter_mut().for_each(|value| *value += noise(random, 60.0));
const TENSE: Upset = |random, _, sample| sample.iter_mut().for_each(|value| *value += noise(random, 22.0));
const FLAT: Upset = |_, _, sample| *sample = [0.0; 4];
const BLINKING: Upset = |_, time, sample| {
    let blink = (TAU * (time % 2.5).min(0.3) / 0.6).sin().powi(2);
    for (value, size) in sample.iter_mut().zip([-120.0, 200.0, 200.0, -120.0]) {
        *value += size * blink;
    }
};

fn train(neutral: Upset, attention: Upset) -> Result<Model, TrainingError> {
    let mut head = Head::new(1);
    train_on_recordings([&[head.think(false, 30, neutral)], &[head.think(true, 30, attention)]])
}

/// A letter for each quarter of a second.
fn classify(samples: &[Option<Sample>]) -> String {
    let mut classifier = Classifier::new(SignalKind::Waves, Some(train(CALM, CALM).unwrap()));
    samples
        .iter()
        .filter_map(|&sample| classifier.push(sample))
        .flat_map(|decision| decision.mind.name().chars().next())
        .collect()
}

fn runs(states: &str) -> Vec<(char, usize)> {
    states.as_bytes().chunk_by(u8::eq).map(|run| (run[0].into(), run.len())).collect()
}

#[test]
fn each_filter_passes_its_own_frequencies() {
    let gains = |hertz: f64| {
        let mut filters = filters::Filters::default();
        let outputs = (0..4 * RATE)
            .map(|at| filters.run((std::f64::consts::TAU * hertz * at as f64 / RATE as f64).sin()));
        let add = |sums: [f64; 6], out: filters::Filtered| {
            let [a, b, c, d] = out.bands;
            std::array::from_fn(|at| sums[at] + [a, b, c, d, out.muscle, out.hum][at].powi(2))
        };
        outputs.skip(2 * RATE).fold([0.0; 6], add).map(|sum| (sum / RATE as f64).sqrt())
    };
    for (hertz, loudest) in [(5.7, 0), (10.2, 1), (16.1, 2), (24.5, 3), (78.0, 4), (50.0, 5), (60.0, 5)] {
        let gains = gains(hertz);
        assert!(gains[loudest] > 0.6, "{hertz}: {gains:?}");
        assert!(gains.iter().all(|&gain| gain <= gains[loudest]), "{hertz}: {gains:?}");
        assert!(loudest < 5 || gains[..5].iter().all(|&gain| gain < 0.001), "{hertz}: {gains:?}");
    }
}

#[test]
fn a_change_of_mind_is_told_within_two_and_a_half_seconds_and_once() {
    let mut head = Head::new(2);
    let samples =
        [head.think(false, 10, CALM), head.think(true, 10, CALM), head.think(false, 10, CALM)].concat();
    let states = classify(&samples);
    assert!(matches!(runs(&states)[..], [('n', 40..=49), ('a', 35..=45), ('n', 31..=40)]), "{states}");
    assert_eq!(classify(&samples[..3000]), states[..3000 / HOP], "no later sample counts");
}

#[test]
fn nothing_but_attention_reads_as_attention() {
    for (name, upset, last) in [
        ("loose", LOOSE, 'n'),
        ("clenched", CLENCHED, 'l'),
        ("tense", TENSE, 'n'),
        ("flat", FLAT, 'l'),
        ("blinking", BLINKING, 'n'),
    ] {
        let mut head = Head::new(3);
        let states = classify(&[head.think(false, 5, CALM), head.think(false, 30, upset)].concat());
        assert!(!states.contains('a'), "{name}: {states}");
        assert!(states.ends_with(last), "{name}: {states}");
    }
}

#[test]
fn blinks_lost_packets_and_one_loose_electrode_do_not_stop_play() {
    for (upset, lost_one_in) in [(BLINKING, usize::MAX), (LOOSE, usize::MAX), (CALM, 10)] {
        let mut samples = Head::new(4).think(true, 30, upset);
        for packet in samples.chunks_mut(12).skip(1).step_by(lost_one_in) {
            packet.fill(None);
        }
        let states = classify(&samples);
        assert!(matches!(runs(&states)[..], [('n', ..16), ('a', _)]), "{states}");
    }
}

#[test]
fn silence_is_lost_within_two_seconds_and_found_again_at_any_offset() {
    let mut head = Head::new(5);
    let moved: Upset = |_, _, sample| *sample = sample.map(|value| value - 700.0);
    let states =
        classify(&[head.think(true, 5, CALM), vec![None; 5 * RATE], head.think(true, 6, moved)].concat());
    assert!(
        matches!(runs(&states)[..], [('n', _), ('a', _), ('n', ..8), ('l', 16..24), ('n', ..12), ('a', _)]),
        "{states}"
    );
}

#[test]
fn training_refuses_what_it_should_not_learn_and_admits_to_chance() {
    assert_eq!(
        train(CALM, LOOSE),
        Err(TrainingError::BadElectrode("right ear (TP10)".into(), ContactProblem::Loose))
    );
    assert_eq!(
        train(FLAT, CALM),
        Err(TrainingError::BadElectrode("left ear (TP9)".into(), ContactProblem::Flat))
    );
    assert_eq!(train(CALM, TENSE), Err(TrainingError::Tense));
    assert!(train(BLINKING, BLINKING).unwrap().accuracy > 0.95);
    let mut head = Head::new(6);
    let mut rest = |seconds| [head.think(false, seconds, CALM)];
    assert_eq!(train_on_recordings([&rest(30), &rest(5)]), Err(TrainingError::TooLittle("attention")));
    assert!(train_on_recordings([&rest(60), &rest(60)]).unwrap().accuracy < NEAR_CHANCE);
}

#[test]
fn a_calibration_takes_two_minutes_unless_an_electrode_is_bad() {
    for (upset, length, works) in [(CALM, 120, true), (LOOSE, 6, false)] {
        let mut head = Head::new(7);
        let mut classifier = Classifier::new(SignalKind::Waves, None);
        let mut seconds = 0;
        classifier.set_calibrating(true);
        while let Some(progress) = classifier.progress() {
            for sample in head.think(progress.is_attention, 1, upset) {
                classifier.push(sample);
            }
            seconds += 1;
        }
        assert_eq!(seconds, length);
        assert_eq!(
            classifier.poll_outcome().unwrap().is_ok_and(|set| set.train().unwrap().accuracy > 0.95),
            works
        );
    }
}

#[test]
fn a_headsets_own_score_gets_a_threshold_of_the_players() {
    let mut classifier = Classifier::new(SignalKind::Scores, None);
    let mut random = fastrand::Rng::with_seed(1);
    let mut after = |classifier: &mut Classifier, level: f32, seconds| {
        let mut mind = None;
        for _ in 0..seconds {
            classifier.handle_event(
                &HeadsetEvent::Score { value: Some(level + noise(&mut random, 3.0)), seconds: 1.0 },
                |decision| mind = Some(decision.mind),
            );
        }
        mind.unwrap()
    };
    assert_eq!(after(&mut classifier, 45.0, 5), Mind::Neutral);
    classifier.set_calibrating(true);
    while let Some(progress) = classifier.progress() {
        after(&mut classifier, if progress.is_attention { 45.0 } else { 20.0 }, 1);
    }
    classifier.model = classifier.poll_outcome().unwrap().unwrap().train().ok();
    assert_eq!(
        [after(&mut classifier, 45.0, 3), after(&mut classifier, 20.0, 3)],
        [Mind::Attention, Mind::Neutral]
    );
    classifier.electrodes =
        vec![Electrode { name: "forehead".into(), contact: Contact::Bad(ContactProblem::Noisy) }];
    assert_eq!(after(&mut classifier, 100.0, 1), Mind::Lost("Relax your jaw"));
}

#[test]
fn a_model_file_is_checked_and_nonsense_in_one_is_harmless() {
    let text = train(CALM, CALM).unwrap().to_text();
    assert!(Model::parse(&text).is_ok());
    assert_eq!(Model::parse(&text.replace("\"format\":1", "\"format\":2")), Err(model::ModelError::TooNew));
    assert_eq!(
        Model::parse(&text.replace("\"weights\":[", "\"weights\":[0,")),
        Err(model::ModelError::Damaged)
    );
    let mut wild: serde_json::Value = serde_json::from_str(&text).unwrap();
    wild["rule"]["waves"]["discriminants"][0]["tangent"]["whiteners"] =
        serde_json::to_value([[[1e300; 4]; 4]; 4]).unwrap();
    let mut classifier = Classifier::new(SignalKind::Waves, Model::parse(&wild.to_string()).ok());
    assert_eq!(
        Head::new(1).think(true, 3, CALM).into_iter().filter_map(|sample| classifier.push(sample)).count(),
        12
    );
}
