//! Which columns of a table are which, and what its headings and the lines above them say.

use super::selection::Offer;
use super::{Board, OtherKind, RecordingError, Selection, cells};
use crate::label::{self, Kind, Label};

/// The headings of a time, with the best first, as they are without their punctuation and their unit.
const TIME_HEADINGS: [&str; 7] =
    ["timestamps", "timestamp", "time", "seconds", "lsl unix ts", "unix", "timestamp formatted"];
const MARKER_HEADING: &str = "Marker0";

#[derive(Default)]
pub struct Columns {
    pub delimiter: u8,
    /// Without a time, the rows follow one another at the first of the `rates`.
    pub time: Option<usize>,
    pub is_in_milliseconds: bool,
    pub marker: Option<usize>,
    /// Whether the rows are in OpenViBE's epochs, each of which may repeat the end of the last.
    pub has_epochs: bool,
    /// Each other column's number, and what it holds.
    pub signals: Vec<(usize, Offer)>,
    /// The rate that the file states, or those that its board may have.
    pub rates: Vec<usize>,
    pub assumed_board: Option<&'static Board>,
    /// Whether the writer puts zeros where it has no sample, as OpenBCI's programs do.
    pub has_zeros_for_missing: bool,
    /// How many lines come before the rows.
    pub lines: u64,
    /// Where there are no headings, the row that was read in looking for them.
    pub first_row: String,
}

/// What the lines before the headings or the rows have said.
#[derive(Default)]
pub struct Preamble {
    pub rate: Option<usize>,
    pub channel_count: Option<usize>,
    pub is_openbci: bool,
    /// Whether OpenBCI's program made the file from a board's SD card.
    pub is_from_card: bool,
    /// The headings that Emotiv's older programs put in their title line.
    pub headings: Vec<String>,
}

impl Preamble {
    pub fn read(&mut self, original: &str) {
        let line = original.to_ascii_lowercase();
        let line = line.trim_start_matches([' ', '"']);
        let after = |key: &str| Some(line.split_once(key)?.1.trim_start_matches([' ', '=', ':']));
        let stated = |key: &str| cells::leading_number(after(key)?);
        if line.starts_with('%') {
            self.is_from_card |= line.starts_with("%obci");
            self.rate = self.rate.or(stated("%sample rate"));
            self.channel_count = self.channel_count.or(stated("%number of channels"));
            let states_shape = self.rate.or(self.channel_count).is_some();
            self.is_openbci |= self.is_from_card || states_shape || line.starts_with("%openbci");
        } else if line.starts_with("title:") {
            self.rate = stated("sampling rate:eeg_").or(stated("sampling:"));
            let list =
                original.split_once("labels:").and_then(|(_, rest)| rest.split([',', ';', '\t']).next());
            self.headings = list.unwrap_or_default().split_whitespace().map(String::from).collect();
        }
    }
}

pub fn offer(label: &str) -> Offer {
    Offer { label: label.into(), is_declared: false, is_voltage: true, pace: 0 }
}

pub fn by_headings(
    headings: &[&str],
    preamble: &Preamble,
    selection: &Selection,
) -> Result<Columns, RecordingError> {
    let times: Vec<_> = headings.iter().map(|heading| TimeHeading::parse(heading)).collect();
    let time = TIME_HEADINGS.iter().find_map(|wanted| times.iter().position(|time| time.words == *wanted));
    let marker = headings.iter().position(|heading| heading.eq_ignore_ascii_case(MARKER_HEADING));
    // muse-lsl's layout, which is also ours, has whatever labels its stream had.
    let is_declared = marker.is_some() && headings[0] == TIME_HEADINGS[0];
    let is_signal =
        |&(column, heading): &(usize, &&str)| ![time, marker].contains(&Some(column)) && !heading.is_empty();
    let signals: Vec<_> = headings.iter().enumerate().filter(is_signal).collect();

    // A row of whole numbers would pass for numbered channels, and a title may have one word like an electrode.
    let labels = signals.iter().map(|(_, heading)| **heading);
    let labels: Vec<_> = labels.filter(|label| time.is_some() || cells::number(label).is_none()).collect();
    let is_eeg = |label: &&&str| !matches!(Label::parse(label).kind, Kind::Auxiliary | Kind::Unknown);
    let asked_for = selection.names().iter().filter(|name| label::position(&labels, name).is_some());
    let found = labels.iter().filter(is_eeg).count().max(asked_for.count());
    let is_lone_value = labels.len() == 1 && cells::number(labels[0]).is_some();
    if !is_declared && (is_lone_value || found < if time.is_some() { 1 } else { 2 }) {
        return Err(match time {
            _ if headings.contains(&"Delta_TP9") => RecordingError::OtherKind(OtherKind::BandPowers),
            Some(_) => RecordingError::NoElectrodes(labels.into_iter().map(String::from).collect()),
            None => RecordingError::NoHeader,
        });
    }

    let rate = time.and_then(|column| times[column].rate).or(preamble.rate);
    let boards_rate = if time.is_none() { selection.board.map(|board| board.rate) } else { None };
    let rates = Vec::from_iter(rate.or(boards_rate));
    if time.is_none() && rates.is_empty() {
        return Err(RecordingError::NoTime);
    }
    let signals =
        signals.into_iter().map(|(column, heading)| (column, Offer { is_declared, ..offer(heading) }));
    Ok(Columns {
        time,
        is_in_milliseconds: time.is_some_and(|column| times[column].is_in_milliseconds),
        marker,
        has_epochs: time.is_some() && headings.contains(&"Epoch"),
        signals: signals.collect(),
        rates,
        has_zeros_for_missing: preamble.is_openbci,
        ..Columns::default()
    })
}

/// A heading, read as that of a time: OpenViBE writes `Time (s)` or `Time:512Hz`.
struct TimeHeading {
    words: String,
    is_in_milliseconds: bool,
    rate: Option<usize>,
}

impl TimeHeading {
    fn parse(heading: &str) -> Self {
        let heading = heading.to_ascii_lowercase();
        let words = heading.split(|letter: char| !letter.is_ascii_alphanumeric());
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let has_several = words.len() > 1;
        let is_unit = |word: &str| ["s", "sec", "seconds", "ms"].contains(&word) || word.ends_with("hz");
        let unit = words.pop_if(|word| has_several && is_unit(word)).unwrap_or_default();
        Self { words: words.join(" "), is_in_milliseconds: unit == "ms", rate: cells::leading_number(unit) }
    }
}
