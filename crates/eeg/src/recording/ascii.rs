//! Everything that matters in a recording is ASCII. So dropping all else reads UTF-8, UTF-16 and any
//! code page alike, marks and all, without holding the file in memory.

use std::io::{self, Read};

pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// The cause of the error that a line of over [`MAX_LINE_BYTES`] gives.
#[derive(Debug, thiserror::Error)]
#[error("a line is too long")]
pub struct LongLine;

/// Reads its source as ASCII, with every line ended by one `\n`.
pub struct Ascii<R> {
    source: R,
    line_length: usize,
    was_return: bool,
    recent: [u8; 3],
}

impl<R> Ascii<R> {
    pub fn new(source: R) -> Self {
        Self { source, line_length: 0, was_return: false, recent: [0; 3] }
    }
}

impl<R: Read> Read for Ascii<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.source.read(buffer)?;
            let mut kept = 0;
            for at in 0..length {
                let byte = buffer[at];
                self.line_length = if matches!(byte, b'\r' | b'\n') { 0 } else { self.line_length + 1 };
                if self.line_length > MAX_LINE_BYTES {
                    return Err(io::Error::other(LongLine));
                }
                self.recent = [self.recent[1], self.recent[2], byte];
                // A typographer's minus or dash, in UTF-8 or Windows-1252, becomes `-`. Dropping it would
                // turn the sign.
                let is_minus = matches!(
                    self.recent,
                    [0xe2, 0x88, 0x92] | [0xe2, 0x80, 0x90..=0x95] | [_, 0..=0x7f, 0x96]
                );
                let byte = match self.recent {
                    _ if is_minus => b'-',
                    // An East Asian keyboard's wide digits, minus and point would be dropped too.
                    [0xef, 0xbc, wide @ 0x8d..=0x99] => wide - 0x8d + b'-',
                    _ => byte,
                };
                let is_ascii = (1..0x80).contains(&byte);
                if is_ascii && !(std::mem::replace(&mut self.was_return, byte == b'\r') && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}
