//! The facts about a game that hold before anyone plays it.

use super::{Needs, ResultFormat};
use crate::colour::{Canvas, Hue};
use crate::controls::Pad;
use crate::mono::Screen;
use crate::text::Text;

/// The width and height of a game's tile art.
pub const ART_SIZE: i32 = 60;

pub struct About {
    /// Names the game in commands and in the database.
    pub name: &'static str,
    pub title: Text,
    /// The rules, with one paragraph to a line.
    pub rules: Text,
    /// The line under the game's tile.
    pub tagline: Text,
    pub hue: Hue,
    /// Draws the tile's picture, which is [`ART_SIZE`] square.
    pub art: fn(&mut Canvas),
    /// Draws the OLED's 32×32 icon at the given left and top.
    pub icon: fn(&mut Screen, i32, i32),
    /// On a console with no screen, the pad that starts the game, and the mode if it is fixed.
    pub shortcut: Option<(Pad, Option<&'static str>)>,
    /// Marks the game's start in EEG recordings. The marker is from 11 to 49, and never changes once
    /// released.
    pub eeg_marker: u8,
    pub role: Role,
    /// What the game needs as it starts. Its [`super::Status`] says what it needs from then on.
    pub needs: Needs,
    pub results: ResultFormat,
}

/// The least that can show a mode. A screen with a picture can show any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    Picture,
    /// Two rows of sixteen characters.
    Characters,
    Pads,
    /// The pads, all lit in one colour, so that only their places tell them apart.
    PadsOfOneColour,
    /// The centre light, in the pads' four colours.
    Centre,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Game,
    /// The game is played for the habit, and so has a calendar in place of high scores.
    Routine,
    /// The game's goal moves with its player, so that its score says nothing about them. It has no best, no
    /// high scores and no chart of scores.
    Exercise,
    /// The game's modes are days. The console gives it today as [`super::Options::DAY`], and lists only the
    /// latest day's scores.
    Challenge,
    /// The game's modes are the Brain cartridges of the catalog.
    CartridgePlayer,
    /// The game plays the Lua cartridge that its option [`super::Options::CARTRIDGE`] names.
    LuaPlayer,
}
