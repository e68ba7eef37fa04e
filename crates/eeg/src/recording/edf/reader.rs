//! Reads a record at a time.

use std::cmp::Reverse;
use std::io::Read;
use std::ops::Range;

use super::GAP;
use super::header::{Header, Signal, number};
use crate::Montage;
use crate::recording::selection::Offer;
use crate::recording::{Contents, EdfPart, MAX_HOURS, OtherKind, Placed, RecordingError, Selection};
use crate::statistics::quantile;

const TOO_LONG: RecordingError = RecordingError::OtherKind(OtherKind::LongEdf);
/// Real EEG has over twice this many RMS microvolts in the bands. OpenBCI's misscaled files have a quarter of it.
const MAX_MISSCALED_LEVEL: f64 = 1.0;

pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    /// The number of bytes in a value.
    width: usize,
    channels: Vec<Channel>,
    is_like_openbci: bool,
    /// The bytes of a record that hold its annotations, of which the first is its time.
    annotations: Option<Range<usize>>,
    /// The time of the first record, in a file where a record may begin later than the one before it ended.
    first_onset: Option<f64>,
    /// The numbers of the samples that are annotated as missing and still to come, with the first of them last.
    missing: Vec<Range<usize>>,
    record_bytes: usize,
    record: Vec<u8>,
    /// The record after this one, if it has been read to check this one's time.
    following: Option<Vec<u8>>,
    /// How many samples of each channel a record has, and how many of them have been given.
    length: usize,
    given: usize,
    rate: usize,
    /// The number of samples so far, missing ones included.
    total: usize,
}

struct Channel {
    /// Where the channel's bytes begin in a record.
    start: usize,
    /// What a value is multiplied by to give microvolts, and what is then added.
    factor: f64,
    offset: f64,
}

impl<'a> Reader<'a> {
    pub(in crate::recording) fn open(
        mut source: Box<dyn Read + 'a>,
        selection: &Selection,
    ) -> Result<(Contents, Self), RecordingError> {
        let Header { width, has_gaps, record_seconds, stated_seconds, mut signals } =
            Header::read(&mut source)?;
        if stated_seconds > (3600 * MAX_HOURS) as f64 {
            return Err(TOO_LONG);
        }
        let record_bytes = signals.last().map_or(0, |last| last.bytes.end);
        let annotations =
            signals.iter().find(|signal| signal.is_annotations()).map(|found| found.bytes.clone());
        signals.retain(|signal| !signal.is_annotations() && !signal.bytes.is_empty());
        let offer = |signal: &Signal| Offer {
            label: signal.label.clone(),
            is_declared: false,
            is_voltage: signal.is_voltage,
            pace: signal.bytes.len(),
        };
        let chosen = selection.choose(&signals.iter().map(offer).collect::<Vec<_>>())?;
        let signals: Vec<_> = chosen.places.iter().map(|&place| &signals[place]).collect();
        let length = signals.first().map_or(0, |first| first.bytes.len() / width);
        let rate = (length as f64 / record_seconds).round() as usize;
        let montage = Montage::new(&chosen.names, rate)?;
        let channel = |signal: &&Signal| {
            let (factor, offset) = signal.scale.ok_or(RecordingError::BadEdf(EdfPart::SignalList))?;
            Ok(Channel { start: signal.bytes.start, factor, offset })
        };
        let mut reader = Self {
            source,
            width,
            channels: signals.iter().map(channel).collect::<Result<_, RecordingError>>()?,
            is_like_openbci: signals.iter().all(|signal| signal.is_like_openbci),
            annotations,
            first_onset: None,
            missing: Vec::new(),
            record_bytes,
            record: Vec::new(),
            following: None,
            length,
            given: 0,
            rate,
            total: 0,
        };
        if !reader.advance()? {
            return Err(RecordingError::Empty);
        }
        if has_gaps {
            reader.first_onset = reader.onset(&reader.record);
        }
        Ok((Contents { montage, left_out: chosen.left_out, assumed_board: None }, reader))
    }

