//! What a browser at the console and the daemon say to each other. Each frame of the colour picture is
//! a binary message: a PNG to lay over the frame before.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use mindcade_core::colour::{Spot, TouchControls};
use mindcade_core::controls::{Button, Key};
use mindcade_core::devices::Devices;
use mindcade_core::mono::Screen;
use mindcade_core::scene::{Glow, SceneSummary, View};
use mindcade_core::stage::{Palette, Patch, Score, Voice, Volumes};
use mindcade_core::style::Controller;
use mindcade_core::text::{Language, Text};
use serde::{Deserialize, Serialize};

use super::timing::{Sight, Stamp, Tag, Timing};
use crate::classroom::Identity;
use crate::console_handle::ConsoleSnapshot;
use crate::games::registry;
use crate::web::join_card::JoinCard;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PlayRequest {
    /// A press of the named button.
    Down(String),
    Up(String),
    /// A gamepad's key, and whether it is now down.
    Key(Key, bool),
    /// Forward, rightward and turn, each from -1 to 1.
    Sticks(f64, f64, f64),
    /// A mouse's movement, in degrees to the right.
    Turn(f64),
    Choose(usize),
    /// A typed letter, and the button that its key presses where nothing is being typed.
    Letter(char, Option<Button>),
    /// All that is in the name box.
    Name(String),
    /// When the press in the next message was made.
    Stamp(Stamp),
    /// Whose this own console is to be.
    Claim(Option<String>),
    View(Viewer),
    Shown(Shown),
    /// Whether the page can make sound: its Sound is on, and its browser allows it.
    Audible(bool),
    /// What the page is showing, or `None` once nobody can see it. It comes before each press, and all
    /// through a game, since a network that has gone away closes nothing.
    Sight(Option<Sight>),
}

/// How a page wants to be shown the console.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Viewer {
    pub controller: Controller,
    /// Whether to send the colour picture, in place of the OLED's pixels.
    pub colour: bool,
}

/// What has just appeared on the page.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Shown {
    /// The oldest frame that had not yet been shown.
    Frame,
    /// The centre light of the panel.
    Centre,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PlayMessage {
    Games(Vec<GameRules>),
    Patches(BTreeMap<Voice, Patch>),
    Scene(BrowserScene),
    /// The score that this page is to play from now on, if any.
    Music(Option<Arc<Score>>),
    /// A layout belongs to the next frame, and to all after it until another comes.
    Layout(Layout),
    /// A timing belongs to the next frame alone, or to the next `Unchanged`.
    Timing(Timing),
    /// The tag of the next frame.
    Tag(Tag),
    /// This takes the place of a frame, or of the panel's scene, that would look just like the last.
    Unchanged(Tag),
    /// Whose the station is. Only an own console sends this.
    Identity(Identity),
    Join(JoinCard),
    Problems(Vec<Text>),
    Devices(Devices),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRules {
    name: &'static str,
    title: Text,
    rules: Text,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layout {
    pub spots: Vec<Spot>,
    pub touch: TouchControls,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BrowserScene {
    #[serde(flatten)]
    summary: SceneSummary,
    /// The OLED's pixels in Base64: eight bytes a column, with the top row in the lowest bit. It is empty
    /// when the colour picture is sent.
    pixels: String,
    /// The lit segments of each digit. Bit 0 is the top segment; the rest go clockwise, then the middle.
    segments: [u8; 4],
    glow: Glow,
    /// The brightness, in percent.
    brightness: u8,
    /// Whether to mark the pads with shapes.
    shapes: bool,
    /// Whether the console's own Sound setting is off.
    muted: bool,
    game: Option<&'static str>,
    /// Whether a game or a calibration is under way, for which the screen must stay on.
    busy: bool,
    /// The game that is being played, or that the menus are about.
    subject: Option<&'static str>,
    voice: Voice,
    /// What is spoken in place of the tone.
    letter: Option<char>,
    /// Where the tone is heard, from -100 on the left to 100 on the right.
    pan: i8,
    /// When the tone began, in milliseconds, which tells it from another of the same pitch.
    began: u64,
    /// Whether the music's extra parts are heard.
    is_music_open: bool,
    volumes: Volumes,
    /// The code of the language that this browser is shown.
    language: &'static str,
    /// The name that is being typed, if one is.
    typed: Option<String>,
    pub tag: Tag,
    pub timing: Option<Timing>,
}

impl PlayMessage {
    pub fn games() -> Self {
        let games = registry().iter().map(|game_type| &game_type.about).map(|about| GameRules {
            name: about.name,
            title: about.title.clone(),
            rules: about.rules.clone(),
        });
        Self::Games(games.collect())
    }

    pub fn patches() -> Self {
        Self::Patches(Voice::ALL.map(|voice| (voice, voice.patch())).into())
    }
}

impl BrowserScene {
    pub fn new(snapshot: &ConsoleSnapshot, screen: &Screen, language: Language, has_pixels: bool) -> Self {
        let ConsoleSnapshot { scene, activity, .. } = snapshot;
        let columns: &[_] = if has_pixels { screen.columns() } else { &[] };
        let pixels: Vec<u8> = columns.iter().flat_map(|column| column.to_le_bytes()).collect();
        Self {
            summary: scene.summary(screen.words()),
            pixels: BASE64_STANDARD.encode(pixels),
            segments: scene.digits.segments(),
            glow: scene.glow,
            brightness: scene.brightness,
            shapes: scene.style.palette == Palette::ColourBlind,
            muted: scene.is_muted,
            game: activity.game,
            busy: activity.is_busy,
            subject: activity.game.or(scene.view.game().map(|game| game.about.name)),
            voice: scene.note.voice,
            letter: scene.note.letter,
            pan: scene.note.pan,
            began: scene.note.began.as_millis(),
            is_music_open: scene.music.as_ref().is_some_and(|music| music.is_open),
            volumes: scene.volumes,
            language: language.code(),
            typed: if let View::Keyboard(keyboard) = &scene.view {
                Some(keyboard.typed.clone())
            } else {
                None
            },
            tag: Tag::default(),
            timing: None,
        }
    }
}
