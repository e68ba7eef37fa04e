//! `mindcade eeg`: the pipeline of play, run on recordings.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mindcade_core::records::Name;
use mindcade_eeg::recording::RecordingError;
use mindcade_eeg::{
    Analyser, BlockSampler, Classifier, HOPS_A_SECOND, Model, Montage, NEAR_CHANCE, Rule, Sample, SignalKind,
};

use super::data::{Data, confirm, say};
use crate::config::Paths;
use crate::eeg_file;
use crate::eeg_words;
use crate::platform::files::write_whole;
use crate::platform::text_file;
use crate::store::PlayerFiles;

/// Only this many seconds of a baseline recording are used.
const MAX_BASELINE_SECONDS: usize = 120;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train a model from recordings of one person; 30 s of each state is enough
    Train {
        /// Recordings of relaxing: CSV, EDF, BDF, OpenBCI's or BrainFlow's text, or a zip file of one
        #[arg(long, required = true, num_args = 1.., value_name = "CSV")]
        neutral: Vec<PathBuf>,
        /// Recordings of concentrating
        #[arg(long, required = true, num_args = 1.., value_name = "CSV")]
        attention: Vec<PathBuf>,
        /// Where to write the model
        #[arg(long, value_name = "MODEL")]
        out: PathBuf,
        /// Replace a model that is there without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Print what a game would be told, every quarter of a second of a recording
    Classify {
        /// A model from mindcade eeg train
        #[arg(long, value_name = "MODEL", required_unless_present = "player", conflicts_with = "player")]
        model: Option<PathBuf>,
        /// Use this player's latest calibration that suits the recording, in place of a model
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// About 15 s of relaxing, recorded after the headset was put on again
        #[arg(long, value_name = "REST")]
        baseline: Option<PathBuf>,
        #[arg(value_name = "CSV")]
        recording: PathBuf,
    },
    /// List the recordings made on this console, and whose each is
    Recordings,
}

type Samples<'a> = &'a mut dyn Iterator<Item = Option<Sample>>;

pub fn run(command: Command, paths: &Paths) -> Result<()> {
    match command {
        Command::Train { neutral, attention, out, yes } => train(&neutral, &attention, &out, yes),
        Command::Classify { model, player, baseline, recording } => {
            let model = match model {
                Some(file) => load(&file)?,
                None => calibration_of(paths, &player.unwrap_or_default(), &recording)?,
            };
            classify(model, baseline.as_deref(), &recording)
        }
        Command::Recordings => list(paths),
    }
}

/// Hands `consume` the samples as they are read, with the channels of `wanted` if that is given. What
/// `consume` returns counts only if the whole file is good.
fn read<T>(file: &Path, wanted: Option<&Montage>, consume: impl FnOnce(&Montage, Samples) -> T) -> Result<T> {
    let (mut total, mut missing) = (0_usize, 0_usize);
    let done = eeg_file::read(file, |recording| {
        let wanted = wanted.unwrap_or(recording.montage());
        let places = wanted.places_in(recording.montage())?;
        let montage = Montage::new(wanted.channels(), recording.montage().rate())?;
        let mut failure = None;
        let samples = recording.map_while(|sample| sample.map_err(|error| failure = Some(error)).ok());
        let choose = |sample: Sample| places.iter().map(|&place| sample[place]).collect();
        let samples = samples.inspect(|sample| {
            total += 1;
            missing += usize::from(sample.is_none());
        });
        let done = consume(&montage, &mut samples.map(|sample| sample.map(choose)));
        failure.map_or(Ok(done), Err::<T, RecordingError>)
    });
    let done = done
        .map_err(|error| anyhow!("cannot use {}: {}", file.display(), eeg_words::recording_error(&error)))?;
    let percent = 100 * missing / total.max(1);
    if percent > 0 {
        let _ = writeln!(io::stderr(), "{percent}% of the signal is missing from {}.", file.display());
    }
    Ok(done)
}

fn train(neutral: &[PathBuf], attention: &[PathBuf], out: &Path, yes: bool) -> Result<()> {
    let is_out = |file: &PathBuf| {
        file.canonicalize().is_ok_and(|file| out.canonicalize().is_ok_and(|out| out == file))
    };
    ensure!(
        !neutral.iter().chain(attention).any(is_out),
        "{} is one of the recordings; give --out another name",
        out.display()
    );
    let mut montage = None;
    let mut states = [Vec::new(), Vec::new()];
    for (state, files) in states.iter_mut().zip([neutral, attention]) {
        let mut sampler = None;
        for file in files {
            let own = read(file, montage.as_ref(), |own, samples| {
                sampler.get_or_insert_with(|| BlockSampler::new(own)).add(
                    &file.to_string_lossy(),
                    own,
                    samples,
                );
                own.clone()
            })?;
            montage.get_or_insert(own);
        }
        *state = sampler.map(BlockSampler::finish).unwrap_or_default();
    }
    let model = mindcade_eeg::train_on_waves(&montage.context("give a recording of each state")?, &states)
        .map_err(|error| eeg_words::training_error(&error))?;
    if out.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        confirm(yes, &format!("Replace {} with a model that is {}% right?", out.display(), model.percent()))?;
    }
    write_whole(out, model.to_text().as_bytes())
        .map_err(|error| anyhow!("cannot write {}: {error}; choose another path", out.display()))?;
    let caveat = if model.accuracy < NEAR_CHANCE {
        "That is near chance, which is 50%; record again."
    } else {
        "Separate recordings also differ by drift, which flatters this."
    };
    say(format_args!("Wrote {}: {}% right on held-out blocks. {caveat}", out.display(), model.percent()));
    match mindcade_eeg::drift_control(&model, &states) {
        Some(drift) => say(format_args!(
            "Drift control: {:.0}% right at telling each state's first half from its second. With no drift it is 50%.",
            100.0 * drift
        )),
        None => say(format_args!("Drift control: the recordings are too short for one.")),
    }
    describe_electrodes(&model);
    Ok(())
}

