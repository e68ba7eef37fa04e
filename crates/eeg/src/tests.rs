//! The pipeline on a made-up head. `scripts/check-eeg` measures it on real ones.

use std::f32::consts::TAU;

use mindcade_mind::Mind;

use super::*;

const RATE: usize = Montage::MUSE_RATE;
const HOP: usize = RATE / HOPS_A_SECOND;

/// Alpha waves that attention suppresses, on noise, hum and an offset.
struct Head {
    random: fastrand::Rng,
    count: u32,
    montage: Montage,
}

type Upset = fn(&mut fastrand::Rng, f32, &mut Sample);

fn noise(random: &mut fastrand::Rng, rms: f32) -> f32 {
    (random.f32() + random.f32() + random.f32() - 1.5) * 2.0 * rms
}

impl Head {
    fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), count: 0, montage: Montage::muse() }
    }

    fn think(&mut self, is_attentive: bool, seconds: usize, upset: Upset) -> Vec<Option<Sample>> {
        let length = seconds * self.montage.rate();
        let sample = |_| {
            self.count += 1;
            let time = self.count as f32 / self.montage.rate() as f32;
            let (alpha, beta) = if is_attentive { (2.0, 4.0) } else { (8.0, 1.0) };
            let mut sample = (0..self.montage.channels().len())
                .map(|channel| {
                    let wave = |hertz: f32| (TAU * (hertz + 0.37 * (channel % 7) as f32) * time).sin();
                    800.0
                        + alpha * wave(9.5)
                        + beta * wave(22.0)
                        + 30.0 * (TAU * 60.0 * time).sin()
                        + noise(&mut self.random, 4.0)
                })
                .collect();
            upset(&mut self.random, time, &mut sample);
            Some(sample)
        };
        (0..length).map(sample).collect()
    }
}

const CALM: Upset = |_, _, _| {};
const LOOSE: Upset =
    |random, time, sample| sample[3] += 400.0 * (TAU * 50.0 * time).sin() + noise(random, 80.0);
const CLENCHED: Upset = |random, _, sample| sample.iter_mut().for_each(|value| *value += noise(random, 60.0));
const TENSE: Upset = |random, _, sample| sample.iter_mut().for_each(|value| *value += noise(random, 22.0));
const FLAT: Upset = |_, _, sample| sample.fill(0.0);
const BLINKING: Upset = |_, time, sample| {
    let blink = (TAU * (time % 2.5).min(0.3) / 0.6).sin().powi(2);
    for (value, size) in sample.iter_mut().zip([-120.0, 200.0, 200.0, -120.0]) {
        *value += size * blink;
    }
};

fn states(montage: &Montage, recordings: [Vec<Option<Sample>>; 2]) -> training::States<training::Block> {
    let mut names = ["rest.csv", "sums.csv"].into_iter();
    recordings.map(|samples| {
        let mut sampler = BlockSampler::new(montage);
        sampler.add(names.next().unwrap(), montage, samples.into_iter());
        sampler.finish()
    })
}

fn train_on(recordings: [Vec<Option<Sample>>; 2]) -> Result<Model, TrainingError> {
    train_on_waves(&Montage::muse(), &states(&Montage::muse(), recordings))
}

fn train(neutral: Upset, attention: Upset) -> Result<Model, TrainingError> {
    let mut head = Head::new(1);
    train_on([head.think(false, 30, neutral), head.think(true, 30, attention)])
}

/// A letter for each quarter of a second.
fn classify(samples: &[Option<Sample>]) -> String {
    classify_with(train(CALM, CALM).unwrap(), samples)
}

fn classify_with(model: Model, samples: &[Option<Sample>]) -> String {
    let mut classifier =
        Classifier::new(SignalKind::Waves, model.waves().unwrap().montage.clone(), Some(model));
    samples
        .iter()
        .filter_map(|sample| classifier.push(sample.as_deref()))
        .flat_map(|decision| decision.mind.name().chars().next())
        .collect()
}

fn runs(states: &str) -> Vec<(char, usize)> {
    states.as_bytes().chunk_by(u8::eq).map(|run| (run[0].into(), run.len())).collect()
}

