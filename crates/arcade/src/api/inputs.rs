//! Buttons, sticks, taps, reaction times and the headset.

use mindcade_core::controls::Mind;

use super::Library;

pub fn add_to(library: &Library) -> mlua::Result<()> {
    library.add("pressed", |world, call| {
        let button = call.button(0)?;
        Ok(call.any_seat(1, world)?.is_some_and(|seat| seat.controls.is_pressed(button)))
    })?;
    library.add("held", |world, call| {
        let button = call.button(0)?;
        Ok(call.any_seat(1, world)?.is_some_and(|seat| seat.controls.is_held(button)))
    })?;
    library.add("stick", |world, call| {
        Ok(call.any_seat(0, world)?.map_or((0.0, 0.0), |seat| seat.controls.lean()))
    })?;
    library.add("tapped", |world, call| Ok(call.any_seat(0, world)?.and_then(|seat| seat.controls.tap)))?;
    library.add("cue", |world, call| {
        let seat = call.optional(0, |call, place| call.seat_index(place, world))?;
        world.give_cue(seat);
        Ok(())
    })?;
    library.add("resumed", |world, _| Ok(world.has_resumed))?;
    library.add("reaction", |world, call| {
        Ok(call.any_seat(0, world)?.and_then(|seat| seat.controls.reaction_ms()))
    })?;
    library.add("attention", |world, _| {
        Ok(world.reading.is_some_and(|reading| reading.mind == Mind::Attention))
    })?;
    library.add("attention_level", |world, _| {
        let reading =
            world.reading.filter(|reading| !matches!(reading.mind, Mind::Lost(_)) && !reading.is_missing);
        Ok(reading.map(|reading| f64::from(reading.strength.min(100)) / 100.0))
    })
}
