//! The obvious interpreter, which walks the text and finds each block's end by counting. Tests hold
//! the real machine to it, and the benchmark measures against it. It trusts that blocks match.

use super::machine::{BUDGET, Cause};
use super::{CELLS, OPERATORS};

pub struct Naive {
    pub cells: [i16; CELLS],
    pub pointer: i16,
    pub output: String,
    random: u64,
    /// For each block that has been entered, the offset of its opener and, for a `{`, the passes left.
    blocks: Vec<(usize, i16)>,
}

impl Naive {
    pub fn new(seed: u64) -> Self {
        Self { cells: [0; CELLS], pointer: 0, output: String::new(), random: seed.max(1), blocks: Vec::new() }
    }

    /// Runs one frame. A fault comes with its offset in the text.
    pub fn run_frame(&mut self, text: &[u8]) -> Result<(), (usize, Cause)> {
        let mut at = 0;
        let mut steps = 0;
        self.pointer = 0;
        self.output.clear();
        self.blocks.clear();
        let mut is_counted = [false; 256];
        for operator in OPERATORS.bytes() {
            is_counted[usize::from(operator)] = operator != b';';
        }
        while at < text.len() {
            steps += u32::from(is_counted[usize::from(text[at])]);
            let done = if steps > BUDGET { Err(Cause::Runaway) } else { self.execute(text, at) };
            at = done.map_err(|cause| (at, cause))? + 1;
        }
        Ok(())
    }

    /// Returns the offset to carry on after.
    fn execute(&mut self, text: &[u8], at: usize) -> Result<usize, Cause> {
        let here = i32::from(self.pointer);
        let read = |number: i32| self.cells.get(number as usize).copied().ok_or(Cause::OffTape(number));
        let divisor =
            || Some(read(here - 1)).filter(|left| *left != Ok(0)).unwrap_or(Err(Cause::ZeroDivisor));
        match text[at] {
            b'>' => self.pointer = self.pointer.wrapping_add(1),
            b'<' => self.pointer = self.pointer.wrapping_sub(1),
            b'^' => self.pointer = read(here)?,
            b'+' => self.cells[here as usize] = read(here)?.wrapping_add(1),
            b'-' => self.cells[here as usize] = read(here)?.wrapping_sub(1),
            b'*' => self.cells[here as usize] = read(here)?.wrapping_mul(read(here - 1)?),
            b'/' => self.cells[here as usize] = read(here)?.wrapping_div(divisor()?),
            b'%' => self.cells[here as usize] = read(here)?.wrapping_rem(divisor()?),
            b',' => self.cells[here as usize] = read(here).map(|_| 0)?,
            b'_' => {
                read(here)?;
                self.random = self.random * 16_807 % 2_147_483_647;
                self.cells[here as usize] = (self.random % 32_768) as i16;
            }
            b'.' => self.output.push(char::from(read(here)? as u8)),
            b'$' => self.output += &(read(here)? / 100).to_string(),
            b'#' => self.output += &format!("ptr:{here} #:{}\n", read(here)?),
            b'[' if read(here)? == 0 => return Ok(find(text, at, b"]")),
            b'{' if read(here)? <= 0 => return Ok(find(text, at, b"}")),
            b'[' | b'{' => self.blocks.push((at, read(here)?)),
            b'?' if read(here)? == 0 => return Ok(find(text, at, b":;")),
            b':' => return Ok(find(text, at, b";")),
            closer @ (b']' | b'}') => {
                let (opener, passes) = self.blocks.pop().unwrap_or_default();
                if if closer == b']' { read(here)? != 0 } else { passes > 1 } {
                    self.blocks.push((opener, passes.wrapping_sub(1)));
                    return Ok(opener);
                }
            }
            b'!' => return Ok(self.blocks.pop().map_or(text.len(), |(opener, _)| find(text, opener, b"]}"))),
            _ => {}
        }
        Ok(at)
    }
}

/// The offset of the first of `wanted` after `from` that is in no inner block.
fn find(text: &[u8], from: usize, wanted: &[u8]) -> usize {
    let mut depth = 0;
    for (at, byte) in text.iter().enumerate().skip(from + 1) {
        match byte {
            _ if depth == 0 && wanted.contains(byte) => return at,
            b'[' | b'{' | b'?' => depth += 1,
            b']' | b'}' | b';' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}
