//! The Muse 2016, 2 and S: one characteristic for each channel, whose packets share a counter.

use super::Counter;
use crate::HeadsetEvent;

const CHANNELS: usize = 4;
const SAMPLES: usize = 12;
/// The longest gap that is believed at once, which is about three seconds of packets.
const MAX_SKIPPED: u16 = 64;

/// Encodes a command as a length, the text, and a newline. The Athena's commands are the same.
pub fn command(text: &str) -> Vec<u8> {
    [&[text.len() as u8 + 1], text.as_bytes(), b"\n"].concat()
}

/// Decodes a packet of the telemetry characteristic.
pub fn battery(packet: &[u8]) -> Option<HeadsetEvent> {
    let &[_, _, high, low, ..] = packet else { return None };
    Some(HeadsetEvent::Battery((u16::from_be_bytes([high, low]) / 512).min(100) as u8))
}

#[derive(Default)]
pub struct Decoder {
    counter: Counter,
    /// The number of the packets being gathered, since the channels do not arrive in order.
    number: u16,
    channels: [Option<[f32; SAMPLES]>; CHANNELS],
}

impl Decoder {
    pub fn decode(&mut self, channel: usize, packet: &[u8], events: &mut Vec<HeadsetEvent>) {
        let Ok([high, low, packed @ ..]) = <[u8; 20]>::try_from(packet) else {
            events.push(HeadsetEvent::Garbled);
            return;
        };
        let number = u16::from_be_bytes([high, low]);
        if number != self.number {
            // An instant that lacks a channel is left to be counted as missing.
            self.number = number;
            self.channels = Default::default();
        }
        if let Some(slot) = self.channels.get_mut(channel) {
            *slot = Some(unpack(packed));
        }
        let [Some(a), Some(b), Some(c), Some(d)] = self.channels else { return };
        self.channels = Default::default();
        if let Some(skipped) = self.counter.skipped(number, u16::MAX, MAX_SKIPPED) {
            events
                .extend((skipped > 0).then_some(HeadsetEvent::Missing(u32::from(skipped) * SAMPLES as u32)));
            events.extend((0..SAMPLES).map(|at| HeadsetEvent::Sample(vec![a[at], b[at], c[at], d[at]])));
        }
    }
}

/// Unpacks samples of twelve bits each, high bits first, into microvolts.
fn unpack(packed: [u8; 18]) -> [f32; SAMPLES] {
    std::array::from_fn(|at| {
        let pair = u16::from_be_bytes([packed[3 * at / 2], packed[3 * at / 2 + 1]]);
        let raw = if at % 2 == 0 { pair >> 4 } else { pair & 0xfff };
        (f32::from(raw) - 2048.0) * 125.0 / 256.0
    })
}
