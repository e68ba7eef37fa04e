//! Running a program, a frame or an instruction at a time. A frame allocates nothing.

use std::fmt::Write;

use super::Position;
use super::program::{Action, MAX_DEPTH, Program, Span};
use crate::text::{Text, literal, text};

pub const CELLS: usize = 100;
/// The most operators that one frame may run. The original would take some seconds over this many.
pub(super) const BUDGET: u32 = 256_000;
/// The most bytes that are kept of one frame's printing.
const MAX_OUTPUT_BYTES: usize = 4096;
/// The longest thing that one operator prints.
const MAX_PRINT_BYTES: usize = "ptr:99 #:-32768\n".len();
/// The random numbers come from avr-libc's generator: Park and Miller's "minimal standard".
const MODULUS: u64 = (1 << 31) - 1;
const MULTIPLIER: u64 = 16_807;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.text())]
pub struct Fault {
    pub at: Position,
    pub cause: Cause,
}

impl Fault {
    pub fn text(&self) -> Text {
        self.at.with_problem(self.cause.text())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    OffTape(i32),
    ZeroDivisor,
    Runaway,
}

impl Cause {
    pub fn text(&self) -> Text {
        match self {
            Self::OffTape(cell) => text("brain-off-tape").with("cell", literal(cell)),
            Self::ZeroDivisor => text("brain-zero-divisor"),
            Self::Runaway => text("brain-runaway").with("most", literal(BUDGET)),
        }
    }
}

pub struct Machine {
    pub cells: [i16; CELLS],
    pointer: i16,
    random: u64,
    /// The next instruction, while a frame is under way.
    next: Option<usize>,
    budget: u32,
    repeats: [i16; MAX_DEPTH],
    output: String,
}

impl Machine {
    pub fn new(seed: u64) -> Self {
        Self {
            cells: [0; CELLS],
            pointer: 0,
            random: (seed % MODULUS).max(1),
            next: None,
            budget: 0,
            repeats: [0; MAX_DEPTH],
            output: String::with_capacity(MAX_OUTPUT_BYTES),
        }
    }

    pub fn pointer(&self) -> i16 {
        self.pointer
    }

    /// What the latest frame printed.
    pub fn output(&self) -> &str {
        &self.output
    }

    pub fn is_mid_frame(&self) -> bool {
        self.next.is_some()
    }

    /// The instruction that runs next.
    pub fn next_span(&self, program: &Program) -> Option<Span> {
        program.spans.get(self.next.unwrap_or(0)).copied()
    }

    /// Runs a frame, or the rest of one that was being stepped through.
    pub fn run_frame(&mut self, program: &Program) -> Result<(), Fault> {
        self.run::<false>(program)
    }

    pub fn step(&mut self, program: &Program) -> Result<(), Fault> {
        self.run::<true>(program)
    }

    fn run<const ONCE: bool>(&mut self, program: &Program) -> Result<(), Fault> {
        if self.next.is_none() {
            self.pointer = 0;
            self.budget = BUDGET;
            self.output.clear();
        }
        // The loop works on local copies, so that they stay in registers.
        let mut next = self.next.take().unwrap_or(0);
        let mut pointer = self.pointer;
        let mut budget = self.budget;
        let outcome = loop {
            let Some(instruction) = program.instructions.get(next) else { break Ok(()) };
            let Some(left) = budget.checked_sub(instruction.cost) else { break Err(Cause::Runaway) };
            budget = left;
            pointer = pointer.wrapping_add(instruction.shift);
            match self.act(instruction.action, &mut pointer, next + 1) {
                Ok(following) if ONCE => {
                    self.next = Some(following).filter(|&following| following < program.instructions.len());
                    break Ok(());
                }
                Ok(following) => next = following,
                Err(cause) => break Err(cause),
            }
        };
        self.pointer = pointer;
        self.budget = budget;
        outcome.map_err(|cause| Fault { at: program.spans[next].action, cause })
    }

    /// Returns the number of the next instruction, or `usize::MAX` to end the frame.
    #[inline(always)]
    fn act(&mut self, action: Action, pointer: &mut i16, following: usize) -> Result<usize, Cause> {
        let here = i32::from(*pointer);
        let branch = |is_taken: bool, target: u32| Ok(if is_taken { target as usize } else { following });
        match action {
            Action::Add(amount) => self.cell(here).map(|cell| *cell = cell.wrapping_add(amount))?,
            Action::Multiply => self.combine(here, |cell, left| Some(cell.wrapping_mul(left)))?,
            Action::Divide => {
                self.combine(here, |cell, left| (left != 0).then(|| cell.wrapping_div(left)))?
            }
            Action::Remainder => {
                self.combine(here, |cell, left| (left != 0).then(|| cell.wrapping_rem(left)))?
            }
            Action::Random => {
                self.cell(here)?;
                self.random = self.random * MULTIPLIER % MODULUS;
                *self.cell(here)? = (self.random % 32_768) as i16;
            }
            Action::Point => *pointer = *self.cell(here)?,
            Action::Read => *self.cell(here)? = 0,
            Action::Print(operator) => {
                let value = *self.cell(here)?;
                if self.output.len() + MAX_PRINT_BYTES <= MAX_OUTPUT_BYTES {
                    self.print(operator, here, value);
                }
            }
            Action::JumpIfZero(target) => return branch(*self.cell(here)? == 0, target),
            Action::JumpUnlessZero(target) => return branch(*self.cell(here)? != 0, target),
            Action::Jump(target) => return branch(true, target),
            Action::BeginRepeat { slot, end } => {
                self.repeats[usize::from(slot)] = *self.cell(here)?;
                return branch(self.repeats[usize::from(slot)] <= 0, end);
            }
            Action::Repeat { slot, body } => {
                self.repeats[usize::from(slot)] -= 1;
                return branch(self.repeats[usize::from(slot)] > 0, body);
            }
            Action::Nothing => {}
            Action::End => return Ok(usize::MAX),
        }
        Ok(following)
    }

    fn cell(&mut self, number: i32) -> Result<&mut i16, Cause> {
        self.cells.get_mut(number as usize).ok_or(Cause::OffTape(number))
    }

    fn combine(&mut self, here: i32, operation: impl Fn(i16, i16) -> Option<i16>) -> Result<(), Cause> {
        let cell = *self.cell(here)?;
        let left = *self.cell(here - 1)?;
        *self.cell(here)? = operation(cell, left).ok_or(Cause::ZeroDivisor)?;
        Ok(())
    }

    #[cold]
    fn print(&mut self, operator: u8, pointer: i32, value: i16) {
        // Writing to a `String` cannot fail.
        let _ = match operator {
            b'.' => self.output.write_char(char::from(value as u8)),
            b'$' => write!(self.output, "{}", value / 100),
            _ => writeln!(self.output, "ptr:{pointer} #:{value}"),
        };
    }
}
