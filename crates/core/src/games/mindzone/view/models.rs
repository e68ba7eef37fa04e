//! How each thing that stands in the world looks.

use std::ops::Range;

use super::super::dungeon::ItemKind;
use super::super::enemy::EnemyKind;
use super::art::{self, Frame, Half};
use super::dungeon_art;
use crate::colour::{Colour, Hue};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Enemy(EnemyKind),
    Item(ItemKind),
    Bolt,
}

pub struct Look {
    /// The model's frames, in the order of [`Frame`]. A thing has only one.
    pub frames: &'static [Half],
    pub hue: Hue,
    /// The colour of the eyes, and the rows of the art in which black is an eye.
    pub eyes: (Colour, Range<i32>),
}

const fn enemy(frames: &'static [Half], hue: Hue, eye: Hue, eye_rows: Range<i32>) -> Look {
    Look { frames, hue, eyes: (eye.at(10), eye_rows) }
}

const fn thing(frames: &'static [Half], hue: Hue) -> Look {
    enemy(frames, hue, hue, 0..0)
}

/// The enemies and then the items, each in the order of their kinds, and then the bolt.
pub static LOOKS: [Look; 16] = [
    enemy(&art::skeleton::FRAMES, Hue::Bone, Hue::Red, 3..5),
    Look { frames: &art::creature::FRAMES, hue: Hue::Orange, eyes: (Hue::Green.at(12), 11..13) },
    enemy(&dungeon_art::BAT, Hue::Pink, Hue::Yellow, 4..5),
    enemy(&dungeon_art::MAGE, Hue::Violet, Hue::Yellow, 8..10),
    enemy(&dungeon_art::KNIGHT, Hue::Grey, Hue::Red, 5..6),
    enemy(&dungeon_art::GHOST, Hue::Mint, Hue::Night, 0..0),
    enemy(&dungeon_art::BOSS, Hue::Lime, Hue::Red, 6..9),
    thing(&dungeon_art::KEY, Hue::Yellow),
    thing(&dungeon_art::POTION, Hue::Red),
    thing(&dungeon_art::COINS, Hue::Yellow),
    thing(&dungeon_art::CHEST, Hue::Brown),
    thing(&dungeon_art::CRYSTAL, Hue::Cyan),
    thing(&dungeon_art::POWER, Hue::Orange),
    thing(&dungeon_art::ARMOUR, Hue::Blue),
    thing(&dungeon_art::COMPASS, Hue::Green),
    thing(&dungeon_art::BOLT, Hue::Pink),
];

impl Model {
    /// Returns the model's index in [`LOOKS`].
    pub fn index(self) -> usize {
        match self {
            Self::Enemy(kind) => kind as usize,
            Self::Item(kind) => EnemyKind::ALL.len() + kind as usize,
            Self::Bolt => LOOKS.len() - 1,
        }
    }

    pub fn look(self) -> &'static Look {
        &LOOKS[self.index()]
    }

    /// Returns the frame's index among the model's frames.
    pub fn frame_index(self, frame: Frame) -> usize {
        (frame as usize).min(self.look().frames.len() - 1)
    }

    pub fn half(self, frame: Frame) -> &'static Half {
        &self.look().frames[self.frame_index(frame)]
    }

    /// The radius of the model's shadow.
    pub fn radius(self) -> f64 {
        if let Self::Enemy(kind) = self { kind.radius() } else { 0.8 }
    }
}
