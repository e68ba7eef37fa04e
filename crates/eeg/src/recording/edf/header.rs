//! The header, read as leniently as MNE reads it: few programs write it by the book.

use std::io::Read;
use std::ops::Range;

use super::{BDF, EDF, HEADER_BLOCK, SIGNAL_FIELDS};
use crate::montage::microvolts_in;
use crate::recording::{EdfPart, RecordingError};

/// Some programs put a whole recording in one record.
const MAX_RECORD_BYTES: usize = 64 << 20;
const HEADER_BYTES: Range<usize> = 184..192;
const VARIANT: Range<usize> = 192..236;
const RECORD_COUNT: Range<usize> = 236..244;
/// A recorder that does not know the count should write -1, and some fill the field with nines.
const UNKNOWN_COUNT: f64 = 99_999_999.0;
const RECORD_SECONDS: Range<usize> = 244..252;
const SIGNAL_COUNT: Range<usize> = 252..256;
/// The ranges of a Cyton and a Ganglion, in microvolts either side of zero.
const OPENBCI_RANGES: [f64; 2] = [187_500.0, 15_686.0];

pub struct Header {
    /// The number of bytes in a value.
    pub width: usize,
    /// Whether a record may begin later than the one before it ended.
    pub has_gaps: bool,
    pub record_seconds: f64,
    /// The seconds that the header says the records last, or zero. The records themselves may be more or fewer.
    pub stated_seconds: f64,
    pub signals: Vec<Signal>,
}

pub struct Signal {
    pub label: String,
    /// Where the signal's bytes are in a record.
    pub bytes: Range<usize>,
    /// The factor and then the offset that give microvolts, unless the signal's limits are not numbers.
    pub scale: Option<(f64, f64)>,
    pub is_voltage: bool,
    /// Whether the signal has the limits that OpenBCI's GUI writes.
    pub is_like_openbci: bool,
}

/// Whether a file that starts so is EDF or BDF. Some put a date or nothing where the version should be, and are known
/// by the header's size, which follows from the number of signals.
pub fn begins(start: &[u8]) -> bool {
    let field = |place| number(start.get(place)?);
    let size = field(SIGNAL_COUNT).map(|count| (count + 1.0) * HEADER_BLOCK as f64);
    start.starts_with(EDF) || start.starts_with(BDF) || size.is_some() && size == field(HEADER_BYTES)
}

impl Header {
    pub fn read(source: &mut impl Read) -> Result<Self, RecordingError> {
        let header = read_bytes(source, HEADER_BLOCK)?;
        let variant = text(&header[VARIANT]);
        let is_wide = header[0] == BDF[0] || header[1..].starts_with(&BDF[1..]);
        let is_wide = is_wide || variant.starts_with("24BIT") || variant.starts_with("BDF");
        let width = if is_wide { 3 } else { 2 };
        // The field has four digits, which keeps the list under 3 MB, unless one of them is an exponent.
        let count = number(&header[SIGNAL_COUNT]).filter(|count| (1.0..1e4).contains(count));
        let count = count.ok_or(RecordingError::BadEdf(EdfPart::SignalCount))? as usize;
        let seconds = number(&header[RECORD_SECONDS]).filter(|&seconds| seconds >= 0.0);
        let seconds = seconds.ok_or(RecordingError::BadEdf(EdfPart::RecordLength))?;
        let records = number(&header[RECORD_COUNT]).filter(|records| (0.0..UNKNOWN_COUNT).contains(records));
        Ok(Self {
            width,
            has_gaps: variant.starts_with("EDF+D") || variant.starts_with("BDF+D"),
            record_seconds: one_for_zero(seconds),
            stated_seconds: records.unwrap_or(0.0) * seconds,
            signals: parse_signals(&read_bytes(source, count * HEADER_BLOCK)?, count, width)?,
        })
    }
}

impl Signal {
    pub fn is_annotations(&self) -> bool {
        self.label.ends_with("Annotations")
    }
}

pub fn number(field: &[u8]) -> Option<f64> {
    text(field).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A field should be padded with spaces, but programs in C end it with a zero.
fn text(field: &[u8]) -> String {
    String::from_utf8_lossy(field.split(|&byte| byte == 0).next().unwrap_or_default()).trim().into()
}

fn one_for_zero(number: f64) -> f64 {
    if number == 0.0 { 1.0 } else { number }
}

fn read_bytes(source: &mut impl Read, length: usize) -> Result<Vec<u8>, RecordingError> {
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
        let samples = number(samples).ok_or(RecordingError::BadEdf(EdfPart::SignalList))?;
        let end = start + (samples as usize).min(MAX_RECORD_BYTES) * width;
        if end > MAX_RECORD_BYTES {
            return Err(RecordingError::BadEdf(EdfPart::RecordSize));
        }
        let (label, unit) = (text(label), text(unit));
        let limits = [low, high, digital_min, digital_max].map(number);
        let has_range = |range: f64| limits[..2] == [Some(-range), Some(range)];
        signals.push(Signal {
            label: if label.is_empty() { format!("Ch{}", signal + 1) } else { label },
            bytes: start..end,
            scale: scale(limits, microvolts_in(&unit)),
            is_voltage: unit.is_empty() || microvolts_in(&unit).is_some(),
            is_like_openbci: width == 3 && OPENBCI_RANGES.into_iter().any(has_range),
        });
        start = end;
    }
    Ok(signals)
}

fn scale(
    [low, high, digital_min, digital_max]: [Option<f64>; 4],
    microvolts: Option<f64>,
) -> Option<(f64, f64)> {
    let range = one_for_zero(high? - low?);
    // Where no unit is given, a range of under one can only be in volts.
    let microvolts = microvolts.unwrap_or(if range.abs() < 1.0 { 1e6 } else { 1.0 });
    let factor = range / one_for_zero(digital_max? - digital_min?);
    Some((microvolts * factor, microvolts * (low? - digital_min? * factor)))
}
