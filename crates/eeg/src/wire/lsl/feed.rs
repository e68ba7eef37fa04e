//! A connection that carries samples: a request and an answer as in HTTP, two samples of a fixed
//! pattern by which the inlet checks the encoding, and then the stream.

use super::{Format, StreamError, StreamInfo};
use crate::{Montage, Sample};

pub const END_OF_HEADER: &[u8] = b"\r\n\r\n";
pub const MAX_HEADER_BYTES: usize = 4096;
/// A sample begins with one of these. The first has no time, and is one period after the last.
const UNSTAMPED: u8 = 1;
const STAMPED: u8 = 2;
const PATTERN_TIME: f64 = 123_456.789;
const PATTERN_STARTS: [usize; 2] = [4, 2];

/// Decodes a feed on the inlet's side.
pub struct Decoder {
    pub montage: Montage,
    info: StreamInfo,
    /// Each EEG channel's place in a sample, and the microvolts in its unit.
    channels: Vec<(usize, f64)>,
    /// The number of bytes in a value.
    width: usize,
    waiting: Vec<u8>,
    has_header: bool,
    patterns_left: usize,
    time: f64,
}

impl Decoder {
    pub fn new(info: StreamInfo) -> Result<Self, StreamError> {
        let width = match info.format {
            Format::Int16 => 2,
            Format::Float32 | Format::Int32 => 4,
            Format::Double64 => 8,
            Format::String | Format::Other => return Err(StreamError::Format),
        };
        let (montage, channels) = info.eeg()?;
        let patterns_left = PATTERN_STARTS.len();
        Ok(Self {
            montage,
            info,
            channels,
            width,
            waiting: Vec::new(),
            has_header: false,
            patterns_left,
            time: 0.0,
        })
    }

    /// The inlet's request. It asks for little-endian values, and for no more than two seconds to be kept for
    /// it.
    pub fn request(&self) -> String {
        format!(
            "LSL:streamfeed/110 {}\r\nNative-Byte-Order: 1234\r\nEndian-Performance: 0\r\nHas-IEEE754-Floats: 1\r\n\
             Supports-Subnormals: 1\r\nValue-Size: {}\r\nData-Protocol-Version: 110\r\nMax-Buffer-Length: {}\r\n\
             Max-Chunk-Length: 0\r\n\r\n",
            self.info.uid,
            self.width,
            2 * self.montage.rate()
        )
    }

    /// Takes the bytes in any pieces. Each sample comes with its time on the outlet's clock.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<Vec<(f64, Sample)>, StreamError> {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.extend(bytes);
        let mut rest = &waiting[..];
        let mut samples = Vec::new();
        if !self.has_header {
            self.has_header = take_header(&mut rest)?;
        }
        while self.has_header
            && let Some((&tag, after)) = rest.split_first()
        {
            let stamp = match tag {
                UNSTAMPED => 0,
                STAMPED => size_of::<f64>(),
                _ => return Err(StreamError::Protocol),
            };
            let Some((whole, after)) = after.split_at_checked(stamp + self.width * self.info.channel_count)
            else {
                break;
            };
            rest = after;
            self.time =
                whole[..stamp].try_into().map_or(self.time + self.info.rate.recip(), f64::from_le_bytes);
            if self.patterns_left == 0 && self.time.is_finite() {
                samples.push((self.time, self.sample(&whole[stamp..])));
            } else if self.time == PATTERN_TIME {
                self.patterns_left -= 1;
            } else {
                return Err(StreamError::Protocol);
            }
        }
        self.waiting = rest.into();
        Ok(samples)
    }

    fn sample(&self, values: &[u8]) -> Sample {
        let value = |&(place, microvolts): &(usize, f64)| {
            let value = match (self.info.format, &values[place * self.width..][..self.width]) {
                (Format::Float32, &[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]).into(),
                (_, &[a, b, c, d]) => i32::from_le_bytes([a, b, c, d]).into(),
                (_, &[a, b]) => i16::from_le_bytes([a, b]).into(),
                (_, bytes) => bytes.try_into().map_or(f64::NAN, f64::from_le_bytes),
            };
            (value * microvolts) as f32
        };
        self.channels.iter().map(value).collect()
    }
}

/// Takes the answer's header off the bytes, and returns whether it has all come.
fn take_header(bytes: &mut &[u8]) -> Result<bool, StreamError> {
    let Some(end) = bytes.windows(END_OF_HEADER.len()).position(|four| four == END_OF_HEADER) else {
        return if bytes.len() > MAX_HEADER_BYTES { Err(StreamError::Protocol) } else { Ok(false) };
    };
    let header = String::from_utf8_lossy(&bytes[..end]).to_ascii_lowercase();
    *bytes = &bytes[end + END_OF_HEADER.len()..];
    let is_agreed = header.split(' ').nth(1) == Some("200") && header.contains("data-protocol-version: 110");
    if is_agreed { Ok(true) } else { Err(StreamError::Protocol) }
}

/// An outlet's answer to a request, as far as the first real sample. An error is to be sent too, before hanging up.
pub fn accept(request: &[u8], info: &StreamInfo) -> Result<Vec<u8>, &'static str> {
    let request = String::from_utf8_lossy(request);
    let mut words = request.lines().next().unwrap_or_default().split(' ');
    if words.next() != Some("LSL:streamfeed/110") {
        return Err("LSL/110 505 Version not supported\r\n\r\n");
    }
    if words.next().is_some_and(|uid| !uid.is_empty() && uid != info.uid) {
        return Err("LSL/110 404 Not found\r\n\r\n");
    }
    let mut answer = format!(
        "LSL/110 200 OK\r\nUID: {}\r\nByte-Order: 1234\r\nSuppress-Subnormals: 0\r\nData-Protocol-Version: 110\r\n\r\n",
        info.uid
    )
    .into_bytes();
    for start in PATTERN_STARTS {
        let value =
            |channel: usize| (start + channel) as f32 * if channel.is_multiple_of(2) { 1.0 } else { -1.0 };
        answer.extend(match info.format {
            Format::String => encode_text(PATTERN_TIME, "10"),
            _ => encode(PATTERN_TIME, &(0..info.channel_count).map(value).collect::<Vec<_>>()),
        });
    }
    Ok(answer)
}

pub fn encode(time: f64, values: &[f32]) -> Vec<u8> {
    let values = values.iter().flat_map(|value| value.to_le_bytes());
    [STAMPED].into_iter().chain(time.to_le_bytes()).chain(values).collect()
}

/// Encodes a sample of a text stream with one channel. The text's length comes first, and before that the
/// length's own size.
pub fn encode_text(time: f64, text: &str) -> Vec<u8> {
    let length = (text.len() as u32).to_le_bytes();
    [&[STAMPED][..], &time.to_le_bytes(), &[length.len() as u8], &length, text.as_bytes()].concat()
}
