//! The insides of a cartridge in play, for the workbench.

use serde::Serialize;

use super::Phase;
use crate::brain::Span;
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Probe {
    /// Which debugger started the game. The console fills it in.
    #[serde(skip)]
    pub debugger: u64,
    pub phase: Phase,
    pub score: i64,
    pub frame: i64,
    /// Whether the debugger or the pause menu has stopped the frames.
    pub is_held: bool,
    pub output: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Text>,
    /// A Lua cartridge's variables, each with its value.
    pub globals: Vec<(String, String)>,
    /// A Brain cartridge's pointer.
    pub pointer: i16,
    /// A Brain cartridge's tape.
    pub cells: Vec<i16>,
    /// A Brain cartridge's next instruction, while it is held.
    pub next: Option<Span>,
}
