//! From text to instructions, once: comments dropped, runs folded, jumps resolved.

use super::Position;
use crate::text::{Text, literal, text};

pub const OPERATORS: &str = "<>^+-*/%_[]{}?:;!.$#,";
/// How deeply blocks may nest. The original has room for ten.
pub(super) const MAX_DEPTH: usize = 256;

/// A pointer move and the operator after it, which is how Brain mostly comes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub shift: i16,
    /// How many operators this stands for, which is what the frame's budget counts.
    pub cost: u32,
    pub action: Action,
}

/// What an instruction does. Targets are instruction numbers. Each `{` keeps its count in the slot for its
/// depth.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Add(i16),
    Multiply,
    Divide,
    Remainder,
    Random,
    Point,
    Read,
    Print(u8),
    JumpIfZero(u32),
    JumpUnlessZero(u32),
    Jump(u32),
    BeginRepeat {
        slot: u8,
        end: u32,
    },
    Repeat {
        slot: u8,
        body: u32,
    },
    /// An instruction that only moves the pointer, which must be done before two paths join.
    Nothing,
    End,
}

/// Where an instruction's first operator, its action and its last operator are.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Span {
    pub first: Position,
    pub action: Position,
    pub last: Position,
}

/// A parsed program. It always ends in `Action::End`, and jumps nowhere beyond it.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) instructions: Vec<Instruction>,
    pub(super) spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.text())]
pub struct SyntaxError {
    pub at: Position,
    pub problem: Text,
}

impl SyntaxError {
    pub fn text(&self) -> Text {
        self.at.with_problem(self.problem.clone())
    }
}

struct Block {
    opener: char,
    at: Position,
    /// The instruction whose target is this block's end: its opener, or else its `:`.
    skip: usize,
    has_else: bool,
    breaks: Vec<usize>,
}

struct Parser {
    program: Program,
    blocks: Vec<Block>,
    /// Moves that wait for the next action: their sum, their number and where they begin.
    moves: Option<(i16, u32, Position)>,
    last: Position,
    /// Whether the previous operator was a `+` or `-` that the next may join.
    is_adding: bool,
}

impl Program {
    /// `first_line` is the line of its file on which the source begins.
    pub fn parse(source: &str, first_line: u32) -> Result<Self, SyntaxError> {
        let program = Self { instructions: Vec::new(), spans: Vec::new() };
        let last = Position { line: first_line, column: 1 };
        let mut parser = Parser { program, blocks: Vec::new(), moves: None, last, is_adding: false };
        for (line, characters) in (first_line..).zip(source.split('\0').next().unwrap_or_default().lines()) {
            for (column, operator) in
                (1..).zip(characters.chars()).filter(|&(_, letter)| OPERATORS.contains(letter))
            {
                let at = Position { line, column };
                parser.take(operator, at).map_err(|problem| SyntaxError { at, problem })?;
                parser.last = at;
                parser.is_adding = matches!(operator, '+' | '-');
            }
        }
        if let Some(Block { opener, at, .. }) = parser.blocks.pop() {
            return Err(SyntaxError {
                at,
                problem: text("brain-never-closed")
                    .with("opener", literal(opener))
                    .with("closer", literal(closer(opener))),
            });
        }
        parser.emit(Action::End, 0, parser.last);
        Ok(parser.program)
    }
}

fn closer(opener: char) -> char {
    match opener {
        '[' => ']',
        '{' => '}',
        _ => ';',
    }
}

impl Parser {
    fn take(&mut self, operator: char, at: Position) -> Result<(), Text> {
        let step = if matches!(operator, '>' | '+') { 1 } else { -1 };
        let action = match operator {
            '>' | '<' => {
                let (sum, count, _) = self.moves.get_or_insert((0, 0, at));
                *sum = sum.wrapping_add(step);
                *count += 1;
                return Ok(());
            }
            '+' | '-' => match (self.program.instructions.last_mut(), self.program.spans.last_mut()) {
                (Some(Instruction { action: Action::Add(sum), cost, .. }), Some(span)) if self.is_adding => {
                    *sum = sum.wrapping_add(step);
                    *cost += 1;
                    span.last = at;
                    return Ok(());
                }
                _ => Action::Add(step),
            },
            '*' => Action::Multiply,
            '/' => Action::Divide,
            '%' => Action::Remainder,
            '_' => Action::Random,
            '^' => Action::Point,
            ',' => Action::Read,
            '[' | '{' | '?' => self.open(operator, at)?,
            ']' | '}' | ';' => return self.close(operator, at),
            ':' => self.otherwise()?,
            '!' => match self.blocks.iter_mut().rfind(|block| block.opener != '?') {
                Some(innermost_loop) => {
                    innermost_loop.breaks.push(self.program.instructions.len());
                    Action::Jump(0)
                }
                None => Action::End,
            },
            printer => Action::Print(printer as u8),
        };
        self.emit(action, 1, at);
        Ok(())
    }

    fn open(&mut self, opener: char, at: Position) -> Result<Action, Text> {
        let slot = u8::try_from(self.blocks.len())
            .map_err(|_| text("brain-too-deep").with("most", literal(MAX_DEPTH)))?;
        self.blocks.push(Block {
            opener,
            at,
            skip: self.program.instructions.len(),
            has_else: false,
            breaks: Vec::new(),
        });
        Ok(if opener == '{' { Action::BeginRepeat { slot, end: 0 } } else { Action::JumpIfZero(0) })
    }

    fn otherwise(&mut self) -> Result<Action, Text> {
        let here = self.program.instructions.len();
        let test = match self.blocks.last_mut() {
            Some(Block { opener: '?', has_else: has_else @ false, skip, .. }) => {
                *has_else = true;
                std::mem::replace(skip, here)
            }
            Some(Block { opener: '?', at, .. }) => {
                return Err(text("brain-second-else").with("place", at.text()));
            }
            _ => return Err(text("brain-stray-else")),
        };
        self.aim(test, here + 1);
        Ok(Action::Jump(0))
    }

    fn close(&mut self, operator: char, at: Position) -> Result<(), Text> {
        let block = self
            .blocks
            .pop()
            .ok_or_else(|| text("brain-closes-nothing").with("operator", literal(operator)))?;
        let expected = closer(block.opener);
        let body = block.skip as u32 + 1;
        let slot = self.blocks.len() as u8;
        match operator {
            _ if operator != expected => {
                return Err(text("brain-mismatch")
                    .with("operator", literal(operator))
                    .with("opener", literal(block.opener))
                    .with("place", block.at.text())
                    .with("closer", literal(expected)));
            }
            ']' => self.emit(Action::JumpUnlessZero(body), 1, at),
            '}' => self.emit(Action::Repeat { slot, body }, 1, at),
            _ if self.moves.is_some() => self.emit(Action::Nothing, 0, self.last),
            _ => {}
        }
        let end = self.program.instructions.len();
        for jump in block.breaks.into_iter().chain([block.skip]) {
            self.aim(jump, end);
        }
        Ok(())
    }

    fn aim(&mut self, jump: usize, at: usize) {
        if let Action::Jump(target) | Action::JumpIfZero(target) | Action::BeginRepeat { end: target, .. } =
            &mut self.program.instructions[jump].action
        {
            *target = at as u32;
        }
    }

    fn emit(&mut self, action: Action, cost: u32, at: Position) {
        let (shift, moves, first) = self.moves.take().unwrap_or((0, 0, at));
        self.program.instructions.push(Instruction { shift, cost: moves + cost, action });
        self.program.spans.push(Span { first, action: at, last: at });
    }
}
