//! Reads a record at a time.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::{BDF, GAP, HEADER_BLOCK, SIGNAL_FIELDS};
use crate::montage::{Montage, is_auxiliary, microvolts_in, without_prefix};
use crate::recording::{EdfPart, MAX_HOURS, OtherKind, Placed, RecordingError};

const MAX_SIGNALS: usize = 512;
const MAX_RECORD_BYTES: usize = 16 << 20;
const TOO_LONG: RecordingError = RecordingError::OtherKind(OtherKind::LongEdf);

pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    /// The number of bytes in a value.
    width: usize,
    channels: Vec<Signal>,
    /// The bytes of a record that hold its annotations, of which the first is its time.
    annotations: Option<Range<usize>>,
    /// Whether a record may begin later than the one before it ended.
    has_gaps: bool,
    /// The numbers of the samples that are annotated as missing, in this record or from it on.
    missing: Vec<Range<usize>>,
    record: Vec<u8>,
    /// How many samples of each channel a record has, and how many of them have been given.
    length: usize,
    given: usize,
    rate: usize,
    /// The number of samples so far, missing ones included.
    total: usize,
}

struct Signal {
    label: String,
    /// Where the signal's bytes are in a record.
    bytes: Range<usize>,
    /// The factor and then the offset that give microvolts, for a signal that is a voltage.
    scale: Option<(f64, f64)>,
}

impl<'a> Reader<'a> {
    pub fn open(mut source: Box<dyn Read + 'a>) -> Result<(Montage, Self), RecordingError> {
        let header = read_header(&mut source, HEADER_BLOCK)?;
        let width = if header.starts_with(BDF) { 3 } else { 2 };
        let count = number(&header[252..])
            .map(|count| count as usize)
            .filter(|count| (1..=MAX_SIGNALS).contains(count));
        let count = count.ok_or(RecordingError::BadEdf(EdfPart::SignalCount))?;
        let signals = parse_signals(&read_header(&mut source, count * HEADER_BLOCK)?, count, width)?;
        let record = vec![0; signals.last().map_or(0, |last| last.bytes.end)];
        let has_gaps = header[192..].starts_with(b"EDF+D") || header[192..].starts_with(b"BDF+D");
        let annotations = signals.iter().find(|signal| signal.label.ends_with("Annotations"));
        let annotations = annotations.map(|signal| signal.bytes.clone());

        let mut channels = signals;
        channels.retain(|signal| signal.scale.is_some() && !is_auxiliary(&signal.label));
        // Signals at another rate than the first are something else.
        let length = channels.first().map_or(0, |first| first.bytes.len() / width);
        channels.retain(|signal| signal.bytes.len() == length * width);
        let seconds = number(&header[244..252]).ok_or(RecordingError::BadEdf(EdfPart::RecordLength))?;
        let rate = (length as f64 / seconds).round() as usize;
        let names: Vec<_> = channels.iter().map(|signal| electrode_name(&signal.label)).collect();
        let montage = Montage::new(&names, rate)?;
        let mut reader = Self {
            source,
            width,
            channels,
            annotations,
            has_gaps,
            missing: Vec::new(),
            record,
            length,
            given: 0,
            rate,
            total: 0,
        };
        if !reader.read_record()? {
            return Err(RecordingError::Empty);
        }
        Ok((montage, reader))
    }

    pub(in crate::recording) fn read(&mut self) -> Result<Option<Placed>, RecordingError> {
        if self.given == self.length && !self.read_record()? {
            return Ok(None);
        }
        let gap = if self.given == 0 && self.has_gaps { self.gap_before_record() } else { 0 };
        self.total = self.total.saturating_add(gap).saturating_add(1);
        if self.total > 3600 * MAX_HOURS * self.rate {
            return Err(TOO_LONG);
        }
        let value = |signal: &Signal| {
            let bytes = &self.record[signal.bytes.start + self.given * self.width..][..self.width];
            let mut word = [0; 4];
            word[4 - self.width..].copy_from_slice(bytes);
            let digital = i32::from_le_bytes(word) >> (8 * (4 - self.width));
            signal.scale.map_or(f32::NAN, |(factor, offset)| (f64::from(digital) * factor + offset) as f32)
        };
        let is_missing = self.missing.iter().any(|gap| gap.contains(&(self.total - 1)));
        let sample = if is_missing { None } else { Some(self.channels.iter().map(value).collect()) };
        self.given += 1;
        Ok(Some(Placed { gap, sample, marker: 0 }))
    }

