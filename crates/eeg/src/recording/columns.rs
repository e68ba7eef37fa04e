//! Which columns of a table are which: by its headings, or by what OpenBCI and BrainFlow always write.

use std::io::BufRead;

use super::{OtherKind, RecordingError, cells};
use crate::montage::{Montage, is_auxiliary, without_prefix};

/// A title or two may come before the headings.
const MAX_LINES_BEFORE_HEADER: u64 = 20;
const TIME_HEADINGS: [&str; 6] = ["timestamps", "timestamp", "time", "seconds", "lsl_unix_ts", "unix_ms"];
/// The letters with which the 10-20 system's names begin, and those of channels that have only a number.
const REGIONS: [&str; 20] = [
    "fp", "af", "f", "ft", "fc", "t", "c", "tp", "cp", "p", "po", "o", "i", "a", "m", "ch", "chan",
    "channel", "eeg", "exg",
];
/// BrainFlow writes no headings. For each number of columns, its usual boards' first EEG column and how many they have.
const BRAINFLOW: [(usize, usize, usize); 9] = [
    (7, 1, 4),
    (8, 1, 4),
    (11, 1, 8),
    (12, 1, 8),
    (15, 1, 4),
    (19, 0, 8),
    (24, 1, 8),
    (32, 1, 16),
    (35, 1, 32),
];

pub struct Columns {
    pub delimiter: u8,
    pub time: usize,
    pub marker: Option<usize>,
    pub channels: Vec<usize>,
    pub names: Vec<String>,
    /// The rate, where the file states it.
    pub rate: Option<usize>,
    /// The first channel's heading, by which the headings of a file that is joined on are recognised.
    pub first_heading: String,
    /// How many lines come before the rows.
    pub lines: u64,
    /// Where there are no headings, the row that was read in looking for them.
    pub first_row: String,
}

pub fn find(source: &mut impl BufRead) -> Result<Columns, RecordingError> {
    let (mut rate, mut count) = (None, None);
    let mut has_band_powers = false;
    for (number, line) in (1..=MAX_LINES_BEFORE_HEADER).zip(source.lines()) {
        let line = line?;
        let stated = |key| line.strip_prefix(key)?.split_whitespace().next()?.parse::<f64>().ok();
        rate = rate.or(stated("%Sample Rate =").map(|rate| rate.round() as usize));
        count = count.or(stated("%Number of channels =").map(|count| count as usize));
        has_band_powers |= line.contains("Delta_TP9");
        for delimiter in [b'\t', b';', b','] {
            let cells: Vec<_> =
                line.split(char::from(delimiter)).map(|cell| cell.trim_matches([' ', '"', '\''])).collect();
            if let Some(columns) = by_headings(&cells)? {
                return Ok(Columns { delimiter, rate, lines: number, ..columns });
            }
            if let Some(columns) = by_shape(&cells, count)? {
                return Ok(Columns {
                    delimiter,
                    rate,
                    lines: number - 1,
                    first_row: format!("{line}\n"),
                    ..columns
                });
            }
        }
    }

    Err(if has_band_powers {
        RecordingError::OtherKind(OtherKind::BandPowers)
    } else {
        RecordingError::NoHeader
    })
}

impl Columns {
    fn new(time: usize, channels: Vec<usize>, names: Vec<String>) -> Self {
        let (first_heading, first_row) = Default::default();
        Self {
            delimiter: b',',
            time,
            marker: None,
            channels,
            names,
            rate: None,
            first_heading,
            lines: 0,
            first_row,
        }
    }
}

fn by_headings(headings: &[&str]) -> Result<Option<Columns>, RecordingError> {
    let names: Vec<_> = headings.iter().map(|heading| electrode_name(heading)).collect();
    let find = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
    let marker = find("Marker0");
    let muse = Montage::muse();
    // A Muse's channels are put in their usual order, however a spreadsheet has moved them.
    let (channels, chosen) = match muse.channels().iter().map(|name| find(name)).collect::<Option<Vec<_>>>() {
        Some(channels) if names.iter().filter(|name| is_electrode(name)).count() == channels.len() => {
            (channels, muse.channels().into())
        }
        _ => {
            // muse-lsl's layout, which is also ours, has whatever labels its stream had.
            let has_any_labels = marker.is_some() && names[0] == TIME_HEADINGS[0];
            let is_eeg = |&(column, name): &(usize, &String)| {
                if has_any_labels { column > 0 && !is_auxiliary(name) } else { is_electrode(name) }
            };
            names.iter().enumerate().filter(is_eeg).map(|(column, name)| (column, name.clone())).unzip()
        }
    };
    let time = TIME_HEADINGS.into_iter().find_map(find);
    // A title may have one word that looks like an electrode.
    if channels.len() < if time.is_some() { 1 } else { 2 } {
        return Ok(None);
    }
    let first_heading = headings[channels[0]].into();
    Ok(Some(Columns {
        marker,
        first_heading,
        ..Columns::new(time.ok_or(RecordingError::NoTime)?, channels, chosen)
    }))
}

/// `count` is the number of channels, where OpenBCI's comments have given it.
fn by_shape(row: &[&str], count: Option<usize>) -> Result<Option<Columns>, RecordingError> {
    let numbered = |count: usize| (1..=count).map(|number| format!("Ch{number}")).collect();
    let is_numeric = |cells: &[&str]| cells.iter().all(|cell| cells::number(cell).is_some());
    if let Some(count) = count {
        let is_row = count < row.len().saturating_sub(1) && is_numeric(&row[..=count]);
        return Ok(is_row.then(|| Columns::new(row.len() - 1, (1..=count).collect(), numbered(count))));
    }
    // BrainFlow's rows end with the date and a marker.
    let time = row.len().saturating_sub(2);
    if !is_numeric(row)
        || !cells::number(row[time]).is_some_and(|seconds| time > 1 && (1e9..1e10).contains(&seconds))
    {
        return Ok(None);
    }
    let board = BRAINFLOW.into_iter().find(|board| board.0 == row.len());
    let (width, first, count) = board.ok_or(RecordingError::UnknownBoard(row.len()))?;
    let names = if width <= 8 { Montage::muse().channels().into() } else { numbered(count) };
    Ok(Some(Columns::new(time, (first..first + count).collect(), names)))
}

/// OpenBCI's channels count from zero in its files, and from one everywhere else.
fn electrode_name(heading: &str) -> String {
    match heading.strip_prefix("EXG Channel ").and_then(|number| number.parse::<u8>().ok()) {
        Some(number) => format!("Ch{}", u32::from(number) + 1),
        None => without_prefix(heading).into(),
    }
}

fn is_electrode(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let letters =
        name.strip_suffix('z').unwrap_or(name.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    letters.len() < name.len() && REGIONS.contains(&letters.trim_end_matches([' ', '_']))
}
