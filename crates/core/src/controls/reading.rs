//! What a headset tells a game.

use mindcade_mind::Mind;

use crate::time::Moment;

/// What a headset's classifier reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub mind: Mind,
    /// The strength of attention, in percent.
    pub strength: u8,
    /// Whether the reading is from a head, rather than a recording or a script.
    pub is_live: bool,
    /// When the headset counts as lost, unless another reading has come.
    pub stale_at: Option<Moment>,
}