    /// Returns false at the end. A recorder that is stopped leaves half a record, and no count of them.
    fn read_record(&mut self) -> Result<bool, RecordingError> {
        match self.source.read_exact(&mut self.record) {
            Ok(()) => self.given = 0,
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(false),
            Err(error) => return Err(error.into()),
        }
        self.note_annotated_gaps();
        Ok(true)
    }

    /// An annotation is its onset, `15`, its duration, `14` and its words, and ends with a zero.
    fn note_annotated_gaps(&mut self) {
        let Some(bytes) = self.annotations.clone() else { return };
        let samples = |seconds: f64| (seconds * self.rate as f64).round() as usize;
        let gap = |annotation: &[u8]| {
            let mut fields = annotation.split(|byte| [0x14, 0x15].contains(byte));
            let (onset, duration) = (number(fields.next()?)?, number(fields.next()?)?);
            (fields.next()? == GAP.as_bytes()).then(|| samples(onset)..samples(onset + duration))
        };
        let found: Vec<_> = self.record[bytes].split(|&byte| byte == 0).filter_map(gap).collect();
        self.missing.retain(|gap| gap.end > self.total);
        self.missing.extend(found);
        // No record has more gaps than samples, and a damaged file must not slow the reading of each.
        self.missing.truncate(self.length);
    }

    fn gap_before_record(&self) -> usize {
        let onset = self
            .annotations
            .clone()
            .and_then(|bytes| number(self.record[bytes].split(|&byte| byte == 0x14).next()?));
        onset.map_or(0, |seconds| ((seconds * self.rate as f64).round() as usize).saturating_sub(self.total))
    }
}

fn read_header(source: &mut impl Read, length: usize) -> Result<Vec<u8>, RecordingError> {
    let mut bytes = vec![0; length];
    source.read_exact(&mut bytes).map_err(|_| RecordingError::BadEdf(EdfPart::Header))?;
    Ok(bytes)
}

/// The header has every signal's label, then every signal's transducer, and so on.
fn parse_signals(header: &[u8], count: usize, width: usize) -> Result<Vec<Signal>, RecordingError> {
    let mut signals = Vec::new();
    let mut start = 0;
    for signal in 0..count {
        let mut rest = header;
        let [label, _, unit, low, high, digital_min, digital_max, _, samples, _] =
            SIGNAL_FIELDS.map(|size| {
                let field = &rest[signal * size..][..size];
                rest = &rest[count * size..];
                field
            });
        let label = String::from_utf8_lossy(label).trim().to_owned();
        let [Some(low), Some(high), Some(digital_min), Some(digital_max), Some(samples)] =
            [low, high, digital_min, digital_max, samples].map(number)
        else {
            return Err(RecordingError::BadEdf(EdfPart::SignalList));
        };
        let end = start + (samples as usize).min(MAX_RECORD_BYTES) * width;
        if end > MAX_RECORD_BYTES {
            return Err(RecordingError::BadEdf(EdfPart::RecordSize));
        }
        let unit = String::from_utf8_lossy(unit);
        // Some writers leave the unit out.
        let microvolts = if unit.trim().is_empty() { Some(1.0) } else { microvolts_in(&unit) };
        let factor = (high - low) / (digital_max - digital_min);
        let scale = if factor.is_finite() {
            microvolts.map(|unit| (unit * factor, unit * (low - digital_min * factor)))
        } else {
            None
        };
        signals.push(Signal { label, bytes: start..end, scale });
        start = end;
    }
    Ok(signals)
}

fn number(field: &[u8]) -> Option<f64> {
    String::from_utf8_lossy(field).trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn electrode_name(label: &str) -> &str {
    let name = without_prefix(label);
    ["-REF", "-Ref", "-ref"].iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name)
}
