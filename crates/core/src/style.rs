//! How a view is to be painted, for whoever is looking at it.

use crate::stage::Palette;
use crate::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub language: Language,
    pub palette: Palette,
    pub is_gentle: bool,
    /// A hat tells of its wearer's medals, so it is hidden wherever results are.
    pub hides_hats: bool,
    pub controller: Controller,
}

/// What is in the player's hands, whose buttons the prompts show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Controller {
    /// The console's own buttons, or anything else with buttons called A and B.
    #[default]
    Buttons,
    Keyboard,
    Gamepad,
    TvRemote,
    Touch,
}
