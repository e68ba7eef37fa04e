//! `mindcade eeg`: the pipeline of play, run on recordings.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use mindcade_eeg::recording::Samples;
use mindcade_eeg::{self, Classifier, HOP, Model, NEAR_CHANCE, RATE, SignalKind, recording};

use super::data::Data;
use crate::config::Paths;
use crate::platform::files::write_whole;
use crate::platform::text_file;
use crate::store::PlayerFiles;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train a model from muse-lsl or Mind Monitor recordings of one person; 30 s of each state is enough
    Train {
        /// Recordings of relaxing
        #[arg(long, required = true, num_args = 1.., value_name = "CSV")]
        neutral: Vec<PathBuf>,
        /// Recordings of concentrating
        #[arg(long, required = true, num_args = 1.., value_name = "CSV")]
        attention: Vec<PathBuf>,
        /// Where to write the model
        #[arg(long, value_name = "MODEL")]
        out: PathBuf,
    },
    /// Print what a game would be told, every quarter of a second of a recording
    Classify {
        #[arg(long, value_name = "MODEL")]
        model: PathBuf,
        #[arg(value_name = "CSV")]
        recording: PathBuf,
    },
    /// List the recordings made on this console, and whose each is
    Recordings,
}

pub fn run(command: Command, paths: &Paths) -> Result<()> {
    match command {
        Command::Train { neutral, attention, out } => train(&neutral, &attention, &out),
        Command::Classify { model, recording } => classify(&model, &recording),
        Command::Recordings => list(paths),
    }
}

fn read(file: &Path) -> Result<Samples> {
    let samples = File::open(file).map_err(Into::into).and_then(recording::read);
    samples.map_err(|error| anyhow!("cannot use {}: {error}", file.display()))
}

fn train(neutral: &[PathBuf], attention: &[PathBuf], out: &Path) -> Result<()> {
    let is_out = |file: &PathBuf| {
        file.canonicalize().is_ok_and(|file| out.canonicalize().is_ok_and(|out| out == file))
    };
    ensure!(
        !neutral.iter().chain(attention).any(is_out),
        "{} is one of the recordings; give --out another name",
        out.display()
    );
    let read_all = |files: &[PathBuf]| files.iter().map(|file| read(file)).collect::<Result<Vec<_>>>();
    let model = mindcade_eeg::train_on_recordings([&read_all(neutral)?, &read_all(attention)?])?;
    write_whole(out, model.to_text().as_bytes())
        .map_err(|error| anyhow!("cannot write {}: {error}; choose another path", out.display()))?;
    let caveat = if model.accuracy < NEAR_CHANCE {
        "That is near chance, which is 50%; record again."
    } else {
        "Separate recordings also differ by drift, which flatters this."
    };
    Ok(writeln!(
        io::stdout(),
        "Wrote {}: {}% right on held-out blocks. {caveat}",
        out.display(),
        model.percent()
    )?)
}

fn classify(model: &Path, recording: &Path) -> Result<()> {
    let parsed = text_file::read(model, Model::MOST_BYTES)
        .map_err(anyhow::Error::from)
        .and_then(|text| Ok(Model::parse(&text)?));
    let parsed = parsed.map_err(|error| anyhow!("cannot use the model {}: {error}", model.display()))?;
    ensure!(
        parsed.threshold().is_none(),
        "{} is for a headset that gives its own score; make one with mindcade eeg train",
        model.display()
    );
    let samples = read(recording)?;
    let mut classifier = Classifier::new(SignalKind::Waves, Some(parsed));
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "seconds,state,strength")?;
    for (hops, decision) in (1..).zip(samples.into_iter().filter_map(|sample| classifier.push(sample))) {
        writeln!(
            out,
            "{:.2},{},{}",
            (hops * HOP) as f64 / RATE as f64,
            decision.mind.name(),
            decision.strength
        )?;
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
