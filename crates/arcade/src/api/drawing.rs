//! Shapes, words, sprites and maps.

use std::ops::RangeInclusive;
use std::sync::Arc;

use mindcade_core::arcade::{Phrase, Point, Shape, Sign, TileMap, no_asset, zoomed_size};
use mindcade_core::colour::{Action, Area, HEIGHT, WIDTH};
use mindcade_core::controls::Button;
use mindcade_core::text::{Text, literal, text};
use mlua::Value;

use super::Library;
use super::arguments::{Arguments, words_of};
use crate::world::{Camera, World};

const MAX_SHAPES: usize = 4096;
/// A frame may paint the whole screen this many times over.
const MAX_COST: u32 = 48 * (WIDTH * HEIGHT) as u32;
/// Whatever is further than this from the screen is drawn as if it were this far, so that no sum overflows.
const REACH: f64 = 10_000.0;
const MAX_SCALE: i32 = 8;
const ZOOMS: RangeInclusive<f64> = 0.25..=8.0;
const MAX_PHRASE_VALUES: usize = 8;

pub fn add_to(library: &Library) -> mlua::Result<()> {
    library.add("clear", |world, call| draw(world, Shape::Clear(call.colour(0, world)?)))?;
    library.add("rect", |world, call| {
        draw(world, Shape::Rectangle(area(world, call, 0)?, call.colour(4, world)?))
    })?;
    library.add("outline", |world, call| {
        draw(world, Shape::Outline(area(world, call, 0)?, call.colour(4, world)?))
    })?;
    library.add("circle", |world, call| {
        let centre = point(world, call, 0)?;
        draw(
            world,
            Shape::Circle { centre, radius: length(world, call.number(2)?), colour: call.colour(3, world)? },
        )
    })?;
    library.add("line", |world, call| {
        draw(world, Shape::Line([point(world, call, 0)?, point(world, call, 2)?], call.colour(4, world)?))
    })?;
    library.add("triangle", |world, call| {
        let corners = [point(world, call, 0)?, point(world, call, 2)?, point(world, call, 4)?];
        draw(world, Shape::Triangle(corners, call.colour(6, world)?))
    })?;
    library.add("text", |world, call| write(world, call, false))?;
    library.add("centred", |world, call| write(world, call, true))?;
    library.add_for_asset("sprite", |world, name, call| {
        let number = world.cartridge.art.sprite_number(name)?;
        let corner = point(world, call, 1)?;
        draw(
            world,
            Shape::Sprite { number, corner, scale: scale(world, call, 3)?, is_mirrored: call.is_true(4) },
        )
    })?;
    library.add("animal", |world, call| {
        let centre = point(world, call, 0)?;
        draw(world, Shape::Animal { centre, scale: scale(world, call, 2)?, seat: call.seat_index(3, world)? })
    })?;
    library.add("pad", |world, call| {
        let (pad, centre) = (call.pad(0)?, point(world, call, 1)?);
        draw(world, Shape::Pad { pad, centre, radius: radius(world, call)?, is_lit: call.is_true(4) })
    })?;
    library.add("mark", |world, call| {
        draw(
            world,
            Shape::Mark { pad: call.pad(0)?, centre: point(world, call, 1)?, radius: radius(world, call)? },
        )
    })?;
    library.add("sign", |world, call| {
        let sign = match &*call.name(0)? {
            "hand" => Sign::Hand,
            "tick" => Sign::Tick,
            "cross" => Sign::Cross,
            "a" => Sign::Key(Button::A),
            "b" => Sign::Key(Button::B),
            _ => return Err(call.unknown(0, "hand, tick, cross, a, b")),
        };
        draw(world, Shape::Sign(sign, point(world, call, 1)?))
    })?;
    library.add("spot", |world, call| {
        let action = match call.values[0] {
            Value::String(_) => Action::Press(call.button(0)?),
            _ => Action::Choose(call.whole(0, 1..=64)? as usize),
        };
        draw(world, Shape::Spot(area(world, call, 1)?, action))
    })?;
    library.add("shade", |world, call| {
        let colour = call.colour(0, world)?;
        Ok(colour.0 - colour.shade() as u8 + call.number(1)?.clamp(0.0, 15.0) as u8)
    })?;
    library.add("camera", |world, call| {
        let zoom = call.optional(2, Arguments::number)?.unwrap_or(1.0).clamp(*ZOOMS.start(), *ZOOMS.end());
        // The corner is on a whole pixel of the screen, so that things scroll without shimmering.
        let snapped = |place: f64| (place * zoom).floor() / zoom;
        world.sketch.camera = Camera { left: snapped(call.number(0)?), top: snapped(call.number(1)?), zoom };
        Ok(())
    })?;
    add_maps_to(library)
}

