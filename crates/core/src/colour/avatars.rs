//! Each player's animal and colour.

use super::art;
use super::canvas::Canvas;
use super::palette::{Colour, Hue};
use crate::look::{Animal, COLOURS, HATS, KINDS};
use crate::records::Name;

const SIZE: i32 = Animal::SIZE;
const HUES: [Hue; COLOURS.len()] = [
    Hue::Orange,
    Hue::Cyan,
    Hue::Pink,
    Hue::Green,
    Hue::Yellow,
    Hue::Violet,
    Hue::Mint,
    Hue::Red,
    Hue::Indigo,
];

/// The left half of each avatar: a cat, a bear, a rabbit, an owl, a frog, a robot, a fox, an alien, and
/// Guest's ghost.
#[rustfmt::skip]
const SHEET: [&str; SIZE as usize] = [
    ".KK..... ........ ...KK... ........ ........ .......Y KK...... ..YY.... ........",
    ".K2K.... .KKK.... ..K22K.. .KK..... ..KKKK.. .......K K1K..... ..YK.... .....KKK",
    ".KP2K... K222K... ..K2PK.. .K2KKKKK .KWWWWK. ..KKKKKK K12K.... ....K... ...KK333",
    ".KP22KKK K2P2KKKK ..K2PK.. .K223333 .KWKKWKK .K333333 K1W2KKKK ....KKKK ..K33333",
    ".K223333 K2223333 ..K2PKKK K2222223 .KWKKWK3 .K222222 K2223333 ..KK3333 ..K33333",
    "K2233333 .K233333 .K223333 K22WWW22 K2KWWK33 .K2KKKKK .K233333 .K233333 .K333333",
    "K2222222 K2222222 K2233333 K2WWWWW2 K22KK222 KK2KKKKK K2222222 K2222KKK .K33KK33",
    "K22KK222 K22KK222 K2222222 K2WKKWW2 K2222222 K12KWWKK K22KK222 K222KWWW .K33KK33",
    "K22WK222 K22WK222 K22KK222 K2WKKWW2 K22222K2 K12KWWKK K22WK222 K222KWWK .K33KK33",
    "K22KK222 K22KK2WW K22WK222 K22WWW2Y K2P22222 KK2KKKKK KWWKK222 K222KWWK .K333333",
    "K2P2222P K2222WWK K22KK22P K222222Y K2K22222 .K222222 KWWWW222 K2222KKK .K33333K",
    "K2222WWK K2P22WWW K2P222WK K1223232 K22KKKKK .K22K2K2 .KWWWW22 K2P22222 .K333333",
    ".K222WKW .K222WKK .K2222KW K1122323 .K222PPP .K22K2K2 ..KWWWW2 .K22KWKW .K233333",
    ".K1222WW .K1222WW .K12222W .K112232 .K133333 .K111111 ...KKWWK .K122KKK .K222222",
    "..KK1111 ..KK1111 ..KK1111 ..KK1111 ..KK1111 ..KKKKKK .....KWW ..KK1111 .K2KK22K",
    "....KKKK ....KKKK ....KKKK ....KKKK ....KKKK ........ ......KK ....KKKK .KK..KK.",
];

