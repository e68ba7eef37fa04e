//! `mindcade eeg`: the pipeline of play, run on recordings.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mindcade_core::records::Name;
use mindcade_eeg::recording::{Board, Contents, RecordingError, Selection};
use mindcade_eeg::{
    Analyser, BlockSampler, Classifier, HOPS_A_SECOND, Model, Montage, MontageError, NEAR_CHANCE, Rule,
    Sample, SignalKind,
};

use super::data::{Data, confirm, say};
use crate::config::Paths;
use crate::eeg_file;
use crate::eeg_words;
use crate::platform::files::write_whole;
use crate::platform::text_file;
use crate::store::{Check, PlayerFiles};

/// Only this many seconds of a baseline recording are used.
const MAX_BASELINE_SECONDS: usize = 120;
/// A gap of this many seconds is pointed out, since it may come from a clock that was set.
const MIN_REPORTED_GAP_SECONDS: usize = 2;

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
        #[command(flatten)]
        options: ReadOptions,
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
        #[command(flatten)]
        options: ReadOptions,
    },
    /// List the recordings made on this console, and whose each is
    Recordings,
}

#[derive(clap::Args)]
pub struct ReadOptions {
    /// The signals to read, with commas between them. By default, training takes the electrodes, and a model its own
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = parse_channel)]
    channels: Vec<String>,
    /// The board that made a file with no headings, such as cyton, muse-athena or brainbit
    #[arg(long, value_name = "BOARD", value_parser = eeg_words::parse_board)]
    board: Option<&'static Board>,
}

/// What is known of a file once it has been read.
struct Report {
    contents: Contents,
    /// The number of samples, missing ones included.
    total: usize,
    missing: usize,
    /// The numbers of the samples in the longest gap.
    longest_gap: Range<usize>,
}

type Samples<'a> = &'a mut dyn Iterator<Item = Option<Sample>>;

pub fn run(command: Command, paths: &Paths) -> Result<()> {
    match command {
        Command::Train { neutral, attention, out, yes, options } => {
            train(&neutral, &attention, &out, yes, &options)
        }
        Command::Classify { model, player, baseline, recording, options } => {
            let model = match model {
                Some(file) => load(&file)?,
                None => calibration_of(paths, &player.unwrap_or_default(), &recording, &options)?,
            };
            classify(model, baseline.as_deref(), &recording, &options)
        }
        Command::Recordings => list(paths),
    }
}

fn parse_channel(name: &str) -> Result<String, &'static str> {
    Some(name.trim().to_owned()).filter(|name| !name.is_empty()).ok_or("give names, as in --channels C3,C4")
}

/// Hands `consume` the samples as they are read, with the channels of `wanted` if that is given. What
/// `consume` returns counts only if the whole file is good.
fn read<T>(
    file: &Path,
    options: &ReadOptions,
    wanted: Option<&Montage>,
    consume: impl FnOnce(&Montage, Samples) -> T,
) -> Result<(T, Report), RecordingError> {
    let names = match wanted {
        Some(wanted) if options.channels.is_empty() => wanted.channels(),
        _ => &options.channels,
    };
    eeg_file::read(file, &Selection::new(names, options.board), |recording| {
        let (own, contents) = (recording.montage(), recording.contents().clone());
        let wanted = wanted.unwrap_or(own);
        let count = wanted.channels().len();
        let places = match wanted.places_in(own) {
            // Channels that were chosen under other names stand in for the wanted ones, in their order.
            Err(MontageError::Lacks(_)) if own.channels().len() == count => (0..count).collect(),
            places => places?,
        };
        let montage = Montage::new(wanted.channels(), own.rate())?;
        let mut report = Report { contents, total: 0, missing: 0, longest_gap: 0..0 };
        let (mut failure, mut gap_start) = (None, 0);
        let samples = recording.map_while(|sample| sample.map_err(|error| failure = Some(error)).ok());
        let samples = samples.inspect(|sample| {
            report.total += 1;
            if sample.is_some() {
                gap_start = report.total;
            } else {
                report.missing += 1;
            }
            if report.total - gap_start > report.longest_gap.len() {
                report.longest_gap = gap_start..report.total;
            }
        });
        let choose = |sample: Sample| places.iter().map(|&place| sample[place]).collect();
        let done = consume(&montage, &mut samples.map(|sample| sample.map(choose)));
        failure.map_or(Ok((done, report)), Err)
    })
}

