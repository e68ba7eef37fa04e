//! The EEG recordings that the console has made. One may be hundreds of megabytes, so none is ever
//! held in memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use mindcade_core::marker::Marker;
use mindcade_core::text::{Text, literal, text};
use mindcade_eeg::recording::{Selection, edf};
use serde::Serialize;

use crate::eeg_file;
use crate::eeg_words;
use crate::games::registry;
use crate::store::{DataDir, PlayerFiles, RecordingStart, Store, StoreError};

/// This much of a file holds several rows of the widest montage.
const SAMPLE_BYTES: u64 = 8 << 10;
/// The times from 2020 until 2085, in Unix seconds. Any other time came from a clock that was never set.
const PLAUSIBLE_DATES: Range<f64> = 1_577_836_800.0..3_629_145_600.0;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptRecording {
    pub player_id: i64,
    pub player: String,
    /// The file's name without its ending.
    pub name: String,
    pub bytes: u64,
    /// When the recording began, in Unix seconds, if that is known.
    pub began: Option<i64>,
    pub seconds: Option<f64>,
}

/// Lists the recordings by player, with each player's newest first. Only the two ends of each file are read.
pub fn list(store: &Store, folder: &DataDir) -> Result<Vec<KeptRecording>, StoreError> {
    let mut kept = Vec::new();
    for (player_id, player) in store.players()? {
        let files = PlayerFiles::new(folder.path(), player_id);
        for path in files.recordings().iter().rev() {
            let (first, last) = first_and_last_times(path).unwrap_or_default();
            let seconds = first.zip(last).map(|(first, last)| last - first);
            let began = match start_of(&files, path) {
                Some(start) => start.date(store)?,
                // Of an earlier release's recording, the clock's word is all that there is to find it by.
                None => first.filter(|time| PLAUSIBLE_DATES.contains(time)).map(|time| time as i64),
            };
            kept.push(KeptRecording {
                player_id,
                player: player.clone(),
                name: name_of(path),
                bytes: path.metadata().map_or(0, |about| about.len()),
                began,
                seconds: seconds.filter(|seconds| seconds.is_finite() && *seconds >= 0.0),
            });
        }
    }
    Ok(kept)
}

/// Only a file that [`list`] gives can be named, so no name leads out of a player's folder.
pub fn find(folder: &DataDir, player_id: i64, name: &str) -> Option<PathBuf> {
    PlayerFiles::new(folder.path(), player_id).recordings().into_iter().find(|path| name_of(path) == name)
}

/// The titles of the games that were played during a recording, each once, in order. It reads the
/// whole file, or as much of it as can be read.
pub fn games(path: &Path) -> Vec<Text> {
    let title = |code| Some(registry().started_by(Marker(u32::from(code)))?.about.title.clone());
    distinct_markers(path).into_iter().filter_map(title).collect()
}

/// When a player's recording began, in Unix seconds, if that is known for certain.
pub fn began(
    store: &Store,
    folder: &DataDir,
    player_id: i64,
    path: &Path,
) -> Result<Option<i64>, StoreError> {
    let start = start_of(&PlayerFiles::new(folder.path(), player_id), path);
    start.map_or(Ok(None), |start| start.date(store))
}

/// Reads the recording twice. Nothing is written until the first reading has found it sound.
pub fn write_edf(path: &Path, began: Option<i64>, out: &mut impl Write) -> Result<(), Text> {
    let whole = Selection::as_recorded();
    let plan = eeg_file::read(path, &whole, |recording| {
        edf::EdfLayout::of(recording, |code| registry().marker_name(Marker(code)))
    });
    plan.and_then(|plan| {
        eeg_file::read(path, &whole, |recording| edf::write(recording, &plan.dated(began), out))
    })
    .map_err(|error| {
        text("request-no-edf")
            .with("name", literal(name_of(path)))
            .with("cause", eeg_words::recording_error(&error))
    })
}

fn start_of(files: &PlayerFiles, path: &Path) -> Option<RecordingStart> {
    let first_row = BufReader::new(File::open(path).ok()?.take(SAMPLE_BYTES)).lines().nth(1)?.ok()?;
    files.recording_start(first_row.split_once(',')?.0)
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// The times of the first and last whole rows, in seconds.
fn first_and_last_times(path: &Path) -> io::Result<(Option<f64>, Option<f64>)> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    let mut times_from = |start| -> io::Result<Vec<f64>> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        Read::by_ref(&mut file).take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        // The first line is the headings or the end of a row, and the last may be half written.
        let rows = text.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n'));
        Ok(rows.filter_map(|row| row.split_once(',')?.0.parse().ok()).collect())
    };
    let first = times_from(0)?.first().copied();
    let last = times_from(length.saturating_sub(SAMPLE_BYTES))?.last().copied();
    Ok((first, last))
}

/// The codes in the last column, in the order of their first use. The samples are not parsed, since
/// that would take most of the time.
fn distinct_markers(path: &Path) -> Vec<u8> {
    let mut markers = Vec::new();
    let Ok(mut file) = File::open(path).map(BufReader::new) else { return markers };
    let mut line = Vec::new();
    let mut has_marker_column = false;
    while file.by_ref().take(SAMPLE_BYTES).read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
        let cell = line.rsplit(|&byte| byte == b',').next().unwrap_or_default().trim_ascii();
        has_marker_column |= cell == b"Marker0";
        if !has_marker_column {
            break;
        }
        if let Some(code) = str::from_utf8(cell).ok().and_then(|cell| cell.parse().ok())
            && !markers.contains(&code)
        {
            markers.push(code);
        }
        line.clear();
    }
    markers
}
