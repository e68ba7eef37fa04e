//! An OLED module on I2C, with an SSD1306 or an SH1106. A command that its chip lacks fails the test.

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, NoAcknowledgeSource, Operation};

use super::Shared;
use crate::config::board::OledController::{self, Sh1106, Ssd1306};

pub struct Module {
    controller: OledController,
    address: u8,
    memory: [[u8; 132]; 8],
    page: usize,
    column: usize,
    /// A command that is waiting for its parameter.
    pending: Option<u8>,
    mirrored: bool,
    scans_upward: bool,
    is_on: bool,
    has_power: bool,
    pub contrast: u8,
    pub data_bytes: usize,
    /// The clock pulses so far: nine for each byte, the address included, and two for the start and the stop.
    pub clocks: usize,
}

impl Module {
    /// A module just after power-up, when its memory holds noise.
    pub fn new(controller: OledController, address: u8) -> Self {
        Self {
            controller,
            address,
            memory: [[0xa5; 132]; 8],
            page: 0,
            column: 0,
            pending: None,
            mirrored: false,
            scans_upward: false,
            is_on: false,
            has_power: controller == Sh1106,
            contrast: 0x7f,
            data_bytes: 0,
            clocks: 0,
        }
    }

    /// What the glass shows, in the layout of `Screen::columns`. Modules are built so that the
    /// picture is upright when both directions are reversed.
    pub fn glass(&self) -> [u64; 128] {
        let margin = (self.width() - 128) / 2;
        std::array::from_fn(|x| {
            let column = if self.mirrored { margin + x } else { self.width() - 1 - margin - x };
            let pixels = u64::from_le_bytes(self.memory.map(|page| page[column]));
            u64::from(self.is_on && self.has_power)
                * if self.scans_upward { pixels } else { pixels.reverse_bits() }
        })
    }

    fn width(&self) -> usize {
        if self.controller == Sh1106 { 132 } else { 128 }
    }

    fn command(&mut self, byte: u8) {
        match (self.pending.take(), byte, self.controller) {
            (Some(0x81), ..) => self.contrast = byte,
            (Some(0x8d), ..) => self.has_power = byte & 0x04 != 0,
            (Some(0xad), ..) => self.has_power = byte & 0x01 != 0,
            (Some(0x20), 0x02, _) | (Some(0xa8), 0x3f, _) | (Some(0xd3), 0, _) | (Some(0xda), 0x12, _) => {}
            (Some(0xd5 | 0xd9 | 0xdb), ..) => {}
            (None, 0x81 | 0xa8 | 0xd3 | 0xd5 | 0xd9 | 0xda | 0xdb, _)
            | (None, 0x20 | 0x8d, Ssd1306)
            | (None, 0xad, Sh1106) => {
                self.pending = Some(byte);
            }
            (None, 0x00..=0x0f, _) => self.column = self.column & 0xf0 | usize::from(byte),
            (None, 0x10..=0x1f, _) => self.column = self.column & 0x0f | usize::from(byte & 0x0f) << 4,
            (None, 0xb0..=0xb7, _) => self.page = usize::from(byte & 7),
            (None, 0xa0 | 0xa1, _) => self.mirrored = byte == 0xa1,
            (None, 0xc0 | 0xc8, _) => self.scans_upward = byte == 0xc8,
            (None, 0xae | 0xaf, _) => self.is_on = byte == 0xaf,
            (None, 0x40 | 0xa4 | 0xa6 | 0xe3, _) | (None, 0x2e, Ssd1306) => {}
            unknown => panic!("not for a 128×64 picture on this chip: {unknown:02x?}"),
        }
    }

    fn data(&mut self, byte: u8) {
        assert!(self.column < self.width());
        self.memory[self.page][self.column] = byte;
        self.column += 1;
        self.data_bytes += 1;
    }
}

impl ErrorType for Shared<Module> {
    type Error = ErrorKind;
}

impl I2c for Shared<Module> {
    fn transaction(&mut self, address: u8, operations: &mut [Operation]) -> Result<(), ErrorKind> {
        let answering = self.operate().ok().filter(|module| module.address == address);
        let mut module = answering.ok_or(ErrorKind::NoAcknowledge(NoAcknowledgeSource::Address))?;
        for operation in operations {
            module.clocks += 11 + 9 * if let Operation::Write(bytes) = operation { bytes.len() } else { 1 };
            match operation {
                Operation::Write([0x00, commands @ ..]) => {
                    for &byte in commands.iter() {
                        module.command(byte);
                    }
                }
                Operation::Write([0x40, data @ ..]) => {
                    for &byte in data.iter() {
                        module.data(byte);
                    }
                }
                Operation::Write(bytes) => panic!("no such control byte: {bytes:02x?}"),
                Operation::Read(status) => status.fill(if module.is_on { 0x03 } else { 0x43 }),
            }
        }
        Ok(())
    }
}