#[test]
fn whatever_a_gap_spoils_is_put_down_to_the_gap() {
    for model in [None, train(CALM, CALM).ok()] {
        for length in [HOP / 3, RATE * 7 / 5, 8 * RATE] {
            let mut samples = Head::new(2).think(false, 16, CALM);
            samples[4 * RATE..][..length].fill(None);
            let mut classifier = Classifier::new(SignalKind::Waves, Montage::muse(), model.clone());
            let decisions: Vec<_> =
                samples.iter().filter_map(|sample| classifier.push(sample.as_deref())).collect();
            let is_spoilt = |decision: &&Decision| {
                let is_lost = model.is_some() && matches!(decision.mind, Mind::Lost(_));
                decision.is_artefact || decision.bands.is_none() || is_lost
            };
            let mut spoilt = decisions[4 * HOPS_A_SECOND..].iter().filter(is_spoilt).peekable();
            assert!(spoilt.peek().is_some() && spoilt.all(|decision| decision.is_recovering), "{length}");
            assert!(!decisions.last().unwrap().is_recovering, "{length}");
        }
    }
}

#[test]
fn each_filter_passes_its_own_frequencies() {
    let gains = |hertz: f64| {
        let mut filters = filters::Filters::new(RATE);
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
    let moved: Upset = |_, _, sample| sample.iter_mut().for_each(|value| *value -= 700.0);
    let states =
        classify(&[head.think(true, 5, CALM), vec![None; 5 * RATE], head.think(true, 6, moved)].concat());
    assert!(
        matches!(runs(&states)[..], [('n', _), ('a', _), ('n', ..8), ('l', 16..24), ('n', ..12), ('a', _)]),
        "{states}"
    );
}

const FROWNING: Upset =
    |random, _, sample| sample[1..3].iter_mut().for_each(|value| *value += noise(random, 12.0));
const ONE_LEFT: Upset = |_, _, sample| sample[1..].fill(0.0);

#[test]
fn training_leaves_out_what_it_should_not_learn_and_admits_to_chance() {
    let in_use = |neutral, attention| train(neutral, attention).unwrap().waves().unwrap().in_use().to_vec();
    assert_eq!(in_use(CALM, LOOSE), [0, 1, 2]);
    assert_eq!(in_use(CALM, FROWNING), [0, 3]);
    let frowning_at_rest = Head::new(2).think(false, 20, FROWNING);
    assert!(!classify_with(train(CALM, FROWNING).unwrap(), &frowning_at_rest).contains(['a', 'l']));
    let Err(TrainingError::BadElectrodes(faults)) = train(CALM, ONE_LEFT) else {
        panic!("it was not refused")
    };
    assert_eq!(faults[0], (Montage::muse().describe(1), ContactProblem::Flat, "sums.csv".into()));
    let jaw: Upset = |random, _, sample| {
        sample.iter_mut().zip([60.0, 12.0, 12.0, 60.0]).for_each(|(value, rms)| *value += noise(random, rms))
    };
    for upset in [TENSE, jaw] {
        assert_eq!(train(CALM, upset), Err(TrainingError::Tense));
    }
    assert!(train(BLINKING, BLINKING).unwrap().accuracy > 0.95);
    let mut head = Head::new(6);
    let mut rest = |seconds| head.think(false, seconds, CALM);
    assert_eq!(train_on([rest(30), rest(5)]), Err(TrainingError::TooLittle(1, "sums.csv".into())));
    assert!(train_on([rest(60), rest(60)]).unwrap().accuracy < NEAR_CHANCE);
}

#[test]
fn the_drift_control_is_high_only_where_a_recording_drifts() {
    let drifting: Upset =
        |_, time, sample| sample[0] = 800.0 + (sample[0] - 800.0) * (0.5 + time % 60.0 / 50.0);
    let [steady, drifted] = [CALM, drifting].map(|upset| {
        let mut head = Head::new(1);
        let states = states(&Montage::muse(), [head.think(false, 60, upset), head.think(true, 60, upset)]);
        drift_control(&train_on_waves(&Montage::muse(), &states).unwrap(), &states).unwrap()
    });
    assert!(steady < NEAR_CHANCE && drifted > 0.8, "{steady} {drifted}");
}

#[test]
fn any_montage_is_learnt_and_decides_four_times_a_second() {
    for (channels, rate) in [(2, 125), (8, 250), (3, 1000)] {
        let montage = Montage::new(&vec![""; channels], rate).unwrap();
        let mut head = Head { montage: montage.clone(), ..Head::new(1) };
        let states = states(&montage, [head.think(false, 20, CALM), head.think(true, 20, CALM)]);
        let model = Model::parse(&train_on_waves(&montage, &states).unwrap().to_text()).unwrap();
        let told = classify_with(model, &[head.think(false, 5, CALM), head.think(true, 5, CALM)].concat());
        assert!(told.len() == 40 && matches!(runs(&told)[..], [('n', 20..30), ('a', _)]), "{rate}: {told}");
    }
}

#[test]
fn hum_alone_means_a_loose_electrode_only_on_a_muse() {
    let humming: Upset = |_, time, sample| sample[3] += 400.0 * (TAU * 50.0 * time).sin();
    let in_use = |names: [&str; 4], upset| {
        let montage = Montage::new(&names, RATE).unwrap();
        let mut head = Head { montage: montage.clone(), ..Head::new(1) };
        let states = states(&montage, [head.think(false, 15, upset), head.think(true, 15, upset)]);
        train_on_waves(&montage, &states).unwrap().waves().unwrap().in_use().len()
    };
    assert_eq!(in_use(["TP10", "TP9", "AF7", "AF8"], humming), 3);
    assert_eq!(in_use([""; 4], humming), 4);
    assert_eq!(in_use([""; 4], LOOSE), 3);
}

#[test]
fn a_signal_in_the_wrong_unit_trains_nothing() {
    let shrunk: Upset = |_, _, sample| sample.iter_mut().for_each(|value| *value /= 45.0);
    assert_eq!(train(shrunk, shrunk), Err(TrainingError::TooSmall));
}

#[test]
fn a_stored_model_reads_its_electrodes_under_any_spelling() {
    let mut model = train(CALM, CALM).unwrap();
    let Rule::Waves(waves) = &mut model.rule else { panic!("it is not of raw EEG") };
    waves.montage = Montage::new(&["EEG 1", "Channel-2", "T3", "Fp1-REF"], RATE).unwrap();
    for (names, suits) in [(["Ch1", "Ch2", "T7", "FP1"], true), (["Ch2", "Ch1", "T7", "FP1"], false)] {
        let classifier =
            Classifier::new(SignalKind::Waves, Montage::new(&names, RATE).unwrap(), Some(model.clone()));
        assert_eq!(classifier.needs_calibration(), !suits);
    }
}

#[test]
fn a_long_recording_is_sampled_evenly() {
    let montage = Montage::new(&[""; 32], 125).unwrap();
    let mut sampler = BlockSampler::new(&montage);
    for name in 0..20 {
        sampler.add(&name.to_string(), &montage, std::iter::repeat_n(Some(vec![0.0; 32]), 125));
    }
    assert_eq!(
        sampler.finish().iter().map(|block| &block.source[..]).collect::<Vec<_>>(),
        ["0", "4", "8", "12", "16"]
    );
}

fn outcome(classifier: &mut Classifier) -> Result<Model, CalibrationError> {
    match classifier.poll_outcome().unwrap() {
        CalibrationOutcome::Gathered(set) => set.train().map_err(CalibrationError::Training),
        CalibrationOutcome::Recentred => Ok(classifier.model.clone().unwrap()),
        CalibrationOutcome::Failed(why) => Err(why),
    }
}

/// The wearer follows each prompt `lag` seconds after the signal that it belongs to. Also returns the seconds taken.
fn calibrate(
    procedure: Procedure,
    model: Option<Model>,
    upset: Upset,
    lag: usize,
) -> (usize, Result<Model, CalibrationError>) {
    let mut head = Head::new(7);
    let mut classifier = Classifier::new(SignalKind::Waves, Montage::muse(), model);
    let mut prompts = vec![false; lag];
    classifier.calibrate(Some(procedure));
    while let Some(progress) = classifier.progress() {
        prompts.push(progress.is_attention);
        for sample in head.think(prompts[prompts.len() - 1 - lag], 1, upset) {
            classifier.push(sample.as_deref());
        }
    }
    (prompts.len() - lag, outcome(&mut classifier))
}

#[test]
fn a_calibration_takes_two_minutes_unless_too_few_electrodes_are_good() {
    for (upset, length, works) in [(CALM, 120, true), (LOOSE, 120, true), (ONE_LEFT, 6, false)] {
        let (seconds, outcome) = calibrate(Procedure::Full, None, upset, 0);
        assert_eq!((seconds, outcome.is_ok_and(|model| model.accuracy > 0.95)), (length, works));
    }
}

#[test]
fn a_calibration_stands_still_in_a_gap_and_gives_up_on_a_signal_that_is_mostly_gaps() {
    let mut classifier = Classifier::new(SignalKind::Waves, Montage::muse(), None);
    classifier.calibrate(Some(Procedure::Baseline));
    for sample in Head::new(1).think(false, 6, CALM) {
        classifier.push(sample.as_deref());
    }
    classifier.handle_event(&HeadsetEvent::Missing(5 * RATE as u32), drop);
    assert_eq!(classifier.progress().unwrap().seconds_left, 9);
    classifier.handle_event(&HeadsetEvent::Missing(2 * RATE as u32), drop);
    assert_eq!(outcome(&mut classifier), Err(CalibrationError::Training(TrainingError::Patchy)));
}

#[test]
fn no_two_channels_get_the_same_name() {
    let montage = Montage::new(&["Ch2", "", "ch3", "Cz", "cz"], RATE).unwrap();
    assert_eq!(montage.channels(), ["Ch2", "Ch3", "Ch4", "Cz", "Ch5"]);
}

#[test]
fn a_signal_that_lags_is_not_taken_for_chance() {
    assert_eq!(
        calibrate(Procedure::Full, None, CALM, 6).1,
        Err(CalibrationError::Training(TrainingError::Lagging(6)))
    );
}

#[test]
fn a_short_rest_makes_up_for_a_new_fit_unless_that_has_changed_too_much() {
    let weaker: Upset =
        |_, _, sample| sample.iter_mut().zip([0.4, 0.45, 0.4, 0.5]).for_each(|(value, gain)| *value *= gain);
    let rest = Head::new(8).think(false, 20, weaker);
    let model = train(CALM, CALM).unwrap();
    let (seconds, recentred) = calibrate(Procedure::Baseline, Some(model.clone()), weaker, 0);
    let gains = &recentred.as_ref().unwrap().waves().unwrap().gains;
    assert!(
        gains.iter().zip([0.4, 0.45, 0.4, 0.5]).all(|(gain, loss)| (gain * loss - 1.0).abs() < 0.05),
        "{gains:?}"
    );
    let told = classify_with(recentred.unwrap(), &[rest, Head::new(9).think(true, 5, weaker)].concat());
    assert!(seconds == 15 && matches!(runs(&told)[..], [('n', 80..), ('a', _)]), "{told}");
    let moved: Upset = |_, _, sample| sample[2] *= 0.2;
    let refusal = CalibrationError::Baseline(BaselineError::Changed(Montage::muse().describe(2)));
    assert_eq!(calibrate(Procedure::Baseline, Some(model), moved, 0).1, Err(refusal));
}

#[test]
fn a_model_of_format_1_still_decides_with_and_without_an_electrode() {
    let model = Model::parse(include_str!("model/format_1.model")).unwrap();
    let mut head = Head::new(2);
    let samples = [
        head.think(false, 5, CALM),
        head.think(true, 5, CALM),
        head.think(true, 5, LOOSE),
        head.think(false, 5, LOOSE),
    ];
    let told = classify_with(model, &samples.concat());
    assert!(matches!(runs(&told)[..], [('n', 20..30), ('a', 30..46), ('n', _)]), "{told}");
}

#[test]
fn a_headsets_own_score_gets_a_threshold_of_the_players() {
    let mut classifier = Classifier::new(SignalKind::Scores, Montage::muse(), None);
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
    classifier.calibrate(Some(Procedure::Full));
    while let Some(progress) = classifier.progress() {
        after(&mut classifier, if progress.is_attention { 45.0 } else { 20.0 }, 1);
    }
    classifier.model = outcome(&mut classifier).ok();
    assert_eq!(
        [after(&mut classifier, 45.0, 3), after(&mut classifier, 20.0, 3)],
        [Mind::Attention, Mind::Neutral]
    );
    classifier.electrodes =
        vec![Electrode { name: ElectrodeName::Forehead, contact: Contact::Bad(ContactProblem::Noisy) }];
    assert_eq!(after(&mut classifier, 100.0, 1), Mind::Lost(mindcade_mind::LossCause::Noise));
}

#[test]
fn a_model_file_is_checked_and_nonsense_in_one_is_harmless() {
    let text = train(CALM, CALM).unwrap().to_text();
    assert!(Model::parse(&text).is_ok());
    assert_eq!(Model::parse(&text.replace("\"format\":2", "\"format\":3")), Err(model::ModelError::TooNew));
    assert_eq!(
        Model::parse(&text.replace("\"weights\":[", "\"weights\":[0,")),
        Err(model::ModelError::Damaged)
    );
    let mut wild: serde_json::Value = serde_json::from_str(&text).unwrap();
    wild["rule"]["waves"]["discriminants"][0]["tangent"]["whiteners"] =
        serde_json::to_value([[1e300; 16]; 4]).unwrap();
    assert_eq!(
        classify_with(Model::parse(&wild.to_string()).unwrap(), &Head::new(1).think(true, 3, CALM)).len(),
        12
    );
}