/// The hats, in the order of [`HATS`]. Their last four rows lie over the animal's first four.
#[rustfmt::skip]
const HAT_SHEET: [&str; 9] = [
    "................ ................ .......YY....... ....KKKKKKKK.... ..........KK.... ................",
    "................ ................ ......KYYK...... ....K222222K.... ........KK2K.... ................",
    "................ ................ ......K33K...... ....K232222K.... .......K22K..... ...K...KK...K...",
    "................ ...KK......KK... .....KWW22K..... ....K232222K.... ......K2Y2K..... ..K3K.K33K.K3K..",
    ".....KKKKKK..... ..K33KK..KK33K.. .....K22WWK..... ....K222222K.... .....K22222K.... ..K23K2332K32K..",
    "....K233222K.... ..K3222KK2222K.. ....KWW2222K.... ....KPPPPPPK.... ....K2222Y22K... ..K2222222222K..",
    "...K23222W22KKK. ..K222K11K222K.. ....K22WWW2K.... ..KKKPPPPPPKKK.. ..KK22Y22222KK.. ..K2P22PP22P2K..",
    "...K11111111333K ..K11KKKKKK11K.. ...KYYYYYYYYK... .K222222222222K. .K111111111111K. ..K1111111111K..",
    "....KKKKKKKKKKK. ...KK......KK... ....KKKKKKKK.... ..KKKKKKKKKKKK.. ..KKKKKKKKKKKK.. ...KKKKKKKKKK...",
];
const HAT_HUES: [Hue; HATS.len()] = [Hue::Blue, Hue::Red, Hue::Cyan, Hue::Night, Hue::Violet, Hue::Yellow];
const HAT_RISE: i32 = 5;

/// `rival` is the colour of the player on the other side, from which this one must differ.
pub fn player_hue(name: &Name, rival: Option<Hue>) -> Hue {
    let place = name.look().animal.colour();
    let own = if name.is_guest() { Hue::Grey } else { HUES[place] };
    if Some(own) == rival { HUES[(place + 1) % HUES.len()] } else { own }
}

/// A different hue for each player of a group.
pub fn player_hues(players: &[Name]) -> Vec<Hue> {
    let mut hues = Vec::new();
    for name in players {
        let spare = HUES.into_iter().cycle().skip(name.look().animal.colour() + 1).take(HUES.len());
        let own = player_hue(name, None);
        hues.push([own].into_iter().chain(spare).find(|hue| !hues.contains(hue)).unwrap_or(own));
    }
    hues
}

/// The column, row and colour of each pixel of a player's animal, which is sixteen square.
pub fn avatar_pixels(name: &Name) -> impl Iterator<Item = (usize, usize, Colour)> {
    pixels(kind(name), player_hue(name, None))
}

pub fn animal_pixels(animal: Animal) -> impl Iterator<Item = (usize, usize, Colour)> {
    pixels(animal.kind(), own_hue(animal))
}

fn pixels(kind: usize, hue: Hue) -> impl Iterator<Item = (usize, usize, Colour)> {
    rows(kind).enumerate().flat_map(move |(y, row)| {
        row.enumerate().filter_map(move |(x, letter)| Some((x, y, art::colour(letter, hue)?)))
    })
}

pub(super) fn own_hue(animal: Animal) -> Hue {
    HUES[animal.colour()]
}

/// The player's place in [`SHEET`].
fn kind(name: &Name) -> usize {
    if name.is_guest() { KINDS.len() } else { name.look().animal.kind() }
}

fn rows(kind: usize) -> impl Iterator<Item = impl Iterator<Item = u8>> {
    SHEET.iter().map(move |row| {
        let half = row.split(' ').nth(kind).unwrap_or_default();
        half.bytes().chain(half.bytes().rev())
    })
}

impl Canvas {
    /// Draws a player's animal around `centre`, sixteen times `scale` wide.
    pub fn avatar(&mut self, name: &Name, hue: Hue, centre: (i32, i32), scale: i32) {
        self.animal(kind(name), hue, centre, scale);
        if let Some(hat) = name.look().hat.map(usize::from)
            && !self.style.hides_hats
        {
            let rows = HAT_SHEET.iter().map(|row| row.split(' ').nth(hat).unwrap_or_default().bytes());
            let corner = (centre.0 - SIZE * scale / 2, centre.1 - (SIZE / 2 + HAT_RISE) * scale);
            self.art(rows, corner, scale, HAT_HUES[hat]);
        }
    }

    pub(super) fn animal(&mut self, kind: usize, hue: Hue, (x, y): (i32, i32), scale: i32) {
        self.art(rows(kind), (x - SIZE * scale / 2, y - SIZE * scale / 2), scale, hue);
    }
}