/// As [`read`], for a command whose standard output is a table.
fn read_for_model<T>(
    file: &Path,
    options: &ReadOptions,
    wanted: &Montage,
    consume: impl FnOnce(&Montage, Samples) -> T,
) -> Result<T> {
    let (done, report) = read(file, options, Some(wanted), consume).map_err(|error| match error {
        RecordingError::Montage(MontageError::Lacks(_)) if !options.channels.is_empty() => {
            anyhow!(
                "give --channels one name for each of the model's, which are {}",
                wanted.channels().join(", ")
            )
        }
        error => refusal(file, &error),
    })?;
    let Contents { montage, left_out, .. } = &report.contents;
    let mut notes =
        Vec::from_iter(eeg_words::assumed_board(file, &report.contents).map(|note| note.to_string()));
    if wanted.places_in(montage).is_err() {
        let (own, wanted) = (montage.channels().join(", "), wanted.channels().join(", "));
        notes.push(format!("{own} stand in for the model's {wanted}."));
    } else if !left_out.electrodes.is_empty() {
        let labels = eeg_words::listed(&left_out.electrodes);
        notes.push(format!("Left out of {}, since the model has no use for them: {labels}.", file.display()));
    }
    notes.extend(report.gaps(file));
    warn(notes);
    Ok(done)
}

impl Report {
    /// Sentences about what is missing, if that is worth saying.
    fn gaps(&self, file: &Path) -> Vec<String> {
        let rate = self.contents.montage.rate();
        let percent = 100 * self.missing / self.total.max(1);
        let (start, seconds) = (self.longest_gap.start / rate, self.longest_gap.len() / rate);
        let mut sentences = Vec::new();
        if percent > 0 {
            sentences.push(format!("{percent}% of the signal is missing from {}.", file.display()));
        }
        if seconds >= MIN_REPORTED_GAP_SECONDS {
            sentences
                .push(format!("The longest gap in {} lasts {seconds} s, from {start} s in.", file.display()));
        }
        sentences
    }
}

fn warn(sentences: Vec<String>) {
    if !sentences.is_empty() {
        let _ = writeln!(io::stderr(), "{}", sentences.join(" "));
    }
}

fn refusal(file: &Path, error: &RecordingError) -> anyhow::Error {
    anyhow!("cannot use {}: {}", file.display(), eeg_words::recording_error(error))
}

fn train(
    neutral: &[PathBuf],
    attention: &[PathBuf],
    out: &Path,
    yes: bool,
    options: &ReadOptions,
) -> Result<()> {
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
            let (own, report) = read(file, options, montage.as_ref(), |own, samples| {
                sampler.get_or_insert_with(|| BlockSampler::new(own)).add(
                    &file.to_string_lossy(),
                    own,
                    samples,
                );
                own.clone()
            })
            .map_err(|error| refusal(file, &error))?;
            // The first file settles the channels, and the others are read for the same ones.
            if montage.is_none() {
                let board = eeg_words::assumed_board(file, &report.contents);
                for note in board.into_iter().chain(eeg_words::left_out(file, &report.contents)) {
                    say(note);
                }
                montage = Some(own);
            }
            warn(report.gaps(file));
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

fn calibration_of(paths: &Paths, name: &str, recording: &Path, options: &ReadOptions) -> Result<Model> {
    let player = Data::open_to_read(paths, Check::Players)?.store.player_ref(&Name::trusted(name))?;
    let files = player.id.map(|id| PlayerFiles::new(&paths.data, id.row).models()).unwrap_or_default();
    for model in files.iter().filter_map(|file| load(file).ok()) {
        let wanted = model.waves().map(|waves| &waves.montage);
        match read(recording, options, wanted, |_, _| ()) {
            // A calibration suits only by its own electrodes' names.
            Ok(((), report))
                if wanted.is_some_and(|wanted| wanted.places_in(&report.contents.montage).is_ok()) =>
            {
                return Ok(model);
            }
            Ok(_)
            | Err(RecordingError::NoSuchChannel(..))
            | Err(RecordingError::Montage(MontageError::Lacks(_) | MontageError::OtherRate(..))) => {}
            Err(error) => return Err(refusal(recording, &error)),
        }
    }
    bail!("{} has no calibration for these electrodes; calibrate under Devices", player.name)
}

fn classify(
    mut model: Model,
    baseline: Option<&Path>,
    recording: &Path,
    options: &ReadOptions,
) -> Result<()> {
    let Rule::Waves(waves) = &mut model.rule else { bail!("the model is not of raw EEG") };
    let wanted = waves.montage.clone();
    if let Some(file) = baseline {
        let rest: Vec<_> = read_for_model(file, options, &wanted, |montage, samples| {
            let mut analyser = Analyser::new(montage);
            let hops = samples.filter_map(|sample| analyser.push(sample.as_deref()));
            hops.take(MAX_BASELINE_SECONDS * HOPS_A_SECOND).collect()
        })?;
        waves.recentre(&rest).map_err(|error| {
            anyhow!("cannot use {} as a baseline. {}", file.display(), eeg_words::baseline_error(&error))
        })?;
    }
    let decisions: Vec<_> = read_for_model(recording, options, &wanted, |montage, samples| {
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
    for profile in Data::open_to_read(paths, Check::Pages)?.store.profiles()?.profiles() {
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
