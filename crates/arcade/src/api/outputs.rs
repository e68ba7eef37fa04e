//! Lights, digits and sound.

use std::sync::Arc;

use mindcade_core::arcade::{Sound, no_asset};
use mindcade_core::colour::PALETTE;
use mindcade_core::stage::{Digits, Hertz, Melody, Music, Palette, Rgb, Tune, Voice};
use mindcade_core::text::Text;
use mlua::Value;

use super::Library;
use super::arguments::{Arguments, start_of};
use crate::world::World;

const MAX_TONE_MS: f64 = 10_000.0;

pub const WIN: Melody = Melody(Voice::Brass, &[(523, 110), (659, 110), (784, 110), (1047, 330)]);
pub const LOSE: Melody = Melody(Voice::Organ, &[(392, 160), (330, 160), (262, 360)]);
const EFFECTS: [(&str, Melody); 7] = [
    ("coin", Melody(Voice::Chip, &[(988, 50), (1319, 130)])),
    ("jump", Melody(Voice::Chip, &[(330, 30), (440, 30), (587, 50)])),
    ("hit", Melody(Voice::Thud, &[(165, 50), (110, 90)])),
    ("right", Melody(Voice::Bell, &[(784, 70), (1175, 140)])),
    ("wrong", Melody(Voice::Buzz, &[(98, 260)])),
    ("win", WIN),
    ("lose", LOSE),
];

pub fn add_to(library: &Library) -> mlua::Result<()> {
    library.add("light", light)?;
    library.add("digits", |world, call| {
        world.digits = match &call.values[0] {
            Value::Nil => None,
            Value::String(word) => Some(Digits::word(&start_of(word))),
            _ => Some(Digits::number(call.number(0)?.floor() as i64)),
        };
        Ok(())
    })?;
    library.add("tone", |world, call| {
        let pitch = match &call.values[0] {
            Value::String(name) => {
                Hertz::named(&start_of(name)).ok_or_else(|| call.unknown(0, "C4, F#5, Bb3, 440"))?
            }
            _ => Hertz(call.number(0)?.clamp(0.0, 20_000.0) as u16),
        };
        let length = call.number(1)?.clamp(0.0, MAX_TONE_MS) as u16;
        let voice = call.optional(2, |call, place| Voice::named(&call.name(place)?))?.unwrap_or_default();
        world.sound = Some((Arc::new(Sound { voice, notes: vec![(pitch, length)] }), world.now));
        Ok(())
    })?;
    library.add("music", |world, call| {
        let find = |call: &Arguments, place| {
            let name = call.name(place)?;
            let own = world.cartridge.scores.get(&*name).cloned();
            own.or_else(|| Some(Tune::named(&name)?.music().score)).ok_or_else(|| no_asset("music", &name))
        };
        world.music = call.optional(0, find)?.map(|score| Music { score, is_open: call.is_true(1) });
        Ok(())
    })?;
    library.add("play", |world, call| {
        let name = call.name(0)?;
        let built_in = || {
            let (_, Melody(voice, notes)) = EFFECTS.into_iter().find(|&(known, _)| name == known)?;
            Some(Arc::new(Sound {
                voice,
                notes: notes.iter().map(|&(pitch, length)| (Hertz(pitch), length)).collect(),
            }))
        };
        let sound = world.cartridge.sounds.get(&*name).cloned().or_else(built_in);
        world.sound = Some((sound.ok_or_else(|| no_asset("sound", &name))?, world.now));
        Ok(())
    })
}

pub fn is_built_in_sound(name: &str) -> bool {
    EFFECTS.iter().any(|&(known, _)| known == name)
}

fn light(world: &mut World, call: &Arguments) -> Result<(), Text> {
    let mut lights = world.lights;
    let (light, own_colour) = match &call.values[0] {
        Value::String(name) if name == "centre" || name == "center" => (&mut lights.centre, Rgb::WHITE),
        Value::String(_) => {
            let pad = call.pad(0).map_err(|_| call.unknown(0, "green, red, yellow, blue, centre, 1–6"))?;
            (&mut lights.pads[pad as usize], Palette::Standard.colour(pad))
        }
        _ => (&mut lights.score[call.whole(0, 1..=6)? as usize - 1], Rgb::AMBER),
    };
    let channel = |place| call.number(place).map(|level| level as u8);
    *light = match &call.values[1..3] {
        [Value::Boolean(true), _] => own_colour,
        [Value::Boolean(false) | Value::Nil, Value::Nil] => Rgb::OFF,
        // The screen's colours are too pale for an LED, so the pads' four are given as the pads have them.
        [_, Value::Nil] => match call.pad(1) {
            Ok(pad) => Palette::Standard.colour(pad),
            Err(_) => {
                let [red, green, blue] = PALETTE[usize::from(call.colour(1, world)?.0)];
                Rgb(red, green, blue)
            }
        },
        _ => Rgb(channel(1)?, channel(2)?, channel(3)?),
    };
    world.lights = lights;
    Ok(())
}
