//! A TM1637, watching its two lines.

use std::io;

use super::Shared;
use crate::board::TwoWires;

#[derive(Default)]
pub struct Chip {
    pub is_unplugged: bool,
    clock_is_low: bool,
    host_pulls_data: bool,
    is_acknowledging: bool,
    /// Whether the lines have had time to charge since the data line last moved.
    is_settled: bool,
    /// The bits clocked in since the start condition.
    bits: Option<Vec<bool>>,
    memory: [u8; 6],
    control: u8,
}

impl Chip {
    pub fn segments(&self) -> [u8; 4] {
        std::array::from_fn(|digit| if self.control & 0x08 != 0 { self.memory[digit] } else { 0 })
    }

    fn is_data_high(&self) -> bool {
        !self.host_pulls_data && !self.is_acknowledging
    }

    fn execute(&mut self, bits: &[bool]) {
        let byte = |nine: &[bool]| nine[..8].iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        match &bits.chunks_exact(9).map(byte).collect::<Vec<_>>()[..] {
            [] | [0x40] => {}
            [control @ 0x80..=0x8f] => self.control = *control,
            [0xc0, data @ ..] => self.memory[..data.len()].copy_from_slice(data),
            unknown => panic!("no such command: {unknown:02x?}"),
        }
    }
}

impl Shared<Chip> {
    /// The chip with both lines let go, as when the driver requests them afresh.
    pub fn released(&self) -> Self {
        let mut chip = self.chip();
        chip.clock_is_low = false;
        chip.host_pulls_data = false;
        self.clone()
    }
}

impl TwoWires for Shared<Chip> {
    fn set_clock(&mut self, high: bool) -> io::Result<()> {
        let chip = &mut *self.operate()?;
        let was_low = std::mem::replace(&mut chip.clock_is_low, !high);
        let level = chip.is_data_high();
        match &mut chip.bits {
            Some(bits) if high && was_low => {
                assert!(chip.is_settled, "clocked before the data line had charged");
                bits.push(level);
            }
            Some(bits) if !high => chip.is_acknowledging = bits.len() % 9 == 8,
            _ => {}
        }
        Ok(())
    }

    fn set_data(&mut self, high: bool) -> io::Result<()> {
        let mut chip = self.operate()?;
        let was_high = chip.is_data_high();
        chip.host_pulls_data = !high;
        chip.is_settled = false;
        // Data moving while the clock is high is a start, if it falls, or else a stop.
        if !chip.clock_is_low && was_high != chip.is_data_high() && !chip.is_unplugged {
            let ended = std::mem::replace(&mut chip.bits, was_high.then(Vec::new));
            ended.filter(|_| !was_high).inspect(|bits| chip.execute(bits));
        }
        Ok(())
    }

    fn is_data_high(&mut self) -> io::Result<bool> {
        Ok(self.operate()?.is_data_high())
    }

    fn settle(&mut self) {
        self.chip().is_settled = true;
    }
}
