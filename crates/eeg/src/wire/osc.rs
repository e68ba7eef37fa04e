//! Open Sound Control: Mind Monitor's messages in, and attention out.

use crate::HeadsetEvent;

const BUNDLE: &[u8] = b"#bundle\0";
const MAX_BUNDLE_DEPTH: usize = 4;
const CHANNELS: usize = 4;

/// Decodes EEG and the battery's charge. Mind Monitor sends much else, which is passed over.
pub fn decode(packet: &[u8], events: &mut Vec<HeadsetEvent>) {
    if decode_within(packet, MAX_BUNDLE_DEPTH, events).is_none() {
        events.push(HeadsetEvent::Garbled);
    }
}

pub fn message(address: &str, values: &[f32]) -> Vec<u8> {
    let mut packet = Vec::new();
    for text in [address, &format!(",{}", "f".repeat(values.len()))] {
        packet.extend(text.bytes());
        packet.resize((packet.len() + 1).next_multiple_of(4), 0);
    }
    packet.extend(values.iter().flat_map(|value| value.to_be_bytes()));
    packet
}

/// Returns `None` if the packet is cut short or malformed, or nests more than `depth` bundles.
fn decode_within(mut packet: &[u8], depth: usize, events: &mut Vec<HeadsetEvent>) -> Option<()> {
    if let Some(bundle) = packet.strip_prefix(BUNDLE) {
        // A bundle's time comes first.
        let mut rest = bundle.get(8..)?;
        while !rest.is_empty() {
            let length = u32::from_be_bytes(take(&mut rest)?) as usize;
            decode_within(rest.split_off(..length)?, depth.checked_sub(1)?, events)?;
        }
        return Some(());
    }
    let address = take_text(&mut packet)?;
    let mut kinds = take_text(&mut packet)?.strip_prefix(b",")?.iter();
    let mut number = || match kinds.next()? {
        b'f' => Some(f32::from_be_bytes(take(&mut packet)?)),
        b'd' => Some(f64::from_be_bytes(take(&mut packet)?) as f32),
        b'i' => Some(i32::from_be_bytes(take(&mut packet)?) as f32),
        _ => None,
    };
    // The app lets its user put a prefix in place of `/muse`.
    if address.ends_with(b"/eeg") {
        events.push(HeadsetEvent::Sample((0..CHANNELS).map(|_| number()).collect::<Option<_>>()?));
    } else if address.ends_with(b"/batt") {
        events.push(HeadsetEvent::Battery((number()? / 100.0).clamp(0.0, 100.0) as u8));
    }
    Some(())
}

fn take<const LENGTH: usize>(bytes: &mut &[u8]) -> Option<[u8; LENGTH]> {
    bytes.split_off(..LENGTH)?.try_into().ok()
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = bytes.iter().position(|&byte| byte == 0)?;
    bytes.split_off(..(length + 1).next_multiple_of(4))?.get(..length)
}
