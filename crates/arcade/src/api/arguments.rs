//! Reading a call's arguments. A wrong one is named, beside an example of the call done right.

use std::ops::RangeInclusive;

use mindcade_core::colour::{Colour, Hue};
use mindcade_core::controls::{Button, MAX_SEATS, Pad};
use mindcade_core::text::{Text, literal, text};
use mlua::{BorrowedStr, LuaString, Value};

use super::describe;
use crate::reference::FUNCTIONS;
use crate::world::{Seat, World};

/// No screen has room for more of one text.
const MAX_TEXT_BYTES: usize = 200;

const COLOURS: [(&str, Colour); 19] = [
    ("black", Colour::BLACK),
    ("white", Colour::WHITE),
    ("night", Hue::Night.at(4)),
    ("grey", Hue::Grey.at(9)),
    ("gray", Hue::Grey.at(9)),
    ("stone", Hue::Stone.at(9)),
    ("brown", Hue::Brown.at(9)),
    ("red", Hue::Red.at(9)),
    ("orange", Hue::Orange.at(9)),
    ("yellow", Hue::Yellow.at(9)),
    ("lime", Hue::Lime.at(9)),
    ("green", Hue::Green.at(9)),
    ("mint", Hue::Mint.at(9)),
    ("cyan", Hue::Cyan.at(9)),
    ("blue", Hue::Blue.at(9)),
    ("indigo", Hue::Indigo.at(9)),
    ("violet", Hue::Violet.at(9)),
    ("pink", Hue::Pink.at(9)),
    ("bone", Hue::Bone.at(9)),
];
const SEAT_COLOURS: [&str; MAX_SEATS] = ["player1", "player2", "player3", "player4"];

pub struct Arguments<'a> {
    pub function: &'static str,
    pub values: &'a [Value],
}

/// The start of a Lua string, which may be huge and may not be UTF-8.
pub fn start_of(words: &LuaString) -> String {
    let bytes = words.as_bytes();
    String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]).into()
}

pub fn number_of(value: &Value) -> Option<f64> {
    match *value {
        Value::Integer(number) => Some(number as f64),
        Value::Number(number) => number.is_finite().then_some(number),
        _ => None,
    }
}

/// A string or a number, as words.
pub fn words_of(value: &Value) -> Option<String> {
    value.as_string().map(start_of).or_else(|| number_of(value).map(|number| (number + 0.0).to_string()))
}

impl Arguments<'_> {
    /// Reads the argument at this place, unless it was left out.
    pub fn optional<T>(
        &self,
        place: usize,
        read: impl Fn(&Self, usize) -> Result<T, Text>,
    ) -> Result<Option<T>, Text> {
        if self.values[place].is_nil() { Ok(None) } else { read(self, place).map(Some) }
    }

    pub fn number(&self, place: usize) -> Result<f64, Text> {
        number_of(&self.values[place]).ok_or_else(|| self.wrong(place))
    }

    /// A number that is rounded down, and must then be in the range.
    pub fn whole(&self, place: usize, range: RangeInclusive<i32>) -> Result<i32, Text> {
        let number = self.number(place)?.floor() as i32;
        if range.contains(&number) {
            return Ok(number);
        }
        Err(self
            .about(place, text("lua-range"))
            .with("least", literal(range.start()))
            .with("most", literal(range.end())))
    }

    /// A size or a scale, which is 1 if it is left out.
    pub fn factor(&self, place: usize, most: i32) -> Result<i32, Text> {
        Ok(self.optional(place, |_, place| self.whole(place, 1..=most))?.unwrap_or(1))
    }

    pub fn is_true(&self, place: usize) -> bool {
        !matches!(self.values[place], Value::Nil | Value::Boolean(false))
    }

    pub fn name(&self, place: usize) -> Result<BorrowedStr, Text> {
        let name = self.values[place].as_string().and_then(|name| name.to_str().ok());
        name.filter(|name| name.len() <= MAX_TEXT_BYTES).ok_or_else(|| self.wrong(place))
    }

    /// A colour that is left out is white.
    pub fn colour(&self, place: usize, world: &World) -> Result<Colour, Text> {
        match &self.values[place] {
            Value::Nil => Ok(Colour::WHITE),
            Value::String(name) => {
                let name = name.as_bytes();
                let seats = SEAT_COLOURS.into_iter().zip(world.seat_hues.iter().map(|hue| hue.at(10)));
                let found =
                    COLOURS.iter().copied().chain(seats).find(|(known, _)| known.as_bytes() == &*name);
                found.map(|(_, colour)| colour).ok_or_else(|| {
                    self.unknown(
                        place,
                        "red, orange, yellow, green, cyan, blue, violet, pink, brown, grey, white, black",
                    )
                })
            }
            _ => Ok(Colour(self.whole(place, 0..=255)? as u8)),
        }
    }

    pub fn button(&self, place: usize) -> Result<Button, Text> {
        let button = self.name(place)?.parse().ok().filter(|&button| button != Button::Menu);
        button.ok_or_else(|| self.unknown(place, "up, down, left, right, a, b, green, red, yellow, blue"))
    }

    pub fn pad(&self, place: usize) -> Result<Pad, Text> {
        let pad = self.name(place)?.parse().ok().and_then(Button::pad);
        pad.ok_or_else(|| self.unknown(place, "green, red, yellow, blue"))
    }

    /// The place from 0 of a seat that somebody is in. One that is left out is the first.
    pub fn seat_index(&self, place: usize, world: &World) -> Result<usize, Text> {
        Ok(self.factor(place, world.seats.len() as i32)? as usize - 1)
    }

    pub fn seat<'w>(&self, place: usize, world: &'w mut World) -> Result<&'w mut Seat, Text> {
        let index = self.seat_index(place, world)?;
        Ok(&mut world.seats[index])
    }

    /// An empty seat may be asked about its buttons. It never presses any.
    pub fn any_seat<'w>(&self, place: usize, world: &'w World) -> Result<Option<&'w Seat>, Text> {
        Ok(world.seats.get(self.factor(place, MAX_SEATS as i32)? as usize - 1))
    }

    pub fn wrong(&self, place: usize) -> Text {
        let example =
            FUNCTIONS.iter().find(|help| help.name == self.function).map_or("", |help| help.example);
        self.about(place, text("lua-argument")).with("example", literal(example))
    }

    pub fn unknown(&self, place: usize, choices: &str) -> Text {
        self.about(place, text("lua-choice")).with("choices", literal(choices))
    }

    fn about(&self, place: usize, message: Text) -> Text {
        let help = FUNCTIONS.iter().find(|help| help.name == self.function);
        let parameter =
            help.and_then(|help| help.parameters.get(place)).map_or("", |name| name.trim_end_matches('?'));
        message
            .with("function", literal(self.function))
            .with("parameter", literal(parameter))
            .with("value", literal(describe(&self.values[place])))
    }
}