fn add_maps_to(library: &Library) -> mlua::Result<()> {
    library.add_for_asset("map", |world, name, call| {
        let map = map(world, name)?.clone();
        let corner = call.optional(1, |call, place| point(world, call, place))?;
        draw(world, Shape::Map(map, corner.unwrap_or_else(|| on_screen(world, 0.0, 0.0))))
    })?;
    library.add_for_asset("tile", |world, name, call| {
        let map = map(world, name)?;
        Ok(tile_index(map, call)?.map(|index| char::from(map.tiles[index])))
    })?;
    library.add_for_asset("set_tile", |world, name, call| {
        let &[letter] = call.name(3)?.as_bytes() else { return Err(call.wrong(3)) };
        let map = map(world, name)?;
        if let Some(index) = tile_index(map, call)? {
            Arc::make_mut(map).tiles[index] = letter;
        }
        Ok(())
    })?;
    library.add_for_asset("map_size", |world, name, _| map(world, name).map(|map| (map.columns, map.rows())))
}

fn draw(world: &mut World, shape: Shape) -> Result<(), Text> {
    let sketch = &mut world.sketch;
    sketch.cost = sketch.cost.saturating_add(shape.cost(&world.cartridge.art));
    if sketch.shapes.len() >= MAX_SHAPES || sketch.cost > MAX_COST {
        return Err(text("lua-too-much-drawing").with("most", literal(MAX_SHAPES)));
    }
    sketch.shapes.push(shape);
    Ok(())
}

fn write(world: &mut World, call: &Arguments, is_centred: bool) -> Result<(), Text> {
    let parts: Option<Vec<_>> = match &call.values[0] {
        Value::Table(phrase) => {
            phrase.sequence_values().take(1 + MAX_PHRASE_VALUES).map(|part| words_of(&part.ok()?)).collect()
        }
        words => words_of(words).map(|words| vec![words]),
    };
    let mut values = parts.filter(|parts| !parts.is_empty()).ok_or_else(|| call.wrong(0))?;
    let phrase = Box::new(Phrase { english: values.remove(0), values });
    let (at, colour) = (point(world, call, 1)?, call.colour(3, world)?);
    let size = zoomed_size(call.factor(4, 4)? as u8, world.sketch.camera.zoom);
    draw(world, Shape::Words { phrase, at, colour, size, is_centred })
}

fn pixels(length: f64) -> i32 {
    // Within the reach, a shift makes the cast round down. That is faster than `floor` where it is a call.
    (length.clamp(-REACH, REACH) + REACH) as i32 - REACH as i32
}

fn on_screen(world: &World, x: f64, y: f64) -> Point {
    let Camera { left, top, zoom } = world.sketch.camera;
    (pixels((x - left) * zoom), pixels((y - top) * zoom))
}

fn length(world: &World, length: f64) -> i32 {
    pixels(length * world.sketch.camera.zoom).max(0)
}

/// The radius of a pad or of its mark.
fn radius(world: &World, call: &Arguments) -> Result<i32, Text> {
    Ok(length(world, call.whole(3, 1..=HEIGHT)?.into()).clamp(1, HEIGHT))
}

/// Pixel art keeps square pixels, so its scale is the nearest whole one.
fn scale(world: &World, call: &Arguments, place: usize) -> Result<i32, Text> {
    Ok(((f64::from(call.factor(place, MAX_SCALE)?) * world.sketch.camera.zoom + 0.5) as i32)
        .clamp(1, MAX_SCALE))
}

fn point(world: &World, call: &Arguments, place: usize) -> Result<Point, Text> {
    Ok(on_screen(world, call.number(place)?, call.number(place + 1)?))
}

/// A negative width or height reaches the other way.
fn area(world: &World, call: &Arguments, place: usize) -> Result<Area, Text> {
    let (x, y) = (call.number(place)?, call.number(place + 1)?);
    let (width, height) = (call.number(place + 2)?, call.number(place + 3)?);
    let (x, y) = (x + width.min(0.0), y + height.min(0.0));
    let (left, top) = on_screen(world, x, y);
    let (right, bottom) = on_screen(world, x + width.abs().floor(), y + height.abs().floor());
    Ok(Area::new(left, top, right - left, bottom - top))
}

fn map<'w>(world: &'w mut World, name: &str) -> Result<&'w mut Arc<TileMap>, Text> {
    world.maps.get_mut(name).ok_or_else(|| no_asset("map", name))
}

fn tile_index(map: &TileMap, call: &Arguments) -> Result<Option<usize>, Text> {
    Ok(map.index(pixels(call.number(1)?), pixels(call.number(2)?)))
}
