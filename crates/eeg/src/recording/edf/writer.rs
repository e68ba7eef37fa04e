//! Writes EDF+, with a recording's markers as annotations. The header needs each channel's range, so the
//! recording is read twice.

use std::io::Write;
use std::ops::Range;

use chrono::{DateTime, Datelike};

use super::{EDF, GAP, HEADER_BLOCK, SIGNAL_FIELDS};
use crate::recording::{Recording, RecordingError};

/// The header has eight characters for each end of a range.
const MAX_MICROVOLTS: f32 = 9_999_990.0;

/// What the header needs to know, which a first reading of the recording finds.
pub struct EdfLayout {
    /// Each channel's lowest and highest value, in microvolts.
    ranges: Vec<(f32, f32)>,
    records: usize,
    /// The numbers of the samples in each gap, however many records it spans.
    gaps: Vec<Range<usize>>,
    annotation_bytes: usize,
    describe: fn(u32) -> String,
    began: Option<i64>,
}

/// One second of the recording. A missing value repeats the last, since the format cannot leave one out.
struct Record {
    channels: Vec<Vec<f32>>,
    annotations: String,
    /// The numbers of the samples that never came.
    missing: Vec<usize>,
}

impl EdfLayout {
    /// `describe` gives a marker's words.
    pub fn of(recording: Recording, describe: fn(u32) -> String) -> Result<Self, RecordingError> {
        let ranges = vec![(f32::MAX, f32::MIN); recording.montage().channels().len()];
        let mut plan =
            Self { ranges, records: 0, gaps: Vec::new(), annotation_bytes: 0, describe, began: None };
        let rate = recording.montage().rate();
        let mut lengths = Vec::new();
        for record in records(recording, describe) {
            let record = record?;
            plan.records += 1;
            lengths.push(record.annotations.len());
            for number in record.missing {
                match plan.gaps.last_mut() {
                    Some(gap) if gap.end == number => gap.end += 1,
                    _ => plan.gaps.push(number..number + 1),
                }
            }
            for ((least, most), values) in plan.ranges.iter_mut().zip(record.channels) {
                *least = values.iter().fold(*least, |least, value| least.min(value.floor() - 1.0));
                *most = values.iter().fold(*most, |most, value| most.max(value.ceil() + 1.0));
            }
        }
        for gap in &plan.gaps {
            lengths[gap.start / rate] += gap_annotation(gap, rate).len();
        }
        plan.annotation_bytes = lengths.into_iter().max().unwrap_or(0).next_multiple_of(2);
        Ok(plan)
    }

    /// Gives the file its start, in Unix seconds. Otherwise it states none, since the recording's own times may
    /// be by a clock that was never set.
    pub fn dated(self, began: Option<i64>) -> Self {
        Self { began, ..self }
    }
}

/// A recording that has grown since the plan is written as far as it went then.
pub fn write(recording: Recording, plan: &EdfLayout, out: &mut impl Write) -> Result<(), RecordingError> {
    out.write_all(EDF)?;
    out.write_all(header(&recording, plan).as_bytes())?;
    let rate = recording.montage().rate();
    let mut gaps = plan.gaps.iter().peekable();
    for (second, record) in records(recording, plan.describe).take(plan.records).enumerate() {
        let mut record = record?;
        while let Some(gap) = gaps.next_if(|gap| gap.start / rate == second) {
            record.annotations += &gap_annotation(gap, rate);
        }
        let mut bytes = Vec::new();
        for (values, &(least, most)) in record.channels.iter().zip(&plan.ranges) {
            let (least, step) = (f64::from(least), f64::from(most - least) / f64::from(u16::MAX));
            let digital =
                |&value: &f32| (((f64::from(value) - least) / step).round() + f64::from(i16::MIN)) as i16;
            bytes.extend(values.iter().map(digital).flat_map(i16::to_le_bytes));
        }
        let whole = record.annotations.split_inclusive('\0').scan(0, |length, one| {
            *length += one.len();
            (*length <= plan.annotation_bytes).then_some(one)
        });
        let end = bytes.len() + plan.annotation_bytes;
        bytes.extend(whole.flat_map(str::bytes));
        bytes.resize(end, 0);
        out.write_all(&bytes)?;
    }
    Ok(out.flush()?)
}

fn gap_annotation(gap: &Range<usize>, rate: usize) -> String {
    let [onset, duration] = [gap.start, gap.len()].map(|samples| samples as f64 / rate as f64);
    format!("+{onset:.5}\x15{duration:.5}\x14{GAP}\x14\0")
}

/// The file's header, which names nobody.
fn header(recording: &Recording, plan: &EdfLayout) -> String {
    let montage = recording.montage();
    let began = plan.began.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    let (start, date) = match began.filter(|began| (2020..2085).contains(&began.year())) {
        Some(began) => (
            began.format("%d-%b-%Y").to_string().to_uppercase(),
            began.format("%d.%m.%y%H.%M.%S").to_string(),
        ),
        None => ("X".into(), "01.01.8500.00.00".into()),
    };
    let row = |label: &str, unit: &str, (least, most): (f32, f32), samples: usize| {
        let (least, most, samples) = (least.to_string(), most.to_string(), samples.to_string());
        [label, "", unit, &least, &most, "-32768", "32767", "", &samples, ""].map(String::from)
    };
    let channels = montage.channels().iter().zip(&plan.ranges);
    let mut signals: Vec<_> = channels.map(|(name, &range)| row(name, "uV", range, montage.rate())).collect();
    signals.push(row("EDF Annotations", "", (-1.0, 1.0), plan.annotation_bytes / 2));
    let (count, length) = (signals.len(), HEADER_BLOCK * (signals.len() + 1));
    let about = format!("Startdate {start} X X Mindcade");
    let mut header = format!(
        "{:80}{about:80}{date}{length:<8}{:44}{:<8}{:<8}{count:<4}",
        "X X X X", "EDF+C", plan.records, 1
    );
    for (field, size) in SIGNAL_FIELDS.into_iter().enumerate() {
        header.extend(signals.iter().map(|signal| format!("{:size$}", signal[field])));
    }
    header
}

fn records(
    mut recording: Recording,
    describe: fn(u32) -> String,
) -> impl Iterator<Item = Result<Record, RecordingError>> {
    let rate = recording.montage().rate();
    let mut held = vec![0.0; recording.montage().channels().len()];
    (0_usize..).map_while(move |second| {
        let time = |place: usize| second as f64 + place as f64 / rate as f64;
        let mut record = Record {
            channels: vec![Vec::new(); held.len()],
            annotations: format!("+{second}\x14\x14\0"),
            missing: Vec::new(),
        };
        for place in 0..rate {
            let sample = match recording.next() {
                None if place == 0 => return None,
                None => None,
                Some(Err(error)) => return Some(Err(error)),
                Some(Ok(sample)) => sample,
            };
            let marker = recording.marker();
            if marker != 0 {
                record.annotations += &format!("+{:.5}\x14{}\x14\0", time(place), describe(marker));
            }
            record.missing.extend(sample.is_none().then_some(second * rate + place));
            for (last, value) in
                held.iter_mut().zip(sample.into_iter().flatten()).filter(|(_, value)| value.is_finite())
            {
                *last = value.clamp(-MAX_MICROVOLTS, MAX_MICROVOLTS);
            }
            for (values, &value) in record.channels.iter_mut().zip(&held) {
                values.push(value);
            }
        }
        Some(Ok(record))
    })
}
