//! One square-wave voice, as a passive buzzer has.

/// A pitch; zero is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hertz(pub u16);

impl Hertz {
    pub const SILENCE: Self = Self(0);
}

/// Notes in order, each as its pitch in hertz and its length in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Melody(pub &'static [(u16, u16)]);
