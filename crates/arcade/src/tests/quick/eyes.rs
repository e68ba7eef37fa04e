//! Reading a quick game's picture as a player does. Nothing here knows what the cartridge is thinking.

use std::collections::BTreeSet;

use mindcade_core::arcade::{Frame, Shape, Sign};
use mindcade_core::colour::{Colour, Hue};
use mindcade_core::controls::Pad;
use mindcade_core::stage::Palette;

/// Something in a player's field. Its place is that of its middle, from the field's, as if there were no zoom.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub kind: &'static str,
    /// The words, or the sprite's name.
    pub name: String,
    pub colour: Colour,
    pub x: f64,
    pub y: f64,
}

impl Thing {
    /// The pad on whose side of the field the thing is.
    fn side(&self) -> Pad {
        pad_towards(self.x, 1.5 * self.y)
    }

    fn distance(&self, (x, y): (f64, f64)) -> f64 {
        (self.x - x).hypot(self.y - y)
    }
}

fn pad_towards(x: f64, y: f64) -> Pad {
    match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Pad::Red,
        (true, false, _) => Pad::Yellow,
        (false, _, true) => Pad::Blue,
        (false, _, false) => Pad::Green,
    }
}

/// A player finds their field by their animal, and it is the large rectangle behind that.
pub fn field_of(frame: &Frame, seat: usize) -> Vec<Thing> {
    let is_mine = |shape: &Shape| matches!(shape, Shape::Animal { seat: own, .. } if *own == seat);
    let Some(animal) = frame.shapes.iter().position(is_mine) else { return Vec::new() };
    let as_field = |shape: &Shape| match shape {
        Shape::Rectangle(area, _) if area.width > 120 && area.height > 80 => Some(*area),
        _ => None,
    };
    let field = frame.shapes[..animal].iter().rev().find_map(as_field).unwrap();
    let zoom = f64::from(field.width) / 126.0;
    let thing = |kind, name: &str, colour, (x, y): (i32, i32)| Thing {
        kind,
        name: name.into(),
        colour,
        x: f64::from(x - field.centre().0) / zoom,
        y: f64::from(y - field.centre().1) / zoom,
    };
    let read = |shape: &Shape| match shape {
        Shape::Rectangle(area, colour) => Some(thing("square", "", *colour, area.centre())),
        Shape::Circle { centre, colour, .. } => Some(thing("dot", "", *colour, *centre)),
        Shape::Words { phrase, at, colour, .. } => Some(thing("words", &phrase.english, *colour, *at)),
        Shape::Triangle([tip, one, other], colour) => {
            let base = ((one.0 + other.0) / 2, (one.1 + other.1) / 2);
            Some(thing(
                "arrow",
                pad_towards((tip.0 - base.0).into(), (tip.1 - base.1).into()).name(),
                *colour,
                base,
            ))
        }
        Shape::Sprite { number, corner: (x, y), scale, .. } => {
            let (name, _) = frame.art.sprite_numbers.iter().find(|(_, own)| *own == number)?;
            let sprite = &frame.art.sprites[*number];
            Some(thing(
                "sprite",
                name,
                Colour::WHITE,
                (x + sprite.width * scale / 2, y + sprite.height * scale / 2),
            ))
        }
        Shape::Sign(Sign::Tick | Sign::Cross, at) => Some(thing("verdict", "", Colour::WHITE, *at)),
        _ => None,
    };
    frame.shapes[animal..].iter().take_while(|shape| as_field(shape).is_none()).filter_map(read).collect()
}

/// Whether the bar of time is running, which is the sign to answer.
pub fn is_open(field: &[Thing]) -> bool {
    field.iter().any(|thing| {
        thing.kind == "square" && thing.colour == Colour::WHITE && thing.x < -30.0 && thing.y > 30.0
    })
}

pub fn all<'a>(field: &'a [Thing], kind: &'a str) -> impl Iterator<Item = &'a Thing> + Clone {
    field.iter().filter(move |thing| thing.kind == kind)
}

pub fn in_middle<'a>(field: &'a [Thing], kind: &'a str) -> &'a Thing {
    nearest(all(field, kind), (0.0, 0.0)).unwrap()
}

