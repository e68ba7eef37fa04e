//! What lies about to be picked up, and what the player keeps of it.

use serde::{Deserialize, Serialize};

use crate::games::mindzone::geometry::Vector;

/// This is more items than any floor is given.
pub const MAX_ITEMS: usize = 48;
const MAX_UPGRADE_LEVEL: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemKind {
    Key,
    Potion,
    Coins,
    Chest,
    /// A crystal gives any player some seconds of attention.
    Crystal,
    Power,
    Armour,
    Compass,
}

#[derive(Clone, Copy, Serialize)]
pub struct Item {
    pub kind: ItemKind,
    pub position: Vector,
    /// Whether the item can be seen and taken only in attention.
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Upgrades {
    power: u32,
    armour: u32,
    pub compass: bool,
}

impl Upgrades {
    pub fn power(self) -> u32 {
        self.power.min(MAX_UPGRADE_LEVEL)
    }

    pub fn armour(self) -> u32 {
        self.armour.min(MAX_UPGRADE_LEVEL)
    }

    pub fn extra_damage(self) -> u32 {
        5 * self.power()
    }

    /// What gets through of each point of damage, in hundredths.
    pub fn damage_taken(self) -> u32 {
        100 - 15 * self.armour()
    }

    /// Returns the upgrade that is most lacking, or a chest once the player has them all.
    pub fn next(self) -> ItemKind {
        match (self.power(), self.armour()) {
            (1.., _) if !self.compass => ItemKind::Compass,
            (power, armour) if armour < power => ItemKind::Armour,
            (..MAX_UPGRADE_LEVEL, _) => ItemKind::Power,
            _ => ItemKind::Chest,
        }
    }

    pub fn with(mut self, item: ItemKind) -> Self {
        match item {
            ItemKind::Power => self.power = self.power() + 1,
            ItemKind::Armour => self.armour = self.armour() + 1,
            ItemKind::Compass => self.compass = true,
            _ => {}
        }
        self
    }
}