    /// What the values must be multiplied by, given the `levels` that the header's own scale gives the channels.
    ///
    /// Since version 5, OpenBCI's GUI stores whole microvolts where its header promises the amplifier's counts.
    /// Earlier versions store the counts under the same header, so only the signal's size tells them apart.
    pub(in crate::recording) fn correction(&self, levels: &[f64]) -> f64 {
        let is_tiny = !levels.is_empty() && quantile(levels.iter().copied(), 0.5) < MAX_MISSCALED_LEVEL;
        if self.is_like_openbci && is_tiny { self.channels[0].factor.recip() } else { 1.0 }
    }

    pub(in crate::recording) fn read(&mut self) -> Result<Option<Placed>, RecordingError> {
        if self.given == self.length && !self.advance()? {
            return Ok(None);
        }
        let gap = if self.given == 0 { self.gap_before_record()? } else { 0 };
        let number = self.total.saturating_add(gap);
        if number >= 3600 * MAX_HOURS * self.rate {
            return Err(TOO_LONG);
        }
        self.total = number + 1;
        while self.missing.pop_if(|gap| gap.end <= number).is_some() {}
        let value = |channel: &Channel| {
            let bytes = &self.record[channel.start + self.given * self.width..][..self.width];
            let mut word = [0; 4];
            word[4 - self.width..].copy_from_slice(bytes);
            let digital = i32::from_le_bytes(word) >> (8 * (4 - self.width));
            (f64::from(digital) * channel.factor + channel.offset) as f32
        };
        let is_missing = self.missing.last().is_some_and(|gap| gap.contains(&number));
        let sample = if is_missing { None } else { Some(self.channels.iter().map(value).collect()) };
        self.given += 1;
        Ok(Some(Placed { gap, sample, marker: 0 }))
    }

    /// Moves on to the next record. Returns false at the end.
    fn advance(&mut self) -> Result<bool, RecordingError> {
        // A record may be large, so the old one goes before the new one comes.
        self.record = Vec::new();
        let record = match self.following.take() {
            Some(record) => Some(record),
            None => self.read_record()?,
        };
        let Some(record) = record else { return Ok(false) };
        self.record = record;
        self.given = 0;
        self.note_annotated_gaps();
        Ok(true)
    }

    /// A recorder that is stopped leaves half a record, and no count of them.
    fn read_record(&mut self) -> Result<Option<Vec<u8>>, RecordingError> {
        let mut record = Vec::with_capacity(self.record_bytes);
        self.source.by_ref().take(self.record_bytes as u64).read_to_end(&mut record)?;
        Ok((record.len() == self.record_bytes).then_some(record))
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
        // No record has more gaps than samples, and a damaged file must not fill the memory with them.
        let room = self.length.saturating_sub(self.missing.len());
        let annotations = self.record[bytes].split(|&byte| byte == 0).filter(|bytes| !bytes.is_empty());
        self.missing.extend(annotations.filter_map(gap).take(room));
        self.missing.sort_by_key(|gap| Reverse(gap.start));
    }

    fn onset(&self, record: &[u8]) -> Option<f64> {
        number(record[self.annotations.clone()?].split(|&byte| byte == 0x14).next()?)
    }

    /// A record begins no later than the next one leaves room for, so that one wild time makes no gap.
    fn gap_before_record(&mut self) -> Result<usize, RecordingError> {
        let Some(first_onset) = self.first_onset else { return Ok(0) };
        let start = |reader: &Self, record: &[u8]| {
            reader.onset(record).map(|onset| ((onset - first_onset) * reader.rate as f64).round() as usize)
        };
        let own = start(self, &self.record).unwrap_or(0);
        if own <= self.total {
            return Ok(0);
        }
        self.following = self.read_record()?;
        let next = self.following.as_ref().and_then(|record| start(self, record));
        Ok(own.min(next.map_or(own, |next| next.saturating_sub(self.length))).saturating_sub(self.total))
    }
}