fn describe_electrodes(model: &Model) {
    let Some(waves) = model.waves() else { return };
    let used: Vec<_> = waves.in_use().iter().map(|&channel| &waves.montage.channels()[channel][..]).collect();
    say(format_args!("Electrodes in use: {}, at {} Hz.", used.join(", "), waves.montage.rate()));
    let left_out: Vec<_> = waves
        .left_out()
        .map(|channel| eeg_words::electrode(&waves.montage.describe(channel)).to_string())
        .collect();
    if !left_out.is_empty() {
        let spare = if waves.discriminants.len() == 1 { "; and now none can come loose in play" } else { "" };
        say(format_args!(
            "Left out for poor contact or tension: {}. On laboratory data, losing one of four costs about 3 points, and two about 12{spare}.",
            left_out.join(", ")
        ));
    }
}

fn load(file: &Path) -> Result<Model> {
    let parsed = text_file::read(file, Model::MAX_BYTES)
        .map_err(anyhow::Error::from)
        .and_then(|text| Ok(Model::parse(&text)?));
    let model = parsed.map_err(|error| anyhow!("cannot use the model {}: {error}", file.display()))?;
    ensure!(
        model.waves().is_some(),
        "{} is for a headset that gives its own score; make one with mindcade eeg train",
        file.display()
    );
    Ok(model)
}

fn calibration_of(paths: &Paths, name: &str, recording: &Path) -> Result<Model> {
    let player = Data::open(paths)?.store.player_ref(&Name::trusted(name))?;
    let montage = read(recording, None, |montage, _| montage.clone())?;
    let files = player.id.map(|id| PlayerFiles::new(&paths.data, id.row).models()).unwrap_or_default();
    let suits = |model: &Model| model.waves().is_some_and(|waves| waves.montage.places_in(&montage).is_ok());
    let found = files.iter().filter_map(|file| load(file).ok()).find(suits);
    found.with_context(|| {
        format!("{} has no calibration for these electrodes; calibrate under Devices", player.name)
    })
}

fn classify(mut model: Model, baseline: Option<&Path>, recording: &Path) -> Result<()> {
    let Rule::Waves(waves) = &mut model.rule else { bail!("the model is not of raw EEG") };
    let wanted = waves.montage.clone();
    if let Some(file) = baseline {
        let rest: Vec<_> = read(file, Some(&wanted), |montage, samples| {
            let mut analyser = Analyser::new(montage);
            let hops = samples.filter_map(|sample| analyser.push(sample.as_deref()));
            hops.take(MAX_BASELINE_SECONDS * HOPS_A_SECOND).collect()
        })?;
        waves.recentre(&rest).map_err(|error| {
            anyhow!("cannot use {} as a baseline. {}", file.display(), eeg_words::baseline_error(&error))
        })?;
    }
    let decisions: Vec<_> = read(recording, Some(&wanted), |montage, samples| {
        let mut classifier = Classifier::new(SignalKind::Waves, montage.clone(), Some(model));
        let decisions = samples.filter_map(|sample| classifier.push(sample.as_deref()));
        decisions.map(|decision| (decision.mind.name(), decision.strength)).collect()
    })?;
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "seconds,state,strength")?;
    for (hops, (state, strength)) in (1..).zip(decisions) {
        writeln!(out, "{:.2},{state},{strength}", f64::from(hops) / HOPS_A_SECOND as f64)?;
    }
    Ok(out.flush()?)
}

fn list(paths: &Paths) -> Result<()> {
    let mut out = io::stdout().lock();
    let mut is_empty = true;
    for profile in Data::open(paths)?.store.profiles()?.profiles() {
        for file in
            profile.id.map(|id| PlayerFiles::new(&paths.data, id.row).recordings()).unwrap_or_default()
        {
            writeln!(out, "{}  {}", file.display(), profile.name)?;
            is_empty = false;
        }
    }
    if is_empty {
        writeln!(out, "No recordings. To make one, choose the headset under Devices, then Record.")?;
    }
    Ok(())
}
