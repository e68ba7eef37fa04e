//! A chain of WS2812B LEDs, listening to the SPI data pin.

use embedded_hal::spi::{ErrorKind, ErrorType, SpiBus};

use super::Shared;
use crate::board::pixels::CLOCK_HZ;

/// The pulse widths in nanoseconds, from the WS2812B V5 data sheet.
const ZERO_HIGH: std::ops::RangeInclusive<usize> = 220..=380;
const ONE_HIGH: std::ops::RangeInclusive<usize> = 580..=1000;
const LOW: std::ops::RangeInclusive<usize> = 220..=1000;
const RESET: usize = 280_000;

/// The bytes last latched, in the order that they came down the wire.
#[derive(Default)]
pub struct Chain(pub Vec<u8>);

impl Chain {
    fn listen(&mut self, bytes: &[u8]) {
        let levels: Vec<_> =
            bytes.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1)).collect();
        let nanoseconds = |run: &[bool]| (run[0], run.len() * 1_000_000_000 / CLOCK_HZ as usize);
        let runs: Vec<_> = levels.chunk_by(|a, b| a == b).map(nanoseconds).collect();
        let [(false, RESET..), pulses @ .., (false, RESET..)] = &runs[..] else {
            panic!("no reset round the frame")
        };
        let bit = |&(is_high, length): &(bool, usize)| {
            assert!(if is_high {
                ZERO_HIGH.contains(&length) || ONE_HIGH.contains(&length)
            } else {
                LOW.contains(&length)
            });
            is_high.then_some(u8::from(ONE_HIGH.contains(&length)))
        };
        let bits: Vec<_> = pulses.iter().filter_map(bit).collect();
        assert_eq!(bits.len() % 8, 0);
        self.0 = bits.chunks(8).map(|byte| byte.iter().fold(0, |value, bit| value << 1 | bit)).collect();
    }
}

impl ErrorType for Shared<Chain> {
    type Error = ErrorKind;
}

impl SpiBus for Shared<Chain> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), ErrorKind> {
        self.operate().map(|mut chain| chain.listen(bytes)).map_err(|_| ErrorKind::Other)
    }

    fn read(&mut self, _: &mut [u8]) -> Result<(), ErrorKind> {
        panic!("LEDs cannot be read")
    }

    fn transfer(&mut self, read: &mut [u8], _: &[u8]) -> Result<(), ErrorKind> {
        self.read(read)
    }

    fn transfer_in_place(&mut self, bytes: &mut [u8]) -> Result<(), ErrorKind> {
        self.read(bytes)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