fn nearest<'a>(things: impl Iterator<Item = &'a Thing>, to: (f64, f64)) -> Option<&'a Thing> {
    things.min_by(|one, other| one.distance(to).total_cmp(&other.distance(to)))
}

/// The pad to press, if any. `studied` is every picture of this question before it could be answered.
pub fn answer(game: &str, field: &[Thing], studied: &[Vec<Thing>]) -> Option<Pad> {
    let sprites = || all(field, "sprite");
    let squares = |hue| all(field, "square").filter(move |square| square.colour.is_of(hue));
    let card_saying = |number: usize| {
        let is_on_card = |words: &&Thing| words.x.abs() < 5.0 || words.y.abs() < 5.0;
        all(field, "words").filter(is_on_card).find(|words| words.name == number.to_string()).map(Thing::side)
    };
    match game {
        "quick-draw" | "go-no-go" => sprites().any(|sprite| sprite.name != "cactus").then_some(Pad::Green),
        "stroop" => {
            let ink = in_middle(field, "words").colour;
            Pad::ALL.into_iter().find(|&pad| ink.is_of(Hue::of_pad(pad, Palette::Standard)))
        }
        "flanker" => Pad::ALL.into_iter().find(|pad| pad.name() == in_middle(field, "arrow").name),
        "glance" => card_saying(all(field, "dot").count()),
        "more" => Pad::ALL
            .into_iter()
            .max_by_key(|&pad| squares(Hue::Bone).filter(|brick| brick.side() == pad).count()),
        "sums" => {
            let sum: Vec<_> = in_middle(field, "words").name.split(' ').collect();
            let [a, b] = [sum[0], sum[2]].map(|number| number.parse::<usize>().unwrap());
            card_saying(match sum[1] {
                "+" => a + b,
                "-" => a - b,
                _ => a * b,
            })
        }
        "rotation" => {
            let turns = turns_of(squares(Hue::Cyan));
            let is_turned = |&pad: &Pad| {
                turns.contains(&turns_of(squares(Hue::Bone).filter(|square| square.side() == pad))[0])
            };
            Pad::ALL.into_iter().find(is_turned)
        }
        "odd-one-out" => sprites()
            .find(|odd| sprites().filter(|other| other.name == odd.name).count() == 1)
            .map(Thing::side),
        "what-changed" => {
            sprites().find(|&sprite| !studied.iter().flatten().any(|seen| seen == sprite)).map(Thing::side)
        }
        "cups" => follow_cup(studied),
        "missing" => {
            let mice = || studied.iter().flat_map(|picture| all(picture, "sprite"));
            Pad::ALL.into_iter().find(|&pad| mice().all(|mouse| mouse.side() != pad))
        }
        _ => panic!("no bot can play {game}"),
    }
}

/// The squares of a shape in each of its four turns, measured from its corner.
fn turns_of<'a>(squares: impl Iterator<Item = &'a Thing>) -> [BTreeSet<(i32, i32)>; 4] {
    let mut places: Vec<_> = squares.map(|square| (square.x, square.y)).collect();
    std::array::from_fn(|_| {
        let (left, top) = places
            .iter()
            .fold((f64::MAX, f64::MAX), |least, place| (least.0.min(place.0), least.1.min(place.1)));
        let cell = |length: f64| (length / 5.0).round() as i32;
        let cells = places.iter().map(|(x, y)| (cell(x - left), cell(y - top))).collect();
        places = places.iter().map(|&(x, y)| (-y, x)).collect();
        cells
    })
}

fn follow_cup(pictures: &[Vec<Thing>]) -> Option<Pad> {
    let last_peek = pictures.iter().rposition(|picture| picture.iter().any(|thing| thing.name == "gem"))?;
    let mut followed = pictures[last_peek].iter().find(|thing| thing.name == "gem")?;
    let mut speed = (0.0, 0.0);
    for pair in pictures[last_peek..].windows(2) {
        if !pair[1].contains(followed) {
            let moved = all(&pair[1], "sprite").filter(|cup| !pair[0].contains(cup));
            let next = nearest(moved, (followed.x + speed.0, followed.y + speed.1))?;
            speed = (next.x - followed.x, next.y - followed.y);
            followed = next;
        }
    }
    Some(followed.side())
}
