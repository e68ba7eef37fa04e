//! The players, what is kept for them, and their results.

use mindcade_core::arcade::name_marker;
use mindcade_core::games::Trial;
use mindcade_core::text::{Text, literal, text};
use mlua::Value;

use super::arguments::{Arguments, number_of, words_of};
use super::{Library, Saved};
use crate::saves;
use crate::world::{FRAME, Verdict, World};

const MAX_SCORE: f64 = 999_999_999.0;
const MAX_FIGURES: usize = 16;
const MAX_FIGURE_NAME: usize = 32;
const MAX_TRIALS: usize = 500;
const MAX_TRIAL_LETTERS: usize = 40;

pub fn add_to(library: &Library) -> mlua::Result<()> {
    library.add("players", |world, _| Ok(world.seats.len()))?;
    library.add("player_name", |world, call| call.seat_index(0, world).map(name_marker))?;
    library.add("level", |world, call| Ok(call.seat(0, world)?.kept.level))?;
    library.add("set_level", |world, call| {
        call.seat(1, world)?.kept.level = call.number(0)?.clamp(1.0, 999.0) as u32;
        Ok(())
    })?;
    library.add("save", |world, call| {
        call.seat(1, world)?.kept.save = saves::to_json(&call.values[0])?;
        Ok(())
    })?;
    library.add("saved", |world, call| Ok(Saved(call.seat(0, world)?.kept.save.clone())))?;
    library.add("score", |world, call| {
        let seat = call.seat(1, world)?;
        if let Some(points) = call.optional(0, |call, place| call.number(place))? {
            seat.score = points.floor().clamp(-MAX_SCORE, MAX_SCORE) as i64;
        }
        Ok(seat.score)
    })?;
    library.add("finish", |world, call| {
        let verdict = match call.values[0] {
            Value::Nil => Verdict::ByScore,
            Value::Boolean(false) => Verdict::NoWinner,
            Value::Boolean(true) if world.seats.len() > 1 => Verdict::ByScore,
            Value::Boolean(true) => Verdict::Winner(0),
            _ => Verdict::Winner(call.seat_index(0, world)?),
        };
        world.verdict.get_or_insert(verdict);
        Ok(())
    })?;
    library.add("measure", measure)?;
    library.add("trial", trial)?;
    library.add("mode", |world, _| Ok(world.mode.clone()))?;
    library.add("time", |world, _| Ok(f64::from(world.updates.saturating_sub(1)) / 30.0))
}

fn measure(world: &mut World, call: &Arguments) -> Result<(), Text> {
    let (name, value) = (call.name(0)?, call.number(1)?);
    if !(1..=MAX_FIGURE_NAME).contains(&name.len())
        || !name.chars().all(|letter| letter.is_alphanumeric() || "_- ".contains(letter))
    {
        return Err(call.wrong(0));
    }
    let figures = &mut call.seat(2, world)?.figures;
    match figures.iter().position(|(known, _)| name == *known) {
        Some(place) => figures[place].1 = value,
        None if figures.len() < MAX_FIGURES => figures.push((name.to_string(), value)),
        None => return Err(too_many(call, MAX_FIGURES)),
    }
    Ok(())
}

fn trial(world: &mut World, call: &Arguments) -> Result<(), Text> {
    let facts = call.values[0].as_table().ok_or_else(|| call.wrong(0))?;
    let cue = call.seat(1, world)?.cue;
    let onset = FRAME * cue.map_or(world.updates, |cue| cue.update).saturating_sub(1);
    let mut trial = Trial::from_iter([("onset_ms".into(), (onset.as_millis() as u64).into())]);
    for pair in facts.pairs::<String, Value>() {
        let (key, value) = pair.map_err(|_| call.wrong(0))?;
        let fact: Option<serde_json::Value> = match key.as_str() {
            "stimulus" | "answer" | "response" | "condition" => {
                words_of(&value).map(|words| words.chars().take(MAX_TRIAL_LETTERS).collect::<String>().into())
            }
            "correct" => value.as_boolean().map(Into::into),
            "reaction_ms" | "load" | "question_level" => number_of(&value).map(Into::into),
            _ => None,
        };
        trial.insert(key, fact.ok_or_else(|| call.wrong(0))?);
    }
    let trials = &mut call.seat(1, world)?.trials;
    if trials.len() >= MAX_TRIALS {
        return Err(too_many(call, MAX_TRIALS));
    }
    trials.push(trial);
    Ok(())
}

fn too_many(call: &Arguments, most: usize) -> Text {
    text("lua-too-many").with("function", literal(call.function)).with("most", literal(most))
}
