//! The settings that a player can change on the console.

use std::sync::LazyLock;

use super::preferences::options_key;
use crate::games::{Choice, OptionField, Options};
use crate::scene::{Appearance, Palette};

/// The name that the settings are remembered under, beside each game's options.
pub const KEY: &str = "settings";

/// The preference that holds them, as JSON.
pub fn preference() -> String {
    options_key(KEY)
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub muted: bool,
    pub brightness: u8,
    pub palette: Palette,
    gentle: bool,
}

impl Settings {
    pub fn from_options(options: &Options) -> Self {
        Self {
            muted: options.get("sound") == "muted",
            brightness: options.get("brightness").parse().map_or(100, |percent: u8| percent.clamp(10, 100)),
            palette: if options.get("palette") == "colour-blind" {
                Palette::ColourBlind
            } else {
                Palette::Standard
            },
            gentle: options.get("flashing") == "gentle",
        }
    }

    pub fn appearance(self, has_screen: bool) -> Appearance {
        Appearance { palette: self.palette, gentle: self.gentle, has_screen }
    }
}

pub static FIELDS: LazyLock<Vec<OptionField>> = LazyLock::new(fields);

fn fields() -> Vec<OptionField> {
    let brightness =
        [100, 20, 40, 60, 80].map(|percent| Choice::new(percent, format!("{percent}%"), "Lights and screen"));
    let field = |key, label, choices: [(&str, &str, &str); 2]| OptionField {
        key,
        label,
        choices: choices.map(|(value, label, hint)| Choice::new(value, label, hint)).into(),
    };
    vec![
        field("sound", "Sound", [("on", "On", "Notes and jingles"), ("muted", "Muted", "No sound at all")]),
        OptionField { key: "brightness", label: "Brightness", choices: brightness.into() },
        field(
            "palette",
            "Pads",
            [
                ("standard", "Standard", "The classic colours"),
                ("colour-blind", "Colour-blind", "Safe colours, and shapes"),
            ],
        ),
        field(
            "flashing",
            "Flashing",
            [("normal", "Normal", "Crisp flashes"), ("gentle", "Gentle", "Soft edges, no flicker")],
        ),
    ]
}
