//! Keeping the network out of flashes and reactions.
//!
//! Each scene and frame says where it comes among the others, and in a game of stimuli when it began, so that
//! a page can keep their spacing. The page says in turn what it is showing, and for how long by its own clock.

use std::time::Duration;

use mindcade_core::console;
use mindcade_core::games::PictureKind;
use mindcade_core::scene::SceneTag;
use mindcade_core::stage::Rgb;
use mindcade_core::time::{Moment, millis};
use serde::{Deserialize, Serialize};

use crate::console_handle::ConsoleSnapshot;

/// A pad that is flashing is at least this bright, even as it fades.
const FLASH_SHADE: u8 = 128;

/// The numbers of a scene and of its screen, which the page quotes while it shows them.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tag {
    scene: u64,
    screen: u64,
}

/// When a scene or a frame began. Its moments are in milliseconds, on the game's clock.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timing {
    at: u64,
    /// Whether a pad or the centre is flashing.
    is_lit: bool,
    /// When the centre light last came on.
    onset: Option<u64>,
}

/// What a page is showing, and for how many milliseconds it has shown that scene and that screen.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sight {
    tag: Tag,
    scene_ms: f64,
    screen_ms: f64,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stamp {
    onset: u64,
    /// Milliseconds from the page's showing that onset to the press.
    after: f64,
}

impl From<SceneTag> for Tag {
    fn from(tag: SceneTag) -> Self {
        Self { scene: tag.number, screen: tag.screen }
    }
}

impl Timing {
    /// The snapshot's timing, or `None` where the newest picture is all that matters.
    pub fn of(snapshot: &ConsoleSnapshot) -> Option<Self> {
        let ConsoleSnapshot { scene, activity, .. } = snapshot;
        let is_flashing = |&Rgb(red, green, blue): &Rgb| red.max(green).max(blue) >= FLASH_SHADE;
        (activity.is_in_play && activity.picture == Some(PictureKind::Stimuli)).then(|| Self {
            at: scene.tag.at.as_millis(),
            is_lit: scene.lights.centre != Rgb::OFF || scene.lights.pads.iter().any(is_flashing),
            onset: scene.tag.onset.map(Moment::as_millis),
        })
    }
}

impl Sight {
    /// Returns `None` if a time is negative or absurd.
    pub fn parse(self) -> Option<console::Sight> {
        Some(console::Sight {
            screen: self.tag.screen,
            screen_shown_for: duration(self.screen_ms)?,
            scene: self.tag.scene,
            scene_shown_for: duration(self.scene_ms)?,
        })
    }
}

impl Stamp {
    /// Returns `None` if the time is negative or absurd.
    pub fn parse(self) -> Option<console::Stamp> {
        Some(console::Stamp { onset: Moment::ZERO + millis(self.onset), after: duration(self.after)? })
    }
}

fn duration(milliseconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(milliseconds / 1000.0).ok()
}
