//! What can be chosen before a session of Calm.

use std::borrow::Cow;

use crate::games::{Choice, OptionField, OptionValue, Options};
use crate::option_enum;
use crate::text::{Text, literal, text};

const MINUTES: [u32; 5] = [3, 5, 10, 15, 20];
const SIMULATED: &str = "-simulated";

option_enum! {
    /// What the feedback follows.
    pub enum Target {
        Relaxed = ("relaxed", text("calm-relaxed"), text("calm-trained-hint")),
        Attentive = ("attention", text("attention"), text("calm-trained-hint")),
        Alpha = ("alpha", text("calm-alpha"), text("calm-band-hint")),
        Theta = ("theta", text("calm-theta"), text("calm-band-hint")),
        Beta = ("beta", text("calm-beta"), text("calm-band-hint")),
    }
}

option_enum! {
    pub enum Eyes {
        Open = ("open", text("calm-open"), text("calm-open-hint")),
        Closed = ("closed", text("calm-closed"), text("calm-closed-hint")),
    }
}

/// What a session is filed under, written as in `alpha` or `alpha-simulated`.
#[derive(Clone, Copy, PartialEq)]
pub struct Mode {
    pub target: Target,
    /// Whether any of the signal came from a recording or a script, and not from a head.
    pub is_simulated: bool,
}

pub struct CalmOptions {
    pub target: Target,
    pub minutes: u32,
    pub eyes: Eyes,
}

impl Target {
    /// If the target is a band, returns the indices in a reading of the bands whose share of all power is
    /// followed.
    pub fn bands(self) -> Option<&'static [usize]> {
        match self {
            Self::Relaxed | Self::Attentive => None,
            Self::Theta => Some(&[0]),
            Self::Alpha => Some(&[1]),
            Self::Beta => Some(&[2, 3]),
        }
    }
}

impl OptionValue for Mode {
    fn key(&self) -> Cow<'static, str> {
        if self.is_simulated { format!("{}{SIMULATED}", self.target.key()).into() } else { self.target.key() }
    }

    fn parse(key: &str) -> Option<Self> {
        let target = Target::parse(key.strip_suffix(SIMULATED).unwrap_or(key))?;
        Some(Self { target, is_simulated: key.ends_with(SIMULATED) })
    }

    fn label(&self) -> Text {
        if self.is_simulated {
            text("calm-simulated").with("target", self.target.label())
        } else {
            self.target.label()
        }
    }
}

impl CalmOptions {
    pub fn read(options: &Options) -> Self {
        Self {
            target: options.value("mode"),
            minutes: options.number("minutes").unwrap_or(MINUTES[0]),
            eyes: options.value("eyes"),
        }
    }

    pub fn fields() -> Vec<OptionField> {
        let minutes =
            MINUTES.map(|minutes| Choice::new(minutes, literal(minutes), text("calm-minutes-hint")));
        vec![
            OptionField::of::<Target>("mode", text("calm-follow")),
            OptionField::new("minutes", text("calm-minutes"), minutes),
            OptionField::of::<Eyes>("eyes", text("calm-eyes")),
        ]
    }
}
