//! The two languages that phones and serial modules speak: Bluefruit's control pad, and BrainStation's.
//!
//! Neither marks where a packet starts in a way that garbage cannot imitate. So the last few bytes
//! are tried after each one, and there is no position in the stream to lose.

use mindcade_core::controls::{Button, Control, Key, Remote};

/// The buttons for Bluefruit's keys: `1` to `4` are the numbered keys, and `5` to `8` the arrows.
const BLUEFRUIT: [Button; 8] =
    [Button::A, Button::B, Button::Menu, Button::Menu, Button::Up, Button::Down, Button::Left, Button::Right];
const BRAINSTATION: [Button; 6] =
    [Button::Left, Button::Up, Button::Right, Button::Down, Button::A, Button::B];

#[derive(Default)]
pub struct Decoder {
    last: [u8; 5],
}

impl Decoder {
    pub fn decode(&mut self, bytes: &[u8]) -> Vec<Control> {
        let mut controls = Vec::new();
        for &byte in bytes {
            self.last.rotate_left(1);
            self.last[4] = byte;
            match self.last {
                [b'!', b'B', key @ b'1'..=b'8', state @ (b'0' | b'1'), check]
                    if check == checksum(key, state) =>
                {
                    let key = Key::Plain(BLUEFRUIT[usize::from(key - b'1')]);
                    controls.push(if state == b'1' { Control::Down(key) } else { Control::Up(key) });
                }
                [.., b'b', b't', key @ b'0'..=b'5'] => {
                    let key = Key::Plain(BRAINSTATION[usize::from(key - b'0')]);
                    controls.extend([Control::Down(key), Control::Up(key)]);
                }
                [.., b'g', b'm', b's'] => controls.push(Control::Remote(Remote::Restart)),
                [.., b'g', b'm', b'o'] => controls.push(Control::Remote(Remote::End)),
                _ => {}
            }
        }
        controls
    }
}

fn checksum(key: u8, state: u8) -> u8 {
    !(b'!' + b'B').wrapping_add(key).wrapping_add(state)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const STREAM: &[u8] = b"!B11:bt0gms!B507\r\ngmo";
    const MEANT: [Control; 6] = [
        Control::Down(Key::Plain(Button::A)),
        Control::Down(Key::Plain(Button::Left)),
        Control::Up(Key::Plain(Button::Left)),
        Control::Remote(Remote::Restart),
        Control::Up(Key::Plain(Button::Up)),
        Control::Remote(Remote::End),
    ];

    #[test]
    fn a_packet_with_any_bit_wrong_is_dropped() {
        for bit in 0..40 {
            let mut packet = *b"!B11:";
            packet[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(Decoder::default().decode(&packet), []);
        }
        assert_eq!(Decoder::default().decode(b"bt6 bt gmx !B91\x32"), []);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn packets_survive_any_splitting_after_any_garbage(
            garbage in prop::collection::vec(prop::sample::select(&b"!B1btgm\xff\0"[..]), 0..12),
            piece in 1..24_usize,
        ) {
            let mut decoder = Decoder::default();
            decoder.decode(&garbage);
            let controls: Vec<_> = STREAM.chunks(piece).flat_map(|piece| decoder.decode(piece)).collect();
            prop_assert_eq!(controls, MEANT);
        }
    }
}
