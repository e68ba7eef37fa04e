//! How a player is drawn: an animal in a colour, and perhaps a hat.

use serde_json::{Map, Value};

/// What is stored of an animal is the names in these lists, so none of them may change.
pub const KINDS: [&str; 8] = ["cat", "bear", "rabbit", "owl", "frog", "robot", "fox", "alien"];
pub const COLOURS: [&str; 9] =
    ["orange", "cyan", "pink", "green", "yellow", "violet", "mint", "red", "indigo"];
/// Each hat's name, and the medals that unlock it.
pub const HATS: [(&str, usize); 6] =
    [("cap", 1), ("bow", 3), ("cone", 6), ("top", 10), ("wizard", 16), ("crown", 25)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub animal: Animal,
    /// The hat's place in [`HATS`].
    pub hat: Option<u8>,
}

/// One kind of animal in one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animal(u8);

impl Animal {
    /// The width and height of an animal's picture in colour.
    pub const SIZE: i32 = 16;
    const COUNT: usize = KINDS.len() * COLOURS.len();

    pub fn numbered(number: usize) -> Option<Self> {
        (number < Self::COUNT).then_some(Self(number as u8))
    }

    /// Picks an animal by a hash of a name's key. The hash is FNV-1a, which no release of Rust will change.
    pub(crate) fn hashed(key: &str) -> Self {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(((key.bytes().fold(0x811c_9dc5, mix) >> 8) % Self::COUNT as u32) as u8)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// The animal's place in [`KINDS`].
    pub fn kind(self) -> usize {
        self.number() / COLOURS.len()
    }

    /// The animal's place in [`COLOURS`].
    pub fn colour(self) -> usize {
        self.number() % COLOURS.len()
    }
}

/// How many players have each animal.
pub struct AnimalCounts([usize; Animal::COUNT]);

impl FromIterator<Animal> for AnimalCounts {
    fn from_iter<Animals: IntoIterator<Item = Animal>>(animals: Animals) -> Self {
        let mut counts = [0; Animal::COUNT];
        for animal in animals {
            counts[animal.number()] += 1;
        }
        Self(counts)
    }
}

impl AnimalCounts {
    /// Gives a newcomer the animal that is least like the others', and counts it. Among equals that is `wanted`.
    pub fn deal(&mut self, wanted: Animal) -> Look {
        let candidates =
            || (0..Animal::COUNT).map(|step| Animal(((wanted.number() + step) % Animal::COUNT) as u8));
        let likeness = |animal: &Animal| {
            let sharing = |part: fn(Animal) -> usize| {
                let alike = candidates().filter(|&other| part(other) == part(*animal));
                alike.map(|other| self.0[other.number()]).sum::<usize>()
            };
            (self.0[animal.number()], sharing(Animal::kind), sharing(Animal::colour))
        };
        let animal = candidates().min_by_key(likeness).unwrap_or(wanted);
        self.0[animal.number()] += 1;
        Look { animal, hat: None }
    }
}

impl Look {
    /// The memo that holds a player's look. No game has this name.
    pub const MEMO: &str = "look";

    pub fn from_memo(memo: &Value) -> Option<Self> {
        let kind = KINDS.iter().position(|&kind| memo["animal"] == kind)?;
        let colour = COLOURS.iter().position(|&colour| memo["colour"] == colour)?;
        let hat = HATS.iter().position(|&(hat, _)| memo["hat"] == hat);
        Some(Self { animal: Animal::numbered(kind * COLOURS.len() + colour)?, hat: hat.map(|hat| hat as u8) })
    }

    pub fn to_memo(self) -> Map<String, Value> {
        let hat = self.hat.map_or("none", |hat| HATS[usize::from(hat)].0);
        let entries =
            [("animal", KINDS[self.animal.kind()]), ("colour", COLOURS[self.animal.colour()]), ("hat", hat)];
        entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn eight_who_all_want_one_animal_share_no_kind_or_colour_and_seventy_two_all_differ() {
        let mut counts = AnimalCounts::from_iter([]);
        let dealt: Vec<_> = (0..72).map(|_| counts.deal(Animal(30)).animal).collect();
        let distinct = |count: usize, part: fn(Animal) -> usize| {
            dealt[..count].iter().map(|&animal| part(animal)).collect::<BTreeSet<_>>().len()
        };
        assert_eq!(dealt[0], Animal(30));
        assert_eq!(
            [distinct(8, Animal::kind), distinct(8, Animal::colour), distinct(72, Animal::number)],
            [8, 8, 72]
        );
    }
}
