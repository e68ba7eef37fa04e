//! Everything that the console shows at one moment. Output devices only ever display a `Scene`.

pub mod view;

use std::collections::BTreeMap;

pub use view::View;

use crate::controls::{Origin, Pad};
use crate::stage::{Digits, Hertz, Lights, Music, Note, Rgb, Volumes};
use crate::style::Style;
use crate::text::Language;
use crate::time::Moment;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub tag: SceneTag,
    pub lights: Lights,
    pub note: Note,
    pub music: Option<Music>,
    /// The one browser that plays the music, where no sound card does. Two would be out of step.
    pub music_page: Option<Origin>,
    pub volumes: Volumes,
    pub digits: Digits,
    /// What is on the console's own screens. Each paints it for itself, on its own thread.
    pub view: View,
    /// The page that is open, if not every browser may see it.
    pub private: Option<Box<Private>>,
    /// The style for the console's own screens. A browser brings its own controller, and perhaps its own
    /// language.
    pub style: Style,
    /// Whether a setting or the config names the language.
    pub is_language_chosen: bool,
    pub glow: Glow,
    /// The player's brightness setting, in percent.
    pub brightness: u8,
    /// The player's sound setting. The note and the music already obey it.
    pub is_muted: bool,
}

/// Where a scene comes among the others. A page quotes it, to say what its player was looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SceneTag {
    /// The scene's own number, from 1.
    pub number: u64,
    /// The number of the screen that the scene is part of, such as one menu or one stretch of play.
    pub screen: u64,
    /// When the scene began, on the clock of any game.
    pub at: Moment,
    /// When the centre light last came on, on the same clock.
    pub onset: Option<Moment>,
}

/// A page that is shown only to whoever opened it.
#[derive(Clone, Debug, PartialEq)]
pub struct Private {
    pub opened_by: Origin,
    pub view: View,
    /// What everybody else is shown.
    pub curtain: View,
}

/// The fields of a scene that `sim` and the browser panel share.
#[derive(Clone, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SceneSummary {
    pads: BTreeMap<&'static str, Rgb>,
    centre: Rgb,
    score_lights: [Rgb; 6],
    tone: Hertz,
    digits: String,
    text: Vec<String>,
}

/// How hard a screen is driven: a still picture burns in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Glow {
    #[default]
    Full,
    Dim,
    Off,
}

impl Private {
    /// Whether `origin` may see the page. A browser on the console's own machine is a screen for the
    /// console's own controls.
    pub fn is_for(&self, origin: Origin) -> bool {
        if self.opened_by.is_browser() { origin == self.opened_by } else { origin.is_at_console() }
    }
}

impl Scene {
    /// The scene as this browser may see it, or as any may with `None`. Behind the curtain there are
    /// no sounds or numbers either, since clicks and scenes can be counted.
    pub fn for_browser(mut self, browser: Option<Origin>) -> Self {
        let Some(private) = self.private.take() else { return self };
        if browser.is_some_and(|browser| private.is_for(browser)) {
            return Self { view: private.view, ..self };
        }
        Self {
            tag: SceneTag::default(),
            view: private.curtain,
            lights: Lights::default(),
            note: Note::default(),
            digits: Digits::default(),
            ..self
        }
    }

    /// `words` are the words on the OLED's picture of the scene.
    pub fn summary<'a>(&self, words: impl Iterator<Item = &'a str>) -> SceneSummary {
        SceneSummary {
            pads: Pad::ALL.into_iter().map(Pad::name).zip(self.lights.pads).collect(),
            centre: self.lights.centre,
            score_lights: self.lights.score,
            tone: self.note.pitch,
            digits: self.digits.to_string(),
            text: words.map(String::from).collect(),
        }
    }

    /// The language for somebody who would choose this one, if the console leaves it to them.
    pub fn language_for(&self, preferred: Option<Language>) -> Language {
        if self.is_language_chosen { self.style.language } else { preferred.unwrap_or(self.style.language) }
    }

    /// Whether a screen would show the two scenes alike.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.view == other.view && self.style == other.style && self.glow == other.glow
    }
}
