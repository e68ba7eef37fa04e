//! The Muse S Athena: everything on one characteristic, as packets of tagged blocks.

use super::Counter;
use crate::HeadsetEvent;

const PACKET_HEADER: usize = 9;
/// A block's header has the tag, an index, and three bytes that nobody has explained.
const BLOCK_HEADER: usize = 5;
/// This is half of the index's range. Further than that, ahead cannot be told from behind.
const MAX_SKIPPED: u16 = 127;

#[derive(Default)]
pub struct Decoder {
    counter: Counter,
}

enum BlockError {
    CutShort,
    /// The tag gives the length, so nothing after this block can be read.
    UnknownTag,
}

impl Decoder {
    pub fn decode(&mut self, mut notification: &[u8], events: &mut Vec<HeadsetEvent>) {
        while let Some(&length) = notification.first() {
            let packet = notification
                .split_at_checked(length.into())
                .filter(|(packet, _)| packet.len() >= PACKET_HEADER);
            let Some((packet, rest)) = packet else {
                events.push(HeadsetEvent::Garbled);
                return;
            };
            if self.decode_blocks(&packet[PACKET_HEADER..], events).is_err() {
                events.push(HeadsetEvent::Garbled);
            }
            notification = rest;
        }
    }

    fn decode_blocks(&mut self, mut blocks: &[u8], events: &mut Vec<HeadsetEvent>) -> Result<(), BlockError> {
        while !blocks.is_empty() {
            let (&[tag, index, ..], rest) =
                blocks.split_first_chunk::<BLOCK_HEADER>().ok_or(BlockError::CutShort)?;
            let length = match tag {
                0x11 | 0x12 => 28,
                0x47 => 36,
                0x34 => 30,
                0x35 | 0x36 => 40,
                0x53 => 24,
                0x98 => 20,
                0x88 => rest.len(),
                _ => return Err(BlockError::UnknownTag),
            };
            let (payload, rest) = rest.split_at_checked(length).ok_or(BlockError::CutShort)?;
            match (tag, payload) {
                (0x11, _) => self.decode_eeg(index, payload, 1, events),
                // This block has eight channels, of which the first four are the same electrodes.
                (0x12, _) => self.decode_eeg(index, payload, 2, events),
                // The charge is in 256ths of a percent. Some drivers say 512ths, which real captures
                // contradict.
                (0x88 | 0x98, &[_, percent, ..]) => events.push(HeadsetEvent::Battery(percent.min(100))),
                _ => {}
            }
            blocks = rest;
        }
        Ok(())
    }

    fn decode_eeg(&mut self, index: u8, payload: &[u8], stride: usize, events: &mut Vec<HeadsetEvent>) {
        let Some(skipped) = self.counter.skipped(index.into(), 0xff, MAX_SKIPPED) else { return };
        let instants = payload.chunks_exact(7).step_by(stride);
        events.extend(
            (skipped > 0).then_some(HeadsetEvent::Missing(u32::from(skipped) * instants.len() as u32)),
        );
        events.extend(instants.map(|instant| {
            // Each value has fourteen bits, low bits first.
            let bits = instant.iter().rev().fold(0_u64, |bits, &byte| bits << 8 | u64::from(byte));
            let microvolts =
                |channel: u32| ((bits >> (14 * channel) & 0x3fff) as f32 - 8192.0) * 1450.0 / 16383.0;
            HeadsetEvent::Sample((0..4).map(microvolts).collect())
        }));
    }
}
