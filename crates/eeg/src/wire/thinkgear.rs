//! NeuroSky's ThinkGear stream: `AA AA`, a length, rows of code and value, and a checksum.

use crate::{Contact, ContactProblem, Electrode, HeadsetEvent};

/// The number of raw samples a second.
pub const TRACE_RATE: usize = 512;
const SYNC: u8 = 0xaa;
const MAX_PAYLOAD_BYTES: u8 = 169;
const EXTENDED: u8 = 0x55;
const POOR_SIGNAL: u8 = 0x02;
const ATTENTION: u8 = 0x04;
const RAW: u8 = 0x80;
/// The code from a USB dongle that has no headset. Its value is 1 while it is looking for one, and otherwise
/// 0.
const DONGLE_STATE: u8 = 0xd4;
const MICROVOLTS_A_COUNT: f32 = 1.8e6 / 4096.0 / 2000.0;

#[derive(Default)]
pub struct Decoder {
    waiting: Vec<u8>,
    has_packet: bool,
    is_dongle_idle: bool,
}

impl Decoder {
    /// Whether any packet has been whole, as none is on a line at the wrong speed.
    pub fn has_packet(&self) -> bool {
        self.has_packet
    }

    /// Whether a dongle has said, since this was last asked, that it is waiting to be told to connect.
    pub fn poll_idle_dongle(&mut self) -> bool {
        std::mem::take(&mut self.is_dongle_idle)
    }

    pub fn decode(&mut self, bytes: &[u8], events: &mut Vec<HeadsetEvent>) {
        self.waiting.extend(bytes);
        let mut rest = &self.waiting[..];
        loop {
            rest = match rest {
                [SYNC, SYNC, length @ ..=MAX_PAYLOAD_BYTES, body @ ..] => {
                    match body.split_at_checked(usize::from(*length)) {
                        Some((payload, [check, after @ ..])) if *check == checksum(payload) => {
                            self.has_packet = true;
                            self.is_dongle_idle = matches!(payload, [DONGLE_STATE, 1, 0] | [DONGLE_STATE, 0]);
                            decode_rows(payload, events);
                            after
                        }
                        // Nothing is escaped, so the real start may be inside what looked like a packet.
                        Some((_, [_, ..])) => {
                            events.push(HeadsetEvent::Garbled);
                            &rest[1..]
                        }
                        _ => break,
                    }
                }
                [] | [SYNC] | [SYNC, SYNC] => break,
                [_, after @ ..] => after,
            };
        }
        let used = self.waiting.len() - rest.len();
        self.waiting.drain(..used);
    }
}

pub fn checksum(payload: &[u8]) -> u8 {
    !payload.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte))
}

/// The score goes last, whatever the order of the rows, so that it is judged by its own contact.
fn decode_rows(mut rows: &[u8], events: &mut Vec<HeadsetEvent>) {
    let mut score = None;
    while let Some((is_extended, code, value, rest)) = first_row(rows) {
        match (code, value) {
            _ if is_extended => {}
            (POOR_SIGNAL, &[poor]) => events.push(HeadsetEvent::Electrodes(vec![Electrode {
                name: crate::ElectrodeName::Forehead,
                contact: contact(poor),
            }])),
            // The headset says 0 when it cannot tell.
            (ATTENTION, &[value]) => {
                score = Some(HeadsetEvent::Score {
                    value: (1..=100).contains(&value).then_some(value.into()),
                    seconds: 1.0,
                })
            }
            (RAW, &[high, low]) => events
                .push(HeadsetEvent::Trace(f32::from(i16::from_be_bytes([high, low])) * MICROVOLTS_A_COUNT)),
            _ => {}
        }
        rows = rest;
    }
    events.extend(score);
}

fn first_row(rows: &[u8]) -> Option<(bool, u8, &[u8], &[u8])> {
    let level = rows.iter().position(|&byte| byte != EXTENDED)?;
    let (code, length, rest) = match rows[level..] {
        [code @ 0x80..=0xff, length, ref rest @ ..] => (code, length.into(), rest),
        [code @ 0..=0x7f, ref rest @ ..] => (code, 1, rest),
        _ => return None,
    };
    let (value, rest) = rest.split_at_checked(length)?;
    Some((level > 0, code, value, rest))
}

/// The headset raises its figure for muscle and movement, and gives 200 off the skin.
fn contact(poor_signal: u8) -> Contact {
    match poor_signal {
        0 => Contact::Good,
        1..=50 => Contact::Fair,
        51..200 => Contact::Bad(ContactProblem::Noisy),
        _ => Contact::Bad(ContactProblem::Loose),
    }
}
