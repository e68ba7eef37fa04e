//! Everything that the console shows at one moment. Output devices only ever display a `Scene`.

mod digits;
mod font;
mod lights;
mod screen;
mod sound;
mod sprite;
mod stage;
mod text;

pub use digits::Digits;
pub use font::Font;
pub use lights::{Lights, Palette, Rgb};
pub use screen::{HEIGHT, Ink, Screen, WIDTH, area};
use serde_json::{Map, Value, json};
pub use sound::{Hertz, Melody};
pub use sprite::Sprite;
pub use stage::{Look, Stage};
pub use text::Pen;

use crate::controls::Pad;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub lights: Lights,
    pub tone: Hertz,
    pub digits: Digits,
    pub screen: Screen,
    pub glow: Glow,
    /// The player's brightness setting, in percent.
    pub brightness: u8,
    /// The lights are already in it; a picture of the panel adds shapes for the colour-blind one.
    pub palette: Palette,
}

/// How hard the OLED is driven: a still picture burns in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Glow {
    #[default]
    Full,
    Dim,
    Off,
}

impl Scene {
    /// Goes dark and silent, keeping its buffers.
    pub fn clear(&mut self) {
        self.lights = Lights::default();
        self.tone = Hertz::SILENCE;
        self.digits = Digits::BLANK;
        self.screen.clear();
    }

    /// The fields that `sim` and the browser panel share.
    pub fn to_json(&self) -> Map<String, Value> {
        let pads: Map<_, _> =
            Pad::ALL.iter().zip(self.lights.pads).map(|(pad, rgb)| (pad.name().into(), json!(rgb))).collect();
        Map::from_iter([
            ("pads".into(), pads.into()),
            ("centre".into(), json!(self.lights.centre)),
            ("score_lights".into(), json!(self.lights.score)),
            ("tone".into(), json!(self.tone)),
            ("digits".into(), self.digits.to_string().into()),
            ("text".into(), self.screen.words().collect()),
        ])
    }
}
